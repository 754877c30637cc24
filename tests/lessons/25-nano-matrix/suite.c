#include <string.h>

#include "console_test.h"

static const Shape SMALL = {3, 4, 3, false};
static const Shape SMALL_DROP = {3, 4, 3, true};

#define EARLY " .  .  .  . \n .  .  X  . \n .  .  O  . "
#define X_CAN_WIN " .  .  .  . \n O  O  .  . \n X  X  .  . "
#define X_HAS_WON " .  .  .  . \n O  O  .  . \n X  X [X] . "
#define NEARLY_TIED " X  O  X  . \n X  O  X  O \n O  X  O  X "
#define TIED " X  O  X [O]\n X  O  X  O \n O  X  O  X "

/** The clock rolls over during the longer scripts. */
enum { BEFORE_ROLL_OVER = -300, AFTER_A_MINUTE = 70000 };

static Example makeConsole(Field field, Position cursor, Cell turn, Cell computer) {
    Example example = {.field = field, .position = cursor, .player = turn};
    example.computer = (int)computer;
    example.starter = PLAYER_1;
    example.clock = AFTER_A_MINUTE;
    example.milliamps = NO_LIMIT;
    return example;
}

/** Plays at random, on a random shape and panel. In about half of these, the round is over. */
static Example pickConsole(Random *random) {
    const Shape shapes[] = {SMALL, SMALL_DROP, TICTACTOE, DROP, MATRIX, {5, 2, 4, false}};
    Field field = makeField(shapes[pickBelow(random, COUNT_OF(shapes))]);
    Cell starter = PLAYER_1 + pickBelow(random, 2);
    Cell turn = starter;
    for (int moves = pickBelow(random, field.rows * field.cols + 1); moves > 0 && !isWon(&field);
         moves--) {
        playRandomMove(&field, turn, random);
        turn = getOpponentOf(turn);
    }
    layBait(&field, (Cell)pickBelow(random, 3));
    Position cell = {pickBelow(random, field.rows), 0};
    cell.col = pickBelow(random, field.cols);
    Example example =
        makeConsole(field, settleOnField(&field, cell), turn, (Cell)pickBelow(random, 3));
    example.starter = (int)starter;
    example.panelKind = pickBelow(random, PANEL_KINDS);
    example.milliamps = 150 + pickBelow(random, 600);
    return example;
}

static void expectShown(const char *picture, int milliamps) {
    Example example = makeConsole(drawField(SMALL, picture), (Position){2, 3}, PLAYER_1, PLAYER_2);
    example.milliamps = milliamps;
    expectRight(&example);
}

START_TEST(the_field_is_shown_with_the_cursor_until_the_round_is_over) {
    expectShown(EARLY, NO_LIMIT);
    expectShown(X_HAS_WON, NO_LIMIT);
    expectShown(TIED, NO_LIMIT);
}
END_TEST

START_TEST(a_frame_keeps_to_the_current_of_its_panel) {
    expectShown(EARLY, 150);
    Random random = seedRandom();
    for (int i = 0; i < 20; i++) {
        Example example = pickConsole(&random);
        expectRight(&example);
    }
}
END_TEST

START_TEST(all_five_buttons_must_be_released_before_they_count) {
    Example example = makeConsole(drawField(SMALL, EARLY), (Position){1, 1}, PLAYER_1, PLAYER_2);
    expectRight(&example);
    example.history = 1 << ARROW_RIGHT | 1 << ENTER;
    expectRight(&example);
}
END_TEST

static void expectStart(Shape shape, Cell starter, Cell computer, bool wasDown) {
    Random random = seedRandom();
    Example example = makeConsole(makeFullField(shape, &random), NOWHERE, starter, computer);
    example.history = wasDown;
    writeExampleText(&example,
                     shape.gravity ? "Its field has %d rows, %d cols and gravity."
                                   : "Its field has %d rows, %d cols and no gravity.",
                     shape.rows, shape.cols);
    expectRight(&example);
}

START_TEST(a_start_gives_new_buttons_a_new_round_and_a_picture) {
    expectStart(MATRIX, PLAYER_1, PLAYER_2, false);
    expectStart(MATRIX, PLAYER_2, EMPTY, true);
}
END_TEST

START_TEST(any_game_starts_with_no_move_and_the_cursor_in_the_middle) {
    expectStart(MATRIX, PLAYER_1, PLAYER_1, false);
    expectStart(SMALL, PLAYER_2, PLAYER_2, true);
    expectStart((Shape){6, 3, 3, false}, PLAYER_1, EMPTY, false);
    expectStart(DROP, PLAYER_2, PLAYER_1, true);
}
END_TEST

/** passes.c explains the scripts. It is X's turn. */
static void expectScript(Shape shape, const char *picture, Position cursor, Cell computer,
                         const char *script) {
    Example example = makeConsole(drawField(shape, picture), cursor, PLAYER_1, computer);
    example.clock = BEFORE_ROLL_OVER;
    snprintf(example.text, sizeof example.text, "%s", script);
    expectRight(&example);
}

START_TEST(an_arrow_moves_the_cursor_once_and_repeats_when_held) {
    expectScript(SMALL, EARLY, (Position){1, 0}, PLAYER_2, "30 r30 30 u30 30 l30 30 d30 30");
    expectScript(SMALL, EARLY, (Position){1, 0}, PLAYER_2, "r10 10 r10 30 r30 30");
    expectScript(SMALL, EARLY, (Position){1, 0}, PLAYER_2, "r600 30");
}
END_TEST

START_TEST(each_press_of_enter_plays_one_stone) {
    expectScript(SMALL, EARLY, (Position){2, 0}, EMPTY, "e30 30 e30 30");
    expectScript(SMALL, EARLY, (Position){2, 0}, EMPTY, "e10 10 e600 30");
    expectScript(SMALL_DROP, EARLY, (Position){2, 2}, EMPTY, "e30 30 e30 30");
    expectScript(SMALL, EARLY, (Position){2, 0}, EMPTY, "e10 r30 30");
}
END_TEST

START_TEST(the_computer_moves_in_a_pass_of_its_own) {
    expectScript(SMALL, EARLY, (Position){2, 1}, PLAYER_1, "300");
    expectScript(SMALL, EARLY, (Position){0, 0}, PLAYER_1, "300");
    expectScript(SMALL_DROP, EARLY, (Position){0, 0}, PLAYER_1, "300");
    expectScript(SMALL, EARLY, (Position){2, 1}, PLAYER_2, "e30 300 e30 300");
}
END_TEST

START_TEST(presses_during_the_turn_of_the_computer_do_not_count) {
    expectScript(SMALL, EARLY, (Position){2, 1}, PLAYER_1, "100 e200 30 e30");
    expectScript(SMALL, EARLY, (Position){2, 1}, PLAYER_1, "100 lrud200 30 r30");
    expectScript(SMALL, EARLY, (Position){2, 1}, PLAYER_1, "re210 10 re30");
}
END_TEST

START_TEST(a_finished_round_stays_until_enter_begins_the_next) {
    expectScript(SMALL, X_CAN_WIN, (Position){0, 2}, PLAYER_2, "e30 30 r30 30 e30 300");
    expectScript(SMALL, X_CAN_WIN, (Position){2, 2}, PLAYER_1, "300 e30 30 e30");
    expectScript(SMALL, NEARLY_TIED, (Position){2, 3}, EMPTY, "e600 30 e600 30");
    expectScript(SMALL_DROP, TIED, (Position){2, 3}, PLAYER_1, "30 e30 30");
}
END_TEST

/** Buttons close together and then rest, so it is all one whether a new round ignores presses. */
static void pickScript(Random *random, char *script, size_t size) {
    static const char *const PRESSES[] = {"l", "r",  "u",  "d",  "e", "e",
                                          "e", "ru", "ld", "de", "le"};
    for (int i = 0; i < 4; i++) {
        size_t length = strlen(script);
        snprintf(script + length, size - length, "%s30 %d ",
                 PRESSES[pickBelow(random, COUNT_OF(PRESSES))], i == 1 ? 220 : 30);
    }
}

START_TEST(arrows_come_in_order_and_before_enter_in_any_game) {
    expectScript(SMALL, EARLY, (Position){1, 1}, EMPTY, "ru30 30 ld30 30 ud30 30 lr30 30 re30");
    Random random = seedRandom();
    for (int i = 0; i < 30; i++) {
        Example example = pickConsole(&random);
        pickScript(&random, example.text, sizeof example.text);
        expectRight(&example);
    }
}
END_TEST

Suite *createSuite(void) {
    Suite *suite = suite_create("Nano matrix");
    TCase *tests = addSubject(suite, &SHOW_CONSOLE);
    tcase_add_test(tests, the_field_is_shown_with_the_cursor_until_the_round_is_over);
    tcase_add_test(tests, a_frame_keeps_to_the_current_of_its_panel);

    tests = addSubject(suite, &IGNORE_PRESSES);
    tcase_add_test(tests, all_five_buttons_must_be_released_before_they_count);

    tests = addSubject(suite, &START_CONSOLE);
    tcase_add_test(tests, a_start_gives_new_buttons_a_new_round_and_a_picture);
    tcase_add_test(tests, any_game_starts_with_no_move_and_the_cursor_in_the_middle);

    tests = addSubject(suite, &UPDATE_CONSOLE);
    tcase_add_test(tests, an_arrow_moves_the_cursor_once_and_repeats_when_held);
    tcase_add_test(tests, each_press_of_enter_plays_one_stone);
    tcase_add_test(tests, the_computer_moves_in_a_pass_of_its_own);
    tcase_add_test(tests, presses_during_the_turn_of_the_computer_do_not_count);
    tcase_add_test(tests, a_finished_round_stays_until_enter_begins_the_next);
    tcase_add_test(tests, arrows_come_in_order_and_before_enter_in_any_game);
    return suite;
}
