// Made from web/site by npm run site. Do not edit.
"use strict";
(() => {
  // site/elements.ts
  function make(tagAndClass, ...contents) {
    const [tag = "", ...classes] = tagAndClass.split(".");
    const element = document.createElement(tag);
    if (classes.length > 0) {
      element.classList.add(...classes);
    }
    fill(element, ...contents);
    return element;
  }
  function fill(element, ...contents) {
    element.replaceChildren(...contents.filter((part) => Boolean(part)));
  }

  // site/sort.ts
  function readCell(row, column) {
    const cell = row.cells[column];
    return cell?.dataset.value ?? cell?.textContent?.trim() ?? "";
  }
  function compare(first, second) {
    const [one = -1, other = -1] = [first, second].map(
      (text) => /^[\d.,]+( %|\*)?$/.test(text) ? Number.parseFloat(text.replace(",", ".")) : -1
    );
    return one - other || first.localeCompare(second, void 0, { numeric: true });
  }
  function sortBy(table, heading) {
    const direction = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    table.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
    const body = table.tBodies[0];
    const { cellIndex } = heading;
    body?.append(
      ...[...body.rows].sort(
        (first, second) => direction * compare(readCell(first, cellIndex), readCell(second, cellIndex))
      )
    );
  }
  for (const table of document.querySelectorAll("table.sorts")) {
    for (const heading of table.querySelectorAll("thead th")) {
      const button = make("button", ...heading.childNodes);
      button.addEventListener("click", () => sortBy(table, heading));
      heading.append(button);
    }
  }
})();
