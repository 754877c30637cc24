// The ready-made parts that a student's file is linked with in the browser, and the judge itself.
import { readFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { Kind, type Lesson } from "../engine/protocol";
import { C_FLAGS, CLANG, LIBRARIES, nameReference } from "../engine/toolchain";
import { compileAll, type Job, openToolchain } from "./objects";
import { type Files, listFiles, readSystem } from "./system";

const HOST = ["engine/host/wasm", "engine/harness"];
const SHARED = [
  "engine/text",
  "engine/board",
  "engine/patterns",
  "firmware/evaluation",
  "tests/support",
];
const JUDGE = ["web/judge", "engine/course", "engine/verdict", "engine/view"];
/** Earlier releases kept the engine in these. */
const OUTDATED =
  /^tests\/support\/(board|cases|choices|frames|game_tree|harness|limits|line_search|steps)\//;

const KIT_FLAGS = `-O2 -emit-obj -D_GNU_SOURCE -fvisibility=hidden -mllvm -wasm-enable-sjlj
  -exception-model=wasm -target-feature +exception-handling`.split(/\s+/);
const WARNINGS = [
  "-Wall",
  "-Wextra",
  "-Wshadow",
  "-Wstrict-prototypes",
  "-Wmissing-prototypes",
  "-Werror",
];

function findFiles(folders: string[], ending: string): string[] {
  return folders
    .flatMap((folder) => listFiles(folder).map((path) => `${folder}/${path}`))
    .filter((path) => path.endsWith(ending) && !OUTDATED.test(path))
    .filter((path) => !/\/(right|wrong)\/|\/stub\.c$|\/\./.test(path));
}

export function readText(path: string): string {
  return readFileSync(path, "utf8").replace(/^\uFEFF|\r/g, "");
}

/** What a student's file may include. */
function readHeaders(lessons: Lesson[]): Files {
  const files: Files = { "kit/include/check.h": readFileSync("engine/host/wasm/check.h") };
  for (const { folder, name } of lessons) {
    // A function that returns a Position is called for that result, so dropping it is a slip.
    const header = readText(`lessons/${folder}/${name}.h`).replace(
      /^Position \w+\(/gm,
      "__attribute__((warn_unused_result)) $&",
    );
    files[`kit/include/${name}.h`] = Buffer.from(header);
  }
  return files;
}

function listJobs(lessons: Lesson[], includes: string[]): Record<string, Job> {
  const jobs: Record<string, Job> = {};
  const add = (place: string, sources: string[]): void => {
    for (const source of sources) {
      const isOurs = /^(engine\/host|web)\//.test(source);
      const command = [
        ...CLANG,
        ...C_FLAGS,
        ...KIT_FLAGS,
        ...includes,
        ...(isOurs ? WARNINGS : ["-w"]),
      ];
      const name = source.startsWith("tests/lessons")
        ? basename(source)
        : source.replaceAll("/", "-");
      jobs[`${place}/${name.replace(/\.c$/, ".o")}`] = { source, command };
    }
  };
  add("kit/host", [...findFiles(HOST, ".c"), "engine/host/results.c"]);
  add("kit/engine", findFiles(SHARED, ".c"));
  add("judge", [...findFiles(JUDGE, ".c"), "tools/base/encoding.c"]);
  for (const lesson of lessons) {
    add(`kit/${lesson.folder}`, findFiles([`tests/lessons/${lesson.folder}`], ".c"));
    for (const isTraced of lesson.kind === Kind.Functions ? [false, true] : []) {
      const source = `solutions/${lesson.folder}/${lesson.name}.c`;
      jobs[nameReference(lesson, isTraced)] = { source, lesson, isTraced };
    }
  }
  return jobs;
}

export interface Kit {
  /** All that the worker's folder starts with. */
  files: Files;
  judge: Uint8Array;
}

export async function buildKit(llvm: WebAssembly.Module, lessons: Lesson[]): Promise<Kit> {
  const files = { ...readSystem(), ...readHeaders(lessons) };
  const shared = [
    ...findFiles([...HOST, ...SHARED, ...JUDGE], ".h"),
    "engine/host/host.h",
    "tools/base/base.h",
  ];
  const headers = [...shared, ...findFiles(["tests/lessons"], ".h")];
  const includes = [...new Set(shared.map((path) => `-I/${dirname(path)}`))];
  const sources = Object.fromEntries(headers.map((path) => [path, readFileSync(path)]));
  const objects = await compileAll(llvm, { ...files, ...sources }, listJobs(lessons, includes));

  const toolchain = openToolchain(llvm, { ...files, ...objects });
  const { folder } = toolchain;
  const parts = [...folder.list("judge"), "--start-lib", ...folder.list("kit/engine"), "--end-lib"];
  const linker = [
    "wasm-ld",
    "--strip-all",
    "-z",
    "stack-size=1048576",
    "system/lib/crt1-command.o",
  ];
  const { isDone, output } = toolchain.run([...linker, ...parts, ...LIBRARIES], "judge.wasm");
  if (!isDone) {
    throw new Error(`The judge could not be linked:\n${output}`);
  }

  const table = lessons.map(
    ({ kind, cpuSeconds, waitSeconds, steps, number, folder, name, title }) =>
      `${[kind, cpuSeconds, waitSeconds, steps, number, folder, name, title].join(" ")}\n`,
  );
  files["kit/lessons"] = Buffer.from(table.join(""));
  // Without what a teacher chooses, so that releasing a solution is no new kit to download.
  const plain = lessons.map((lesson) => ({ ...lesson, solutionPage: null, counts: true }));
  files["kit/course.json"] = Buffer.from(JSON.stringify(plain));
  for (const lesson of lessons) {
    const stub = `tests/lessons/${lesson.folder}/stub.c`;
    files[`kit/${lesson.folder}/stub.c`] = Buffer.from(readText(stub));
  }
  const kept = Object.entries(objects).filter(([path]) => path.startsWith("kit/"));
  return { files: { ...files, ...Object.fromEntries(kept) }, judge: folder.read("judge.wasm") };
}
