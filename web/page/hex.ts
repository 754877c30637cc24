// Intel's hex format: the program as a Nano gets it.
import { translate } from "../engine/words";
import { Refusal } from "./refusal";

/** What the bootloader leaves of the ATmega328P's flash. */
const FLASH_BYTES = 30720;
export const LARGEST_HEX = 1 << 20;

const DATA = 0;
const END = 1;
const HIGHER_ADDRESSES = [2, 4];
const START_ADDRESSES = [3, 5];

/** Gives the flash from address 0, or refuses the file. */
export function parseHex(text: string): Uint8Array {
  const flash = new Uint8Array(FLASH_BYTES).fill(255);
  const isWritten = new Uint8Array(FLASH_BYTES);
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
  if (!lines.find(Boolean)?.startsWith(":")) {
    throw new Refusal(translate("It is not a hex file. Every line of one starts with a colon."));
  }
  let size = 0;
  let hasEnded = false;
  for (const [index, line] of [...lines.entries()].filter(([, line]) => line !== "")) {
    const bytes = /^:([0-9a-f]{2})+$/i.test(line)
      ? (line.slice(1).match(/../g) ?? []).map((pair) => Number.parseInt(pair, 16))
      : [];
    const [count = 0, high = 0, low = 0, type = -1] = bytes;
    const address = 256 * high + low;
    const data = bytes.slice(4, -1);
    const isSound =
      bytes.length === count + 5 && bytes.reduce((sum, byte) => sum + byte) % 256 === 0;
    const isKnown = [DATA, END, ...HIGHER_ADDRESSES, ...START_ADDRESSES].includes(type);
    const isRepeated = type === DATA && isWritten.subarray(address, address + count).includes(1);
    if (!isSound || !isKnown || isRepeated || hasEnded) {
      throw new Refusal(translate("It is damaged in line %s. Download it again.", index + 1));
    }
    if (
      type === DATA
        ? address + count > FLASH_BYTES
        : HIGHER_ADDRESSES.includes(type) && data.some(Boolean)
    ) {
      throw new Refusal(
        translate(
          "It is too large: a Nano has room for %s bytes beside its bootloader.",
          FLASH_BYTES,
        ),
      );
    }
    if (type === DATA) {
      flash.set(data, address);
      isWritten.fill(1, address, address + count);
      size = Math.max(size, address + count);
    }
    hasEnded = type === END;
  }
  if (!hasEnded || isWritten.subarray(0, size).includes(0) || size === 0) {
    throw new Refusal(
      hasEnded && size === 0
        ? translate("It has no program in it.")
        : translate("A part of it is missing. Download it again."),
    );
  }
  return flash.slice(0, size);
}
