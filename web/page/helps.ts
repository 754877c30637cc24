// What a lesson has around its code: written answers, hints, earlier versions and the solution.
import { PLAYGROUND } from "../engine/protocol";
import { fill, getElement, make } from "../site/elements";
import { ask } from "./dialog";
import * as store from "./store";
import * as work from "./work";

/** Puts a box at the end of the section Think first, or else at the end of the lesson. */
export function addAnswerBox(lesson: work.Lesson): void {
  const box = Object.assign(document.createElement("textarea"), { id: "answers", rows: 6 });
  const label = make(
    "label.answers",
    "Your answers ",
    make("small", "(handed in with your work)"),
    box,
  );
  const end = document.querySelector("#think-first ~ h2") ?? document.querySelector("#text .hints");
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
  const lastResort = lesson.solutionPage === null ? "" : " The last resort is the solution.";
  fill(
    getElement("given-hints"),
    ...given,
    isLast && make("p", `There are no more hints.${lastResort}`),
  );
  getElement("next-hint").hidden = isLast;
}

export function showEarlier(lesson: work.Lesson): void {
  const versions = [work.nameCode(lesson), work.nameAnswers(lesson), PLAYGROUND].flatMap((path) =>
    work.listEarlier(path).map(({ time, text }) => {
      const button = make("button", "Bring this back");
      button.addEventListener("click", () => {
        work.replaceFile(path, text);
        showEarlier(lesson);
      });
      const when = new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
      const code = Object.assign(make("pre", text), { tabIndex: 0 });
      const title = `${path.replace(/.*\//, "")}, as it was on ${when}`;
      return make("div.earlier", make("details", make("summary", title), code), button);
    }),
  );
  fill(getElement("earlier"), ...versions);
}

export async function openSolution(lesson: work.Lesson): Promise<void> {
  if (lesson.solutionPage === null) {
    await ask("No solution here", [
      `This site has no solution for lesson ${lesson.number}. Your teacher can release it. Meanwhile, the hints give smaller steps.`,
    ]);
  } else if (
    work.getStatus(lesson).status === "passed" ||
    (await ask(
      "Show the solution?",
      [`Lesson ${lesson.title} does not pass yet, and a solution cannot be unseen.`],
      "Show it anyway",
    ))
  ) {
    location.href = `${lesson.solutionPage}.html`;
  }
}
