// Puts build/web and web.zip together, from the pages that tools/upkeep/site has written.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { gzipSync } from "node:zlib";
import { type BuildOptions, buildSync } from "esbuild";
import { zipSync } from "fflate";
import type { Course, Download, Lesson, Recipe } from "../engine/protocol";
import type { Contents } from "../page/offline";
import { buildKit } from "./kit";
import { collectLicences } from "./licences";
import { hash } from "./objects";
import { readText } from "./sources";
import { type Files, listFiles, PARTS, readCompiler } from "./system";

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

function compress(bytes: Uint8Array): Uint8Array {
  return gzipSync(bytes, { level: 9, memLevel: 9 });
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
function listOwnPrograms(lessons: Lesson[]): string[][] {
  const texts = lessons.map(({ folder }) => readText(`lessons/${folder}/README.md`)).join("");
  const examples = [...texts.matchAll(/^\/\/ Example (\w+)\n[^`]*?"gadget\.h"[^`]*/gm)];
  return [
    ["gadget.h", readText("firmware/gadget/gadget.h")],
    ...examples.map(([code, name = ""]) => [name, code]),
    ...listFiles(TEMPLATES).map((path) => [path, readText(`${TEMPLATES}/${path}`)]),
  ];
}

async function build(): Promise<void> {
  const lessons = JSON.parse(readFileSync(`${PARTS}/course.json`, "utf8")) as Lesson[];
  const recipes = JSON.parse(readFileSync(`${PARTS}/programs.json`, "utf8")) as Recipe[];
  const offered = lessons.filter(({ isOffered }) => isOffered);
  const compiler = readCompiler();
  const kit = await buildKit(await WebAssembly.compile(compiler), lessons, recipes);
  for (const path of listFiles(`${PARTS}/pages`)) {
    site[path] = readFileSync(`${PARTS}/pages/${path}`);
  }
  site["workbench.css"] = bundle("page/workbench.css");
  site["gate.js"] = bundle("page/gate.ts", { bundle: false, minify: false });
  const pages = addDownload("pages", pack({ ...site }));

  const script = bundle("engine/worker.ts");
  const worker = `worker-${hash(script)}.js`;
  const downloads = {
    judge: addDownload("judge", compress(kit.judge)),
    kit: addDownload("kit", pack(kit.files)),
    compiler: addCompiler(compiler),
    programs: addDownload("programs", pack(kit.programs)),
    binaryen: addDownload("binaryen", compressOnce(readFileSync(BINARYEN))),
  };
  const course: Course = {
    version: hash(worker, JSON.stringify(downloads)),
    recipes,
    panel: {
      isSerpentine: /serpentine/i.test(process.env.LAYOUT ?? ""),
      quarterTurns: Number(process.env.ROTATION || 0) / 90,
      isRgb: /rgb/i.test(process.env.ORDER ?? ""),
    },
    worker,
    downloads,
    lessons: offered.map((lesson) => ({
      ...lesson,
      stub: readText(`tests/lessons/${lesson.folder}/stub.c`),
    })),
    texts: Object.fromEntries([
      ...lessons
        .filter(({ isLinked }) => isLinked)
        .map(({ folder, name }) => [`${name}.h`, readText(`lessons/${folder}/${name}.h`)]),
      ...listFiles("firmware/programs")
        .filter((path) => path.endsWith("/main.c") && recipes.length > 0)
        .map((path) => [`firmware/programs/${path}`, readText(`firmware/programs/${path}`)]),
      ...(recipes.length > 0 ? listOwnPrograms(offered) : []),
    ]),
  };
  const offline: Contents = { pages, scripts: ["workbench.js", worker] };
  const define = { COURSE: JSON.stringify(course), OFFLINE: JSON.stringify(offline) };
  site[worker] = script;
  site["workbench.js"] = bundle("page/main.ts", { define });
  site["service-worker.js"] = bundle("page/service_worker.ts");
  site["licences.txt"] = Buffer.from(collectLicences(inputs));
  writeFileSync(`${PARTS}/site.json`, define.COURSE);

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
  console.log(`The browser edition is in ${SITE}/ and in web.zip. make serve shows it.`);
  console.log(
    solutions === "" ? "It has no solutions." : `It CONTAINS THE SOLUTIONS of ${solutions}.`,
  );
}

await build().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 2;
});
