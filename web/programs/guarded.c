#include "guarded.h"

/** In shared memory, which outlasts an accident. */
static Ending *ending;

void allowTime(int milliseconds) {
    static Allowance left;
    left = (Allowance){milliseconds, milliseconds};
    if (ending == NULL) {
        ending = shareMemory(sizeof *ending);
        startGuard((Guard){.ending = ending, .left = &left, .isLoud = true});
    }
    *ending = EXITED;
    streams->log[0] = '\0';
    markCall(true, 0);
    forgetPrints();
}

/** A game has no limit on steps. */
void countStep(void) __asm__("__sanitizer_cov_trace_pc");

void countStep(void) {
}

EXPORT(getEnding) Ending getEnding(void);
EXPORT(getLog) const char *getLog(void);

Ending getEnding(void) {
    return *ending;
}

const char *getLog(void) {
    return streams->log;
}
