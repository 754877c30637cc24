#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "grading.h"
#include "view.h"

typedef struct {
    const Lesson *lesson;
    const char *path;
    bool isAssessed; /**< if it fails */
} Case;

static const Run *current;
static Case *cases;
static int caseCount;

static void leaveUnjudged(Verdict *verdict, const char *packed) {
    *verdict = (Verdict){.status = KIT_BROKEN, .problem.kind = "broken-set-up"};
    SET_TEXT(verdict->problem.message.packed, "%s", packed);
}

/** It holds until the next call. */
static const Judgement *recallCase(int index) {
    static Judgement judgement;
    if (!loadJudgement(index, &judgement)) {
        leaveUnjudged(
            &judgement.verdict,
            makeMessage("The checker was ended from outside, or could not start.").packed);
    }
    return &judgement;
}

void recallFile(const Run *run, const Lesson *lesson, const char *path, Verdict *verdict) {
    bool isTheStub = isUntouched(run->course, lesson, path);
    Path file = isTheStub ? findPart(run->course, lesson, STUB_FILE) : makePath("%s", path);
    for (int i = 0; i < caseCount; i++) {
        if (cases[i].lesson == lesson && strcmp(cases[i].path, file.text) == 0) {
            *verdict = recallCase(i)->verdict;
            return;
        }
    }
    leaveUnjudged(verdict, makeMessage("The checker's copy of the file was lost.").packed);
}

const Assessment *recallAssessment(const Lesson *lesson, const char *path) {
    for (int i = 0; i < caseCount; i++) {
        if (cases[i].lesson == lesson && strcmp(cases[i].path, path) == 0 && cases[i].isAssessed) {
            return &recallCase(i)->assessment;
        }
    }
    return NULL;
}

void recallWork(const Run *run, const Student *student, int index, Verdict *verdict) {
    static Verdict yardstick;
    const Lesson *lesson = &run->course->lessons[index];
    *verdict = (Verdict){.status = LESSON_FAILED};
    if (student->faults[index] != NULL) {
        leaveUnjudged(verdict, student->faults[index]);
    } else if (student->files[index] != NULL) {
        recallFile(run, lesson, student->files[index]->stored, verdict);
    }
    if (student->files[index] == NULL || verdict->untouched || verdict->status == LESSON_PASSED) {
        return;
    }
    // What a failure is worth depends on how the kit's own attempts did.
    Path attempts[] = {findPart(run->course, lesson, SOLUTION_FILE),
                       findPart(run->course, lesson, STUB_FILE), findConstantAttempt(run, lesson)};
    int count = COUNT_OF(attempts) - (run->scheme != BY_TESTS);
    for (int i = 0; i < count && verdict->status != KIT_BROKEN; i++) {
        recallFile(run, lesson, attempts[i].text, &yardstick);
        if (yardstick.status == KIT_BROKEN) {
            leaveUnjudged(verdict, yardstick.problem.message.packed);
        }
    }
}

/** Returns false only if the worker itself does not get to its end. */
static bool judgeCase(int index) {
    static Judgement judgement;
    Verdict *verdict = &judgement.verdict;
    const Case *next = &cases[index];
    if (recallCase(index)->verdict.status != KIT_BROKEN) {
        return true;
    }
    judgement = (Judgement){0};
    judgeFile(current->course, next->lesson, next->path, &current->judge, verdict);
    if (next->isAssessed && verdict->status != LESSON_PASSED && verdict->status != KIT_BROKEN) {
        Assessment *assessment = &judgement.assessment;
        assessFile(current->course, next->lesson, next->path, &current->judge, verdict, assessment);
        *verdict = assessment->verdict.status == KIT_BROKEN ? assessment->verdict : *verdict;
    }
    if (verdict->status == KIT_BROKEN) {
        Message cause = verdict->problem.message;
        leaveUnjudged(verdict, cause.packed);
    } else if (verdict->status == LESSON_UNREADABLE && !isFile(next->path)) {
        leaveUnjudged(verdict, makeMessage("The checker could not keep a copy of a file.").packed);
    }
    storeJudgement(index, &judgement);
    return true;
}

static void showProgress(int done, int count) {
    Text words = makeText(translate("Judging: %d %%"), 100 * done / count);
    if (isatty(STDOUT_FILENO)) {
        printf("\r%s%s", words.text, done == count ? "\n" : "");
    } else if (done * 4 / count > (done - 1) * 4 / count) {
        printf("%s\n", words.text);
    }
    fflush(stdout);
}

static void addCase(const Lesson *lesson, const char *path, int firstOfLesson) {
    for (int i = firstOfLesson; i < caseCount; i++) {
        if (strcmp(cases[i].path, path) == 0) {
            return;
        }
    }
    cases = resize(cases, (size_t)caseCount + 1, sizeof *cases);
    cases[caseCount++] = (Case){lesson, strdup(path), false};
}

static bool haveReferencesPassed(const Run *run) {
    static Verdict verdict;
    for (const Case *next = cases; next < cases + caseCount; next++) {
        if (strcmp(next->path, findPart(run->course, next->lesson, SOLUTION_FILE).text) != 0) {
            continue;
        }
        recallFile(run, next->lesson, next->path, &verdict);
        if (verdict.status != LESSON_PASSED && verdict.status != KIT_BROKEN) {
            complain("Even the reference of lesson %s fails here, with the seed %u, so no results "
                     "were written. %s",
                     next->lesson->number, run->judge.seed, WORDS(verdict.problem.message));
            return false;
        }
    }
    return true;
}

static bool judgeCases(void) {
    if (!reserveJudgements(caseCount)) {
        complain("Nothing could be judged, so no results were written: %s.", strerror(errno));
        return false;
    }
    if (!runOnAllCores(caseCount, judgeCase, showProgress) && !wasInterrupted()) {
        runOnAllCores(caseCount, judgeCase, NULL);
    }
    return !wasInterrupted();
}

bool judgeClass(Run *run) {
    const Course *course = run->course;
    current = run;
    // With one stub after another, each core builds another suite.
    for (int i = 0; i < course->count; i++) {
        bool isHandedIn = false;
        for (int student = 0; student < run->class.count && run->lessons.has[i]; student++) {
            isHandedIn |= run->class.students[student].files[i] != NULL;
        }
        if (isHandedIn) {
            addCase(&course->lessons[i], findPart(course, &course->lessons[i], STUB_FILE).text, 0);
        }
    }
    int fileCount = 0;
    for (int i = 0; i < course->count; i++) {
        const Lesson *lesson = &course->lessons[i];
        int first = caseCount;
        for (int student = 0; student < run->class.count && run->lessons.has[i]; student++) {
            const Find *file = run->class.students[student].files[i];
            if (file != NULL && !isUntouched(course, lesson, file->stored)) {
                addCase(lesson, file->stored, first);
            }
        }
        fileCount += caseCount - first;
        for (int next = first; next < caseCount; next++) {
            cases[next].isAssessed = run->scheme == BY_MISTAKES;
        }
        // The kit's own attempts show that all points can be had, and how many for nothing.
        if (caseCount > first) {
            addCase(lesson, findPart(course, lesson, SOLUTION_FILE).text, first);
        }
        if (caseCount > first && run->scheme == BY_TESTS) {
            addCase(lesson, writeConstantAttempt(run, lesson).text, first);
        }
    }
    printf(translate("Different files: %d.\n"), fileCount);
    fflush(stdout);
    return judgeCases() && haveReferencesPassed(run);
}
