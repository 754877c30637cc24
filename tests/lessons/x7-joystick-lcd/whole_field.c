// The tests of plotField. A whole screen is too large for a verdict, so it is read back into
// stones, cursor and strike, and those are shown.
#include <string.h>

#include "message.h"
#include "parts.h"

enum { NO_STRIKE = LINE_COUNT, LOOK_COUNT = 6 };

/** What a cell may look like: a Cell, plus 3 with the cursor on it. The last is none of these. */
static const char *const LOOK_NAMES[LOOK_COUNT + 1] = {".",          N_("disc"),   N_("ring"), "+",
                                                       N_("disc +"), N_("ring +"), "?"};

static int readCell(const Screen *screen, int number) {
    static Screen looks[LOOK_COUNT];
    static bool isReady;
    for (int look = 0; look < LOOK_COUNT && !isReady; look++) {
        if (look % 3 != EMPTY) {
            modelStone(&looks[look], (Position){2, 0}, (Cell)(look % 3));
        }
        if (look >= 3) {
            modelCursor(&looks[look], (Position){2, 0});
        }
    }
    isReady = true;
    // A cell is two stripes high.
    const uint8_t *start = &screen->bytes[number / 3 * 2 * SCREEN_WIDTH + number % 3 * CELL_WIDTH];
    int look = 0;
    while (look < LOOK_COUNT &&
           (memcmp(start, looks[look].bytes, CELL_WIDTH) != 0 ||
            memcmp(start + SCREEN_WIDTH, &looks[look].bytes[SCREEN_WIDTH], CELL_WIDTH) != 0)) {
        look++;
    }
    return look;
}

/** Finds the strike by a pixel between two cells that no other line has, and takes it away. */
static int removeStrike(Screen *screen) {
    for (int line = 0; line < LINE_COUNT; line++) {
        Pixel start = findCentre(LINE_ENDS[line][0]);
        Pixel end = findCentre(LINE_ENDS[line][1]);
        if (isDark(screen, (Pixel){(3 * start.x + end.x) / 4, (3 * start.y + end.y) / 4})) {
            Screen rest = *screen;
            modelStrike(&rest, LINE_ENDS[line][0], LINE_ENDS[line][1]);
            if (readCell(&rest, (2 - LINE_ENDS[line][0].row) * 3 + LINE_ENDS[line][0].col) <
                LOOK_COUNT) {
                *screen = rest;
                return line;
            }
        }
    }
    return NO_STRIKE;
}

static Value describeScreen(Example *example, Screen *screen) {
    example->strike = removeStrike(screen);
    for (int row = 2; row >= 0; row--) {
        Message names[3];
        for (int col = 0; col < 3; col++) {
            int look = readCell(screen, (2 - row) * 3 + col);
            example->stones = example->stones * 3 + look % 3;
            example->cursors = example->cursors * 2 + look / 3;
            example->unreadable += look == LOOK_COUNT;
            names[col] = makePlainMessage(LOOK_NAMES[look]);
        }
        // Translators: Each is "disc +" or the like. Widen %-7s to fit, up to %-9s.
        writeAnswer("row %d   %-7s %-7s %s\n", row, names[0].packed, names[1].packed,
                    names[2].packed);
    }
    if (example->strike == NO_STRIKE) {
        writeAnswer("no strike\n");
    } else {
        const Position *ends = LINE_ENDS[example->strike];
        writeAnswer("strike from {%d, %d} to {%d, %d}\n", ends[0].row, ends[0].col, ends[1].row,
                    ends[1].col);
    }
    return asNothing();
}

static bool isWinningLine(const Field *field, int line) {
    const Position *ends = LINE_ENDS[line];
    Position middle = {(ends[0].row + ends[1].row) / 2, (ends[0].col + ends[1].col) / 2};
    Cell player = peekCell(field, middle);
    return player != EMPTY && peekCell(field, ends[0]) == player &&
           peekCell(field, ends[1]) == player;
}

static Value runPlotField(Example *example) {
    Screen *screen = fillScreen(example->fill);
    plotField(screen, &example->field, example->position);
    return describeScreen(example, screen);
}

static Value plotRightField(Example *example) {
    Screen *screen = fillScreen(0);
    for (int i = 0; i < 9; i++) {
        Position cell = {i / 3, i % 3};
        if (peekCell(&example->field, cell) != EMPTY) {
            modelStone(screen, cell, peekCell(&example->field, cell));
        }
        if (isSamePlace(cell, example->position)) {
            modelCursor(screen, cell);
        }
    }
    for (int line = 0; line < LINE_COUNT; line++) {
        if (isWinningLine(&example->field, line)) {
            modelStrike(screen, LINE_ENDS[line][0], LINE_ENDS[line][1]);
            break;
        }
    }
    return describeScreen(example, screen);
}

static bool hasStrayPixels(const Trial *trial) {
    return trial->got.after.unreadable != trial->right.after.unreadable;
}

static bool hasWrongStones(const Trial *trial) {
    return trial->got.after.stones != trial->right.after.stones;
}

static bool hasWrongCursor(const Trial *trial) {
    return trial->got.after.cursors != trial->right.after.cursors;
}

static bool isOverOlderPicture(const Trial *trial) {
    return trial->example.fill != 0;
}

static bool strikesAnotherWin(const Trial *trial) {
    int line = trial->got.after.strike;
    return !hasStrayPixels(trial) && !hasWrongStones(trial) && !hasWrongCursor(trial) &&
           line != NO_STRIKE && isWinningLine(&trial->example.field, line);
}

static bool isTicTacToe(const Example *example) {
    return hasShape(&example->field, TICTACTOE);
}

static bool hasNoWinner(const Trial *trial) {
    return !isWon(&trial->example.field);
}

static const Diagnosis DIAGNOSES[] = {
    {"index-outside", THIS_ACCIDENT, hasNoWinner, leftTheArray,
     "Nobody has won here. How many cells has the winning line then, and do you ask before you use "
     "them?"},
    {"not-cleared", EVERY_FAILURE, NULL, isOverOlderPicture,
     "You go wrong only if the screen held an older picture (? marks a cell with stray pixels). "
     "Which bytes must be cleared first?"},
    {"stray-pixels", THIS_CALL, NULL, hasStrayPixels,
     "A ? marks a cell whose pixels are no clean stone, cursor or strike. What must be drawn "
     "first, and do you draw anything else?"},
    {"wrong-stones", THIS_CALL, NULL, hasWrongStones,
     "The stones differ from the field's. Do you visit every cell, and what does an empty one "
     "get?"},
    {"wrong-cursor", THIS_CALL, NULL, hasWrongCursor,
     "The cursor (+) is wrong. When is there one, and could a stone be drawn over it?"},
    {"wrong-strike", THIS_CALL, NULL, hasFailed,
     "The strike is wrong. Which lesson finds the winning line, and where are its two ends?"},
    END_OF_DIAGNOSES,
};

static const Subject PLOT_FIELD = {.call = "plotField(&screen, &field, $position)",
                                   .given = "Before the call, every byte of the screen is $fill.",
                                   .scene = BOARD_WITH_LAST,
                                   .run = runPlotField,
                                   .oracle = plotRightField,
                                   .isAllowed = isTicTacToe,
                                   .isAlsoRight = strikesAnotherWin,
                                   .answerName = "picture",
                                   .diagnoses = DIAGNOSES};

static void expectPicture(const char *picture, Position cursor, int fill) {
    expectWithAnyBait(
        (Example){.fill = fill, .field = drawField(TICTACTOE, picture), .position = cursor});
}

START_TEST(the_screen_shows_the_stones_and_the_cursor) {
    static const char PICTURE[] = " O  .  . \n"
                                  " . [X] . \n"
                                  " .  X  O ";
    expectPicture(PICTURE, NOWHERE, 0);
    for (int i = 0; i < 9; i++) {
        expectPicture(PICTURE, (Position){i / 3, i % 3}, 0);
    }
    expectPicture(" .  .  . ", (Position){1, 1}, 0);
    expectPicture(PICTURE, NOWHERE, 255);
}
END_TEST

START_TEST(a_win_is_struck_through_in_any_game) {
    expectPicture(" O  .  X \n"
                  " O [X] . \n"
                  " X  .  . ",
                  NOWHERE, 0);
    expectPicture("[X] X  X \n"
                  " X  O  O \n"
                  " X  O  O ",
                  (Position){2, 0}, 0);
    Random random = seedRandom();
    for (int game = 0; game < 24; game++) {
        Example example = {.fill = game % 2 * 255, .field = makeField(TICTACTOE)};
        Cell player = PLAYER_1 + pickBelow(&random, 2);
        while (!isWon(&example.field) && playRandomMove(&example.field, player, &random)) {
            player = getOpponentOf(player);
        }
        example.position = game % 3 == 0 ? NOWHERE : example.field.last;
        expectRight(&example);
    }
}
END_TEST

void addFieldTests(Suite *suite) {
    TCase *tests = addSubject(suite, &PLOT_FIELD);
    tcase_add_test(tests, the_screen_shows_the_stones_and_the_cursor);
    tcase_add_test(tests, a_win_is_struck_through_in_any_game);
}
