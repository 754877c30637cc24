#include <stdlib.h>
#include <string.h>

#include "pixel_subjects.h"

/** What the frame holds before the call. */
enum { OLD_BYTE = 238 };

/** Not even an empty cell is black, so that it can be told from what lies outside the field. */
static const Colour COLOURS[3] = {{9, 6, 12}, {200, 30, 0}, {10, 180, 70}};

static Value writeFrame(const Frame *frame, const Panel *panel) {
    const Ink inks[] = {{'.', COLOURS[EMPTY]},
                        {'X', COLOURS[PLAYER_1]},
                        {'O', COLOURS[PLAYER_2]},
                        {'-', {0, 0, 0}},
                        {'#', {OLD_BYTE, OLD_BYTE, OLD_BYTE}},
                        {0}};
    Sight sight = seeFrame(frame, panel, inks, 0);
    writeSight(&sight);
    return asNothing();
}

static Value runPaintField(Example *example) {
    Frame *frame = malloc(sizeof *frame);
    memset(frame, OLD_BYTE, sizeof *frame);
    const Panel panel = getPanel(example);
    paintField(frame, &panel, &example->field, COLOURS);
    writeFrame(frame, &panel);
    free(frame);
    return asNothing();
}

static Value putField(Example *example) {
    const Panel panel = getPanel(example);
    Frame frame = makeFrame(&panel, &example->field, COLOURS);
    return writeFrame(&frame, &panel);
}

/** Counts the LEDs that show one of some symbols where they should show one of some others. */
static int countSlips(const Trial *trial, const char *gotSymbols, const char *rightSymbols) {
    Sight got = readSight(trial->got.output);
    Sight right = readSight(trial->right.output);
    int count = 0;
    for (int i = 0; i < LED_COUNT; i++) {
        char seen = got.symbols[i / PANEL_SIDE][i % PANEL_SIDE];
        char wanted = right.symbols[i / PANEL_SIDE][i % PANEL_SIDE];
        count += seen != wanted && strchr(gotSymbols, seen) && strchr(rightSymbols, wanted);
    }
    return count;
}

static bool hasOnlySlips(const Trial *trial, const char *gotSymbols, const char *rightSymbols) {
    return countSlips(trial, gotSymbols, rightSymbols) == countSlips(trial, ".XO-#?", ".XO-");
}

static bool leftOldBytesOutside(const Trial *trial) {
    return hasOnlySlips(trial, "#?", "-") && countSlips(trial, "#", "-") > 0;
}

static bool litTheOutside(const Trial *trial) {
    return hasOnlySlips(trial, ".XO?", "-");
}

static bool skippedEmptyCells(const Trial *trial) {
    return hasOnlySlips(trial, "-#", ".") && findAnswerEvent(&trial->got, SEEN_LED, '.') == NULL;
}

static bool skippedCells(const Trial *trial) {
    return hasOnlySlips(trial, "-#", ".XO");
}

static bool swappedPlayers(const Trial *trial) {
    return hasOnlySlips(trial, "XO", "XO");
}

static bool usedOtherColours(const Trial *trial) {
    return countSlips(trial, "?", ".XO") > 0;
}

static bool swappedAxes(const Trial *trial) {
    Sight got = readSight(trial->got.output);
    Sight right = readSight(trial->right.output);
    bool isSwapped = true;
    for (int i = 0; i < LED_COUNT; i++) {
        char seen = got.symbols[i / PANEL_SIDE][i % PANEL_SIDE];
        char mirrored = right.symbols[i % PANEL_SIDE][i / PANEL_SIDE];
        isSwapped &= seen == mirrored || seen == '-' || mirrored == '-';
    }
    return isSwapped;
}

static const Diagnosis DIAGNOSES[] = {
    {"old-picture-remains", THIS_CALL, NULL, leftOldBytesOutside,
     "The field is right, but LEDs outside it keep their old bytes. What makes them black?"},
    {"outside-is-lit", THIS_CALL, NULL, litTheOutside,
     "The field is right, but LEDs outside it are lit. Where does this field end, and what "
     "belongs beyond that?"},
    {"empty-cells-skipped", THIS_CALL, NULL, skippedEmptyCells,
     "No empty cell has its colour. Does the contract say that it is black?"},
    {"cells-skipped", THIS_CALL, NULL, skippedCells,
     "Cells of the field are black or not painted. Where do your loops end, and does anything "
     "wipe what they have painted?"},
    {"players-swapped", THIS_CALL, NULL, swappedPlayers,
     "Stones have the other player's colour. Which place in colours belongs to which player?"},
    {"other-colours", THIS_CALL, NULL, usedOtherColours,
     "Some cells have none of the three given colours. Do you take them from colours, and let "
     "paintCell put the bytes in order?"},
    {"row-column-confused", THIS_CALL, NULL, swappedAxes,
     "The field's rows have become columns. Which comes first, in a Position and in cells?"},
    {"cells-misplaced", THIS_CALL, NULL, hasFailed,
     "Colours are in the wrong places. Does each cell go to paintCell with its own position?"},
    END_OF_DIAGNOSES,
};

const Subject PAINT_FIELD = {.call = "paintField(&frame, &panel, &field, colours)",
                             .given = "Below, - is black, # was not painted and ? is a stray "
                                      "colour. $text",
                             .scene = UNDRAWN_BOARD,
                             .run = runPaintField,
                             .oracle = putField,
                             .isAllowed = fitsOnPanel,
                             .diagnoses = DIAGNOSES,
                             .answerName = "picture"};
