// Tells a fault of the machine from one of the student's file.
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "workshop.h"

/** More than all the files that one verdict takes. */
enum { NEEDED_ROOM = 4 * 1024 * 1024 };

void noteFault(Workshop *shop, int status) {
    static const int ERRORS[] = {ENOSPC, EDQUOT, EIO, EAGAIN};
    static const char *const KILLS[] = {"Killed signal",    "Terminated signal",  "Hangup signal",
                                        "Interrupt signal", "[Killed]",           "[Terminated]",
                                        "command: Killed",  "command: Terminated"};
    bool wasKilled = isSignalFromOutside(status - KILLED_BY_SIGNAL);
    // A compiler reports the death of one of its parts only in words.
    for (int i = 0; i < COUNT_OF(KILLS); i++) {
        wasKilled |= status != 0 && contains(shop->log, KILLS[i]);
    }
    if (wasKilled) {
        shop->fault = KILLED_FROM_OUTSIDE;
    }
    for (int i = 0; i < COUNT_OF(ERRORS) && status != 0; i++) {
        shop->fault = contains(shop->log, strerror(ERRORS[i])) ? ERRORS[i] : shop->fault;
    }
}

void noteLackOfRoom(Workshop *shop) {
    // On a full disk even the message that says so may be lost. Only writing shows a quota.
    char *zeros = calloc(NEEDED_ROOM, 1);
    if (zeros == NULL || !writeFile(inWorkshop(shop, "room").text, zeros, NEEDED_ROOM)) {
        shop->fault = errno;
    }
    free(zeros);
}

void blameMachine(Verdict *verdict, int fault) {
    bool isFull = fault == ENOSPC || fault == EDQUOT;
    *verdict = (Verdict){.status = KIT_BROKEN, .problem.kind = "machine-fault"};
    if (fault == KILLED_FROM_OUTSIDE) {
        verdict->problem.message = makeMessage(
            "The checker could not finish: one of its processes was killed from outside.");
    } else if (isFull) {
        verdict->problem.message = makeMessage("The checker could not finish: the disk is full.");
    } else {
        verdict->problem.message =
            makeMessage("The checker could not finish: %s.", strerror(fault));
    }
    verdict->problem.advice = makePlainMessage(
        isFull
            ? N_("That is not your code's fault. Make some room, and try again.")
            : N_("That is not your code's fault. The computer may be short of memory. Close other "
                 "programs, and try again."));
}
