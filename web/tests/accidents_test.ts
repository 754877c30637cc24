// Code that crashes, never returns or cannot be built. The kinds are those of tests/judge.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { Checked } from "../engine/protocol";
import { findLesson, launchChromium, openChecker, readReference, startHost } from "./rig";

const host = await startHost();
const browser = await launchChromium();
const { ask } = await openChecker(await browser.newPage(), host.publish("course"));

const HEADERS = ["stdio", "stdlib", "string", "unistd"]
  .map((name) => `#include <${name}.h>\n`)
  .join("");

/** The body stands on line 7. */
function checkBody(body: string, before = ""): Promise<Checked> {
  const source = `#include "row_search.h"\n${HEADERS}${before}bool checkRow(const Field *field, Cell player) {
${body}\n    return field == NULL && player == EMPTY;\n}\n`;
  return ask({ job: "check", lesson: "09", source });
}

const ACCIDENTS: [body: string, kind: string, hasLine: boolean][] = [
  ["if (field->cells[2][field->cols + 8]) return true;", "outside-array", true],
  ["int own[2] = {0}, *p = own; if (p[field->needed - 2]) return true;", "outside-array", true],
  ['char word[3]; strcpy(word, field->rows ? "long" : "");', "outside-array", true],
  ["int *nowhere = NULL; *nowhere = 1;", "bad-pointer", true],
  ["int *unset; *unset = 1;", "bad-pointer", true],
  ['printf("%d %s", 1, field->rows);', "bad-pointer", true],
  ["int *p = malloc(4); free(p); if (*p) return true;", "use-after-free", true],
  ["int *p; { int own = 1; p = &own; } if (*p) return true;", "dangling-pointer", true],
  ["int *p = malloc(4); free(p); free(p);", "double-free", true],
  ["if (7 / field->last.row) return true;", "division-by-zero", true],
  ["int n = 2147483647; if (n + field->rows) return true;", "overflow", true],
  ["if (checkRow(field, player)) return true;", "endless-recursion", false],
  ["int giant[3000000]; giant[0] = 1; if (giant[0]) return true;", "endless-recursion", false],
  ["int giant[field->rows * 3000000]; giant[0] = 1;", "endless-recursion", true],
  ["while (field->rows > 0) {}", "endless-loop", true],
  ["cont: goto cont;", "endless-loop", true],
  ["static char s[9000000]; for (;;) memset(s, 1, sizeof s);", "endless-loop", true],
  ['for (;;) puts("here");', "output-flood", true],
  ['for (;;) fputs("here", stderr);', "output-flood", true],
  ["for (;;) memset(malloc(1 << 20), 1, 1 << 20);", "out-of-memory", true],
  ["if (malloc(1 << 30)) return true;", "out-of-memory", true],
  ['int n; if (scanf("%d", &n) == 1) return true;', "reads-input", false],
  ["while (getchar() != 'y') {}", "reads-input", false],
  ["exit(0);", "exited", false],
  ["abort();", "aborted", true],
  ["pause();", "stalled", true],
  ["sleep(1); sleep(1); sleep(1); sleep(1);", "stalled", true],
];

for (const [body, kind, hasLine] of ACCIDENTS) {
  await test(body, async () => {
    const { verdict, picture } = await checkBody(body);
    assert.deepEqual([verdict.status, verdict.problem?.kind], ["failed", kind]);
    assert.ok(!hasLine || verdict.problem?.line === 7);
    assert.equal(picture?.mark, "last");
  });
}

const doubling = Array.from({ length: 40 }, (_, n) => `#define A${n + 1} A${n} + A${n}\n`).join("");
const UNBUILT: [body: string, before: string, kind: string][] = [
  ["int count = 0", "", "missing-semicolon"],
  ["isWon(field);", "bool isWon(const Field *field);", "undefined-function"],
  ["", "void missing(void); void unused(void) { missing(); }", "undefined-function"],
  ["", "#define checkRow checkrow\n", "misspelt-function"],
  ["int giant[100000000]; giant[0] = 1;", "", "compiler-gave-up"],
  ["giant[field->rows] = 1;", "int giant[200000000];", "compiler-gave-up"],
  ["if (A40) return true;", `#define A0 field->rows\n${doubling}`, "compiler-gave-up"],
  ["", `// ${"long ".repeat(300_000)}\n`, "not-text"],
];

for (const [body, before, kind] of UNBUILT) {
  await test(`not built: ${kind}`, async () => {
    const { verdict } = await checkBody(body, before);
    assert.deepEqual([verdict.tests_total, verdict.problem?.kind], [0, kind]);
  });
}

await test("the terminal's table of compile errors gets the same kinds", async () => {
  const table = readFileSync("tests/judge/compile_errors_test.c", "utf8").split("START_TEST")[0];
  const rows = [...(table ?? "").matchAll(/^ {4}\{((?:"(?:\\.|[^"\\])*",\s*){3})/gm)].map(
    ([, texts = ""]) =>
      JSON.parse(`[${texts.replace(/(\\xC2)?\\x/g, "\\u00")} ""]`) as [string, string, string],
  );
  assert.ok(rows.length > 30);
  const wrong: string[] = [];
  for (const [before, after, kind] of rows) {
    const source = readReference("09").replace(before, after);
    const { problem } = (await ask({ job: "check", lesson: "09", source })).verdict;
    wrong.push(...(problem?.kind === kind ? [] : [`${after}: ${JSON.stringify(problem)}`]));
  }
  assert.deepEqual(wrong, []);
});

await test("the terminal's table of mistakes gets the same advice", async () => {
  const rows = readFileSync("tests/judge/mistakes.txt", "utf8").match(/^\w.*/gm) ?? [];
  assert.ok(rows.length > 70);
  const wrong: string[] = [];
  for (const row of rows) {
    const [lesson = "", before = "", after = "", kind, words = ""] = row
      .replaceAll("\\n", "\n")
      .split(" :: ");
    const source = readReference(lesson).replace(before, () => after);
    const { verdict } = await ask({ job: "check", lesson, source });
    const first = verdict.status === "compile-error" ? verdict.problem : verdict.warnings[0];
    wrong.push(
      ...(first?.kind === kind && first?.advice?.includes(words)
        ? []
        : [`${after}: ${JSON.stringify(first)}`]),
    );
  }
  assert.deepEqual(wrong, []);
});

await test("a leftover main, a helper with a name of the engine's, and prints do no harm", async () => {
  const extras =
    "#include <stdio.h>\nint isWon = 1; int peekCell(void) { return 1; }\nvoid main() {}\n";
  const source =
    extras + readReference("09").replace("int count = 0;", '$& printf("%d\\n", isWon);');
  assert.equal((await ask({ job: "check", lesson: "09", source })).verdict.status, "passed");
});

await test("the Nano's part is run with a print left in, and says when it cannot be", async () => {
  const check = async (extra: string): Promise<string | null> =>
    (await ask({ job: "check", lesson: "24", source: `${readReference("24")}\n${extra}` })).verdict
      .nano;
  assert.equal(
    await check('#include <stdio.h>\nvoid note(int n) { printf("{ %d }", n); }'),
    "passed",
  );
  assert.equal(await check("#include <math.h>"), "not-run");
  assert.equal(await check("int giant[40000];"), "failed");
});

await test("a main in any lesson can be run", async () => {
  const source = `${readReference("00")}\n#include <stdio.h>\nint main(void) { printf("%d", countCells(6, 7)); }`;
  const answer = await ask({ job: "run", lesson: "00", source });
  assert.deepEqual("console" in answer && answer.console, {
    screen: "42",
    ending: "exited",
    outcome: null,
  });
});

await test("a dropped const only gets a warning, as from gcc", async () => {
  const source = readReference("09").replace("count++;", "Field *own = field; count += !!own;");
  const { verdict } = await ask({ job: "check", lesson: "09", source });
  assert.deepEqual([verdict.status, verdict.warnings[0]?.kind], ["passed", "drops-const"]);
});

await test("a dropped position is warned of", async () => {
  const source = `${readReference("11")}\nvoid walk(Position place) { takeStep(place, 1, 1); }`;
  const { verdict } = await ask({ job: "check", lesson: "11", source });
  assert.match(verdict.warnings[0]?.message ?? "", /ignoring return value/);
});

await test("a call without a board is traced, and one without an end is cut short", async () => {
  const source = findLesson("00").stub.replace("return 0;", "int n;\nn = 0;\nfor (;;) n += rows;");
  const [replay] = (await ask({ job: "trace", lesson: "00", source })).replays;
  const values = replay?.visits.map(({ values }) => Object.fromEntries(values).n);
  assert.deepEqual([...new Set(values)].slice(0, 5), [undefined, "no value yet", "0", "6", "12"]);
  assert.match(replay?.ending ?? "", /the trace ends here/);
});

await test("a trace shows what is written, and what an earlier lesson reads", async () => {
  const game: [string, string] = ["five", "h8"];
  const [won] = (await ask({ job: "trace", lesson: "13", source: readReference("13"), game }))
    .replays;
  assert.equal(won?.accesses.length, 60);
  const source = readReference("08");
  const { replays } = await ask({ job: "trace", lesson: "08", source, game: ["drop", "4"] });
  const drop = replays.find(({ accesses }) => accesses.some(({ isWrite }) => isWrite));
  assert.equal(drop?.visits[0]?.cells?.[1]?.[3], ".");
  assert.notEqual(drop?.visits.at(-1)?.cells?.[1]?.[3], ".");
  const refused = await ask({ job: "trace", lesson: "08", source, game: ["drop", "49"] });
  assert.match(refused.refusal ?? "", /9/);
});

await browser.close();
await host.close();
