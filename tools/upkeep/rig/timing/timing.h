/**
 * @file
 * The clock, for the benchmarks.
 */
#ifndef TIMING_H
#define TIMING_H

#include "copy.h"

enum { ANY_STATUS = -1 };

/** Gives milliseconds. */
double readWallClock(void);

/** Runs a command, and gives its milliseconds. Ends the program if it has another status. */
double timeCommand(const char *const *arguments, int wanted);

/** Compiles, links and runs a Check program with one test, in the current folder. */
double timeBareRun(void);

/**
 * Compiles a lesson's file, links it with its suite and runs that, as a person would by hand, but
 * with all of the judge's flags. The suite must have been built.
 */
double timeByHand(const Lesson *lesson, const char *file);

/** Saves a file under a new name, with a comment that makes it new to the cache. */
void saveAfresh(const char *file, const char *path);

/** Tells whether a file is stopped in any test, as an endless loop is. */
bool isEndless(const Course *course, const Lesson *lesson, const char *file);

/** Writes an attempt in which each function is an endless loop with this body. */
Attempt writeLoop(const Lesson *lesson, const char *name, const char *body);

#endif
