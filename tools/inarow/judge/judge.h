/**
 * @file
 * The judge: from a lesson and a source file to a verdict. Student code runs only in its children.
 */
#ifndef JUDGE_H
#define JUDGE_H

#include "course.h"
#include "progress.h"

/** How a file, and the compiler that reads it, are kept from the rest of the machine. */
typedef enum { TRUSTED, LIMITS_ONLY, BUBBLEWRAP, OTHER_USER } Isolation;

typedef struct {
    unsigned seed;
    Isolation isolation;
    bool skipsNano;
    bool hasOneCore; /**< then only a file that fails is compiled again, for more warnings */
    bool wantsExtent;
    bool isLenient;     /**< no warning stops the build */
    const char *backup; /**< a file with weak functions, for those that this one lacks; or NULL */
    Path ownSuites;     /**< a folder for suites that take the place of the kit's; empty for none */
} JudgeOptions;

extern const JudgeOptions AT_HOME;

/** @name One file (judge.c, source.c, sandbox.c, suites.c) @{ */

/** Judges a file, or recalls the verdict if nothing that it depends on has changed. */
void judgeFile(const Course *course, const Lesson *lesson, const char *path,
               const JudgeOptions *options, Verdict *verdict);

/** Tells whether a file differs from the lesson's stub in nothing but encoding and spacing. */
bool isUntouched(const Course *course, const Lesson *lesson, const char *path);

/** Tells whether a program can run in the options' isolation, or else gives what went wrong. */
bool tryIsolation(const Course *course, const JudgeOptions *options, Text *log);

/** Puts a lesson's suite, with the tests of one more file, into `ownSuites`. Likewise on failure.
 */
bool extendSuite(const Course *course, const Lesson *lesson, const JudgeOptions *options,
                 const char *moreTests, Text *log);

/** @} @name A student's files (progress.c) @{ */

/** Judges one lesson. Returns false if the kit is broken (with a complaint) or interrupted. */
bool judgeLesson(Progress *progress, const Lesson *lesson);

/** Judges the selected lessons, but spends no time on untouched stubs. Fails as judgeLesson does.
 */
bool measureProgress(Progress *progress);

/** Fills in a lesson's place in `strays`, once it has a verdict. */
void lookForStrayWork(Progress *progress, const Lesson *lesson);

/** @} @name Parts of an exam (exam_parts.c). These complain on failure. @{ */

/** Gives what `WRITE_OUT` writes, for the caller to free; or NULL. */
char *writeOutSuite(const Course *course, const Lesson *lesson, Report *report);

/** Compiles the references of the `chosen` lessons into a library, with no trace of their source.
 */
bool packReferences(const Course *course, const Selection *chosen, const char *library);

/** @} @name One call (replay.c) @{ */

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

/** @} */

#endif
