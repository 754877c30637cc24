// submission.zip, as make submit writes it.

import { strToU8, unzipSync, zipSync } from "fflate";
import { PLAYGROUND } from "../engine/protocol";
import { translate } from "../engine/words";
import type { Checker } from "./checker";
import { isProjectPath } from "./projects";
import { Refusal } from "./refusal";
import * as work from "./work";

const LARGEST_ZIP = 20 * 2 ** 20;
const LARGEST_FILE = 2 ** 20;
const MOST_FILES = 500;

export function packSubmission(): Blob {
  // All lessons are packed, whichever count.
  const paths = new Set([...COURSE.lessons.map(work.nameCode), ...work.listFiles()]);
  const files = [...paths].map((path) => [path, strToU8(work.readFile(path))]);
  return new Blob([zipSync(Object.fromEntries(files)) as BlobPart], { type: "application/zip" });
}

/** As isOwnNote in tools/inarow/course. */
function isNote(name: string): boolean {
  return (
    /^[^./][^/]*\.(md|txt)$/i.test(name) && !/^(README\.md|hints\.md|CMakeLists\.txt)$/.test(name)
  );
}

/** Gives an entry's path in the course, if it is the student's. It may have been zipped anew. */
function findPlace(entry: string, top: string): string | undefined {
  const path = entry.replaceAll("\\", "/");
  const inside = path.startsWith(top) ? path.slice(top.length) : "";
  const [, folder = "", name = inside] = /^lessons\/([0-9x]\d+-[\w-]+)\/(.+)$/.exec(inside) ?? [];
  const isCode = name === `${folder.replace(/^\w+-/, "").replaceAll("-", "_")}.c` && folder !== "";
  return isCode || isNote(name) || inside === PLAYGROUND || isProjectPath(inside)
    ? inside
    : undefined;
}

function readEntries(zip: Uint8Array): [string, Uint8Array][] {
  const names: string[] = [];
  unzipSync(zip, { filter: ({ name }) => names.push(name.replaceAll("\\", "/")) < 0 });
  const tops = new Set(
    names
      .filter((name) => !/(^|\/)(__MACOSX|tests|backups|build)\//.test(name))
      .flatMap((name) => /^(.*\/)?(?=lessons\/[0-9x]\d+-)/.exec(name)?.[0] ?? []),
  );
  const [top] = tops;
  if (top === undefined || tops.size > 1) {
    throw new Refusal(
      top === undefined
        ? translate(
            "It has no lessons in it. Choose the submission.zip that Hand in or make submit made.",
          )
        : translate("It has several copies of the lessons. Choose one submission.zip."),
    );
  }
  let count = 0;
  const files = unzipSync(zip, {
    filter: ({ name, originalSize }) => {
      const isWanted = findPlace(name, top) !== undefined;
      if (isWanted && (originalSize > LARGEST_FILE || ++count > MOST_FILES)) {
        throw new Refusal(
          count > MOST_FILES
            ? translate("It has more than %s files.", MOST_FILES)
            : translate("%s is larger than 1 MB.", name),
        );
      }
      return isWanted;
    },
  });
  return Object.entries(files).map(([name, bytes]) => [findPlace(name, top) ?? "", bytes]);
}

export interface Opened {
  restored: number;
  replaced: string[];
  /** Work in this browser, of which the zip has none. */
  kept: string[];
  unreadable: string[];
}

/** Changes nothing if it throws. */
export async function openSubmission(file: File, checker: Checker): Promise<Opened> {
  if (file.size > LARGEST_ZIP) {
    throw new Refusal(translate("It is larger than 20 MB, which no submission.zip is."));
  }
  let entries: [string, Uint8Array][];
  try {
    entries = readEntries(new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    throw error instanceof Refusal
      ? error
      : new Refusal(translate("It is not a zip file, or it is damaged."));
  }
  const texts = await checker.call(
    "decode",
    entries.map(([, bytes]) => bytes),
  );
  const opened: Opened = { restored: 0, replaced: [], kept: work.listFiles(), unreadable: [] };
  for (const [index, [path]] of entries.entries()) {
    const text = texts[index] ?? null;
    if (text === null) {
      opened.unreadable.push(path);
    } else if (!work.isUntouched(path, text)) {
      opened.restored++;
      opened.replaced.push(...(work.replaceFile(path, text) ? [path] : []));
      opened.kept = opened.kept.filter((other) => other !== path);
    }
  }
  if (opened.kept.length === 0) {
    work.noteDownload();
  }
  return opened;
}
