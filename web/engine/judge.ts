// Does for web/judge/main.c what a terminal's judge starts processes for.
import { Folder, type Outcome } from "./folder";
import { catchEnding, startProgram } from "./program";
import {
  type Answers,
  type Cast,
  type Lesson,
  PLAYGROUND,
  type Question,
  type Stage,
  type Traced,
  type Visit,
} from "./protocol";
import { Recorder } from "./recorder";
import { runOnNano } from "./sixteen";
import { type Compiled, makeOwnFile, type Toolchain } from "./toolchain";

interface Build {
  key: string;
  compiled: Compiled;
  module?: WebAssembly.Module;
}

const refuse = (): boolean => false;

/** For what the judge can do without a compiler. */
export function consult(desk: WebAssembly.Module, folder: Folder, words: string[]): Outcome {
  const names = WebAssembly.Module.imports(desk).map(({ name }) => [name, refuse]);
  return folder.run(desk, ["judge", ...words], { desk: Object.fromEntries(names) });
}

/** Reads a file as the terminal's judge does, however it was saved. Gives null if it is no text. */
export function decodeText(desk: WebAssembly.Module, bytes: Uint8Array): string | null {
  const folder = new Folder();
  folder.write("source", bytes);
  const { isDone, output } = consult(desk, folder, ["decode"]);
  return isDone ? output : null;
}

export class Judge {
  readonly lessons: Lesson[];
  /** The console runs the same program again for each line that is typed. */
  private build: Build | undefined;

  constructor(
    private readonly desk: WebAssembly.Module,
    readonly toolchain: Toolchain,
    private readonly onLife: (stage: Stage) => void,
  ) {
    this.lessons = JSON.parse(toolchain.folder.readText("kit/course.json")) as Lesson[];
  }

  /** Makes `own/NUMBER.o` of each file. Gives the lesson of the first that does not compile, if any. */
  compileCast(cast: Cast): string | undefined {
    const { toolchain } = this;
    for (const lesson of this.lessons.filter(({ number }) => number in cast)) {
      this.onLife("compile");
      const source = decodeText(this.desk, new TextEncoder().encode(cast[lesson.number])) ?? "";
      if (!toolchain.compileLesson(lesson, source, "student", false).isDone) {
        return lesson.number;
      }
      toolchain.folder.write(`own/${lesson.number}.o`, toolchain.folder.read("lesson.o"));
      toolchain.folder.write(`own/${lesson.number}.c`, source);
    }
    return undefined;
  }

  private compile(lesson: Lesson, source: string, isTraced: boolean, cast: Cast): Build {
    const { folder } = this.toolchain;
    const key = `${lesson.folder} ${isTraced} ${source} ${JSON.stringify(cast)}`;
    if (this.build?.key !== key) {
      this.compileCast(cast);
      const compiled = this.toolchain.compileLesson(lesson, source, "student", isTraced, [
        "-DUNDER_TEST",
      ]);
      this.build = { key, compiled };
    }
    folder.write("log", this.build.compiled.output);
    folder.write("symbols", this.build.compiled.symbols);
    return this.build;
  }

  private link(lesson: Lesson, build: Build, isTraced: boolean, cast: Cast): boolean {
    const { folder } = this.toolchain;
    if (build.module === undefined) {
      const { isDone, output } = this.toolchain.linkSuite(
        lesson,
        this.lessons,
        isTraced,
        Object.keys(cast),
      );
      folder.write("log", output);
      build.module = isDone ? new WebAssembly.Module(folder.read("program.wasm")) : undefined;
    }
    return build.module !== undefined;
  }

  /** The program gets a folder of its own, and so cannot touch the compiler's. */
  private run(module: WebAssembly.Module, question: Question, recorder: Recorder): boolean {
    const { folder } = this.toolchain;
    const own = new Folder();
    own.write("request", folder.read("request"));
    own.write("typed", question.typed ?? "");
    const surroundings = {
      onLife: () => this.onLife("run"),
      date: question.startedAt,
      makeImports: recorder.makeImports,
    };
    const program =
      question.hopeless === "run" ? undefined : startProgram(module, own, surroundings);
    let isDone = false;
    if (program !== undefined) {
      catchEnding(program, () => {
        isDone = program.serve() === 0;
      });
    }
    for (const name of ["report", "trace", "screen", "cases"]) {
      folder.write(name, own.read(name));
    }
    return isDone;
  }

  answer<Job extends keyof Answers>(question: Question<Job>): Answers[Job] {
    const { folder } = this.toolchain;
    const { cast = {} } = question;
    const isPlayground = question.lesson === PLAYGROUND;
    const lesson = isPlayground
      ? makeOwnFile("playground", this.lessons.length)
      : this.lessons.find(({ number }) => number === question.lesson);
    if (lesson === undefined) {
      throw new Error(`There is no lesson ${question.lesson}.`);
    }
    // Anything else that is compiled takes the place of its object.
    this.build = this.build?.module && this.build;
    folder.write("source", question.source);
    const source = decodeText(this.desk, folder.read("source")) ?? "";
    const recordings: Visit[][] = [];
    let build: Build | undefined;
    let isTraced = false;
    const desk = {
      compile: (wantsTrace: number): boolean => {
        this.onLife("compile");
        isTraced = wantsTrace !== 0;
        folder.write("log", "");
        build =
          question.hopeless === "compile"
            ? undefined
            : this.compile(lesson, source, isTraced, cast);
        return build?.compiled.isDone ?? false;
      },
      runOnNano: (): number => {
        this.onLife("compile");
        return runOnNano(this.toolchain, lesson, this.lessons, source);
      },
      hasVariables: (): boolean =>
        /^@\D\S* = (internal )?global /m.test(build?.compiled.code ?? ""),
      link: (): boolean => build !== undefined && this.link(lesson, build, isTraced, cast),
      run: (): boolean => {
        this.onLife("run");
        const recorder = new Recorder(isTraced ? (build?.compiled.code ?? "") : "", source);
        recordings.push(...(isTraced ? [recorder.visits] : []));
        return build?.module !== undefined && this.run(build.module, question, recorder);
      },
    };
    const words = [
      "judge",
      question.job,
      isPlayground ? PLAYGROUND : String(lesson.index),
      ...(question.game ?? [question.words ?? ""]),
    ];
    const answer = JSON.parse(folder.run(this.desk, words, { desk }).output) as Partial<Traced>;
    for (const replay of answer.replays ?? []) {
      replay.visits = recordings[replay.run] ?? [];
    }
    return answer as Answers[Job];
  }
}
