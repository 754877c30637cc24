// The pages of make grade, clicked through as files.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { expectAccessible, expectText } from "./expectations";
import { findLesson, launchChromium, readReference, scratch } from "./rig";

function handIn(student: string, number: string, source: string): void {
  mkdirSync(`${scratch}/in/${student}`, { recursive: true });
  writeFileSync(`${scratch}/in/${student}/${findLesson(number).name}.c`, source);
}

const outwards = readFileSync("tests/lessons/09-row-search/right/count_outwards.c", "utf8");
for (let index = 1; index <= 10; index++) {
  const number = index <= 6 ? "09" : "10";
  handIn(
    `Kim K${index}`,
    number,
    readReference(number).replace("field->needed", `${index} * 0 + 4`),
  );
}
handIn("Kim K1", "10", findLesson("10").stub);
handIn("Al Lee", "09", outwards);
handIn("Al Lee", "10", readReference("10").replace("count++;", "count++"));
handIn("Bo Li", "09", outwards.replace(/\bcount\b/g, "total"));
writeFileSync(`${scratch}/course.ini`, "lessons = 09,10\n[points]\n09 = 10.37\n");
const options = [
  "--in",
  `${scratch}/in`,
  "--out",
  `${scratch}/out`,
  "--course",
  `${scratch}/course.ini`,
];
execFileSync("build/inarow", ["grade", ...options]);

const browser = await launchChromium();
const page = await (await browser.newContext()).newPage();
const index = `file://${scratch}/out/index.html`;

await test("the class's page begins with what the teacher came for", async () => {
  await page.goto(index);
  await expectText(page.locator(".total"), /average is 8\.\d+ of 20\.37/);
  await expectText(
    page.locator("section").first(),
    /Who needs help.*Kim K1, 38.2 %.*Not started: 1/s,
  );
  await expectText(
    page.locator("ol li").first(),
    /Needed written in, by 10 of 12, in 09 Row search, 10 Column/,
  );
  const cells = page.locator(".map tbody tr", { hasText: "Kim K2" }).locator(".cell");
  assert.deepEqual(await cells.allInnerTexts(), ["7.78", "–"]);
  assert.equal(await cells.last().locator("a").getAttribute("title"), "nothing handed in");
  assert.equal(await page.locator("#mistakes + table tbody tr").first().locator("a").count(), 10);
  await expectAccessible(page);
});

const skip = spawnSync("sim_c", ["-v"]).error !== undefined && "SIM is not installed";
await test("a renamed copy stands beside its twin", { skip }, async () => {
  await page.getByText("09 Row search: Al Lee and Bo Li").click();
  const [left, right] = await Promise.all(
    [0, 1].map((side) => page.locator("details pre").nth(side).boundingBox()),
  );
  assert.ok(left && right && left.y === right.y && left.x + left.width < right.x);
  await expectAccessible(page);
});

await test("its tables sort", async () => {
  const first = page.locator(".map tbody .name").first();
  const points = page.getByRole("button", { name: "Points" });
  await points.click();
  await expectText(first, /Kim K10/);
  await points.press("Enter");
  await expectText(first, /Al Lee/);
});

await test("no link is dead", async () => {
  const links = await page
    .locator("a")
    .evaluateAll((all) => all.map((link) => (link as HTMLAnchorElement).href));
  assert.ok(links.length > 40);
  for (const link of new Set(links)) {
    await page.goto(link);
    assert.equal(await page.locator(link.includes("#") ? ":target" : "h1").count(), 1, link);
  }
});

await test("a student's page gives the reason and the change, also on a dark phone", async () => {
  await page.setViewportSize({ width: 375, height: 700 });
  await page.emulateMedia({ colorScheme: "dark" });
  for (const [name, words] of [
    ["Al Lee", /did not compile \(10 % off\).*\+ count\+\+;/s],
    ["Kim K2", /checkRow has a slip/],
  ] as const) {
    await page.goto(index);
    await page.locator(".map").getByRole("link", { name }).click();
    await expectText(page.locator("main"), words);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    await expectAccessible(page);
  }
});

await browser.close();
