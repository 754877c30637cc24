// The drawn Nano: what runs on it, and its time.

import type { Firmware, Panel } from "../engine/protocol";
import { translate, translateMarkup } from "../engine/words";
import { type Content, fill, getElement, make } from "../site/elements";
import {
  chooseCast,
  chooseLibrary,
  describeCast,
  listLessons,
  offerFailing,
  pick,
  showAccident,
  showFault,
  showMisfit,
} from "./cast";
import type { Checker } from "./checker";
import { ask } from "./dialog";
import { type HexFile, setUpFlashing } from "./flash";
import { LARGEST_HEX, parseHex } from "./hex";
import markup from "./nano.html";
import { Controls } from "./nano_controls";
import { Parts } from "./nano_parts";
import { listProjects, ProjectEditor, readProject, startProject } from "./projects";
import { Refusal } from "./refusal";
import * as store from "./store";

const GAMES: Record<string, string> = {
  "nano-matrix": translate("The matrix game"),
  "nano-lcd": translate("The LCD game"),
};
const NO_HEX = translate(
  "A browser cannot make a hex file of your project. Hand it in, and your teacher can.",
);
const PROJECT = "projects/";
const PLAIN_PANEL: Panel = { isSerpentine: false, quarterTurns: 0, isRgb: false };
const LEFT_AND_RIGHT = 3;
const ENTER = 16;
/** Time that could not be kept up with is dropped beyond this. */
const LONGEST_STEP_MS = 100;

const getChoice = (name: string): HTMLSelectElement => getElement(`nano-${name}`);

/** One EEPROM serves all programs, as on a Nano that is flashed again. */
function readEeprom(): Uint8Array {
  const kept = store.read("eeprom") ?? "";
  return Uint8Array.from({ length: 1024 }, (_, index) =>
    Number.parseInt(kept.slice(2 * index, 2 * index + 2) || "ff", 16),
  );
}

function keepEeprom(bytes: Uint8Array): void {
  const text = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  store.write("eeprom", text.replace(/(ff)+$/, ""));
}

export class NanoView {
  private readonly controls: Controls;
  private readonly parts: Parts;
  private readonly editor = new ProjectEditor((name) => this.runProject(name));
  private opened: HexFile | undefined;
  /** Counts the starts, so that an earlier one knows to stop. */
  private start = 0;

  constructor(private readonly checker: Checker) {
    getElement("nano").innerHTML = translateMarkup(markup);
    this.controls = new Controls();
    this.parts = new Parts();
    this.offerPrograms();
    getChoice("layout").selectedIndex = Number(COURSE.panel.isSerpentine);
    getChoice("rotation").selectedIndex = COURSE.panel.quarterTurns;
    getChoice("order").selectedIndex = Number(COURSE.panel.isRgb);
    getChoice("program").addEventListener("change", () =>
      pick(getChoice("way"), getChoice("way").value === "opened" ? "own" : null),
    );
    for (const name of ["program", "way", "forced", "parts"]) {
      // After a choice by pointer, the arrow keys are meant for the board.
      let isByPointer = false;
      getChoice(name).addEventListener("pointerdown", () => {
        isByPointer = true;
      });
      getChoice(name).addEventListener("change", () => {
        if (isByPointer) {
          getChoice(name).blur();
        }
        isByPointer = false;
        void this.load(getChoice("forced").value);
      });
    }
    const onClick = (id: string, action: () => unknown): void =>
      getElement(id).addEventListener("click", () => {
        getElement(id).blur(); // Or Enter would press it again.
        action();
      });
    onClick("nano-power", () => this.load(getChoice("forced").value));
    onClick("nano-test", () => this.load(getChoice("forced").value, ENTER));
    onClick("nano-menu", () => this.controls.tap(LEFT_AND_RIGHT));
    const chooser = getElement<HTMLInputElement>("nano-file");
    onClick("nano-open", () => chooser.click());
    chooser.addEventListener("change", async () => {
      await this.openFile(chooser.files?.[0]);
      chooser.value = "";
    });
    setUpFlashing(() => this.getHex());
  }

  private offerPrograms(): void {
    const programs = COURSE.recipes.map(({ name }) => name).filter((name) => name !== "play");
    const getTitle = (name: string): string =>
      GAMES[name] ?? COURSE.lessons.find(({ folder }) => folder === name)?.title ?? name;
    fill(
      getChoice("program"),
      ...programs.map((name) => new Option(getTitle(name), name)),
      ...listProjects().map((name) => new Option(translate("My project %s", name), PROJECT + name)),
    );
  }

  /** The name of the one that is chosen, or nothing. */
  private get project(): string {
    const { value } = getChoice("program");
    return value.startsWith(PROJECT) && getChoice("way").value !== "opened"
      ? value.slice(PROJECT.length)
      : "";
  }

  private runProject(name: string): Promise<void> {
    this.offerPrograms();
    pick(getChoice("program"), PROJECT + name);
    pick(getChoice("way"), "own");
    return this.load("");
  }

  /** Takes the options of make sim, make flash and make project. */
  follow(options: URLSearchParams): Promise<void> {
    const project = options.get("NAME") ?? options.get("PROJECT");
    if (
      project !== null &&
      (options.get("do") !== "project" || startProject(project, options.get("EXAMPLE")))
    ) {
      return this.runProject(project);
    }
    const lesson = options.get("LESSON") ?? "";
    const uses = (program: string): boolean =>
      listLessons(program).some(({ number }) => number === lesson);
    const demo = COURSE.recipes.find(({ name }) => name.startsWith(`${lesson}-`))?.name;
    const isLcd = options.get("BOARD") === "lcd" || (uses("nano-lcd") && !uses("nano-matrix"));
    pick(getChoice("program"), isLcd ? "nano-lcd" : (demo ?? "nano-matrix"));
    if (options.get("do") === "flash") {
      pick(getChoice("way"), "kit");
      getElement("flash").scrollIntoView({ block: "center" });
    }
    return this.load(lesson);
  }

  private async getHex(): Promise<HexFile> {
    const program = getChoice("program").value;
    const opened = getChoice("way").value === "opened" ? this.opened : undefined;
    if (this.project !== "") {
      throw new Refusal(NO_HEX);
    }
    return opened ?? { name: `${program}.hex`, text: await this.checker.call("readHex", program) };
  }

  private async openFile(file: File | undefined): Promise<void> {
    if (file === undefined) {
      return;
    }
    try {
      if (file.size > LARGEST_HEX) {
        throw new Refusal(translate("It is far too large for a Nano."));
      }
      const [text] = await this.checker.call("decode", [new Uint8Array(await file.arrayBuffer())]);
      parseHex(text ?? "");
      this.opened = { name: file.name, text: text ?? "" };
    } catch (error) {
      const cause =
        error instanceof Refusal ? error.message : translate("Are you online? Try once more.");
      void ask(translate("Open a hex file"), [translate("%s was refused. %s", file.name, cause)]);
      return;
    }
    Object.assign(getChoice("way").options[2] ?? {}, {
      hidden: false,
      text: file.name,
      selected: true,
    });
    pick(getChoice("parts"), /lcd/i.test(file.name) ? "lcd" : "panel");
    await this.load("");
  }

  private get hasLcd(): boolean {
    return getChoice("way").value === "opened"
      ? getChoice("parts").value === "lcd"
      : getChoice("program").value === "nano-lcd";
  }

  private get panel(): Panel {
    const opened = {
      isSerpentine: getChoice("layout").selectedIndex === 1,
      quarterTurns: getChoice("rotation").selectedIndex,
      isRgb: getChoice("order").selectedIndex === 1,
    };
    return { own: PLAIN_PANEL, kit: COURSE.panel }[getChoice("way").value] ?? opened;
  }

  /** Gives the firmware, and what the page says of it. */
  private async choose(forced: string): Promise<[Firmware, string]> {
    const program = getChoice("program").value;
    const way = getChoice("way").value;
    const { name, text } = await this.getHex();
    fill(
      getElement("flash-what"),
      way === "opened"
        ? translate("This sends %s. Plug the Nano in by USB first.", name)
        : translate(
            "This sends %s, which has the reference's code and none of yours. Plug the Nano in by USB first.",
            name,
          ),
    );
    getElement("nano-wiring").hidden = way !== "opened";
    getElement("nano-menu").hidden = this.hasLcd || (way !== "opened" && program !== "nano-matrix");
    getElement("nano-test").hidden = getElement("nano-menu").hidden;
    if (way !== "own") {
      offerFailing(getChoice("forced"), "", "");
      return [
        { flash: parseHex(text) },
        way === "opened"
          ? translate("A real hex file is running on a simulated chip: %s.", name)
          : translate(
              "A real hex file is running on a simulated chip: %s, which has the reference's code and none of yours.",
              name,
            ),
      ];
    }
    const cast = await chooseCast(this.checker, program, forced);
    offerFailing(getChoice("forced"), program, forced);
    return [
      { program, cast },
      translate(
        "The firmware's C is running, compiled for this page. %s",
        describeCast(program, cast),
      ),
    ];
  }

  /** These two put a program on the board. They tell whether it can run, and what the page says. */
  private async openProject(): Promise<[boolean, Content]> {
    const files = readProject(this.project);
    pick(getChoice("way"), "own");
    offerFailing(getChoice("forced"), "", "");
    fill(getElement("flash-what"), NO_HEX);
    for (const id of ["nano-wiring", "nano-menu", "nano-test"]) {
      getElement(id).hidden = true;
    }
    const { cast, note } = await chooseLibrary(this.checker, Object.values(files).join("\n"));
    const isBuilt = this.editor.showAdvice(await this.checker.call("openProject", files, cast));
    return [
      isBuilt,
      isBuilt
        ? translate("Your project is running, compiled for this page. %s", note)
        : translate("Your project does not compile yet."),
    ];
  }

  private async openProgram(start: number, forced: string): Promise<[boolean, Content]> {
    const [firmware, words] = await this.choose(forced);
    const misfit =
      start === this.start && (await this.checker.call("openNano", firmware, this.hasLcd));
    return [!misfit, misfit ? showMisfit(misfit) : words];
  }

  private async load(forced: string, heldAtStart = 0): Promise<void> {
    const start = ++this.start;
    fill(getElement("nano-news"), translate("Putting the program together…"));
    fill(getElement("nano-accident"));
    this.editor.open(this.project);
    try {
      const [canRun, words] = await (this.project !== ""
        ? this.openProject()
        : this.openProgram(start, forced));
      if (start === this.start) {
        fill(getElement("nano-news"), words);
      }
      if (start === this.start && canRun) {
        await this.checker.call("powerOn", readEeprom());
        this.controls.restart(heldAtStart);
        void this.run(start).catch((error: unknown) =>
          fill(getElement("nano-accident"), showFault(error)),
        );
      }
    } catch (error) {
      fill(getElement("nano-news"), showFault(error));
    }
  }

  private async run(start: number): Promise<void> {
    let eeprom = String(readEeprom());
    let before = performance.now();
    const second = { real: 0, chip: 0 };
    while (start === this.start) {
      const passed = Math.floor(performance.now() - before);
      const milliseconds = Math.min(passed, LONGEST_STEP_MS);
      before += passed;
      const [sight] = await Promise.all([
        this.checker.call("advance", milliseconds, this.controls.take(milliseconds)),
        new Promise(requestAnimationFrame),
      ]);
      if (start !== this.start) {
        return;
      }
      this.parts.draw(sight, this.hasLcd, this.panel);
      if (String(sight.eeprom) !== eeprom) {
        eeprom = String(sight.eeprom);
        keepEeprom(sight.eeprom);
      }
      if (sight.accident) {
        fill(getElement("nano-accident"), make("div.warning", ...showAccident(sight.accident)));
        return;
      }
      // A pause of seconds means that the tab was hidden, not that it is slow.
      second.real += passed < 2000 ? passed : milliseconds;
      second.chip += milliseconds;
      if (second.real >= 1000) {
        const percent = Math.round((100 * second.chip) / second.real);
        getElement("nano-speed").dataset.percent = String(percent);
        fill(
          getElement("nano-speed"),
          percent < 90 &&
            translate("Slower than the chip: %s %% of its speed.", Math.round(percent / 10) * 10),
        );
        Object.assign(second, { real: 0, chip: 0 });
      }
    }
  }
}
