#include "pixel_subjects.h"

static void expectOnPanel(Example example, int kind) {
    setPanel(&example, kind);
    expectRight(&example);
}

START_TEST(the_chain_runs_from_the_top_left_as_you_read) {
    expectOnPanel((Example){0}, PLAIN);
}
END_TEST

START_TEST(on_a_serpentine_panel_every_second_row_runs_backwards) {
    expectOnPanel((Example){0}, SERPENTINE);
}
END_TEST

START_TEST(the_picture_turns_clockwise_on_any_panel) {
    for (int kind = TURNED; kind < RGB; kind += TURNED) {
        expectOnPanel((Example){0}, kind);
    }
    for (int kind = TURNED + SERPENTINE; kind < PANEL_KINDS; kind++) {
        expectOnPanel((Example){0}, kind);
    }
}
END_TEST

START_TEST(each_channel_is_scaled_and_rounded_down) {
    expectRight(&(Example){.red = 200, .green = 100, .blue = 50, .brightness = 51});
    expectRight(&(Example){.red = 255, .green = 128, .blue = 1, .brightness = 255});
    Random random = seedRandom();
    for (int brightness = 0; brightness <= UINT8_MAX; brightness++) {
        // With a multiple of 17 the result is often whole, and the least error then shows.
        int channels[] = {UINT8_MAX, 17 * pickBelow(&random, 16), pickBelow(&random, 256)};
        for (int i = 0; i < 3; i++) {
            expectRight(&(Example){.red = channels[i],
                                   .green = channels[(i + 1) % 3],
                                   .blue = channels[(i + 2) % 3],
                                   .brightness = brightness});
        }
    }
}
END_TEST

START_TEST(the_usual_panel_takes_green_then_red_then_blue) {
    expectOnPanel((Example){.red = 200, .green = 100, .blue = 50, .position = {6, 2}}, PLAIN);
}
END_TEST

START_TEST(any_cell_is_painted_in_the_order_of_its_panel) {
    expectOnPanel((Example){.red = 200, .green = 100, .blue = 50, .position = {6, 2}}, RGB);
    for (int i = 0; i < LED_COUNT; i++) {
        Example example = {.red = i,
                           .green = 255 - i % 16,
                           .blue = 100 + i,
                           .position = {i / PANEL_SIDE, i % PANEL_SIDE}};
        expectOnPanel(example, PLAIN);
        example.channels[i % 3] = 0;
        expectOnPanel(example, (i + i / PANEL_KINDS) % PANEL_KINDS);
    }
    expectOnPanel((Example){.position = {3, 3}}, PLAIN);
}
END_TEST

START_TEST(each_cell_gets_its_colour_and_the_rest_is_black) {
    Example example = {.field = drawField(DROP, " .  .  .  .  .  .  O \n"
                                                " .  .  .  .  .  .  X \n"
                                                " .  .  .  .  .  .  O \n"
                                                " .  .  .  .  .  .  X \n"
                                                " .  .  O  .  .  .  O \n"
                                                " X  X  X  O  .  .  X ")};
    setPanel(&example, PLAIN);
    expectWithAnyBait(example);
}
END_TEST

START_TEST(fields_of_every_size_are_painted_on_every_panel) {
    Random random = seedRandom();
    for (int i = LED_COUNT - 1; i >= 0; i--) {
        Shape shape = {1 + i / PANEL_SIDE, 1 + i % PANEL_SIDE, 4, pickBelow(&random, 2) == 0};
        Example example = {.field = makeHalfFullField(shape, &random)};
        layBait(&example.field, (Cell)(i % 3));
        expectOnPanel(example, (i + i / PANEL_KINDS) % PANEL_KINDS);
    }
}
END_TEST

static Example makePicture(Colour bytes, int first, int last) {
    return (Example){
        .channels = {bytes.red, bytes.green, bytes.blue}, .firstLit = first, .lastLit = last};
}

static Example pickPicture(Random *random) {
    Example example = {0};
    for (int i = 0; i < 3; i++) {
        example.channels[i] = pickBelow(random, 256);
    }
    example.firstLit = pickBelow(random, LED_COUNT);
    example.lastLit = example.firstLit + pickBelow(random, LED_COUNT - example.firstLit);
    example.otherBytes = pickBelow(random, 1 + pickBelow(random, 256));
    return example;
}

static void expectEstimate(Colour bytes, int first, int last, int milliamps) {
    expectAnswer(makePicture(bytes, first, last), asInt(milliamps));
}

START_TEST(a_dark_panel_draws_a_little_and_a_white_one_a_lot) {
    expectEstimate((Colour){0, 0, 0}, 0, 63, 64);
    expectEstimate((Colour){255, 0, 0}, 0, 1, 104);
    expectEstimate((Colour){255, 255, 255}, 0, 63, 3904);
}
END_TEST

START_TEST(the_estimate_is_rounded_down_only_once) {
    expectEstimate((Colour){12, 0, 0}, 0, 7, 71);
    Random random = seedRandom();
    for (int i = 0; i < 100; i++) {
        Example example = pickPicture(&random);
        expectRight(&example);
    }
}
END_TEST

static void expectLimit(Example example, int milliamps) {
    example.milliamps = milliamps;
    expectRight(&example);
}

START_TEST(a_picture_is_halved_until_it_fits) {
    Example example = makePicture((Colour){255, 101, 50}, 0, 63);
    expectLimit(example, 1500);
    expectLimit(example, 400);
    expectLimit(example, NO_LIMIT);
}
END_TEST

START_TEST(a_picture_may_draw_exactly_the_limit) {
    expectLimit(makePicture((Colour){255, 0, 0}, 0, 1), 104);
    Random random = seedRandom();
    for (int i = 0; i < 40; i++) {
        Example example = pickPicture(&random);
        Frame frame = getFrame(&example);
        halveToFit(&frame, LED_COUNT + pickBelow(&random, 2000));
        int milliamps = measureCurrent(&frame);
        expectLimit(example, milliamps);
        expectLimit(example, milliamps > LED_COUNT ? milliamps - 1 : LED_COUNT);
    }
    expectLimit(makePicture((Colour){255, 255, 255}, 0, 63), LED_COUNT);
}
END_TEST

Suite *createSuite(void) {
    Suite *suite = suite_create("Pixels");
    TCase *tests = addSubject(suite, &FIND_LED);
    tcase_add_test(tests, the_chain_runs_from_the_top_left_as_you_read);
    tcase_add_test(tests, on_a_serpentine_panel_every_second_row_runs_backwards);
    tcase_add_test(tests, the_picture_turns_clockwise_on_any_panel);

    tests = addSubject(suite, &DIM_COLOUR);
    tcase_add_test(tests, each_channel_is_scaled_and_rounded_down);

    tests = addSubject(suite, &PAINT_CELL);
    tcase_add_test(tests, the_usual_panel_takes_green_then_red_then_blue);
    tcase_add_test(tests, any_cell_is_painted_in_the_order_of_its_panel);

    tests = addSubject(suite, &PAINT_FIELD);
    tcase_add_test(tests, each_cell_gets_its_colour_and_the_rest_is_black);
    tcase_add_test(tests, fields_of_every_size_are_painted_on_every_panel);

    tests = addSubject(suite, &ESTIMATE_CURRENT);
    tcase_add_test(tests, a_dark_panel_draws_a_little_and_a_white_one_a_lot);
    tcase_add_test(tests, the_estimate_is_rounded_down_only_once);

    tests = addSubject(suite, &LIMIT_CURRENT);
    tcase_add_test(tests, a_picture_is_halved_until_it_fits);
    tcase_add_test(tests, a_picture_may_draw_exactly_the_limit);
    return suite;
}
