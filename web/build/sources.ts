// Which C files are compiled for the browser, how, and where in the worker's folder they go.
import { existsSync, readFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { Kind, type Lesson, type Recipe } from "../engine/protocol";
import { C_FLAGS, CLANG, type Flavour, nameReference, split } from "../engine/toolchain";
import type { Job } from "./objects";
import { type Files, listFiles } from "./system";

const ENGINE = split("engine/text engine/board engine/patterns firmware/evaluation tests/support");
const SUITE = split("engine/host/wasm/suite engine/harness engine/host/results.c");
const JUDGE = split(
  "web/judge engine/course engine/advice engine/verdict engine/view tools/base/encoding.c",
);
const PLAY = split(
  "web/programs/play tools/programs/play/logic tools/programs/opponents firmware/evaluation",
);
const BOARD = split(`web/programs/nano firmware/storage firmware/panel/panel_options.c
  firmware/panel/send_frame.c`);

/** Earlier releases kept the engine in these. */
const OUTDATED =
  /^tests\/support\/(board|cases|choices|frames|game_tree|harness|limits|line_search|steps)\//;

const EXAM = "build/exam/exam";

const FLAGS = split(`-O2 -emit-obj -D_GNU_SOURCE -mllvm -wasm-enable-sjlj -exception-model=wasm
  -target-feature +exception-handling`);
const WARNINGS = split("-Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Werror");

/** Takes folders, and single files. */
function findFiles(places: string[], ending: string): string[] {
  return places
    .flatMap((place) =>
      /\.[ch]$/.test(place) ? [place] : listFiles(place).map((path) => `${place}/${path}`),
    )
    .filter((path) => path.endsWith(ending) && !OUTDATED.test(path))
    .filter((path) => !/\/(right|wrong)\/|\/stub\.c$|\/\./.test(path));
}

export function readText(path: string): string {
  return readFileSync(path, "utf8").replace(/^\uFEFF|\r/g, "");
}

/** What a student's file may include. */
export function readHeaders(lessons: Lesson[]): Files {
  const files: Files = {
    "kit/include/check.h": readFileSync("engine/host/wasm/check.h"),
    "kit/include/gadget.h": readFileSync("firmware/gadget/gadget.h"),
  };
  for (const { folder, name } of lessons) {
    // A function that returns a Position is called for that result, so dropping it is a slip.
    const header = readText(`lessons/${folder}/${name}.h`).replace(
      /^Position \w+\(/gm,
      "__attribute__((warn_unused_result))\n$&",
    );
    files[`kit/include/${name}.h`] = Buffer.from(header);
  }
  for (const path of listFiles("web/programs/sixteen")) {
    files[`kit/avr/${path}`] = readFileSync(`web/programs/sixteen/${path}`);
  }
  return files;
}

/** What the kit's own files include. */
export function readKitHeaders(): Files {
  const places = split(
    "engine firmware tests/support tests/lessons tools/base tools/programs web/judge web/programs",
  );
  places.push("tools/teacher/templates/exam");
  // An exam has its own copy of this one, in its language.
  const own = `${EXAM}/include/exam.h`;
  const read = (path: string): Buffer =>
    readFileSync(path.endsWith("/exam.h") && existsSync(own) ? own : path);
  return Object.fromEntries(findFiles(places, ".h").map((path) => [path, read(path)]));
}

function include(...places: string[]): string[] {
  const headers = findFiles(places, ".h").filter((path) => !/\/(avr|util)\//.test(path));
  return [...new Set(headers.map((path) => `-I/${dirname(path)}`))];
}

export function listJobs(lessons: Lesson[], recipes: Recipe[]): Record<string, Job> {
  const jobs: Record<string, Job> = {};
  const add = (place: string, sources: string[], flags: string[]): void => {
    for (const source of sources) {
      const warnings = /^(engine\/host|web)\//.test(source) ? WARNINGS : ["-w"];
      const name = source.startsWith("tests/lessons")
        ? basename(source)
        : source.replaceAll("/", "-");
      const command = [...CLANG, ...C_FLAGS, ...FLAGS, ...flags, ...warnings];
      jobs[`${place}/${name.replace(/\.c$/, ".o")}`] = { source, command };
    }
  };
  const host = include(
    "engine/host/host.h",
    "engine/host/wasm",
    "engine/harness",
    "engine/text",
    "engine/board",
  );
  const engine = ["-fvisibility=hidden", ...host, ...include(...ENGINE)];
  const runtime = findFiles(["engine/host/wasm"], ".c").filter((path) => !path.includes("/suite/"));
  add("kit/host", runtime, engine);
  add("kit/suite", findFiles(SUITE, ".c"), engine);
  add("kit/engine", findFiles(ENGINE, ".c"), engine);
  add("judge", findFiles(JUDGE, ".c"), [...engine, ...include(...JUDGE, "tools/base")]);

  // A lesson calls some of the firmware's functions, so their names are not hidden.
  const firmware = [...host, ...include("web/programs/guarded.h", "web/programs/nano", "firmware")];
  const game = [
    ...engine,
    ...firmware,
    ...include(...PLAY, "tools/base", "tools/programs/play/launch.h"),
  ];
  if (recipes.length > 0) {
    add("programs/all", ["web/programs/guarded.c"], game);
    add("programs/library", findFiles(["firmware/master"], ".c"), game);
    add("programs/board", findFiles(BOARD, ".c"), firmware);
    add("programs/project", ["firmware/gadget/gadget.c"], firmware);
    add("kit/playground", ["web/programs/playground.c"], engine);
  }
  for (const { name } of recipes) {
    const isGame = name === "play";
    add(
      `programs/${name}`,
      findFiles(isGame ? PLAY : [`firmware/programs/${name}`], ".c"),
      isGame ? game : firmware,
    );
  }

  for (const lesson of lessons.filter(({ isLinked }) => isLinked)) {
    const suite = lesson.isExam
      ? [`${EXAM}/examples/${lesson.folder}.c`, "tools/teacher/templates/exam_suite.c"]
      : [`tests/lessons/${lesson.folder}`];
    const sources = lesson.isOffered ? findFiles(suite, ".c") : [];
    const examples = lesson.isExam ? include("tools/teacher/templates/exam") : [];
    add(`kit/${lesson.folder}`, sources, [...engine, ...examples]);
    for (const source of sources.filter((path) => path.endsWith("/nano_cases.c"))) {
      jobs[`kit/sixteen/cases-${lesson.folder}.o`] = {
        source,
        command: ["-I/engine/harness"],
        flavour: "sixteen",
      };
    }
    // Nothing in an exam can call its last task.
    const isCalled =
      !lesson.isExam || lessons.slice(lesson.index + 1).some((next) => next.isOffered);
    const reachesNano = lessons
      .slice(lesson.index)
      .some(({ folder }) => existsSync(`tests/lessons/${folder}/nano_cases.c`));
    const flavours: Flavour[] = reachesNano
      ? ["checked", "traced", "sixteen"]
      : ["checked", "traced"];
    for (const flavour of lesson.kind === Kind.Functions && isCalled ? flavours : []) {
      const source = `solutions/${lesson.folder}/${lesson.name}.c`;
      jobs[nameReference(lesson, flavour)] = { source, lesson, flavour };
    }
  }
  return jobs;
}
