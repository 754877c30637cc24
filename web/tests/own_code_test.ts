// The playground, the examples and a project, clicked through.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import { expectAccessible, expectText, press } from "./expectations";
import { course, findLesson, launchChromium, plantWork, readReference, startHost } from "./rig";

const host = await startHost();
const site = host.publish("course");
const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
page.setDefaultTimeout(120_000);
const screen = page.locator("#console-screen");
const note = page.locator("#console-note");

async function replaceText(label: string, text: string): Promise<void> {
  await page.getByRole("textbox", { name: label }).click();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(text);
}

await test("the playground greets, is changed, and is explained when it goes wrong", async () => {
  await page.goto(`${site}${findLesson("00").page}.html`);
  await page.getByRole("link", { name: "Run the playground" }).click();
  await expectText(screen, /Hello!/);
  await expectAccessible(page);
  for (const [body, wanted] of [
    ["return 0", /semicolon is missing/],
    ["int row[2] = {0}; for (int i = 0; i < 3; i++) row[i] = 1; return row[0];", /index 2/],
    ["for (;;) {}", /stopped/],
  ] as const) {
    await replaceText("Your playground", `int main(void) {\n${body}\n}\n`);
    await page.keyboard.press("Control+Enter");
    await expectText(note, wanted);
  }
  await page.getByRole("link", { name: "Run example 00a" }).click();
  await expectText(screen, /16 stones are left/);
  await press(page, "Reset");
  assert.match((await page.locator("#earlier").textContent()) ?? "", /for \(;;\)/);
});

await test("every example runs by one click, and prints what its text shows", async () => {
  let count = 0;
  for (const { folder, page: name } of course.lessons) {
    const text = readFileSync(`lessons/${folder}/README.md`, "utf8");
    const examples = /```c\n\/\/ Example (\w+)\n([^`]*)```\n(?:\n```output\n([^`]*)```)?/g;
    for (const [, example, code = "", output] of text.matchAll(examples)) {
      if (code.includes("gadget.h") || code.includes("stdin")) {
        continue;
      }
      await page.goto(`${site}licences.txt`);
      await page.goto(`${site}${name}.html`);
      await page.getByRole("link", { name: `Run example ${example}` }).click();
      await expectText(note, /has ended|stopped|compile/);
      assert.match(await note.innerText(), /has ended/, example);
      assert.doesNotMatch(await note.innerText(), /Warning/, example);
      assert.notEqual(await screen.innerText(), "", example);
      assert.ok((await screen.innerText()).includes(output?.trim() ?? ""), example);
      count++;
    }
  }
  assert.ok(count > 30);
});

await test("a project runs on the drawn Nano with the student's lessons, and is handed in", async () => {
  await plantWork(page, site, { "02": readReference("02") });
  await page.goto(`${site}docs-your-own-project.html`);
  await page.getByRole("link", { name: /Start the project/ }).click();
  const light = (row: number, col: number, letter: string): Promise<void> =>
    page
      .locator(`#nano-panel > :nth-child(${57 - 8 * row + col})[data-letter=${letter}]`)
      .waitFor();
  await light(3, 1, "G");
  await page.getByRole("button", { name: "Right", exact: true }).click({ delay: 100 });
  await light(3, 2, "G");
  await expectAccessible(page);

  const main = `#include "gadget.h"\n#include "position.h"
int main(void) {
    startGadget();
    Position dot = takeStep((Position){0, 0}, 6, 7);
    setPixel(dot.row, dot.col, 0, 0, 255);
    showPixels();
    while (true) waitMilliseconds(10);
}\n`;
  await replaceText("main.c", main.replace("startGadget();", "startGadget()"));
  await press(page, "Run");
  await expectText(page.locator("#project-advice"), /semicolon is missing/);
  await replaceText("main.c", main);
  await press(page, "Run");
  await light(6, 7, "B");
  assert.doesNotMatch(await page.locator("#nano-news").innerText(), /stands in/);

  const download = page.waitForEvent("download");
  await press(page, "Hand in");
  const files = unzipSync(readFileSync(await (await download).path()));
  const [, code] = Object.entries(files).find(([path]) => path.endsWith("snake/main.c")) ?? [];
  assert.equal(strFromU8(code ?? new Uint8Array()), main);
});

await browser.close();
await host.close();
