#include "bad_choices.h"
#include "open_lines.h"
#include "open_windows.h"

static int countWindows(const Field *field, Position position, Cell player, Slip slip) {
    int count = 0;
    for (Direction direction = ALONG_ROW; direction < DIRECTION_COUNT; direction++) {
        count += findOpenWindows(field, position, player, direction, slip).count;
    }
    return count;
}

static Value runCountOpenLines(Example *example) {
    return asInt(countOpenLines(&example->field, example->position, example->player));
}

static Value countByRoom(Example *example) {
    return asInt(
        countWindows(&example->field, example->position, example->player, (Slip)example->slip));
}

static int countAlong(const Example *example, Direction direction) {
    return findOpenWindows(&example->field, example->position, example->player, direction, NO_SLIP)
        .count;
}

static bool countedDirections(const Trial *trial) {
    const Example *example = &trial->example;
    int count = 0;
    for (Direction direction = ALONG_ROW; direction < DIRECTION_COUNT; direction++) {
        count += countAlong(example, direction) > 0;
    }
    return trial->got.value.number == count;
}

static bool countedTwice(const Trial *trial) {
    return trial->got.value.number == 2 * trial->right.value.number;
}

static int countExcess(const Trial *trial) {
    return trial->got.value.number - trial->right.value.number;
}

static bool countedRisingTwice(const Trial *trial) {
    const Example *example = &trial->example;
    return countExcess(trial) == countAlong(example, RISING) - countAlong(example, FALLING);
}

static bool countedFallingTwice(const Trial *trial) {
    const Example *example = &trial->example;
    return countExcess(trial) == countAlong(example, FALLING) - countAlong(example, RISING);
}

static bool countedOnlyEmptyLines(const Trial *trial) {
    Example example = trial->example;
    Field *field = &example.field;
    for (int cell = 0; cell < field->rows * field->cols; cell++) {
        Cell *content = &field->cells[cell / field->cols][cell % field->cols];
        *content = *content == EMPTY ? EMPTY : getOpponentOf(example.player);
    }
    return trial->got.value.number == countByRoom(&example).number;
}

static bool passesWithThreeNeeded(const Trial *trial) {
    return trial->passed || trial->example.field.needed != 3;
}

static const Diagnosis COUNT_DIAGNOSES[] = {
    {"counts-directions", EVERY_CALL, NULL, countedDirections,
     "You never count more than one line in a direction. How many lines of four fit into five "
     "free cells?"},
    {"counts-twice", EVERY_CALL, NULL, countedTwice,
     "Each of your answers is twice the right one. Is a line from right to left a new line?"},
    {"own-stones-close", EVERY_CALL, NULL, countedOnlyEmptyLines,
     "You count only lines that hold no stone at all. Is a player's own stone in the way?"},
    OPEN_WINDOW_DIAGNOSES(true),
    {"rising-twice", EVERY_CALL, NULL, countedRisingTwice,
     "Your answers fit a search that counts rising diagonals twice, and falling ones never. Draw "
     "your four steps: are two of them opposites?"},
    {"falling-twice", EVERY_CALL, NULL, countedFallingTwice,
     "Your answers fit a search that counts falling diagonals twice, and rising ones never. Draw "
     "your four steps: are two of them opposites?"},
    {"three-written-in", EVERY_CALL, NULL, passesWithThreeNeeded,
     "You are right wherever three in a row are needed, but not here. Where does your code get "
     "the length of a line from?"},
    {"counts-too-many", THIS_CALL, NULL, answeredTooHigh,
     "Draw the open lines through the cell. Does your code count one that leaves the field, "
     "misses the cell or holds an opposing stone?"},
    {"counts-too-few", THIS_CALL, NULL, answeredTooLow,
     "Draw the open lines through the cell, and mark where each begins. Does your code try all "
     "those starts, also after it has met a closed line?"},
    END_OF_DIAGNOSES,
};

static const Subject COUNT_OPEN_LINES = {.call = "countOpenLines(&field, $position, $player)",
                                         .scene = BOARD_WITH_POSITION,
                                         .run = runCountOpenLines,
                                         .oracle = countByRoom,
                                         .isAllowed = isFreeCellOfGame,
                                         .diagnoses = COUNT_DIAGNOSES};

START_TEST(the_centre_is_on_four_lines_a_corner_on_three_and_a_side_on_two) {
    static const int COUNTS[9] = {3, 2, 3, 2, 4, 2, 3, 2, 3};
    for (int i = 0; i < 9; i++) {
        int cell = (i + 4) % 9;
        expectForCell(TICTACTOE, "", (Position){cell / 3, cell % 3}, COUNTS[cell]);
    }
}
END_TEST

START_TEST(only_an_opposing_stone_closes_a_line) {
    expectForCell(TICTACTOE, "[O] .  . ", (Position){1, 1}, 3);
    expectForCell(TICTACTOE, "[X] .  . ", (Position){1, 1}, 4);
}
END_TEST

START_TEST(lines_that_overlap_count_one_by_one) {
    expectForCell(DROP, "", (Position){0, 3}, 7);
    expectForCell(DROP, " .  X  .  .  . [O] . ", (Position){0, 3}, 5);
    expectForCell(DROP, "", (Position){2, 3}, 13);
    expectForCell(FIVE, "", (Position){7, 7}, 20);
}
END_TEST

START_TEST(the_count_is_right_in_random_games) {
    expectForRandomCells(10);
}
END_TEST

/** Urgent moves are all alike, whatever their lines. No cell is on 100 lines. */
static int rateLines(const Field *field, Position move, Cell player) {
    int urgency = rateUrgency(field, move, player);
    return urgency > 0 ? 100 * urgency : countWindows(field, move, player, NO_SLIP);
}

static int rateOpposingLines(const Field *field, Position move, Cell player) {
    int urgency = rateUrgency(field, move, player);
    return urgency > 0 ? 100 * urgency : countWindows(field, move, getOpponentOf(player), NO_SLIP);
}

static bool choseByOpposingLines(const Trial *trial) {
    return choseBy(trial, rateOpposingLines);
}

static const Diagnosis CHOICE_DIAGNOSES[] = {
    PLAYER_DIAGNOSES,
    URGENCY_DIAGNOSES,
    {"gives-up", THIS_CALL, NULL, gaveNoMove,
     "You answer that there is no move, but there is room. Can a move with 0 open lines beat the "
     "value that your search starts with?"},
    {"counts-for-the-opponent", EVERY_CALL, isInMidGame, choseByOpposingLines,
     "You choose the cell with the most lines for the other player. For whom should they be open?"},
    {"fewer-open-lines", THIS_CALL, NULL, hasFailed,
     "Another move is on more open lines. Do you look at every move, and when you meet a better "
     "one, do you remember both the move and its count?"},
    END_OF_DIAGNOSES,
};

static const Chooser CHOOSE_OPEN_LINES = {{.call = "chooseOpenLines(&field, $player, &search)",
                                           CHOOSER_SUBJECT,
                                           .isAllowed = isStillUndecided,
                                           .diagnoses = CHOICE_DIAGNOSES},
                                          chooseOpenLines,
                                          rateLines};

START_TEST(the_move_on_the_most_open_lines_is_chosen) {
    expectMove(TICTACTOE, "", (Position){1, 1});
    expectMove(DROP, " .  .  .  . [X] .  . ", (Position){1, 4});
    expectMove((Shape){3, 3, 3, true}, " .  . [X]", (Position){0, 0});
    expectOnEmptyFields();
    expectSeedToRepeat();
}
END_TEST

START_TEST(a_win_comes_first_and_then_a_block) {
    expectAtEveryGap(TICTACTOE, true);
    expectAtEveryGap(TICTACTOE, false);
    expectMove(TICTACTOE,
               " X  O [X]\n"
               " X  O  . \n"
               " .  .  . ",
               (Position){0, 1});
}
END_TEST

START_TEST(a_move_on_no_open_line_is_still_a_move) {
    expectOnLastFreeCells();
}
END_TEST

START_TEST(a_full_field_has_no_move) {
    expectOnFullFields();
}
END_TEST

START_TEST(the_choice_is_right_in_random_games) {
    expectOnRandomFields(5);
}
END_TEST

Suite *createSuite(void) {
    Suite *suite = suite_create("Open lines");
    TCase *tests = addSubject(suite, &COUNT_OPEN_LINES);
    tcase_add_test(tests, the_centre_is_on_four_lines_a_corner_on_three_and_a_side_on_two);
    tcase_add_test(tests, only_an_opposing_stone_closes_a_line);
    tcase_add_test(tests, lines_that_overlap_count_one_by_one);
    tcase_add_test(tests, the_count_is_right_in_random_games);

    tests = addSubject(suite, &CHOOSE_OPEN_LINES.subject);
    tcase_add_test(tests, the_move_on_the_most_open_lines_is_chosen);
    tcase_add_test(tests, a_win_comes_first_and_then_a_block);
    tcase_add_test(tests, a_move_on_no_open_line_is_still_a_move);
    tcase_add_test(tests, a_full_field_has_no_move);
    tcase_add_test(tests, the_choice_is_right_in_random_games);
    return suite;
}
