// Runs a suite's tests, and the experiments that follow a failure.
#include <string.h>

#include "inside.h"

static void beginRun(Mode runMode) {
    renewAllowance();
    mode = runMode;
    shared->started = 0;
    memset(shared->endings, 0, sizeof shared->endings);
    if (runMode == JUDGING) {
        shared->isCalling = false;
    }
}

static void runWithCheck(Suite *suite, const char *only, Mode runMode, Report *report) {
    beginRun(runMode);
    runEachApart(suite, only, runMode == ON_ITS_OWN, shared->endings, report);
}

/** No test can leave anything to the next. Gives up at any ending but a right or a wrong answer. */
static bool judgeTogether(const char *only, Report *report) {
    beginRun(JUDGING);
    hurry(true);
    bool isPlain = runTogether(buildSuite(), only, shared->endings, report);
    hurry(false);
    for (int i = 0; i < report->testCount; i++) {
        isPlain &= report->tests[i].ending == PASSED || report->tests[i].ending == WRONG_ANSWER;
    }
    if (!isPlain) {
        memset(shared, 0, sizeof *shared);
    }
    return isPlain;
}

void runTests(const Subject *only, Mode runMode, Report *report) {
    const char *name = only != NULL ? getSubjectName(only) : NULL;
    if (runMode == JUDGING && request.isStateless && judgeTogether(name, report)) {
        return;
    }
    runWithCheck(buildSuite(), name, runMode, report);
}

Ending surveyInOneProcess(const Subject *subject) {
    beginRun(SURVEYING);
    static Report ignored;
    runTogether(buildSuite(), getSubjectName(subject), shared->endings, &ignored);
    int last = 0;
    while (last + 1 < shared->started && shared->endings[last] == PASSED) {
        last++;
    }
    return shared->endings[last];
}

static void (*isolatedWork)(void);

START_TEST(this_call) {
    isolatedWork();
}
END_TEST

Ending runIsolated(const Subject *subject, void (*work)(void), Mode runMode, Report *report) {
    static Report ignored;
    report = report != NULL ? report : &ignored;
    Suite *suite = suite_create("Experiment");
    TCase *tests = createGuardedCase(getSubjectName(subject));
    tcase_add_test(tests, this_call);
    suite_add_tcase(suite, tests);
    chooseSubject(subject);
    isolatedWork = work;
    runWithCheck(suite, NULL, runMode, report);
    return report->tests[0].ending;
}

static Example loneExample;

static void expectLoneExample(void) {
    expectRight(&loneExample);
}

Ending tryAlone(const Subject *subject, const Example *example, Mode runMode, Report *report) {
    loneExample = *example;
    return runIsolated(subject, expectLoneExample, runMode, report);
}
