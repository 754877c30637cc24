// What the worker downloads, each part when it is first needed.
import type Binaryen from "binaryen";
import { unzipSync } from "fflate";
import { download, unpack } from "./download";
import { Folder } from "./folder";
import { Judge } from "./judge";
import type { Download, Downloads, Stage } from "./protocol";
import { Toolchain } from "./toolchain";

function once<Value>(make: () => Promise<Value>): () => Promise<Value> {
  let made: Promise<Value> | undefined;
  return () => {
    made ??= make();
    return made;
  };
}

async function unpackInto(folder: Folder, pack: Blob): Promise<Folder> {
  for (const [path, content] of Object.entries(unzipSync(new Uint8Array(await unpack(pack))))) {
    folder.write(path, content);
  }
  return folder;
}

export class Tools {
  /** The judge's and the programs' files lie side by side. */
  readonly folder = new Folder();

  constructor(
    private readonly downloads: Downloads,
    private readonly onProgress: (share: number) => void,
    private readonly onLife: (stage: Stage) => void,
  ) {}

  readonly getDesk = once(async () =>
    WebAssembly.compile(await unpack(await download(this.downloads.judge))),
  );

  readonly getWords = once(async () =>
    unpackInto(this.folder, await download(this.downloads.words)),
  );

  readonly getPrograms = once(async () =>
    unpackInto(this.folder, await download(this.downloads.programs)),
  );

  readonly getBinaryen = once(async () => {
    const script = await unpack(await download(this.downloads.binaryen));
    const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    return ((await import(address)) as { default: typeof Binaryen }).default;
  });

  readonly getJudge = once(async () => {
    const { kit, compiler } = this.downloads;
    const whole = [kit, ...compiler].reduce((sum, { size }) => sum + size, 0);
    let done = 0;
    const take = (file: Download): Promise<Blob> =>
      download(file, (count) => {
        done += count;
        this.onProgress(done / whole);
      });
    const [desk] = await Promise.all([this.getDesk(), this.getWords()]);
    await unpackInto(this.folder, await take(kit));
    // One at a time, so that a visit that is cut short still keeps some.
    const pieces: Blob[] = [];
    for (const piece of compiler) {
      pieces.push(await take(piece));
    }
    const stream = new Blob(pieces).stream().pipeThrough(new DecompressionStream("gzip"));
    const headers = { "content-type": "application/wasm" };
    const llvm = await WebAssembly.compileStreaming(new Response(stream, { headers }));
    return new Judge(desk, new Toolchain(llvm, this.folder), this.onLife);
  });
}
