// The drawn Nano: against simavr, and clicked through.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import type { Firmware } from "../engine/protocol";
import { parseHex } from "../page/hex";
import { expectAccessible, expectText, press } from "./expectations";
import {
  course,
  launchChromium,
  openChecker,
  plantWork,
  readReference,
  scratch,
  startHost,
} from "./rig";

const host = await startHost();
const site = host.publish("course");
const browser = await launchChromium();
const page = await browser.newPage();
page.setDefaultTimeout(120_000);

const LOOK_MS = 20;
/** The letters are those of left, right, up, down, enter and both. A dot waits. */
const PRESSES: Record<string, string> = {
  "21-blink": ".e.",
  "22-buttons": "e.e.l.",
  "23-cursor": "ele.udre.",
  "24-pixels": "e.e.e.e.",
  "nano-matrix": ".e.ue.lle.b.rdrdddre.e.re.e.",
  "nano-lcd": ".e.le.ue.rre.dde.e.",
};

/** Gives each step's controls and time. What shows is compared only in the second of two waits. */
function listSteps(
  presses: string,
): [controls: number, milliseconds: number, isCompared: boolean][] {
  return [...`-${presses}`].flatMap((letter): ReturnType<typeof listSteps> => {
    const controls = letter === "b" ? 3 : 1 << "lrude".indexOf(letter);
    if (letter === "." || letter === "-") {
      return letter === "-"
        ? [[0, 400, false]]
        : [
            [0, 500, false],
            [0, 2100, true],
          ];
    }
    return [
      [controls, 80, false],
      [0, 160, false],
    ];
  });
}

const { call } = await openChecker(await browser.newPage(), site);

/** Gives the different pictures of each wait, as the bridge prints them. */
async function watch(firmware: Firmware, program: string): Promise<string[][]> {
  const hasLcd = program === "nano-lcd";
  assert.equal(await call("openNano", firmware, hasLcd), null);
  await call("powerOn", new Uint8Array(1024).fill(255));
  const waits: string[][] = [];
  for (const [controls, milliseconds, isCompared] of listSteps(PRESSES[program] ?? "")) {
    const pictures = new Set<string>();
    const look = isCompared ? 3 * LOOK_MS : milliseconds;
    for (let done = 0; done < milliseconds; done += look) {
      const { leds, screen, isLedOn, accident } = await call("advance", look, controls);
      assert.equal(accident, undefined);
      const bytes = hasLcd
        ? screen
        : leds.map((_, index) => leds[index + ([1, -1, 0][index % 3] ?? 0)] ?? 0);
      pictures.add(`${Buffer.from(bytes).toString("hex")}/${Number(isLedOn)}`);
    }
    waits.push(...(isCompared ? [[...pictures].sort()] : []));
  }
  return waits;
}

for (const [program, presses] of Object.entries(PRESSES)) {
  await test(`${program} shows what simavr shows, as C and as a hex file`, async () => {
    const hex = `build/web-parts/hex/${program}.hex`;
    const steps = listSteps(presses);
    const words = [
      "frames",
      hex,
      program === "nano-lcd" ? "lcd" : "matrix",
      ...steps.map(([held, time]) => `${held}:${time}`),
    ];
    const wanted = execFileSync("build/bridge", words, { encoding: "utf8", maxBuffer: 1 << 26 })
      .split("\n")
      .filter((_, index) => steps[index]?.[2])
      .map((line) => [...new Set(line.trim().split(" "))].sort());
    assert.ok(new Set(wanted.flat()).size > 1);
    const lessons = course.recipes.find(({ name }) => name === program)?.lessons ?? [];
    const cast = Object.fromEntries(lessons.map((number) => [number, readReference(number)]));
    assert.deepEqual(await watch({ program, cast }, program), wanted);
    assert.deepEqual(await watch({ program, cast: {} }, program), wanted);
    assert.deepEqual(await watch({ flash: parseHex(readFileSync(hex, "utf8")) }, program), wanted);
  });
}

const news = page.getByRole("status");

/** Waits until the panel has these letters, row by row from the top. */
async function expectPanel(wanted: RegExp): Promise<void> {
  await page.getByRole("img", { name: wanted }).waitFor();
}

await test("the menu's choice outlasts the page, and holds for the hex file too", async () => {
  await page.goto(`${site}nano.html`);
  await expectText(news, /compiled for this page.*Yours: 0 of/);
  await expectPanel(/R.*B|B.*R/);
  await expectAccessible(page);
  await press(page, "Left and right together");
  await expectPanel(/top: R W W/);
  await press(page, "Right");
  await expectPanel(/top: W R W/);
  await page.keyboard.press("Enter");
  const dropGame = /top: W W W W W W W W \/ W W W W W W W W \/.*R/;
  await expectPanel(dropGame);
  await page.reload();
  await expectPanel(dropGame);
  await press(page, "Wiring test");
  await expectPanel(/top: R .* G \//);
  await page.locator("#nano-way").selectOption("kit");
  await expectText(news, /real hex file.*nano-matrix.hex/);
  await expectPanel(dropGame);
});

await test("a demo runs on the student's failing file, whose hang is explained", async () => {
  const hanging = readReference("21").replace(
    /^bool isEnterPressed.*$/m,
    "$& while (!(PIND & 32)) {}",
  );
  await plantWork(page, site, { "21": hanging });
  await page.goto(`${site}nano.html#do=sim&LESSON=21`);
  await expectText(news, /Yours: 1 of 1.*although/);
  await expectText(page.locator("#nano-led"), /on/);
  await expectText(page.locator("#nano-led"), /off/);
  await page.keyboard.down("Enter");
  await expectText(page.locator("#nano-accident"), /blink.c.*endless loop/s);
  await page.keyboard.up("Enter");
});

await test("the teacher's hex file has the student's code in it, and runs", async () => {
  mkdirSync(`${scratch}/in/kim`, { recursive: true });
  writeFileSync(`${scratch}/in/kim/pixels.c`, `${readReference("24")}\n// Kim's`);
  const options = `--in ${scratch}/in --out ${scratch}/out --lessons 24 --firmware --order rgb`;
  execFileSync("build/inarow", ["grade", ...options.split(" ")]);
  await page.evaluate(() => localStorage.clear());
  await page.goto(`${site}nano.html`);
  await page.locator("#nano-file").setInputFiles(`${scratch}/out/students/kim.hex`);
  await expectText(news, /real hex file.*kim.hex/);
  await expectPanel(/ G /);
  await page.getByLabel("Order").selectOption("rgb");
  await expectPanel(/ R /);
});

await browser.close();
await host.close();
