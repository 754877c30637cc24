// Work is never lost.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import type { BrowserContext, Page } from "playwright-core";
import { expectText, press } from "./expectations";
import {
  check,
  course,
  launchChromium,
  readReference,
  SITE,
  scratch,
  startHost,
  writeCode,
} from "./rig";

const host = await startHost();
const site = host.publish("course");
const browser = await launchChromium();
const CODE = "lessons/09-row-search/row_search.c";
const ANSWERS = "lessons/09-row-search/answers.md";
const OLD = "tests/fixtures/34c2d6c/submission.zip";

function withBrowser(
  name: string,
  body: (context: BrowserContext) => Promise<void>,
): Promise<void> {
  return test(name, async () => {
    const context = await browser.newContext();
    context.setDefaultTimeout(120_000);
    await body(context).finally(() => context.close());
  });
}

async function openLesson(context: BrowserContext, address = site): Promise<Page> {
  const page = await context.newPage();
  await page.goto(`${address}index.html?lesson=09`);
  await page.getByRole("textbox", { name: "Your code" }).waitFor();
  return page;
}

function expectCode(page: Page, wanted: RegExp): Promise<void> {
  return expectText(page.getByRole("textbox", { name: "Your code" }), wanted);
}

async function handIn(page: Page): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Hand in")]);
  assert.equal(download.suggestedFilename(), "submission.zip");
  return readFileSync(await download.path());
}

function readZip(zip: Uint8Array): Record<string, string> {
  const files = Object.entries(unzipSync(zip)).filter(([path]) => !path.endsWith("/"));
  return Object.fromEntries(files.map(([path, bytes]) => [path, strFromU8(bytes)]));
}

async function openZip(page: Page, zip: Uint8Array, wanted: RegExp): Promise<void> {
  const file = { name: "submission.zip", mimeType: "application/zip", buffer: Buffer.from(zip) };
  await page.locator("#zip-file").setInputFiles(file);
  await expectText(page.getByRole("dialog"), wanted);
  await press(page, "Close");
}

await withBrowser("two tabs show each other's work, which outlives a crash", async (context) => {
  const [first, second] = [await openLesson(context), await openLesson(context)];
  await writeCode(first, "// one");
  await expectCode(second, /one/);
  await writeCode(second, "// two");
  await expectCode(first, /two/);
  await first.close();
  await Promise.all([second.waitForEvent("crash"), second.goto("chrome://crash").catch(() => {})]);
  await expectCode(await openLesson(context), /two/);
});

await withBrowser("a change that a tab has not heard of is kept too", async (context) => {
  const page = await openLesson(context);
  await writeCode(page, "// mine");
  await page.evaluate(
    (key) => localStorage.setItem(key, "// theirs"),
    `inarow:/course/:file:${CODE}`,
  );
  await page.keyboard.type("!");
  await press(page, "Reset");
  assert.match((await page.locator("#earlier").textContent()) ?? "", /theirs/);
});

await withBrowser(
  "two courses keep apart, and a Moodle resource's versions do not",
  async (context) => {
    const resource = "pluginfile.php/77/mod_resource/content";
    await writeCode(await openLesson(context, host.publish(`${resource}/1`)), "// in Moodle");
    await expectCode(await openLesson(context, host.publish(`${resource}/2`)), /in Moodle/);
    const other = await openLesson(context);
    await expectCode(other, /TODO/);
    await writeCode(other, "// elsewhere");
    await press(other, "Menu and search");
    await press(other, "Start afresh");
    await expectText(other.getByRole("dialog"), /has not been downloaded/);
    await Promise.all([other.waitForEvent("load"), press(other, "Remove everything")]);
    await expectCode(other, /TODO/);
    await expectCode(await openLesson(context, host.publish(`${resource}/2`)), /in Moodle/);
  },
);

await withBrowser("what is handed in is graded, and restores everything", async (context) => {
  const page = await openLesson(context);
  await writeCode(page, readReference("09"));
  await page.locator("#answers").fill("Zähle die Steine.");
  await expectText(page.locator("#keeping"), /Not downloaded yet/);
  const zip = await handIn(page);
  assert.doesNotMatch(await page.locator("#keeping").innerText(), /Not downloaded/);
  const paths = course.lessons.map(({ folder, name }) => `lessons/${folder}/${name}.c`);
  assert.deepEqual(Object.keys(readZip(zip)).sort(), [...paths, ANSWERS].sort());

  writeFileSync(`${scratch}/class.zip`, zipSync({ "kim/submission.zip": zip }));
  const options = ["--in", `${scratch}/class.zip`, "--out", `${scratch}/grades`, "--lessons", "09"];
  execFileSync("build/inarow", ["grade", ...options]);
  assert.match(readFileSync(`${scratch}/grades/grades.csv`, "utf8"), /kim.*,10,10,100/i);
  assert.match(readFileSync(`${scratch}/grades/students/kim.html`, "utf8"), /Zähle die Steine/);

  const elsewhere = await openLesson(context, host.publish("home"));
  await writeCode(elsewhere, "// begun at home");
  await openZip(elsewhere, zip, /2 files are restored.*other versions of 09/s);
  assert.deepEqual(readZip(await handIn(elsewhere)), readZip(zip));
  await expectText(elsewhere.locator("#progress"), /1 of 26/);
  await press(elsewhere, "Reset");
  await press(elsewhere, "Bring this back");
  await expectCode(elsewhere, /begun at home/);
});

await withBrowser(
  "a terminal's zip opens, however it was saved; a bad one changes nothing",
  async (context) => {
    const page = await openLesson(context);
    await openZip(page, readFileSync(OLD), /restored/);
    const before = readZip(await handIn(page));
    assert.deepEqual(before, { ...before, ...readZip(readFileSync(OLD)) });
    await openZip(page, strToU8("no zip"), /not a zip file.*Nothing was changed/s);
    await openZip(page, zipSync({ "essay.txt": strToU8("Hi") }), /no lessons in it/);
    await openZip(page, zipSync({ [CODE]: new Uint8Array(2 << 20) }), /larger than 1 MB/);
    await openZip(
      page,
      zipSync({ [`a/${CODE}`]: strToU8("a"), [`b/${CODE}`]: strToU8("b") }),
      /several/,
    );
    await openZip(page, zipSync({ [CODE]: strToU8("{\\rtf1 int}") }), /not plain text/);
    assert.deepEqual(readZip(await handIn(page)), before);
    const repacked = zipSync({
      [`submission (1)/${CODE}`.replaceAll("/", "\\")]: Buffer.from(
        "\uFEFF// Größe\r\n",
        "utf16le",
      ),
      [`submission (1)/${ANSWERS}`]: Buffer.from("fünf\r\n", "latin1"),
      [`__MACOSX/submission (1)/${CODE}`]: new Uint8Array(9),
    });
    await openZip(page, repacked, /2 files are restored/);
    const after = readZip(await handIn(page));
    assert.deepEqual([after[CODE], after[ANSWERS]], ["// Größe\n", "fünf\n"]);
  },
);

await withBrowser("when storage fails, the page says so and still hands in", async (context) => {
  await context.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  const page = await openLesson(context);
  await writeCode(page, "// only in memory");
  await expectText(page.getByRole("alert"), /cannot be saved/);
  assert.equal(readZip(await handIn(page))[CODE], "// only in memory");
});

await withBrowser(
  "one visit is enough to work offline, and a new version keeps the work",
  async (context) => {
    const own = await startHost();
    const address = own.publish("term");
    const page = await context.newPage();
    await page.goto(address);
    await expectText(page.locator("#offline-state"), /works offline/);
    await page.goto(`${address}index.html?lesson=09`);
    await writeCode(page, readReference("09"));

    cpSync(SITE, `${scratch}/next`, { recursive: true });
    const script = readFileSync(`${SITE}/workbench.js`, "utf8").replaceAll(course.version, "next");
    writeFileSync(`${scratch}/next/workbench.js`, script.replaceAll("// TODO", "// NEW"));
    own.publish("term", `${scratch}/next`);
    own.requests.length = 0;
    await page.reload();
    await expectCode(page, /int count = 0/);
    await expectText(page.locator("#offline-state"), /works offline/);
    assert.deepEqual(
      own.requests.filter((path) => path.endsWith(".bin")),
      [],
    );

    await own.close();
    await page.goto(`${address}index.html?lesson=10`);
    await expectCode(page, /NEW/);
    assert.equal(await check(page, readReference("10")), "passed");
    await expectText(page.locator("#progress"), /2 of 26/);
  },
);

await browser.close();
await host.close();
