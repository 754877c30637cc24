// Turns a page of the site into the browser edition.
import { translate } from "../engine/words";
import { fill, getElement } from "../site/elements";
import { Arena } from "./arena";
import { Bench } from "./bench";
import { catchUp } from "./cast";
import { Checker } from "./checker";
import { GameView } from "./game";
import { setUpKeeping } from "./keeping";
import { NanoView } from "./nano";
import { keepOffline } from "./offline";
import type * as work from "./work";

const checker = new Checker(COURSE);
const lesson = COURSE.lessons.find(
  ({ number }) => number === document.documentElement.dataset.lesson,
);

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
    [`${own.name.replaceAll("_", "__")}_8h${COURSE.suffix}.html`]: `#do=read&FILE=${own.name}.h`,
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
  const loading = checker.call("load");
  if (follow(bench, location.hash)) {
    history.replaceState(null, "", location.pathname);
  }
  await loading.catch((error: unknown) => bench.showFault(error));
  getElement("loading").hidden = true;
}

/** The game and the Nano take the options of their commands from the address. */
async function openPrograms(): Promise<void> {
  const options = new URLSearchParams(location.hash.slice(1));
  const hasArena = document.getElementById("arena") !== null;
  checker.onProgress = (share) => {
    fill(
      document.querySelector("[role=status]") ?? getElement("offline-state"),
      share < 1
        ? translate("Loading the compiler: %s %%", 10 * Math.floor(10 * share))
        : translate("Putting the program together…"),
    );
  };
  if (document.getElementById("nano") !== null) {
    await new NanoView(checker).follow(options);
  } else if (document.getElementById("game") !== null) {
    const game = new GameView(checker, !hasArena);
    const arena = hasArena ? new Arena(checker, game) : undefined;
    await game.start(options);
    void arena?.start(options);
  }
  checker.onProgress = () => {};
}

async function start(): Promise<void> {
  // If that fails, the next page tries again.
  const update = (): Promise<void> => catchUp(checker).catch(() => {});
  setUpKeeping(checker, update);
  addEventListener("pagehide", () => checker.stop());
  // A page that comes back from the browser's history has lost its worker.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  if (lesson === undefined) {
    await openPrograms();
  } else {
    await openBench(lesson);
    void update();
  }
  // On a lesson's page, the first verdict does not have to share the line with the rest of the site.
  const turn = lesson === undefined ? Promise.resolve() : awaitFirstVerdict();
  const isKept = await keepOffline(turn).catch(() => false);
  fill(
    getElement("offline-state"),
    isKept
      ? translate("The course now works offline.")
      : translate("Here the course works only online."),
  );
}

function awaitFirstVerdict(): Promise<unknown> {
  const verdict = getElement("verdict");
  return new Promise((resolve) => {
    const look = (): unknown => verdict.dataset.status && setTimeout(resolve, 200);
    new MutationObserver(look).observe(verdict, { attributeFilter: ["data-status"] });
    setTimeout(resolve, 10_000);
    look();
  });
}

void start();
