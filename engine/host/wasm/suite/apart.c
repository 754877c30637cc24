// Runs code apart. In place of a process there is a copy of the memory, which is put back after.
#include <unistd.h>

#include "wasm.h"

typedef struct {
    const Suite *suite;
    const char *only;
    const Ending *noted;
    Report *report;
    bool isTogether, hasFailed;
} Run;

/** In shared memory. The first is empty unless an assertion has failed. */
static Message *assertion;
static Report *results;

EXPORT(enterChild) void enterChild(void (*work)(void *), void *context);

void enterChild(void (*work)(void *), void *context) {
    work(context);
}

bool wasDisturbed(void) {
    return false;
}

static void runAsChild(void *result) {
    runTest(result, assertion->packed, sizeof assertion->packed);
    flushPrints();
}

static void runAndReport(TestResult *result, void *context) {
    Run *run = context;
    Report *report = run->report;
    if (report->testCount == MAX_TESTS) {
        return;
    }
    assertion->packed[0] = '\0';
    if (run->isTogether) {
        runAsChild(result);
    } else {
        runApart(runAsChild, result);
    }
    TestReport *test = &report->tests[report->testCount];
    test->ending = run->noted[report->testCount++];
    if (assertion->packed[0] != '\0' && (test->ending == EXITED || test->ending == PASSED)) {
        test->ending = ASSERTION_FAILED;
    }
    snprintf(test->function, sizeof test->function, "%s", result->function);
    snprintf(test->name, sizeof test->name, "%s", result->test->name);
    for (char *gap = test->name; (gap = strchr(gap, '_')) != NULL;) {
        *gap = ' ';
    }
    if (test->ending != PASSED && !run->hasFailed) {
        run->hasFailed = true;
        readSink(&streams->prints, report->printed, sizeof report->printed);
        snprintf(report->log, sizeof report->log, "%s",
                 test->ending == ASSERTION_FAILED ? assertion->packed : streams->log);
    }
}

static void runAll(void *context) {
    Run *run = context;
    *run->report = (Report){0};
    visitTests(run->suite, run->only, runAndReport, run);
}

static void shareResults(void) {
    if (assertion == NULL) {
        assertion = shareMemory(sizeof *assertion);
        results = shareMemory(sizeof *results);
    }
}

void runEachApart(Suite *suite, const char *only, bool isByHand, const Ending *noted,
                  Report *report) {
    (void)isByHand;
    shareResults();
    runAll(&(Run){suite, only, noted, report, false, false});
}

bool runTogether(Suite *suite, const char *only, const Ending *noted, Report *report) {
    shareResults();
    bool isWhole = runApart(runAll, &(Run){suite, only, noted, results, true, false}) == RETURNED;
    *report = *results;
    return isWhole;
}

typedef struct {
    int (*work)(void);
    const char *input;
} Child;

static ssize_t readInput(void *cookie, char *bytes, size_t size) {
    Child *child = cookie;
    size_t length = strnlen(child->input, size);
    memcpy(bytes, child->input, length);
    child->input += length;
    return (ssize_t)length;
}

static void runFed(void *context) {
    Child *child = context;
    guardChild();
    stdin = fopencookie(child, "r", (cookie_io_functions_t){.read = readInput});
    stdout = openSink(&streams->child);
    exit(child->work());
}

int runWithInput(int (*work)(void), const char *input, char *output, size_t size) {
    fflush(NULL);
    int status = runApart(runFed, &(Child){work, input});
    followChild();
    readSink(&streams->child, output, size);
    return status;
}
