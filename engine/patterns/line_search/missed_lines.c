#include "patterns.h"

/** The player's unbroken stones through the last one. */
typedef struct {
    const Field *field;
    Direction direction;
    int before, after;
} Run;

static int countOnward(const Field *field, Direction direction, int sign) {
    int count = 0;
    while (peekCell(field, moveAlong(field->last, direction, sign * (count + 1))) ==
           peekCell(field, field->last)) {
        count++;
    }
    return count;
}

static Run findRun(const Field *field, Direction direction) {
    return (Run){field, direction, countOnward(field, direction, -1),
                 countOnward(field, direction, 1)};
}

bool hasEnoughInAllDirections(const Trial *trial) {
    int count = 1;
    for (Direction direction = ALONG_ROW; direction < DIRECTION_COUNT; direction++) {
        Run run = findRun(&trial->example.field, direction);
        count += run.before + run.after;
    }
    return count >= trial->example.field.needed;
}

bool hasSeveralLines(const Trial *trial) {
    const Field *field = &trial->example.field;
    int lines = 0;
    for (Direction direction = ALONG_ROW; direction < DIRECTION_COUNT; direction++) {
        lines += looksAlong(trial->subject, direction) &&
                 hasLineThrough(field, field->last, direction, field->needed);
    }
    return lines > 1;
}

static bool fitsEachLine(const Trial *trial, bool (*fits)(Run)) {
    const Field *field = &trial->example.field;
    for (Direction direction = ALONG_ROW; direction < DIRECTION_COUNT; direction++) {
        if (looksAlong(trial->subject, direction)) {
            Run run = findRun(field, direction);
            if (run.before + 1 + run.after >= field->needed && !fits(run)) {
                return false;
            }
        }
    }
    return shouldBeTrue(trial);
}

/** Tells whether the run is too short without the cells outside the given corners. */
static bool leaves(Run run, Position low, Position high) {
    int kept = 0;
    for (int i = -run.before; i <= run.after; i++) {
        Position cell = moveAlong(run.field->last, run.direction, i);
        kept += cell.row >= low.row && cell.col >= low.col && cell.row <= high.row &&
                cell.col <= high.col;
    }
    return kept < run.field->needed;
}

static bool leavesMargin(Run run, int left, int right, int bottom, int top) {
    return leaves(run, (Position){bottom, left},
                  (Position){run.field->rows - 1 - top, run.field->cols - 1 - right});
}

static bool leavesSquare(Run run, int side) {
    return leaves(run, (Position){0, 0}, (Position){side - 1, side - 1});
}

static bool goesOn(Run run, int steps) {
    return isOnField(run.field, moveAlong(run.field->last, run.direction, steps));
}

/** Tells whether a cell between the lane's start and the run holds `content`. */
static bool follows(Run run, Cell content) {
    for (int steps = -run.before - 1; goesOn(run, steps); steps--) {
        if (peekCell(run.field, moveAlong(run.field->last, run.direction, steps)) == content) {
            return true;
        }
    }
    return false;
}

static bool isMainDiagonal(Run run) {
    Position start = findLaneStart(run.field, run.field->last, run.direction);
    return start.col == 0 && start.row == (run.direction == RISING ? 0 : run.field->rows - 1);
}

/** Defines a Pattern from a condition on `run`. */
#define DEFINE_PATTERN(name, condition)                                                            \
    static bool name##Run(Run run) {                                                               \
        return condition;                                                                          \
    }                                                                                              \
    bool name(const Trial *trial) {                                                                \
        return fitsEachLine(trial, name##Run);                                                     \
    }

DEFINE_PATTERN(isRowWin, run.direction == ALONG_ROW)
DEFINE_PATTERN(isColumnWin, run.direction == ALONG_COLUMN)
DEFINE_PATTERN(isRisingWin, run.direction == RISING)
DEFINE_PATTERN(isFallingWin, run.direction == FALLING)
DEFINE_PATTERN(isLongerThanNeeded, run.before + run.after >= run.field->needed)
DEFINE_PATTERN(hasLastInside,
               run.before + 1 < run.field->needed && run.after + 1 < run.field->needed)
DEFINE_PATTERN(needsStonesBeforeLast, run.after + 1 < run.field->needed)
DEFINE_PATTERN(needsStonesAfterLast, run.before + 1 < run.field->needed)
DEFINE_PATTERN(needsLeftEdge, leavesMargin(run, 1, 0, 0, 0))
DEFINE_PATTERN(needsRightEdge, leavesMargin(run, 0, 1, 0, 0))
DEFINE_PATTERN(needsBottomEdge, leavesMargin(run, 0, 0, 1, 0))
DEFINE_PATTERN(needsTopEdge, leavesMargin(run, 0, 0, 0, 1))
DEFINE_PATTERN(needsAnEdge, leavesMargin(run, 1, 1, 1, 1))
DEFINE_PATTERN(needsCellsBeyondSquare,
               leavesSquare(run, run.field->rows) || leavesSquare(run, run.field->cols))
DEFINE_PATTERN(needsCellsBeyondSix, leavesSquare(run, DROP.rows))
DEFINE_PATTERN(stopsShortOfLaneEnd, goesOn(run, run.after + 1))
DEFINE_PATTERN(startsAfterLaneStart, goesOn(run, -run.before - 1))
DEFINE_PATTERN(reachesLaneStart, !goesOn(run, -run.before - 1))
DEFINE_PATTERN(reachesLaneEnd, !goesOn(run, run.after + 1))
DEFINE_PATTERN(hasLastNearLaneStart, !goesOn(run, 1 - run.field->needed))
DEFINE_PATTERN(followsEmptyCell, follows(run, EMPTY))
DEFINE_PATTERN(followsOpposingStone,
               follows(run, getOpponentOf(peekCell(run.field, run.field->last))))
DEFINE_PATTERN(isOnShiftedDiagonal, run.direction >= RISING && !isMainDiagonal(run))
