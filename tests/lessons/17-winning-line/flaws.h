/**
 * @file
 * What can be wrong with a Line, and the diagnoses that follow from it.
 */
#ifndef FLAWS_H
#define FLAWS_H

#include "harness.h"
#include "winning_line.h"

/** A line is given the first of these that fits it. */
typedef enum {
    NO_FLAW,
    LINE_MISSED,
    IMPOSSIBLE_LENGTH,
    NOT_OWN_STONES, /**< a cell is outside the field, empty or the opponent's */
    CELL_TWICE,
    NOT_STRAIGHT,
    HAS_GAP,
    OUT_OF_ORDER,
    TOO_SHORT,
    NOT_WHOLE
} Flaw;

/** Judges a line by the contract alone, so that every right answer has `NO_FLAW`. */
Flaw findFlaw(const Field *field, const Line *line);

/** Gives the unbroken stones through the last one, in one direction. */
Line findStretch(const Field *field, Direction direction);

bool hasNoFlaw(const Trial *trial);
extern const Diagnosis WINNING_LINE_DIAGNOSES[];

#endif
