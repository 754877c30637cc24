// Each test here stands for one faulty search. It passes if the student's suite passes with every
// correct search, and fails with that one.
#include "host.h"
#include "searches.h"

/** The first test to run fills this in for the others. */
static Findings *findings;

static void expectExposed(int fault) {
    if (!findings->isComplete) {
        tryAllSearches(findings);
    }
    fputs(findings->printed, stdout);
    if (!findings->isComplete) {
        failTest("ends-early", "Your tests did not run to their end. Does one of them call exit?");
    }
    if (findings->objectionName[0] != '\0') {
        failTest(findings->objectionName, "%s\nUntil that is mended, no faulty search counts.",
                 findings->objection);
    }
    if (findings->isExposed[fault]) {
        return;
    }
    int exposed = 0;
    for (int i = 0; i < FAULT_COUNT; i++) {
        exposed += findings->isExposed[i];
    }
    Message score = makeMessage("You expose %d of the %d faulty searches. Number %d got away.",
                                exposed, FAULT_COUNT, fault + 1);
    if (findings->misled[fault][0] != '\0') {
        failTest("ignores-the-answer",
                 "%s\nIt gave your test %s a wrong answer, and the test passed all the same. Does "
                 "every answer go into a ck_assert that could fail?",
                 score.packed, findings->misled[fault]);
    }
    failTest(FAULTS[fault].name, "%s\nA clue: %s", score.packed,
             makePlainMessage(FAULTS[fault].clue).packed);
}

// A loop test would give all twelve the same name, and a telling name would give the fault away.
// They are written out so that their names are found for translation.
START_TEST(faulty_search_1_is_exposed) {
    expectExposed(0);
}
END_TEST

START_TEST(faulty_search_2_is_exposed) {
    expectExposed(1);
}
END_TEST

START_TEST(faulty_search_3_is_exposed) {
    expectExposed(2);
}
END_TEST

START_TEST(faulty_search_4_is_exposed) {
    expectExposed(3);
}
END_TEST

START_TEST(faulty_search_5_is_exposed) {
    expectExposed(4);
}
END_TEST

START_TEST(faulty_search_6_is_exposed) {
    expectExposed(5);
}
END_TEST

START_TEST(faulty_search_7_is_exposed) {
    expectExposed(6);
}
END_TEST

START_TEST(faulty_search_8_is_exposed) {
    expectExposed(7);
}
END_TEST

START_TEST(faulty_search_9_is_exposed) {
    expectExposed(8);
}
END_TEST

START_TEST(faulty_search_10_is_exposed) {
    expectExposed(9);
}
END_TEST

START_TEST(faulty_search_11_is_exposed) {
    expectExposed(10);
}
END_TEST

START_TEST(faulty_search_12_is_exposed) {
    expectExposed(11);
}
END_TEST

#define ADD_TEST(number) tcase_add_test(tests, faulty_search_##number##_is_exposed);
#define FOR_EACH_FAULT(DO)                                                                         \
    DO(1) DO(2) DO(3) DO(4) DO(5) DO(6) DO(7) DO(8) DO(9) DO(10) DO(11) DO(12)
_Static_assert(FAULT_COUNT == 12, "FOR_EACH_FAULT must name every fault.");

static const Subject WIN_SUITE = {.call = "createWinSuite()", .scene = NO_BOARD};

Suite *createSuite(void) {
    findings = shareMemory(sizeof *findings);
    Suite *suite = suite_create("Your own tests");
    TCase *tests = addSubject(suite, &WIN_SUITE);
    FOR_EACH_FAULT(ADD_TEST)
    return suite;
}
