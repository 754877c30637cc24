#include "timing.h"

#include <stdlib.h>
#include <time.h>

double readWallClock(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

double timeCommand(const char *const *arguments, int wanted) {
    Command command = {.output = "output", .hasLargeFiles = true};
    addArguments(&command, arguments);
    double start = readWallClock();
    if (runCommand(&command) != wanted && wanted != ANY_STATUS) {
        complain("%s did not end as it should:\n%s", arguments[0], readFile("output", NULL));
        exit(2);
    }
    return readWallClock() - start;
}

bool isEndless(const Attempt *attempt) {
    return contains(attempt->diagnosis, "never-ends") || contains(attempt->diagnosis, "endless");
}
