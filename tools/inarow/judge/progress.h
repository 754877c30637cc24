/**
 * @file
 * Where a student stands. It is worked out from their files each time, and stored nowhere.
 */
#ifndef PROGRESS_H
#define PROGRESS_H

#include "judge.h"

typedef struct {
    const Course *course;
    Selection selection;
    Part source;           /**< `STUDENT_FILE` or `SOLUTION_FILE` */
    char changedFile[200]; /**< the first of the kit's files that differ from their originals */
    int changedCount;
    Verdict verdicts[MAX_LESSONS];
} Progress;

/** Judges one lesson. Returns false if the kit is broken (with a complaint) or interrupted. */
bool judgeLesson(Progress *progress, const Lesson *lesson);

/** Judges the selected lessons, but spends no time on untouched stubs. Fails as judgeLesson does.
 */
bool measureProgress(Progress *progress);

const Verdict *getVerdict(const Progress *progress, const Lesson *lesson);
int countSelected(const Progress *progress, bool onlyPassed);

/** Gives the first selected lesson that does not pass, looking on from `after` if that is given. */
const Lesson *findUnfinished(const Progress *progress, const Lesson *after);

/** Gives the first unfinished lesson, or the last selected one if all pass. */
const Lesson *findCurrent(const Progress *progress);

#endif
