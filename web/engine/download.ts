// Fetches the site's large files, each of them once. They are packed with gzip and unpacked here,
// so that a host needs no settings.

import type { Download } from "./protocol";
import { translate } from "./words";

/**
 * Courses on one host share their storage, so each has its folder in all that it keeps. Moodle puts
 * a new number into a resource's address whenever its files are replaced.
 */
export const COURSE_FOLDER = new URL(".", location.href).pathname.replace(
  /(\/mod_resource\/content\/)\d+\//,
  "$1",
);

export function nameCache(what: string): string {
  return `inarow ${COURSE_FOLDER} ${what}`;
}

/** A page that is not served by https has no caches, and a full disk refuses them. */
async function openCache(): Promise<Cache | undefined> {
  return globalThis.caches?.open(nameCache("files")).catch(() => undefined);
}

export async function download(
  { name, size }: Download,
  onBytes: (count: number) => void = () => {},
): Promise<Blob> {
  const cache = await openCache();
  const kept = await cache?.match(name).then((response) => response?.blob());
  if (kept?.size === size) {
    onBytes(size);
    return kept;
  }
  const response = await fetch(name);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(bytes, next) {
      onBytes(bytes.length);
      next.enqueue(bytes);
    },
  });
  const file = await new Response(response.body?.pipeThrough(counter)).blob();
  // A school's filter, or a login that has run out, answers with a page of its own.
  if (!response.ok || file.size !== size) {
    throw new Error(translate("%s did not arrive whole.", name));
  }
  await cache?.put(name, new Response(file)).catch(() => {});
  return file;
}

export function unpack(...pieces: Blob[]): Promise<ArrayBuffer> {
  const stream = new Blob(pieces).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}
