// Compiles a project's files, each with the judge's advice.
import { consult, decodeText, type Judge } from "./judge";
import type { Advice, Cast, Checked, Files } from "./protocol";
import { makeOwnFile } from "./toolchain";

export const listSources = (files: Files): string[] =>
  Object.keys(files)
    .filter((name) => name.endsWith(".c"))
    .sort();

/** Makes `program.wasm`, unless the last advice has a problem. */
export function buildProject(
  desk: WebAssembly.Module,
  judge: Judge,
  files: Files,
  cast: Cast,
): Advice[] {
  const { toolchain, lessons } = judge;
  const { folder } = toolchain;
  const read = (name: string): string =>
    decodeText(desk, new TextEncoder().encode(files[name])) ?? "";
  const advice: Advice[] = [];
  const advise = (file: string | null, log: string, words: string[]): boolean => {
    folder.write("source", file === null ? "" : read(file));
    folder.write("log", log);
    const checked = JSON.parse(consult(desk, folder, words).output) as Checked;
    advice.push({ ...checked, file });
    return checked.verdict.problem === null;
  };
  judge.compileCast(cast);
  folder.remove("project");
  for (const name of Object.keys(files).filter((name) => name.endsWith(".h"))) {
    folder.write(`project/${name}`, read(name));
  }
  const sources = listSources(files);
  for (const [index, name] of sources.entries()) {
    const file = makeOwnFile(name.slice(0, -2), lessons.length + index);
    const { isDone, output } = toolchain.compileLesson(file, read(name), "project", false, [
      "-iquote",
      "/project",
    ]);
    if (!advise(name, output.replaceAll("/project/", ""), ["advise", name, isDone ? "0" : "1"])) {
      return advice;
    }
    folder.write(`project/${name}.o`, folder.read("lesson.o"));
  }
  const own = Object.keys(cast);
  const objects = sources.map((name) => `project/${name}.o`);
  const { isDone, output } = toolchain.linkProgram(
    { name: "project", lessons: own },
    lessons,
    own,
    objects,
  );
  if (!isDone) {
    advise(null, output, ["link", "main.c"]);
  }
  return advice;
}
