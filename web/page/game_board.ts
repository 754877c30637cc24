// The game's board, with its falling stone, its cursor and its winning line.
import type { Match, Position } from "../engine/protocol";
import { CELL, STONES } from "./board";

const MARGIN = 6;

/** A stone as drawStone of extra x2 has painted it. */
function drawPixels(rows: string[]): string {
  const dots = (paint: string): string =>
    rows
      .flatMap((row, y) =>
        [...row].map((pixel, x) => (pixel === paint ? `M${x} ${y}h1v1h-1z` : "")),
      )
      .join("");
  return `<g class="pixels" transform="translate(-17 -17) scale(${34 / rows.length})"><path class="x" d="${dots("X")}"/><path class="o" d="${dots("O")}"/></g>`;
}

export interface Dressing {
  cursor: Position;
  isFalling: boolean;
  hasOwnStones: boolean;
}

/** Only numbers and fixed shapes go into this markup. */
export function drawMatch(match: Match, { cursor, isFalling, hasOwnStones }: Dressing): string {
  const { rows, cols, gravity, cells } = match.board;
  const findX = (col: number): number => (col + 0.5) * CELL;
  const findY = (row: number): number => (rows - row - 0.5) * CELL;
  const place = ({ row, col }: Position, shapes: string): string =>
    `<g transform="translate(${findX(col)} ${findY(row)})">${shapes}</g>`;
  const drawStone = (symbol: string): string => {
    const pixels = hasOwnStones && match.stones["XO".indexOf(symbol)];
    const plain = STONES[symbol] ?? "";
    return pixels ? drawPixels(pixels) + plain.replace(/^<circle[^>]*>/, "") : plain;
  };
  const [width, height] = [cols * CELL + 2 * MARGIN, rows * CELL + 2 * MARGIN];
  let holes = `<rect x="${-MARGIN}" y="${-MARGIN}" width="${width}" height="${height}" rx="12"/>`;
  let stones = "";
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const symbol = cells[row]?.[col] ?? ".";
      const falls = isFalling && gravity && match.last.row === row && match.last.col === col;
      const motion = falls ? ` class="falling" style="--height: ${rows - row}"` : "";
      holes += place({ row, col }, STONES["."] ?? "");
      stones += symbol === "." ? "" : place({ row, col }, `<g${motion}>${drawStone(symbol)}</g>`);
    }
  }
  const line = match.line.map((cell) => place(cell, '<circle class="winning" r="18"/>')).join("");
  const last =
    match.moves === "" || match.winner >= 0
      ? ""
      : place(match.last, '<circle class="latest" r="17"/>');
  const top = gravity ? 0 : findY(cursor.row) - CELL / 2;
  const marker = `<rect class="cursor" x="${cursor.col * CELL}" y="${top}" width="${CELL}" height="${gravity ? rows * CELL : CELL}" rx="20"/>`;
  let labels = "";
  for (let col = 0; col < cols; col++) {
    const label = gravity ? col + 1 : String.fromCharCode(97 + col);
    labels += `<text x="${findX(col)}" y="${height + 6}" text-anchor="middle">${label}</text>`;
  }
  for (let row = 0; row < (gravity ? 0 : rows); row++) {
    labels += `<text x="-12" y="${findY(row)}" text-anchor="end">${row + 1}</text>`;
  }
  const box = `-32 ${-MARGIN} ${width + 32} ${height + 22}`;
  return `<svg class="board" viewBox="${box}" aria-hidden="true">${holes}${marker}${stones}${last}${line}${labels}</svg>`;
}
