// Changes a lesson between clang's two halves, in LLVM's own language. That does what a terminal has
// objcopy, signals and a debugger for. engine/host/wasm has the other end of each call.
import type { Lesson } from "./protocol";

/** A file of a project keeps its names, which the other files use. */
export type Role = "student" | "reference" | "project";

/** As in engine/harness/report.h. */
export const LINES_PER_LESSON = 1_000_000;

const HOOKS = `
@inarow.line = external global i32
declare void @inarow.enter()
declare void @inarow.step()
declare void @inarow.round()
declare void @__tsan_read4(ptr)
declare void @__tsan_write4(ptr)
declare void @__tsan_read_range(ptr, i32)
declare void @inarow.call(i32) "wasm-import-module"="recorder" "wasm-import-name"="call"
declare void @inarow.declare(i32, ptr) "wasm-import-module"="recorder" "wasm-import-name"="declare"
declare void @inarow.visit(i32, i32) "wasm-import-module"="recorder" "wasm-import-name"="visit"
declare void @inarow.leave(i32) "wasm-import-module"="recorder" "wasm-import-name"="leave"
`;

const DEFINITION = /^(define|declare) (internal |private )?[^@\n]*@([\w$.]+|"[^"]*")\(/gm;
const PATTERNS: Record<string, number> = { 8: -86, 16: -21846, 32: -1431655766 };

/** On a 32-bit machine clang fills a variable without a value with -1, which looks harmless. */
function spoilUnsetVariables(code: string): string {
  const [, mark] = /^(!\d+) = !\{!"auto-init"\}/m.exec(code) ?? [];
  const marked = new RegExp(`^.*!annotation ${mark}$`, "gm");
  const spoil = (line: string): string =>
    line.replace(/\bi(8|16|32) -1\b/g, (_, bits: string) => `i${bits} ${PATTERNS[bits]}`);
  const fillers = (code.match(marked) ?? []).map((line) => /@__const[\w.]+/.exec(line)?.[0]);
  return code
    .replace(marked, spoil)
    .replace(/^(@__const[\w.]+) =.*$/gm, (line, name) =>
      fillers.includes(name) ? spoil(line) : line,
    );
}

function nameMain(code: string): string {
  return code.replace(/^@__main_void = .*$/m, "").replace(/@__main_argc_argv\b/g, "@main");
}

/** Gives the names in a file, as `nm -P` would after hideOtherNames. */
export function listSymbols(code: string, lesson: Lesson): string {
  return [...nameMain(code).matchAll(DEFINITION)]
    .map(([, how, isStatic, name = ""]) => {
      const isVisible = lesson.functions.includes(name) && isStatic === undefined;
      return `${name} ${how === "declare" ? "U" : isVisible ? "T" : "t"}\n`;
    })
    .join("");
}

/** Keeps a leftover `main`, and helpers with common names, from meeting anything at link time. */
function hideOtherNames(code: string, lesson: Lesson): string {
  const helpers: string[] = [];
  const hidden = nameMain(code)
    .replace(DEFINITION, (start, how: string, isStatic: string | undefined, name: string) => {
      if (how === "declare" || isStatic || (lesson.functions.includes(name) && name !== "main")) {
        return start;
      }
      helpers.push(`ptr @${name}`);
      return start.replace(/^define (weak )?(hidden )?/, "define internal ");
    })
    .replace(/^(@\S+ = )(?=global|constant)/gm, "$1internal ");
  // The linker complains of a missing function only if it keeps the code that calls it.
  const kept = `
@inarow.${lesson.name} = constant [${helpers.length} x ptr] [${helpers}], no_sanitize_address
@llvm.used = appending global [1 x ptr] [ptr @inarow.${lesson.name}], section "llvm.metadata"`;
  const start = `
@inarow.argc = external global i32, no_sanitize_address
@inarow.argv = external global ptr, no_sanitize_address
define i32 @runLessonProgram() {
  %count = load i32, ptr @inarow.argc
  %status = call i32 @main(i32 %count, ptr @inarow.argv)
  ret i32 %status
}`;
  return [
    hidden,
    helpers.length > 0 && !code.includes("@llvm.used") ? kept : "",
    helpers.includes("ptr @main") ? start : "",
  ]
    .join("\n")
    .replace(/@main\b(?!\.)/g, "@inarow.main");
}

/** Gives the calls that tell engine/harness/trace.c of an instruction's access to memory. */
function traceAccess(instruction: string): string[] {
  const access = /(load i32|store i32 [^,]+), ptr (%[^,]+),/.exec(instruction);
  const copy = /@llvm\.memcpy[^(]*\([^,]+, ptr [^%,]*(%[^,]+), i32 ([^,]+),/.exec(instruction);
  if (access !== null) {
    return [`call void @__tsan_${access[1] === "load i32" ? "read" : "write"}4(ptr ${access[2]})`];
  }
  return copy !== null ? [`call void @__tsan_read_range(ptr ${copy[1]}, i32 ${copy[2]})`] : [];
}

function instrumentFunction(
  text: string,
  lines: Map<string, number>,
  firstLine: number,
  role: Role,
  isTraced: boolean,
): string {
  const [head = "", ...body] = text.split("\n");
  const isRecorded = isTraced && role === "student";
  // The sanitizers' own blocks are no steps of the student's.
  const checks = (text.match(/^ *br i1 .*!nosanitize.*$/gm) ?? []).join("");
  const result = [head];
  let waiting = role === "student" ? ["call void @inarow.enter()"] : [];
  if (isRecorded) {
    waiting.push(`call void @inarow.call(i32 ${/!dbg !(\d+)/.exec(head)?.[1] ?? -1})`);
  }
  let lastLine = 0;
  for (const instruction of body) {
    const label = /^(\S+):/.exec(instruction)?.[1];
    const declared = /#dbg_declare\(ptr ([^,]+), !(\d+)/.exec(instruction);
    const place = /!dbg !(\d+)/.exec(instruction)?.[1] ?? "";
    const line = lines.get(place) ?? 0;
    if (label !== undefined && !checks.includes(`label %${label},`)) {
      const isLoop = /^(for\.cond|while\.(cond|body)|do\.body)\d*$/.test(label);
      waiting.push(
        role === "student" ? "call void @inarow.step()" : isLoop ? "call void @inarow.round()" : "",
      );
      lastLine = 0;
    } else if (declared !== null) {
      waiting.push(`call void @inarow.declare(i32 ${declared[2]}, ptr ${declared[1]})`);
      continue;
    } else if (/^ {2}[%a-z]/.test(instruction) && !/ = (phi|alloca) /.test(instruction)) {
      if (line > 0 && line !== lastLine && !instruction.includes("@llvm.lifetime")) {
        waiting.push(`store volatile i32 ${firstLine + line}, ptr @inarow.line, !nosanitize !{}`);
        waiting.push(
          ...(isRecorded ? [`call void @inarow.visit(i32 ${place}, i32 ${result.length})`] : []),
        );
        lastLine = line;
      }
      if (isRecorded && instruction.startsWith("  ret ")) {
        waiting.push(`call void @inarow.leave(i32 ${place || -1})`);
      }
      result.push(...waiting, ...(isTraced ? traceAccess(instruction) : []));
      waiting = [];
      lastLine = /\bcall [^@]*(@(?!llvm\.)|$)/.test(instruction) ? 0 : lastLine;
    }
    result.push(instruction);
  }
  return result.join("\n");
}

export function instrument(code: string, lesson: Lesson, role: Role, isTraced: boolean): string {
  const places = code.matchAll(/^!(\d+) = (?:distinct )?!DILocation\(line: (\d+)/gm);
  const lines = new Map([...places].map(([, id = "", line]) => [id, Number(line)]));
  const counted = spoilUnsetVariables(code).replace(/^define .*?^\}$/gms, (text) =>
    instrumentFunction(
      text,
      lines,
      lesson.index * LINES_PER_LESSON,
      role === "reference" ? role : "student",
      isTraced,
    ),
  );
  // Without this flag, the second half drops the lines, which it has no use for.
  return [role === "project" ? counted : hideOtherNames(counted, lesson), HOOKS]
    .join("\n")
    .replace('"Debug Info Version"', '"unused"');
}
