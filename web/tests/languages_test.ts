// The site in German, with the wording that po/de has, and the switch between the languages.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { strToU8, zipSync } from "fflate";
import { Language } from "../build/languages";
import { listFiles } from "../build/system";
import type { Course } from "../engine/protocol";
import { expectAccessible } from "./expectations";
import { awaitVerdict, check, findLesson, launchChromium, readReference, startHost } from "./rig";

const german = new Language("de", ".de");
const { lessons } = JSON.parse(readFileSync("build/web-parts/site.de.json", "utf8")) as Course;

function say(id: string, value = ""): string {
  assert.notEqual(german.lookUp(id), id, `po/de has no translation of: ${id}`);
  return german.lookUp(id).replace(/%[sd]/, value);
}

const host = await startHost();
const site = host.publish("course");
const browser = await launchChromium();
const student = await browser.newContext({ viewport: { width: 1500, height: 800 } });
student.setDefaultTimeout(120_000);
const page = await student.newPage();
const press = (id: string): Promise<void> =>
  page.getByRole("button", { name: say(id), exact: true }).click();

async function switchTo(code: string): Promise<void> {
  if (await page.locator("#menu").isVisible()) {
    await page.locator("#menu").click();
  }
  await page.locator(`#languages [lang=${code}]`).click();
  await page.locator(`html[lang=${code}] #hand-in`).waitFor();
}

// It takes a `<<` for the start of XML, and may then lose its way in a template string.
await test("xgettext finds every id, although it does not know TypeScript", () => {
  for (const folder of ["web/page", "web/engine", "web/build"]) {
    for (const name of listFiles(folder).filter((path) => path.endsWith(".ts"))) {
      const options = "-L JavaScript --from-code=UTF-8 --no-wrap --extract-all -o -".split(" ");
      const found = execFileSync("xgettext", [...options, `${folder}/${name}`], { stdio: "pipe" });
      const source = readFileSync(`${folder}/${name}`, "utf8");
      for (const [, id] of source.matchAll(/\b(?:N_|translate\w*)\(\s*"(.*?)"/g)) {
        assert.ok(found.includes(`msgid "${id}"`), `${name}: ${id}`);
      }
    }
  }
});

await test("the switch keeps the work and the place, and the verdict is German", async () => {
  await page.goto(`${site}index.html?lesson=09`);
  const slip = readReference("09").replace("col < field->cols", "col < field->cols - 1");
  assert.equal(await check(page, slip), "failed");
  const headline = await page.locator(".headline").innerText();
  const diagnosis = await page.locator(".diagnosis").innerText();
  await page.locator("#think-first").evaluate((heading) => heading.scrollIntoView());
  await switchTo("de");
  await page.waitForURL(/lessons-09-row-search\.de\.html#[^=]+$/);
  const heading = await page.getByRole("heading", { name: say("Think first") }).boundingBox();
  assert.ok(heading !== null && heading.y > -1 && heading.y < 200);
  assert.equal(await page.locator("label.answers + h2").count(), 1);
  await press("Check");
  assert.equal(await awaitVerdict(page), "failed");
  await page.getByText(say(headline.replace(/^FAIL\s+/, ""))).waitFor();
  await page.getByText(say(diagnosis)).waitFor();
  await expectAccessible(page);
  await switchTo("en");
});

await test("a stub is untouched in either language", async () => {
  const { folder, name, stub } = findLesson("10");
  const translated = lessons.find((lesson) => lesson.folder === folder)?.stub ?? "";
  assert.notEqual(translated, stub);
  await page.goto(`${site}index.html?lesson=10`);
  await page.locator("#zip-file").setInputFiles({
    name: "submission.zip",
    mimeType: "application/zip",
    buffer: Buffer.from(zipSync({ [`lessons/${folder}/${name}.c`]: strToU8(translated) })),
  });
  await page.getByText("0 files are restored.").waitFor();
  await page.getByRole("button", { name: "Close" }).click();
  assert.equal(await check(page, translated), "not-started");
});

await test("offline, a German example runs and the game speaks German", async () => {
  await page.getByText("The course now works offline.").waitFor({ state: "attached" });
  await host.close();
  await page.goto(`${site}index.de.html?lesson=03`);
  await page.locator("#hand-in").waitFor();
  await page.getByRole("link", { name: say("Run example %s", "03a") }).click();
  await page.getByText(say("Your program has ended.")).waitFor();
  assert.match(await page.locator("#playground").innerText(), /\/\/ \S+ 03a/);
  await page.goto(`${site}index.de.html`);
  await page.locator("#game-board svg").waitFor();
  await press("Take back");
  await page.getByText(say("There is no move to take back.")).waitFor();
});

await test("the search finds a word with an umlaut, whatever its case", async () => {
  const index = readFileSync("build/web/search-index.de.js", "utf8");
  const word = /\b[a-z]+[äöü][a-z]+\b/.exec(index)?.[0] ?? "";
  await page.getByRole("searchbox").fill(word.toUpperCase());
  await page.locator('#results a[href*=".de.html"] mark', { hasText: word }).first().waitFor();
});

await browser.close();
await host.close();
