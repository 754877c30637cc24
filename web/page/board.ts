// Draws a board as tools/upkeep/site/board_picture.c draws those of the texts.

import type { Picture, Position } from "../engine/protocol";
import { translate } from "../engine/words";
import { make } from "../site/elements";

export const CELL = 40;
const MARGIN = 6;
const LABEL_WIDTH = 52;

export const STONES: Record<string, string> = {
  ".": '<circle class="hole" r="14"/>',
  X: '<circle class="x" r="15"/><path d="M-6-6 6 6M-6 6 6-6"/>',
  O: '<circle class="o" r="15"/><circle class="ring" r="7"/>',
  "?": '<circle class="hole" r="14"/><text text-anchor="middle">?</text>',
};

/** The cells that a traced call has touched so far, and the one that it touches now. */
export interface Touches {
  all: Position[];
  soFar: Position[];
  now?: Position;
}

const isAt = (cell: Position | undefined, row: number, col: number): boolean =>
  cell?.row === row && cell.col === col;

function describe({ board, marked }: Picture): string {
  const names: Record<string, string> = { ".": translate("empty"), X: "X", O: "O" };
  const describeRow = (row: number): string =>
    Array.from({ length: board.cols }, (_, col) => {
      const name = names[board.cells[row]?.[col] ?? ""] ?? "?";
      // Translators: a screen reader says this of a cell; %s is X, O or "empty".
      return isAt(marked, row, col) ? translate("%s marked", name) : name;
    }).join(", ");
  const rows = Array.from({ length: board.rows }, (_, row) =>
    translate("Row %s: %s.", row, describeRow(row)),
  );
  return rows.reverse().join(" ");
}

/** Only numbers and fixed shapes go into this markup. */
function drawCells({ board, marked }: Picture, touches: Touches): string {
  const { rows, cols } = board;
  // There is a margin of one cell on each side on which the call reaches that far.
  const near = touches.all.filter(
    ({ row, col }) => row >= -1 && row <= rows && col >= -1 && col <= cols,
  );
  const top = Math.max(rows - 1, ...near.map(({ row }) => row));
  const bottom = Math.min(0, ...near.map(({ row }) => row));
  const left = Math.min(0, ...near.map(({ col }) => col));
  const right = Math.max(cols - 1, ...near.map(({ col }) => col));
  const findX = (col: number): number => MARGIN + (col - left + 0.5) * CELL;
  const findY = (row: number): number => MARGIN + (top - row + 0.5) * CELL;
  const corner = `x="${-left * CELL}" y="${(top - rows + 1) * CELL}"`;
  let shapes = `<rect ${corner} width="${cols * CELL + 2 * MARGIN}" height="${rows * CELL + 2 * MARGIN}" rx="12"/>`;
  for (let row = top; row >= bottom; row--) {
    shapes += `<text x="${-LABEL_WIDTH}" y="${findY(row)}">row ${row}</text>`;
    for (let col = left; col <= right; col++) {
      const isInside = row >= 0 && row < rows && col >= 0 && col < cols;
      const isTouched = touches.soFar.some((cell) => isAt(cell, row, col));
      shapes += `<g transform="translate(${findX(col)} ${findY(row)})">${[
        isTouched && '<circle class="touched" r="19"/>',
        isInside && STONES[board.cells[row]?.[col] ?? "?"],
        isTouched && !isInside && '<text class="outside" text-anchor="middle">!</text>',
        isInside &&
          isAt(marked, row, col) &&
          '<path class="mark" d="M-12-18h-7v36h7M12-18h7v36h-7"/>',
        isAt(touches.now, row, col) && '<circle class="now" r="19"/>',
      ]
        .filter(Boolean)
        .join("")}</g>`;
    }
  }
  const labels = findY(bottom - 1) - 2;
  shapes += `<text x="${-LABEL_WIDTH}" y="${labels}">col</text>`;
  for (let col = left; col <= right; col++) {
    shapes += `<text x="${findX(col)}" y="${labels}" text-anchor="middle">${col}</text>`;
  }
  const width = LABEL_WIDTH + findX(right) + CELL / 2 + MARGIN;
  return `<svg class="board" role="img" width="${width * 0.66}" viewBox="${-LABEL_WIDTH} 0 ${width} ${labels + 12}">${shapes}</svg>`;
}

export function drawPicture(
  picture: Picture,
  touches: Touches = { all: [], soFar: [] },
): HTMLElement {
  const { rows, cols, needed, gravity } = picture.board;
  const remarks = [
    picture.hasRules &&
      (gravity
        ? // Translators: word it as "rows %d, cols %d" and "needed %d, gravity".
          translate("rows %s, cols %s, needed %s, gravity", rows, cols, needed)
        : translate("rows %s, cols %s, needed %s, no gravity", rows, cols, needed)),
    picture.mark !== null &&
      (picture.mark === "last"
        ? translate("[ ] is the last stone")
        : translate("[ ] is the position")
      ).replace("[ ]", "[\u00a0]"),
  ];
  const figure = make("figure", make("figcaption", remarks.filter(Boolean).join("; ")));
  figure.insertAdjacentHTML("afterbegin", drawCells(picture, touches));
  figure.firstElementChild?.setAttribute("aria-label", describe(picture));
  return figure;
}
