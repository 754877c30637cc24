/**
 * @file
 * What a file that fails is worth. First the facts are found, function by function. Then they are
 * priced, which runs nothing. docs/marks.md explains both to the teacher.
 */
#ifndef MARKS_H
#define MARKS_H

#include "intake.h"
#include "judge.h"
#include "rubric.h"

enum { MOST_MENDS = 12 };

/** A change that was needed before a file could be run. */
typedef struct {
    int line;
    char before[160], after[160]; /**< the same if the line was run in spite of a warning */
    Message cause;
    char kind[32]; /**< of the error; empty if its function could not be run all the same */
} Mend;

typedef enum {
    IS_RIGHT,
    IS_UNWRITTEN, /**< absent, or still as in the stub */
    IS_UNBUILT,   /**< it has an error that could not be mended */
    IS_WRONG
} Standing;

/** One function, judged with the references in the place of those that failed before it. */
typedef struct {
    char function[48];
    Standing standing;
    char culprit[48]; /**< a wrong function of this file that makes this one fail too; or empty */
    char mistake[48]; /**< as nameMistake gives it */
    Message explanation;
    Extent extent;   /**< beyond the stub's */
    bool isConstant; /**< it gives one answer to every call */
    int substance;   /**< from 0 for junk to 100 for as much code as the task takes */
} Finding;

typedef struct {
    int mendCount, count;
    Mend mends[MOST_MENDS];
    Finding findings[MAX_FUNCTIONS];
    bool failsOnNano;
    Path mended;     /**< the copy with the mends, if there are any */
    Verdict verdict; /**< on that copy; `KIT_BROKEN` if the machine failed at any step */
} Assessment;

/** @name The facts (assessment.c, substance.c) @{ */

/** For a file whose `verdict` is not a pass. Judges copies of it, which stay in build/grading. */
void assessFile(const Course *course, const Lesson *lesson, const char *path,
                const JudgeOptions *options, const Verdict *verdict, Assessment *assessment);

/** Marks a function, and the helpers that it calls, directly or not. */
void findReach(const Outline *outline, const Lesson *lesson, const char *function, bool *isReached);

/** Tells whether a function, or one of its helpers, calls another. */
bool doesCall(const Outline *outline, const Lesson *lesson, const char *function,
              const char *other);

/** Gives a Finding's `substance`, or -1 if the function is unwritten. */
int measureSubstance(const Course *course, const Lesson *lesson, const char *source,
                     const char *function);

/** @} @name The prices (prices.c) @{ */

/** Reads the diagnoses' kinds, and checks the names that course.ini prices. Complains on failure.
 */
bool readKinds(const Rubric *rubric);

typedef struct {
    double share;   /**< of the function's points, from 0 to 1 */
    Message reason; /**< a clause */
} Worth;

Worth priceFinding(const Rubric *rubric, const Lesson *lesson, const Finding *finding);

/** Gives the share of the lesson's points, and one sentence that says why. */
double priceAssessment(const Rubric *rubric, const Lesson *lesson, const Assessment *assessment,
                       Text *reason);

/** @} */

#endif
