// Compiles C with the browser's own compiler: on all cores, and only what has changed.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { dirname } from "node:path";
import { isMainThread, Worker, workerData } from "node:worker_threads";
import { Folder, type Outcome } from "../engine/folder";
import type { Lesson } from "../engine/protocol";
import { compileSixteen } from "../engine/sixteen";
import { type Flavour, Toolchain } from "../engine/toolchain";
import { N_ } from "../engine/words";
import { type Files, PARTS, say } from "./system";

/** A reference is compiled as its lesson, and any other file by a command line. */
export type Job = { source: string } & (
  | { command: string[]; flavour?: "sixteen" }
  | { lesson: Lesson; flavour: Flavour }
);

interface Share {
  llvm: WebAssembly.Module;
  files: Files;
  jobs: [Job, string][];
  next: Int32Array;
}

export function hash(...parts: (string | Uint8Array)[]): string {
  const sum = createHash("sha256");
  for (const part of parts) {
    sum.update(part);
  }
  return sum.digest("hex").slice(0, 16);
}

export function openToolchain(llvm: WebAssembly.Module, files: Files): Toolchain {
  const folder = new Folder();
  for (const [path, content] of Object.entries(files)) {
    folder.write(path, content);
  }
  return new Toolchain(llvm, folder);
}

function compile(toolchain: Toolchain, job: Job): Outcome {
  const source = readFileSync(job.source, "utf8");
  toolchain.folder.write(job.source, source);
  if ("command" in job) {
    const words = [...job.command, job.source];
    return job.flavour ? compileSixteen(toolchain, words) : toolchain.run(words, "lesson.o");
  }
  return job.flavour === "sixteen"
    ? compileSixteen(toolchain, [job.source], job.lesson)
    : toolchain.compileLesson(job.lesson, source, "reference", job.flavour === "traced");
}

function work({ llvm, files, jobs, next }: Share): void {
  const toolchain = openToolchain(llvm, files);
  for (let item = jobs[Atomics.add(next, 0, 1)]; item; item = jobs[Atomics.add(next, 0, 1)]) {
    const [job, path] = item;
    const { isDone, output } = compile(toolchain, job);
    if (!isDone) {
      throw new Error(`${job.source} does not compile for the browser:\n${output}`);
    }
    writeFileSync(`${path}.${process.pid}`, toolchain.folder.read("lesson.o"));
    renameSync(`${path}.${process.pid}`, path);
  }
}

/** Gives each job's object under the job's name. `files` are the headers. */
export async function compileAll(
  llvm: WebAssembly.Module,
  files: Files,
  jobs: Record<string, Job>,
): Promise<Files> {
  const cache = `${PARTS}/objects`;
  mkdirSync(cache, { recursive: true });
  const tools = ["toolchain", "instrument", "sixteen"].map((name) =>
    readFileSync(`web/engine/${name}.ts`),
  );
  const findObject = (job: Job): string => {
    const places = "command" in job ? job.command.filter((word) => word.startsWith("-I/")) : [];
    const folders = [
      "kit/",
      "system/",
      dirname(job.source),
      ...places.map((word) => word.slice(3)),
    ];
    const isRead = (path: string): boolean => folders.some((folder) => path.startsWith(folder));
    const headers = Object.entries(files).flatMap(([path, text]) =>
      path.endsWith(".h") && isRead(path) ? [text] : [],
    );
    const terms = [
      "command" in job ? job.command : job.lesson.functions,
      job.flavour && hash(...tools),
    ];
    const key = hash(
      JSON.stringify([job.source, job.flavour, terms]),
      readFileSync(job.source),
      ...headers,
    );
    return `${cache}/${key}.o`;
  };
  const objects = Object.entries(jobs).map(([name, job]) => [name, job, findObject(job)] as const);
  const missing = objects.filter(([, , path]) => !existsSync(path));
  if (missing.length > 20) {
    say(N_("Compiling %s files for the browser. That takes a minute or two."), [missing.length]);
  }
  const share: Share = {
    llvm,
    files,
    jobs: missing.map(([, job, path]) => [job, path]),
    next: new Int32Array(new SharedArrayBuffer(4)),
  };
  const start = (): Promise<unknown> =>
    new Promise((resolve, reject) => {
      const options = { workerData: share, resourceLimits: { stackSizeMb: 16 } };
      new Worker(new URL(import.meta.url), options).on("error", reject).on("exit", resolve);
    });
  await Promise.all(Array.from({ length: Math.min(cpus().length, missing.length, 8) }, start));
  return Object.fromEntries(objects.map(([name, , path]) => [name, readFileSync(path)]));
}

if (!isMainThread) {
  work(workerData as Share);
  process.exit();
}
