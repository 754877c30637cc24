// The student's files, under the paths that they have in a terminal, and their earlier versions.
import { type Course, PLAYGROUND, type Status } from "../engine/protocol";
import * as store from "./store";

export type Lesson = Course["lessons"][number];

const MOST_EARLIER = 20;

export function nameCode({ folder, name }: Lesson): string {
  return `lessons/${folder}/${name}.c`;
}

export function nameAnswers({ folder }: Lesson): string {
  return `lessons/${folder}/answers.md`;
}

/** What a file holds until the student changes it. It is not stored, so a new course can renew it. */
export function getOriginal(path: string): string {
  return (
    COURSE.lessons.find((lesson) => nameCode(lesson) === path)?.stub ??
    (path === PLAYGROUND ? COURSE.texts[PLAYGROUND] : "") ??
    ""
  );
}

/** Whatever its language and its spaces. */
export function isUntouched(path: string, text: string): boolean {
  const squeeze = (code: string): string => code.replace(/\s/g, "");
  const originals = [getOriginal(path), ...(COURSE.otherOriginals[path] ?? [])];
  return originals.map(squeeze).includes(squeeze(text));
}

export function readFile(path: string): string {
  return store.read(`file:${path}`) ?? getOriginal(path);
}

export function writeFile(path: string, text: string): void {
  store.write(`file:${path}`, text === getOriginal(path) ? null : text);
}

export function listFiles(): string[] {
  return store.listKeys("file:").map((key) => key.slice("file:".length));
}

export interface Earlier {
  time: number;
  text: string;
}

/** The latest first. */
export function listEarlier(path: string): Earlier[] {
  const start = `earlier:${path}:`;
  return store
    .listKeys(start)
    .map((key) => ({ time: Number(key.slice(start.length)), text: store.read(key) ?? "" }))
    .reverse();
}

/** Like writeFile, but keeps what was there. Tells whether there was something to keep. */
export function replaceFile(path: string, text: string): boolean {
  const old = readFile(path);
  const isKept = old !== text && old !== getOriginal(path);
  if (isKept) {
    const earlier = listEarlier(path);
    store.write(`earlier:${path}:${Math.max(Date.now(), (earlier[0]?.time ?? 0) + 1)}`, old);
    for (const [index, version] of earlier.entries()) {
      if (version.text === old || index >= MOST_EARLIER - 1) {
        store.write(`earlier:${path}:${version.time}`, null);
      }
    }
  }
  writeFile(path, text);
  return isKept;
}

/** Ties a file to something that edits it. Gives what that has to call after each change. */
export function bindFile(path: string, show: (text: string) => void): (text: string) => void {
  let shown = readFile(path);
  show(shown);
  store.listen(() => {
    if (readFile(path) !== shown) {
      shown = readFile(path);
      show(shown);
    }
  });
  return (text) => {
    // If another tab has written since, and this one has not heard yet, both versions are kept.
    const hasClash = readFile(path) !== shown;
    shown = text;
    (hasClash ? replaceFile : writeFile)(path, text);
  };
}

/** A short stand-in for a text (FNV-1a), by which a change can be told. */
function summarise(text: string): string {
  let sum = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) {
    sum = Math.imul(sum ^ text.charCodeAt(i), 0x01000193);
  }
  return `${text.length}-${sum >>> 0}`;
}

function summariseWork(): string {
  return summarise(JSON.stringify(listFiles().map((path) => [path, readFile(path)])));
}

export function isDownloaded(): boolean {
  return listFiles().length === 0 || store.read("downloaded") === summariseWork();
}

export function noteDownload(): void {
  store.write("downloaded", summariseWork());
}

/** `isCurrent` is false if the file or the course has changed since the lesson's latest check. */
export function getStatus(lesson: Lesson): { status: Status; isCurrent: boolean } {
  const source = readFile(nameCode(lesson));
  const [status = "failed", version, sum] = store.read(`status:${lesson.folder}`)?.split(" ") ?? [];
  return source === lesson.stub
    ? { status: "not-started", isCurrent: true }
    : {
        status: status as Status,
        isCurrent: version === COURSE.version && sum === summarise(source),
      };
}

export function noteStatus(lesson: Lesson, source: string, status: Status): void {
  store.write(`status:${lesson.folder}`, `${status} ${COURSE.version} ${summarise(source)}`);
}

export function clearAll(): void {
  for (const key of store.listKeys("")) {
    store.write(key, null);
  }
}
