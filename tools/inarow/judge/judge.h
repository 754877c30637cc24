/**
 * @file
 * The judge: from a lesson and a source file to a verdict. Student code runs only in its children.
 */
#ifndef JUDGE_H
#define JUDGE_H

#include "course.h"
#include "report.h"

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

/** Something to say about a place in the student's file. */
typedef struct {
    char kind[32]; /**< a stable name for scripts; empty if there is no remark */
    int line;      /**< 0 if unknown */
    char code[160];
    char message[300];
    char advice[400];
} Remark;

typedef struct {
    Status status;
    bool untouched;  /**< the file is still the stub */
    Remark problem;  /**< why it was not built, or why the first failing test was cut short */
    char suspect[8]; /**< an earlier lesson of the student's that this one calls, and that fails */
    NanoPart nano;   /**< if it has failed, so has the lesson, and `problem` says how */
    bool isFleeting; /**< it may be an accident of the moment, and is not in the cache */
    int warningCount;
    Remark warnings[MAX_WARNINGS];
    Report report;
} Verdict;

/** Judges a file, or recalls the verdict if nothing that it depends on has changed. */
void judgeFile(const Course *course, const Lesson *lesson, const char *path, unsigned seed,
               Verdict *verdict);

/** Tells whether a file differs from the lesson's stub in nothing but encoding and spacing. */
bool isUntouched(const Course *course, const Lesson *lesson, const char *path);

/** Gives the first test that did not pass, or NULL. */
const TestReport *findFailure(const Report *report);

/** Counts one function's tests, or all for NULL. */
int countTests(const Report *report, const char *function, bool onlyPassed);

/** One call, made again with every access to the field recorded. */
typedef struct {
    Ending ending;
    Call call;
    Trace trace;
} Replay;

/**
 * Traces a call of the student's file.
 *
 * @param subject the function's place in the suite, or `EVERY_SUBJECT`
 * @param replays room for `MAX_FUNCTIONS`
 * @return how many functions take such an example, or -1 after a complaint
 */
int traceCalls(const Course *course, const Lesson *lesson, int subject, const Example *example,
               Replay *replays);

/** Opens a debugger on a call of the student's file. Returns false after a complaint. */
bool debugCall(const Course *course, const Lesson *lesson, int subject, const Example *example);

#endif
