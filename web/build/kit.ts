// The ready-made parts that a student's file is linked with in the browser, and what needs none.
import { readFileSync } from "node:fs";
import binaryen from "binaryen";
import type { Outcome } from "../engine/folder";
import { makePausable } from "../engine/pausable";
import type { Lesson, Recipe } from "../engine/protocol";
import { LIBRARIES, split, type Toolchain } from "../engine/toolchain";
import { compileAll, openToolchain } from "./objects";
import { listJobs, readHeaders, readKitHeaders, readText } from "./sources";
import { type Files, PARTS, readSystem } from "./system";

export interface Kit {
  /** All that a verdict needs in the worker's folder. */
  files: Files;
  judge: Uint8Array;
  programs: Files;
}

const ORACLES = /^kit\/engine\/(engine-patterns|engine-board-oracle|firmware|tests)/;

function demand({ isDone, output }: Outcome, what: string): void {
  if (!isDone) {
    throw new Error(`${what} could not be made for the browser:\n${output}`);
  }
}

function linkJudge(toolchain: Toolchain): Uint8Array {
  const { folder } = toolchain;
  const linker = split("wasm-ld --strip-all -z stack-size=1048576 system/lib/crt1-command.o");
  const parts = [...folder.list("judge"), "--start-lib", ...folder.list("kit/engine"), "--end-lib"];
  demand(toolchain.run([...linker, ...parts, ...LIBRARIES], "judge.wasm"), "The judge");
  return folder.read("judge.wasm");
}

/** Gives each program with the references in it, so that it runs before the compiler has arrived. */
function linkPrograms(toolchain: Toolchain, lessons: Lesson[], recipes: Recipe[]): Files {
  const files: Files = {};
  for (const recipe of recipes) {
    const { name } = recipe;
    demand(toolchain.linkProgram(recipe, lessons, []), name);
    const bytes = toolchain.folder.read("program.wasm");
    files[`linked/${name}.wasm`] = name === "play" ? bytes : makePausable(binaryen, bytes);
    if (name !== "play") {
      files[`hex/${name}.hex`] = readFileSync(`${PARTS}/hex/${name}.hex`);
    }
  }
  return files;
}

function describeLessons(lessons: Lesson[]): Files {
  const table = lessons.map(
    ({ kind, cpuSeconds, waitSeconds, steps, number, folder, name, title }) =>
      `${[kind, cpuSeconds, waitSeconds, steps, number, folder, name, title].join(" ")}\n`,
  );
  // Without what a teacher chooses, so that releasing a solution is no new kit to download.
  const plain = lessons.map((lesson) => ({ ...lesson, solutionPage: null, counts: true }));
  const texts = [
    ["kit/lessons", table.join("")],
    ["kit/course.json", JSON.stringify(plain)],
    ...lessons.filter(({ isLinked }) => !isLinked).map(({ name }) => [`kit/include/${name}.h`, ""]),
    ...lessons
      .filter(({ isOffered }) => isOffered)
      .map(({ folder }) => [`kit/${folder}/stub.c`, readText(`tests/lessons/${folder}/stub.c`)]),
  ];
  return Object.fromEntries(texts.map(([path, text = ""]) => [path, Buffer.from(text)]));
}

export async function buildKit(
  llvm: WebAssembly.Module,
  lessons: Lesson[],
  recipes: Recipe[],
): Promise<Kit> {
  const files = { ...readSystem(), ...readHeaders(lessons) };
  const objects = await compileAll(
    llvm,
    { ...files, ...readKitHeaders() },
    listJobs(lessons, recipes),
  );
  const toolchain = openToolchain(llvm, { ...files, ...objects });
  const isKeptBack = (path: string): boolean =>
    lessons.some(({ isExam }) => isExam) && ORACLES.test(path);
  const pick = (start: string): Files =>
    Object.fromEntries(
      Object.entries(objects).filter(([path]) => path.startsWith(start) && !isKeptBack(path)),
    );
  return {
    files: { ...files, ...describeLessons(lessons), ...pick("kit/") },
    judge: linkJudge(toolchain),
    programs: { ...pick("programs/"), ...linkPrograms(toolchain, lessons, recipes) },
  };
}
