// Runs updateConsole through a script of presses, and keeps a log of what it did.
//
// A script is an Example's text. `r30 30 ue500` closes right for 30 ms, nothing for 30 ms, and then
// up and Enter for 500 ms.
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "console_test.h"
#include "message.h"

enum { PASS_MS = 10, NO_CONTACTS = 1U << BUTTON_COUNT };

/** Gives the contacts that are closed at a time, or `NO_CONTACTS` once the script is over. */
static unsigned readScript(const char *script, long time) {
    static const char LETTERS[] = "lrude";
    while (*script != '\0') {
        unsigned closed = 0;
        for (; isalpha((unsigned char)*script); script++) {
            closed |= 1U << (unsigned)(strchr(LETTERS, *script) - LETTERS);
        }
        char *end = NULL;
        time -= strtol(script, &end, 10);
        if (time < 0) {
            return closed;
        }
        script = end + (*end == ' ');
    }
    return NO_CONTACTS;
}

/** The opponent is simple: it plays the first cell that it can, from the bottom left. */
static Position findReply(const Field *field) {
    for (int i = 0; i < LED_COUNT; i++) {
        Position cell = {i / PANEL_SIDE, i % PANEL_SIDE};
        if (isPlayable(field, cell)) {
            return cell;
        }
    }
    return NOWHERE;
}

static long passTime;

/** Begins a line of the log with the time of its pass. */
static void beginLine(Deed deed, int detail) {
    noteAnswerEvent((int)deed, (int)passTime, detail);
    writeAnswer("%4ld ms ", passTime);
}

static void writeContacts(void) {
    beginLine(world.closed == 1U << ENTER ? CLOSES_ONLY_ENTER : CLOSES_OTHERS, 0);
    // Translators: The buttons whose contacts are closed. A line of this log has 27 characters.
    writeAnswer(world.closed == 0 ? "closed: none" : N_("closed:"));
    for (int button = 0; button < BUTTON_COUNT; button++) {
        if (isClosed(button)) {
            writeAnswer(" %s", makePlainMessage(BUTTON_NAMES[button]).packed);
        }
    }
    writeAnswer("\n");
}

static void writeMoves(const Game *before, const Game *game) {
    bool isNew = countCellsWith(&game->field, EMPTY) > countCellsWith(&before->field, EMPTY) ||
                 game->starter != before->starter;
    if (isNew) {
        beginLine(BEGINS, 0);
        writeAnswer("begins a round: %c starts\n", getPictureSymbol(game->starter));
    }
    bool hasMoved = false;
    for (int i = 0; i < LED_COUNT; i++) {
        Position cell = {i / PANEL_SIDE, i % PANEL_SIDE};
        Cell stone = peekCell(&game->field, cell);
        if (stone != (isNew ? EMPTY : peekCell(&before->field, cell))) {
            beginLine(PLAYS, 0);
            writeAnswer("plays %c on {%d, %d}\n", getPictureSymbol(stone), cell.row, cell.col);
            hasMoved = true;
        }
    }
    if (game->isOver && (!before->isOver || isNew || game->winner != before->winner)) {
        beginLine(PASSES_TURN_OR_ENDS, 0);
        writeAnswer(game->winner == EMPTY      ? "now it is a tie\n"
                    : game->winner == PLAYER_1 ? "now X has won\n"
                                               : "now O has won\n");
    } else if (!game->isOver && (hasMoved || isNew || game->turn != before->turn)) {
        beginLine(PASSES_TURN_OR_ENDS, 0);
        writeAnswer("now it is %c's turn\n", getPictureSymbol(game->turn));
    }
}

static void writeShowing(const Console *before, const Console *console) {
    Console expected = *before;
    expected.game = console->game;
    expected.cursor = console->cursor;
    Frame frame = makeConsoleFrame(&expected);
    if (world.frameCount > 1) {
        beginLine(SHOWS, SEVERAL_FRAMES);
        writeAnswer("shows several frames\n");
    } else if (memcmp(&frame, &world.frame, sizeof frame) == 0) {
        beginLine(SHOWS, THE_CONSOLE);
        writeAnswer("shows the console\n");
    } else {
        beginLine(SHOWS, ANOTHER_PICTURE);
        writeAnswer("shows another picture\n");
    }
}

static void writePass(const Console *before, const Console *console) {
    const Game *game = &console->game;
    // Once the round is over, nobody can see where the cursor is.
    bool hasCursorMoved =
        !game->isOver && (before->game.isOver || !isSamePlace(before->cursor, console->cursor));
    for (int i = 0; i < world.questions && i < 2; i++) {
        beginLine(ASKS, 0);
        writeAnswer("asks the opponent for %c\n", getPictureSymbol(world.askedFor));
    }
    writeMoves(&before->game, game);
    if (hasCursorMoved) {
        beginLine(MOVES_CURSOR, 0);
        writeAnswer("moves the cursor to {%d, %d}\n", console->cursor.row, console->cursor.col);
    }
    if (world.frameCount > 0) {
        writeShowing(before, console);
    }
}

static Value followScript(const Example *example, void (*update)(Console *)) {
    Console *console = setUpConsole(example);
    const uint32_t start = world.now;
    unsigned previous = 0;
    long time = 0;
    for (unsigned closed = readScript(example->text, time); closed != NO_CONTACTS;
         closed = readScript(example->text, time)) {
        world = (World){.now = start + (uint32_t)time, .reply = findReply(&console->game.field)};
        closeContacts(closed);
        passTime = time;
        if (closed != previous) {
            writeContacts();
        }
        Console before;
        memcpy(&before, console, sizeof before);
        update(console);
        writePass(&before, console);
        previous = closed;
        time = (long)(world.now - start) + PASS_MS;
    }
    passTime = time;
    beginLine(TEST_ENDS, 0);
    writeAnswer("the test ends\n");
    return asNothing();
}

static Value runUpdateConsole(Example *example) {
    return followScript(example, updateConsole);
}

static Value updateRightly(Example *example) {
    return followScript(example, updateModel);
}

static void adaptToScript(Example *example) {
    adaptToConsole(example);
    if (example->text[0] == '\0') {
        strcpy(example->text, "e10");
    }
}

const Subject UPDATE_CONSOLE = {
    .call = "updateConsole(&console)",
    .given =
        "[ ] is the cursor, turn is $number, computer is $computer. There is a pass every 10 ms.",
    .scene = BOARD_WITH_POSITION,
    .run = runUpdateConsole,
    .oracle = updateRightly,
    .isAllowed = fitsOnPanel,
    .adaptGame = adaptToScript,
    .diagnoses = UPDATE_DIAGNOSES,
    .answerName = "log"};
