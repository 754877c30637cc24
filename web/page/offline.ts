// Keeps a copy of the whole site, which web/page/service_worker.ts serves when the network fails.
import { unzipSync } from "fflate";
import { download, nameCache, unpack } from "../engine/download";
import type { Download } from "../engine/protocol";

export interface Contents {
  /** All pages and pictures in one file, since there are many and they shrink well together. */
  pages: Download;
  scripts: string[];
  /** Of all languages, so that the switch works offline too. */
  words: Download[];
}

const TYPES: Record<string, string> = {
  html: "text/html; charset=utf-8",
  css: "text/css",
  js: "text/javascript; charset=utf-8",
  svg: "image/svg+xml",
};

async function keepPages(cache: Cache): Promise<void> {
  const files = unzipSync(new Uint8Array(await unpack(await download(OFFLINE.pages))));
  for (const [path, bytes] of Object.entries(files)) {
    const headers = { "content-type": TYPES[path.replace(/.*\./, "")] ?? "text/plain" };
    await cache.put(path, new Response(bytes as BodyInit, { headers }));
  }
  await cache.addAll(OFFLINE.scripts);
}

/** Tells whether the course now works offline. It fetches nothing before its `turn`. */
export async function keepOffline(turn: Promise<unknown>): Promise<boolean> {
  const { judge, kit, compiler, programs, binaryen } = COURSE.downloads;
  const large = [judge, kit, ...compiler, OFFLINE.pages, programs, binaryen, ...OFFLINE.words];
  const own = nameCache(`${OFFLINE.pages.name} ${COURSE.version}`);
  await navigator.serviceWorker.register("service-worker.js");
  await turn;
  const pages = await caches.open(own);
  const files = await caches.open(nameCache("files"));
  if ((await pages.match(COURSE.worker)) === undefined) {
    await keepPages(pages);
  }
  for (const file of large) {
    if ((await files.match(file.name)) === undefined) {
      await download(file);
    }
  }
  // Only now is an earlier version of the course given up.
  for (const name of await caches.keys()) {
    if (name.startsWith(nameCache("")) && name !== own && name !== nameCache("files")) {
      await caches.delete(name);
    }
  }
  for (const request of await files.keys()) {
    if (!large.some(({ name }) => request.url === new URL(name, location.href).href)) {
      await files.delete(request);
    }
  }
  await navigator.serviceWorker.ready;
  return (await files.keys()).length === large.length;
}
