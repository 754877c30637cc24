// Translations for the page and its worker. A form has gaps: %s, or %2$s for the second value.

/** web/build/languages.ts puts this before a script, unless that is in English. */
declare const WORDS: { forms: Record<string, string[]>; choose(count: number): number } | undefined;

const words = typeof WORDS === "undefined" ? undefined : WORDS;

/** Marks an id for xgettext, where it is translated later. */
export const N_ = (id: string): string => id;

function findForm(id: string, index: number): string | undefined {
  return words && Object.hasOwn(words.forms, id) ? words.forms[id]?.[index] : undefined;
}

function fillGaps<Value>(form: string, values: Value[]): (string | Value)[] {
  let next = 0;
  return form.split(/(%%|%(?:\d\$)?s)/).map((part, index) => {
    if (index % 2 === 0 || part === "%%") {
      return part.replace("%%", "%");
    }
    return values[part === "%s" ? next++ : Number(part[1]) - 1] ?? "";
  });
}

/** For a sentence with elements in it, such as links. */
export function translateAround<Value>(id: string, ...values: Value[]): (string | Value)[] {
  return fillGaps(findForm(id, 0) || id, values);
}

export function translate(id: string, ...values: (string | number)[]): string {
  return translateAround(id, ...values).join("");
}

/** `count` goes into the first gap. */
export function translatePlural(one: string, many: string, count: number): string {
  const form = findForm(one, words?.choose(count) ?? 0) || (count === 1 ? one : many);
  return fillGaps(form, [count]).join("");
}

/** Resolves the phrases that stand in double brackets. */
export function translateMarkup(markup: string): string {
  return markup.replace(/\[\[(.*?)\]\]/g, (_, id: string) => translate(id));
}
