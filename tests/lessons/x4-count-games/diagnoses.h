/**
 * @file
 * The mistakes of extra x4's two functions.
 */
#ifndef DIAGNOSES_H
#define DIAGNOSES_H

#include "game_tree.h"

extern const Diagnosis COUNT_DIAGNOSES[];

/** An Example has the `games` from before the call, and its outcome those after it. */
extern const Diagnosis TALLY_DIAGNOSES[];

long sumGames(Tree tree);

#endif
