// What this browser keeps of one course. docs/web-architecture.md lists the keys, which must stay readable.
import { COURSE_FOLDER } from "../engine/download";

const PREFIX = `inarow:${COURSE_FOLDER}:`;

/** `isOwn` is false if another tab has made the change. A key of null stands for any. */
type Listener = (key: string | null, isOwn: boolean) => void;

const listeners: Listener[] = [];
/** What the browser has refused. It lasts as long as the page. */
const unsaved = new Map<string, string | null>();

function announce(key: string | null, isOwn: boolean): void {
  for (const listener of listeners) {
    listener(key, isOwn);
  }
}

export function listen(listener: Listener): void {
  listeners.push(listener);
}

export function read(key: string): string | null {
  try {
    return unsaved.has(key) ? (unsaved.get(key) ?? null) : localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

export function write(key: string, value: string | null): void {
  try {
    if (value === null) {
      localStorage.removeItem(PREFIX + key);
    } else {
      localStorage.setItem(PREFIX + key, value);
    }
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
  announce(key, true);
}

export function listKeys(start: string): string[] {
  let stored: string[] = [];
  try {
    stored = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    // The page says so, by hasFailed, as soon as there is something to keep.
  }
  const keys = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()]);
  return [...keys].filter((key) => key.startsWith(start) && read(key) !== null).sort();
}

export function hasFailed(): boolean {
  return [...unsaved.values()].some((value) => value !== null);
}

addEventListener("storage", ({ key }) => {
  if (key === null || key.startsWith(PREFIX)) {
    announce(key?.slice(PREFIX.length) ?? null, false);
  }
});
// A page that has been put to sleep hears of nothing.
addEventListener("pageshow", () => announce(null, false));
document.addEventListener("visibilitychange", () => announce(null, false));
