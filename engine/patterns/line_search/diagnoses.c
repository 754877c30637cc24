// The mistakes of win searches. Of two patterns that may both fit, the narrower one comes first.
#include "patterns.h"

static bool hasLine(const Trial *trial, Direction direction, int length) {
    return hasLineThrough(&trial->example.field, trial->example.field.last, direction, length);
}

static bool answersForMirrorImage(const Trial *trial) {
    static const Direction MIRRORS[] = {ALONG_COLUMN, ALONG_ROW, FALLING, RISING};
    for (Direction direction = ALONG_ROW; direction < DIRECTION_COUNT; direction++) {
        if (trial->subject->directionMask == LOOKS(direction)) {
            return saidTrue(trial) ==
                   hasLine(trial, MIRRORS[direction], trial->example.field.needed);
        }
    }
    return false;
}

static bool answersForFour(const Trial *trial) {
    // A scan of the whole field may also meet four stones that miss the last one.
    int needed = trial->example.field.needed;
    return trial->passed || (needed > 4 && saidTrue(trial)) || (needed < 4 && saidFalse(trial));
}

static bool passesOnUsualField(const Trial *trial) {
    return trial->passed || !hasShape(&trial->example.field, DROP);
}

static bool isWinOfX(const Trial *trial) {
    return shouldBeTrue(trial) && trial->example.player == PLAYER_1;
}

static bool isWinOfO(const Trial *trial) {
    return shouldBeTrue(trial) && trial->example.player == PLAYER_2;
}

static bool findsOnlyLongerLines(const Trial *trial) {
    return saidTrue(trial) ? !hasFailed(trial) && isLongerThanNeeded(trial)
                           : !isLongerThanNeeded(trial);
}

static bool isWinInOneDirection(const Trial *trial) {
    return isRowWin(trial) || isColumnWin(trial) || isRisingWin(trial) || isFallingWin(trial);
}

static bool isWinInAnotherDirection(const Trial *trial) {
    return shouldBeFalse(trial) && isWon(&trial->example.field);
}

static bool isFull(const Trial *trial) {
    return countCellsWith(&trial->example.field, EMPTY) == 0;
}

static bool isWinOrFull(const Trial *trial) {
    return shouldBeTrue(trial) || isFull(trial);
}

static bool isWinWithRoomLeft(const Trial *trial) {
    return shouldBeTrue(trial) && !isFull(trial);
}

static bool hasEnoughOnField(const Trial *trial) {
    const Field *field = &trial->example.field;
    return countCellsWith(field, trial->example.player) >= field->needed;
}

/** Defines a Pattern for a search that says true when a condition on `trial` holds, and only then.
 */
#define DEFINE_ANSWER(name, condition)                                                             \
    static bool name(const Trial *trial) {                                                         \
        return saidTrue(trial) == (condition);                                                     \
    }

DEFINE_ANSWER(findsOnlyRows, isRowWin(trial))
DEFINE_ANSWER(findsOnlyColumns, isColumnWin(trial))
DEFINE_ANSWER(findsOnlyRising, isRisingWin(trial))
DEFINE_ANSWER(findsOnlyFalling, isFallingWin(trial))
DEFINE_ANSWER(findsOnlyInBottomRow, trial->example.field.last.row == 0)
DEFINE_ANSWER(findsOnlyInFirstColumn, trial->example.field.last.col == 0)
DEFINE_ANSWER(findsOnlyAwayFromLaneStart, !hasLastNearLaneStart(trial))
DEFINE_ANSWER(answersForSwappedIndices, hasLineWithIndicesSwapped(trial))
DEFINE_ANSWER(takesFullFieldForWin, isWinOrFull(trial))
DEFINE_ANSWER(takesFullFieldForTie, isWinWithRoomLeft(trial))
DEFINE_ANSWER(countsWholeField, hasEnoughOnField(trial))

static bool isDiagonalWithLastAwayFromLeft(const Trial *trial) {
    return (isRisingWin(trial) || isFallingWin(trial)) && trial->example.field.last.col > 0;
}

static bool hasLastOffCentre(const Trial *trial) {
    return trial->example.field.last.row != trial->example.field.last.col;
}

#define MISSES(name, pattern, text)                                                                \
    { name, EVERY_FAILURE, shouldBeTrue, pattern, text }
#define INVENTS(name, pattern, text)                                                               \
    { name, EVERY_FAILURE, shouldBeFalse, pattern, text }
#define NEVER_FINDS(name, among, text)                                                             \
    { name, EVERY_CALL, among, saidFalse, text }

const Diagnosis LINE_DIAGNOSES[] = {
    {"reads-outside", THIS_ACCIDENT, NULL, leftTheArray,
     "Your search walked off the field. Where does it start, and do you ask whether a cell exists "
     "before you look into it?"},
    {"walk-never-ends", THIS_ACCIDENT, NULL, neverReturned,
     "Does every round of your loop move on to another cell, whatever it finds in this one?"},
    {"changes-the-field", THIS_CALL, NULL, changedTheField,
     "A search should only look, and yours changed the field. Which of your variables is a copy, "
     "and which is part of the field itself?"},
    {"opposite-answer", EVERY_CALL, NULL, saidTheOpposite,
     "Every answer is the opposite of the right one. Which answer stands for a win?"},
    {"wrong-direction", EVERY_CALL, NULL, answersForMirrorImage,
     "Your answers are right for lines that run the other way. From one cell of this line to the "
     "next, what happens to the row, and what to the column?"},

    // Each of these three relies on the ones before it not holding.
    NEVER_FINDS("never-finds-a-line", NULL,
                "You answer false on every board. Which cells do you look at, whose stones do you "
                "count, and what must happen for your function to say true?"),
    NEVER_FINDS(
        "wrong-cells", shouldBeTrue,
        "You answer false for every winning line, and true on some other boards. Which cells does "
        "your search visit, step by step, and what must they hold to be counted?"),
    NEVER_FINDS(
        "needs-two-directions", isWinInOneDirection,
        "You only see a win when several lines are complete at once. How many does a player need?"),

    {"row-column-confused", EVERY_CALL, NULL, answersForSwappedIndices,
     "Your answers fit a field whose rows and columns have changed places. Which of the two "
     "belongs in the first pair of brackets after cells?"},
    {"full-field-wins", EVERY_CALL, NULL, takesFullFieldForWin,
     "You are wrong only when the field is full and has no line. The game is over then, but has "
     "anyone won?"},
    {"full-field-never-wins", EVERY_CALL, NULL, takesFullFieldForTie,
     "You miss a line only when its last stone fills the field. Is a full field always a tie?"},
    {"one-direction-only", EVERY_CALL, isWinInOneDirection, findsOnlyRows,
     "The only lines that you find are in rows. Are all four directions searched, and what becomes "
     "of each answer?"},
    {"one-direction-only", EVERY_CALL, isWinInOneDirection, findsOnlyColumns,
     "The only lines that you find are in columns. Are all four directions searched, and what "
     "becomes of each answer?"},
    {"one-direction-only", EVERY_CALL, isWinInOneDirection, findsOnlyRising,
     "The only lines that you find are rising diagonals. Are all four directions searched, and "
     "what becomes of each answer?"},
    {"one-direction-only", EVERY_CALL, isWinInOneDirection, findsOnlyFalling,
     "The only lines that you find are falling diagonals. Are all four directions searched, and "
     "what becomes of each answer?"},
    NEVER_FINDS("direction-never-checked", isRowWin,
                "You find other lines, but never one in a row. Do you ask about four different "
                "directions, and is a yes from any one of them enough?"),
    NEVER_FINDS("direction-never-checked", isColumnWin,
                "You find other lines, but never one in a column. Do you ask about four different "
                "directions, and is a yes from any one of them enough?"),
    NEVER_FINDS("direction-never-checked", isRisingWin,
                "You find other lines, but never a rising diagonal. Do you ask about four "
                "different directions, and is a yes from any one of them enough?"),
    NEVER_FINDS("direction-never-checked", isFallingWin,
                "You find other lines, but never a falling diagonal. Do you ask about four "
                "different directions, and is a yes from any one of them enough?"),
    MISSES("one-player-only", isWinOfO,
           "You find all lines of X, but miss lines of O. Whose stones should you count?"),
    MISSES("one-player-only", isWinOfX,
           "You find all lines of O, but miss lines of X. Whose stones should you count?"),
    MISSES("misses-two-lines", hasSeveralLines,
           "You miss a win only when the last stone completes several lines at once. What does "
           "your code make of more than one yes?"),
    {"searches-one-lane", EVERY_CALL, isRowWin, findsOnlyInBottomRow,
     "Row 0 is the only row in which you find a line. Which row is the last stone in, and does "
     "your search get there?"},
    {"searches-one-lane", EVERY_CALL, isColumnWin, findsOnlyInFirstColumn,
     "Column 0 is the only column in which you find a line. Which column is the last stone in, and "
     "does your search get there?"},
    {"needs-one-too-many", EVERY_CALL, shouldBeTrue, findsOnlyLongerLines,
     "You find a line only if it has a stone to spare. What does your counter hold after the first "
     "stone, and what do you compare it with?"},
    MISSES("misses-longer-line", isLongerThanNeeded,
           "You find lines of just the needed length, but miss longer ones. What does your "
           "comparison say to one stone more?"),
    MISSES("stops-short-of-edge", needsRightEdge,
           "You find this line everywhere except in the last column. Where does your loop stop, "
           "and is the stone there counted in time?"),
    MISSES("stops-short-of-edge", needsTopEdge,
           "You miss a line only when it needs the top row. Which is the highest row that your "
           "code looks at, and is its stone counted in time?"),
    MISSES("stops-short-of-edge", needsLeftEdge,
           "You miss a line only when it needs column 0. Which is the leftmost column that your "
           "code looks at, and is its stone counted?"),
    MISSES("stops-short-of-edge", needsBottomEdge,
           "You miss a line only when it needs row 0. Which is the lowest row that your code looks "
           "at, and is its stone counted?"),
    MISSES("width-height-confused", needsCellsBeyondSquare,
           "You miss lines only at the far end of a field that is not square. Which of rows and "
           "cols is the width, and which the height?"),
    MISSES("wrong-first-count", reachesLaneStart,
           "Every line that you miss begins right at an edge of the field. What does your counter "
           "hold at the start, and is the cell at the edge counted?"),
    MISSES("stops-short-of-edge", reachesLaneEnd,
           "Every line that you miss ends right at an edge of the field. Does your search reach "
           "the cell there, and do you look at your count after it?"),
    MISSES("stops-short-of-edge", needsAnEdge,
           "Every line that you miss touches an edge of the field. Is the first cell counted, and "
           "is the last one?"),
    MISSES("size-written-in", needsCellsBeyondSix,
           "You miss lines only far out on larger fields. Where does your code get the field's "
           "size from?"),
    {"needed-written-in", EVERY_CALL, NULL, answersForFour,
     "You are right whenever four in a row win, but this game needs another number. Where does "
     "your code get that number from?"},
    MISSES("last-assumed-at-end", hasLastInside,
           "You miss a line only when the last stone fills a gap in it. Do the stones on its two "
           "sides end up in one count?"),
    {"starts-outside", EVERY_CALL, shouldBeTrue, findsOnlyAwayFromLaneStart,
     "You miss a line only when the last stone is close to an edge. On which cell does your search "
     "begin then, and is that cell on the field?"},
    MISSES("starts-at-last-stone", needsStonesBeforeLast,
           "Every line that you miss has stones to the left of the last one (in a column: below "
           "it). Which cells on that side does your search visit?"),
    MISSES("ends-at-last-stone", needsStonesAfterLast,
           "Every line that you miss has stones to the right of the last one (in a column: above "
           "it). Which cells on that side does your search visit?"),
    MISSES("gives-up-too-early", followsEmptyCell,
           "Every line that you miss has an empty cell somewhere before it. Can there be stones "
           "beyond an empty cell, and does your search get to them?"),
    MISSES("gives-up-too-early", followsOpposingStone,
           "Every line that you miss has an opposing stone somewhere before it. Can a line still "
           "begin after such a stone, and does your search get to it?"),
    // Columns are walked both ways, and giving up early one way looks like deciding late the other.
    {"only-lines-at-edge", EVERY_FAILURE, isColumnWin, stopsShortOfLaneEnd,
     "In a column, you find lines that reach the top row, and miss lower ones. At a cell that is "
     "not the player's, does your search give up, or forget a line that it has already counted?"},
    {"only-lines-at-edge", EVERY_FAILURE, isColumnWin, startsAfterLaneStart,
     "In a column, you find lines that stand on row 0, and miss higher ones. At a cell that is not "
     "the player's, does your search give up, or forget a line that it has already counted?"},
    MISSES("decides-too-late", stopsShortOfLaneEnd,
           "You find lines whose right end is at an edge, and miss those that end before it. What "
           "happens to your count at the next cell, and when do you look at it?"),
    MISSES("gives-up-too-early", startsAfterLaneStart,
           "You find lines whose left end is at an edge, and miss those that begin further on. "
           "Does your search go on past cells that are not the player's, and does it count afresh "
           "after them?"),
    MISSES("wrong-diagonal-start", isOnShiftedDiagonal,
           "You find lines on the diagonal from the corner, but miss some on others. On which cell "
           "does this diagonal begin, and on which does your walk?"),
    MISSES("wrong-diagonal-start", isDiagonalWithLastAwayFromLeft,
           "You find a line when the last stone is in column 0, and miss it elsewhere. On which "
           "cell does this diagonal begin, and on which does your walk?"),
    MISSES("row-column-confused", hasLastOffCentre,
           "You find every line whose last stone has the same row and column number. Which of the "
           "two do you use where?"),

    {"numbers-written-in", ONLY_OTHER_NUMBERS, NULL, passesOnUsualField,
     "You are right on the usual field with four in a row, and wrong on others. Which numbers in "
     "your code should come from the field?"},
    {"reads-outside", THIS_CALL, NULL, readUnusedCells,
     "Your answer depends on the unused cells beyond the field's edge, where the tests put stones. "
     "What is the last row, and the last column, that your code looks at?"},
    {"always-true", EVERY_CALL, hasLastLaneLongEnough, saidTrue,
     "You answer true wherever a line would fit, whatever the cells hold. What must have happened "
     "before your function says so?"},
    {"counts-empty-cells", EVERY_CALL, hasEmptyLineInLastLane, saidTrue,
     "You see a win whenever enough empty cells lie in line with the last stone. What must a cell "
     "hold to be counted?"},
    {"counts-empty-cells", EVERY_CALL, hasRoomForLineInLastLane, saidTrue,
     "You see a win whenever the player's stones and empty cells together are enough for a line. "
     "What must a cell hold to be counted?"},
    {"counter-never-resets", EVERY_CALL, NULL, countsWholeField,
     "You see a win whenever the player has enough stones, wherever they lie. What should happen "
     "to your count when a line is broken?"},
    INVENTS("counter-survives-gap", hasLineButForGaps,
            "Each false win of yours has enough stones, with empty cells between them. What should "
            "happen to your count at an empty cell?"),
    INVENTS("counter-survives-opponent", hasLineButForOpposingStones,
            "Each false win of yours has enough stones, with an opposing one between them. What "
            "should happen to your count there?"),
    INVENTS("counter-never-resets", hasEnoughInOneLane,
            "Each false win of yours has enough stones, but they do not follow each other. What "
            "should happen to your count when the line is broken?"),
    INVENTS("counts-both-players", hasLineOfMixedStones,
            "Each false win of yours has enough stones in line, but they belong to both players. "
            "What must a cell hold to be counted?"),
    INVENTS("needs-one-too-few", hasShortLine,
            "Each false win of yours is one stone short. What does your counter start at, and is "
            "any stone counted twice?"),
    INVENTS("counts-other-directions", isWinInAnotherDirection,
            "Each false win of yours is a line in another direction. Which direction is this "
            "function asked about?"),
    INVENTS("counter-carried-over", hasLineRoundTheEdge,
            "Each false win of yours runs out at one edge and goes on from another. What does your "
            "counter hold when you begin the next row, column or diagonal?"),
    INVENTS("directions-added-up", hasEnoughInAllDirections,
            "Each false win of yours has enough stones around the last one, but in different "
            "directions. Which stones may go into the same count?"),
    END_OF_DIAGNOSES,
};
