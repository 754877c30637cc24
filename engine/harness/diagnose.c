// Tests the claims of a lesson's diagnoses against all results, and picks the first that holds.
#include <string.h>

#include "inside.h"

static const Diagnosis REMEMBERS = {
    .name = "remembers-between-calls",
    .text = N_("This call goes right on its own, and wrong after other calls. Does a variable "
               "outside your function, or a static one, keep a value from the call before?")};

static bool isInScope(const Trial *trial, Scope scope) {
    return scope == ALL_FIELDS || hasShape(&trial->example.field, DROP);
}

static bool isAbout(const Diagnosis *diagnosis, const Trial *trial) {
    return diagnosis->among == NULL || diagnosis->among(trial);
}

void tallyTrial(const Trial *trial) {
    int count = countDiagnoses(trial->subject);
    for (int i = 0; i < count; i++) {
        const Diagnosis *diagnosis = &trial->subject->diagnoses[i];
        Tally *tallies = shared->tallies[i];
        bool isOpen = tallies[ALL_FIELDS].isOpen ||
                      (tallies[USUAL_FIELD].isOpen && isInScope(trial, USUAL_FIELD));
        if (!isOpen || !isAbout(diagnosis, trial)) {
            continue;
        }
        bool fits = diagnosis->pattern(trial) &&
                    (diagnosis->claim < ONLY_OTHER_SIZES || trial->passed ||
                     !failsAtUsualSize(trial, diagnosis->claim == ONLY_OTHER_NUMBERS));
        for (Scope scope = ALL_FIELDS; scope < SCOPE_COUNT && isInScope(trial, scope); scope++) {
            tallies[scope].fitting += fits;
            tallies[scope].failing += fits && !trial->passed;
            if (!fits && (diagnosis->claim >= EVERY_CALL || !trial->passed)) {
                tallies[scope].isOpen = false;
            }
        }
    }
}

/** Gives the worst way in which one of a function's tests ended: a stop is worse than a crash. */
static Ending findWorstEnding(const Report *report, const Subject *subject) {
    Ending worst = PASSED;
    for (int i = 0; i < report->testCount; i++) {
        const TestReport *test = &report->tests[i];
        if (strcmp(test->function, getSubjectName(subject)) == 0 && test->ending > worst) {
            worst = test->ending;
        }
    }
    return worst;
}

static bool fitsFailure(const Diagnosis *diagnosis, const Trial *failure, Ending ending) {
    return (diagnosis->claim == THIS_ACCIDENT) == (ending != WRONG_ANSWER) &&
           isAbout(diagnosis, failure) && diagnosis->pattern(failure);
}

static bool isAboutAllCalls(const Diagnosis *diagnosis) {
    return diagnosis->claim == EVERY_FAILURE || diagnosis->claim >= EVERY_CALL;
}

/** Runs the function's tests again, to their ends. Returns false if one had to be stopped. */
static bool survey(const Trial *failure, Ending ending, const Report *report) {
    const Subject *subject = failure->subject;
    bool isNeeded = false;
    for (int i = 0; i < countDiagnoses(subject); i++) {
        const Diagnosis *diagnosis = &subject->diagnoses[i];
        bool fits = fitsFailure(diagnosis, failure, ending);
        if (fits && !isAboutAllCalls(diagnosis) && !isNeeded) {
            return false; // This one will be given in any case.
        }
        fits = fits && isAboutAllCalls(diagnosis);
        for (Scope scope = ALL_FIELDS; scope < SCOPE_COUNT; scope++) {
            shared->tallies[i][scope] = (Tally){.isOpen = fits && isInScope(failure, scope)};
        }
        isNeeded |= fits;
    }
    if (!isNeeded || findWorstEnding(report, subject) > CRASHED) {
        return false;
    }
    static Tally fresh[MAX_DIAGNOSES][SCOPE_COUNT];
    memcpy(fresh, shared->tallies, sizeof fresh);
    if (findWorstEnding(report, subject) < CRASHED) {
        Ending last = surveyInOneProcess(subject);
        if (last == PASSED || last >= TIMED_OUT) {
            return last == PASSED;
        }
    }
    // There is a crash among the calls. With a process for each test, the others still count.
    memcpy(shared->tallies, fresh, sizeof fresh);
    static Report second;
    runTests(subject, SURVEYING, &second);
    // After a crash the wrong answers may still show a pattern, but nothing is known of all calls.
    Ending worst = findWorstEnding(&second, subject);
    for (int i = 0; i < countDiagnoses(subject) && worst > WRONG_ANSWER; i++) {
        if (subject->diagnoses[i].claim >= EVERY_CALL) {
            memset(shared->tallies[i], 0, sizeof shared->tallies[i]);
        }
    }
    return worst <= CRASHED;
}

static bool holds(const Diagnosis *diagnosis, const Tally *tally) {
    return tally->isOpen && tally->failing > 0 &&
           (diagnosis->claim >= EVERY_CALL || 5 * tally->failing >= tally->fitting);
}

static bool passesWithOtherBait(const Trial *failure) {
    for (Cell bait = EMPTY; bait <= PLAYER_2 && failure->subject->scene != NO_BOARD; bait++) {
        Example example = failure->example;
        layBait(&example.field, bait);
        if (memcmp(example.field.cells, failure->example.field.cells, sizeof example.field.cells) !=
                0 &&
            tryAlone(failure->subject, &example, PROBING, NULL) == PASSED) {
            return true;
        }
    }
    return false;
}

static void give(Report *report, const Diagnosis *diagnosis, Scope scope) {
    snprintf(report->diagnosisName, sizeof report->diagnosisName, "%s", diagnosis->name);
    Message text = makePlainMessage(diagnosis->text);
    report->diagnosis =
        scope == USUAL_FIELD ? makeMessage("On the usual field: %s", text.packed) : text;
}

const Diagnosis *diagnoseFailure(Ending ending, bool failsAlone, Report *report) {
    if (!failsAlone) {
        give(report, &REMEMBERS, ALL_FIELDS);
        return &REMEMBERS;
    }
    static Trial failure;
    failure = shared->trial;
    failure.timedOut = ending == TIMED_OUT;
    failure.leftArray = ending == CRASHED && (strstr(report->log, "out of bounds") != NULL ||
                                              strstr(report->log, "heap-buffer-overflow") != NULL);
    failure.readUnset = ending == CRASHED && strstr(report->log, "not a valid value") != NULL;
    failure.misusedHeap = ending == CRASHED && (strstr(report->log, "memory-leak") != NULL ||
                                                strstr(report->log, "attempting") != NULL ||
                                                strstr(report->log, "use-after-free") != NULL);
    failure.passesWithOtherBait = ending == WRONG_ANSWER && passesWithOtherBait(&failure);
    bool isSurveyed = survey(&failure, ending, report);

    // Sizes written into the code blur every pattern, except on the field that they were meant for.
    const Diagnosis *diagnoses = failure.subject->diagnoses;
    for (Scope scope = ALL_FIELDS; scope < SCOPE_COUNT; scope++) {
        for (int i = 0; i < countDiagnoses(failure.subject); i++) {
            if (isAboutAllCalls(&diagnoses[i])
                    ? isSurveyed && holds(&diagnoses[i], &shared->tallies[i][scope])
                    : fitsFailure(&diagnoses[i], &failure, ending)) {
                give(report, &diagnoses[i], scope);
                return &diagnoses[i];
            }
        }
    }
    return NULL;
}
