// Plays a traced call, forwards and backwards.

import type { Replay, Traced, Visit } from "../engine/protocol";
import { translate } from "../engine/words";
import { fill, getElement, make } from "../site/elements";
import { drawPicture } from "./board";
import type { Editor } from "./editor";
import { showWords } from "./verdict";

const PACE_MS = 600;

interface Step {
  visit: Visit | undefined;
  /** The board, once this step's cell has been touched. */
  cells: string[] | null | undefined;
  accessCount: number;
  isAccess: boolean;
}

/** A line is one step, or one for each cell that it touches. */
function listSteps({ visits, accesses }: Replay): Step[] {
  return (visits.length > 0 ? visits : [undefined]).flatMap((visit, index): Step[] => {
    const first = index === 0 ? 0 : (visit?.accessCount ?? 0);
    const next = visits[index + 1];
    const count = (next?.accessCount ?? accesses.length) - first;
    if (count === 0) {
      return [{ visit, cells: visit?.cells, accessCount: first, isAccess: false }];
    }
    return Array.from({ length: count }, (_, done) => ({
      visit,
      cells: (accesses[first + done]?.isWrite ? next?.cells : null) ?? visit?.cells,
      accessCount: first + done + 1,
      isAccess: true,
    }));
  });
}

function describeStep(
  line: number | string,
  access: Replay["accesses"][number] | undefined,
  isLast: boolean,
): string {
  if (access === undefined) {
    // Translators: this and the next three follow "Step 2 of 9:". A line is one of the code.
    return isLast ? translate("line %s is the last", line) : translate("line %s comes next", line);
  }
  return access.isWrite
    ? translate("line %s writes row %s, col %s", line, access.row, access.col)
    : translate("line %s reads row %s, col %s", line, access.row, access.col);
}

export class TracePlayer {
  private readonly slider = getElement<HTMLInputElement>("trace-step");
  private readonly chooser = getElement<HTMLSelectElement>("trace-call");
  private replays: Replay[] = [];
  private steps: Step[] = [];
  private timer: ReturnType<typeof setInterval> | undefined;

  constructor(private readonly editor: Editor) {
    const onClick = (id: string, findStep: (now: number) => number): void =>
      getElement(id).addEventListener("click", () => {
        this.pause();
        this.show(findStep(this.slider.valueAsNumber));
      });
    onClick("trace-first", () => 0);
    onClick("trace-back", (now) => now - 1);
    onClick("trace-on", (now) => now + 1);
    onClick("trace-last", () => this.steps.length);
    getElement("trace-play").addEventListener("click", () =>
      this.timer ? this.pause() : this.play(),
    );
    this.slider.addEventListener("input", () => this.show(this.slider.valueAsNumber));
    this.chooser.addEventListener("change", () => this.choose());
  }

  /** Takes the trace away, and says why. */
  clear(reason: string): void {
    this.leave();
    this.steps = [];
    getElement("trace-player").hidden = true;
    fill(getElement("trace-note"), reason);
  }

  leave(): void {
    this.pause();
    if (this.steps.length > 0) {
      queueMicrotask(() => this.editor.markLine(null));
    }
  }

  load({ replays, refusal }: Traced, isGame: boolean): void {
    const none = isGame
      ? translate("No function of this lesson takes that board.")
      : getElement("trace-form").hidden
        ? translate("There is no failing call to replay.")
        : translate("There is no failing call to replay. You can trace a game instead.");
    this.clear(refusal ?? (replays.length === 0 ? none : ""));
    if (replays.length > 0) {
      this.replays = replays;
      fill(this.chooser, ...replays.map(({ call }) => make("option", call)));
      this.chooser.hidden = replays.length === 1;
      getElement("trace-player").hidden = false;
      this.choose();
    }
  }

  private choose(): void {
    const replay = this.replays[this.chooser.selectedIndex];
    this.steps = replay === undefined ? [] : listSteps(replay);
    this.slider.max = String(this.steps.length - 1);
    this.show(0);
  }

  private play(): void {
    this.show(this.slider.value === this.slider.max ? 0 : this.slider.valueAsNumber + 1);
    fill(getElement("trace-play"), translate("Pause"));
    this.timer = setInterval(() => {
      this.show(this.slider.valueAsNumber + 1);
      if (this.slider.value === this.slider.max) {
        this.pause();
      }
    }, PACE_MS);
  }

  private pause(): void {
    clearInterval(this.timer);
    this.timer = undefined;
    fill(getElement("trace-play"), translate("Auto"));
  }

  private showValues(index: number): void {
    const { visit } = this.steps[index] ?? {};
    const before = this.steps[index - 1]?.visit;
    const isSameCall = String(before?.calls) === String(visit?.calls);
    const rows = (visit?.values ?? []).map(([name, value]) => {
      const isNew = isSameCall && !before?.values.some(([a, b]) => a === name && b === value);
      return make("tr", make("th", name), make("td", isNew ? make("mark", value) : value));
    });
    // Translators: %s is the name of a function.
    const place = visit ? translate("In %s", visit.calls.join(" › ")) : translate("In your code");
    const caption = make("caption", place);
    fill(getElement("trace-values"), caption, make("tbody", ...rows));
  }

  private show(wanted: number): void {
    const index = Math.max(0, Math.min(wanted, this.steps.length - 1));
    const step = this.steps[index];
    const replay = this.replays[this.chooser.selectedIndex];
    if (step === undefined || replay === undefined) {
      return;
    }
    this.slider.value = String(index);
    const { picture, accesses } = replay;
    const now = step.isAccess ? accesses[step.accessCount - 1] : undefined;
    const board = picture && { ...picture.board, cells: step.cells ?? picture.board.cells };
    const touches = { all: accesses, soFar: accesses.slice(0, step.accessCount), now };
    fill(
      getElement("trace-board"),
      picture && board && drawPicture({ ...picture, board }, touches),
    );
    const isOutside =
      now &&
      board &&
      (now.row < 0 || now.row >= board.rows || now.col < 0 || now.col >= board.cols);
    const isLast = index === this.steps.length - 1;
    fill(
      getElement("trace-words"),
      make(
        "p",
        translate("Step %s of %s:", index + 1, this.steps.length),
        " ",
        describeStep(step.visit?.line ?? "?", now, isLast),
        isOutside && make("b.bad", ", ", translate("outside the field")),
        ".",
      ),
      ...(isLast ? showWords(replay.ending) : []),
    );
    const reads = accesses.filter(({ isWrite }) => !isWrite).length;
    const totals =
      picture && translate("Cells read in all: %s. Written: %s.", reads, accesses.length - reads);
    fill(
      getElement("trace-title"),
      replay.given && `${replay.given} `,
      make("code", replay.call),
      totals && ` ${totals}`,
    );
    this.showValues(index);
    this.editor.markLine(step.visit?.line ?? null);
  }
}
