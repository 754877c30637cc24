// The way from a hex file to a real board.
import { N_, translate, translateMarkup } from "../engine/words";
import { fill, getElement, saveFile } from "../site/elements";
import markup from "./flash.html";
import { parseHex } from "./hex";
import { Refusal } from "./refusal";
import { FlashFailure, type SerialPort, upload } from "./stk500";

export interface HexFile {
  name: string;
  text: string;
}

const NO_SERIAL = N_(
  "This browser cannot reach a board. Use Chrome or Edge on a computer or a Chromebook, on a page that starts with https. No browser on an iPad can. Or download the hex file, and send it with avrdude.",
);
const NO_PORT = N_(
  "No board was chosen. If the list was empty: a Nano's light also shines on a cable that only charges, so try another cable. Windows may need a driver for the CH340 chip, and a school may have blocked USB.",
);
const ADVICE: Record<FlashFailure["kind"], string> = {
  busy: N_(
    "The port could not be opened. Close the Arduino IDE, any serial monitor and other tabs that use it. On Linux, you must be in the group dialout.",
  ),
  silent: N_(
    "Nothing answers, at either speed. Take wires off D0 and D1, and check that this port is the Nano. Nothing was written.",
  ),
  "other-chip": N_(
    "This board has another chip than the Nano's ATmega328P, so nothing was written. Its signature is %s",
  ),
  "broken-off": N_(
    "The board stopped answering. It is not harmed. Plug it in again, without a hub if you can, and try once more.",
  ),
  differs: N_(
    "What was read back differs from what was written. Try once more, with another cable and with the panel unplugged.",
  ),
};

function explain(error: unknown): string {
  if (error instanceof FlashFailure) {
    return translate(ADVICE[error.kind], error.message);
  }
  return error instanceof Refusal
    ? error.message
    : translate("The hex file could not be loaded. Are you online?");
}

export function setUpFlashing(getHex: () => Promise<HexFile>): void {
  getElement("flash").innerHTML = translateMarkup(markup);
  const { serial } = navigator as { serial?: { requestPort(): Promise<SerialPort> } };
  const button = getElement<HTMLButtonElement>("flash-start");
  const progress = getElement<HTMLProgressElement>("flash-progress");
  const report = (words: string, share?: number): void => {
    if (getElement("flash-news").textContent !== words) {
      fill(getElement("flash-news"), words);
    }
    Object.assign(progress, { hidden: share === undefined, value: share ?? 0 });
  };
  button.disabled = serial === undefined;
  report(serial === undefined ? translate(NO_SERIAL) : "");
  button.addEventListener("click", async () => {
    button.disabled = true;
    try {
      const port = await serial?.requestPort().catch(() => undefined);
      const { name, text } = await getHex();
      if (port !== undefined) {
        await upload(port, parseHex(text), report);
      }
      report(
        port
          ? translate("Done. %s is on the board, and was read back unchanged.", name)
          : translate(NO_PORT),
      );
    } catch (error) {
      report(explain(error));
    }
    button.disabled = false;
  });
  getElement("flash-save").addEventListener("click", async () => {
    await getHex().then(
      ({ name, text }) => saveFile(name, new Blob([text])),
      (error: unknown) => report(explain(error)),
    );
  });
}
