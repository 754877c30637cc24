// The workbench beside a lesson.

import {
  type Answers,
  type Checked,
  EXAMPLE_LINE,
  Kind,
  PLAYGROUND,
  type Question,
} from "../engine/protocol";
import { translate, translateMarkup } from "../engine/words";
import { fill, getElement, make } from "../site/elements";
import markup from "./bench.html";
import { chooseLibrary } from "./cast";
import { type Checker, TooOld } from "./checker";
import { Console } from "./console";
import { colourCode, Editor, offerKeys } from "./editor";
import { addAnswerBox, openSolution, showEarlier, showHints } from "./helps";
import * as store from "./store";
import { TracePlayer } from "./trace";
import { showVerdict } from "./verdict";
import * as work from "./work";

type Panel = "check" | "trace" | "run" | "hint" | "reset";

export class Bench {
  private readonly editor: Editor;
  private readonly playground: Editor;
  private readonly player: TracePlayer;
  private readonly console: Console;
  private readonly verdict: HTMLElement;
  /** Only the latest question's answer is shown. */
  private asked = 0;

  /** What the buttons do, and the links in the texts, which tools/upkeep/site/browser.c writes. */
  readonly actions: Record<string, (options: URLSearchParams) => unknown> = {
    check: () => this.check(),
    trace: (options) => this.trace(options.get("GAME") ?? "drop", options.get("MOVES")),
    run: () => this.run(null),
    playground: (options) => {
      this.showFile(PLAYGROUND);
      return this.run(options.get("EXAMPLE"));
    },
    hint: () => {
      showHints(this.lesson, 0);
      this.showPanel("hint");
    },
    reset: () => {
      showEarlier(this.lesson);
      this.showPanel("reset");
    },
    solution: () => openSolution(this.lesson),
    list: () => getElement("menu").click(),
    read: (options) => this.showFile(options.get("FILE")),
    edit: () => {
      this.showFile(null);
      this.editor.focus();
    },
  };

  constructor(
    private readonly lesson: work.Lesson,
    private readonly checker: Checker,
  ) {
    getElement("page").insertAdjacentHTML("beforeend", translateMarkup(markup));
    this.verdict = getElement("verdict");
    this.editor = new Editor(getElement("editor"), work.nameCode(lesson), () => this.outdate());
    this.player = new TracePlayer(this.editor);
    this.playground = new Editor(
      getElement("playground"),
      PLAYGROUND,
      () => {},
      translate("Your playground"),
    );
    this.console = new Console(async (run) => {
      const answer = await this.ask({ job: "run", ...run });
      const editor = run.lesson === PLAYGROUND ? this.playground : this.editor;
      if (answer !== undefined && run.source === editor.text) {
        editor.markRemarks(answer.verdict);
      }
      return answer;
    });
    fill(getElement("show-code"), `${lesson.name}.c`);
    getElement("show-playground").hidden = lesson.isExam;
    this.offerRun();
    getElement("do-solution").hidden = lesson.solutionPage === null;
    getElement("do-trace").hidden = getElement("do-hint").hidden = lesson.isExam;
    getElement("trace-form").hidden =
      lesson.kind === Kind.Program ||
      !/\b(Field|Game) \*/.test(COURSE.texts[`${lesson.name}.h`] ?? "");
    addAnswerBox(lesson);
    this.wireButtons();
    this.wireKeys();
  }

  private wireButtons(): void {
    const { lesson } = this;
    const onClick = (id: string, action: () => unknown): void =>
      document.getElementById(id)?.addEventListener("click", action);
    for (const [name, action] of Object.entries(this.actions)) {
      onClick(`do-${name}`, () => action(new URLSearchParams()));
    }
    onClick("show-code", () => this.showFile(null));
    onClick("show-contract", () => this.showFile(`${lesson.name}.h`));
    onClick("show-playground", () => this.showFile(PLAYGROUND));
    getElement("console-start").addEventListener("submit", (event) => {
      event.preventDefault();
      void this.run(null);
    });
    onClick("next-hint", () => showHints(lesson, 1));
    onClick("start-over", () => {
      work.replaceFile(work.nameCode(lesson), lesson.stub);
      showEarlier(lesson);
    });
    getElement("trace-form").addEventListener("submit", (event) => {
      event.preventDefault();
      const read = (id: string): string => getElement<HTMLInputElement>(id).value;
      void this.trace(read("trace-game"), read("trace-moves"));
    });
  }

  private wireKeys(): void {
    offerKeys(getElement("keys"), () => {
      this.showFile(this.isInPlayground ? PLAYGROUND : null);
      return this.isInPlayground ? this.playground : this.editor;
    });
    addEventListener("keydown", (event) => {
      // Ctrl-S is a habit, and would offer to save the page.
      if ((event.ctrlKey || event.metaKey) && (event.key === "Enter" || event.key === "s")) {
        event.preventDefault();
        void (this.isInPlayground ? this.run(null) : this.check());
      }
    });
  }

  private get isInPlayground(): boolean {
    return !getElement("playground").hidden;
  }

  /** Runs the file that is shown. An example of the text first takes the playground's place. */
  private async run(example: string | null): Promise<void> {
    const code = [...document.querySelectorAll("#text pre")]
      .map(({ textContent }) => textContent ?? "")
      .find((text) => EXAMPLE_LINE.exec(text)?.[1] === example);
    if (code !== undefined) {
      const isOwn = this.playground.text !== store.read("example");
      store.write("example", code);
      (isOwn ? work.replaceFile : work.writeFile)(PLAYGROUND, code);
    }
    this.showPanel("run");
    if (!this.isInPlayground) {
      return this.console.start({ lesson: this.lesson.number, source: this.editor.text });
    }
    const source = work.readFile(PLAYGROUND);
    fill(getElement("console-note"), make("p", translate("Starting…")));
    await chooseLibrary(this.checker, source).then(
      (library) => this.console.start({ lesson: PLAYGROUND, source, ...library }),
      (error: unknown) => this.showFault(error),
    );
  }

  private showPanel(shown: Panel): void {
    for (const panel of getElement("panels").children) {
      (panel as HTMLElement).hidden = panel.id !== `panel-${shown}`;
    }
    getElement("panels").scrollTop = 0;
    getElement("panels").scrollIntoView({ block: "nearest" });
    if (shown !== "trace") {
      this.player.leave();
    }
  }

  /** Shows one of the course's files, or the playground, or for null the lesson's editor. */
  private showFile(name: string | null): void {
    const isText = name !== PLAYGROUND && Object.hasOwn(COURSE.texts, name ?? "");
    const text = isText ? COURSE.texts[name ?? ""] : undefined;
    const title = name?.endsWith(".h")
      ? translate("Contract: %s", name)
      : name?.replace(/.*programs\//, "");
    const shown = isText ? "contract" : name === PLAYGROUND ? "playground" : "editor";
    for (const [pane, tab] of Object.entries({
      editor: "code",
      contract: "contract",
      playground: "playground",
    })) {
      getElement(pane).hidden = pane !== shown;
      getElement(`show-${tab}`).setAttribute("aria-selected", String(pane === shown));
    }
    this.offerRun();
    fill(getElement("show-contract"), text === undefined ? translate("Contract") : title);
    fill(getElement("contract"), ...colourCode(text ?? ""));
    getElement("files").scrollIntoView({ block: "nearest" });
  }

  private offerRun(): void {
    const hasMain = /^(int|void) +main *\(/m.test(this.editor.text);
    getElement("do-run").hidden =
      this.lesson.kind !== Kind.Program && !hasMain && !this.isInPlayground;
    getElement("do-run").classList.toggle("main", this.isInPlayground);
    getElement("do-check").classList.toggle("main", !this.isInPlayground);
  }

  private outdate(): void {
    this.offerRun();
    this.verdict.removeAttribute("data-status");
    this.verdict.classList.add("outdated");
    this.player.clear(translate("The code has changed. Press Trace to follow the new code."));
  }

  showFault(error: unknown): void {
    const words =
      error instanceof TooOld
        ? [getElement("too-old").textContent]
        : [
            translate(
              "The compiler could not be loaded or has stopped. That is not your code's fault, and your work is safe.",
            ),
            translate(
              "Are you online? Press Check to try again. If that does not help, reload the page.",
            ),
            make("small", error instanceof Error ? error.message : ""),
          ];
    fill(this.verdict, ...words.map((part) => make("p", part)));
    this.verdict.classList.remove("outdated");
    this.showPanel("check");
  }

  private async ask<Job extends keyof Answers>(
    question: Omit<Question<Job>, "lesson"> & { lesson?: string },
  ): Promise<Answers[Job] | undefined> {
    const turn = ++this.asked;
    try {
      const answer = await this.checker.ask({ lesson: this.lesson.number, ...question });
      return turn === this.asked ? answer : undefined;
    } catch (error) {
      if (turn === this.asked) {
        this.showFault(error);
      }
      return undefined;
    }
  }

  private showChecked(checked: Checked, source: string): void {
    const isCurrent = source === this.editor.text;
    work.noteStatus(this.lesson, source, checked.verdict.status);
    fill(this.verdict, ...showVerdict(checked, this.lesson));
    this.verdict.classList.toggle("outdated", !isCurrent);
    if (isCurrent) {
      this.verdict.setAttribute("data-status", checked.verdict.status);
      this.editor.markRemarks(checked.verdict);
    }
  }

  private beginCheck(panel: Panel): string {
    this.verdict.removeAttribute("data-status");
    this.verdict.classList.remove("outdated");
    fill(this.verdict, make("p.busy", translate("Checking…")));
    this.showFile(null);
    this.showPanel(panel);
    return this.editor.text;
  }

  private async check(): Promise<void> {
    const source = this.beginCheck("check");
    const checked = await this.ask({ job: "check", source });
    if (checked !== undefined) {
      this.showChecked(checked, source);
    }
  }

  private async trace(game: string, moves: string | null): Promise<void> {
    const source = this.beginCheck("trace");
    this.player.clear(translate("Tracing…"));
    if (moves !== null) {
      getElement<HTMLSelectElement>("trace-game").value = game;
      getElement<HTMLInputElement>("trace-moves").value = moves;
    }
    const traced = await this.ask({
      job: "trace",
      source,
      game: moves ? [game, moves] : undefined,
    });
    if (traced !== undefined) {
      this.showChecked(traced, source);
      if (!["passed", "failed", "not-started"].includes(traced.verdict.status)) {
        this.showPanel("check");
      } else if (source === this.editor.text) {
        this.player.load(traced, Boolean(moves));
      }
    }
  }
}
