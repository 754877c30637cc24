// The tests and diagnoses of hasElapsed.
#include "buttons.h"
#include "history.h"

static bool hasRolledOver(const Example *example) {
    return example->now < example->since;
}

/** Gives the time that has gone by, less the span. */
static int64_t measureExcess(const Example *example) {
    return (int64_t)example->now + (hasRolledOver(example) ? CLOCK_TURN : 0) - example->since -
           example->span;
}

static Value runHasElapsed(Example *example) {
    return asBool(hasElapsed(example->since, example->now, example->span));
}

static Value compareInWideNumbers(Example *example) {
    return asBool(measureExcess(example) >= 0);
}

static bool isExactlyTheSpan(const Trial *trial) {
    return measureExcess(&trial->example) == 0;
}

static bool isTrueOnlyAtTheSpan(const Trial *trial) {
    return saidTrue(trial) == isExactlyTheSpan(trial);
}

static bool subtractedBackwards(const Trial *trial) {
    const Example *example = &trial->example;
    uint32_t backwards = example->since - example->now;
    return saidTrue(trial) == (backwards >= example->span);
}

static bool isOneOffAcrossZero(const Trial *trial) {
    int64_t excess = measureExcess(&trial->example);
    return hasRolledOver(&trial->example) && (excess == 0 || excess == -1);
}

static bool passesBeforeRollOver(const Trial *trial) {
    const Example *example = &trial->example;
    return trial->passed || hasRolledOver(example) ||
           (int64_t)example->since + example->span >= CLOCK_TURN;
}

static bool passesAwayFromZero(const Trial *trial) {
    return passesBeforeRollOver(trial) || trial->example.now < trial->example.span;
}

static bool passesWithSmallNumbers(const Trial *trial) {
    const Example *example = &trial->example;
    return trial->passed || hasRolledOver(example) || example->now > INT16_MAX ||
           example->span > INT16_MAX;
}

static const Diagnosis DIAGNOSES[] = {
    {"always-false", EVERY_CALL, NULL, saidFalse,
     "You always say false. How do you work out the time that has gone by, and what do you "
     "compare it with?"},
    {"comparison-reversed", EVERY_CALL, NULL, saidTheOpposite,
     "Your answer is always the opposite of the right one. Which must be the larger, the time "
     "that has gone by or the span?"},
    {"subtracts-backwards", EVERY_CALL, NULL, subtractedBackwards,
     "Your answers fit the time from now round to since. Which of the two is the later?"},
    {"exact-time-only", EVERY_CALL, NULL, isTrueOnlyAtTheSpan,
     "You say true only at the very millisecond when the span ends. What if nobody asks just "
     "then?"},
    {"roll-over-off-by-one", EVERY_FAILURE, NULL, isOneOffAcrossZero,
     "Across the roll-over you are out by one millisecond. How long does the clock take from "
     "4294967295 to 0?"},
    {"one-late", EVERY_FAILURE, NULL, isExactlyTheSpan,
     "You go wrong only when exactly the span has gone by. What does the contract say about that?"},
    {"roll-over", EVERY_CALL, NULL, passesBeforeRollOver,
     "You go wrong only when the clock rolls over before now, or before the span ends. Which can "
     "you still trust then: which time is the larger, or how far apart they are?"},
    {"roll-over", EVERY_CALL, NULL, passesAwayFromZero,
     "You go wrong only when the clock passes 0, or has just done so. Which can you still trust "
     "then: which time is the larger, or how far apart they are?"},
    {"narrow-type", EVERY_CALL, NULL, passesWithSmallNumbers,
     "You are right with small numbers, and wrong with some large ones. Can each of your "
     "variables hold all that a uint32_t can?"},
    {"too-early", THIS_CALL, NULL, saidTrue,
     "Less than the span has gone by here. Work your expression out with these numbers: does it "
     "measure from since to now?"},
    {"too-late", THIS_CALL, NULL, saidFalse,
     "The span or more has gone by here. Work your expression out with these numbers: does it "
     "measure from since to now?"},
    END_OF_DIAGNOSES,
};

static const Subject HAS_ELAPSED = {.call = "hasElapsed($text)",
                                    .run = runHasElapsed,
                                    .oracle = compareInWideNumbers,
                                    .diagnoses = DIAGNOSES};

static Example makeExample(uint32_t since, uint32_t now, uint32_t span) {
    Example example = {.since = since, .now = now, .span = span};
    snprintf(example.text, sizeof example.text, "%u, %u, %u", since, now, span);
    return example;
}

static void expectElapsed(uint32_t since, uint32_t now, uint32_t span, bool answer) {
    expectAnswer(makeExample(since, now, span), asBool(answer));
}

START_TEST(a_span_has_elapsed_as_soon_as_it_is_over) {
    expectElapsed(1000, 1050, 20, true);
    expectElapsed(1000, 1005, 20, false);
    expectElapsed(1000, 1020, 20, true);
    expectElapsed(1000, 1019, 20, false);
}
END_TEST

START_TEST(the_clock_may_roll_over) {
    expectElapsed(4294967290, 4294967293, 20, false);
    expectElapsed(4294967290, 50, 20, true);
    expectElapsed(4294967290, 5, 20, false);
    expectElapsed(4294967290, 14, 20, true);
    expectElapsed(4294967290, 13, 20, false);
}
END_TEST

START_TEST(short_and_long_spans_work_all_round_the_clock) {
    static const uint32_t NUMBERS[] = {0,     1,          20,         300,       40000,
                                       70000, 2147483647, 3000000000, 4294967295};
    for (int i = 0; i < COUNT_OF(NUMBERS) * COUNT_OF(NUMBERS); i++) {
        uint32_t since = NUMBERS[i / COUNT_OF(NUMBERS)];
        uint32_t span = NUMBERS[i % COUNT_OF(NUMBERS)];
        const uint32_t passed[] = {span, span - 1, span + 1, 0, 65536, 3500000000};
        for (int j = 0; j < COUNT_OF(passed); j++) {
            Example example = makeExample(since, since + passed[j], span);
            expectRight(&example);
        }
    }
}
END_TEST

void addElapsedTests(Suite *suite) {
    TCase *tests = addSubject(suite, &HAS_ELAPSED);
    tcase_add_test(tests, a_span_has_elapsed_as_soon_as_it_is_over);
    tcase_add_test(tests, the_clock_may_roll_over);
    tcase_add_test(tests, short_and_long_spans_work_all_round_the_clock);
}
