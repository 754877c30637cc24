// Replays the games on the page that make tournament writes.
import { fill, getElement, make } from "./elements";

const PAUSE_MS = 700;

const board = getElement("stones");
const rows = Number(board.dataset.rows);
const cols = Number(board.dataset.cols);
/** The page has the words, in its own language. */
const words = document.body.dataset;
let game: DOMStringMap = {};
let timer: ReturnType<typeof setTimeout> | undefined;
let shown = 0;

function fillGaps(form = "", ...values: (string | number)[]): string {
  let next = 0;
  return form.replace(/%(?:(\d)\$)?s/g, (_, place) => String(values[place ? place - 1 : next++]));
}

function show(count: number, goesOn = false): void {
  const moves = game.moves?.match(/[a-z]\d+|\d/g) ?? [];
  const cells = Array.from({ length: rows * cols }, () => make("b"));
  const heights = new Array<number>(cols).fill(0);
  shown = Math.max(0, Math.min(count, moves.length));
  for (const [index, move] of moves.slice(0, shown).entries()) {
    const isDrop = move.length === 1;
    const col = isDrop ? Number(move) - 1 : move.charCodeAt(0) - "a".charCodeAt(0);
    const row = isDrop ? (heights[col] ?? 0) : Number(move.slice(1)) - 1;
    heights[col] = row + 1;
    const style = `${index % 2 === 0 ? "x" : "o"}${index === shown - 1 ? ".last" : ""}`;
    cells[(rows - 1 - row) * cols + col] = make(`b.${style}`, index % 2 === 0 ? "X" : "O");
  }
  fill(board, ...cells);
  board.setAttribute("aria-label", fillGaps(words.board, moves.slice(0, shown).join(" ")));
  fill(
    getElement("news"),
    shown === moves.length ? game.result : fillGaps(words.move, shown, moves.length),
  );
  clearTimeout(timer);
  timer =
    goesOn && shown < moves.length ? setTimeout(() => show(shown + 1, true), PAUSE_MS) : undefined;
  fill(getElement("play"), timer === undefined ? words.play : words.pause);
}

function open(button: HTMLElement | undefined, goesOn: boolean): void {
  game = button?.dataset ?? {};
  fill(getElement("first"), game.first);
  fill(getElement("second"), game.second);
  show(0, goesOn);
}

const buttons = [...document.querySelectorAll<HTMLElement>("[data-moves]")];
for (const button of buttons) {
  button.addEventListener("click", () => {
    open(button, true);
    board.scrollIntoView({ block: "nearest" });
  });
}
getElement("back").addEventListener("click", () => show(shown - 1));
getElement("step").addEventListener("click", () => show(shown + 1));
getElement("play").addEventListener("click", () => {
  const isAtEnd = getElement("news").textContent === game.result;
  show(isAtEnd ? 0 : shown, timer === undefined);
});
board.style.setProperty("--cols", String(cols));
open(buttons[0], false);
