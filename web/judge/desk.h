/**
 * @file
 * The judge in a browser. It asks web/engine/judge.ts to compile, link and run, and shares a folder
 * with it. All that it concludes and says is the engine's, as in a terminal.
 */
#ifndef DESK_H
#define DESK_H

#include "view.h"

#define IMPORT(name) __attribute__((import_module("desk"), import_name(#name)))

/** Each of these leaves its messages in the file `log`, and tells whether it has succeeded. */
IMPORT(compile) bool compileLesson(bool isTraced);
IMPORT(link) bool linkLesson(void);
IMPORT(run) bool runProgram(void);

typedef enum { CANNOT_TELL, HAS_RUN, IS_REFUSED } NanoRun;

/** Runs the lesson's cases with a 16-bit int, into the file `results`. */
IMPORT(runOnNano) NanoRun runOnNano(void);

/** Tells whether the compiled file has a variable that outlasts a call. */
IMPORT(hasVariables) bool hasVariables(void);

/** @name Members of the answer, which web/engine/protocol.ts describes (answer.c) @{ */
void printVerdictMembers(const Lesson *lesson, const Verdict *verdict);
void printReplayJson(const Replay *replay, int run);
void printConsoleMember(const char *screen, Ending ending, const Remark *problem);
void printProblemMember(const char *opening, const Remark *problem);
/** @} */

#endif
