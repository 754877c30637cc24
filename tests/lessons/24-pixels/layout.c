// findLed is tried on a whole panel at a time, since only the whole shows what kind of slip it is.
#include <stdlib.h>

#include "pixel_subjects.h"

enum { LAST = PANEL_SIDE - 1 };

/** The event for each cell, in the order of reading. */
enum { FOUND_LED };

static Position findCell(int place) {
    return (Position){LAST - place / PANEL_SIDE, place % PANEL_SIDE};
}

static Value writeNumbers(const Example *example, int (*find)(const Panel *, Position)) {
    const Panel panel = getPanel(example);
    for (int place = 0; place < LED_COUNT; place++) {
        Position cell = findCell(place);
        if (cell.col == 0) {
            writeAnswer("row %d:", cell.row);
        }
        int led = find(&panel, cell);
        noteAnswerEvent(FOUND_LED, led, 0);
        writeAnswer(" %2d%s", led, cell.col == LAST ? "\n" : "");
    }
    return asNothing();
}

static Value runFindLed(Example *example) {
    return writeNumbers(example, findLed);
}

static Value locateLeds(Example *example) {
    return writeNumbers(example, locateLed);
}

static long getLed(const Trial *trial, int place) {
    return trial->got.events[place].number;
}

/** Tells whether the numbers are those of some panel, after a change to each cell. */
static bool fits(const Trial *trial, Panel panel, Position (*change)(Position), int offset) {
    for (int place = 0; place < LED_COUNT; place++) {
        if (getLed(trial, place) != locateLed(&panel, change(findCell(place))) + offset) {
            return false;
        }
    }
    return true;
}

static Position keep(Position cell) {
    return cell;
}

static Position flipRows(Position cell) {
    return (Position){LAST - cell.row, cell.col};
}

static Position flipColumns(Position cell) {
    return (Position){cell.row, LAST - cell.col};
}

static bool isMovedBy(const Trial *trial, Position (*change)(Position), int offset) {
    return fits(trial, getPanel(&trial->example), change, offset);
}

static bool isLike(const Trial *trial, bool isSerpentine, int turns) {
    return fits(trial, (Panel){.isSerpentine = isSerpentine, .quarterTurns = turns}, keep, 0);
}

static bool isSerpentine(const Trial *trial) {
    return getPanel(&trial->example).isSerpentine;
}

static int getTurns(const Trial *trial) {
    return getPanel(&trial->example).quarterTurns;
}

static bool isTurned(const Trial *trial) {
    return getTurns(trial) > 0;
}

static bool isUpright(const Trial *trial) {
    return !isTurned(trial);
}

static bool isTurnedSerpentine(const Trial *trial) {
    return isTurned(trial) && isSerpentine(trial);
}

static bool countsFromOne(const Trial *trial) {
    return isMovedBy(trial, keep, 1);
}

static bool isOneRowOut(const Trial *trial) {
    return isMovedBy(trial, keep, PANEL_SIDE);
}

static bool isUpsideDown(const Trial *trial) {
    return isMovedBy(trial, flipRows, 0);
}

static bool isMirrored(const Trial *trial) {
    return isMovedBy(trial, flipColumns, 0);
}

static bool countsAlongColumns(const Trial *trial) {
    return labs(getLed(trial, PANEL_SIDE) - getLed(trial, 0)) == 1 &&
           labs(getLed(trial, 2) - getLed(trial, 0)) == 2 * PANEL_SIDE;
}

static bool hasTheOtherLayout(const Trial *trial) {
    return isLike(trial, !isSerpentine(trial), getTurns(trial));
}

static bool reversesTheOtherRows(const Trial *trial) {
    return isUpright(trial) && isMirrored(trial);
}

static bool isNotTurned(const Trial *trial) {
    return isLike(trial, isSerpentine(trial), 0);
}

static bool isTurnedBackwards(const Trial *trial) {
    return getTurns(trial) == 1 && isLike(trial, isSerpentine(trial), 3);
}

static bool isTurnedByAnotherAngle(const Trial *trial) {
    bool snakes = isSerpentine(trial);
    return isLike(trial, snakes, 1) || isLike(trial, snakes, 2) || isLike(trial, snakes, 3);
}

static bool isTurnedAndMirrored(const Trial *trial) {
    bool isFound = false;
    for (int turns = 0; turns < 4; turns++) {
        Panel panel = {.isSerpentine = isSerpentine(trial), .quarterTurns = turns};
        isFound |= !panel.isSerpentine && fits(trial, panel, flipRows, 0);
    }
    return isFound;
}

static Position flipEverySecondRow(Position cell) {
    return cell.row % 2 == 0 ? flipColumns(cell) : cell;
}

static bool reversesBeforeTurning(const Trial *trial) {
    return fits(trial, (Panel){.quarterTurns = getTurns(trial)}, flipEverySecondRow, 0);
}

static bool leavesTheChain(const Trial *trial) {
    bool isOutside = false;
    for (int place = 0; place < LED_COUNT; place++) {
        isOutside |= getLed(trial, place) < 0 || getLed(trial, place) >= LED_COUNT;
    }
    return isOutside;
}

static bool sharesAnLed(const Trial *trial) {
    uint64_t used = 0;
    for (int place = 0; place < LED_COUNT; place++) {
        used |= UINT64_C(1) << ((unsigned long)getLed(trial, place) % LED_COUNT);
    }
    return used != UINT64_MAX;
}

static const Diagnosis DIAGNOSES[] = {
    {"counted-from-1", THIS_CALL, NULL, countsFromOne,
     "Every number is 1 too high. Which number has the first LED?"},
    {"one-row-out", THIS_CALL, NULL, isOneRowOut,
     "Every number is 8 too high. How many rows lie above row 7?"},
    {"serpentine-ignored", THIS_CALL, isSerpentine, hasTheOtherLayout,
     "These are the numbers for a panel that is not serpentine. Which rows should run backwards?"},
    {"always-serpentine", THIS_CALL, NULL, hasTheOtherLayout,
     "Every second row runs backwards, but this panel is not serpentine. Do you ask the panel?"},
    {"wrong-rows-reversed", THIS_CALL, isSerpentine, reversesTheOtherRows,
     "Every second row runs backwards, but they are the wrong ones. Does the chain count its rows "
     "from the top or from the bottom?"},
    {"upside-down", THIS_CALL, isUpright, isUpsideDown,
     "Your numbers start at the bottom left. Where is the field's row 0, and where is LED 0?"},
    {"mirrored", THIS_CALL, isUpright, isMirrored,
     "Your numbers run from right to left. In which corner does the chain begin?"},
    {"axes-swapped", THIS_CALL, isUpright, countsAlongColumns,
     "Your numbers run along the columns, but the chain runs along the rows. Which step skips "
     "8 LEDs: one to the right, or one down?"},
    {"turn-ignored", THIS_CALL, isTurned, isNotTurned,
     "These are the numbers for a picture that is not turned. Do you count with the turned cell?"},
    {"turns-anticlockwise", THIS_CALL, NULL, isTurnedBackwards,
     "Your picture is turned anticlockwise. Where should one turn take the top left corner?"},
    {"wrong-number-of-turns", THIS_CALL, isTurned, isTurnedByAnotherAngle,
     "Your picture is turned, but by another angle. What should happen for each of the "
     "quarterTurns?"},
    {"mirrors-for-a-turn", THIS_CALL, isTurned, isTurnedAndMirrored,
     "Your picture is a mirror image, which no turn can give. Turn a sheet of paper: where do its "
     "four corners go?"},
    {"serpentine-before-turn", THIS_CALL, isTurnedSerpentine, reversesBeforeTurning,
     "You reverse every second row of the picture, but it is the panel's rows that run backwards. "
     "Which comes first, the turn or the counting?"},
    {"no-such-led", THIS_CALL, NULL, leavesTheChain,
     "Some of your numbers are not from 0 to 63. Which is the highest row, and the highest "
     "column?"},
    {"turn-loses-cells", THIS_CALL, isTurned, sharesAnLed,
     "Several cells share one LED. While you turn a cell, do you still need a number that you "
     "have just overwritten?"},
    {"cells-share-an-led", THIS_CALL, NULL, sharesAnLed,
     "Several cells share one LED. How many LEDs come before a cell, in the rows above it and in "
     "its own?"},
    END_OF_DIAGNOSES,
};

const Subject FIND_LED = {.call = "findLed(&panel, position)",
                          .given = "$text findLed is called for each cell.",
                          .run = runFindLed,
                          .oracle = locateLeds,
                          .diagnoses = DIAGNOSES,
                          .answerName = "numbers"};
