/**
 * @file
 * For functions that take a step, `Example.other`, from `Example.position`.
 */
#ifndef STEPS_H
#define STEPS_H

#include "harness.h"

/** Walks the step one cell at a time. */
Position walkStep(const Example *example);

/** Tries all pairs of small positions, then random pairs of larger ones. */
void expectForManyPairs(void);

/** They read the result if the function returns a position, and `position` if it does not. */
extern const Diagnosis STEP_DIAGNOSES[];

#endif
