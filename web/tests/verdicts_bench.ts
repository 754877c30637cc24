// Measures the browser edition's verdicts. docs/figures.md has the method.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import type { Browser } from "playwright-core";
import { report } from "./figures";
import * as rig from "./rig";

const host = await rig.startHost();
const site = host.publish("course");
const browser = await rig.launchChromium();
const page = await browser.newPage();
page.setDefaultTimeout(180_000);

/** The host does not compress, and every request counts in full. */
function countMegabytes(): number {
  const files = host.requests.map((path) => host.root + path).filter(existsSync);
  return files.reduce((sum, path) => sum + statSync(path).size, 0) / 1e6;
}

/** Gives the resident size of the largest process with a page in it. */
async function measureMemory(own: Browser): Promise<number> {
  const session = await own.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  const sizes = processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))?.[1]);
  return Math.max(...sizes.map(Number)) / 1024;
}

const findMedian = (numbers: number[]): number =>
  [...numbers].sort((a, b) => a - b)[numbers.length >> 1] ?? Number.NaN;

let checkCount = 0;

/** From the click to the verdict. A comment makes the file new each time. */
async function timeCheck(source: string): Promise<number> {
  await rig.writeCode(page, `${source}\n// ${checkCount++}`);
  return page.evaluate(() => {
    const start = performance.now();
    const verdict = document.getElementById("verdict") as HTMLElement;
    document.getElementById("do-check")?.click();
    return new Promise<number>((done) => {
      const look = (): unknown => verdict.dataset.status && done(performance.now() - start);
      new MutationObserver(look).observe(verdict, { attributes: true });
    });
  });
}

/** Bare runs and verdicts take turns, so that a busy moment slows both. */
async function measureRatio(source: string): Promise<number> {
  const bare: number[] = [];
  const own: number[] = [];
  for (let round = 0; round < 3; round++) {
    const options = { cwd: rig.scratch, encoding: "utf8" } as const;
    bare.push(Number(execFileSync(resolve("build/benchmarks/browser"), ["bare"], options)));
    own.push(await timeCheck(source));
  }
  return findMedian(own) / findMedian(bare);
}

await page.route("**/*.bin", () => {});
await page.goto(`${site}index.html?lesson=00`);
await page.getByRole("textbox", { name: "Your code" }).waitFor();
report("MB to the first lesson, with its editor", countMegabytes(), 1);

await page.unrouteAll();
host.requests.length = 0;
await page.goto(`${site}index.html?lesson=00`);
await timeCheck(rig.readReference("00"));
report("MB to the first verdict", countMegabytes(), 25);

await page.goto(`${site}index.html?lesson=09`);
const sources = rig.listAttempts("09").map(({ file }) => readFileSync(file, "utf8"));
const sizes: number[] = [];
for (let round = 0; round < 200; round++) {
  await timeCheck(sources[round % sources.length] ?? "");
  sizes.push(await measureMemory(browser));
}
report("MB of memory, the most after any of 200 checks", Math.max(...sizes), 500);
report(
  "  checks 151-200 to checks 26-75, medians",
  findMedian(sizes.slice(150)) / findMedian(sizes.slice(25, 75)),
  1.1,
);

for (const { number, title } of rig.course.lessons.filter(({ number }) => number <= "20")) {
  await page.goto(`${site}index.html?lesson=${number}`);
  await timeCheck(rig.readReference(number));
  const timed: [number, string][] = [];
  for (const { file } of rig.listAttempts(number)) {
    const source = readFileSync(file, "utf8");
    timed.push([await timeCheck(source), source]);
  }
  timed.sort(([a], [b]) => a - b);
  report(
    `${title}: the reference, in bare runs`,
    await measureRatio(rig.readReference(number)),
    10,
  );
  report("  the median attempt", await measureRatio(timed[timed.length >> 1]?.[1] ?? ""), 10);
  report("  the slowest attempt", await measureRatio(timed.at(-1)?.[1] ?? ""), 10);
}
await browser.close();
await host.close();
