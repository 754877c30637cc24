// The command lines of clang and its linker. They follow cmake/LessonFlags.cmake.
import type { Folder, Outcome } from "./folder";
import { instrument, listSymbols, type Role } from "./instrument";
import { Kind, type Lesson, type Recipe } from "./protocol";
import { seal } from "./seal";

export const split = (line: string): string[] => line.trim().split(/\s+/);

export const CLANG = split(`clang -cc1 -triple wasm32-unknown-wasip1 -target-cpu generic
  -disable-free -disable-llvm-verifier -mrelocation-model static -fno-caret-diagnostics`);

export const C_FLAGS = split(`-std=c11 -fgnuc-version=4.2.1 -ferror-limit 5
  -D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_GETPID
  -internal-isystem /system/clang -internal-isystem /system/include -I/kit/include`);

const LESSON_FLAGS = split(`-Wall -Wextra -Wshadow -Wconditional-uninitialized -Werror=return-type
  -Werror=implicit-function-declaration -Werror=int-conversion -Werror=incompatible-pointer-types
  -Wno-error=incompatible-pointer-types-discards-qualifiers
  -Werror=unicode-whitespace -Wno-error=implicit-int -Wno-error=parentheses
  -Dinline=__attribute__((unused)) -ftrivial-auto-var-init=pattern -fstrict-flex-arrays=3`);

// engine/host/wasm has what these call.
const SANITIZER_FLAGS = split(`-fsanitize=address,alignment,array-bounds,bool,nonnull-attribute
  -fsanitize=integer-divide-by-zero,null,pointer-overflow,shift-base,shift-exponent
  -fsanitize=signed-integer-overflow,unreachable,vla-bound -fsanitize-address-use-after-scope
  -fsanitize-address-use-after-return=never`);

/** The linker fails on one of these that nothing calls, unless it is told to look for it. */
const WRAPPED = split("malloc calloc realloc free strcpy fgets __wasm_longjmp");

/** engine/host/wasm/wasm.h has the same map of the memory. */
export const PROGRAM_START = 10 << 20;
const LINKER = split(`wasm-ld --no-entry --no-stack-first --strip-all --global-base=${PROGRAM_START}
  --max-memory=${64 << 20} -z stack-size=${8 << 20}
  --export=__stack_pointer --export=__stack_low
  ${WRAPPED.map((name) => `--wrap=${name} --undefined=${name}`).join(" ")}
  system/lib/crt1-reactor.o`);

export const LIBRARIES = split(`setjmp wasi-emulated-signal wasi-emulated-process-clocks
  wasi-emulated-getpid c clang_rt.builtins`).map((name) => `system/lib/lib${name}.a`);

export interface Compiled extends Outcome {
  /** The file as the compiler has understood it, in LLVM's own language. */
  code: string;
  symbols: string;
}

export class Toolchain {
  /** What `joined.o` is made of. */
  private joined = "";

  constructor(
    private readonly llvm: WebAssembly.Module,
    readonly folder: Folder,
  ) {}

  run(words: string[], result: string): Outcome {
    this.folder.remove(result); // clang cannot replace a file here.
    return this.folder.run(this.llvm, ["llvm", ...words, "-o", result]);
  }

  /** Makes `lesson.o`, in which only the header's functions are visible. */
  compileLesson(
    lesson: Lesson,
    source: string,
    role: Role,
    isTraced: boolean,
    flags: string[] = [],
  ): Compiled {
    const file = `${lesson.name}.c`;
    const checks = [...SANITIZER_FLAGS, ...(isTraced ? ["-fsanitize-recover=array-bounds"] : [])];
    checks.push(role === "reference" && !isTraced ? "-O2" : "-O0");
    const details = isTraced ? "limited" : "line-tables-only";
    const command = [...CLANG, ...C_FLAGS, ...LESSON_FLAGS, ...checks, "-emit-llvm"];
    const header = lesson.number === "" ? [] : ["-include", `${lesson.name}.h`];
    command.push("-disable-llvm-passes", ...header, ...flags, file);
    command.push(...(role !== "reference" ? [`-debug-info-kind=${details}`] : []));
    this.folder.write(file, source);
    let outcome = this.run(command, "lesson.ll");
    // gcc only warns of `void main`. So does clang, but not in standard C.
    if (outcome.output.includes("'main' must return 'int'")) {
      outcome = this.run([...command, "-std=gnu11"], "lesson.ll");
    }
    this.folder.remove(file);
    const code = this.folder.readText("lesson.ll");
    if (outcome.isDone) {
      this.folder.write("lesson.ll", instrument(code, lesson, role, isTraced));
      const last = this.run(
        [...CLANG, ...checks, "-emit-obj", "-x", "ir", "lesson.ll"],
        "lesson.o",
      );
      outcome = last.isDone ? outcome : last;
    }
    return { ...outcome, code, symbols: listSymbols(code, lesson) };
  }

  /** Joins objects with what they use of a library, and keeps their hidden names from the lessons. */
  private join(objects: string[], library: string[]): Outcome {
    if (this.joined !== String(objects)) {
      const parts = [...objects, ...this.folder.list("kit/host"), "--start-lib", ...library];
      const outcome = this.run(["wasm-ld", "-r", ...parts, "--end-lib"], "joined.o");
      if (!outcome.isDone) {
        return outcome;
      }
      seal(this.folder.read("joined.o"));
      this.joined = String(objects);
    }
    return { isDone: true, output: "" };
  }

  /** Makes `program.wasm`. Of the `spare` lessons, it takes only what is called. */
  private link(own: string[], library: string[], lessons: string[], spare: string[]): Outcome {
    const parts = ["joined.o", ...lessons, "--start-lib", ...spare, "--end-lib", ...LIBRARIES];
    const joined = this.join(own, library);
    return joined.isDone ? this.run([...LINKER, ...parts], "program.wasm") : joined;
  }

  /** Links `lesson.o` with its suite and the earlier lessons. For those in `mine`, it takes `own/NUMBER.o`. */
  linkSuite(lesson: Lesson, course: Lesson[], isTraced: boolean, mine: string[] = []): Outcome {
    const { folder } = this;
    const own = folder.list(`kit/${lesson.folder}`).filter((path) => path.endsWith(".o"));
    const others = course.slice(0, lesson.index).filter(({ number }) => !mine.includes(number));
    return this.link(
      [...own, ...folder.list("kit/suite")],
      folder.list("kit/engine"),
      ["lesson.o"],
      [
        ...mine.map((number) => `own/${number}.o`),
        ...listReferences(others, isTraced ? "traced" : "checked"),
      ],
    );
  }

  /** Links the game or a firmware, or a project's `files`. For a lesson in `own`, it takes `own/NUMBER.o`. */
  linkProgram(
    { name, lessons }: Recipe,
    course: Lesson[],
    own: string[],
    files: string[] = [],
  ): Outcome {
    const { folder } = this;
    const used = course.filter(({ number }) => lessons.includes(number));
    const objects = used.map((lesson) =>
      own.includes(lesson.number) ? `own/${lesson.number}.o` : nameReference(lesson, "checked"),
    );
    const spare = listReferences(
      course.filter((lesson) => !used.includes(lesson)),
      "checked",
    );
    const board = name === "play" ? [] : folder.list("programs/board");
    const parts = [...folder.list(`programs/${name}`), ...board, ...folder.list("programs/all")];
    const library = [...folder.list("programs/library"), ...folder.list("kit/engine")];
    return this.link(parts, library, [...files, ...objects], spare);
  }
}

/** Lets a file of the student's own stand as a program after the lessons, as setOwnFile does in C. */
export function makeOwnFile(name: string, index: number): Lesson {
  const nothing = {
    counts: false,
    isOffered: false,
    isLinked: false,
    isExam: false,
    solutionPage: null,
  };
  const limits = { cpuSeconds: 0, waitSeconds: 0, steps: 0 };
  const names = { number: "", folder: name, name, title: name, page: "" };
  return { ...nothing, ...limits, ...names, index, kind: Kind.Program, functions: ["main"] };
}

export type Flavour = "checked" | "traced" | "sixteen";

export function listReferences(lessons: Lesson[], flavour: Flavour): string[] {
  return lessons
    .filter(({ kind, isLinked }) => kind === Kind.Functions && isLinked)
    .map((lesson) => nameReference(lesson, flavour));
}

export function nameReference(lesson: Lesson, flavour: Flavour): string {
  return `kit/${flavour}/${lesson.folder}.o`;
}
