// Runs tests through Check, and collects how they ended.
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "inside.h"

static void beginRun(Mode runMode) {
    mode = runMode;
    shared->started = 0;
    shared->ticks = 0;
    memset(shared->endings, 0, sizeof shared->endings);
    if (runMode == JUDGING) {
        shared->isCalling = false;
    }
}

/** Adds what only Check knows to what the guard has noted. */
static Ending settleEnding(int index, TestResult *result) {
    const char *signalled = strstr(tr_msg(result), "Received signal ");
    shared->wasDisturbed |=
        tr_rtype(result) == CK_ERROR && signalled != NULL &&
        isSignalFromOutside((int)strtol(signalled + strlen("Received signal "), NULL, 10));
    Ending noted = index < MAX_TESTS ? shared->endings[index] : NOT_RUN;
    if (tr_rtype(result) == CK_PASS || (noted != EXITED && noted != PASSED)) {
        return noted;
    }
    if (tr_rtype(result) == CK_FAILURE) {
        return ASSERTION_FAILED;
    }
    if (strstr(tr_msg(result), "timeout") != NULL) {
        return STALLED;
    }
    return strstr(tr_msg(result), "signal") != NULL ? CRASHED : EXITED;
}

/** Check's API does not give a test's name, but its TAP log does: `ok 1 - file:case:name: ...` */
static void readName(FILE *tap, TestReport *test) {
    char line[4096];
    char key[sizeof test->function + 2];
    snprintf(key, sizeof key, ":%s:", test->function);
    while (fgets(line, sizeof line, tap) != NULL) {
        const char *name = strstr(line, key);
        if (name != NULL && (strncmp(line, "ok ", 3) == 0 || strncmp(line, "not ok ", 7) == 0)) {
            name += strlen(key);
            for (size_t i = 0; name[i] != ':' && name[i] != '\0' && i + 1 < sizeof test->name;
                 i++) {
                test->name[i] = (char)(name[i] == '_' ? ' ' : name[i]);
            }
            return;
        }
    }
}

static void collectResults(SRunner *runner, FILE *tap, Report *report) {
    TestResult **results = srunner_results(runner);
    bool hasFailed = false;
    int count = srunner_ntests_run(runner);
    for (int i = 0; i < count && i < MAX_TESTS; i++) {
        TestReport *test = &report->tests[i];
        report->testCount = i + 1;
        snprintf(test->function, sizeof test->function, "%s", tr_tcname(results[i]));
        readName(tap, test);
        test->ending = count <= MAX_TESTS ? settleEnding(i, results[i]) : NOT_RUN;
        if (test->ending != PASSED && !hasFailed) {
            hasFailed = true;
            readEvidence(report);
            if (test->ending == ASSERTION_FAILED || report->log[0] == '\0') {
                snprintf(report->log, sizeof report->log, "%s", tr_msg(results[i]));
            }
        }
    }
    free(results);
}

static void runWithCheck(Suite *suite, const char *only, Mode runMode, Report *report) {
    char tapPath[4096];
    FILE *tap = fdopen(createTemporary(tapPath, sizeof tapPath), "r");
    SRunner *runner = srunner_create(suite);
    srunner_set_fork_status(runner, CK_FORK);
    srunner_set_tap(runner, tapPath);
    beginRun(runMode);
    fflush(NULL);
    srunner_run(runner, NULL, only, runMode == ON_ITS_OWN ? CK_ENV : CK_SILENT);
    *report = (Report){0};
    collectResults(runner, tap, report);
    srunner_free(runner);
    fclose(tap);
    unlink(tapPath);
}

void runTests(const Subject *only, Mode runMode, Report *report) {
    const char *name = only != NULL ? getSubjectName(only) : NULL;
    runWithCheck(buildSuite(), name, runMode, report);
}

Ending surveyInOneProcess(const Subject *subject) {
    beginRun(SURVEYING);
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        SRunner *runner = srunner_create(buildSuite());
        srunner_set_fork_status(runner, CK_NOFORK);
        srunner_run(runner, NULL, getSubjectName(subject), CK_SILENT);
        _exit(0);
    }
    int status = 0;
    shared->wasDisturbed |= child < 0 || waitpid(child, &status, 0) < 0 ||
                            (WIFSIGNALED(status) && isSignalFromOutside(WTERMSIG(status)));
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
