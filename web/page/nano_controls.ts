// The drawn Nano's five buttons, by pointer and by key.
import { getElement } from "../site/elements";

/** A finger can be quicker than a contact, so each change lasts at least this long on the chip. */
const SHORTEST_MS = 60;
const KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Enter"];

export class Controls {
  private held = 0;
  private now = 0;
  private age = SHORTEST_MS;
  private changes: number[] = [];
  private readonly buttons = [...getElement("nano-controls").querySelectorAll("button")];

  constructor() {
    for (const [bit, button] of this.buttons.entries()) {
      button.addEventListener("pointerdown", ({ pointerId }) => {
        button.setPointerCapture(pointerId);
        this.hold(bit, true);
      });
      button.addEventListener("lostpointercapture", () => this.hold(bit, false));
      button.addEventListener("contextmenu", (event) => event.preventDefault());
      // A screen reader, or the space bar, clicks without a pointer.
      button.addEventListener("click", ({ detail }) => detail === 0 && this.tap(1 << bit));
    }
    for (const type of ["keydown", "keyup"] as const) {
      addEventListener(type, (event) => {
        const bit = KEYS.indexOf(event.key);
        const isOthers = (event.target as Element).closest(
          "input, select, summary, a, dialog, .bar button, #project",
        );
        if (bit >= 0 && (type === "keyup" || !(isOthers || event.altKey || event.metaKey))) {
          event.preventDefault();
          this.hold(bit, type === "keydown");
        }
      });
    }
    addEventListener("blur", () => this.change(0));
  }

  private change(held: number): void {
    if (held !== this.held) {
      this.held = held;
      this.changes.push(held);
    }
  }

  private hold(bit: number, isDown: boolean): void {
    this.change(isDown ? this.held | (1 << bit) : this.held & ~(1 << bit));
  }

  tap(controls: number): void {
    this.changes.push(controls, this.held);
  }

  /** Forgets what is waiting, and has `controls` down at first. */
  restart(controls: number): void {
    this.now = controls | this.held;
    this.age = 0;
    this.changes = [this.held];
  }

  /** Gives what is down during the next milliseconds. */
  take(milliseconds: number): number {
    if (this.age >= SHORTEST_MS && this.changes.length > 0) {
      this.now = this.changes.shift() ?? 0;
      this.age = 0;
    }
    this.age += milliseconds;
    for (const [bit, button] of this.buttons.entries()) {
      button.classList.toggle("down", ((this.now >> bit) & 1) === 1);
    }
    return this.now;
  }
}
