/**
 * @file
 * What the host, and the judge that runs it, both need to know of signals.
 */
#ifndef SIGNALS_H
#define SIGNALS_H

#include <signal.h>
#include <stdbool.h>

/** Tells a signal that people and systems end a process with from one that a bug brings about. */
static inline bool isSignalFromOutside(int number) {
    return number == SIGKILL || number == SIGTERM || number == SIGHUP || number == SIGINT ||
           number == SIGQUIT;
}

#endif
