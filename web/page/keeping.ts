// What each page has beside its menu: the progress, and the ways to take one's work along.
import { N_, translate, translateMarkup, translatePlural } from "../engine/words";
import { fill, getElement, make, saveFile } from "../site/elements";
import type { Checker } from "./checker";
import { ask } from "./dialog";
import markup from "./keeping.html";
import { Refusal } from "./refusal";
import * as store from "./store";
import { type Opened, openSubmission, packSubmission } from "./submission";
import * as work from "./work";

// Translators: a short note beside a lesson in the menu.
const STATES = { done: N_("done"), started: N_("started"), optional: N_("optional") };

const isDone = (lesson: work.Lesson): boolean => work.getStatus(lesson).status === "passed";

/** Gives the first lesson that counts and is not done, looking on from `after`. */
export function findUnfinished(after?: work.Lesson): work.Lesson | undefined {
  const start = after === undefined ? 0 : COURSE.lessons.indexOf(after) + 1;
  const round = [...COURSE.lessons.slice(start), ...COURSE.lessons.slice(0, start)];
  return round.find((lesson) => lesson.counts && !isDone(lesson));
}

function showProgress(): void {
  const counted = COURSE.lessons.filter(({ counts }) => counts);
  const done = counted.filter(isDone).length;
  Object.assign(getElement("lessons-done"), { max: counted.length, value: done });
  fill(getElement("lessons-count"), translate("%s of %s done", done, counted.length));
  for (const lesson of COURSE.lessons) {
    const link = document.querySelector(`#contents a[href="${lesson.page}.html"]`);
    const { status } = work.getStatus(lesson);
    const idle = lesson.counts || lesson.number.startsWith("x") ? "" : "optional";
    const state = status === "passed" ? "done" : status === "not-started" ? idle : "started";
    link?.querySelector("em")?.remove();
    link?.append(state === "" ? "" : make(`em.${state}`, " ", translate(STATES[state])));
  }
  const start = document.getElementById("start");
  const next = findUnfinished();
  if (start !== null && next !== undefined && work.listFiles().length > 0) {
    start.setAttribute("href", `${next.page}.html`);
    fill(start, translate("Go on with %s", next.title));
  }
  getElement("not-downloaded").hidden = work.isDownloaded();
  if (!work.isDownloaded()) {
    fill(getElement("receipt"));
  }
  getElement("not-saved").hidden = !store.hasFailed();
}

function handIn(): void {
  saveFile("submission.zip", packSubmission());
  work.noteDownload();
  const list = (form: string, isListed: (status: string) => boolean): string | false => {
    const lessons = COURSE.lessons.filter((lesson) => isListed(work.getStatus(lesson).status));
    return lessons.length > 0 && translate(form, lessons.map(({ number }) => number).join(" "));
  };
  fill(
    getElement("receipt"),
    translate(
      "submission.zip is among your downloads. Give it to your teacher, or keep it on a drive of your own: Open a submission, in the menu, brings your work back on any device.",
    ),
    " ",
    [
      list(N_("Passing: %s"), (status) => status === "passed"),
      list(N_("Not passing yet: %s"), (status) => status !== "passed" && status !== "not-started"),
    ]
      .filter(Boolean)
      .join(". "),
  );
}

function describeOpened({ restored, replaced, kept, unreadable }: Opened): (string | false)[] {
  const list = (paths: string[]): string => paths.join(", ").replaceAll("lessons/", "");
  return [
    translatePlural("%s file is restored.", "%s files are restored.", restored),
    replaced.length > 0 &&
      translate(
        "This browser had other versions of %s. They are under Reset, in their lessons.",
        list(replaced),
      ),
    kept.length > 0 &&
      translate("The zip has no work for %s, so what you had here stays.", list(kept)),
    unreadable.length > 0 &&
      translate("These are not plain text, and were left out: %s.", list(unreadable)),
  ];
}

async function openZip(file: File, checker: Checker): Promise<void> {
  let words: (string | false)[];
  try {
    words = describeOpened(await openSubmission(file, checker));
  } catch (error) {
    const cause =
      error instanceof Refusal ? error.message : translate("Are you online? Try once more.");
    // Translators: the second %s is a sentence about the file, such as "It is not a zip file".
    words = [
      translate("%s could not be opened. %s", file.name, cause),
      translate("Nothing was changed."),
    ];
  }
  void ask(translate("Open a submission"), words);
}

async function startAfresh(): Promise<void> {
  const words = [
    translate(
      "This removes all your code, answers and progress from this browser, for the next person.",
    ),
    !work.isDownloaded() &&
      translate(
        "Your latest work has not been downloaded, and would be gone for good. To keep it, cancel and press Hand in.",
      ),
  ];
  if (await ask(translate("Start afresh?"), words, translate("Remove everything"))) {
    work.clearAll();
    store.write("cleared", String(Date.now()));
    location.reload();
  }
}

export function setUpKeeping(checker: Checker, onOpened: () => void): void {
  getElement("drawer").insertAdjacentHTML("beforebegin", translateMarkup(markup));
  getElement("contents").after(getElement("more-keeping"));
  getElement("notices").append(getElement("not-saved"), getElement("receipt"));
  document.body.append(getElement("dialog"));
  const chooser = getElement<HTMLInputElement>("zip-file");
  getElement("hand-in").addEventListener("click", handIn);
  getElement("start-afresh").addEventListener("click", startAfresh);
  getElement("open-zip").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", async () => {
    const file = chooser.files?.[0];
    if (file !== undefined) {
      await openZip(file, checker);
      onOpened();
    }
    chooser.value = "";
  });
  store.listen((key, isOwn) => {
    // Another tab's editor still has the last person's work, in its history of changes.
    if (key === "cleared" && !isOwn) {
      location.reload();
    }
    showProgress();
  });
  addEventListener("beforeunload", (event) => {
    if (store.hasFailed() && !work.isDownloaded()) {
      event.preventDefault();
    }
  });
  store.write("format", "1");
}
