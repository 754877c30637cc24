// The matrix game's menu, and what its EEPROM keeps.
#include "matrix_checks.h"

static const uint8_t VERSION_1_RECORD[RECORD_SIZE] = {0x01, 0x01, 0x02, 0x01, 0x01,
                                                      0x02, 0x03, 0xC7, 0xAE};
static const MenuValues VERSION_1_VALUES = {
    .game = 1, .level = 2, .humans = 1, .starter = 1, .palette = 2, .brightness = 3};

static const int VALUE_COUNTS[] = {3, 5, 2, 2, 4, 6};

static int addChannels(Light light) {
    return light.red + light.green + light.blue;
}

/** In each row of the open menu, the brightest of the lit cells is the chosen one. */
static MenuValues seeMenu(void) {
    uint8_t chosen[COUNT_OF(VALUE_COUNTS)] = {0};
    for (int line = 0; line < COUNT_OF(VALUE_COUNTS); line++) {
        for (int col = 0; col < 7; col++) {
            int light = addChannels(seeCell(&board.chain, 7 - line, col));
            ck_assert_msg((light > 0) == (col < VALUE_COUNTS[line]), "This is not the menu");
            if (light > addChannels(seeCell(&board.chain, 7 - line, chosen[line]))) {
                chosen[line] = (uint8_t)col;
            }
        }
    }
    return (MenuValues){chosen[0], chosen[1], chosen[2], chosen[3], chosen[4], chosen[5]};
}

static void expectMenu(MenuValues expected) {
    MenuValues seen = seeMenu();
    ck_assert_mem_eq(&seen, &expected, sizeof seen);
}

static void expectToStartWith(Eeprom eeprom, MenuValues expected) {
    powerOn(&board, buildHex("nano-matrix").text, eeprom);
    waitMs(&board, 60);
    openMenu(&board);
    expectMenu(expected);
}

/** Taps the buttons that the letters l, r, u, d and e name. */
static void tapAll(const char *letters) {
    static const char byPin[] = "rdeul";
    for (; *letters != '\0'; letters++) {
        tapButton(&board, (MatrixPin)(RIGHT_PIN + (strchr(byPin, *letters) - byPin)));
    }
}

static const char CHOOSE_VERSION_1_VALUES[] = "rdrdrdldrrdr";

START_TEST(the_menu_opens_on_the_defaults_and_holding_its_buttons_changes_nothing) {
    powerOn(&board, buildHex("nano-matrix").text, makeEmptyEeprom());
    waitMs(&board, 100);
    moveButton(&board, RIGHT_PIN, true);
    waitMs(&board, 80);
    moveButton(&board, LEFT_PIN, true);
    waitMs(&board, 1000);
    expectMenu(DEFAULT_VALUES);
    expectLight(7, 7, (Light){0, 0, 20});
}
END_TEST

START_TEST(rows_and_values_wrap_round) {
    expectToStartWith(makeEmptyEeprom(), DEFAULT_VALUES);
    tapAll("lulll");
    expectMenu((MenuValues){.game = 2, .level = 1, .brightness = 5});
    ck_assert_int_gt(seeCell(&board.chain, 2, 7).blue, 0);
    tapAll("rdr");
    expectMenu((MenuValues){.level = 1});
    ck_assert_int_le(board.mostMilliamps, 400);
}
END_TEST

START_TEST(choices_take_effect_and_outlast_the_power) {
    expectToStartWith(makeEmptyEeprom(), DEFAULT_VALUES);
    tapAll(CHOOSE_VERSION_1_VALUES);
    tapAll("e");
    ck_assert_mem_eq(readEeprom(&board).bytes, VERSION_1_RECORD, RECORD_SIZE);
    for (int start = 0; start < 2; start++) {
        tapAll("ee");
        expectLight(0, 3, (Light){40, 31, 0});
        expectLight(1, 3, (Light){40, 0, 0});
        cyclePower();
        waitMs(&board, 60);
    }
}
END_TEST

START_TEST(a_new_level_or_colour_keeps_the_round_and_enter_places_no_stone) {
    ck_assert(startMatrixGame(&board, DEFAULT_VALUES));
    tapAll("e");
    ck_assert(awaitStones(&board, 3));
    openMenu(&board);
    tapAll("dldddr");
    moveButton(&board, ENTER_PIN, true);
    waitMs(&board, 600);
    ck_assert_int_eq(countStonesSeen(&board), 3);
    expectLight(3, 4, (Light){0, 20, 0});
    expectLight(4, 4, (Light){20, 0, 0});
}
END_TEST

START_TEST(a_menu_left_as_it_was_writes_nothing) {
    expectToStartWith(makeEmptyEeprom(), DEFAULT_VALUES);
    tapAll("rle");
    ck_assert_int_eq(countStonesSeen(&board), 1);
    ck_assert_mem_eq(readEeprom(&board).bytes, makeEmptyEeprom().bytes, RECORD_SIZE);
}
END_TEST

START_TEST(a_record_of_version_1_still_opens) {
    Eeprom eeprom;
    ck_assert(readStruct(RELEASED_EEPROM, &eeprom, sizeof eeprom));
    expectToStartWith(eeprom, VERSION_1_VALUES);
}
END_TEST

START_TEST(a_flipped_bit_in_any_byte_gives_the_defaults) {
    Eeprom eeprom = makeEeprom(1, VERSION_1_VALUES);
    eeprom.bytes[_i] ^= 1U;
    expectToStartWith(eeprom, DEFAULT_VALUES);
}
END_TEST

START_TEST(a_value_out_of_range_gives_the_defaults_despite_its_checksum) {
    MenuValues values = VERSION_1_VALUES;
    ((uint8_t *)&values)[_i] = (uint8_t)VALUE_COUNTS[_i];
    expectToStartWith(makeEeprom(1, values), DEFAULT_VALUES);
}
END_TEST

START_TEST(an_unknown_version_or_all_zeros_give_the_defaults) {
    expectToStartWith(makeEeprom(2, VERSION_1_VALUES), DEFAULT_VALUES);
    expectToStartWith((Eeprom){{0}}, DEFAULT_VALUES);
}
END_TEST

START_TEST(a_power_cut_after_any_byte_of_a_save_gives_the_defaults) {
    expectToStartWith(makeEeprom(1, VERSION_1_VALUES), VERSION_1_VALUES);
    tapAll("rdldldldrdr");
    MenuValues chosen = seeMenu();
    static Eeprom stages[2 * RECORD_SIZE];
    int count = 1;
    stages[0] = readEeprom(&board);
    holdPinLow(&board.chip, ENTER_PIN, true);
    for (long frames = board.chain.frameCount; board.chain.frameCount == frames;) {
        ck_assert(stepChip(&board.chip) && count < COUNT_OF(stages));
        stages[count] = readEeprom(&board);
        count += memcmp(&stages[count], &stages[count - 1], RECORD_SIZE) != 0;
    }
    ck_assert_int_gt(count, RECORD_SIZE);
    for (int stage = 1; stage < count; stage++) {
        expectToStartWith(stages[stage], stage == count - 1 ? chosen : DEFAULT_VALUES);
    }
}
END_TEST

void addTests(TCase *tests) {
    useMatrixBoard(tests);
    tcase_add_test(tests, the_menu_opens_on_the_defaults_and_holding_its_buttons_changes_nothing);
    tcase_add_test(tests, rows_and_values_wrap_round);
    tcase_add_test(tests, choices_take_effect_and_outlast_the_power);
    tcase_add_test(tests, a_new_level_or_colour_keeps_the_round_and_enter_places_no_stone);
    tcase_add_test(tests, a_menu_left_as_it_was_writes_nothing);
    tcase_add_test(tests, a_record_of_version_1_still_opens);
    ADD_FOR_EACH(tests, a_flipped_bit_in_any_byte_gives_the_defaults, VERSION_1_RECORD);
    ADD_FOR_EACH(tests, a_value_out_of_range_gives_the_defaults_despite_its_checksum, VALUE_COUNTS);
    tcase_add_test(tests, an_unknown_version_or_all_zeros_give_the_defaults);
    tcase_add_test(tests, a_power_cut_after_any_byte_of_a_save_gives_the_defaults);
}
