// Stops a test that sleeps. By the clock, one that waits its turn on a busy machine looks the same,
// so a process of its own keeps asking the system which it is.
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __APPLE__
#include <libproc.h>
#endif

#include "posix.h"

enum { LOOK_MS = 10, MOST_OVERDUE_MS = 5000 };

static bool isAsleep(pid_t process) {
#ifdef __APPLE__
    struct proc_taskinfo task;
    return proc_pidinfo(process, PROC_PIDTASKINFO, 0, &task, sizeof task) == sizeof task &&
           task.pti_numrunning == 0;
#else
    char text[200];
    snprintf(text, sizeof text, "/proc/%ld/stat", (long)process);
    int file = open(text, O_RDONLY);
    readStart(file, text, sizeof text);
    close(file);
    const char *state = strrchr(text, ')');
    return state != NULL && (strncmp(state, ") S", 3) == 0 || strncmp(state, ") T", 3) == 0);
#endif
}

/** Gives how long the process has slept since it should have ended. */
static int lookAt(pid_t process, int overdueMs) {
    Guard guard = scrutiny->guard;
    // Outside a call, it may be the harness that waits for a slow drive.
    guard.left->waitingMs -= scrutiny->isInCall ? LOOK_MS : LOOK_MS / 3;
    bool isEnding = *guard.ending != EXITED;
    if (!isEnding && guard.left->waitingMs > 0) {
        return 0;
    }
    if (overdueMs >= MOST_OVERDUE_MS) {
        *guard.ending = isEnding ? *guard.ending : STALLED;
        scrutiny->hasKilled = true;
        kill(process, SIGKILL);
    } else if (!isEnding) {
        kill(process, SIGALRM);
    }
    // Once one test has had to be killed, the others get no time to tidy up.
    return scrutiny->hasKilled ? MOST_OVERDUE_MS : overdueMs + LOOK_MS;
}

static pid_t watcher;

void stopWatcher(void) {
    if (watcher > 0) {
        kill(watcher, SIGKILL);
        waitpid(watcher, NULL, 0);
    }
}

void startWatcher(void) {
    pid_t parent = getpid();
    if (watcher != 0 || (watcher = fork()) != 0) {
        return;
    }
    pid_t watched = 0;
    for (int overdueMs = 0; poll(NULL, 0, LOOK_MS) <= 0 && getppid() == parent;) {
        overdueMs = watched == scrutiny->process ? overdueMs : 0;
        watched = scrutiny->process;
        if (watched > 0 && isAsleep(watched) && watched == scrutiny->process) {
            overdueMs = lookAt(watched, overdueMs);
        }
    }
    _exit(0);
}
