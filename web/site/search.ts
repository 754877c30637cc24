// The index is a script, not data, so that the search works on a page that is opened as a file.
import { fill, getElement, make, makeLink } from "./elements";

/** As tools/upkeep/site/search.c writes it. */
interface Entry {
  address: string;
  title: string;
  heading: string | null;
  text: string | null;
}

declare const SEARCH_INDEX: Entry[];

const MOST_RESULTS = 20;

/** Gives 0 unless every word occurs. A name's own entry counts most, then a heading. */
function score({ title, heading, text }: Entry, words: string[], typed: string): number {
  const name = heading ?? title;
  const whole = `${title} ${name} ${text ?? ""}`.toLowerCase();
  if (!words.every((word) => whole.includes(word))) {
    return 0;
  }
  const phrases = Math.min(whole.split(words.join(" ")).length - 1, 8);
  const isInName = words.every((word) => name.toLowerCase().includes(word));
  const isName = name.toLowerCase() === words.join(" ");
  return 1 + phrases + (isInName ? 10 : 0) + (isName ? 20 : 0) + (name === typed ? 20 : 0);
}

function showEntry(entry: Entry, words: string[]): HTMLElement {
  const text = entry.text ?? "";
  const lower = text.toLowerCase();
  const sought = [words.join(" "), ...words].find((word) => lower.includes(word)) ?? "";
  const start = lower.indexOf(sought);
  const end = start + sought.length;
  const before = text.slice(Math.max(start - 40, 0), start);
  return makeLink(
    entry.address,
    make("b", entry.heading === null ? entry.title : `${entry.title}: ${entry.heading}`),
    make(
      "small",
      start > 40 ? before.replace(/^\S*/, "…") : before,
      make("mark", text.slice(start, end)),
      text.slice(end, end + 70),
      text.length > end + 70 && "…",
    ),
  );
}

function findEntries(query: string): HTMLElement[] {
  // `checkRow(&field)` and a quoted message ask for their words. An operator asks for itself.
  const names = query.replace(/(\w)\(.*/, "$1").match(/[\p{L}\p{N}_]+(\.[ch]\b)?/gu);
  const typed = names ?? query.split(/\s+/);
  const words = typed.map((word) => word.toLowerCase());
  return SEARCH_INDEX.map((entry) => ({ entry, points: score(entry, words, typed.join(" ")) }))
    .filter(({ points }) => points > 0)
    .sort((first, second) => second.points - first.points)
    .slice(0, MOST_RESULTS)
    .map(({ entry }) => showEntry(entry, words));
}

export function setUpSearch(): void {
  const search = getElement<HTMLInputElement>("search");
  const results = getElement("results");
  let index: Promise<unknown> | undefined;
  const loadIndex = (): Promise<unknown> => {
    index ??= new Promise((resolve) => {
      const script = Object.assign(document.createElement("script"), { src: search.dataset.index });
      document.head.appendChild(script).addEventListener("load", resolve);
    });
    return index;
  };
  const show = async (): Promise<void> => {
    await loadIndex();
    const query = search.value.normalize().trim();
    const found = query === "" ? [] : findEntries(query);
    getElement("contents").hidden = query !== "";
    const isEmpty = query !== "" && found.length === 0;
    fill(results, ...found, isEmpty && make("p", results.dataset.nothing));
  };
  search.addEventListener("focus", loadIndex);
  search.addEventListener("input", show);
  search.addEventListener("keydown", async ({ key }) => {
    if (key === "Enter") {
      await show();
      results.querySelector("a")?.click();
    }
  });
}
