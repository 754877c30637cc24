// Does for web/judge/main.c what a terminal's judge starts processes for.
import { Folder, type Outcome } from "./folder";
import { catchEnding, startProgram } from "./program";
import type { Answers, Lesson, Question, Stage, Traced, Visit } from "./protocol";
import { Recorder } from "./recorder";
import { runOnNano } from "./sixteen";
import type { Compiled, Toolchain } from "./toolchain";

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

  private compile(lesson: Lesson, source: string, isTraced: boolean): Build {
    const { folder } = this.toolchain;
    const key = `${lesson.folder} ${isTraced} ${source}`;
    if (this.build?.key !== key) {
      const compiled = this.toolchain.compileLesson(lesson, source, "student", isTraced);
      this.build = { key, compiled };
    }
    folder.write("log", this.build.compiled.output);
    folder.write("symbols", this.build.compiled.symbols);
    return this.build;
  }

  private link(lesson: Lesson, build: Build, isTraced: boolean): boolean {
    const { folder } = this.toolchain;
    if (build.module === undefined) {
      const { isDone, output } = this.toolchain.linkSuite(lesson, this.lessons, isTraced);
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
    const lesson = this.lessons.find(({ number }) => number === question.lesson);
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
          question.hopeless === "compile" ? undefined : this.compile(lesson, source, isTraced);
        return build?.compiled.isDone ?? false;
      },
      runOnNano: (): number => {
        this.onLife("compile");
        return runOnNano(this.toolchain, lesson, this.lessons, source);
      },
      hasVariables: (): boolean =>
        /^@\D\S* = (internal )?global /m.test(build?.compiled.code ?? ""),
      link: (): boolean => build !== undefined && this.link(lesson, build, isTraced),
      run: (): boolean => {
        this.onLife("run");
        const recorder = new Recorder(isTraced ? (build?.compiled.code ?? "") : "", source);
        recordings.push(...(isTraced ? [recorder.visits] : []));
        return build?.module !== undefined && this.run(build.module, question, recorder);
      },
    };
    const words = ["judge", question.job, String(lesson.index), ...(question.game ?? [])];
    const answer = JSON.parse(folder.run(this.desk, words, { desk }).output) as Partial<Traced>;
    for (const replay of answer.replays ?? []) {
      replay.visits = recordings[replay.run] ?? [];
    }
    return answer as Answers[Job];
  }
}
