// Draws what the Nano's parts show.

import type { Panel, Sight } from "../engine/protocol";
import { translate } from "../engine/words";
import { fill, getElement, make } from "../site/elements";

const SIDE = 8;

/** Gives the red, green and blue that a viewer sees at a place, counted from the top left. */
function seeLed(leds: Uint8Array, panel: Panel, place: number): number[] {
  let [down, across] = [Math.floor(place / SIDE), place % SIDE];
  for (let turn = 0; turn < panel.quarterTurns; turn++) {
    [down, across] = [across, SIDE - 1 - down];
  }
  const first =
    3 * (SIDE * down + (panel.isSerpentine && down % 2 === 1 ? SIDE - 1 - across : across));
  return (panel.isRgb ? [0, 1, 2] : [1, 0, 2]).map((channel) => leds[first + channel] ?? 0);
}

export class Parts {
  private readonly leds = Array.from({ length: SIDE * SIDE }, () => make("span"));
  private shown = "";

  constructor() {
    fill(getElement("nano-panel"), ...this.leds);
  }

  /** Each LED carries the first letter of its colour, for those who cannot see that. */
  private drawPanel(sight: Sight, panel: Panel): void {
    let letters = "";
    for (const [place, led] of this.leds.entries()) {
      const light = seeLed(sight.leds, panel, place);
      const most = Math.max(...light);
      const letter =
        ".RGYBMCW"[light.reduce((hue, part, bit) => hue + (Number(2 * part > most) << bit), 0)] ??
        ".";
      // An eye finds even a faint LED bright, so the scale is steep at its dark end.
      const glow = light.map((part) =>
        Math.round(255 * Math.min(1, 0.35 + most / 20) * (part / (most || 1)) ** 0.6),
      );
      // Pure blue is hard to see on a dark screen, so it gets some green.
      glow[1] = Math.max(glow[1] ?? 0, Math.round((glow[2] ?? 0) * 0.45));
      led.style.setProperty("--light", most > 0 ? `rgb(${glow})` : "");
      led.dataset.letter = most > 0 ? letter : "";
      letters += `${place % SIDE === 0 ? " / " : " "}${letter}`;
    }
    getElement("nano-panel").setAttribute(
      "aria-label",
      translate("The panel, from the top: %s", letters.slice(3)),
    );
  }

  private drawLcd({ screen, contrast }: Sight): void {
    const image = new ImageData(84, 48);
    for (let pixel = 0; pixel < 84 * 48; pixel++) {
      const y = Math.floor(pixel / 84);
      const isDark = ((screen[(y >> 3) * 84 + (pixel % 84)] ?? 0) >> (y & 7)) & 1;
      image.data[4 * pixel + 3] = isDark ? 3.7 * contrast : 5 * (contrast - 64);
    }
    getElement<HTMLCanvasElement>("nano-lcd").getContext("2d")?.putImageData(image, 0, 0);
  }

  draw(sight: Sight, hasLcd: boolean, panel: Panel): void {
    const picture = JSON.stringify([
      String(hasLcd ? sight.screen : sight.leds),
      sight.contrast,
      sight.isLedOn,
      panel,
    ]);
    if (picture === this.shown) {
      return;
    }
    this.shown = picture;
    getElement("nano-panel").hidden = hasLcd;
    getElement("nano-lcd").hidden = !hasLcd;
    getElement("nano-controls").className = hasLcd ? "stick" : "";
    getElement("nano-controls").setAttribute(
      "aria-label",
      hasLcd ? translate("The stick") : translate("The buttons"),
    );
    getElement("nano-led").className = hasLcd ? "" : sight.isLedOn ? "on" : "off";
    fill(
      getElement("nano-led"),
      hasLcd
        ? translate("Contrast %s", sight.contrast)
        : sight.isLedOn
          ? translate("D8: on")
          : translate("D8: off"),
    );
    // An LED draws 1 mA when it is dark, and 20 more for each colour at its fullest.
    const milliamps =
      SIDE * SIDE + Math.floor((20 * sight.leds.reduce((sum, byte) => sum + byte, 0)) / 255);
    fill(getElement("nano-current"), !hasLcd && translate("Panel: %s mA", milliamps));
    if (hasLcd) {
      this.drawLcd(sight);
    } else {
      this.drawPanel(sight, panel);
    }
  }
}
