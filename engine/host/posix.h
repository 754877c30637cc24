/**
 * @file
 * What the parts of the POSIX host share.
 */
#ifndef POSIX_H
#define POSIX_H

#include <sys/types.h>

#include "host.h"

/** In shared memory, for the watcher. */
typedef struct {
    Guard guard;
    pid_t process; /**< the one that is running a test's code, or 0 */
    bool isInCall;
    bool hasKilled; /**< the watcher has, so a death by SIGKILL is its doing */
    bool wasDisturbed;
} Scrutiny;

extern volatile Scrutiny *scrutiny;

// streams.c
int createTemporary(char *path, size_t size);
int createNameless(void);
size_t readStart(int file, char *text, size_t size);
void openStreams(void);
void redirectStreams(const Guard *guard);
bool mayHaveReadInput(void);
bool wasInputRead(void);
void readEvidence(Report *report);

// guard.c
/** Hands the guard on to a process that a test has started, and which may read its input. */
void guardChild(void);
/** Takes it back, and ends the test if that process, with this wait status, had an accident. */
void followChild(int status);

// watcher.c
/** Starts the process that stops a test which sleeps, unless it is running already. */
void startWatcher(void);
void stopWatcher(void);

#endif
