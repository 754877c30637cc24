// The pages around the workbench: search, reference, printing, pictures, and where it cannot run.
import assert from "node:assert/strict";
import { test } from "node:test";
import { expectAccessible, expectText, press } from "./expectations";
import { awaitVerdict, course, launchChromium, SITE, startHost } from "./rig";

const host = await startHost();
const site = host.publish("course");
const browser = await launchChromium();
const reader = await browser.newContext({ viewport: { width: 1280, height: 680 } });
const page = await reader.newPage();
const file = `file://${SITE}/`;

await test("opened as a file, it says how to serve it, and can be searched", async () => {
  await page.goto(`${file}index.html`);
  await expectText(page.locator("#notices"), /opened as a file.*make serve/s);
  const FINDS = {
    "checkRow()": "row__search_8h.html#checkRow",
    "checkRow(&field, PLAYER_1)": "row__search_8h.html#checkRow",
    Field: "field_8h.html#Field",
    "field.h": "field_8h.html",
    '"Segmentation fault"': "docs-troubleshooting.html#my-code-crashes",
  };
  for (const [query, address] of Object.entries(FINDS)) {
    await page.getByRole("searchbox").fill(query);
    await page.locator(`#results a:first-child[href="${address}"]`).waitFor();
    assert.doesNotMatch(
      String(await page.locator("#results [href*=_8h]").allInnerTexts()),
      /@param|\/\*\*|#ifndef/,
    );
  }
  await expectAccessible(page);
});

await test("a name in a lesson leads to its contract, whose result is on the first screen", async () => {
  await page.goto(`${file}lessons-09-row-search.html`);
  await page.locator("p a.name", { hasText: "checkRow" }).first().click();
  await page.goto(page.url().replace(/#.*/, ""));
  const returns = await page.getByText("Returns", { exact: true }).boundingBox();
  assert.ok(returns !== null && returns.y + returns.height < 680);
  await expectAccessible(page);
});

await test("on paper no line is cut, and the hints are whole", async () => {
  await page.setViewportSize({ width: 700, height: 1000 });
  await page.emulateMedia({ media: "print" });
  for (const lesson of course.lessons) {
    await page.goto(`${file}${lesson.page}.html`);
    const findCut = (blocks: Element[]): unknown[] =>
      blocks
        .filter((block) => block.scrollWidth > block.clientWidth)
        .map((block) => block.textContent);
    assert.deepEqual(await page.locator("pre, table").evaluateAll(findCut), []);
    assert.ok(await page.locator(".hint > summary + *").last().isVisible());
  }
});

await test("on a dark phone, a wiring diagram is dark and can be enlarged", async () => {
  await page.setViewportSize({ width: 375, height: 700 });
  await page.emulateMedia({ media: "screen", colorScheme: "dark" });
  await page.goto(`${file}docs-hardware.html`);
  const picture = page.locator('img[src*="wiring"]').first();
  assert.match(await picture.evaluate((image) => getComputedStyle(image).filter), /invert/);
  await picture.click();
  assert.ok(((await picture.boundingBox())?.width ?? 0) > 1000);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
  await expectAccessible(page);
});

await test("a browser that is too old is told so, and so is a link to no lesson", async () => {
  const old = await browser.newPage();
  await old.addInitScript(() => Reflect.deleteProperty(window, "DecompressionStream"));
  await old.goto(`${site}index.html?lesson=77`);
  await expectText(old.locator("#notices"), /too old.*does not have/s);
  await old.goto(`${site}index.html?lesson=9`);
  await expectText(old.locator("#text"), /X has just dropped a stone/);
});

await test("the text is there while the compiler loads, and a broken download is tried again", async () => {
  const slow = await (await browser.newContext({ serviceWorkers: "block" })).newPage();
  let release = (): void => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await slow.route(`**/${course.downloads.compiler[1]?.name}`, async (route) => {
    await held;
    await route.fulfill({ body: "This site is blocked." });
  });
  await slow.goto(`${site}index.html?lesson=00`);
  await slow.waitForFunction(
    () => (document.querySelector<HTMLProgressElement>("#loaded")?.value ?? 0) > 0.2,
  );
  assert.ok(await slow.getByRole("progressbar", { name: "Loading the compiler" }).isVisible());
  await expectText(slow.locator("#text"), /Two players take turns/);
  release();
  await expectText(slow.getByRole("status"), /could not be loaded/);
  await slow.unrouteAll();
  await press(slow, "Check");
  assert.equal(await awaitVerdict(slow), "not-started");
});

await browser.close();
await host.close();
