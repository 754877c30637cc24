/**
 * @file
 * Throw-away copies of the course, for the kit's tests and benchmarks.
 */
#ifndef COPY_H
#define COPY_H

#include "attempts.h"
#include "judge.h"

/** Gives the course that this program was built from. Its student files are not to be used. */
const Course *getCourse(void);
const Lesson *getLesson(const char *name);

/** Lists the right or the wrong attempts of such a lesson. Ends the program at a bad edit. */
Attempts getAttempts(const Lesson *lesson, bool isRight);

/** Makes the folder `$SCRATCH`, sets `$SOURCE` and `$BUILD`, and clears make's variables. */
void openScratch(void);
void closeScratch(void);

/**
 * Copies the course to a path with a space and an umlaut, with stubs for the student's files, and
 * makes that the current folder.
 *
 * @param withKit true to borrow the ready-built kit, so that `build/inarow` works at once
 */
bool enterCopy(bool withKit);

/** Runs a shell command. Gives what it printed on both streams, valid until the next call. */
const char *runShell(int *status, const char *command);

#endif
