/**
 * @file
 * All that the harness needs of the system that it runs on: to run a function apart from the rest
 * and say how it ended, to give it input, to catch its output, and to limit it.
 *
 * The files beside this one do that with POSIX, and those in wasm/ in a browser.
 */
#ifndef HOST_H
#define HOST_H

#include <check.h>

#include "report.h"

/** @name The program (main.c, results.c) @{ */

/** The harness defines these two. `asked` is NULL if a person has started the program. */
int serveRequest(const Request *asked);
void printDiagnosisNames(void);

/** Gives the judge one of the results that report.h names. */
bool handBack(const char *name, const void *data, size_t size);

/** Gives zeroed memory in which what runs apart can leave something, even if it crashes. */
void *shareMemory(size_t size);

/** @} @name Running apart (apart.c) @{ */

/**
 * Runs each test of a suite apart, or each of the test case `only`.
 *
 * @param noted the tests' endings, as their guards note them
 * @param report gets the tests, and what the first one that failed has printed and logged
 */
void runEachApart(Suite *suite, const char *only, bool isByHand, const Ending *noted,
                  Report *report);

/** Likewise, but quicker, with all tests in one place. Returns false if an accident has ended it.
 */
bool runTogether(Suite *suite, const char *only, const Ending *noted, Report *report);

/** As runChild in harness.h. The test's guard goes with it. */
int runWithInput(int (*work)(void), const char *input, char *output, size_t size);

/** Tells whether any of these was killed from outside, or could not start. */
bool wasDisturbed(void);

/** @} @name Limits (guard.c) @{ */

/** What tests may still use. Time in which the machine is busy with other things is free. */
typedef struct {
    int computingMs, waitingMs;
} Allowance;

/** The two pointers are to shared memory. */
typedef struct {
    Ending *ending;  /**< is `EXITED` until something else is noted */
    Allowance *left; /**< is counted down */
    bool isLoud;     /**< the test's prints, and the report of its crash, are kept */
    bool isByHand;   /**< a crash is reported to the terminal */
    bool printsAnswer;
} Guard;

/** Is called at the start of a test, where that runs. */
void startGuard(Guard guard);

/** Says that a call of the student's code begins or ends. It may compute for `mostMs`, if not 0. */
void markCall(bool isRunning, int mostMs);
void noteEnding(Ending how);
_Noreturn void stopTest(Ending how);

/** Ends the test as crashed, with `memory-leak` and the place that took the block in its log. */
_Noreturn void reportLeak(void *block);

/** Unless it `isThorough`, this is quick, and misses a read that goes past stdio. */
void stopIfInputWasRead(bool isThorough);

/** @} @name Output (streams.c) @{ */

/** After this much from calls that passed, prints are dropped: they would use up the CPU limit. */
enum { CHATTER_LIMIT = 256 * 1024 };

void flushPrints(void);

/** Returns true if the test has printed so much that the rest is dropped. */
bool forgetPrints(void);

/** Takes what a test that `printsAnswer` has printed. `answer` has room for `ANSWER_SIZE`. */
void takeAnswer(char *answer);

/** @} */

#endif
