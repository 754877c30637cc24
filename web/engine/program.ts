// Runs a suite's program. This is the half of engine/host/wasm that C cannot do.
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

const RETURNED = -1;

/** Gives the exit status of `action`, as a process would have. */
function catchEnding(program: Exports, action: () => void): number {
  const stack = program.__stack_pointer.value as number;
  try {
    action();
    return RETURNED;
  } catch (error) {
    if (error instanceof WASIProcExit) {
      return error.code & 255;
    }
    const deepest = program.__stack_pointer.value as number;
    program.__stack_pointer.value = stack;
    try {
      // Each browser has an error of its own for a full stack, but none a RuntimeError.
      const isTooDeep = /stack|recursion/i.test(String(error));
      program.noteTrap(deepest, isTooDeep, /bounds/i.test(String(error)));
    } catch {
      // It ends by exiting.
    }
    return 1;
  } finally {
    program.__stack_pointer.value = stack;
  }
}

/** One copy of the memory for each depth of runApart, kept from run to run. */
const spares: Uint8Array[] = [];

function runApart(program: Exports, work: number, context: number): number {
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
  const status = catchEnding(program, () => program.enterChild(work, context));
  for (const [start, end] of [...parts].reverse()) {
    place -= end - start;
    new Uint8Array(program.memory.buffer).set(copy.subarray(place, place + end - start), start);
  }
  spares.push(copy);
  return status;
}

/** Does what the folder's file `request` asks for. Tells whether it has come to its end. */
export function runProgram(
  module: WebAssembly.Module,
  folder: Folder,
  surroundings: Surroundings,
): boolean {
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
  const instance = new WebAssembly.Instance(module, {
    wasi_snapshot_preview1: calls,
    host: { runApart: (work: number, context: number) => runApart(program, work, context) },
    ...surroundings.makeImports?.(() => program),
  });
  const program = instance.exports as unknown as Exports;
  let isServed = false;
  catchEnding(program, () => {
    system.initialize({ exports: program });
    isServed = program.serve() === 0;
  });
  return isServed;
}
