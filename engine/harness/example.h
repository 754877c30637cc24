/**
 * @file
 * The arguments of one call.
 */
#ifndef EXAMPLE_H
#define EXAMPLE_H

#include <stddef.h>
#include <stdint.h>

#include "field.h"

enum { MAX_NUMBERS = 8 };

/**
 * The arguments of one call. Each function under test uses the members that it needs.
 *
 * Each line of the union gives the same `numbers` other names, so an initializer takes its names
 * from one line. `restOf...` fills such a line up, since C does not promise to clear what lies
 * beyond it. A call may leave findings in the numbers for the diagnoses; they are not compared.
 */
typedef struct {
    // clang-format off
    union {
        int numbers[MAX_NUMBERS]; /**< for a lesson whose arguments have no names here */

        // The patterns' choices, game trees and frames.
        struct { int seed, repeats, keepsSeed, tallyFlaw, slip, restOfChoice[3]; };
        struct { int depth, alpha, beta, mostPositions, restOfSearch[4]; };
        struct { int channels[3], firstLit, lastLit, otherBytes, milliamps, panelKind; };

        // Lessons 00 to 18.
        struct { int rowCount, colCount, restOfSize[6]; };
        struct { int hasOStarted, hasTurnPassedAtEnd, starterAfter, turnAfter, isOverAfter,
                     winnerAfter, restOfGame[2]; };
        struct { int isCompared, fate, resultCount, hasField, hasMisfit, hasRightResult,
                     restOfSession[2]; };
        struct { int flawFound, lengthFound, restOfLine[6]; };
        struct { int badEntries[5], missingMoves, missingInside, swappedEntries; };

        // Lessons 21 to 25.
        struct { int registers[5], isOn, restOfChip[2]; };
        struct { uint32_t since, now, span, restOfSpan[5]; };
        struct { int eventBits, downBits, hasChangedRepeats, restOfHistory[5]; };
        struct { int arrow, restOfCursor[7]; };
        struct { int red, green, blue, brightness, restOfColour[3], halvings; };
        struct { int computer, starter, clock, history, restOfConsole[4]; };

        // The extras.
        struct { int left, top, cellWidth, cellHeight, clickX, clickY, right, bottom; };
        struct { int diameter, oldPaint, restOfDisc[6]; };
        struct { int games[3], restOfTally[5]; };
        struct { int stickX, stickY, arrowFound, restOfStick[5]; };
        struct { int x, y, oldByte, ink, changedBytes, firstIndex, firstChange, restOfPixel; };
        struct { int fill, changed, elsewhere, atCentre, inMirroredRow, restOfShape[3]; };
        struct { int sameAsFill, stones, cursors, strike, unreadable, restOfScreen[3]; };
    };
    // clang-format on
    Position position; /**< its `col` also serves where a function takes just a column */
    Position other;
    Cell player;
    Field field;
    char text[200]; /**< such as a program's input; words go in by writeExampleText */
} Example;

_Static_assert(offsetof(Example, position) == sizeof(int[MAX_NUMBERS]), "A line is too long.");

#endif
