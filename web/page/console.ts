// A program at a keyboard. engine/host/wasm/console.c says why it starts over for each line.

import type { Checked, Question, Ran } from "../engine/protocol";
import { translate } from "../engine/words";
import { fill, getElement, make } from "../site/elements";
import { showWarnings, showWords } from "./verdict";

const END_OF_TYPING = "\x04";

type Run = Required<Pick<Question, "source" | "typed" | "startedAt" | "words">> & Program;

/** `note` says whose lessons are in it. */
export type Program = Pick<Question, "lesson" | "source" | "cast"> & { note?: string };

export class Console {
  private readonly input = getElement<HTMLInputElement>("console-input");
  private current: Run | undefined;

  /** `run` gives nothing if there is no answer to show. */
  constructor(private readonly run: (run: Run) => Promise<Ran | Checked | undefined>) {
    getElement("console-form").addEventListener("submit", (event) => {
      event.preventDefault();
      void this.send(`${this.input.value}\n`);
      this.input.value = "";
    });
    getElement("console-end").addEventListener("click", () => this.send(END_OF_TYPING));
    this.input.addEventListener("keydown", (event) => {
      if (event.ctrlKey && event.key === "d") {
        event.preventDefault();
        void this.send(END_OF_TYPING);
      }
    });
  }

  start(program: Program): Promise<void> {
    const words = getElement<HTMLInputElement>("console-words").value;
    getElement("console-start").hidden = !/\bmain *\( *int\b/.test(program.source);
    this.current = { ...program, words, typed: "", startedAt: Date.now() };
    fill(getElement("console-screen"));
    fill(getElement("console-note"), make("p", translate("Starting…")));
    return this.send("");
  }

  private async send(text: string): Promise<void> {
    const { current } = this;
    if (current === undefined) {
      return;
    }
    current.typed += text;
    const answer = await this.run({ ...current });
    if (answer === undefined || current !== this.current) {
      return;
    }
    if (!("console" in answer)) {
      getElement("console-form").hidden = true;
      fill(
        getElement("console-note"),
        make("p", make("b.bad", translate("The file does not compile."))),
        ...showWords(answer.outcome),
      );
      return;
    }
    const { screen, ending, outcome } = answer.console;
    const isWaiting = ending === "reads-input";
    fill(getElement("console-screen"), screen);
    fill(
      getElement("console-note"),
      ending === "exited" && make("p", translate("Your program has ended.")),
      ...showWords(outcome),
      ...showWarnings(answer.verdict.warnings),
      current.note && make("p.score", current.note),
    );
    getElement("console-form").hidden = !isWaiting;
    getElement("console-screen").scrollTop = getElement("console-screen").scrollHeight;
    if (isWaiting) {
      this.input.focus();
      this.input.scrollIntoView({ block: "nearest" });
    }
  }
}
