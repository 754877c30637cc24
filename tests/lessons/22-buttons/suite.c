#include "buttons.h"
#include "history.h"
#include "message.h"

static Value runUpdateButton(Example *example) {
    History history = unpackHistory(example);
    Button button = {.repeats = history.repeats};
    for (int i = 0; i < history.count; i++) {
        Look *look = &history.looks[i];
        look->isEvent = updateButton(&button, look->isClosed, (uint32_t)look->time);
        look->isDown = button.isDown;
        if (history.hasNeighbour && i + 1 < history.count) {
            // Pressed just before the next look, it overwrites any time that the buttons share.
            Button neighbour = {.repeats = !history.repeats};
            updateButton(&neighbour, true, (uint32_t)look[1].time);
        }
    }
    history.repeats = button.repeats;
    history.closedAt = button.closedAt;
    history.pressedAt = button.pressedAt;
    history.firedAt = button.firedAt;
    answerWithHistory(example, &history);
    return asNothing();
}

static Value updateRightly(Example *example) {
    History history = unpackHistory(example);
    workOutHistory(&history);
    answerWithHistory(example, &history);
    return asNothing();
}

static const Subject UPDATE_BUTTON = {.call = "updateButton(...)",
                                      .given = "$text",
                                      .run = runUpdateButton,
                                      .oracle = updateRightly,
                                      .answerName = "time line",
                                      .diagnoses = UPDATE_DIAGNOSES};

static void expectHistory(const History *history) {
    Example example = {0};
    packHistory(&example, history);
    Message remark = makePlainMessage(history->hasNeighbour ? "Others are pressed in between."
                                                            : "Each line below is one call.");
    writeExampleText(&example,
                     history->repeats ? "The button is new and repeats. %s"
                                      : "The button is new and does not repeat. %s",
                     remark.packed);
    expectRight(&example);
}

typedef enum { PRESS, HOLD, RELEASE, CHATTER, FIRST_REPEAT, NEXT_REPEAT } Topic;

/** A verdict has room for six looks. Clear cases come before those that turn on a millisecond. */
static const struct {
    Topic topic;
    bool repeats;
    const char *looks;
} STORIES[] = {
    {PRESS, false, "1000 closed event"},
    {PRESS, true, "1000 open, 1001 closed event"},
    {HOLD, false, "1000 closed event, 1001 closed, 1002 closed"},
    {HOLD, false, "1000 closed event, 1100 closed, 1500 closed, 2000 closed"},
    {RELEASE, false, "1000 closed event, 1050 open, 1051 closed event"},
    {RELEASE, true, "1000 closed event, 1015 open, 1030 open, 1045 open, 1046 closed event"},
    {CHATTER, false, "1000 closed event, 1001 open, 1002 closed, 1003 open, 1004 closed"},
    {CHATTER, false, "1000 closed event, 1100 closed, 1101 open, 1102 closed, 1130 open"},
    {CHATTER, false, "1000 closed event, 1019 open, 1020 open, 1020 closed event"},
    {CHATTER, false, "1000 closed event, 1005 open, 1100 closed"},
    {FIRST_REPEAT, true, "1000 closed event, 1200 closed, 1450 closed event"},
    {FIRST_REPEAT, true, "1000 closed event, 1399 closed, 1400 closed event"},
    {FIRST_REPEAT, true, "1000 closed event, 1390 closed, 1405 open, 1406 closed event"},
    {FIRST_REPEAT, true, "1000 closed event, 1450 open, 1500 closed event, 1700 closed"},
    {NEXT_REPEAT, true, "1000 closed event, 1400 closed event, 1450 closed, 1600 closed event"},
    {NEXT_REPEAT, true, "1000 closed event, 1400 closed event, 1549 closed, 1550 closed event"},
    {NEXT_REPEAT, true, "1000 closed event, 3000 closed event, 3001 closed, 3150 closed event"},
    {NEXT_REPEAT, true,
     "1000 closed event, 1400 closed event, 1430 open, 1440 closed event, 1700 closed"},
    {NEXT_REPEAT, true,
     "1000 closed event, 1400 closed event, 1600 closed event, 1749 closed, 1750 closed event"},
};

static History getStory(int index) {
    return readStory(STORIES[index].repeats, STORIES[index].looks);
}

static void expectStories(Topic topic) {
    for (int i = 0; i < COUNT_OF(STORIES); i++) {
        if (STORIES[i].topic != topic) {
            continue;
        }
        History stated = getStory(i);
        History right = stated;
        workOutHistory(&right);
        for (int j = 0; j < stated.count; j++) {
            if (stated.looks[j].isEvent != right.looks[j].isEvent) {
                ck_abort_msg("The oracle disagrees with this story: %s", STORIES[i].looks);
            }
        }
        expectHistory(&stated);
    }
}

START_TEST(a_press_gives_an_event_at_once) {
    expectStories(PRESS);
}
END_TEST

START_TEST(a_held_button_that_does_not_repeat_gives_one_event) {
    expectStories(HOLD);
}
END_TEST

START_TEST(a_released_button_can_be_pressed_again) {
    expectStories(RELEASE);
}
END_TEST

START_TEST(chatter_does_not_release_a_button) {
    expectStories(CHATTER);
}
END_TEST

START_TEST(a_held_arrow_repeats_after_a_wait) {
    expectStories(FIRST_REPEAT);
}
END_TEST

START_TEST(further_repeats_come_at_a_steady_pace) {
    expectStories(NEXT_REPEAT);
}
END_TEST

/** Tries a story at another time of the clock, with one of its looks at just that moment. */
static void expectShifted(History history, int index, int64_t moment) {
    int64_t shift = moment - history.looks[index].time;
    for (int i = 0; i < history.count; i++) {
        history.looks[i].time += shift;
    }
    expectHistory(&history);
}

START_TEST(a_button_works_at_any_time_of_the_clock) {
    for (int i = 0; i < COUNT_OF(STORIES); i++) {
        expectShifted(getStory(i), 0, 0);
        expectShifted(getStory(i), 0, 100000);
    }
    for (int i = 0; i < COUNT_OF(STORIES); i++) {
        History story = getStory(i);
        expectShifted(story, 0, UINT16_MAX);
        expectShifted(story, 0, INT32_MAX);
        for (int index = 1; index < story.count; index++) {
            expectShifted(story, index, CLOCK_TURN);
        }
    }
}
END_TEST

/** Its pauses lie around the contract's three limits, or look short in a narrower type. */
static History makeRandomHistory(Random *random, int count) {
    static const int PAUSES[] = {0,   1,   1,   5,   10,  19,  20,    21,    130,
                                 149, 150, 250, 260, 399, 400, 40000, 65541, 86400000};
    History history = {.repeats = pickBelow(random, 4) > 0, .count = count};
    int64_t time = 1000;
    for (int i = 0; i < count; i++) {
        history.looks[i] = (Look){.time = time, .isClosed = i == 0 || pickBelow(random, 3) > 0};
        time += PAUSES[pickBelow(random, COUNT_OF(PAUSES))];
    }
    return history;
}

START_TEST(random_presses_and_long_pauses_give_the_right_events) {
    History longHold = readStory(true, "1000 closed, 66600 closed, 132140 closed, 197680 open");
    expectHistory(&longHold);
    Random random = seedRandom();
    for (int i = 0; i < 160; i++) {
        History history = makeRandomHistory(&random, i < 150 ? 6 : MOST_LOOKS);
        expectHistory(&history);
    }
}
END_TEST

START_TEST(buttons_do_not_disturb_each_other) {
    for (int i = 0; i < COUNT_OF(STORIES); i++) {
        History story = getStory(i);
        story.hasNeighbour = true;
        expectHistory(&story);
    }
}
END_TEST

// The firmware reads these members, for instance to tell a long press from a short one.
START_TEST(a_button_keeps_the_times_that_the_header_describes) {
    static const char *const LOOKS[] = {"1000 closed, 1010 closed, 1015 open",
                                        "1000 closed, 1410 closed, 1450 closed",
                                        "1000 closed, 1050 open, 1060 closed"};
    for (int i = 0; i < 2 * COUNT_OF(LOOKS); i++) {
        History story = readStory(i % 2 == 1, LOOKS[i / 2]);
        story.showsStamps = true;
        expectHistory(&story);
    }
}
END_TEST

Suite *createSuite(void) {
    Suite *suite = suite_create("Buttons");
    addElapsedTests(suite);
    TCase *tests = addSubject(suite, &UPDATE_BUTTON);
    tcase_add_test(tests, a_press_gives_an_event_at_once);
    tcase_add_test(tests, a_held_button_that_does_not_repeat_gives_one_event);
    tcase_add_test(tests, a_released_button_can_be_pressed_again);
    tcase_add_test(tests, chatter_does_not_release_a_button);
    tcase_add_test(tests, a_held_arrow_repeats_after_a_wait);
    tcase_add_test(tests, further_repeats_come_at_a_steady_pace);
    tcase_add_test(tests, a_button_works_at_any_time_of_the_clock);
    tcase_add_test(tests, random_presses_and_long_pauses_give_the_right_events);
    tcase_add_test(tests, buttons_do_not_disturb_each_other);
    tcase_add_test(tests, a_button_keeps_the_times_that_the_header_describes);
    return suite;
}
