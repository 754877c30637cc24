// The command lines of clang and its linker. They follow cmake/LessonFlags.cmake.
import type { Folder, Outcome } from "./folder";
import { instrument, listSymbols, type Role } from "./instrument";
import { Kind, type Lesson } from "./protocol";
import { seal } from "./seal";

const split = (line: string): string[] => line.trim().split(/\s+/);

export const CLANG = split(`clang -cc1 -triple wasm32-unknown-wasip1 -target-cpu generic
  -disable-free -disable-llvm-verifier -mrelocation-model static -fno-caret-diagnostics`);

export const C_FLAGS = split(`-std=c11 -fgnuc-version=4.2.1 -ferror-limit 5
  -D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_GETPID
  -internal-isystem /system/clang -internal-isystem /system/include -I/kit/include`);

const LESSON_FLAGS = split(`-Wall -Wextra -Wshadow -Wconditional-uninitialized -Werror=return-type
  -Werror=implicit-function-declaration -Werror=int-conversion -Werror=incompatible-pointer-types
  -Werror=unicode-whitespace -Wno-error=implicit-int -Wno-error=parentheses
  -Dinline=__attribute__((unused)) -ftrivial-auto-var-init=pattern -fstrict-flex-arrays=3`);

// engine/host/wasm has what these call.
const SANITIZER_FLAGS = split(`-fsanitize=address,alignment,array-bounds,bool,nonnull-attribute
  -fsanitize=integer-divide-by-zero,null,pointer-overflow,shift-base,shift-exponent
  -fsanitize=signed-integer-overflow,unreachable,vla-bound -fsanitize-address-use-after-scope
  -fsanitize-address-use-after-return=never`);

/** engine/host/wasm/wasm.h has the same map of the memory. */
export const PROGRAM_START = 10 << 20;
const LINKER = split(`wasm-ld --no-entry --no-stack-first --strip-all --global-base=${PROGRAM_START}
  --max-memory=${64 << 20} -z stack-size=${8 << 20}
  --export=__stack_pointer --export=__stack_low
  --wrap=malloc --wrap=calloc --wrap=realloc --wrap=free --wrap=strcpy --wrap=fgets
  --undefined=strcpy --undefined=fgets --wrap=__wasm_longjmp system/lib/crt1-reactor.o`);

export const LIBRARIES = split(`setjmp wasi-emulated-signal wasi-emulated-process-clocks
  wasi-emulated-getpid c clang_rt.builtins`).map((name) => `system/lib/lib${name}.a`);

export interface Compiled extends Outcome {
  /** The file as the compiler has understood it, in LLVM's own language. */
  code: string;
  symbols: string;
}

export class Toolchain {
  constructor(
    private readonly llvm: WebAssembly.Module,
    readonly folder: Folder,
  ) {}

  run(words: string[], result: string): Outcome {
    this.folder.remove(result); // clang cannot replace a file here.
    return this.folder.run(this.llvm, ["llvm", ...words, "-o", result]);
  }

  /** Makes `lesson.o`, in which only the header's functions are visible. */
  compileLesson(lesson: Lesson, source: string, role: Role, isTraced: boolean): Compiled {
    const file = `${lesson.name}.c`;
    const checks = [...SANITIZER_FLAGS, ...(isTraced ? ["-fsanitize-recover=array-bounds"] : [])];
    checks.push(role === "reference" && !isTraced ? "-O2" : "-O0");
    const details = isTraced ? "limited" : "line-tables-only";
    const command = [...CLANG, ...C_FLAGS, ...LESSON_FLAGS, ...checks, "-emit-llvm"];
    command.push("-disable-llvm-passes", "-include", `${lesson.name}.h`, file);
    command.push(...(role === "student" ? [`-debug-info-kind=${details}`] : []));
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

  /** Joins a suite with what it uses of the engine, and keeps those names from the lesson. */
  private prepareSuite(lesson: Lesson): Outcome {
    const { folder } = this;
    if (folder.readText("suite.name") === lesson.folder) {
      return { isDone: true, output: "" };
    }
    const own = folder.list(`kit/${lesson.folder}`).filter((path) => path.endsWith(".o"));
    const parts = [...own, ...folder.list("kit/host"), "--start-lib", ...folder.list("kit/engine")];
    const outcome = this.run(["wasm-ld", "-r", ...parts, "--end-lib"], "suite.o");
    seal(folder.read("suite.o"));
    folder.write("suite.name", outcome.isDone ? lesson.folder : "");
    return outcome;
  }

  /** Makes `program.wasm` from `lesson.o`, its suite and the references of earlier lessons. */
  linkSuite(lesson: Lesson, course: Lesson[], isTraced: boolean): Outcome {
    const earlier = course
      .slice(0, course.indexOf(lesson))
      .filter(({ kind }) => kind === Kind.Functions)
      .map((other) => nameReference(other, isTraced));
    const parts = ["suite.o", "lesson.o", "--start-lib", ...earlier, "--end-lib", ...LIBRARIES];
    const suite = this.prepareSuite(lesson);
    return suite.isDone ? this.run([...LINKER, ...parts], "program.wasm") : suite;
  }
}

export function nameReference(lesson: Lesson, isTraced: boolean): string {
  return `kit/${isTraced ? "traced" : "checked"}/${lesson.folder}.o`;
}
