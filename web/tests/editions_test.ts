// What a teacher's make web puts into the site, and what it keeps out.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { unzipSync } from "fflate";
import { Language } from "../build/languages";
import { listFiles } from "../build/system";
import { expectText, press } from "./expectations";
import { check, course, launchChromium, readReference, scratch, startHost } from "./rig";

const copy = `${scratch}/course`;
const run = (script: string): string =>
  execFileSync("sh", ["-ec", script], { encoding: "utf8", env: { ...process.env, COPY: copy } });

// A word goes into each private file, by which it can be found wherever it ends up.
run(`build/inarow init "$COPY"
  mkdir -p "$COPY/build/web-parts" "$COPY/private/09-row-search"
  cp build/site build/inarow build/inarow-teacher "$COPY/build"
  ln -s "$PWD/build/kit" "$COPY/build"
  cp -r build/web-parts/objects build/web-parts/hex "$COPY/build/web-parts"
  cp -al web/node_modules "$COPY/web" 2>/dev/null || cp -a web/node_modules "$COPY/web"
  cd "$COPY"
  rm -rf web/node_modules/.scripts
  for folder in solutions/0[7-9]*; do
    number=$(basename $folder | cut -c 1-2)
    echo "// secretCode$number" >>$(ls $folder/*.c)
    echo " secretText$number" >>$folder/README.md
  done
  echo 'const char *secretTest = "secretTest";' >private/09-row-search/more.c
  for file in lessons/09*/*.c lessons/09-row-search/answers.md; do echo '// secretWork' >>$file; done
  printf 'lessons = 06-09\\nwithheld = 10,x4\\nprivate = private\\n' >course.ini
  for file in lessons/10*/*.md lessons/x4*/*.[hm]* tests/lessons/10*/stub.c; do echo '// secretTask' >>$file; done
  ANSWERS=08-09 build/site 07-08 web && sh web/run.sh build/main.ts`);

function readSite(): { files: [string, Uint8Array][]; contents: string } {
  const files = Object.entries(unzipSync(readFileSync(`${copy}/web.zip`)));
  const texts = files
    .filter(([path]) => !/^(compiler|binaryen)-/.test(path))
    .map(([path, bytes]) =>
      (path.endsWith(".bin") ? gunzipSync(bytes) : Buffer.from(bytes)).toString("latin1"),
    );
  return { files, contents: texts.join("\n") };
}

const { files, contents } = readSite();

await test("the zip is the folder, has its licences, and no file is too large", () => {
  assert.deepEqual(files.map(([path]) => path).sort(), listFiles(`${copy}/build/web`));
  assert.ok(files.every(([, bytes]) => bytes.length <= 25_000_000));
  const licences = readFileSync(`${copy}/build/web/licences.txt`, "utf8");
  for (const name of [
    "LLVM Exceptions",
    "musl",
    "@codemirror/view",
    "fflate",
    "browser_wasi_shim",
  ]) {
    assert.ok(licences.includes(name), name);
  }
});

await test("of the catalogues, it has only the messages", () => {
  assert.ok(contents.includes('msgid "Your file has no function %s."'));
  assert.ok(!/msgid "(\/\/|\/\*|One method serves)/.test(contents));
});

await test("only the released solutions are in it, packed or not", () => {
  const secrets = [...new Set(contents.match(/secret(Code|Text|Test|Work|Task)\d*/g))].sort();
  assert.deepEqual(secrets, ["secretCode07", "secretCode08", "secretText07", "secretText08"]);
  // Debug information would have no comments, but would have this.
  assert.ok(!contents.includes(".debug_info"));
  for (const { number, folder } of course.lessons) {
    assert.equal(
      contents.includes(`solutions-${folder}`),
      ["07", "08", "09"].includes(number),
      folder,
    );
  }
});

const host = await startHost();
const browser = await launchChromium();

await test("progress follows course.ini, and a released solution asks before it shows", async () => {
  const site = host.publish("course", `${copy}/build/web`);
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  await page.goto(site);
  await page.getByRole("link", { name: "Start the first lesson" }).click();
  await expectText(page.locator("h1"), /^06/);
  assert.equal(await check(page, readReference("06")), "passed");
  await expectText(page.locator("#progress"), /1 of 4 done/);
  assert.ok(await page.locator("#do-solution").isHidden());
  await page.goto(`${site}index.html?lesson=07`);
  await press(page, "Solution");
  await press(page, "Show it anyway");
  await page.getByText("secretCode07").waitFor();
});

await test("answers come without their code, and a withheld lesson holds no other up", async () => {
  const page = await browser.newPage();
  await page.goto(`${host.publish("course", `${copy}/build/web`)}index.html?lesson=09`);
  await page.getByRole("link", { name: "Answers to Think first" }).click();
  await expectText(page.locator("#text"), /One method serves/);
  assert.doesNotMatch(await page.locator("#text").innerText(), /count\+\+/);
  await page.goto(`${host.publish("course", `${copy}/build/web`)}index.html?lesson=13`);
  assert.equal(await check(page, readReference("13")), "passed");
});

await test("an exam has only its tasks and examples", async () => {
  run(`cd "$COPY"; printf '[exam]\\n09 = 2\\n13 = 1\\n' >course.ini
    build/site '' web && sh web/run.sh build/main.ts`);
  const exam = readSite();
  assert.deepEqual(
    exam.files
      .map(([path]) => path)
      .filter((path) => /^(lessons|docs|play\.|nano|solutions)/.test(path))
      .filter((path) => !/\.\w+\.html$/.test(path))
      .sort(),
    ["lessons-09-row-search.html", "lessons-13-player-won.html"],
  );
  for (const word of [
    "right_edge",
    "Where does your loop stop",
    'class="hint"',
    "board-oracle",
    "startGame",
  ]) {
    assert.ok(contents.includes(word) && !exam.contents.includes(word), word);
  }
  const german = new Language("de", ".de").lookUp("four against the right edge win");
  const name = Buffer.from(german).toString("latin1");
  assert.ok(contents.includes(name) && !exam.contents.includes(name), german);
  const page = await browser.newPage();
  await page.goto(`${host.publish("exam", `${copy}/build/web`)}index.html?lesson=09`);
  assert.equal(await check(page, readReference("09").replace(">=", ">")), "failed");
  await expectText(page.getByRole("status"), /This should be true: checkRow/);
  assert.ok(await page.getByRole("button", { name: "Hints" }).isHidden());
  assert.equal(await check(page, readReference("09").replace("field->needed", "4")), "passed");
  await expectText(page.getByRole("status"), /try much more/);
  await page.getByRole("link", { name: /Next/ }).click();
  assert.equal(await check(page, readReference("13")), "passed");
});

await browser.close();
await host.close();
