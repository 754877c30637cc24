// Whole games on the hex file that users flash, through its buttons and LEDs.
#include "matrix_checks.h"

// The computer's moves are those of its first start with an empty EEPROM.
static const char BEATS_THE_DEFAULT_LEVEL[] = "e4d3d5f2g2f3f1e3g3c3";

static const char GREEN_WINS[] = "a1e5a2e6a3e7c1e8";

static void startForTwo(uint8_t game) {
    ck_assert(startMatrixGame(&board, (MenuValues){.game = game, .humans = 1, .brightness = 2}));
}

/** Plays cell after cell from the bottom left, without a thought, until the round is over. */
static Field playCarelessly(Shape shape) {
    Field field = seeField(&board, shape);
    for (int cell = 0; !board.isLedOn; cell += 3) {
        Position move = {cell / shape.cols, cell % shape.cols};
        if (isPlayable(&field, move)) {
            int count = countStonesSeen(&board);
            ck_assert(steerTo(&board, move));
            tapButton(&board, ENTER_PIN);
            ck_assert(awaitStones(&board, count + 2));
            waitMs(&board, 25);
            field = seeField(&board, shape);
        }
    }
    return field;
}

static bool hasLine(const Field *field, Cell player) {
    Field copy = *field;
    bool isFound = false;
    for (int cell = 0; cell < CHAIN_LENGTH; cell++) {
        copy.last = (Position){cell / 8, cell % 8};
        isFound = isFound || (peekCell(&copy, copy.last) == player && isWon(&copy));
    }
    return isFound;
}

START_TEST(an_empty_eeprom_starts_like_the_original) {
    powerOn(&board, buildHex("nano-matrix").text, makeEmptyEeprom());
    ck_assert(awaitStones(&board, 1));
    ck_assert_double_le(toMilliseconds(board.chain.shownAt), 1000);
    for (int cell = 0; cell < CHAIN_LENGTH; cell++) {
        Light light = {.red = cell == 3 * 8 + 4 ? 20 : 0, .blue = cell == 4 * 8 + 4 ? 20 : 0};
        expectLight(cell / 8, cell % 8, light);
    }
    waitMs(&board, 25);
    tapButton(&board, ENTER_PIN);
    expectLight(4, 4, (Light){0, 20, 0});
}
END_TEST

START_TEST(the_recorded_game_beats_the_default_level_and_its_line_flashes) {
    powerOn(&board, buildHex("nano-matrix").text, makeEmptyEeprom());
    Field field = playOnBoard(MATRIX, BEATS_THE_DEFAULT_LEVEL, PLAYER_1);
    ck_assert(isWon(&field) && peekCell(&field, field.last) == PLAYER_2);
    ck_assert(board.isLedOn);
    expectCursor(-1, -1);
    Field withoutLine = field;
    for (int col = 2; col <= 5; col++) {
        withoutLine.cells[2][col] = EMPTY;
    }
    waitMs(&board, 125);
    for (int flash = 0; flash < 3; flash++) {
        expectStones(&field);
        waitMs(&board, 250);
        expectStones(&withoutLine);
        waitMs(&board, 250);
    }
}
END_TEST

START_TEST(each_level_punishes_careless_play) {
    ck_assert(startMatrixGame(&board, (MenuValues){.level = (uint8_t)_i, .brightness = 2}));
    Field field = playCarelessly(MATRIX);
    ck_assert(hasLine(&field, PLAYER_1));
    ck_assert(!hasLine(&field, PLAYER_2));
}
END_TEST

START_TEST(the_novice_can_be_beaten_by_a_tower) {
    ck_assert(startMatrixGame(
        &board, (MenuValues){.game = 1, .level = NOVICE_LEVEL, .starter = 1, .brightness = 2}));
    Field field = seeField(&board, DROP);
    for (int round = 0; round < 8 && !hasLine(&field, PLAYER_2); round++) {
        cyclePower();
        waitMs(&board, 100);
        field = seeField(&board, DROP);
        for (int row = 0; row < 4 && field.cells[row][0] == EMPTY; row++) {
            ck_assert(steerTo(&board, (Position){row, 0}));
            tapButton(&board, ENTER_PIN);
            ck_assert(awaitStones(&board, row < 3 ? 2 * row + 2 : 7));
            waitMs(&board, 25);
            field = seeField(&board, DROP);
        }
    }
    ck_assert(hasLine(&field, PLAYER_2));
}
END_TEST

START_TEST(only_the_plain_ladder_fails_to_block) {
    ck_assert(startMatrixGame(
        &board, (MenuValues){.game = 1, .level = (uint8_t)_i, .starter = 1, .brightness = 2}));
    for (int count = 1; count <= 3 && seeField(&board, DROP).cells[count - 1][0] == EMPTY;
         count++) {
        ck_assert(steerTo(&board, (Position){count - 1, 0}));
        tapButton(&board, ENTER_PIN);
        ck_assert(awaitStones(&board, 2 * count));
        waitMs(&board, 25);
    }
    Field field = seeField(&board, DROP);
    bool isBlocked = false;
    for (int row = 0; row < 4; row++) {
        isBlocked = isBlocked || field.cells[row][0] == PLAYER_1;
    }
    ck_assert(isBlocked == (_i > 0));
}
END_TEST

START_TEST(a_tie_with_the_computer_shows_an_equals_sign_in_turn_with_the_field) {
    ck_assert(startMatrixGame(&board, (MenuValues){.game = 1, .level = 1, .brightness = 2}));
    Field field = playOnBoard(DROP, DROP_TIE, PLAYER_1);
    ck_assert(countCellsWith(&field, EMPTY) == 0 && !isWon(&field));
    ck_assert(board.isLedOn);
    waitMs(&board, 400);
    expectStones(&field);
    waitMs(&board, 200);
    Field sign = makeField(MATRIX);
    ck_assert(readPicture(&sign, ". X X X X X X .\n. . . . . . . .\n. . . . . . . .\n"
                                 ". O O O O O O .\n. . . . . . . .\n. . . . . . . .\n"));
    expectStones(&sign);
    waitMs(&board, 500);
    expectStones(&field);
}
END_TEST

START_TEST(a_full_panel_is_a_tie_and_stays_alight_within_the_current_limit) {
    ck_assert(startMatrixGame(&board, (MenuValues){.humans = 1, .brightness = 5}));
    playOnBoard(MATRIX, FILLS_THE_PANEL, EMPTY);
    ck_assert(board.isLedOn);
    ck_assert(awaitStones(&board, 12));
    ck_assert_int_le(board.mostMilliamps, 400);
    ck_assert_int_gt(board.mostMilliamps, 380);
    tapButton(&board, ENTER_PIN);
    ck_assert_int_eq(countStonesSeen(&board), 0);
}
END_TEST

START_TEST(five_in_a_row_goes_on_after_four) {
    startForTwo(2);
    playOnBoard(PANEL_GAMES[2], "a5a4b5b4c5c4d5d4e5", EMPTY);
    ck_assert(board.isLedOn);
    ck_assert(awaitStones(&board, 4));
}
END_TEST

START_TEST(the_drop_game_has_a_border_and_its_cursor_sits_where_the_stone_will_land) {
    startForTwo(1);
    expectLight(6, 0, (Light){4, 4, 4});
    expectLight(0, 7, (Light){4, 4, 4});
    expectLight(5, 6, (Light){0, 0, 0});
    playOnBoard(DROP, "444444", EMPTY);
    expectCursor(0, 4);
    tapButton(&board, LEFT_PIN);
    expectCursor(0, 2);
}
END_TEST

START_TEST(d8_blinks_at_once_and_in_time_across_the_roll_over) {
    startForTwo(0);
    playOnBoard(MATRIX, GREEN_WINS, EMPTY);
    uint64_t start = board.ledChangedAt;
    ck_assert(board.isLedOn && start < board.chain.shownAt);
    ck_assert_double_lt(toMilliseconds(start), 4500); // The clock rolls over at 5000.
    waitMs(&board, 250);
    for (int half = 1; half <= 12; half++) {
        tapButton(&board, UP_PIN);
        waitMs(&board, 440);
        ck_assert(board.isLedOn == (half % 2 == 0));
        ck_assert_double_eq_tol(toMilliseconds(board.ledChangedAt - start), 500 * half, 4);
    }
}
END_TEST

START_TEST(only_a_new_press_starts_the_next_round_and_the_other_player_begins) {
    powerOn(&board, buildHex("nano-matrix").text, makeEmptyEeprom());
    playOnBoard(MATRIX, BEATS_THE_DEFAULT_LEVEL, PLAYER_1);
    holdPinLow(&board.chip, ENTER_PIN, true);
    waitMs(&board, 1100);
    ck_assert_int_eq(countStonesSeen(&board), 10);
    moveButton(&board, ENTER_PIN, false);
    waitMs(&board, 30);
    tapButton(&board, ENTER_PIN);
    waitMs(&board, 1000);
    ck_assert_int_eq(countStonesSeen(&board), 0);
    ck_assert(!board.isLedOn);
    tapButton(&board, ENTER_PIN);
    ck_assert(awaitStones(&board, 2));
    expectLight(4, 4, (Light){0, 20, 0});
}
END_TEST

START_TEST(for_two_humans_the_cursor_shows_whose_turn_it_is) {
    startForTwo(0);
    expectLight(4, 4, (Light){10, 0, 10});
    tapButton(&board, ENTER_PIN);
    expectLight(4, 5, (Light){0, 10, 10});
}
END_TEST

START_TEST(the_cursor_pulses_and_nothing_goes_dark_at_the_lowest_brightness) {
    ck_assert(startMatrixGame(&board, (MenuValues){.level = 1, .brightness = 0}));
    int faintest = 255;
    for (int waited = 0; waited < 1100; waited++) {
        waitMs(&board, 1);
        expectLight(3, 4, (Light){5, 0, 0});
        int blue = seeCell(&board.chain, 4, 4).blue;
        faintest = blue < faintest ? blue : faintest;
    }
    ck_assert(faintest > 0 && faintest < 5);
}
END_TEST

START_TEST(the_computer_does_not_answer_alike_after_each_power_on) {
    powerOn(&board, buildHex("nano-matrix").text, makeEmptyEeprom());
    uint64_t first = 0;
    bool hasDiffered = false;
    for (int start = 0; start < 6; start++) {
        playOnBoard(MATRIX, "e4e5", PLAYER_1);
        ck_assert(awaitStones(&board, 3));
        uint64_t picture = hashBytes(0, board.chain.lights, sizeof board.chain.lights);
        first = start == 0 ? picture : first;
        hasDiffered = hasDiffered || picture != first;
        cyclePower();
    }
    ck_assert(hasDiffered && awaitStones(&board, 1));
}
END_TEST

void addTests(TCase *tests) {
    useMatrixBoard(tests);
    tcase_add_test(tests, an_empty_eeprom_starts_like_the_original);
    tcase_add_test(tests, the_recorded_game_beats_the_default_level_and_its_line_flashes);
    tcase_add_loop_test(tests, each_level_punishes_careless_play, 0, LEVEL_COUNT);
    tcase_add_test(tests, the_novice_can_be_beaten_by_a_tower);
    tcase_add_loop_test(tests, only_the_plain_ladder_fails_to_block, 0, LEVEL_COUNT);
    tcase_add_test(tests, a_tie_with_the_computer_shows_an_equals_sign_in_turn_with_the_field);
    tcase_add_test(tests, a_full_panel_is_a_tie_and_stays_alight_within_the_current_limit);
    tcase_add_test(tests, five_in_a_row_goes_on_after_four);
    tcase_add_test(tests, the_drop_game_has_a_border_and_its_cursor_sits_where_the_stone_will_land);
    tcase_add_test(tests, d8_blinks_at_once_and_in_time_across_the_roll_over);
    tcase_add_test(tests, only_a_new_press_starts_the_next_round_and_the_other_player_begins);
    tcase_add_test(tests, for_two_humans_the_cursor_shows_whose_turn_it_is);
    tcase_add_test(tests, the_cursor_pulses_and_nothing_goes_dark_at_the_lowest_brightness);
    tcase_add_test(tests, the_computer_does_not_answer_alike_after_each_power_on);
}
