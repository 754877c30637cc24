// Runs a program that has lessons in it. This is the half of engine/host/wasm that C cannot do.
import { WASIProcExit } from "@bjorn3/browser_wasi_shim";
import type { Folder } from "./folder";
import { PROGRAM_START } from "./toolchain";

export interface Exports {
  memory: WebAssembly.Memory;
  __stack_pointer: WebAssembly.Global;
  __stack_low: WebAssembly.Global;
  serve(): number;
  enterChild(work: number, context: number): void;
  noteTrap(stack: number, isTooDeep: boolean, isBadAddress: boolean): void;
  findTop(): number;
  countAccesses(): number;
  findCells(): number;
  cutShort(): void;
}

export interface Surroundings {
  /** Is called often for as long as the program's own limits are at work. */
  onLife(): void;
  /** If given, the date stands still at this many milliseconds. */
  date?: number;
  makeImports?(getExports: () => Exports): WebAssembly.Imports;
}

export const RETURNED = -1;

/** Gives the exit status of `action`, as a process would have. */
export function catchEnding(program: Exports, action: () => void): number {
  const stack = program.__stack_pointer.value as number;
  try {
    action();
    return RETURNED;
  } catch (error) {
    const deepest = program.__stack_pointer.value as number;
    program.__stack_pointer.value = stack;
    if (error instanceof WASIProcExit) {
      return error.code & 255;
    }
    try {
      // Each browser has an error of its own for a full stack, but none a RuntimeError.
      const isTooDeep = /stack|recursion/i.test(String(error));
      program.noteTrap(deepest, isTooDeep, /bounds/i.test(String(error)));
    } catch {
      // It ends by exiting.
    }
    program.__stack_pointer.value = stack;
    return 1;
  }
}

/** One copy of the memory for each depth of runApart, kept from run to run. */
const spares: Uint8Array[] = [];

/** Puts the memory back afterwards; or with `mayKeep` only after an accident. */
export function runApart(program: Exports, action: () => void, mayKeep = false): number {
  const top = program.findTop();
  const parts = [
    [PROGRAM_START / 8, top / 8],
    [PROGRAM_START, program.__stack_low.value as number],
    [program.__stack_pointer.value as number, top],
  ] as const;
  const size = parts.reduce((sum, [start, end]) => sum + end - start, 0);
  const spare = spares.pop();
  const copy = spare !== undefined && spare.length >= size ? spare : new Uint8Array(size + 500_000);
  let place = 0;
  for (const [start, end] of parts) {
    copy.set(new Uint8Array(program.memory.buffer, start, end - start), place);
    place += end - start;
  }
  const status = catchEnding(program, action);
  for (const [start, end] of mayKeep && status === RETURNED ? [] : [...parts].reverse()) {
    place -= end - start;
    new Uint8Array(program.memory.buffer).set(copy.subarray(place, place + end - start), start);
  }
  spares.push(copy);
  return status;
}

/** Gives nothing if the program has an accident before it has even begun. */
export function startProgram<Own>(
  module: WebAssembly.Module,
  folder: Folder,
  surroundings: Surroundings,
): (Exports & Own) | undefined {
  folder.write("dev/null", "");
  const [system] = folder.openSystem(["suite"]);
  const readClock = system.wasiImport.clock_time_get;
  const calls = {
    ...system.wasiImport,
    clock_time_get(clock: number, precision: bigint, result: number): unknown {
      surroundings.onLife();
      if (clock !== 0 || surroundings.date === undefined) {
        return readClock?.(clock, precision, result);
      }
      const nanoseconds = BigInt(surroundings.date) * 1_000_000n;
      new DataView(program.memory.buffer).setBigUint64(result, nanoseconds, true);
      return 0;
    },
  };
  const { host, ...others } = surroundings.makeImports?.(() => program) ?? {};
  const runChild = (work: number, context: number): number =>
    runApart(program, () => program.enterChild(work, context));
  const instance = new WebAssembly.Instance(module, {
    wasi_snapshot_preview1: calls,
    host: { runApart: runChild, ...host },
    ...others,
  });
  const program = instance.exports as unknown as Exports & Own;
  return catchEnding(program, () => system.initialize({ exports: program })) === RETURNED
    ? program
    : undefined;
}

export function readString({ memory }: Exports, address: number): string {
  const bytes = new Uint8Array(memory.buffer, address);
  return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
}
