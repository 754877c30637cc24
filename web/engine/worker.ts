// Compiles and runs away from the page, which so stays alive whatever the student has written.
import { unzipSync } from "fflate";
import { download, unpack } from "./download";
import { Folder } from "./folder";
import { decodeText, Judge } from "./judge";
import type { Download, Downloads, News, Order, Stage } from "./protocol";
import { Toolchain } from "./toolchain";

let desk: Promise<WebAssembly.Module> | undefined;
let judge: Promise<Judge> | undefined;
let lastSign = { stage: "", time: 0 };

function tell(news: News): void {
  postMessage(news);
}

function showLife(stage: Stage): void {
  if (stage !== lastSign.stage || Date.now() - lastSign.time > 1000) {
    lastSign = { stage, time: Date.now() };
    tell({ news: "alive", stage });
  }
}

async function load(
  { kit, compiler }: Downloads,
  ready: Promise<WebAssembly.Module>,
): Promise<Judge> {
  const whole = [kit, ...compiler].reduce((sum, { size }) => sum + size, 0);
  let done = 0;
  const take = (file: Download): Promise<Blob> =>
    download(file, (count) => {
      done += count;
      tell({ news: "loading", share: done / whole });
    });
  const folder = new Folder();
  const files = unzipSync(new Uint8Array(await unpack(await take(kit))));
  for (const [path, content] of Object.entries(files)) {
    folder.write(path, content);
  }
  // One at a time, so that a visit that is cut short still keeps some.
  const pieces: Blob[] = [];
  for (const piece of compiler) {
    pieces.push(await take(piece));
  }
  const stream = new Blob(pieces).stream().pipeThrough(new DecompressionStream("gzip"));
  const headers = { "content-type": "application/wasm" };
  const llvm = await WebAssembly.compileStreaming(new Response(stream, { headers }));
  return new Judge(await ready, new Toolchain(llvm, folder), showLife);
}

async function obey(order: Order): Promise<void> {
  desk ??= download(order.downloads.judge)
    .then(unpack)
    .then((bytes) => WebAssembly.compile(bytes));
  if (order.order === "decode") {
    const module = await desk;
    tell({ news: "answer", answer: order.files.map((bytes) => decodeText(module, bytes)) });
    return;
  }
  judge ??= load(order.downloads, desk);
  const loaded = await judge;
  lastSign = { stage: "", time: 0 };
  tell({ news: "answer", answer: order.order === "ask" ? loaded.answer(order.question) : null });
}

addEventListener("message", ({ data }: MessageEvent<Order>) => {
  obey(data).catch((error: unknown) => {
    const isTooOld = error instanceof WebAssembly.CompileError;
    tell({ news: "fault", isTooOld, message: String(error) });
  });
});
