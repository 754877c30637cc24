// A language of the site: its texts, and those parts of its catalogue that each program needs.
import { existsSync, readFileSync } from "node:fs";
import { readText } from "./sources";
import { listFiles, PARTS } from "./system";

interface Entry {
  id: string;
  forms: string[];
  /** As in the file, without comments. */
  text: string;
}

const ESCAPES: Record<string, string> = { n: "\n", t: "\t", r: "\r" };

function unquote(field: string): string {
  const parts = field
    .split("\n")
    .map((line) => line.slice(line.indexOf('"') + 1, line.lastIndexOf('"')));
  return parts.join("").replace(/\\(.)/g, (_, sign: string) => ESCAPES[sign] ?? sign);
}

/** Leaves out the fuzzy and the empty ones, as engine/text/catalogue.c does. */
function readEntries(path: string): Entry[] {
  return (existsSync(path) ? readText(path).split("\n\n") : [])
    .filter((block) => !/^#,.*fuzzy/m.test(block))
    .map((block) => {
      const text = block.replace(/^#.*\n?/gm, "").trim();
      const [id = "", ...rest] = text.split(/^(?=msg)/m);
      const forms = rest.filter((field) => field.startsWith("msgstr")).map(unquote);
      return { id: unquote(id), forms, text };
    })
    .filter(({ forms }) => forms[0]);
}

export class Language {
  /** Only of messages.po. The texts and the solutions have catalogues that never leave here. */
  private readonly entries: Entry[];

  constructor(
    private readonly code: string,
    readonly suffix: string,
  ) {
    this.entries = readEntries(`po/${code}/messages.po`);
  }

  lookUp(id: string): string {
    return this.entries.find((entry) => entry.id === id)?.forms[0] ?? id;
  }

  /** tools/upkeep/site has translated it. */
  readText(path: string): string {
    return readText(`${PARTS}/texts/${this.code}/${path}`);
  }

  /** Gives a PO file with the header, and the entries whose ids these compiled files have. */
  makeCatalogue(files: Uint8Array[]): Uint8Array {
    const runs = files.flatMap((bytes) => Buffer.from(bytes).toString().split("\0"));
    // The name of a test is that of its function.
    const strings = [...new Set(runs)].join("\0").replaceAll("_", " ");
    const used = this.entries.filter(({ id }) => strings.includes(id.replaceAll("_", " ")));
    return Buffer.from(used.map(({ text }) => `${text}\n\n`).join(""));
  }

  /** Puts before a script what web/engine/words.ts needs, for the ids of the files in `folders`. */
  addWords(script: Uint8Array, folders: string[]): Uint8Array {
    const sources = folders
      .flatMap((folder) => listFiles(folder).map((path) => readText(`${folder}/${path}`)))
      .join("");
    const used = this.entries.filter(({ id }) => id !== "" && sources.includes(id));
    const forms = JSON.stringify(Object.fromEntries(used.map(({ id, forms }) => [id, forms])));
    // A host may claim any encoding for a script.
    const plain = forms.replace(
      /[^ -~]/g,
      (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`,
    );
    const rule = / plural=([n\d ()?:|&!=<>%]+)/.exec(this.lookUp(""))?.[1] ?? "n != 1";
    const words = `var WORDS = { forms: ${plain}, choose: (n) => Number(${rule}) };\n`;
    return used.length > 0 ? Buffer.concat([Buffer.from(words), script]) : script;
  }
}

/** The primary one is the first. */
export function listLanguages(): Language[] {
  const list = JSON.parse(readFileSync(`${PARTS}/languages.json`, "utf8")) as {
    code: string;
    suffix: string;
  }[];
  return list.map(({ code, suffix }) => new Language(code, suffix));
}
