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

/** Tells from its label whether an attempt of a catalogue runs into a limit. */
bool isEndless(const Attempt *attempt);

#endif
