// Measures whether the game and the drawn Nano keep up on a slow device. docs/figures.md has the method.
import { readFileSync } from "node:fs";
import { type Firmware, GAMES, OPPONENTS } from "../engine/protocol";
import { parseHex } from "../page/hex";
import { expectText } from "./expectations";
import { report } from "./figures";
import { course, launchChromium, openChecker, readReference, startHost } from "./rig";

const SLOWER = 4;
const host = await startHost();
const site = host.publish("course");
const browser = await launchChromium();
const page = await browser.newPage();
const { call } = await openChecker(page, site);

function castAll(program: string): Record<string, string> {
  const lessons = course.recipes.find(({ name }) => name === program)?.lessons ?? [];
  return Object.fromEntries(lessons.map((number) => [number, readReference(number)]));
}

async function timeSlowed(action: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await action();
  return (SLOWER * (performance.now() - start)) / 1000;
}

// Chromium's throttling does not reach a worker, so its time is multiplied instead.
await call("openGame", castAll("play"));
const slowest: Record<string, number> = {};
for (const [opponent, name] of Object.keys(OPPONENTS).entries()) {
  for (const game of GAMES.keys()) {
    let match = await call("play", ["begin", game, opponent + 1, 0, 1], "");
    for (let move = 0; move < 12 && match.winner < 0; move++) {
      const { rows, cols } = match.board;
      match = await call("play", ["move", (rows >> 1) + (move % 3) - 1, (3 * move + 3) % cols], "");
      const seconds = await timeSlowed(async () => {
        match = match.isComputersTurn ? await call("play", ["reply"], "") : match;
      });
      slowest[name] = Math.max(slowest[name] ?? 0, seconds);
    }
  }
  report(`worker: seconds for the slowest reply of ${name}`, slowest[name] ?? Number.NaN, 5);
}

for (const program of ["nano-matrix", "nano-lcd"]) {
  const flash = parseHex(readFileSync(`build/web-parts/hex/${program}.hex`, "utf8"));
  const ways: [string, Firmware, number?][] = [
    ["own files", { program, cast: castAll(program) }, 1],
    ["hex file", { flash }],
  ];
  for (const [way, firmware, most] of ways) {
    await call("openNano", firmware, program === "nano-lcd");
    await call("powerOn", new Uint8Array(1024).fill(255));
    const seconds = await timeSlowed(async () => {
      for (let press = 0; press < 20; press++) {
        await call("advance", 100, [16, 4, 16, 2][press % 4] ?? 0);
        await call("advance", 900, 0);
      }
    });
    report(`worker: seconds for one of the chip's, ${program}, ${way}`, seconds / 20, most);
  }
}

await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", {
  rate: SLOWER,
});

/** Presses keys for ten seconds, and gives the time for a frame that 19 of 20 stay within. */
async function measureFrames(keys: string[]): Promise<number> {
  const gaps = page.evaluate(async () => {
    const times: number[] = [];
    while (times.length < 2 || (times.at(-1) ?? 0) - (times[0] ?? 0) < 10_000) {
      times.push(await new Promise(requestAnimationFrame));
    }
    return times.slice(1).map((time, index) => time - (times[index] ?? 0));
  });
  for (let press = 0; press < 14; press++) {
    await page.keyboard.press(keys[press % keys.length] ?? "");
    await page.waitForTimeout(700);
  }
  const sorted = (await gaps).sort((a, b) => a - b);
  return sorted[Math.floor(0.95 * sorted.length)] ?? Number.NaN;
}

for (const game of ["drop", "five"]) {
  await page.goto(`${site}licences.txt`);
  await page.goto(`${site}play.html#do=play&GAME=${game}&OPPONENT=master`);
  await expectText(page.locator("#offline-state"), /works offline/);
  await page.getByRole("application").focus();
  report(
    `page: frames of 1/60 s for one frame of ${game}`,
    (await measureFrames(["Enter", "ArrowLeft"])) / (1000 / 60),
    2.1,
  );
}
await page.goto(`${site}nano.html`);
for (const [way, most] of [
  ["own", 1.05],
  ["kit", undefined],
] as const) {
  await page.locator("#nano-way").selectOption(way);
  await page.locator("h1").click();
  await measureFrames(["Enter", "ArrowUp"]);
  const percent = Number(await page.locator("#nano-speed").getAttribute("data-percent"));
  report(
    `page: seconds for one of the chip's, ${way === "own" ? "compiled for the page" : "hex file"}`,
    100 / percent,
    most,
  );
}
await browser.close();
await host.close();
