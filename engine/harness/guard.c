// Watches over the process in which one test runs, and notes how it ends.
#include <dlfcn.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "inside.h"

enum { TICKS_PER_SECOND = 100 };

static Ending *ending;
static pid_t testProcess;
static bool mayReadInput;
static int ticksAtAlarm;
static void (*printStack)(void);

static void setAlarm(void) {
    ticksAtAlarm = shared->ticks;
    alarm((unsigned)(WAITING_FACTOR * request.cpuSeconds));
}

void noteEnding(Ending how) {
    if (ending != NULL && getpid() == testProcess) {
        *ending = how;
    }
    flushPrints();
}

/** Signal handlers call this, although stdio is not safe there: the process ends in any case. */
void stopTest(Ending how) {
    signal(SIGXFSZ, SIG_IGN);
    signal(SIGPROF, SIG_IGN);
    noteEnding(how);
    if (shared->isLoud && printStack != NULL) {
        printStack();
    }
    _exit(1);
}

void stopIfInputWasRead(void) {
    if (!mayReadInput && wasInputRead()) {
        stopTest(READ_INPUT);
    }
}

static long measureMemoryMb(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
    return usage.ru_maxrss / 1024 / 1024;
#else
    return usage.ru_maxrss / 1024;
#endif
}

/** On a very busy machine a test is slow by the clock although it computes, and gets more time. */
static void waitOnOrStop(void) {
    bool isComputing =
        BUSY_FACTOR * (shared->ticks - ticksAtAlarm) >= request.cpuSeconds * TICKS_PER_SECOND;
    if (!isComputing) {
        stopTest(STALLED);
    }
    setAlarm();
}

static void handleSignal(int number) {
    // A loop that waits for good input also floods and spins, but the input is the cause.
    stopIfInputWasRead();
    if (number == SIGXFSZ) {
        stopTest(FLOODED);
    } else if (number == SIGABRT) {
        stopTest(ABORTED);
    } else if (number == SIGALRM) {
        waitOnOrStop();
    } else if (measureMemoryMb() > MEMORY_LIMIT_MB) {
        stopTest(OUT_OF_MEMORY);
    } else if (++shared->ticks >= request.cpuSeconds * TICKS_PER_SECOND) {
        stopTest(TIMED_OUT);
    }
}

static void noteCrash(void) {
    signal(SIGPROF, SIG_IGN);
    noteEnding(CRASHED);
    if (!shared->isLoud) {
        _exit(1); // Looking up line numbers is slow, and nobody will read them.
    }
}

// The sanitizers call these two before they print a report.
// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming)
VISIBLE void __asan_on_error(void);
VISIBLE void __ubsan_on_report(void);

void __asan_on_error(void) {
    noteCrash();
}

void __ubsan_on_report(void) {
    noteCrash();
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

static void setLimits(void) {
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    *(void **)&printStack = dlsym(RTLD_DEFAULT, "__sanitizer_print_stack_trace");
    static const int SIGNALS[] = {SIGPROF, SIGXFSZ, SIGABRT, SIGALRM};
    struct sigaction action = {.sa_handler = handleSignal, .sa_flags = SA_RESTART};
    for (int i = 0; i < COUNT_OF(SIGNALS); i++) {
        sigaction(SIGNALS[i], &action, NULL);
    }
    rlim_t bytes = (rlim_t)OUTPUT_LIMIT_KB * 1024;
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){bytes, bytes});
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    // The limit is on CPU time, so that a busy machine fails nobody. The alarm is for sleepers.
    struct timeval tick = {0, 1000000 / TICKS_PER_SECOND};
    setitimer(ITIMER_PROF, &(struct itimerval){tick, tick}, NULL);
    setAlarm();
}

void guardChild(void) {
    mayReadInput = true;
    if (ending != NULL) {
        testProcess = getpid();
        setLimits();
    }
}

void followChild(int status) {
    shared->wasDisturbed |= WIFSIGNALED(status) && isSignalFromOutside(WTERMSIG(status));
    if (ending != NULL && *ending == EXITED && !WIFEXITED(status)) {
        *ending = CRASHED;
    }
    if (ending != NULL && *ending != EXITED) {
        _exit(1);
    }
}

static void startTest(void) {
    int index = shared->started++;
    shared->isLoud = mode == JUDGING || mode == ON_ITS_OWN;
    for (int i = 0; i < index && index < MAX_TESTS; i++) {
        if (shared->endings[i] == TIMED_OUT || shared->endings[i] == STALLED ||
            shared->endings[i] == OUT_OF_MEMORY) {
            ck_abort_msg("Not run, since an earlier test reached a limit.");
        }
        shared->isLoud = shared->isLoud && shared->endings[i] == PASSED;
    }
    ck_assert_msg(index < MAX_TESTS, "A suite has at most %d tests.", MAX_TESTS);
    // Check takes exit(0) for a pass. Here a test has exited unless something says otherwise.
    ending = &shared->endings[index];
    *ending = EXITED;
    testProcess = getpid();
    redirectStreams();
    setLimits();
}

static void finishTest(void) {
    stopIfInputWasRead();
    noteEnding(PASSED);
}

TCase *createGuardedCase(const char *name) {
    TCase *tests = tcase_create(name);
    tcase_add_checked_fixture(tests, startTest, finishTest);
    // For code that has switched our own timers off.
    tcase_set_timeout(tests, BUSY_FACTOR * WAITING_FACTOR * request.cpuSeconds + 1);
    return tests;
}
