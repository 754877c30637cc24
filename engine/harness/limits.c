// How much a test may take, and how an endless loop is told from a long one.
//
// The student's file is compiled to report each step that it takes. A count of steps is the same on
// every machine, however busy. The host's CPU clock stands behind it, for what a library does.
#include <setjmp.h>

#include "inside.h"

enum {
    /** Until a limit is reached, a call gets this many times its steps: slow code may be right. */
    GRACE = 10,
    STEPS_PER_MS = 160000, /**< far fewer than any computer takes */
    LEAST_CALL_MS = 10,
    LATER_WAITING_MS = 50
};

static int64_t stepsGiven, stepsLeft = INT64_MAX;

static bool isHurried;

void hurry(bool isOn) {
    isHurried = isOn;
    shared->left.computingMs /= isOn ? 4 : 1;
}

/** If set, a call that runs out of steps comes back here, and does not end the test. */
static jmp_buf *wayBack;

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming)
VISIBLE void __sanitizer_cov_trace_pc(void);

void __sanitizer_cov_trace_pc(void) {
    if (--stepsLeft >= 0) {
        return;
    }
    stepsLeft = INT64_MAX;
    if (wayBack != NULL) {
        longjmp(*wayBack, 1);
    }
    stopTest(TIMED_OUT);
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

void beginCall(void) {
    int64_t steps = (int64_t)request.limits.steps * (shared->hasOverrun || isHurried ? 1 : GRACE);
    markCall(true, steps > 0 ? LEAST_CALL_MS + (int)(steps / STEPS_PER_MS) : 0);
    // Shrinking tries many calls that never return, and checks its result afterwards.
    steps = wayBack != NULL ? 20 * (shared->mostSteps + 1000) : steps;
    stepsLeft = stepsGiven = steps > 0 ? steps : INT64_MAX;
}

void endCall(void) {
    markCall(false, 0);
    if (mode == JUDGING && stepsGiven - stepsLeft > shared->mostSteps) {
        shared->mostSteps = stepsGiven - stepsLeft;
    }
    stepsLeft = INT64_MAX;
    stepsGiven = 0;
}

bool runsOutOfSteps(const Subject *subject, const Example *example) {
    static Trial trial;
    static jmp_buf here;
    wayBack = &here;
    if (setjmp(here) == 0) {
        runTrial(&trial, subject, example);
        wayBack = NULL;
        return false;
    }
    wayBack = NULL;
    markCall(false, 0);
    return true;
}

int runChild(int (*work)(void), const char *input, char *output, size_t size) {
    bool isInCall = stepsGiven > 0;
    wayBack = NULL; // There is none from another process.
    if (!isInCall) {
        beginCall();
    }
    int status = runWithInput(work, input, output, size);
    if (!isInCall) {
        endCall();
    }
    return status;
}

/** Once a limit is reached the file has failed, and each further test gets only a short try. */
static void noteOverruns(void) {
    for (int i = 0; i < MAX_TESTS; i++) {
        Ending ending = shared->endings[i];
        shared->hasOverrun |= ending >= TIMED_OUT && ending <= OUT_OF_MEMORY;
    }
    if (shared->hasOverrun) {
        shared->left = (Allowance){1000 * request.limits.cpuSeconds / 4, LATER_WAITING_MS};
    }
}

void renewAllowance(void) {
    // Counting steps takes time too, which is not the file's.
    int msPerSecond = request.limits.steps > 0 ? 1500 : 1000;
    shared->left =
        (Allowance){msPerSecond * request.limits.cpuSeconds, 1000 * request.limits.waitSeconds};
    noteOverruns();
}

static void startTest(void) {
    int index = shared->started++;
    ck_assert_msg(index < MAX_TESTS, "A suite has at most %d tests.", MAX_TESTS);
    shared->isLoud = mode == JUDGING || mode == ON_ITS_OWN;
    for (int i = 0; i < index; i++) {
        shared->isLoud = shared->isLoud && shared->endings[i] == PASSED;
    }
    noteOverruns();
    startGuard((Guard){&shared->endings[index], &shared->left, shared->isLoud, mode == ON_ITS_OWN,
                       getSubject() != NULL && getSubject()->prints});
}

static void finishTest(void) {
    stopIfInputWasRead(true);
    // Where tests share a process, Check comes here after a failure too.
    if (shared->endings[shared->started - 1] != WRONG_ANSWER) {
        noteEnding(PASSED);
    }
}

TCase *createGuardedCase(const char *name) {
    TCase *tests = tcase_create(name);
    tcase_add_checked_fixture(tests, startTest, finishTest);
    tcase_set_timeout(tests, 0); // Check's limit goes by the clock, and so by the machine's load.
    return tests;
}
