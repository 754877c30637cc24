// Turns a page of the site into the browser edition.
import { fill, getElement } from "../site/elements";
import { Bench } from "./bench";
import { Checker } from "./checker";
import { setUpKeeping } from "./keeping";
import { keepOffline } from "./offline";
import * as work from "./work";

const checker = new Checker(COURSE);
const lesson = COURSE.lessons.find(
  ({ number }) => number === document.documentElement.dataset.lesson,
);

/** Progress is worked out from the files, so those that have changed since their check get another. */
async function catchUp(): Promise<void> {
  for (const other of COURSE.lessons) {
    if (!work.getStatus(other).isCurrent) {
      const source = work.readFile(work.nameCode(other));
      const { verdict } = await checker.ask({ job: "check", lesson: other.number, source });
      work.noteStatus(other, source, verdict.status);
    }
  }
}

/** Does what a link such as `#do=trace&MOVES=44` asks for. Tells whether it is one. */
function follow(bench: Bench, fragment: string): boolean {
  const options = new URLSearchParams(fragment === "#hints" ? "do=hint" : fragment.slice(1));
  const name = options.get("do") ?? "";
  const isAction = Object.hasOwn(bench.actions, name);
  if (isAction) {
    bench.actions[name]?.(options);
  }
  return isAction;
}

async function openBench(own: work.Lesson): Promise<void> {
  const bench = new Bench(own, checker);
  const nearby: Record<string, string> = {
    [`${own.name.replaceAll("_", "__")}_8h.html`]: `#do=read&FILE=${own.name}.h`,
    [`${own.solutionPage}.html`]: "#do=solution",
  };
  document.addEventListener("click", (event) => {
    const link = (event.target as Element).closest("a");
    const isHere = link?.href.replace(/#.*/, "") === location.href.replace(/#.*/, "");
    const shortcut = link?.closest(".shortcuts") && nearby[link.getAttribute("href") ?? ""];
    if (link && (isHere || shortcut) && follow(bench, shortcut || link.hash)) {
      event.preventDefault();
    }
  });
  checker.onProgress = (share) => {
    getElement("loading").hidden = share === 1;
    getElement<HTMLProgressElement>("loaded").value = share;
  };
  const loading = checker.load();
  if (follow(bench, location.hash)) {
    history.replaceState(null, "", location.pathname);
  }
  await loading.catch((error: unknown) => bench.showFault(error));
  getElement("loading").hidden = true;
}

async function start(): Promise<void> {
  // If that fails, the next page tries again.
  const update = (): Promise<void> => catchUp().catch(() => {});
  setUpKeeping(checker, update);
  addEventListener("pagehide", () => checker.stop());
  if (lesson !== undefined) {
    await openBench(lesson);
    void update();
  }
  const isKept = await keepOffline().catch(() => false);
  fill(
    getElement("offline-state"),
    isKept ? "The course now works offline." : "Here the course works only online.",
  );
}

void start();
