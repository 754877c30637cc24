// What the browser's tests and its benchmark share. They run on what make web has built.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, resolve } from "node:path";
import { buildSync, context } from "esbuild";
import { type Browser, chromium, type Page } from "playwright-core";
import type { Course } from "../engine/protocol";
import type { Checker } from "../page/checker";

export const SITE = resolve("build/web");
export const course = JSON.parse(readFileSync("build/web-parts/site.json", "utf8")) as Course;

export const scratch = mkdtempSync(`${tmpdir()}/inarow-web-`);
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export function findLesson(number: string): Course["lessons"][number] {
  const lesson = course.lessons.find((other) => other.number === number);
  if (lesson === undefined) {
    throw new Error(`There is no lesson ${number}.`);
  }
  return lesson;
}

export function readReference(number: string): string {
  const { folder, name } = findLesson(number);
  return readFileSync(`solutions/${folder}/${name}.c`, "utf8");
}

export interface Attempt {
  /** The diagnosis that it must get; empty for a right one. */
  label: string;
  file: string;
}

export function listAttempts(number: string): Attempt[] {
  return execFileSync("build/author", [number, "--attempts"], { encoding: "utf8" })
    .trimEnd()
    .split("\n")
    .map((line) => line.split("\t"))
    .map(([label = "", file = ""]) => ({ label, file }));
}

export function findProgram(...names: string[]): string {
  const script = names.map((name) => `command -v ${name}`).join(" || ");
  return execFileSync("sh", ["-c", script], { encoding: "utf8" }).trim();
}

export function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath: findProgram("chromium", "chromium-browser") });
}

/** A plain file host. */
export interface Host {
  root: string;
  requests: string[];
  /** Puts a folder at a path of the host, and gives its address. */
  publish(path: string, folder?: string): string;
  close(): Promise<void>;
}

export async function startHost(): Promise<Host> {
  const root = mkdtempSync(`${scratch}/host-`);
  const requests: string[] = [];
  const server = await context({});
  const { port } = await server.serve({
    servedir: root,
    host: "127.0.0.1",
    port: 0,
    onRequest: ({ path }) => requests.push(path),
  });
  return {
    root,
    requests,
    publish(path, folder = SITE) {
      mkdirSync(dirname(`${root}/${path}`), { recursive: true });
      rmSync(`${root}/${path}`, { force: true });
      symlinkSync(folder, `${root}/${path}`);
      return `http://localhost:${port}/${path}/`;
    },
    close: () => server.dispose(),
  };
}

export function bundle(entry: string, globalName?: string): string {
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    bundle: true,
    write: false,
    globalName,
  });
  return outputFiles[0]?.text ?? "";
}

/** Gives the page's own checker, without the page around it. */
export async function openChecker(
  page: Page,
  address: string,
): Promise<Pick<Checker, "ask" | "call">> {
  await page.goto(`${address}licences.txt`);
  const start = `new made.Checker(${JSON.stringify({ ...course, lessons: [], texts: {} })})`;
  const checker = await page.evaluateHandle<Checker>(
    `(() => { ${bundle("web/page/checker.ts", "made")}; return ${start}; })()`,
  );
  const use =
    (method: "ask" | "call") =>
    (...values: unknown[]) =>
      checker.evaluate((own, [name, rest]) => Reflect.apply(own[name], own, rest), [
        method,
        values,
      ] as const);
  return { ask: use("ask"), call: use("call") } as Pick<Checker, "ask" | "call">;
}

/** Puts files into the browser, as if the student had typed them. */
export async function plantWork(
  page: Page,
  site: string,
  sources: Record<string, string>,
): Promise<void> {
  await page.goto(`${site}licences.txt`);
  for (const [number, source] of Object.entries(sources)) {
    const { folder, name } = findLesson(number);
    const key = `inarow:${new URL(site).pathname}:file:lessons/${folder}/${name}.c`;
    await page.evaluate(
      ([path = "", text = ""]) => localStorage.setItem(path, text),
      [key, source],
    );
  }
}

export async function writeCode(page: Page, code: string): Promise<void> {
  await page.getByRole("textbox", { name: "Your code" }).click();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(code);
}

/** Gives the status. */
export async function awaitVerdict(page: Page): Promise<string | null> {
  const verdict = page.getByRole("status").and(page.locator("[data-status]"));
  return verdict.getAttribute("data-status", { timeout: 180_000 });
}

export async function check(page: Page, code: string): Promise<string | null> {
  await writeCode(page, code);
  await page.getByRole("button", { name: "Check" }).click();
  return awaitVerdict(page);
}
