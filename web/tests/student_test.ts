// A student's paths, clicked through in Chromium at the size of a laptop and of a tablet.
import assert from "node:assert/strict";
import { test } from "node:test";
import { expectAccessible, expectText, press } from "./expectations";
import {
  awaitVerdict,
  check,
  findLesson,
  launchChromium,
  readReference,
  startHost,
  writeCode,
} from "./rig";

const host = await startHost();
const site = host.publish("school/10b");
const browser = await launchChromium();
const WRONG = readReference("09").replace("col < field->cols", "col < field->cols - 1");

const DEVICES = {
  laptop: { viewport: { width: 1366, height: 680 }, colorScheme: "light" },
  tablet: { viewport: { width: 810, height: 1080 }, colorScheme: "dark", hasTouch: true },
} as const;

for (const [device, options] of Object.entries(DEVICES)) {
  const context = await browser.newContext(options);
  context.setDefaultTimeout(120_000);
  const page = await context.newPage();
  const editor = page.getByRole("textbox", { name: "Your code" });
  const verdict = page.getByRole("status");
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(error.message));
  context.on("request", (request) => {
    faults.push(...(request.url().replace("blob:", "").startsWith(site) ? [] : [request.url()]));
  });

  await test(`${device}: from the front page to a pass`, async () => {
    await page.goto(site);
    await expectAccessible(page);
    await page.getByRole("link", { name: "Start the first lesson" }).click();
    await editor.waitFor();
    const [text, bench] = [await page.locator("#text").boundingBox(), await editor.boundingBox()];
    assert.ok(text && bench);
    assert.ok(device === "laptop" ? bench.x >= text.width : bench.y >= text.y + text.height);
    assert.doesNotMatch(await page.locator("#text").innerText(), /make |lessons\/00|terminal/);
    await page.getByRole("tab", { name: "Contract" }).click();
    await expectText(page.locator("#contract"), /@return the number of cells/);
    await press(page, "Check");
    assert.equal(await awaitVerdict(page), "not-started");
    assert.equal(await check(page, readReference("00")), "passed");
    await expectText(page.locator("#progress"), /1 of 26 done/);
    await page.getByRole("link", { name: "Next: 01 One row" }).click();
    await expectText(page.locator("h1"), /01 One row/);
  });

  await test(`${device}: errors and warnings are marked, and the row of keys mends one`, async () => {
    await page.goto(`${site}index.html?lesson=09`);
    const source = readReference("09").replace("int count = 0;", "int count = 0; int spare;");
    assert.equal(
      await check(page, source.replace("return false;", "return false")),
      "compile-error",
    );
    await expectText(verdict, /A semicolon is missing at the end of this statement, after false/);
    await expectText(page.locator(".cm-lintRange-error").first(), /return/);
    await page.locator(".cm-line", { hasText: "return false" }).click();
    await page.keyboard.press("End");
    await press(page, ";");
    assert.equal(await verdict.getAttribute("data-status"), null);
    await page.keyboard.press("Control+Enter");
    assert.equal(await awaitVerdict(page), "passed");
    await expectText(verdict, /Warning, line \d+: unused variable 'spare'/);
    assert.equal(await page.locator(".cm-lint-marker-warning").count(), 1);
  });

  await test(`${device}: a failure has its board, hints come singly, and a reset can be undone`, async () => {
    assert.equal(await check(page, WRONG), "failed");
    await expectText(verdict, /checkRow\(&field, PLAYER_1\) returned false.*last column/s);
    assert.equal(await verdict.locator("svg .mark").count(), 1);
    await expectAccessible(page);
    await press(page, "Hints");
    assert.equal(await page.locator(".hint:visible").count(), 1);
    await press(page, "I tried that. Give me the next one");
    await page.reload();
    await press(page, "Hints");
    assert.equal(await page.locator(".hint:visible").count(), 2);
    await press(page, "Reset");
    await press(page, "Start this lesson over");
    await expectText(editor, /TODO/);
    await press(page, "Bring this back");
    await expectText(editor, /cols - 1/);
  });

  await test(`${device}: the page stays alive during an endless loop`, async () => {
    await page.goto(`${site}index.html?lesson=09`);
    await writeCode(page, WRONG.replace("col++", ""));
    await press(page, "Check");
    await page.getByRole("textbox", { name: "Your answers" }).fill("<b>Count</b> them");
    assert.equal(await awaitVerdict(page), "failed");
    await expectText(verdict, /endless loop/);
    await page.reload();
    assert.equal(await page.locator("#answers").inputValue(), "<b>Count</b> them");
  });

  await test(`${device}: lesson 14 goes as its text says`, async () => {
    await page.goto(`${site}index.html?lesson=14`);
    await page.locator("#text a.action", { hasText: /^Trace$/ }).click();
    const values = page.locator("#trace-values");
    await expectText(page.locator("#trace-words"), /line 25 comes next/);
    await expectText(values, /field->last\s+\{row = 3, col = 2\}/);
    await press(page, "Step");
    await press(page, "Step");
    await expectText(
      values,
      /findWin › searchLine.*here\s+&field->last\s+\*here\s+\{row = 3, col = 2\}/s,
    );
    await press(page, "Step");
    await press(page, "Step");
    await expectText(values.locator("mark").first(), /\{row = 3, col = 1\}/);
    await press(page, "Back");
    await expectText(page.locator(".traced-line"), /\*here = takeStep/);
    await expectAccessible(page);
    await press(page, "Last");
    await expectText(page.locator("#trace-words"), /returned false; the right answer is true/);
    assert.equal((await page.locator("#trace-board .touched").count()) > 6, true);
    assert.equal(await check(page, readReference("14")), "passed");
  });

  await test(`${device}: lesson 16 is played in the console`, async () => {
    await page.goto(`${site}index.html?lesson=16`);
    await writeCode(page, readReference("16"));
    await press(page, "Run");
    for (const move of "4455667") {
      await page.getByRole("textbox", { name: "Input for your program" }).fill(move);
      await page.keyboard.press("Enter");
    }
    await expectText(page.getByRole("log"), /\. \. \. X X X X.*Winner: Red/s);
    await expectText(page.locator("#console-note"), /has ended/);
    await expectAccessible(page);
    await writeCode(page, `${findLesson("16").stub}\nint main(void) { for (;;) {} }`);
    await press(page, "Run");
    await expectText(page.locator("#console-note"), /endless loop/);
  });

  await test(`${device}: nothing went wrong unseen, and no other site was asked`, () => {
    assert.deepEqual(faults, []);
  });
  await context.close();
}
await browser.close();
await host.close();
