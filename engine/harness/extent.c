// Measures how much of a failing function is right, and how much of the rest its diagnosis covers.
// Each test weighs the same, whether it makes one call or thousands.
#include <string.h>

#include "inside.h"

static const Diagnosis *given;
static const char *givenName;

/** The diagnosis is of code that looks beyond the field, which may crash or meet the bait. */
static bool blamesReach;

static bool isRightToDoNothing(const Trial *trial) {
    static Outcome nothing;
    nothing.after = trial->example;
    bool isNowhere = trial->right.value.kind == IS_POSITION && trial->right.value.position.row < 0;
    nothing.value = isNowhere ? trial->right.value : asNothing();
    return isSameOutcome(&nothing, &trial->right);
}

static bool dependsOnBait(const Trial *failure) {
    static Trial other;
    other.passed = false;
    for (Cell bait = EMPTY; bait <= PLAYER_2 && !other.passed; bait++) {
        Example example = failure->example;
        layBait(&example.field, bait);
        runTrial(&other, failure->subject, &example);
    }
    return other.passed;
}

static bool isExplained(const Trial *failure) {
    if (blamesReach) {
        return failure->subject->scene != NO_BOARD && dependsOnBait(failure);
    }
    // A diagnosis without a pattern is the harness's own, and holds for the whole function.
    return given != NULL && given->claim != THIS_ACCIDENT &&
           (given->pattern == NULL ||
            ((given->among == NULL || given->among(failure)) && given->pattern(failure)));
}

void countTrial(const Trial *trial) {
    CallCounts *counts = &shared->counts[shared->started - 1];
    bool isPlain = isRightToDoNothing(trial);
    counts->explained += !trial->passed && isExplained(trial);
    counts->made[isPlain]++;
    counts->right[isPlain] += trial->passed;
}

void countOwnFailure(const char *diagnosis) {
    if (mode == MEASURING) {
        shared->counts[shared->started - 1].explained += strcmp(diagnosis, givenName) == 0;
    }
}

typedef struct {
    double sum;
    int count;
} Mean;

static void addShare(Mean *mean, int part, int whole) {
    if (whole > 0) {
        mean->sum += (double)part / whole;
        mean->count++;
    }
}

static double getMean(Mean mean, double ifEmpty) {
    return mean.count > 0 ? mean.sum / mean.count : ifEmpty;
}

static Extent sumUp(const Report *measured) {
    Mean right[2] = {{0, 0}, {0, 0}};
    Mean explained = {0, 0};
    for (int i = 0; i < measured->testCount; i++) {
        CallCounts counts = shared->counts[i];
        Ending ending = measured->tests[i].ending;
        // What cuts a test short is one more call. So is a test that makes none.
        if (ending != PASSED || counts.made[0] + counts.made[1] == 0) {
            counts.made[0]++;
            counts.right[0] += ending == PASSED;
            counts.explained += ending > ASSERTION_FAILED && given != NULL &&
                                (blamesReach || given->claim == THIS_ACCIDENT);
        }
        addShare(&right[0], counts.right[0], counts.made[0]);
        addShare(&right[1], counts.right[1], counts.made[1]);
        addShare(&explained, counts.explained,
                 counts.made[0] + counts.made[1] - counts.right[0] - counts.right[1]);
    }
    double beyondChance = getMean(right[0], 1) + getMean(right[1], 1) - 1;
    return (Extent){beyondChance > 0 ? (int)(100 * beyondChance) : 0,
                    (int)(100 * getMean(explained, 1))};
}

void measureExtent(const Diagnosis *diagnosis, Report *report) {
    const TestReport *failure = report->tests;
    while (failure < report->tests + report->testCount && failure->ending == PASSED) {
        failure++;
    }
    given = diagnosis;
    givenName = report->diagnosisName;
    // The shared trial does not know that it depends on the bait, so such a pattern misses it.
    blamesReach = given != NULL && given->pattern != NULL &&
                  (given->claim == THIS_ACCIDENT ? given->pattern == leftTheArray
                                                 : !given->pattern(&shared->trial));
    for (int i = 0; findSubject(i) != NULL && failure < report->tests + report->testCount; i++) {
        if (strcmp(getSubjectName(findSubject(i)), failure->function) == 0) {
            static Report measured;
            runTests(findSubject(i), MEASURING, &measured);
            report->extent = sumUp(&measured);
        }
    }
}
