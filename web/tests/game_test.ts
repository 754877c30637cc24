// The game and the arena, clicked through.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { expectAccessible, expectText, press } from "./expectations";
import { launchChromium, plantWork, readReference, startHost } from "./rig";

const host = await startHost();
const site = host.publish("course");
const browser = await launchChromium();
const page = await (await browser.newContext({ hasTouch: true })).newPage();
page.setDefaultTimeout(120_000);
const news = page.getByRole("status");
const board = page.getByRole("application");

async function openGame(options: string, sources: Record<string, string> = {}): Promise<void> {
  await plantWork(page, site, sources);
  await page.goto(`${site}play.html#do=play&${options}`);
}

async function type(keys: string): Promise<void> {
  await board.locator("svg").waitFor();
  await board.focus();
  await page.keyboard.type(keys);
}

/** Counts the cells from the top left. */
function findHole(
  own: Page,
  index: number,
  rows: number,
  cols: number,
): ReturnType<Page["locator"]> {
  return own
    .locator("#game-board .hole")
    .nth((rows - 1 - Math.floor(index / cols)) * cols + (index % cols));
}

await test("a visitor plays at once, without the compiler", async () => {
  const visitor = await (await browser.newContext({ serviceWorkers: "block" })).newPage();
  await visitor.route("**/compiler-*", (route) => route.abort());
  await visitor.goto(site);
  await findHole(visitor, 3, 6, 7).click();
  await visitor.locator("#game-board .falling").first().waitFor();
  await visitor.locator("#game-board .o").waitFor();
  await expectText(visitor.getByRole("status"), /Red \(X\) to move/);
  await visitor.close();
});

await test("each game is won by two players: by keys, by touch and by mouse", async () => {
  await openGame("GAME=drop&OPPONENT=human");
  await type("4444444");
  await expectText(news, /Column 4 is full/);
  await type("n4455667");
  await expectText(news, /Yellow \(O\) has won/);
  assert.equal(await board.locator(".winning").count(), 4);
  await expectAccessible(page);
  await type("u");
  await expectText(news, /Last move: 6. Yellow \(O\) to move/);
  for (const [game, side, needed] of [
    ["tictactoe", 3, 3],
    ["matrix", 8, 4],
    ["five", 15, 5],
  ] as const) {
    await page.getByLabel("Game", { exact: false }).first().selectOption(game);
    await page.waitForFunction(
      (count) => document.querySelectorAll("#game-board .hole").length === count,
      side * side,
    );
    for (let move = 0; move < 2 * needed - 1; move++) {
      const hole = findHole(page, (move >> 1) + (move % 2) * side, side, side);
      await (game === "matrix" ? hole.tap() : hole.click());
      await board.locator(".x, .o").nth(move).waitFor();
    }
    await expectText(news, /Red \(X\) has won/);
    assert.equal(await board.locator(".winning").count(), needed);
  }
});

await test("the game runs on what passes, and on a failing file if asked", async () => {
  const blind = readReference("09").replace("field->cols", "$& - 1");
  const own = { "08": readReference("08"), "09": blind, x2: readReference("x2") };
  await openGame("MOVES=4455667", own);
  await expectText(page.locator("#game-cast"), /Yours: 2 of \d+ lessons: 08 x2\./);
  await expectText(news, /has won/);
  assert.equal(await board.locator(".pixels").count(), 7);
  await page.getByLabel("Against").selectOption("human");
  await page.getByLabel("Use my failing").selectOption("09");
  await expectText(page.locator("#game-cast"), /09 is in it, although/);
  await expectText(news, /^Red \(X\) to move/);
  await type("4455667");
  await expectText(news, /Last move: 7. Yellow \(O\) to move/);
});

await test("a crash is explained and can be traced, and a hang is explained", async () => {
  const crashing = readReference("09").replace("int count = 0;", "int count = 0 / (2 - row);");
  await openGame("OPPONENT=human&LESSON=09&MOVES=11", { "09": crashing });
  await type("1");
  await expectText(page.locator("#game-accident"), /row_search.c.*divided by zero/s);
  await type("2");
  await expectText(news, /Last move: 2/);
  await type("1");
  await page.getByRole("link", { name: "Trace this move" }).click();
  await press(page, "Last");
  await expectText(page.locator("#trace-words"), /Here the call crashed/);
  await expectText(page.locator(".traced-line"), /2 - row/);

  const hanging = readReference("19").replace(
    /^Position chooseBlocker.*$/m,
    "$& while (player) {}",
  );
  await openGame("GAME=drop&OPPONENT=blocker&LESSON=19", { "19": hanging });
  await type("4");
  await expectText(page.locator("#game-accident"), /blocker.c.*endless loop/s);
  await openGame("LESSON=19", { "19": "not C" });
  await expectText(news, /lesson 19 does not build yet/);
});

await test("the arena has the terminal's results", async () => {
  await plantWork(page, site, { "19": readReference("19") });
  await page.goto(`${site}play.html#do=arena&LESSON=19&GAME=tictactoe&ROUNDS=10`);
  await expectText(page.locator("#arena-news"), /is over/);
  const options = "arena --from solutions --lesson 19 --game tictactoe --rounds 10".split(" ");
  const readRows = (text: string): string[] =>
    (text.match(/the kit's \S+\s+\d.*/g) ?? []).map((row) => row.replace(/\s+/g, " "));
  const shown = await page.locator("#arena-results").innerText();
  assert.match(shown, /your blocker against/);
  assert.equal(readRows(shown).length, 10);
  assert.deepEqual(
    readRows(shown),
    readRows(execFileSync("build/inarow", options, { encoding: "utf8" })),
  );
});

await browser.close();
await host.close();
