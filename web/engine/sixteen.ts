// The Nano's part of a verdict. This clang reads C as avr-gcc would, with a 16-bit int, but cannot
// write the chip's instructions. So what it has understood is turned into WebAssembly instead.
import type { Outcome } from "./folder";
import { instrument, type Role } from "./instrument";
import type { Lesson } from "./protocol";
import { CLANG, listReferences, split, type Toolchain } from "./toolchain";

/** The values of NanoRun in web/judge/desk.h. */
export enum NanoRun {
  CannotTell,
  HasRun,
  IsRefused,
}

/** More than the chip could take in the five seconds that a terminal gives it. */
const MOST_STEPS = 20_000_000;

export const AVR_FLAGS = split(`clang -cc1 -triple avr -target-cpu atmega328p -std=c11 -fshort-enums
  -ffreestanding -fgnuc-version=4.2.1 -fno-caret-diagnostics -w -emit-llvm -disable-llvm-passes
  -Dinline=__attribute__((unused)) -I/kit/include -isystem /kit/avr -isystem /system/clang`);

/** On the chip nothing is aligned, so every struct becomes a packed one. */
function retarget(code: string): string {
  const pack = (part: string): string => ({ "{ ": "<{ ", " }": " }>" })[part] ?? part;
  return code
    .replace(/^target .*$| addrspace\(1\)|"target-(cpu|features)"="[^"]*"/gm, "")
    .replace(/^[%@].*$/gm, (line) => line.replace(/c"[^"]*"|<\{ | \}>|\{ | \}/g, pack));
}

/** Makes `lesson.o` from a file in the folder. Without a lesson, that is a nano_cases.c. */
export function compileSixteen(
  toolchain: Toolchain,
  words: string[],
  lesson?: Lesson,
  role: Role = "reference",
): Outcome & { code: string } {
  const outcome = toolchain.run([...AVR_FLAGS, ...words], "lesson.ll");
  const code = toolchain.folder.readText("lesson.ll");
  const plain = retarget(code);
  toolchain.folder.write("lesson.ll", lesson ? instrument(plain, lesson, role, false) : plain);
  const command = [...CLANG, "-w", "-emit-obj", "-x", "ir", "lesson.ll"];
  return { ...(outcome.isDone ? toolchain.run(command, "lesson.o") : outcome), code };
}

/** Gives the results, as engine/host/nano/main.c sends them; or null if a function is missing. */
function runCases(module: WebAssembly.Module): Int32Array | null {
  const results: number[] = [];
  let hasOverflowed = 0;
  let steps = 0;
  const countStep = (): void => {
    if (++steps > MOST_STEPS) {
      throw new Error("It never came back.");
    }
  };
  const env: Record<string, (value: number) => unknown> = {
    "inarow.enter": countStep,
    "inarow.step": countStep,
    "inarow.round": countStep,
    sendResult: (value) => results.push(value, hasOverflowed),
  };
  for (const name of ["add", "sub", "mul", "negate", "divrem"]) {
    env[`__ubsan_handle_${name}_overflow`] = () => {
      hasOverflowed = 1;
    };
  }
  if (WebAssembly.Module.imports(module).some(({ name }) => env[name] === undefined)) {
    return null;
  }
  try {
    (new WebAssembly.Instance(module, { env }).exports.runCases as () => void)();
  } catch {
    // The judge names the first case that has no result.
  }
  return new Int32Array(results);
}

/** A pointer has two bytes on the chip and four here, which shows where whole ones are copied. */
function countsPointerBytes(code: string): boolean {
  const arrays = [...code.matchAll(/(%\S+) = alloca .* x ptr\]/g)].map(([, name]) => ` ${name},`);
  const copies = code.match(/@llvm\.mem.*/g) ?? [];
  return (
    /^%.* = type .*\bptr\b|^@\D.* x ptr\]/m.test(code) ||
    copies.some((copy) => arrays.some((name) => copy.includes(name)))
  );
}

export function runOnNano(
  toolchain: Toolchain,
  lesson: Lesson,
  course: Lesson[],
  source: string,
): NanoRun {
  const { folder } = toolchain;
  const file = `${lesson.name}.c`;
  const checks = [
    "-fsanitize=signed-integer-overflow",
    "-fsanitize-recover=signed-integer-overflow",
  ];
  folder.write(file, source);
  const words = [...checks, "-include", `${lesson.name}.h`, file];
  const { isDone, output, code } = compileSixteen(toolchain, words, lesson, "student");
  folder.remove(file);
  folder.write("log", output);
  // Only a little of avr-libc is here.
  if (!isDone) {
    const isOurLack = /not found|undeclared|unknown type/.test(output) || code !== "";
    return isOurLack ? NanoRun.CannotTell : NanoRun.IsRefused;
  }
  const earlier = listReferences(course.slice(0, lesson.index), "sixteen");
  const linker = split(`wasm-ld --no-entry --export=runCases --import-undefined --fatal-warnings
    kit/sixteen/cases-${lesson.folder}.o lesson.o --start-lib ${earlier.join(" ")} --end-lib`);
  const results =
    !countsPointerBytes(code) &&
    toolchain.run(linker, "cases.wasm").isDone &&
    runCases(new WebAssembly.Module(folder.read("cases.wasm")));
  folder.write("results", results ? new Uint8Array(results.buffer) : "");
  return results ? NanoRun.HasRun : NanoRun.CannotTell;
}
