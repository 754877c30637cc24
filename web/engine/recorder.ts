// Notes each line of a traced call, with the variables and the board as they are before it runs.
import type { Exports } from "./program";
import type { Visit } from "./protocol";
import { Description, type Entry, Inspector } from "./variables";

const LEAVING = -1;
const MOST_VISITS = 3000;
/** MAX_ROWS and MAX_COLS of field.h. */
const SIDE = 15;

interface Frame {
  name: string;
  /** A variable is new until its line has run. */
  variables: Map<Entry, { address: number; isNew: boolean }>;
  line: number;
  /** The places in that line that have been passed. To meet one again is to go round a loop. */
  places: Set<number>;
}

export class Recorder {
  readonly visits: Visit[] = [];
  private readonly frames: Frame[] = [];
  private readonly description: Description;
  private readonly lines: string[];

  constructor(code: string, source: string) {
    this.description = new Description(code);
    this.lines = source.split("\n");
  }

  private record(program: Exports, frame: Frame, scope: string | undefined): void {
    if (this.visits.length === MOST_VISITS) {
      program.cutShort();
    }
    const memory = new DataView(program.memory.buffer);
    const inspector = new Inspector(this.description, memory, this.lines);
    for (const [variable, { address, isNew }] of frame.variables) {
      if (!isNew && variable.name !== undefined && this.description.isInScope(variable, scope)) {
        inspector.add(variable.name, this.description.getType(variable.type), address);
      }
    }
    const first = program.findCells();
    const readCell = (index: number): string =>
      ".XO"[memory.getInt32(first + 4 * index, true)] ?? "?";
    const readRow = (_: unknown, row: number): string =>
      Array.from({ length: SIDE }, (_, col) => readCell(row * SIDE + col)).join("");
    this.visits.push({
      line: frame.line,
      calls: this.frames.slice(-8).map(({ name }) => name),
      values: inspector.rows,
      accessCount: program.countAccesses(),
      cells: first === 0 ? null : Array.from({ length: SIDE }, readRow),
    });
  }

  private visit(program: Exports, id: number, site: number): void {
    const isLast = site === LEAVING;
    const frame = this.frames.at(-1);
    const place = this.description.get(`!${id}`);
    const line = Number(place.line ?? 0);
    // Between a block and what follows it, the compiler has a jump that is no statement.
    const isBrace = /^\s*(\}\s*)?(else\s*)?\{?\s*$/.test(this.lines[line - 1] ?? "");
    if (frame === undefined || line === 0 || (isBrace && !isLast)) {
      return;
    }
    const isBack = this.visits.at(-1)?.calls.length !== Math.min(this.frames.length, 8);
    if (line !== frame.line || frame.places.has(site) || isBack || isLast) {
      for (const [variable, state] of frame.variables) {
        state.isNew &&= Number(variable.line) === line && !frame.places.has(site);
      }
      frame.line = line;
      frame.places.clear();
      this.record(program, frame, place.scope);
    }
    frame.places.add(site);
  }

  /** web/engine/instrument.ts has put calls of these into the student's functions. */
  makeImports = (getProgram: () => Exports): WebAssembly.Imports => ({
    recorder: {
      call: (id: number): void => {
        const name = this.description.get(`!${id}`).name ?? "";
        this.frames.push({ name, variables: new Map(), line: 0, places: new Set() });
      },
      declare: (id: number, address: number): void => {
        const variable = this.description.get(`!${id}`);
        this.frames.at(-1)?.variables.set(variable, { address, isNew: variable.arg === undefined });
      },
      visit: (id: number, site: number): void => this.visit(getProgram(), id, site),
      leave: (id: number): void => {
        // What the outermost function's last line has done is still to be shown.
        if (this.frames.length === 1) {
          this.visit(getProgram(), id, LEAVING);
        }
        this.frames.pop();
      },
    },
  });
}
