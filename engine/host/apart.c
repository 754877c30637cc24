// Runs code in a process of its own. For tests, Check does the forking.
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "posix.h"
#include "signals.h"

bool wasDisturbed(void) {
    return scrutiny->wasDisturbed;
}

static void noteSignal(int number) {
    scrutiny->wasDisturbed |= isSignalFromOutside(number) && !scrutiny->hasKilled;
}

/** Adds what only Check knows to what the guard has noted. */
static Ending settleEnding(Ending noted, TestResult *result) {
    static const char SIGNALLED[] = "Received signal ";
    const char *death = tr_rtype(result) == CK_ERROR ? strstr(tr_msg(result), SIGNALLED) : NULL;
    if (death != NULL) {
        noteSignal((int)strtol(death + strlen(SIGNALLED), NULL, 10));
    }
    if (tr_rtype(result) == CK_PASS || (noted != EXITED && noted != PASSED)) {
        return noted;
    }
    if (tr_rtype(result) == CK_FAILURE) {
        return ASSERTION_FAILED;
    }
    return death != NULL ? CRASHED : EXITED;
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

static void collectResults(SRunner *runner, FILE *tap, const Ending *noted, Report *report) {
    TestResult **results = srunner_results(runner);
    bool hasFailed = false;
    int count = srunner_ntests_run(runner);
    for (int i = 0; i < count && i < MAX_TESTS; i++) {
        TestReport *test = &report->tests[i];
        report->testCount = i + 1;
        snprintf(test->function, sizeof test->function, "%s", tr_tcname(results[i]));
        readName(tap, test);
        test->ending = count <= MAX_TESTS ? settleEnding(noted[i], results[i]) : NOT_RUN;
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

static void runWithCheck(Suite *suite, const char *only, enum fork_status forking,
                         enum print_output output, const Ending *noted, Report *report) {
    char tapPath[4096];
    FILE *tap = fdopen(createTemporary(tapPath, sizeof tapPath), "r");
    SRunner *runner = srunner_create(suite);
    srunner_set_fork_status(runner, forking);
    srunner_set_tap(runner, tapPath);
    fflush(NULL);
    srunner_run(runner, NULL, only, output);
    scrutiny->process = 0;
    *report = (Report){0};
    collectResults(runner, tap, noted, report);
    srunner_free(runner);
    fclose(tap);
    unlink(tapPath);
}

void runEachApart(Suite *suite, const char *only, bool isByHand, const Ending *noted,
                  Report *report) {
    startWatcher();
    runWithCheck(suite, only, CK_FORK, isByHand ? CK_ENV : CK_SILENT, noted, report);
}

static int awaitProcess(pid_t process) {
    int status = 0;
    while (process > 0 && waitpid(process, &status, 0) < 0 && errno == EINTR) {
    }
    scrutiny->wasDisturbed |= process < 0;
    noteSignal(WIFSIGNALED(status) ? WTERMSIG(status) : 0);
    return status;
}

bool runTogether(Suite *suite, const char *only, const Ending *noted, Report *report) {
    startWatcher();
    Report *results = shareMemory(sizeof *results);
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        runWithCheck(suite, only, CK_NOFORK, CK_SILENT, noted, results);
        _exit(0);
    }
    bool isWhole = awaitProcess(child) == 0 && results->testCount > 0;
    scrutiny->process = 0;
    *report = *results;
    return isWhole;
}

int runWithInput(int (*work)(void), const char *input, char *output, size_t size) {
    int inputFile = createNameless();
    int outputFile = createNameless();
    if (pwrite(inputFile, input, strlen(input), 0) < 0) {
        abort();
    }
    fflush(NULL);
    if (scrutiny->guard.ending == NULL) {
        dup2(inputFile, STDIN_FILENO); // No guard means a debugger, which stays with this process.
        exit(work());
    }
    scrutiny->process = 0; // To wait for the child is not to sleep.
    pid_t child = fork();
    if (child == 0) {
        guardChild();
        dup2(inputFile, STDIN_FILENO);
        stdout = fdopen(outputFile, "w");
        exit(work());
    }
    int status = awaitProcess(child);
    followChild(status);
    readStart(outputFile, output, size);
    close(inputFile);
    close(outputFile);
    return WEXITSTATUS(status);
}
