/**
 * @file
 * The truth about the cursor. It numbers the cells of a tour, where the reference walks along it.
 */
#ifndef TOURS_H
#define TOURS_H

#include "cursor.h"
#include "harness.h"

/** An example has its arrow's name in the text. */
void setArrow(Example *example, Arrow arrow);
Arrow getArrow(const Example *example);

/** Gives the cell that lies some steps further along an arrow's tour. */
Position goOnTour(const Field *field, Position start, Arrow arrow, int steps);

/** Gives the first playable cell on just this arrow's tour, or else `start`. */
Position findPlayableOnTour(const Field *field, Position start, Arrow arrow);

/** Does the same with the tour that the arrow follows on this field. */
Position findNextRest(const Field *field, Position start, Arrow arrow);

bool isFull(const Field *field);

extern const Subject CAN_HOLD_CURSOR, STEP_CURSOR, MOVE_CURSOR, SETTLE_CURSOR;

extern const Diagnosis HOLD_DIAGNOSES[];
extern const Diagnosis STEP_DIAGNOSES[];
extern const Diagnosis MOVE_DIAGNOSES[];
extern const Diagnosis SETTLE_DIAGNOSES[];

#endif
