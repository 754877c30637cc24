// Puts build/web and web.zip together, from the pages that tools/upkeep/site has written.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { type BuildOptions, buildSync } from "esbuild";
import { zipSync } from "fflate";
import {
  type Course,
  type Download,
  EXAMPLE_LINE,
  type Lesson,
  PLAYGROUND,
  type Recipe,
} from "../engine/protocol";
import { N_ } from "../engine/words";
import type { Contents } from "../page/offline";
import { buildKit, type Kit } from "./kit";
import { type Language, listLanguages } from "./languages";
import { collectLicences } from "./licences";
import { hash } from "./objects";
import { type Files, listFiles, PARTS, readCompiler, say } from "./system";

const BINARYEN = "web/node_modules/binaryen/index.js";
const TEMPLATES = "tools/inarow/templates";
const SITE = "build/web";
/** Moodle and other hosts limit the size of a file, and a broken download loses only one piece. */
const PIECE = 6_000_000;
/** So that the same files give the same zip, and nobody downloads it again. */
const DATE = { mtime: new Date(2020, 0, 1) };

const site: Files = {};
const inputs = [BINARYEN];

function addDownload(name: string, bytes: Uint8Array): Download {
  const file = { name: `${name}-${hash(bytes)}.bin`, size: bytes.length };
  site[file.name] = bytes;
  return file;
}

/** The format is gzip's, but the compiler comes out a megabyte smaller than with zlib. */
function compress(bytes: Uint8Array): Uint8Array {
  return execFileSync("libdeflate-gzip", ["-12"], { input: bytes, maxBuffer: Infinity });
}

function pack(files: Files): Uint8Array {
  return compress(zipSync(files, { level: 0, ...DATE }));
}

function compressOnce(bytes: Uint8Array): Uint8Array {
  const kept = `${PARTS}/objects/${hash(bytes)}.gz`;
  if (!existsSync(kept)) {
    writeFileSync(kept, compress(bytes));
  }
  return readFileSync(kept);
}

function addCompiler(compiler: Uint8Array): Download[] {
  const bytes = compressOnce(compiler);
  return Array.from({ length: Math.ceil(bytes.length / PIECE) }, (_, index) =>
    addDownload("compiler", bytes.subarray(index * PIECE, (index + 1) * PIECE)),
  );
}

function bundle(entry: string, options: BuildOptions = {}): Uint8Array {
  const { outputFiles, metafile } = buildSync({
    entryPoints: [`web/${entry}`],
    target: ["chrome114", "firefox115", "safari17"],
    loader: { ".html": "text" },
    bundle: true,
    minify: true,
    ...options,
    metafile: true,
    write: false,
  });
  inputs.push(...Object.keys(metafile.inputs));
  return outputFiles[0]?.contents ?? new Uint8Array();
}

/** Gives what a student's own programs start from. */
function listOwnPrograms(language: Language, lessons: Lesson[]): string[][] {
  const texts = lessons.map(({ folder }) => language.readText(`lessons/${folder}/README.md`));
  const examples = texts
    .flatMap((text) => text.split(/^```.*\n/m))
    .filter((code) => EXAMPLE_LINE.test(code) && code.includes('"gadget.h"'));
  return [
    ["gadget.h", language.readText("firmware/gadget/gadget.h")],
    ...examples.map((code) => [EXAMPLE_LINE.exec(code)?.[1] ?? "", code]),
    ...listFiles(TEMPLATES)
      .filter((path) => !path.startsWith("."))
      .map((path) => [path, language.readText(`${TEMPLATES}/${path}`)]),
  ];
}

/** Gives what the course has in each language anew. */
function describeTexts(
  language: Language,
  others: Language[],
  lessons: Lesson[],
): Pick<Course, "suffix" | "lessons" | "texts" | "otherOriginals"> {
  const { suffix } = language;
  const offered = lessons.filter(({ isOffered }) => isOffered);
  const isExam = lessons.some((lesson) => lesson.isExam);
  const readOthers = (path: string): string[] => others.map((other) => other.readText(path));
  const nameStub = ({ folder }: Lesson): string => `tests/lessons/${folder}/stub.c`;
  return {
    suffix,
    lessons: offered.map((lesson) => ({
      ...lesson,
      title: language.lookUp(lesson.title),
      page: lesson.page + suffix,
      solutionPage: lesson.solutionPage && lesson.solutionPage + suffix,
      stub: language.readText(nameStub(lesson)),
    })),
    texts: Object.fromEntries([
      ...lessons
        .filter(({ isLinked }) => isLinked)
        .map(({ folder, name }) => [`${name}.h`, language.readText(`lessons/${folder}/${name}.h`)]),
      ...listFiles("firmware/programs")
        .filter((path) => path.endsWith("/main.c") && !isExam)
        .map((path) => `firmware/programs/${path}`)
        .map((path) => [path, language.readText(path)]),
      ...(isExam ? [] : listOwnPrograms(language, offered)),
    ]),
    otherOriginals: Object.fromEntries([
      [PLAYGROUND, readOthers(`${TEMPLATES}/${PLAYGROUND}`)],
      ...offered.map((lesson) => [
        `lessons/${lesson.folder}/${lesson.name}.c`,
        readOthers(nameStub(lesson)),
      ]),
    ]),
  };
}

/** A catalogue has only the words of what the site has, so an exam's has no diagnoses. */
function packWords(language: Language, kit: Kit): Uint8Array {
  const own = Object.entries(kit.files).filter(([path]) => /^kit\/(lessons$|.*\.o$)/.test(path));
  const game = kit.programs["linked/play.wasm"];
  return pack({
    "judge.po": language.makeCatalogue([kit.judge, ...own.map(([, bytes]) => bytes)]),
    "game.po": language.makeCatalogue(game ? [game] : []),
  });
}

async function build(): Promise<void> {
  const lessons = JSON.parse(readFileSync(`${PARTS}/course.json`, "utf8")) as Lesson[];
  const recipes = JSON.parse(readFileSync(`${PARTS}/programs.json`, "utf8")) as Recipe[];
  const compiler = readCompiler();
  const kit = await buildKit(await WebAssembly.compile(compiler), lessons, recipes);
  for (const path of listFiles(`${PARTS}/pages`)) {
    site[path] = readFileSync(`${PARTS}/pages/${path}`);
  }
  site["workbench.css"] = bundle("page/workbench.css");
  site["gate.js"] = bundle("page/gate.ts", { bundle: false, minify: false });
  const pages = addDownload("pages", pack({ ...site }));

  const script = bundle("engine/worker.ts");
  const downloads = {
    judge: addDownload("judge", compress(kit.judge)),
    kit: addDownload("kit", pack(kit.files)),
    compiler: addCompiler(compiler),
    programs: addDownload("programs", pack(kit.programs)),
    binaryen: addDownload("binaryen", compressOnce(readFileSync(BINARYEN))),
  };
  const languages = listLanguages();
  const courses = languages.map((language): [Language, Course] => {
    const own = language.addWords(script, ["web/engine"]);
    const worker = `worker-${hash(own)}.js`;
    site[worker] = own;
    const course = {
      // It is the same in all languages, or a switch would have each lesson checked again.
      version: hash(script, JSON.stringify(downloads)),
      recipes,
      panel: {
        isSerpentine: /serpentine/i.test(process.env.LAYOUT ?? ""),
        quarterTurns: Number(process.env.ROTATION || 0) / 90,
        isRgb: /rgb/i.test(process.env.ORDER ?? ""),
      },
      worker,
      downloads: { ...downloads, words: addDownload("words", packWords(language, kit)) },
      ...describeTexts(
        language,
        languages.filter((other) => other !== language),
        lessons,
      ),
    };
    return [language, course];
  });
  const offline: Contents = {
    pages,
    scripts: [
      ...new Set(courses.flatMap(([, { suffix, worker }]) => [`workbench${suffix}.js`, worker])),
    ],
    words: [
      ...new Map(
        courses.map(
          ([
            ,
            {
              downloads: { words },
            },
          ]) => [words.name, words],
        ),
      ).values(),
    ],
  };
  for (const [language, course] of courses) {
    const define = { COURSE: JSON.stringify(course), OFFLINE: JSON.stringify(offline) };
    const workbench = bundle("page/main.ts", { define });
    site[`workbench${course.suffix}.js`] = language.addWords(workbench, ["web/page", "web/engine"]);
    writeFileSync(`${PARTS}/site${course.suffix}.json`, define.COURSE);
  }
  site["service-worker.js"] = bundle("page/service_worker.ts");
  site["licences.txt"] = Buffer.from(collectLicences(inputs));

  rmSync(SITE, { recursive: true, force: true });
  for (const [path, bytes] of Object.entries(site)) {
    mkdirSync(dirname(`${SITE}/${path}`), { recursive: true });
    writeFileSync(`${SITE}/${path}`, bytes);
  }
  const entries = Object.entries(site).map(([path, bytes]) => [
    path,
    [bytes, { level: path.endsWith(".bin") ? 0 : 6 }],
  ]);
  writeFileSync("web.zip", zipSync(Object.fromEntries(entries)));
  const released = lessons.filter(({ solutionPage }) => solutionPage !== null);
  const solutions = released.map(({ number }) => number).join(" ");
  say(N_("The browser edition is in %s/ and in web.zip. make serve shows it."), [SITE]);
  if (solutions === "") {
    say(N_("It has no solutions."));
  } else {
    say(N_("It CONTAINS THE SOLUTIONS of %s."), [solutions]);
  }
}

await build().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 2;
});
