// What a lesson has around its code: written answers, hints, earlier versions and the solution.

import { PLAYGROUND } from "../engine/protocol";
import { translate } from "../engine/words";
import { fill, getElement, make } from "../site/elements";
import { ask } from "./dialog";
import * as store from "./store";
import * as work from "./work";

/** Puts a box at the end of the section Think first, or else at the end of the lesson. */
export function addAnswerBox(lesson: work.Lesson): void {
  const box = Object.assign(document.createElement("textarea"), { id: "answers", rows: 6 });
  const label = make(
    "label.answers",
    translate("Your answers"),
    " ",
    make("small", translate("(handed in with your work)")),
    box,
  );
  const headings = [...document.querySelectorAll("#text > h2")];
  // Translators: a heading of every lesson.
  const titles = ["Think first", translate("Think first")];
  const end =
    headings.find((_, index) => titles.includes(headings[index - 1]?.textContent ?? "")) ??
    document.querySelector("#text .hints");
  end?.before(label);
  const save = work.bindFile(work.nameAnswers(lesson), (text) => {
    box.value = text;
  });
  box.addEventListener("input", () => save(box.value));
  addEventListener("beforeprint", () => label.setAttribute("data-text", box.value));
}

/** Shows the hints that have been given, and `more` further ones. */
export function showHints(lesson: work.Lesson, more: number): void {
  const key = `hints:${lesson.folder}`;
  const hints = [...document.querySelectorAll<HTMLDetailsElement>("#text .hint")];
  const count = Math.min(Math.max(Number(store.read(key)) + more, 1), hints.length);
  store.write(key, String(count));
  const given = hints.slice(0, count).map((hint, index) => {
    return Object.assign(hint.cloneNode(true), { open: index === count - 1 });
  });
  const isLast = count === hints.length;
  const ending =
    lesson.solutionPage === null
      ? translate("There are no more hints.")
      : translate("There are no more hints. The last resort is the solution.");
  fill(getElement("given-hints"), ...given, isLast && make("p", ending));
  getElement("next-hint").hidden = isLast;
}

export function showEarlier(lesson: work.Lesson): void {
  const versions = [work.nameCode(lesson), work.nameAnswers(lesson), PLAYGROUND].flatMap((path) =>
    work.listEarlier(path).map(({ time, text }) => {
      const button = make("button", translate("Bring this back"));
      button.addEventListener("click", () => {
        work.replaceFile(path, text);
        showEarlier(lesson);
      });
      const { lang } = document.documentElement;
      const locales = navigator.language.startsWith(lang) ? [] : [lang];
      const when = new Date(time).toLocaleString(locales, {
        dateStyle: "medium",
        timeStyle: "short",
      });
      const code = Object.assign(make("pre", text), { tabIndex: 0 });
      const title = translate("%s, as it was on %s", path.split("/").at(-1) ?? "", when);
      return make("div.earlier", make("details", make("summary", title), code), button);
    }),
  );
  fill(getElement("earlier"), ...versions);
}

export async function openSolution(lesson: work.Lesson): Promise<void> {
  if (lesson.solutionPage === null) {
    await ask(translate("No solution here"), [
      translate(
        "This site has no solution for lesson %s. Your teacher can release it. Meanwhile, the hints give smaller steps.",
        lesson.number,
      ),
    ]);
  } else if (
    work.getStatus(lesson).status === "passed" ||
    (await ask(
      translate("Show the solution?"),
      [translate("Lesson %s does not pass yet, and a solution cannot be unseen.", lesson.title)],
      translate("Show it anyway"),
    ))
  ) {
    location.href = `${lesson.solutionPage}.html`;
  }
}
