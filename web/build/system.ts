// The compiler and its C library, from the package @yowasp/clang.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { Reader } from "../engine/seal";
import { LIBRARIES } from "../engine/toolchain";

export type Files = Record<string, Uint8Array>;

export const PARTS = "build/web-parts";
const PACKAGE = "web/node_modules/@yowasp/clang/gen";
const UNPACKED = `${PARTS}/clang`;

/** Prints a line in the user's language. */
export function say(
  form: string,
  values: (string | number)[] = [],
  out: NodeJS.WritableStream = process.stdout,
): void {
  const script = '. tools/make/words.sh; say "$@"';
  out.write(execFileSync("sh", ["-c", script, "sh", form, ...values.map(String)]));
}

/** Gives the files below a folder, by their paths from there. */
export function listFiles(folder: string): string[] {
  return (existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [])
    .flatMap((entry) =>
      entry.isDirectory()
        ? listFiles(`${folder}/${entry.name}`).map((path) => `${entry.name}/${path}`)
        : [entry.name],
    )
    .sort();
}

/** Its memory is limited to 256 MB, so that no file can take a whole tablet's. */
export function readCompiler(): Uint8Array<ArrayBuffer> {
  const MEMORY_SECTION = 5;
  const bytes = new Uint8Array(readFileSync(`${PACKAGE}/llvm.core.wasm`));
  const reader = new Reader(bytes, 8);
  reader.enter((id) => id === MEMORY_SECTION);
  reader.place += 2; // There is one memory, and it has a largest size.
  reader.readNumber();
  bytes.set([0x80, 0xa0, 0x00], reader.place); // 4096 pages, in as many bytes as before.
  return bytes;
}

/** The suites change the standard streams, which WebAssembly allows. engine/host/wasm has `pause`. */
function adaptHeaders(folder: string): void {
  const stdio = readFileSync(`${folder}/stdio.h`, "utf8");
  writeFileSync(`${folder}/stdio.h`, stdio.replace(/FILE \*const (std\w+);/g, "FILE *$1;"));
  writeFileSync(`${folder}/unistd.h`, "int pause(void);\n", { flag: "a" });
}

/** Gives the headers and libraries that C needs. */
export function readSystem(): Files {
  mkdirSync(UNPACKED, { recursive: true });
  const wanted = ["--exclude=c++", "--exclude=*.so", "--exclude=*intrin.h", "--exclude=*_neon.h"];
  execFileSync("tar", ["xf", `${PACKAGE}/llvm-resources.tar`, "-C", UNPACKED, ...wanted]);
  adaptHeaders(`${UNPACKED}/include/wasm32-wasip1`);
  const libraries = [
    ...LIBRARIES.map((path) => basename(path)),
    "crt1-reactor.o",
    "crt1-command.o",
  ];
  const files: Files = {};
  for (const path of listFiles(UNPACKED)) {
    const place = libraries.includes(basename(path))
      ? `system/lib/${basename(path)}`
      : path
          .replace(/^include\/wasm32-wasip1\//, "system/include/")
          .replace(
            /^include\/((__)?(std|float|limits|iso646|inttypes|tgmath)\w*\.h)$/,
            "system/clang/$1",
          );
    if (place.startsWith("system/")) {
      files[place] = readFileSync(`${UNPACKED}/${path}`);
    }
  }
  return files;
}
