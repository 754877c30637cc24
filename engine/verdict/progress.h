/**
 * @file
 * Where a student stands. It is worked out from their files each time, and stored nowhere.
 */
#ifndef PROGRESS_H
#define PROGRESS_H

#include "verdict.h"

typedef struct {
    const Course *course;
    Selection selection;
    Part source;           /**< `STUDENT_FILE` or `SOLUTION_FILE` */
    char changedFile[200]; /**< the first of the kit's files that differ from their originals */
    int changedCount;
    bool lacksSanitizer;           /**< AddressSanitizer does not work here */
    char strays[MAX_LESSONS][200]; /**< a file that seems to hold a lesson's work, or nothing */
    Verdict verdicts[MAX_LESSONS];
} Progress;

const Verdict *getVerdict(const Progress *progress, const Lesson *lesson);
int countSelected(const Progress *progress, bool onlyPassed);

/** Gives the first selected lesson that does not pass, looking on from `after` if that is given. */
const Lesson *findUnfinished(const Progress *progress, const Lesson *after);

/** Gives the first unfinished lesson, or the last selected one if all pass. */
const Lesson *findCurrent(const Progress *progress);

#endif
