// Watches over the running test, and notes how it ends.
//
// A browser has no clock for CPU time, and the time of day would fail good code on a busy device.
// So time is counted in the blocks of code that the lessons run through.
#include <signal.h>
#include <stdarg.h>
#include <time.h>
#include <unistd.h>

#include "wasm.h"

enum {
    BLOCKS_PER_MS = 250000,
    BLOCKS_PER_LOOK = 1000,
    /** The library has no blocks to count, so this many real milliseconds count as one too. */
    SLOWEST = 25,
    LONGEST_LOOK_MS = 2000, /**< more than that, and the device has probably been asleep */
    STACK_MARGIN = 64 * 1024
};

static Guard current;
static bool mayReadInput;
static int callMs, msInCall;
static int fuel = BLOCKS_PER_LOOK, blocks;
static long long msAtLook, realMs;

int currentLine;
int argumentCount = 1;
char *arguments[MOST_ARGUMENTS + 2] = {"program"};

void markCall(bool isRunning, int mostMs) {
    (void)isRunning;
    callMs = mostMs;
    msInCall = currentLine = 0;
}

void noteEnding(Ending how) {
    if (current.ending != NULL && !mayReadInput) {
        *current.ending = how;
    }
    flushPrints();
}

// NOLINTBEGIN(bugprone-signal-handler,cert-sig30-c): no signal comes here but by a call of raise.
static _Noreturn void stopAs(Ending how) {
    signal(SIGXFSZ, SIG_IGN);
    if (current.ending != NULL) {
        *current.ending = how;
    }
    flushPrints();
    size_t length = strlen(streams->log);
    if (current.isLoud && currentLine > 0) {
        snprintf(streams->log + length, sizeof streams->log - length, "\n@%d\n", currentLine);
    }
    _exit(1);
}

void stopTest(Ending how) {
    stopAs(!mayReadInput && wasInputRead() ? READ_INPUT : how);
}

// NOLINTEND(bugprone-signal-handler,cert-sig30-c)

void stopIfInputWasRead(bool isThorough) {
    (void)isThorough;
    if (!mayReadInput && wasInputRead()) {
        stopAs(READ_INPUT);
    }
}

void crash(const char *form, ...) {
    va_list values;
    va_start(values, form);
    vsnprintf(streams->log, current.isLoud ? sizeof streams->log : 0, form, values);
    va_end(values);
    stopAs(CRASHED);
}

static bool isOffStack(const void *address) {
    return (uintptr_t)address < (uintptr_t)&stackLow + STACK_MARGIN ||
           (uintptr_t)address > (uintptr_t)&stackHigh;
}

/** The browser has stopped the code. `stack` is where the stack pointer was then. */
EXPORT(noteTrap) void noteTrap(const void *stack, bool isTooDeep, bool isBadAddress);

void noteTrap(const void *stack, bool isTooDeep, bool isBadAddress) {
    crash("%s", isTooDeep || isOffStack(stack) ? "stack-overflow" : isBadAddress ? "SEGV" : "trap");
}

void checkStack(const void *address) {
    if (isOffStack(address)) {
        __builtin_trap(); // There is no stack left to report on.
    }
}

static long long readClock(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

__attribute__((noinline)) static void lookAtTime(void) {
    fuel = BLOCKS_PER_LOOK;
    long long now = readClock();
    realMs += now - msAtLook < LONGEST_LOOK_MS ? now - msAtLook : LONGEST_LOOK_MS;
    msAtLook = now;
    blocks += BLOCKS_PER_LOOK;
    if (current.left == NULL || (blocks < BLOCKS_PER_MS && realMs < SLOWEST)) {
        return;
    }
    int ms = realMs > SLOWEST ? (int)(realMs / SLOWEST) : 1;
    realMs = blocks = 0;
    stopIfInputWasRead(true);
    current.left->computingMs -= ms;
    msInCall += ms;
    if (current.left->computingMs <= 0 || (callMs > 0 && msInCall >= callMs)) {
        stopTest(TIMED_OUT);
    }
}

void countStep(void) __asm__("__sanitizer_cov_trace_pc");
void passRound(void) FOR_LESSONS("round");
void passStep(void) FOR_LESSONS("step");
void enterFunction(void) FOR_LESSONS("enter");

/** As in the terminal, the loops of an earlier lesson take time, and no steps. */
void passRound(void) {
    if (--fuel == 0) {
        lookAtTime();
    }
}

void passStep(void) {
    passRound();
    countStep();
}

void enterFunction(void) {
    checkStack(__builtin_frame_address(0));
}

static void stopFlood(int signalNumber) {
    (void)signalNumber;
    stopTest(FLOODED);
}

void startGuard(Guard guard) {
    current = guard;
    *current.ending = EXITED;
    markCall(false, 0);
    redirectStreams(&guard);
    signal(SIGXFSZ, stopFlood);
    msAtLook = readClock();
}

void guardChild(void) {
    mayReadInput = true;
    msAtLook = readClock();
}

void followChild(void) {
    msAtLook = readClock();
    if (*current.ending != EXITED) {
        _exit(1);
    }
}

// These take the place of the library's. All its ways to sleep lead to the last one.
VISIBLE void abort(void) {
    stopTest(ABORTED);
}

VISIBLE int pause(void) {
    stopTest(STALLED);
}

/** There is no shell to clear the screen with, which is what beginners call this for. */
VISIBLE int system(const char *command) { // NOLINT(readability-inconsistent-declaration-*)
    return command == NULL ? 0 : -1;
}

// NOLINTNEXTLINE(readability-inconsistent-declaration-*)
VISIBLE int clock_nanosleep(clockid_t clock, int flags, const struct timespec *span,
                            struct timespec *rest) {
    (void)clock;
    (void)flags;
    (void)rest;
    long long ms = span->tv_sec * 1000 + (span->tv_nsec + 999999) / 1000000;
    if (current.left == NULL || ms >= current.left->waitingMs) {
        stopTest(STALLED);
    }
    current.left->waitingMs -= (int)ms;
    return 0;
}
