// The licences of all that the site bundles.
import { readdirSync, readFileSync } from "node:fs";

const MODULES = "web/node_modules";

function readLicences(name: string): string {
  const folder = `${MODULES}/${name}`;
  const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  if (files.length === 0) {
    throw new Error(`The package ${name} has no licence to go with it.`);
  }
  return files.map((file) => readFileSync(`${folder}/${file}`, "utf8")).join("\n");
}

/** `inputs` are the files that have gone into the scripts. */
export function collectLicences(inputs: string[]): string {
  const names = inputs.flatMap(
    (path) => /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? [],
  );
  const parts = [
    ["inarow", readFileSync("LICENSE", "utf8")],
    ["The compiler and its libraries", readFileSync("web/build/compiler_licences.txt", "utf8")],
    ...[...new Set(names)].sort().map((name) => [name, readLicences(name)]),
  ];
  return parts.map(([name, text]) => `${"=".repeat(79)}\n${name}\n\n${text}\n`).join("");
}
