// The game and the arena: web/programs/play, once with the student's files and once without.

import { Folder } from "./folder";
import { type Explain, type Guarded, readAccident } from "./guarded";
import { RETURNED, readString, runApart, startProgram } from "./program";
import type { Accident, Command, Duel, Match, Pairing } from "./protocol";
import { translate } from "./words";

interface Play extends Guarded, Record<Command[0], (...values: number[]) => void> {
  learnWords(): void;
  getText(): number;
  describe(): void;
  startPlayer(seed: number, isRival: boolean, starts: number): void;
  choose(game: number, opponent: number): number;
  referee(game: number, opponent: number, seed: number, round: number): void;
}

const LONGEST_MOVES = 1000;

function writeText(program: Play, text: string): void {
  const bytes = new TextEncoder().encode(`${text.slice(0, LONGEST_MOVES)}\0`);
  new Uint8Array(program.memory.buffer).set(bytes, program.getText());
}

export class Game {
  private readonly own: Play;
  private readonly kit: Play;
  private pairing: Pairing | undefined;
  private accident: Accident | undefined;
  /** As in a terminal, the challenger starts anew for each rival and after each accident. */
  private starts = 0;
  private isRunning = false;

  constructor(
    own: WebAssembly.Module,
    kit: WebAssembly.Module,
    private readonly explain: Explain,
    onLife: () => void,
    catalogue: Uint8Array,
  ) {
    const host = { askChallenger: (moves: number, chosen: number) => this.ask(moves, chosen) };
    const start = (module: WebAssembly.Module): Play => {
      const folder = new Folder();
      folder.write("game.po", catalogue);
      const program = startProgram<Play>(module, folder, {
        onLife,
        makeImports: () => ({ host }),
      });
      if (program === undefined) {
        throw new Error(translate("A lesson's code has crashed before the game began."));
      }
      return program;
    };
    this.own = start(own);
    this.own.learnWords();
    this.kit = start(kit);
  }

  play([name, ...values]: Command, moves: string): Match {
    const { own } = this;
    writeText(own, moves);
    const hasReturned = runApart(own, () => own[name](...values), true) === RETURNED;
    const tried = /MOVES=(\w*)/.exec(readString(own, own.getText()))?.[1];
    own.describe();
    const match = JSON.parse(readString(own, own.getText())) as Match;
    return hasReturned
      ? match
      : { ...match, moves: tried ?? match.moves, accident: readAccident(own, this.explain) };
  }

  private ask(moves: number, chosen: number): void {
    const { own, kit } = this;
    const { game = 0, challenger = 0, seed = 0 } = this.pairing ?? {};
    if (!this.isRunning) {
      own.startPlayer(seed, false, this.starts++);
    }
    writeText(own, readString(kit, moves));
    const choose = (): void => {
      const address = own.choose(game, challenger);
      new Int32Array(kit.memory.buffer, chosen, 2).set(
        new Int32Array(own.memory.buffer, address, 2),
      );
    };
    this.isRunning = runApart(own, choose, true) === RETURNED;
    this.accident = this.isRunning ? undefined : readAccident(own, this.explain);
  }

  duel(pairing: Pairing): Duel {
    const { game, rival, seed, round } = pairing;
    if (round === 0) {
      this.kit.startPlayer(seed, true, 0);
      this.starts = rival === 0 ? 0 : this.starts;
      this.isRunning = false;
    }
    this.pairing = pairing;
    this.accident = undefined;
    writeText(this.kit, "");
    this.kit.referee(game, rival, seed, round);
    const duel = JSON.parse(readString(this.kit, this.kit.getText())) as Duel;
    return { ...duel, accident: this.accident };
  }
}
