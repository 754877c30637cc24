// The tests of findArrow.
#include <stdlib.h>

#include "parts.h"

static Value nameArrow(Example *example, int arrow) {
    static const char *const NAMES[] = {"ARROW_LEFT", "ARROW_RIGHT", "ARROW_UP", "ARROW_DOWN",
                                        "NO_ARROW"};
    example->arrowFound = arrow;
    if (arrow >= 0 && arrow < COUNT_OF(NAMES)) {
        writeAnswer("%s", NAMES[arrow]);
    } else {
        writeAnswer("%d", arrow);
    }
    return asNothing();
}

static int findStrongestPull(int x, int y) {
    const int pulls[ARROW_COUNT] = {[ARROW_LEFT] = x - STICK_MIDDLE,
                                    [ARROW_RIGHT] = STICK_MIDDLE - x,
                                    [ARROW_UP] = STICK_MIDDLE - y,
                                    [ARROW_DOWN] = y - STICK_MIDDLE};
    int best = NO_ARROW;
    for (int arrow = 0; arrow < ARROW_COUNT; arrow++) {
        best = pulls[arrow] > (best == NO_ARROW ? STICK_SLACK : pulls[best]) ? arrow : best;
    }
    return best;
}

static Value runFindArrow(Example *example) {
    return nameArrow(example, (int)findArrow(example->stickX, example->stickY));
}

static Value findRightArrow(Example *example) {
    return nameArrow(example, findStrongestPull(example->stickX, example->stickY));
}

static int getGiven(const Trial *trial) {
    return trial->got.after.arrowFound;
}

static int getWanted(const Trial *trial) {
    return trial->right.after.arrowFound;
}

static int measurePush(int reading) {
    return abs(reading - STICK_MIDDLE);
}

static bool isAtTheSlack(const Trial *trial) {
    int x = measurePush(trial->example.stickX);
    int y = measurePush(trial->example.stickY);
    return abs((x > y ? x : y) - STICK_SLACK) <= 1;
}

static bool isEven(const Trial *trial) {
    return getWanted(trial) != NO_ARROW &&
           measurePush(trial->example.stickX) == measurePush(trial->example.stickY);
}

static bool sawNoPush(const Trial *trial) {
    return getGiven(trial) == NO_ARROW;
}

static bool isAtRest(const Trial *trial) {
    return getWanted(trial) == NO_ARROW;
}

static bool gaveTheOpposite(const Trial *trial) {
    return (getGiven(trial) ^ 1) == getWanted(trial);
}

static bool isSlanted(const Trial *trial) {
    return measurePush(trial->example.stickX) > STICK_SLACK &&
           measurePush(trial->example.stickY) > STICK_SLACK;
}

static const Diagnosis DIAGNOSES[] = {
    {"slack-off-by-one", EVERY_FAILURE, NULL, isAtTheSlack,
     "You go wrong only where the slack ends. Is a reading exactly STICK_SLACK from the middle a "
     "push? And one that is 1 further?"},
    {"even-push", EVERY_FAILURE, NULL, isEven,
     "You go wrong only when both readings are equally far from the middle. Which counts then?"},
    {"slanted-push", EVERY_FAILURE, NULL, isSlanted,
     "You go wrong only when the stick is pushed along both axes. Which of the two should win?"},
    {"push-missed", THIS_CALL, NULL, sawNoPush,
     "This push went unnoticed. A real stick seldom reaches 0 or 1023. How far from the middle is "
     "far enough, on either side?"},
    {"moves-at-rest", THIS_CALL, NULL, isAtRest,
     "You see a push where there is none. A real stick never rests at exactly 512. How far may "
     "each "
     "reading stray?"},
    {"axis-reversed", THIS_CALL, NULL, gaveTheOpposite,
     "That is the opposite direction. Which end of this axis reads 1023?"},
    {"wrong-axis", THIS_CALL, NULL, hasFailed,
     "Which of these two readings is further from the middle, and which two arrows belong to it?"},
    END_OF_DIAGNOSES,
};

static const Subject FIND_ARROW = {.call = "findArrow($stickX, $stickY)",
                                   .run = runFindArrow,
                                   .oracle = findRightArrow,
                                   .answerName = "the answer",
                                   .diagnoses = DIAGNOSES};

static void expectArrow(int x, int y, int arrow) {
    if (findStrongestPull(x, y) != arrow) {
        ck_abort_msg("The suite states an arrow with which its oracle disagrees.");
    }
    expectRight(&(Example){.stickX = x, .stickY = y});
}

START_TEST(a_stick_points_four_ways_or_rests) {
    expectArrow(1023, 512, ARROW_LEFT);
    expectArrow(0, 512, ARROW_RIGHT);
    expectArrow(512, 0, ARROW_UP);
    expectArrow(512, 1023, ARROW_DOWN);
    expectArrow(512, 512, NO_ARROW);
}
END_TEST

START_TEST(real_readings_and_slanted_pushes_are_understood) {
    expectArrow(517, 498, NO_ARROW);
    expectArrow(1020, 517, ARROW_LEFT);
    expectArrow(517, 3, ARROW_UP);
    expectArrow(800, 1020, ARROW_DOWN);
    expectArrow(3, 800, ARROW_RIGHT);
    static const int READINGS[] = {0,   1,   2,   99,  100, 101, 250, 310, 311, 312, 313,  400,
                                   512, 624, 711, 712, 713, 714, 774, 923, 924, 925, 1022, 1023};
    for (int i = 0; i < COUNT_OF(READINGS) * COUNT_OF(READINGS); i++) {
        expectRight(&(Example){.stickX = READINGS[i / COUNT_OF(READINGS)],
                               .stickY = READINGS[i % COUNT_OF(READINGS)]});
    }
    Random random = seedRandom();
    for (int i = 0; i < 200; i++) {
        expectRight(
            &(Example){.stickX = pickBelow(&random, 1024), .stickY = pickBelow(&random, 1024)});
    }
}
END_TEST

void addStickTests(Suite *suite) {
    TCase *tests = addSubject(suite, &FIND_ARROW);
    tcase_add_test(tests, a_stick_points_four_ways_or_rests);
    tcase_add_test(tests, real_readings_and_slanted_pushes_are_understood);
}
