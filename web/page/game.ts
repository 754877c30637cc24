// The game. Its rules, its opponents and the match are in C; this only asks and shows.

import {
  type Cast,
  type Command,
  GAMES,
  type Match,
  OPPONENTS,
  type Position,
} from "../engine/protocol";
import { translate, translateMarkup } from "../engine/words";
import { fill, getElement } from "../site/elements";
import { CELL } from "./board";
import {
  chooseCast,
  describeCast,
  offerFailing,
  pick,
  showAccident,
  showFault,
  showMisfit,
} from "./cast";
import type { Checker } from "./checker";
import markup from "./game.html";
import { drawMatch } from "./game_board";
import * as store from "./store";

const PAUSE_MS = 450;
const STEPS: Record<string, [number, number]> = {
  ArrowUp: [1, 0],
  ArrowDown: [-1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

const getChoice = (name: string): HTMLSelectElement => getElement(`game-${name}`);

export class GameView {
  cast: Cast = {};
  private match: Match | undefined;
  private cursor: Position = { row: 0, col: 0 };
  /** One thing happens at a time: a command, and the computer's reply to it. */
  private queue: Promise<unknown> = Promise.resolve();
  private readonly board: HTMLElement;

  /** A visitor's game runs on the references, and so needs no compiler. */
  constructor(
    private readonly checker: Checker,
    private readonly isForVisitor: boolean,
  ) {
    getElement("game").innerHTML = translateMarkup(markup);
    this.board = getElement("game-board");
    fill(getChoice("game"), ...GAMES.map((name) => new Option(name)));
    const opponents = Object.keys(OPPONENTS).map((name) => new Option(name));
    // Translators: a choice after the label "Against".
    fill(getChoice("opponent"), new Option(translate("a friend"), "human"), ...opponents);
    for (const [name, usual] of Object.entries({
      game: "drop",
      opponent: "blocker",
      starter: "",
    })) {
      pick(getChoice(name), store.read(`play:${name}`) ?? usual);
      getChoice(name).addEventListener("change", () => {
        store.write(`play:${name}`, getChoice(name).value);
        this.enqueue(() => this.begin(""));
      });
    }
    getChoice("forced").addEventListener("change", () => this.open(getChoice("forced").value, ""));
    getElement("game-next").addEventListener("click", () => this.obey(["next"]));
    getElement("game-undo").addEventListener("click", () => this.obey(["undo"]));
    this.board.addEventListener("keydown", (event) => this.takeKey(event));
    this.board.addEventListener("click", (event) => {
      const { x, y } = this.findPoint(event);
      if (x >= 0 && y >= 0) {
        this.obey(["click", x, y, CELL]);
      }
    });
    this.board.addEventListener("pointermove", (event) => {
      const { x, y } = this.findPoint(event);
      const rows = this.match?.board.rows ?? 0;
      this.moveCursor(rows - 1 - Math.floor(y / CELL), Math.floor(x / CELL));
    });
  }

  /** Takes the options of make play. */
  start(options: URLSearchParams): Promise<unknown> {
    const moves = options.get("MOVES") ?? "";
    pick(getChoice("game"), options.get("GAME") ?? (moves === "" ? null : "drop"));
    pick(getChoice("opponent"), options.get("OPPONENT"));
    pick(getChoice("starter"), moves === "" ? null : "in turn");
    return this.open(options.get("LESSON") ?? "", moves);
  }

  private enqueue(action: () => Promise<void>): Promise<unknown> {
    this.queue = this.queue.then(action).catch((error: unknown) => {
      this.match = undefined;
      fill(getElement("game-accident"), showFault(error));
    });
    return this.queue;
  }

  private open(forced: string, moves: string): Promise<unknown> {
    return this.enqueue(async () => {
      this.match = undefined;
      fill(getElement("game-news"), translate("Putting the game together…"));
      this.cast = this.isForVisitor ? {} : await chooseCast(this.checker, "play", forced);
      if (!this.isForVisitor) {
        offerFailing(getChoice("forced"), "play", forced);
        fill(getElement("game-cast"), describeCast("play", this.cast));
      }
      const misfit = await this.checker.call("openGame", this.cast);
      if (misfit === null) {
        await this.begin(moves);
        if (!this.isForVisitor && document.activeElement === document.body) {
          this.board.focus({ preventScroll: true });
        }
      } else {
        fill(getElement("game-news"), showMisfit(misfit));
        fill(this.board);
      }
    });
  }

  private begin(moves: string): Promise<void> {
    const [game = 0, opponent = 0, starter = 0] = ["game", "opponent", "starter"].map(
      (name) => getChoice(name).selectedIndex,
    );
    return this.run(["begin", game, opponent, starter, Math.floor(Math.random() * 2 ** 31)], moves);
  }

  private obey(command: Command): void {
    void this.enqueue(async () => {
      // A move must not be made for the computer, just because that has crashed.
      const isMove = command[0] === "move" || command[0] === "click";
      if (this.match !== undefined && !(isMove && this.match.isComputersTurn)) {
        await this.run(command, "");
      }
    });
  }

  private async run(command: Command, moves: string): Promise<void> {
    const before = this.match;
    const match = await this.checker.call("play", command, moves);
    const { accident, board } = match;
    this.match = match;
    if (command[0] === "begin") {
      this.cursor = { row: board.rows >> 1, col: board.cols >> 1 };
    }
    const replay = match.moves && `GAME=${getChoice("game").value}&MOVES=${match.moves}`;
    fill(getElement("game-accident"), ...(accident ? showAccident(accident, replay) : []));
    this.draw(!accident && command[0] !== "undo" && match.moves !== before?.moves);
    this.showNews(match);
    if (match.isComputersTurn && !accident) {
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      await this.run(["reply"], "");
    }
  }

  private showNews({
    winner,
    turn,
    results,
    message,
    moves,
    isComputersTurn,
    accident,
  }: Match): void {
    const names = ["", translate("Red (X)"), translate("Yellow (O)")];
    const opponent = getChoice("opponent").value;
    const last = /\d$|[a-z]\d+$/.exec(
      /[a-z]/.test(moves) ? moves.replace(/.*(?=[a-z])/, "") : moves,
    )?.[0];
    const next = isComputersTurn
      ? translate("%s is thinking…", opponent)
      : translate("%s to move.", names[turn] ?? translate("Nobody"));
    const end =
      winner === 0
        ? translate("It is a tie.")
        : translate("%s has won!", names[winner] ?? translate("Nobody"));
    const latest = last === undefined ? [] : [translate("Last move: %s.", last)];
    const state = accident
      ? translate("The game has been stopped.")
      : message || [...latest, winner < 0 ? next : end].join(" ");
    fill(getElement("game-news"), state);
    const [ties = 0, red = 0, yellow = 0] = results;
    fill(getElement("game-score"), translate("X %s : %s O, ties %s", red, yellow, ties));
  }

  private draw(isFalling: boolean): void {
    if (this.match !== undefined) {
      this.board.innerHTML = drawMatch(this.match, {
        cursor: this.cursor,
        isFalling,
        hasOwnStones: "x2" in this.cast,
      });
    }
  }

  private findPoint({ clientX, clientY }: MouseEvent): { x: number; y: number } {
    const toBoard = this.board.querySelector("svg")?.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toBoard);
    return { x: Math.floor(x), y: Math.floor(y) };
  }

  /** Only the marker moves, so that a stone goes on falling. */
  private moveCursor(row: number, col: number): void {
    const { rows = 0, cols = 0, gravity = true } = this.match?.board ?? {};
    if (row >= 0 && row < rows && col >= 0 && col < cols) {
      this.cursor = { row, col };
      const marker = this.board.querySelector(".cursor");
      marker?.setAttribute("x", String(col * CELL));
      marker?.setAttribute("y", String(gravity ? 0 : (rows - 1 - row) * CELL));
    }
  }

  private takeKey(event: KeyboardEvent): void {
    const board = this.match?.board;
    if (board === undefined || event.ctrlKey || event.metaKey || event.altKey) {
      return;
    }
    const { row, col } = this.cursor;
    const step = STEPS[event.key];
    const key = event.key.toLowerCase();
    if (step !== undefined) {
      this.moveCursor(
        (row + step[0] + board.rows) % board.rows,
        (col + step[1] + board.cols) % board.cols,
      );
      const { cursor } = this;
      // Translators: a screen reader says this of an empty cell.
      const column = board.cells.map((cells) => cells[cursor.col]?.replace(".", translate("free")));
      const cell = `${String.fromCharCode(97 + cursor.col)}${cursor.row + 1}: ${column[cursor.row]}`;
      fill(
        getElement("game-cell"),
        board.gravity ? translate("Column %s: %s", cursor.col + 1, column.join(", ")) : cell,
      );
    } else if (key === "enter" || key === " ") {
      this.obey(["move", row, col]);
    } else if (board.gravity && Number(key) >= 1 && Number(key) <= board.cols) {
      this.obey(["move", 0, Number(key) - 1]);
    } else if (key === "n" || key === "u") {
      this.obey([key === "n" ? "next" : "undo"]);
    } else {
      return;
    }
    event.preventDefault();
  }
}
