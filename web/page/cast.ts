// Which of the student's files go into a program.

import { type Accident, type Cast, Kind } from "../engine/protocol";
import { translate } from "../engine/words";
import { type Content, fill, make, makeLink } from "../site/elements";
import type { Checker } from "./checker";
import { showWords } from "./verdict";
import * as work from "./work";

export function listLessons(program: string): work.Lesson[] {
  const numbers = COURSE.recipes.find(({ name }) => name === program)?.lessons ?? [];
  return COURSE.lessons.filter(({ number }) => numbers.includes(number));
}

/** Progress is worked out from the files, so those that have changed since their check get another. */
export async function catchUp(checker: Checker, lessons = COURSE.lessons): Promise<void> {
  for (const lesson of lessons) {
    if (!work.getStatus(lesson).isCurrent) {
      const source = work.readFile(work.nameCode(lesson));
      const { verdict } = await checker.ask({ job: "check", lesson: lesson.number, source });
      work.noteStatus(lesson, source, verdict.status);
    }
  }
}

/** Takes each file that passes, and that of lesson `forced` even if it fails. */
export async function chooseCast(checker: Checker, program: string, forced: string): Promise<Cast> {
  const lessons = listLessons(program);
  await catchUp(checker, lessons);
  const own = lessons.filter(
    (lesson) => lesson.number === forced || work.getStatus(lesson).status === "passed",
  );
  return Object.fromEntries(
    own.map((lesson) => [lesson.number, work.readFile(work.nameCode(lesson))]),
  );
}

/** For a program of the student's own: takes the files that pass, of the lessons whose functions it names. */
export async function chooseLibrary(
  checker: Checker,
  code: string,
): Promise<{ cast: Cast; note: string }> {
  const words = new Set(code.match(/\w+(?=\s*\()/g));
  const isDefined = (name: string): boolean =>
    new RegExp(`^\\w.*\\b${name}\\s*\\([^;]*\\)\\s*\\{`, "m").test(code);
  const called = COURSE.lessons.filter(
    ({ kind, functions }) =>
      kind === Kind.Functions && functions.some((name) => words.has(name) && !isDefined(name)),
  );
  await catchUp(checker, called);
  const own = called.filter((lesson) => work.getStatus(lesson).status === "passed");
  const rest = called.filter((lesson) => !own.includes(lesson)).map(({ number }) => number);
  return {
    cast: Object.fromEntries(
      own.map((lesson) => [lesson.number, work.readFile(work.nameCode(lesson))]),
    ),
    note:
      rest.length > 0
        ? translate("Until your lessons pass, the reference stands in for: %s", rest.join(" "))
        : "",
  };
}

export function describeCast(program: string, cast: Cast): string {
  const lessons = listLessons(program);
  const own = lessons.filter(({ number }) => number in cast);
  const rest = lessons.map(({ number }) => number).filter((number) => !(number in cast));
  const failing = own.find((lesson) => work.getStatus(lesson).status !== "passed");
  return [
    own.length > 0
      ? translate(
          "Yours: %s of %s lessons: %s.",
          own.length,
          lessons.length,
          own.map(({ number }) => number).join(" "),
        )
      : translate("Yours: 0 of %s lessons.", lessons.length),
    rest.length > 0 ? translate("The reference stands in for %s.", rest.join(" ")) : "",
    failing
      ? translate("Your lesson %s is in it, although it does not pass yet.", failing.number)
      : "",
  ].join(" ");
}

/** Offers the files that could run although they fail, and keeps `chosen` among them. */
export function offerFailing(select: HTMLSelectElement, program: string, chosen: string): void {
  const failing = listLessons(program).filter((lesson) => {
    const { status } = work.getStatus(lesson);
    return status !== "passed" && (status !== "not-started" || lesson.number === chosen);
  });
  const options = failing.map(
    ({ title, number }) => new Option(title, number, false, number === chosen),
  );
  // Translators: no lesson is chosen under "Use my failing".
  fill(select, new Option(translate("none"), ""), ...options);
  select.closest("label")?.toggleAttribute("hidden", failing.length === 0);
}

function findLesson(number: string | null): work.Lesson | undefined {
  return COURSE.lessons.find((lesson) => lesson.number === number);
}

export function showMisfit(number: string): HTMLElement {
  const link = makeLink(`${findLesson(number)?.page}.html#do=check`, translate("Check says why"));
  return make("p", translate("Your file of lesson %s does not build yet.", number), " ", link, ".");
}

/** `replay` is the game so far, as the options of a trace. */
export function showAccident({ lesson, file, outcome }: Accident, replay?: string): Content[] {
  const own = findLesson(lesson);
  const name = own ? `${own.name}.c` : file;
  const traces = own && [
    replay && makeLink(`${own.page}.html#do=trace&${replay}`, translate("Trace this move")),
    makeLink(`${own.page}.html#do=trace`, translate("Trace its failing test")),
  ];
  return [
    make(
      "p",
      make(
        "b.bad",
        name ? translate("That happened in your %s.", name) : translate("The program has stopped."),
      ),
    ),
    ...showWords(outcome),
    traces &&
      make("p.actions", ...traces.slice(0, work.getStatus(own).status === "passed" ? 1 : 2)),
  ];
}

export function showFault(error: unknown): HTMLElement {
  const cause = error instanceof Error ? error.message : "";
  return make(
    "p",
    translate("This could not be run. Are you online? Reload the page to try again."),
    " ",
    make("small", cause),
  );
}

/** Sets a choice from an option of a link, as `GAME=five`, if it has such a one. */
export function pick(select: HTMLSelectElement, value: string | null): void {
  if ([...select.options].some((option) => option.value === value)) {
    select.value = value ?? "";
  }
}
