// Watches over the process in which one test runs, and notes how it ends.
#include <dlfcn.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "posix.h"

enum { TICK_MICROSECONDS = 4000 };

static Guard current;
static pid_t testProcess;
static bool mayReadInput;
static void (*printStack)(void);

/** A call learns the CPU time only at its first tick, since asking takes longer than most calls. */
static volatile sig_atomic_t callMs, isNewCall;
static long msAtTick, msAtCall, megabytesAtTick;

void markCall(bool isRunning, int mostMs) {
    isNewCall = true;
    callMs = mostMs;
    scrutiny->isInCall = isRunning;
}

void noteEnding(Ending how) {
    if (current.ending != NULL && getpid() == testProcess) {
        *current.ending = how;
    }
    flushPrints();
}

/** Signal handlers call this, although stdio is not safe there: the process ends in any case. */
static _Noreturn void stopAs(Ending how) {
    signal(SIGXFSZ, SIG_IGN);
    signal(SIGPROF, SIG_IGN);
    noteEnding(how);
    if (current.isLoud && printStack != NULL) {
        printStack();
    }
    _exit(1);
}

void stopTest(Ending how) {
    // A loop that waits for good input also floods and spins, but the input is the cause.
    stopAs(!mayReadInput && wasInputRead() ? READ_INPUT : how);
}

void stopIfInputWasRead(bool isThorough) {
    if (!mayReadInput && (isThorough || mayHaveReadInput()) && wasInputRead()) {
        stopAs(READ_INPUT);
    }
}

/** Gives the CPU time that this process has used, and the most memory. */
static long measureUsage(long *megabytes) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
    usage.ru_maxrss /= 1024;
#endif
    *megabytes = usage.ru_maxrss / 1024;
    return 1000 * (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1000;
}

static void countTick(void) {
    long megabytes = 0;
    long now = measureUsage(&megabytes);
    current.left->computingMs -= (int)(now - msAtTick);
    msAtTick = now;
    // A call that keeps taking memory is left to that limit, however slowly the memory comes.
    msAtCall = isNewCall || megabytes > megabytesAtTick ? now : msAtCall;
    megabytesAtTick = megabytes;
    isNewCall = false;
    stopIfInputWasRead(true);
    if (megabytes > MEMORY_LIMIT_MB) {
        stopTest(OUT_OF_MEMORY);
    }
    if (current.left->computingMs <= 0 || (callMs > 0 && now - msAtCall >= callMs)) {
        stopTest(TIMED_OUT);
    }
}

static void handleSignal(int number) {
    if (number == SIGPROF) {
        countTick();
    } else {
        stopTest(number == SIGXFSZ ? FLOODED : (number == SIGABRT ? ABORTED : STALLED));
    }
}

static void noteCrash(void) {
    signal(SIGPROF, SIG_IGN);
    noteEnding(CRASHED);
    if (!current.isLoud) {
        _exit(1); // Looking up line numbers is slow, and nobody will read them.
    }
}

void reportLeak(void *block) {
    void (*describe)(void *) = NULL;
    *(void **)&describe = dlsym(RTLD_DEFAULT, "__asan_describe_address");
    noteCrash();
    dprintf(STDERR_FILENO, "memory-leak\n");
    if (describe != NULL) {
        describe(block);
    }
    _exit(1);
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
    for (size_t i = 0; i < sizeof SIGNALS / sizeof SIGNALS[0]; i++) {
        sigaction(SIGNALS[i], &action, NULL);
    }
    rlim_t bytes = (rlim_t)OUTPUT_LIMIT_KB * 1024;
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){bytes, bytes});
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    // This timer runs only while the process computes. The watcher sends SIGALRM to one that
    // sleeps.
    struct timeval tick = {0, TICK_MICROSECONDS};
    msAtTick = measureUsage(&(long){0});
    isNewCall = true;
    setitimer(ITIMER_PROF, &(struct itimerval){tick, tick}, NULL);
    scrutiny->process = testProcess = getpid();
}

void startGuard(Guard guard) {
    current = guard;
    // Check takes exit(0) for a pass. Here a test has exited unless something says otherwise.
    *current.ending = EXITED;
    scrutiny->guard = guard;
    markCall(false, 0);
    redirectStreams(&guard);
    setLimits();
}

void guardChild(void) {
    mayReadInput = true;
    setLimits();
}

void followChild(int status) {
    scrutiny->process = testProcess;
    if (*current.ending == EXITED && !WIFEXITED(status)) {
        *current.ending = CRASHED;
    }
    if (*current.ending != EXITED) {
        _exit(1);
    }
}
