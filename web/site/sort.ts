// Makes the tables on the teacher's page sort by any column.
import { make } from "./elements";

function readCell(row: HTMLTableRowElement, column: number): string {
  const cell = row.cells[column];
  return cell?.dataset.value ?? cell?.textContent?.trim() ?? "";
}

/** A cell without a number comes before all that have one. */
function compare(first: string, second: string): number {
  const [one = -1, other = -1] = [first, second].map((text) =>
    /^[\d.,]+( %|\*)?$/.test(text) ? Number.parseFloat(text.replace(",", ".")) : -1,
  );
  return one - other || first.localeCompare(second, undefined, { numeric: true });
}

function sortBy(table: HTMLTableElement, heading: HTMLTableCellElement): void {
  const direction = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  table.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
  const body = table.tBodies[0];
  const { cellIndex } = heading;
  body?.append(
    ...[...body.rows].sort(
      (first, second) =>
        direction * compare(readCell(first, cellIndex), readCell(second, cellIndex)),
    ),
  );
}

for (const table of document.querySelectorAll<HTMLTableElement>("table.sorts")) {
  for (const heading of table.querySelectorAll<HTMLTableCellElement>("thead th")) {
    const button = make("button", ...heading.childNodes);
    button.addEventListener("click", () => sortBy(table, heading));
    heading.append(button);
  }
}
