// Flashing from the page, through a stand-in for Web Serial, to the real bootloaders in simavr.
import assert from "node:assert/strict";
import { type ChildProcessWithoutNullStreams, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { parseHex } from "../page/hex";
import { expectText, press } from "./expectations";
import { launchChromium, scratch, startHost } from "./rig";

const host = await startHost();
const site = host.publish("course");
const browser = await launchChromium();
const GAME = readFileSync("build/web-parts/hex/nano-matrix.hex", "utf8");

interface Bootloader {
  file: string;
  start: string;
  baud: number;
}

/** Debian's Optiboot is a little too long for its place, so it is moved down, without its version. */
function prepare(name: string, shift: number): string {
  const script = `grep -v '^:027FFE\\|^:04000003' "$(find /usr/share/arduino -name ${name} | head -n 1)" >all.hex
    objcopy -I ihex -O ihex --change-addresses ${shift} all.hex moved.hex
    grep -v '^:0400000[35]' moved.hex >${name}`;
  execFileSync("sh", ["-ec", script], { cwd: scratch });
  return `${scratch}/${name}`;
}

const OLD = { file: prepare("ATmegaBOOT_168_atmega328.hex", 0), start: "0x7800", baud: 57600 };
const NEW = { file: prepare("optiboot_atmega328.hex", -0x200), start: "0x7c00", baud: 115200 };

const STAND_IN = `navigator.serial.requestPort = async () => {
  await tellBoard("choose");
  return {
    async open({ baudRate }) {
      await tellBoard("open", baudRate);
      this.readable = new ReadableStream({ start: (line) => (window.receive = (bytes) => line.enqueue(new Uint8Array(bytes))) });
      this.writable = new WritableStream({ write: (bytes) => tellBoard("write", [...bytes]) });
    },
    setSignals: ({ dataTerminalReady }) => dataTerminalReady && tellBoard("reset"),
    close: () => tellBoard("close"),
  };
}`;

/** `disturb` may change what the board is told, or throw. Gives the board's flash. */
async function flash(
  { file, start, baud }: Bootloader,
  wanted: RegExp,
  disturb: (event: string, bytes: number[]) => unknown = () => {},
): Promise<Buffer | undefined> {
  const page = await (await browser.newContext({ serviceWorkers: "block" })).newPage();
  let chip: ChildProcessWithoutNullStreams | undefined;
  let isRightSpeed = false;
  const receive = (bytes: number[]): Promise<unknown> =>
    page.evaluate(`receive([${bytes}])`).catch(() => {});
  await page.exposeFunction("tellBoard", async (event: string, value: number & number[]) => {
    const answer = disturb(event, value);
    isRightSpeed = event === "open" ? value === baud : isRightSpeed;
    if (Array.isArray(answer)) {
      void receive(answer);
    } else if (event === "reset" && isRightSpeed) {
      chip = spawn("build/bridge", ["boot", file, start, `${scratch}/flash`]);
      chip.stdout.on("data", (bytes: Buffer) => receive([...bytes]));
    } else if (event === "write" && isRightSpeed) {
      chip?.stdin.write(Buffer.from(value));
    } else if (event === "write") {
      void receive([0xf8, 0x00]);
    }
  });
  await page.addInitScript(STAND_IN);
  // The simulated chip is slow, the more so on a busy machine.
  await page.addInitScript("{ const wait = setTimeout; setTimeout = (f, ms) => wait(f, ms * 5); }");
  // A demo is enough to fail with.
  await page.goto(`${site}nano.html#do=flash${wanted.test("Done") ? "" : "&LESSON=21"}`);
  await expectText(page.locator("#flash-what"), /This sends/);
  await page.locator("#nano-way").selectOption("own");
  await press(page, "Flash the board");
  try {
    await expectText(page.locator("#flash-news"), wanted);
  } finally {
    chip?.stdin.end();
    await Promise.all([chip?.exitCode === null && once(chip, "exit"), page.close()]);
  }
  return chip && readFileSync(`${scratch}/flash`);
}

for (const bootloader of [OLD, NEW]) {
  await test(`the game goes through the bootloader of ${bootloader.baud} baud`, async () => {
    const binary = `${scratch}/game.bin`;
    execFileSync("objcopy", [
      "-I",
      "ihex",
      "-O",
      "binary",
      "build/web-parts/hex/nano-matrix.hex",
      binary,
    ]);
    const code = readFileSync(binary);
    assert.ok(code.length > 8000);
    assert.deepEqual((await flash(bootloader, /^Done/))?.subarray(0, code.length), code);
  });
}

await test("what goes wrong is explained", async () => {
  const refuse = (when: string) => (event: string) => assert.notEqual(event, when);
  await flash(NEW, /another cable.*driver/, refuse("choose"));
  await flash(NEW, /Close the Arduino IDE/, refuse("open"));
  await flash({ ...NEW, baud: 9600 }, /at either speed/);
  const untouched = await flash(
    NEW,
    /another chip.*1e 94 06/,
    (_, bytes) => bytes?.[0] === 0x75 && [0x14, 0x1e, 0x94, 0x06, 0x10],
  );
  assert.ok(untouched?.every((byte) => byte === 255));
  await flash(NEW, /stopped answering/, (_, bytes) => assert.notEqual(bytes?.[0], 0x64));
  await flash(
    NEW,
    /read back differs/,
    (_, bytes) => bytes?.[0] === 0x64 && bytes.fill(0, 10, 20) && false,
  );
});

async function openHex(page: Page, text: string): Promise<void> {
  await page
    .locator("#nano-file")
    .setInputFiles({ name: "mine.hex", mimeType: "text/plain", buffer: Buffer.from(text) });
}

await test("a bad hex file is refused, and a browser without Web Serial is told what to use", async () => {
  const page = await browser.newPage();
  await page.addInitScript("delete Navigator.prototype.serial");
  await page.goto(`${site}nano.html`);
  await expectText(page.locator("#flash-news"), /Use Chrome or Edge/);
  const lines = GAME.trim().split(/\r?\n/);
  for (const [text, wanted] of [
    [
      GAME.replace(lines[5] ?? "", (line) =>
        line.replace(/.$/, (last) => (last === "0" ? "1" : "0")),
      ),
      /damaged in line 6/,
    ],
    [lines.slice(0, -1).join("\n"), /part of it is missing/],
    [lines.filter((_, index) => index !== 9).join("\n"), /part of it is missing/],
    [`:01780000FF88\n${GAME}`, /too large/],
    [`:020000040001F9\n${GAME}`, /too large/],
    [":00000001FF", /no program/],
    ["<html>Please log in</html>", /not a hex file/],
  ] as const) {
    await openHex(page, text);
    await expectText(page.getByRole("dialog"), wanted);
    await press(page, "Close");
    await expectText(page.locator("#flash-what"), /nano-matrix.hex/);
  }
  await openHex(page, `\uFEFF${lines.join(" \r\n").toLowerCase()}\r\n\r\n`);
  await expectText(page.locator("#flash-what"), /This sends mine.hex/);
  assert.deepEqual(parseHex(lines.join("\r")), parseHex(GAME));
});

await browser.close();
await host.close();
