// ignorePresses and startConsole.
#include <string.h>

#include "console_test.h"

typedef bool (*Update)(Button *button, bool isContactClosed, uint32_t now);

/** The example's history has a bit for each button that was pressed a moment ago. */
static Console *setUpPressedConsole(const Example *example, Update update) {
    Console *console = setUpConsole(example);
    closeContacts((unsigned)example->history);
    for (int button = 0; button < BUTTON_COUNT; button++) {
        update(getButton(console, button), isClosed(button), world.now - THINKING_MS);
    }
    return console;
}

static Value writeIgnoring(const Example *example, void (*ignore)(Console *), Update update) {
    Console *console = setUpPressedConsole(example, update);
    ignore(console);
    writeButtons(console, update);
    bool isKept =
        isSamePlace(console->cursor, example->position) && world.frameCount == 0 &&
        memcmp(console->game.field.cells, example->field.cells, sizeof example->field.cells) == 0;
    if (!isKept) {
        noteAnswerEvent(ACTS, 0, 0);
        writeAnswer("acts on an event\n");
    }
    return asNothing();
}

static Value runIgnorePresses(Example *example) {
    return writeIgnoring(example, ignorePresses, updateButton);
}

static Value ignoreRightly(Example *example) {
    return writeIgnoring(example, ignoreInModel, lookAtContact);
}

static bool leftAButtonUp(const Trial *trial) {
    return findAnswerEvent(&trial->got, BUTTON, IS_FREE) != NULL;
}

static bool leftOnlyEnterUp(const Trial *trial) {
    AnswerEvent slip = findSlip(trial);
    return slip.kind == BUTTON && slip.number == IS_FREE && slip.detail == ENTER;
}

static bool actedOnAnEvent(const Trial *trial) {
    return findSlip(trial).kind == ACTS;
}

static const Diagnosis IGNORE_DIAGNOSES[] = {
    {"enter-not-ignored", THIS_CALL, NULL, leftOnlyEnterUp,
     "The arrows are right, but a press of Enter would still count. Is it told the same as they "
     "are?"},
    {"press-not-ignored", THIS_CALL, NULL, leftAButtonUp,
     "A press would still count. Is each of the console's own buttons told that it is closed, "
     "whatever its contact says, and with the whole time from the clock?"},
    {"event-not-thrown-away", THIS_CALL, NULL, actedOnAnEvent,
     "You have moved or shown something. What should become of these events?"},
    {"button-changed-otherwise", THIS_CALL, NULL, hasFailed,
     "The buttons are down, but their timing is wrong. Do you leave the notes in a Button to "
     "lesson 22's function?"},
    END_OF_DIAGNOSES,
};

const Subject IGNORE_PRESSES = {
    .call = "ignorePresses(&console)",
    .given = "The clock says $clock. A button is busy until it counts as released.",
    .run = runIgnorePresses,
    .oracle = ignoreRightly,
    .diagnoses = IGNORE_DIAGNOSES,
    .answerName = "buttons"};

static Value writeStart(const Example *example, void (*start)(Console *, Cell), Update update) {
    Console *console = setUpConsole(example);
    // Leftovers, which differ from a good start in every member.
    Game *game = &console->game;
    game->starter = game->turn = game->winner = getOpponentOf(example->player);
    game->isOver = true;
    for (int button = 0; button < BUTTON_COUNT; button++) {
        uint32_t then = world.now - THINKING_MS;
        *getButton(console, button) =
            (Button){button == ENTER, example->history != 0, then, then, then};
    }
    start(console, example->player);

    int stones = countCellsWith(&game->field, PLAYER_1) + countCellsWith(&game->field, PLAYER_2);
    bool isOver = game->isOver || game->winner != EMPTY;
    noteAnswerEvent(ROUND, isOver, stones);
    writeAnswer(isOver ? "round: over, %d stones\n" : "round: on, %d stones\n", stones);
    noteAnswerEvent(STARTER, 0, 0);
    writeAnswer("starter: %c, turn: %c\n", getPictureSymbol(game->starter),
                getPictureSymbol(game->turn));
    noteAnswerEvent(CURSOR, 0, 0);
    writeAnswer("cursor: {%d, %d}\n", console->cursor.row, console->cursor.col);
    writeButtons(console, update);
    if (world.frameCount == 0) {
        noteAnswerEvent(SHOWN_FRAMES, 0, 0);
        writeAnswer("shows nothing\n");
    } else {
        writeShownFrame(example);
    }
    return asNothing();
}

static Value runStartConsole(Example *example) {
    return writeStart(example, startConsole, updateButton);
}

static Value startRightly(Example *example) {
    return writeStart(example, startModel, lookAtContact);
}

static bool madeAMove(const Trial *trial) {
    AnswerEvent slip = findSlip(trial);
    return slip.kind == ROUND && !slip.number && slip.detail == 1;
}

static bool keptTheOldRound(const Trial *trial) {
    return findSlip(trial).kind == ROUND || findSlip(trial).kind == STARTER;
}

static bool misplacedTheCursor(const Trial *trial) {
    return findSlip(trial).kind == CURSOR;
}

static bool hasGravity(const Trial *trial) {
    return trial->example.field.gravity;
}

static bool mixedUpRepeats(const Trial *trial) {
    const AnswerEvent *first = findAnswerEvent(&trial->got, BUTTON, IS_BUSY);
    return first == NULL || first->detail != ENTER;
}

static bool showedNothing(const Trial *trial) {
    return findSlip(trial).kind == SHOWN_FRAMES;
}

static bool showedAnotherPicture(const Trial *trial) {
    return findSlip(trial).kind == SEEN_LED || findSlip(trial).kind == HALVINGS;
}

static const Diagnosis START_DIAGNOSES[] = {
    {"moves-at-the-start", THIS_CALL, NULL, madeAMove,
     "There is a stone on the field already. Which function makes the computer's moves?"},
    {"round-not-begun", THIS_CALL, NULL, keptTheOldRound,
     "This is no fresh round for the given starter. Which function of lesson 15 begins one?"},
    {"cursor-not-settled", THIS_CALL, hasGravity, misplacedTheCursor,
     "With gravity the cursor cannot stay in mid-air. Do you settle it from the middle, once the "
     "field is clear, and keep the answer?"},
    {"cursor-not-in-the-middle", THIS_CALL, NULL, misplacedTheCursor,
     "The cursor begins in the wrong cell. Where is this field's middle, and is the field clear "
     "when you settle the cursor?"},
    {"presses-not-ignored", THIS_CALL, NULL, leftAButtonUp,
     "A button that is held at the start would count as a press. What should follow once the "
     "buttons are new?"},
    {"wrong-buttons-repeat", THIS_CALL, NULL, mixedUpRepeats,
     "The arrows should repeat, and Enter should not. Do you set that in all five, after you "
     "have made them new?"},
    {"start-not-shown", THIS_CALL, NULL, showedNothing,
     "The round has begun, but the panel stays dark. What is the last step?"},
    {"shown-too-early", THIS_CALL, NULL, showedAnotherPicture,
     "The console is right, but the panel shows something else. Is showing your last step?"},
    {"buttons-not-new", THIS_CALL, NULL, hasFailed,
     "A button's timing is wrong. Its members may hold anything before the call. What does a new "
     "Button hold?"},
    END_OF_DIAGNOSES,
};

const Subject START_CONSOLE = {.call = "startConsole(&console, $player)",
                               .given = "The console is full of leftovers. $text "
                                        "A button is busy until it counts as released.",
                               .run = runStartConsole,
                               .oracle = startRightly,
                               .diagnoses = START_DIAGNOSES,
                               .answerName = "start"};
