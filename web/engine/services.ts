// What the page can ask of its worker.

import { Game } from "./game";
import type { Explain } from "./guarded";
import { HexNano } from "./hex_nano";
import { LINES_PER_LESSON } from "./instrument";
import { consult, decodeText } from "./judge";
import { type Nano, OwnNano } from "./own_nano";
import { makePausable } from "./pausable";
import { buildProject, listSources } from "./project";
import type { Accident, Cast, Files, Recipe, Services, Stage } from "./protocol";
import type { Tools } from "./tools";
import { translate } from "./words";

interface Linked {
  bytes: Uint8Array<ArrayBuffer>;
  explain: Explain;
}

function need<Value>(value: Value | undefined): Value {
  if (value === undefined) {
    throw new Error(translate("The program has been stopped, and has to be started again."));
  }
  return value;
}

export function makeServices(
  tools: Tools,
  recipes: Recipe[],
  onLife: (stage: Stage) => void,
): Services {
  let game: Game | undefined;
  let makeNano: ((eeprom: Uint8Array) => Nano) | undefined;
  let nano: Nano | undefined;
  const keepRunning = (): void => onLife("run");

  /** Without a file of the student's, there is no need of the compiler. A string is a misfit lesson. */
  async function link(program: string, cast: Cast): Promise<Linked | string> {
    const folder = await tools.getPrograms();
    if (Object.keys(cast).length === 0) {
      const explain = (): Accident => ({ lesson: null, ending: "crashed", outcome: null });
      return { bytes: folder.read(`linked/${program}.wasm`), explain };
    }
    const judge = await tools.getJudge();
    const { toolchain, lessons } = judge;
    const own = lessons.filter(({ number }) => number in cast);
    const misfit = judge.compileCast(cast);
    if (misfit !== undefined) {
      return misfit;
    }
    const recipe = need(recipes.find(({ name }) => name === program));
    const { isDone, output } = toolchain.linkProgram(recipe, lessons, Object.keys(cast));
    if (!isDone) {
      const lacking = own.find(({ functions }) =>
        functions.some((name) => output.includes(`: ${name}\n`)),
      );
      return /own\/(\w+)\.o/.exec(output)?.[1] ?? need(lacking).number;
    }
    return { bytes: folder.read("program.wasm"), explain: await makeExplain(cast, {}) };
  }

  async function makeExplain(cast: Cast, files: Files): Promise<Explain> {
    const desk = await tools.getDesk();
    const { lessons } = await tools.getJudge();
    return (ending, log) => {
      const index = Math.floor(Number(/@(\d+)/.exec(log)?.[1]) / LINES_PER_LESSON);
      const lesson = lessons[index];
      const file = listSources(files)[index - lessons.length];
      tools.folder.write("log", log);
      tools.folder.write("source", files[file ?? ""] ?? cast[lesson?.number ?? ""] ?? "");
      const words = ["explain", file ?? String(lesson?.index ?? 0), String(ending)];
      const { output } = consult(desk, tools.folder, words);
      return { ...(JSON.parse(output) as Accident), lesson: lesson?.number ?? null, file };
    };
  }

  return {
    async load() {
      await tools.getJudge();
    },
    ask: async (question) => (await tools.getJudge()).answer(question),
    async decode(files) {
      const desk = await tools.getDesk();
      return files.map((bytes) => decodeText(desk, bytes));
    },
    async openGame(cast) {
      const linked = await link("play", cast);
      if (typeof linked === "string") {
        return linked;
      }
      const kit = await WebAssembly.compile(tools.folder.read("linked/play.wasm"));
      const catalogue = (await tools.getWords()).read("game.po");
      game = new Game(
        await WebAssembly.compile(linked.bytes),
        kit,
        linked.explain,
        keepRunning,
        catalogue,
      );
      return null;
    },
    async play(command, moves) {
      keepRunning();
      return need(game).play(command, moves);
    },
    async duel(pairing) {
      keepRunning();
      return need(game).duel(pairing);
    },
    async openNano(firmware, hasLcd) {
      if ("flash" in firmware) {
        makeNano = (eeprom) => new HexNano(firmware.flash, eeprom, hasLcd);
        return null;
      }
      const binaryen = Object.keys(firmware.cast).length > 0 && (await tools.getBinaryen());
      const linked = await link(firmware.program, firmware.cast);
      if (typeof linked === "string") {
        return linked;
      }
      const module = await WebAssembly.compile(
        binaryen ? makePausable(binaryen, linked.bytes) : linked.bytes,
      );
      makeNano = (eeprom) => new OwnNano(module, eeprom, linked.explain, keepRunning);
      return null;
    },
    async openProject(files, cast) {
      const binaryen = await tools.getBinaryen();
      const folder = await tools.getPrograms();
      const judge = await tools.getJudge();
      onLife("compile");
      const advice = buildProject(await tools.getDesk(), judge, files, cast);
      if (advice.every(({ verdict }) => verdict.problem === null)) {
        const module = await WebAssembly.compile(
          makePausable(binaryen, folder.read("program.wasm")),
        );
        const explain = await makeExplain(cast, files);
        makeNano = (eeprom) => new OwnNano(module, eeprom, explain, keepRunning);
      }
      return advice;
    },
    async powerOn(eeprom) {
      nano = need(makeNano)(eeprom);
    },
    async advance(milliseconds, controls) {
      keepRunning();
      return need(nano).advance(milliseconds, controls);
    },
    readHex: async (program) => (await tools.getPrograms()).readText(`hex/${program}.hex`),
  };
}
