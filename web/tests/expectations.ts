import assert from "node:assert/strict";
import axe from "axe-core";
import type { Locator, Page } from "playwright-core";

export function press(page: Page, name: string): Promise<void> {
  return page.getByRole("button", { name, exact: true }).click();
}

/** Waits for as long as a busy machine may need. */
export async function expectText(place: Locator, wanted: RegExp): Promise<void> {
  for (let tries = 0; tries < 1200 && !wanted.test(await place.innerText()); tries++) {
    await place.page().waitForTimeout(100);
  }
  assert.match(await place.innerText(), wanted);
}

export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await page.evaluate<axe.AxeResults>(`${axe.source}; axe.run()`);
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  const findings = serious.map(
    ({ id, nodes }) => `${id}: ${nodes[0]?.html} ${nodes[0]?.failureSummary}`,
  );
  assert.deepEqual(findings, []);
}
