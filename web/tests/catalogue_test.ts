// Each stub, reference and attempt gets, in Chromium, what attempts_test.c demands of the terminal.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { course, launchChromium, listAttempts, openChecker, readReference, startHost } from "./rig";

const host = await startHost();
const browser = await launchChromium();
const { ask } = await openChecker(await browser.newPage(), host.publish("course"));

/** Gives the status, or for a failure the name of its mistake. */
async function judge(lesson: string, source: string): Promise<string> {
  const { verdict } = await ask({ job: "check", lesson, source });
  const mistake = verdict.failure?.diagnosis ?? verdict.problem?.kind ?? "none";
  assert.ok(verdict.status !== "passed" || verdict.nano !== "not-run", source);
  return verdict.status === "failed" ? mistake : verdict.status;
}

const only = new RegExp(`^(${process.env.ONLY ?? ""})`);
for (const { number, folder, stub } of course.lessons.filter(({ folder }) => only.test(folder))) {
  await test(folder, async () => {
    const source = readReference(number);
    const { verdict, outcome } = await ask({ job: "check", lesson: number, source });
    assert.equal(verdict.status, "passed", outcome ?? "");
    assert.deepEqual(verdict.warnings, []);
    assert.equal(await judge(number, stub), "not-started");
    const own = listAttempts(number);
    assert.ok(own.length > 2);
    const faults: string[] = [];
    for (const { label, file } of own) {
      const wanted = label === "" ? "passed" : label;
      const given = await judge(number, readFileSync(file, "utf8"));
      faults.push(...(given === wanted ? [] : [`${file} gets ${given}, not ${wanted}`]));
    }
    assert.deepEqual(faults, []);
  });
}
await browser.close();
await host.close();
