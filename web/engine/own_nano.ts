// Firmware that is compiled for the page. web/programs/nano has its drivers.

import { Folder } from "./folder";
import { type Explain, type Guarded, readAccident } from "./guarded";
import { catchEnding, RETURNED, startProgram } from "./program";
import type { Accident, Sight } from "./protocol";
import { translate } from "./words";

export interface Nano {
  advance(milliseconds: number, controls: number): Sight;
}

interface Pausable extends Guarded {
  resume(): void;
  findBoard(): number;
  findShelf(): number;
  asyncify_start_unwind(shelf: number): void;
  asyncify_stop_unwind(): void;
  asyncify_start_rewind(shelf: number): void;
  asyncify_stop_rewind(): void;
}

/** The places in a DrawnBoard. */
const FRAME = 1024;
const SCREEN = FRAME + 192;
const CONTRAST = SCREEN + 504;
const LED = CONTRAST + 1;
const CONTROLS = LED + 1;

export class OwnNano implements Nano {
  private readonly program: Pausable;
  private share = 0;
  private isAside = false;
  private accident: Accident | undefined;

  constructor(
    module: WebAssembly.Module,
    eeprom: Uint8Array,
    private readonly explain: Explain,
    onLife: () => void,
  ) {
    const makeImports = (): WebAssembly.Imports => ({
      host: { awaitPage: () => this.awaitPage() },
    });
    const program = startProgram<Pausable>(module, new Folder(), { onLife, makeImports });
    if (program === undefined) {
      throw new Error(translate("A lesson's code has crashed before the firmware began."));
    }
    this.program = program;
    this.board.set(eeprom);
  }

  private get board(): Uint8Array {
    return new Uint8Array(this.program.memory.buffer, this.program.findBoard(), CONTROLS + 1);
  }

  private awaitPage(): number {
    const { program, share } = this;
    if (this.isAside) {
      program.asyncify_stop_rewind();
    }
    this.share = 0;
    this.isAside = share === 0;
    if (this.isAside) {
      program.asyncify_start_unwind(program.findShelf());
    }
    return share;
  }

  advance(milliseconds: number, controls: number): Sight {
    const { program } = this;
    this.board[CONTROLS] = controls;
    this.share = milliseconds;
    if (this.accident === undefined && milliseconds > 0) {
      if (this.isAside) {
        program.asyncify_start_rewind(program.findShelf());
      }
      if (catchEnding(program, () => program.resume()) === RETURNED && this.isAside) {
        program.asyncify_stop_unwind();
      } else {
        this.accident = readAccident(program, this.explain);
      }
    }
    const { board } = this;
    return {
      eeprom: board.slice(0, FRAME),
      leds: board.slice(FRAME, SCREEN),
      screen: board.slice(SCREEN, CONTRAST),
      contrast: board[CONTRAST] ?? 0,
      isLedOn: board[LED] !== 0,
      accident: this.accident,
    };
  }
}
