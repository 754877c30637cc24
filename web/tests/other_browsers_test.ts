// A short pass in Firefox, and in WebKitGTK, which has Safari's engine.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { bundle, findProgram, readReference, scratch, startHost } from "./rig";

const search = "find /usr/lib /usr/libexec -name MiniBrowser 2>/dev/null | head -n 1";
const BROWSERS: Record<string, (home: string) => string[]> = {
  Firefox: (home) => [findProgram("firefox-esr", "firefox"), "--headless", "--profile", home],
  WebKit: () => ["xvfb-run", "-a", execFileSync("sh", ["-c", search], { encoding: "utf8" }).trim()],
};

for (const [name, getCommand] of Object.entries(BROWSERS)) {
  await test(name, async () => {
    const host = await startHost();
    const address = new URL("../pass.html", host.publish("course"));
    const sources = JSON.stringify({ right: readReference("09"), game: readReference("16") });
    writeFileSync(
      `${host.root}/pass.js`,
      `const SOURCES = ${sources};${bundle("web/tests/short_pass.ts")}`,
    );
    writeFileSync(`${host.root}/pass.html`, '<!DOCTYPE html><body><script src="pass.js"></script>');
    const home = `${scratch}/${name}`;
    mkdirSync(home);
    const [program = "", ...words] = getCommand(home);
    const browser = spawn(program, [...words, address.href], {
      env: { ...process.env, HOME: home },
      stdio: "ignore",
      detached: true,
    });
    const findResult = (): string | undefined =>
      host.requests.find((path) => path.startsWith("/result/"));
    for (let tries = 0; tries < 600 && !findResult() && browser.exitCode === null; tries++) {
      await setTimeout(1000);
    }
    if (browser.pid !== undefined && browser.exitCode === null) {
      process.kill(-browser.pid);
      await setTimeout(2000);
    }
    await host.close();
    assert.equal(findResult(), "/result/passed");
  });
}
