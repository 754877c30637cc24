// The LCD game's hex file, driven and watched at the pins.
#include "lcd_board.h"
#include "rig.h"

enum { RECORD_START = 64, SEED_START = 32, HOLD_MS = 1050 };

static LcdBoard board;

#define ASSERT_FIELD(picture) ck_assert_str_eq(seeLcdField(&board), picture)

static void powerOnEmpty(void) {
    startLcdGame(&board, NULL);
}

static void expectSoundRun(void) {
    ck_assert(!board.hasStopped);
    ck_assert_msg(board.lcd.fault == NULL, "%s", board.lcd.fault);
}

/** Steers to each cell of a list such as `a3b2`, and clicks. */
static void playCells(const char *cells) {
    for (; *cells != '\0'; cells += 2) {
        const char *field = seeLcdField(&board);
        int at = (int)strcspn(field, "+xo");
        ck_assert_msg(field[at] != '\0', "There is no cursor in %s", field);
        int right = cells[0] - 'a' - at % 4;
        int up = cells[1] - '1' - (2 - at / 4);
        for (int i = 0; i < abs(right); i++) {
            tapStick(&board, right > 0 ? ARROW_RIGHT : ARROW_LEFT);
        }
        for (int i = 0; i < abs(up); i++) {
            tapStick(&board, up > 0 ? ARROW_UP : ARROW_DOWN);
        }
        pressStick(&board, 30);
    }
}

START_TEST(the_display_is_reset_started_and_cleared_in_time) {
    static const uint8_t START[] = {0x21, 0x80 | 60, 0x06, 0x13, 0x20, 0x0C};
    const Lcd *lcd = &board.lcd;
    ck_assert_uint_gt(lcd->resetEndedAt, CYCLES_PER_MILLISECOND);
    ck_assert_uint_lt(lcd->resetEndedAt, 100 * CYCLES_PER_MILLISECOND);
    ck_assert_mem_eq(lcd->commands, START, sizeof START);
    ck_assert(isLcdOn(lcd));
    ck_assert_int_eq(lcd->pictures, 2);
    ck_assert_uint_ge(lcd->shortestClock, 4);
    ck_assert_uint_lt(lcd->shortestClock, 32);
    ck_assert_msg(isPortBitSet(&board.chip, STICK_BUTTON_PIN), "The button has no pull-up.");
    ck_assert(!isOutput(&board.chip, STICK_BUTTON_PIN));
    ASSERT_FIELD(".../.+./...");
}
END_TEST

START_TEST(hardware_spi_would_be_noticed) {
    enum { SPCR = 0x4C, SPE = 0x40 };
    ck_assert_int_eq(board.chip.avr->data[SPCR], 0);
    board.chip.avr->data[SPCR] = SPE;
    tapStick(&board, ARROW_UP);
    ck_assert_pstr_eq(board.lcd.fault, "hardware SPI has taken D/C");
    board.lcd.fault = NULL;
}
END_TEST

START_TEST(the_picture_has_a_rounded_frame_discs_rings_and_a_cursor) {
    playCells("a3");
    ck_assert_str_eq(seeLcdArea(&board, 0, 0, 50, 25, 1),
                     "...###############################################\n"
                     ".##.........................#.....................\n"
                     ".#..........................#.....................\n"
                     "#...........#####...........#.....................\n"
                     "#..........#######..........#.....................\n"
                     "#.........#########.........#.....................\n"
                     "#........#####.#####........#.....................\n"
                     "#........#####.#####........#.....................\n"
                     "#........###.....###........#.....................\n"
                     "#........#####.#####........#.....................\n"
                     "#........#####.#####........#.....................\n"
                     "#.........#########.........#.....................\n"
                     "#..........#######..........#.....................\n"
                     "#...........#####...........#.....................\n"
                     "#...........................#.....................\n"
                     "#...........................#.....................\n"
                     "##################################################\n"
                     "#...........................#.....................\n"
                     "#...........................#.....................\n"
                     "#...........................#...........#####.....\n"
                     "#...........................#..........#######....\n"
                     "#...........................#.........##.....##...\n"
                     "#...........................#........##.......##..\n"
                     "#...........................#........##.......##..\n"
                     "#...........................#........##.......##..\n");
    ck_assert_str_eq(seeLcdArea(&board, 79, 44, 5, 4, 1), "....#\n"
                                                          "...#.\n"
                                                          "..##.\n"
                                                          "##...\n");
    tapStick(&board, ARROW_RIGHT);
    tapStick(&board, ARROW_DOWN);
    ASSERT_FIELD("X../.o./...");
    pressStick(&board, 30);
    ASSERT_FIELD("X../.o./...");
}
END_TEST

static const struct {
    const char *cells, *field;
    int strikeX, strikeY; /**< a pixel between two of the winning stones, or 0 */
    const char *result;
} ROUNDS[] = {
    {"a3c1c3c2", "XOX/.OX/O.X", 70, 15,
     "###.#.##.##.#.#####.#.#...#..####\n"
     "###.#.#.#.#.#.#####.#.##.##.#.###\n"
     "####.##.#.#.#.#####...##.##.#.###\n"
     "####.##.#.#.#.#####...##.##.#.###\n"
     "####.###.##...#####.#.#...#.#.###\n"},
    {"a3b3a2", "XXO/XO./O..", 52, 18,
     "#.#.##.##.#.#####.####.###..#...#\n"
     "#.#.#.#.#.#.#####.###.#.#.###.###\n"
     "##.##.#.#.#.#####.###.#.##.##..##\n"
     "##.##.#.#.#.#####.###.#.###.#.###\n"
     "##.###.##...#####...##.##..##...#\n"},
    {"b2a2b1a3c3", "XOX/XXO/OXO", 0, 0,
     "########.######...#...#...#######\n"
     "#######.#.######.###.##.#########\n"
     "#######...######.###.##..########\n"
     "#######.#.######.###.##.#########\n"
     "#######.#.######.##...#...#######\n"},
};

START_TEST(a_round_ends_with_its_result_and_a_click_begins_the_next) {
    playCells(ROUNDS[_i].cells);
    ASSERT_FIELD(ROUNDS[_i].field);
    ck_assert(ROUNDS[_i].strikeX == 0 ||
              isLcdPixelDark(&board.lcd, ROUNDS[_i].strikeX, ROUNDS[_i].strikeY));
    waitOnLcd(&board, 1100);
    ck_assert_str_eq(seeLcdArea(&board, 9, 19, 66, 10, 2), ROUNDS[_i].result);
    waitOnLcd(&board, 1000);
    ASSERT_FIELD(ROUNDS[_i].field);
    pressStick(&board, 30);
    ASSERT_FIELD(".../.o./...");
}
END_TEST

static const struct {
    int x, y;
    const char *field;
} TILTS[] = {
    {1023, 512, ".../+../..."}, {0, 512, ".../..+/..."},   {512, 0, ".+./.../..."},
    {512, 1023, ".../.../.+."}, {713, 517, ".../+../..."}, {712, 312, ".../.+./..."},
    {498, 311, ".+./.../..."},  {850, 990, ".../.../.+."}, {40, 200, ".../..+/..."},
};

START_TEST(exact_sloppy_and_slanted_pushes_move_the_cursor) {
    tiltStick(&board, TILTS[_i].x, TILTS[_i].y, 30);
    ASSERT_FIELD(TILTS[_i].field);
}
END_TEST

START_TEST(a_wavering_stick_makes_one_step_and_a_held_one_goes_on_to_the_edge) {
    tapStick(&board, ARROW_LEFT);
    static const int READINGS[][2] = {{305, 517}, {320, 517}, {100, 110}, {110, 100}};
    for (int i = 0; i < 32; i++) {
        moveStick(&board.chip, READINGS[i % 4][0], READINGS[i % 4][1]);
        waitOnLcd(&board, 7);
    }
    tiltStick(&board, STICK_REST, STICK_REST, 1);
    ASSERT_FIELD(".../.+./...");
    tapStick(&board, ARROW_DOWN);
    tiltStick(&board, STICK_REST, STICK_LOW, 800);
    ASSERT_FIELD(".+./.../...");
}
END_TEST

START_TEST(a_stick_that_tilts_while_it_is_pressed_plays_the_cell_that_was_meant) {
    holdPinLow(&board.chip, STICK_BUTTON_PIN, true);
    waitOnLcd(&board, 20);
    moveStick(&board.chip, STICK_HIGH, STICK_REST);
    pressStick(&board, 100);
    ASSERT_FIELD(".../.x./O..");
}
END_TEST

START_TEST(the_menu_goes_back_to_the_round_or_restarts_it) {
    playCells("a3");
    tapStick(&board, ARROW_RIGHT);
    pressStick(&board, HOLD_MS);
    ck_assert_str_eq(seeLcdArea(&board, 35, 19, 14, 10, 2), "...#...\n"
                                                            ".###.#.\n"
                                                            "...#.#.\n"
                                                            ".#.#.#.\n"
                                                            "...#...\n");
    pressStick(&board, 30);
    ASSERT_FIELD("X+./.O./...");
    for (int i = 0; i < 2; i++) {
        pressStick(&board, HOLD_MS);
        tapStick(&board, ARROW_LEFT);
        ASSERT_FIELD(i == 0 ? ".../.o./..." : ".../.+./...");
    }
}
END_TEST

static int findContrastAfterPowerCycle(const uint8_t *eeprom) {
    expectSoundRun();
    closeChip(&board.chip);
    startLcdGame(&board, eeprom);
    return board.lcd.contrast;
}

START_TEST(contrast_outlasts_the_power_unless_its_record_is_damaged) {
    uint8_t before[EEPROM_SIZE];
    memset(before, 0x5A, sizeof before);
    ck_assert_int_eq(findContrastAfterPowerCycle(before), 60);
    pressStick(&board, HOLD_MS);
    tapStick(&board, ARROW_UP);
    tapStick(&board, ARROW_UP);
    ck_assert_int_eq(board.lcd.contrast, 64);
    pressStick(&board, 30);

    uint8_t after[EEPROM_SIZE];
    copyLcdEeprom(&board, after);
    ck_assert_int_eq(findContrastAfterPowerCycle(after), 64);
    for (int i = RECORD_START; i < RECORD_START + 4; i++) {
        after[i] ^= 2;
        ck_assert_int_eq(findContrastAfterPowerCycle(after), 60);
        after[i] ^= 2;
    }
    // Only the seed and this record may have changed: version, contrast and checksum.
    before[SEED_START]++;
    memcpy(&before[RECORD_START], (uint8_t[]){1, 64, 0xF5, 0x7B}, 4);
    ck_assert_mem_eq(after, before, EEPROM_SIZE);
}
END_TEST

START_TEST(a_record_of_version_1_still_opens) {
    uint8_t eeprom[EEPROM_SIZE];
    ck_assert(readStruct(RELEASED_EEPROM, eeprom, sizeof eeprom));
    ck_assert_int_eq(findContrastAfterPowerCycle(eeprom), 64);
}
END_TEST

START_TEST(contrast_stays_between_20_and_90) {
    pressStick(&board, HOLD_MS);
    tiltStick(&board, STICK_REST, _i == 0 ? STICK_HIGH : STICK_LOW, 4000);
    ck_assert_int_eq(board.lcd.contrast, _i == 0 ? 20 : 90);
}
END_TEST

START_TEST(random_handling_never_hangs_it_or_fills_its_memory) {
    Random random = {7};
    for (int i = 0; i < 1000; i++) {
        bool isTilted = pickBelow(&random, 2) == 0;
        moveStick(&board.chip, isTilted ? pickBelow(&random, 1024) : STICK_REST,
                  isTilted ? pickBelow(&random, 1024) : STICK_REST);
        holdPinLow(&board.chip, STICK_BUTTON_PIN, pickBelow(&random, 4) == 0);
        waitOnLcd(&board, 1 + pickBelow(&random, 60));
        if (i % 200 == 100) {
            pressStick(&board, HOLD_MS);
        }
    }
    ck_assert_int_gt(board.lcd.pictures, 100);
    tiltStick(&board, STICK_REST, STICK_REST, 1);
    pressStick(&board, 30);
    pressStick(&board, HOLD_MS);
    tapStick(&board, ARROW_LEFT);
    const char *field = seeLcdField(&board);
    ck_assert_msg(strcmp(field, ".../.+./...") == 0 || strcmp(field, ".../.o./...") == 0, "%s",
                  field);
    ck_assert_int_ge(measureFreeRam(&board.chip), 256);
}
END_TEST

void addTests(TCase *tests) {
    tcase_add_checked_fixture(tests, powerOnEmpty, expectSoundRun);
    tcase_add_test(tests, the_display_is_reset_started_and_cleared_in_time);
    tcase_add_test(tests, hardware_spi_would_be_noticed);
    tcase_add_test(tests, the_picture_has_a_rounded_frame_discs_rings_and_a_cursor);
    ADD_FOR_EACH(tests, a_round_ends_with_its_result_and_a_click_begins_the_next, ROUNDS);
    ADD_FOR_EACH(tests, exact_sloppy_and_slanted_pushes_move_the_cursor, TILTS);
    tcase_add_test(tests, a_wavering_stick_makes_one_step_and_a_held_one_goes_on_to_the_edge);
    tcase_add_test(tests, a_stick_that_tilts_while_it_is_pressed_plays_the_cell_that_was_meant);
    tcase_add_test(tests, the_menu_goes_back_to_the_round_or_restarts_it);
    tcase_add_test(tests, a_record_of_version_1_still_opens);
    tcase_add_test(tests, contrast_outlasts_the_power_unless_its_record_is_damaged);
    tcase_add_loop_test(tests, contrast_stays_between_20_and_90, 0, 2);
    tcase_add_test(tests, random_handling_never_hangs_it_or_fills_its_memory);
}
