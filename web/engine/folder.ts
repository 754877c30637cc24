// Files in memory, and WebAssembly programs that work on them.
import {
  ConsoleStdout,
  Directory,
  File,
  OpenFile,
  PreopenDirectory,
  WASI,
  wasi,
} from "@bjorn3/browser_wasi_shim";

const LONGEST_OUTPUT = 4_000_000;
const LARGEST_FILE = 32 << 20;

// The library copies a whole file for each piece that is added, and clang writes in small pieces.
const writePlainly = OpenFile.prototype.fd_write;
const rooms = new WeakSet<ArrayBufferLike>();
OpenFile.prototype.fd_write = function (this: OpenFile, bytes) {
  const { data } = this.file;
  const end = Number(this.file_pos) + bytes.length;
  if (end > data.length && rooms.has(data.buffer) && end <= data.buffer.byteLength) {
    this.file.data = new Uint8Array(data.buffer, 0, end);
  } else if (end > data.length && end < LARGEST_FILE) {
    this.file.data = new Uint8Array(new ArrayBuffer(2 * end), 0, end);
    this.file.data.set(data);
    rooms.add(this.file.data.buffer);
  } else if (end > data.length) {
    return { ret: wasi.ERRNO_FBIG, nwritten: 0 };
  }
  return writePlainly.call(this, bytes);
};

export class Folder {
  private readonly root = new Directory(new Map());

  write(path: string, content: string | Uint8Array): void {
    const steps = path.split("/");
    const name = steps.pop() ?? "";
    let place = this.root;
    for (const step of steps) {
      const known = place.contents.get(step);
      const next = known instanceof Directory ? known : new Directory(new Map());
      place.contents.set(step, next);
      place = next;
    }
    const file = new File([]);
    file.data = typeof content === "string" ? new TextEncoder().encode(content) : content;
    place.contents.set(name, file);
  }

  private find(path: string): unknown {
    return path
      .split("/")
      .reduce<unknown>(
        (place, step) => (place instanceof Directory ? place.contents.get(step) : undefined),
        this.root,
      );
  }

  /** A file that is not there is empty. */
  read(path: string): Uint8Array<ArrayBuffer> {
    const file = this.find(path);
    return (file instanceof File ? file.data : new Uint8Array()) as Uint8Array<ArrayBuffer>;
  }

  readText(path: string): string {
    return new TextDecoder().decode(this.read(path));
  }

  list(path: string): string[] {
    const place = this.find(path);
    return place instanceof Directory
      ? [...place.contents.keys()].sort().map((name) => `${path}/${name}`)
      : [];
  }

  /** Only at the top. */
  remove(name: string): void {
    this.root.contents.delete(name);
  }

  /** Gives a system whose root is this folder, and what has been printed on it so far. */
  openSystem(words: string[]): [WASI, () => string] {
    const decoder = new TextDecoder();
    let output = "";
    const screen = new ConsoleStdout((bytes) => {
      output += output.length < LONGEST_OUTPUT ? decoder.decode(bytes, { stream: true }) : "";
    });
    const top = new PreopenDirectory("/", this.root.contents);
    const files = [new OpenFile(new File([])), screen, screen, top];
    return [new WASI(words, [], files, { debug: false }), () => output];
  }

  run(module: WebAssembly.Module, words: string[], imports: WebAssembly.Imports = {}): Outcome {
    const [system, getOutput] = this.openSystem(words);
    const instance = new WebAssembly.Instance(module, {
      ...imports,
      wasi_snapshot_preview1: system.wasiImport,
    });
    try {
      const status = system.start(instance as unknown as Parameters<WASI["start"]>[0]);
      return { isDone: status === 0, output: getOutput() };
    } catch (error) {
      // A file can use up the compiler's memory or its stack.
      return { isDone: false, output: `${getOutput()}${error}` };
    } finally {
      // A browser is slow to collect a program's memory. A large buffer, which takes none as long
      // as it is untouched, makes it look sooner.
      void new ArrayBuffer(3 * (instance.exports.memory as WebAssembly.Memory).buffer.byteLength);
    }
  }
}

export interface Outcome {
  isDone: boolean;
  output: string;
}
