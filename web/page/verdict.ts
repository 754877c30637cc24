// A verdict on the page. Its sentences about the code are the judge's, as in a terminal.

import type { Checked, Verdict, Words } from "../engine/protocol";
import { translate, translateAround } from "../engine/words";
import { type Content, make, makeLink } from "../site/elements";
import { drawPicture } from "./board";
import { findUnfinished } from "./keeping";
import type { Lesson } from "./work";

export function showWords(words: Words): HTMLElement[] {
  return (words?.match(/^(?: .*\n)+|^\S.*/gm) ?? []).map((block) =>
    block.startsWith(" ") ? showText(block.replace(/^ {4}/gm, "")) : make("p", block),
  );
}

function showText(text: string): HTMLElement {
  return Object.assign(make("pre", text.trimEnd()), { tabIndex: 0 });
}

function showHeadline(mark: "ok" | "FAIL" | "--", text: string): HTMLElement {
  const style = { ok: "good", FAIL: "bad", "--": "idle" }[mark];
  const word = { ok: translate("ok"), FAIL: translate("FAIL"), "--": "--" }[mark];
  return make("p.headline", make(`b.${style}`, word), ` ${text}`);
}

export function showWarnings(warnings: Verdict["warnings"]): HTMLElement[] {
  return warnings.map(({ line, message, advice }) =>
    make(
      "p.warning",
      make("b", translate("Warning, line %s:", line ?? "?"), " "),
      `${message}. ${advice ?? ""}`,
    ),
  );
}

function showPassed(verdict: Verdict, lesson: Lesson): Content[] {
  const next = findUnfinished(lesson);
  if (lesson.isExam) {
    return [
      showHeadline("ok", translate("The file builds, and the examples pass.")),
      make(
        "p",
        translate(
          "The tests that mark your work try much more. Which cases have you not thought of?",
        ),
      ),
      ...showWarnings(verdict.warnings),
    ];
  }
  const button = next
    ? makeLink(`${next.page}.html`, translate("Next: %s", next.title))
    : makeLink(
        `docs-your-own-project${COURSE.suffix}.html`,
        translate("Next: a project of your own"),
      );
  button.classList.add("action");
  return [
    showHeadline("ok", translate("All %s tests pass.", verdict.tests_total)),
    verdict.nano === "passed" &&
      showHeadline("ok", translate("The code does the same with the Nano's 16-bit int.")),
    verdict.nano !== null &&
      make(
        "p.score",
        verdict.nano === "passed"
          ? translate(
              "A browser cannot check whether it fits into the Nano's 2048 bytes of memory. Your teacher's grading does.",
            )
          : translate(
              "It could not be tried with the Nano's 16-bit int here, because of a library function, or of pointers in a struct or a table. A terminal can, and so can your teacher's grading.",
            ),
      ),
    ...showWarnings(verdict.warnings),
    make(
      "p",
      next
        ? translate("Read the rest of the lesson before you go on.")
        : translate("Every lesson that counts passes. Well done!"),
    ),
    make(
      "p.actions",
      button,
      lesson.solutionPage !== null &&
        makeLink("#do=solution", translate("Compare with the solution")),
    ),
  ];
}

function showScore({ tests, tests_passed, tests_total, failure }: Verdict): HTMLElement {
  const functions = [...new Set(tests.map((test) => test.function))];
  const scores = functions.map((name) => {
    const own = tests.filter((test) => test.function === name);
    const passed = own.filter(({ result }) => result === "passed").length;
    // Translators: a function, and how many of its tests pass.
    return [translate("%s: %s of %s.", name, passed, own.length), " "];
  });
  // Translators: "a hint" and "the trace" are links, which fill the gaps of "Stuck? Try %s or %s."
  const links = [
    makeLink("#do=hint", translate("a hint")),
    makeLink("#do=trace", translate("the trace")),
  ];
  return make(
    "p.score",
    functions.length > 1 && scores.flat().join(""),
    translate("%s of %s tests pass.", tests_passed, tests_total),
    " ",
    ...(failure?.call
      ? translateAround("Stuck? Try %s or %s.", ...links)
      : translateAround("Stuck? Try %s.", ...links)),
  );
}

function showFailed(
  { verdict, outcome, afterthought, picture }: Checked,
  lesson: Lesson,
): Content[] {
  const { failure } = verdict;
  const failed = verdict.tests.find(({ result }) => result !== "passed");
  if (verdict.nano === "failed") {
    return [
      showHeadline("ok", translate("All %s tests pass on this computer.", verdict.tests_total)),
      showHeadline("FAIL", translate("the code does the same with the Nano's 16-bit int")),
      ...showWords(outcome),
      ...showWarnings(verdict.warnings),
    ];
  }
  if (failure === null || failed === undefined) {
    return [
      showHeadline("FAIL", translate("The tests did not come to their end.")),
      ...showWords(outcome),
    ];
  }
  const words = make(
    "div",
    ...showWords(outcome),
    failure.diagnosis_text !== null && make("div.diagnosis", ...showWords(failure.diagnosis_text)),
  );
  return [
    showHeadline("FAIL", failed.name),
    ...showWarnings(verdict.cause ? [verdict.cause] : []),
    make("div.beside", words, picture !== null && !picture.isInOutcome && drawPicture(picture)),
    failure.printed !== null &&
      make("div", make("p", translate("Your code printed:")), showText(failure.printed)),
    ...showWarnings(verdict.warnings.slice(verdict.cause ? 1 : 0)),
    ...showWords(afterthought),
    !lesson.isExam && showScore(verdict),
  ];
}

export function showVerdict(checked: Checked, lesson: Lesson): Content[] {
  switch (checked.verdict.status) {
    case "passed":
      return showPassed(checked.verdict, lesson);
    case "failed":
      return showFailed(checked, lesson);
    case "not-started":
      return [
        make(
          "p",
          translate(
            "This lesson is not started. Read its text, then work on the code in the editor.",
          ),
        ),
      ];
    case "compile-error":
      return [
        showHeadline("FAIL", translate("The file does not compile, so no test has run.")),
        ...showWords(checked.outcome),
      ];
    default:
      return [showHeadline("--", translate("There is no verdict.")), ...showWords(checked.outcome)];
  }
}
