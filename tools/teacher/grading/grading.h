/**
 * @file
 * From a class's files to verdicts and points.
 */
#ifndef GRADING_H
#define GRADING_H

#include "intake.h"
#include "judge.h"
#include "nano.h"
#include "rubric.h"

enum { MOST_LINES_SHOWN = 1500 };

/** How one student did in one lesson. */
typedef struct {
    double points;
    int earned, possible; /**< of the tests that count, if some fail */
    const char *status;   /**< as nameStatus gives it, or `missing` */
    bool isUnjudged;      /**< the machine failed, so `points` means nothing */
    char mistake[48];     /**< as nameMistake gives it; empty unless it is a failed attempt */
    char *explanation;    /**< of that mistake, or NULL */
} Mark;

typedef struct {
    double points;
    bool isUnjudged; /**< one of the marks is, so there is no total and no grade */
    Mark marks[MAX_LESSONS];
    char *remarks;  /**< for the teacher alone, since they may name classmates; or NULL */
    char *firmware; /**< says whose code is in their hex file, or why there is none; or NULL */
} Result;

/** How many of a function's tests can be passed without any work. */
typedef struct {
    char function[48];
    int count;
} FreeTests;

typedef struct {
    const Course *course;
    const Rubric *rubric;
    Selection lessons;
    Class class;
    JudgeOptions judge;
    FreeTests free[MAX_LESSONS][MAX_FUNCTIONS];
    double maxPoints;
    Result *results; /**< one for each student */
} Run;

/** Checks that the judge's isolation can be had here, by judging a reference. Complains if not
 * (trust.c). */
bool proveJudge(Run *run);

/** Builds the suites that have private tests, and tries them on the reference (private_tests.c). */
bool buildPrivateSuites(Run *run, const char *folder);

/** Judges each distinct file once, on all cores (judging.c). Complains on failure. */
bool judgeClass(Run *run);

/** Gives the verdict on a file that judgeClass has been through. */
void recallFile(const Run *run, const Lesson *lesson, const char *path, Verdict *verdict);

/** Likewise for a student's lesson. It is `KIT_BROKEN` unless all that it rests on was judged. */
void recallWork(const Run *run, const Student *student, int index, Verdict *verdict);

/** Writes an attempt whose functions ignore their arguments (credit.c). Gives its path. */
Path writeConstantAttempt(const Run *run, const Lesson *lesson);
Path findConstantAttempt(const Run *run, const Lesson *lesson);

/** Fills in `free`, `maxPoints` and `results`. */
void awardPoints(Run *run);
double findPercent(const Run *run, const Result *result);

/** Gives an empty text if there is no scale, or if a lesson was not judged. */
const char *nameGrade(const Run *run, const Result *result);

/** Adds remarks on files that equal the reference or each other, or that reach for the system
 * (remarks.c). */
void addRemarks(Run *run);

/** Builds each student's matrix game, once there are `results` (firmware.c). Complains on failure.
 */
bool buildClassFirmware(Run *run, const PanelOptions *panel);

/** Gives the place of a student's `hex` file until the results are written. */
Path findFirmware(const Run *run, const Student *student, const char *ending);

#endif
