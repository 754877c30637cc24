/**
 * @file
 * A verdict as data, and how one is drawn from what a compiler, a linker and a suite have said.
 */
#ifndef VERDICT_H
#define VERDICT_H

#include "cases.h"
#include "lessons.h"

enum { MAX_WARNINGS = 8, HOME_SEED = 1 };

typedef enum {
    LESSON_FAILED, /**< it was built, and a test did not pass */
    LESSON_PASSED,
    LESSON_NOT_BUILT,  /**< `problem` has the first error */
    LESSON_UNREADABLE, /**< the file is missing, or is no text */
    KIT_BROKEN         /**< no verdict on the file at all; `problem` says why */
} Status;

/** The part of a verdict that runs on a simulated Nano, once the tests have passed on the PC. */
typedef enum { NO_NANO_PART, NANO_NOT_RUN, NANO_PASSED, NANO_FAILED } NanoPart;

/** A change to one line: the bytes from column `from` up to `to` become `text`. */
typedef struct {
    int line; /**< 0 if there is no such change */
    int from, to;
    char text[80];
} Fix;

/** Something to say about a place in the student's file. */
typedef struct {
    char kind[32]; /**< a stable name for scripts; empty if there is no remark */
    int line;      /**< 0 if unknown */
    char code[160];
    bool isWarning;   /**< if it stops the build, that is only because the course says so */
    bool isCause;     /**< a warning of something that is nearly always a bug */
    Fix fix;          /**< the change that the advice, or else the compiler, suggests */
    bool isCompilers; /**< `message` is in the compiler's own words */
    Message message, advice;
} Remark;

typedef struct {
    Status status;
    bool untouched;  /**< the file is still the stub */
    Remark problem;  /**< why it was not built, or why the first failing test was cut short */
    char suspect[8]; /**< an earlier lesson of the student's that this one calls, and that fails */
    NanoPart nano;   /**< if it has failed, so has the lesson, and `problem` says how */
    bool isFleeting; /**< it may be an accident of the moment, and is not in the cache */
    bool hasCause;   /**< the first warning explains the failure, in place of the diagnosis */
    int warningCount;
    Remark warnings[MAX_WARNINGS];
    Report report;
} Verdict;

/** One call, made again with every access to the field recorded. */
typedef struct {
    Ending ending;
    Call call;
    Trace trace;
} Replay;

/** @name Verdicts and remarks (verdict.c) @{ */

/** Gives the first test that did not pass, or NULL. */
const TestReport *findFailure(const Report *report);

/** Counts one function's tests, or all for NULL. */
int countTests(const Report *report, const char *function, bool onlyPassed);

/** Makes a report safe to read, whatever a lesson's code has done to it. False if it is past that.
 */
bool tidyReport(Report *report);

/** For a remark whose message and advice have no arguments. */
Remark makeRemark(const char *kind, const char *message, const char *advice);

/** Sets a remark's line, and copies that line of the source into it. */
void quoteLine(Remark *remark, const char *source, int line);

/** Gives the first line of the lesson's file that a log mentions, or 0. */
int findLineNumber(const char *log, const Lesson *lesson);

/** Draws the status, and the reason for an accident, from the verdict's report and its `nano`. */
void explainReport(const Lesson *lesson, const char *source, Verdict *verdict);

/** @} @name Advice (../advice, accidents.c, nano_results.c) @{ */

/** Adds a compiler's warnings to the verdict, and puts its first error into `problem`. */
void explainCompilerLog(const Course *course, const Lesson *lesson, const char *source,
                        const char *log, Verdict *verdict);

/** Likewise, and sees to it that a compilation which has failed has a `problem`. */
void explainCompilation(const Course *course, const Lesson *lesson, const char *source,
                        const char *log, bool hasSucceeded, Verdict *verdict);

/** Finds a mistake that compiles and that no test can see, and so must stop the build. */
bool findRefusal(const char *source, Remark *problem);

/** Once the tests have run and all warnings are in, lets the one that explains a failure lead. */
void chooseCause(const Lesson *lesson, const char *source, Verdict *verdict);

/**
 * Returns false if the student's file is not to blame.
 *
 * @param symbols the names in its object file, in the form of `nm -P`
 */
bool explainLinkError(const Course *course, const Lesson *lesson, const char *source,
                      const char *linkLog, const char *symbols, Remark *problem);

/** Likewise for a program of the student's own files, by the linker's words alone. */
bool explainOwnLink(const char *linkLog, Remark *problem);

/** Says why a call did not return. `call` is as the student would write it, or empty. */
void explainAccident(const Lesson *lesson, const char *source, const char *call, Ending ending,
                     const char *log, Remark *problem);

/** For a file that passes on the PC, and whose compilation for the Nano has left this `log`. */
void explainNanoRefusal(const Lesson *lesson, const char *source, const char *log, Remark *problem);

/** Fills in `problem` unless the Nano's `results` are the PC's, which cases.c has written. */
void compareNanoResults(const char *expected, const CaseResult *results, size_t count,
                        Remark *problem);

/** @} */

#endif
