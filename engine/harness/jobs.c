// What the judge can ask of a suite: to run its tests, or to trace or replay one call.
#include <string.h>

#include "catalogue.h"
#include "inside.h"

Shared *shared;
Mode mode;
Request request = {.seed = 1, .limits = {.cpuSeconds = 30, .waitSeconds = 30}};

static Report report;

static bool handBackReport(void) {
    report.token = request.token;
    report.wasDisturbed = wasDisturbed();
    return handBack(REPORT_FILE, &report, sizeof report);
}

static Ending findFirstFailure(void) {
    for (int i = 0; i < report.testCount; i++) {
        if (report.tests[i].ending != PASSED) {
            return report.tests[i].ending;
        }
    }
    return report.testCount > 0 ? PASSED : NOT_RUN;
}

/** Shrinks the failing call if it is a random one, and repeats it for its prints. */
static void repeatFailure(Ending ending) {
    static Report alone;
    static Trial original;
    original = shared->trial;
    Example example = original.example;
    report.shrunk = shared->isRandom && shrinkFailure(ending, &example);
    if (!report.shrunk && !shared->isMuted) {
        return;
    }
    if (tryAlone(original.subject, &example, JUDGING, &alone) == ending) {
        memcpy(report.printed, alone.printed, sizeof report.printed);
        memcpy(report.log, alone.log, sizeof report.log);
    } else {
        shared->trial = original;
        report.shrunk = false;
    }
}

/** Gives the diagnosis, if it is one from a Subject's list. */
static const Diagnosis *judgeTests(void) {
    runTests(NULL, JUDGING, &report);
    markConstants(&report);
    Ending ending = findFirstFailure();
    if (ending == ASSERTION_FAILED && shared->diagnosisName[0] != '\0') {
        memcpy(report.diagnosisName, shared->diagnosisName, sizeof report.diagnosisName);
        report.diagnosis = shared->diagnosis;
        report.log[0] = '\0';
    }
    if (ending == PASSED && request.wantsCases) {
        recordCases();
    }
    if (ending == PASSED || !shared->isCalling) {
        return NULL;
    }
    bool failsAlone = true;
    if (ending == WRONG_ANSWER || ending == CRASHED) {
        const Trial *trial = &shared->trial;
        failsAlone = tryAlone(trial->subject, &trial->example, PROBING, NULL) != PASSED;
        if (failsAlone) {
            repeatFailure(ending);
        }
    } else if (ending == TIMED_OUT) {
        repeatFailure(ending);
    }
    describeTrial(&shared->trial, ending == WRONG_ANSWER, &report.call);
    return ending != ASSERTION_FAILED ? diagnoseFailure(ending, failsAlone, &report) : NULL;
}

/** Adapts the requested example to the chosen function, and tells whether that takes it. */
static bool takesExample(Example *example) {
    *example = request.example;
    if (getSubject()->adaptGame != NULL) {
        getSubject()->adaptGame(example);
    }
    return request.job == STEP_CALL || (getSubject()->scene != NO_BOARD && isAllowed(example));
}

/** Leaves the report without a test if the function does not take such a board. */
static void traceCall(const Subject *subject) {
    chooseSubject(subject);
    Example example;
    if (subject == NULL || !takesExample(&example)) {
        return;
    }
    Ending ending = tryAlone(subject, &example, JUDGING, &report);
    describeTrial(&shared->trial, ending == PASSED || ending == WRONG_ANSWER, &report.call);
}

static void replayCalls(void) {
    for (int i = 0; findSubject(i) != NULL; i++) {
        chooseSubject(findSubject(i));
        bool isTaken = takesExample(getLiveExample());
        if (request.subject == i || (request.subject == EVERY_SUBJECT && isTaken)) {
            traceField(&getLiveExample()->field);
            Value value = getSubject()->run(getLiveExample());
            char answer[64];
            writeValue(answer, sizeof answer, value);
            printf(value.kind == IS_NOTHING ? translate("%s has returned.\n")
                                            : translate("%s has returned %s.\n"),
                   getSubjectName(getSubject()), answer);
        }
    }
    // Translators: run and quit are commands of the debugger.
    puts(translate("Type run to see it again, or quit."));
}

/** The debugger's `board` command calls this. */
VISIBLE void showBoard(const Field *field);

void showBoard(const Field *field) {
    field = field != NULL ? field : getTracedField();
    if (field == NULL || field->rows < 1 || field->rows > MAX_ROWS || field->cols < 1 ||
        field->cols > MAX_COLS) {
        puts(translate("There is no board here."));
    } else {
        printPicture(stdout, field,
                     (PictureStyle){field->last, 0, {translate("[ ] is the last stone")}});
    }
    fflush(stdout);
}

void printDiagnosisNames(void) {
    buildSuite();
    for (int i = 0; findSubject(i) != NULL; i++) {
        for (int j = 0; j < countDiagnoses(findSubject(i)); j++) {
            puts(findSubject(i)->diagnoses[j].name);
        }
    }
}

int serveRequest(const Request *asked) {
    shared = shareMemory(sizeof *shared);
    if (asked == NULL) {
        runTests(NULL, ON_ITS_OWN, &report);
        return findFirstFailure() == PASSED ? 0 : 1;
    }
    request = *asked;
    if (request.job == RUN_TESTS) {
        const Diagnosis *diagnosis = judgeTests();
        if (request.wantsExtent) {
            measureExtent(diagnosis, &report);
        }
        return handBackReport() ? 0 : 2;
    }
    if (request.job == WRITE_OUT) {
        return writeOutTests(&report) && handBackReport() ? 0 : 2;
    }
    buildSuite();
    if (request.job == REPLAY_CALL) {
        replayCalls();
        return 0;
    }
    traceCall(findSubject(request.subject));
    return handBackReport() && handBack(TRACE_FILE, &shared->trace, sizeof shared->trace) ? 0 : 2;
}
