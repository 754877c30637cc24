// The mistakes of lesson 17. Of two patterns that may both fit, the narrower one comes first.
#include "flaws.h"

#define DEFINE_FLAW(name, flaw)                                                                    \
    static bool name(const Trial *trial) {                                                         \
        return trial->got.after.flawFound == (flaw);                                               \
    }

DEFINE_FLAW(missedTheLine, LINE_MISSED)
DEFINE_FLAW(hasImpossibleLength, IMPOSSIBLE_LENGTH)
DEFINE_FLAW(hasOtherCells, NOT_OWN_STONES)
DEFINE_FLAW(hasCellTwice, CELL_TWICE)
DEFINE_FLAW(isNotStraight, NOT_STRAIGHT)
DEFINE_FLAW(hasGap, HAS_GAP)
DEFINE_FLAW(isOutOfOrder, OUT_OF_ORDER)
DEFINE_FLAW(isTooShort, TOO_SHORT)
DEFINE_FLAW(isNotWhole, NOT_WHOLE)

bool hasNoFlaw(const Trial *trial) {
    return trial->got.after.flawFound == NO_FLAW;
}

static bool hasNoStoneYet(const Trial *trial) {
    return isSamePlace(trial->example.field.last, NOWHERE);
}

static bool hasWin(const Trial *trial) {
    return trial->right.after.lengthFound > 0;
}

static bool hasRightLength(const Trial *trial) {
    return trial->got.after.lengthFound == trial->right.after.lengthFound;
}

static bool isNotForFour(const Trial *trial) {
    return trial->example.field.needed != 4;
}

static bool isWinOfO(const Trial *trial) {
    return peekCell(&trial->example.field, trial->example.field.last) == PLAYER_2;
}

static bool hasJustEnough(const Trial *trial) {
    const Field *field = &trial->example.field;
    for (Direction direction = ALONG_ROW; direction < DIRECTION_COUNT; direction++) {
        if (hasLineThrough(field, field->last, direction, field->needed + 1)) {
            return false;
        }
    }
    return hasWin(trial);
}

static bool hasLongerLine(const Trial *trial) {
    return hasWin(trial) && !hasJustEnough(trial);
}

static bool winsOnlyAlong(const Trial *trial, Direction only) {
    const Field *field = &trial->example.field;
    for (Direction direction = ALONG_ROW; direction < DIRECTION_COUNT; direction++) {
        if (hasLineThrough(field, field->last, direction, field->needed) != (direction == only)) {
            return false;
        }
    }
    return true;
}

#define DEFINE_DIRECTION(name, direction)                                                          \
    static bool name(const Trial *trial) {                                                         \
        return winsOnlyAlong(trial, direction);                                                    \
    }

DEFINE_DIRECTION(winsInRow, ALONG_ROW)
DEFINE_DIRECTION(winsInColumn, ALONG_COLUMN)
DEFINE_DIRECTION(winsRising, RISING)
DEFINE_DIRECTION(winsFalling, FALLING)

static bool passesOnlyWithLastAtAnEnd(const Trial *trial) {
    const Field *field = &trial->example.field;
    for (Direction direction = ALONG_ROW; direction < DIRECTION_COUNT; direction++) {
        Line line = findStretch(field, direction);
        if (line.length >= field->needed &&
            (isSamePlace(line.cells[0], field->last) ||
             isSamePlace(line.cells[line.length - 1], field->last))) {
            return true;
        }
    }
    return hasFailed(trial);
}

static bool hasWinAtEdge(const Trial *trial) {
    const Field *field = &trial->example.field;
    for (Direction direction = ALONG_ROW; direction < DIRECTION_COUNT; direction++) {
        Line line = findStretch(field, direction);
        for (int i = 0; i < line.length && line.length >= field->needed; i++) {
            Position cell = line.cells[i];
            if (cell.row == 0 || cell.row == field->rows - 1 || cell.col == 0 ||
                cell.col == field->cols - 1) {
                return true;
            }
        }
    }
    return false;
}

const Diagnosis WINNING_LINE_DIAGNOSES[] = {
    {"no-last-stone", THIS_ACCIDENT, hasNoStoneYet, leftTheArray,
     "The field is empty, so last is {-1, -1}. What must you ask before you look at that cell?"},
    {"reads-outside", THIS_ACCIDENT, NULL, leftTheArray,
     "Is that an index into the field, or into your line? For the field: do you ask first "
     "whether the cell exists? For the line: does length start at 0, and does your walk end?"},
    {"walk-never-ends", THIS_ACCIDENT, NULL, neverReturned,
     "Does every round of your loops move on to another cell? Is any of your steps {0, 0}?"},
    {"changes-the-field", THIS_CALL, NULL, changedTheField,
     "A search should only look, and yours changed the field. Do you walk with a copy of last?"},
    {"length-not-set", THIS_CALL, NULL, hasImpossibleLength,
     "No line can have that length. What does length hold before you add the first cell?"},
    {"reads-outside", THIS_CALL, NULL, readUnusedCells,
     "Your answer depends on the unused cells beyond the field's edge, where the tests put stones. "
     "What stops your walk at the edge?"},
    {"no-last-stone", THIS_CALL, hasNoStoneYet, hasFailed,
     "The field is empty, yet your line has cells. Which length stands for no line?"},
    {"needed-written-in", EVERY_FAILURE, NULL, isNotForFour,
     "You are right whenever four in a row win, but this game needs another number. Where does "
     "your code get that number from?"},
    {"cell-twice", THIS_CALL, NULL, hasCellTwice,
     "One cell is in your line twice. Does each round store a new cell, and do two of your walks "
     "begin on the same one?"},
    {"cells-not-stored", THIS_CALL, hasRightLength, hasOtherCells,
     "The length is right, but not all the cells are stones of this line. At which index do you "
     "store the first cell, and do you store it before you step on?"},
    {"wrong-stones", THIS_CALL, NULL, hasOtherCells,
     "Your line has a cell that holds no stone of the player who moved last. Where does your walk "
     "begin, and what must a cell hold to be taken?"},
    {"directions-mixed", THIS_CALL, NULL, isNotStraight,
     "Your cells do not lie in one straight line. What does the line hold when you begin the next "
     "direction?"},
    {"line-has-gap", THIS_CALL, NULL, hasGap,
     "Your line has a gap. Is every stone on the way stored, and what should happen at a cell "
     "that is not the player's?"},
    {"out-of-order", THIS_CALL, NULL, isOutOfOrder,
     "Your cells lie side by side, but they are not listed from one end to the other. Where would "
     "you have to stand before you begin to collect?"},
    {"short-line-returned", THIS_CALL, NULL, isTooShort,
     "These stones are too few to win. What do you compare the length with, and what do you "
     "return if no direction has enough?"},
    {"line-not-whole", THIS_CALL, NULL, isNotWhole,
     "The winning line has more stones than you list. Where does your collecting begin, and what "
     "makes it stop?"},

    // From here on, the failure is a line that was missed.
    {"never-finds-a-line", EVERY_CALL, hasWin, missedTheLine,
     "You never find a line. Whose stones do you collect, what do you compare their number with, "
     "and which Line do you return?"},
    {"direction-never-checked", EVERY_CALL, winsInRow, missedTheLine,
     "You never find a line in a row. Which step leads along one, and does your loop get to it?"},
    {"direction-never-checked", EVERY_CALL, winsInColumn, missedTheLine,
     "You never find a line in a column. Which step leads along one, and does your loop get to "
     "it?"},
    {"direction-never-checked", EVERY_CALL, winsRising, missedTheLine,
     "You never find a rising diagonal. Which step leads along one, and does your loop get to it?"},
    {"direction-never-checked", EVERY_CALL, winsFalling, missedTheLine,
     "You never find a falling diagonal. Which step leads along one, and does your loop get to "
     "it?"},
    {"one-player-only", EVERY_FAILURE, hasWin, isWinOfO,
     "You find all lines of X, but miss lines of O. Where on the field can you read who moved "
     "last?"},
    {"misses-longer-line", EVERY_FAILURE, hasWin, hasLongerLine,
     "You find lines of just the needed length, but miss longer ones. What does your comparison "
     "say to one stone more?"},
    {"needs-one-too-many", EVERY_CALL, hasJustEnough, missedTheLine,
     "You find a line only if it has a stone to spare. Is every stone counted, the last one too, "
     "and what do you compare the length with?"},
    {"starts-at-last-stone", EVERY_CALL, hasWin, passesOnlyWithLastAtAnEnd,
     "You get a line right only when the last stone is at one end of it. Do the stones on both "
     "its sides end up in one Line?"},
    {"stops-short-of-edge", EVERY_FAILURE, hasWin, hasWinAtEdge,
     "Every line that you get wrong touches an edge of the field. Which rows and columns can your "
     "walk reach?"},
    {"line-missed", THIS_CALL, NULL, missedTheLine,
     "You miss this line. Follow your code along it: on which cell does the collecting begin, and "
     "on which does it end?"},
    END_OF_DIAGNOSES,
};
