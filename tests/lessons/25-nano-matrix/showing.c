#include <string.h>

#include "console_test.h"

static Value writeShowing(const Example *example, void (*show)(const Console *)) {
    show(setUpConsole(example));
    if (world.frameCount != 1) {
        noteAnswerEvent(SHOWN_FRAMES, world.frameCount, 0);
        writeAnswer("shows %d frames\n", world.frameCount);
    } else {
        writeShownFrame(example);
    }
    return asNothing();
}

static Value runShowConsole(Example *example) {
    return writeShowing(example, showConsole);
}

static Value showRightly(Example *example) {
    return writeShowing(example, showModel);
}

static bool showedNothing(const Trial *trial) {
    return findAnswerEvent(&trial->got, SHOWN_FRAMES, 0) != NULL;
}

static bool showedSeveral(const Trial *trial) {
    return findSlip(trial).kind == SHOWN_FRAMES;
}

static bool hasSymbol(const Outcome *outcome, char symbol) {
    return findAnswerEvent(outcome, SEEN_LED, symbol) != NULL;
}

static bool isRightButForTheCursor(const Trial *trial) {
    Sight got = readSight(trial->got.output);
    Sight right = readSight(trial->right.output);
    Position cursor = trial->example.position;
    bool differs = got.symbols[cursor.row][cursor.col] != right.symbols[cursor.row][cursor.col];
    got.symbols[cursor.row][cursor.col] = right.symbols[cursor.row][cursor.col];
    return differs && memcmp(&got, &right, sizeof got) == 0;
}

static bool showedCursorAfterTheEnd(const Trial *trial) {
    return hasSymbol(&trial->got, '+') && !hasSymbol(&trial->right, '+');
}

static bool hasStrayColour(const Trial *trial) {
    return hasSymbol(&trial->got, '?');
}

static bool isOnlyBrightnessWrong(const Trial *trial) {
    return findSlip(trial).kind == HALVINGS;
}

static const Diagnosis DIAGNOSES[] = {
    {"shows-nothing", THIS_CALL, NULL, showedNothing,
     "No frame has reached the panel. Which of the kit's functions sends one?"},
    {"shows-several", THIS_CALL, NULL, showedSeveral,
     "The panel would flicker. Is the picture finished before you send it?"},
    {"cursor-after-the-end", THIS_CALL, NULL, showedCursorAfterTheEnd,
     "The round is over, but the cursor is still there. What tells you that it is over, also "
     "after a tie?"},
    {"cursor-in-stray-colour", THIS_CALL, isRightButForTheCursor, hasStrayColour,
     "Only the cursor's colour is wrong. Is it cursorColour, and is it in the frame before you "
     "limit the current?"},
    {"cursor-missing", THIS_CALL, NULL, isRightButForTheCursor,
     "The field is right, but the cursor is missing. When do you paint it, and does anything "
     "paint over it?"},
    {"current-not-limited", THIS_CALL, NULL, isOnlyBrightnessWrong,
     "The picture is right, but not its brightness. Do you limit the finished frame to this "
     "panel's milliamps, before you send it?"},
    {"wrong-picture", THIS_CALL, NULL, hasFailed,
     "Do you paint with the console's own panel, field, colours and cursor? Its colours are "
     "dimmed already."},
    END_OF_DIAGNOSES,
};

const Subject SHOW_CONSOLE = {
    .call = "showConsole(&console)",
    .given = "The panel may draw $milliamps mA. + is the cursor, - is black, ? a "
             "stray colour.",
    .scene = UNDRAWN_BOARD,
    .run = runShowConsole,
    .oracle = showRightly,
    .isAllowed = fitsOnPanel,
    .adaptGame = adaptToConsole,
    .diagnoses = DIAGNOSES,
    .answerName = "picture"};
