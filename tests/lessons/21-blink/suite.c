#include "blink.h"
#include "registers.h"

/** Bytes in which each bit is seen alone, missing, and with its neighbours the same or not. */
static const int BYTES[] = {0x00, 0xFF, 0x55, 0xAA, 0x01, 0x02, 0x04, 0x08, 0x10, 0x20,
                            0x40, 0x80, 0xFE, 0xFD, 0xFB, 0xF7, 0xEF, 0xDF, 0xBF, 0x7F};

static Example fillRegisters(int byte) {
    return (Example){.registers = {byte, byte, byte, byte, byte}};
}

/** Hands some fillings to `expect`: first with all registers alike, then with random ones. */
static void tryFillings(void (*expect)(Example example)) {
    for (int i = 0; i < COUNT_OF(BYTES); i++) {
        expect(fillRegisters(BYTES[i]));
    }
    Random random = seedRandom();
    for (int round = 0; round < 40; round++) {
        Example example = {0};
        for (int i = 0; i < REGISTER_COUNT; i++) {
            example.registers[i] = pickBelow(&random, 256);
        }
        expect(example);
    }
}

static void putBit(Example *example, int index, int mask, bool isSet) {
    bool wasSet = example->registers[index] / mask % 2 == 1;
    example->registers[index] += (isSet - wasSet) * mask;
}

/** Gives both pins their directions, and Enter its pull-up. */
static Example withPinsSetUp(Example example) {
    putBit(&example, B_DIRECTIONS, LED_MASK, true);
    putBit(&example, D_DIRECTIONS, ENTER_MASK, false);
    putBit(&example, D_LEVELS, ENTER_MASK, true);
    return example;
}

static Value runSetUpPins(Example *example) {
    loadRegisters(example);
    setUpPins();
    answerWithRegisters(example);
    return asNothing();
}

static Value setUpRightly(Example *example) {
    Example changed = withPinsSetUp(*example);
    putBit(&changed, B_LEVELS, LED_MASK, false);
    answerWithChange(example, &changed);
    return asNothing();
}

static const Subject SET_UP_PINS = {.call = "setUpPins()",
                                    .run = runSetUpPins,
                                    .oracle = setUpRightly,
                                    .answerName = "bits",
                                    .diagnoses = SET_UP_DIAGNOSES};

static void expectSetUp(Example example) {
    expectRight(&example);
}

START_TEST(the_pins_are_set_up_on_a_fresh_chip) {
    expectSetUp(fillRegisters(0x00));
}
END_TEST

START_TEST(the_pins_are_set_up_when_every_bit_was_1) {
    expectSetUp(fillRegisters(0xFF));
}
END_TEST

START_TEST(setting_up_leaves_the_other_pins_alone) {
    tryFillings(expectSetUp);
}
END_TEST

/** The contract promises a call of setUpPins, which may prepare more than the registers. */
static void prepareChip(const Example *example) {
    setUpPins();
    loadRegisters(example);
}

static Value runSetLed(Example *example) {
    prepareChip(example);
    setLed(example->isOn != 0);
    answerWithRegisters(example);
    return asNothing();
}

static Value setLedRightly(Example *example) {
    Example changed = *example;
    putBit(&changed, B_LEVELS, LED_MASK, example->isOn != 0);
    answerWithChange(example, &changed);
    return asNothing();
}

static const Subject SET_LED = {.call = "setLed($text)",
                                .run = runSetLed,
                                .oracle = setLedRightly,
                                .answerName = "bits",
                                .diagnoses = LED_DIAGNOSES};

static void expectLed(Example example, bool isOn) {
    example = withPinsSetUp(example);
    example.isOn = isOn;
    snprintf(example.text, sizeof example.text, "%s", isOn ? "true" : "false");
    expectRight(&example);
}

static void expectOnAndOff(Example example) {
    expectLed(example, true);
    expectLed(example, false);
}

START_TEST(the_LED_goes_on) {
    expectLed(fillRegisters(0x00), true);
}
END_TEST

START_TEST(the_LED_goes_off) {
    expectLed((Example){.registers = {[B_LEVELS] = LED_MASK}}, false);
}
END_TEST

START_TEST(an_LED_that_is_right_already_stays_so) {
    expectLed(fillRegisters(0x00), false);
    expectLed((Example){.registers = {[B_LEVELS] = LED_MASK}}, true);
}
END_TEST

START_TEST(the_LED_leaves_the_other_pins_alone) {
    tryFillings(expectOnAndOff);
}
END_TEST

static Value runIsEnterPressed(Example *example) {
    prepareChip(example);
    bool isPressed = isEnterPressed();
    answerWithRegisters(example);
    return asBool(isPressed);
}

static Value readEnterRightly(Example *example) {
    answerWithChange(example, example);
    return asBool(example->registers[D_READINGS] % (2 * ENTER_MASK) < ENTER_MASK);
}

static const Subject IS_ENTER_PRESSED = {.call = "isEnterPressed()",
                                         .given = "PIND holds $text. Bit 0 is the rightmost.",
                                         .run = runIsEnterPressed,
                                         .oracle = readEnterRightly,
                                         .answerName = "bits",
                                         .diagnoses = ENTER_DIAGNOSES};

static Example showReadings(Example example) {
    writeBinary(example.text, example.registers[D_READINGS]);
    return withPinsSetUp(example);
}

static void expectPressed(int readings, bool answer) {
    expectAnswer(showReadings((Example){.registers = {[D_READINGS] = readings}}), asBool(answer));
}

static void expectReading(Example example) {
    example = showReadings(example);
    expectRight(&example);
}

START_TEST(a_pin_at_ground_is_a_pressed_button) {
    expectPressed(0xDF, true);
}
END_TEST

START_TEST(a_pin_at_5_V_is_a_button_that_is_not_pressed) {
    expectPressed(0xFF, false);
}
END_TEST

START_TEST(the_other_pins_make_no_difference_to_Enter) {
    tryFillings(expectReading);
}
END_TEST

Suite *createSuite(void) {
    Suite *suite = suite_create("Blink");
    TCase *tests = addSubject(suite, &SET_UP_PINS);
    tcase_add_test(tests, the_pins_are_set_up_on_a_fresh_chip);
    tcase_add_test(tests, the_pins_are_set_up_when_every_bit_was_1);
    tcase_add_test(tests, setting_up_leaves_the_other_pins_alone);

    tests = addSubject(suite, &SET_LED);
    tcase_add_test(tests, the_LED_goes_on);
    tcase_add_test(tests, the_LED_goes_off);
    tcase_add_test(tests, an_LED_that_is_right_already_stays_so);
    tcase_add_test(tests, the_LED_leaves_the_other_pins_alone);

    tests = addSubject(suite, &IS_ENTER_PRESSED);
    tcase_add_test(tests, a_pin_at_ground_is_a_pressed_button);
    tcase_add_test(tests, a_pin_at_5_V_is_a_button_that_is_not_pressed);
    tcase_add_test(tests, the_other_pins_make_no_difference_to_Enter);
    return suite;
}
