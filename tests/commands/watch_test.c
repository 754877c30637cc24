#include "rig.h"

#define FILE_00 "lessons/00-first-steps/first_steps.c"

START_TEST(watch_follows_saves_and_moves_on) {
    openTerminal("build/inarow watch");
    awaitScreen("Read lessons/00-first-steps/README.md");
    expectStatus(0, "sed 's/rows \\* cols/rows + cols/' solutions/00*/*.c >" FILE_00);
    awaitScreen("returned 13");
    // As vim saves: the old file goes away, and a new one takes its name.
    expectStatus(0, "mv " FILE_00 " old; sleep 0.2; cp solutions/00*/*.c new; mv new " FILE_00);
    const char *screen = awaitScreen("Read lessons/01-one-row/README.md");
    ASSERT_HAS(screen, "tests pass. To compare: make solution LESSON=00");
    // Whoever presses n now means the lesson after the one that has just passed.
    tellTerminal("send-keys n h");
    ASSERT_HAS(awaitScreen("Hint 1"), "01 One row");
    tellTerminal("send-keys q");
    expectSaneTerminal();
}
END_TEST

START_TEST(single_keys_give_hints_the_list_and_the_next_lesson) {
    static const char *const KEYS[][2] = {{"h", "Hint 1"},
                                          {"h", "Hint 2"},
                                          {"l", "05 Print field"},
                                          {"n", "Read lessons/01-one-row/README.md"},
                                          {"h", "Hint 1"}};
    openTerminal("build/inarow watch");
    awaitScreen("q quit");
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        tellTerminal("send-keys %s", KEYS[i][0]);
        awaitScreen(KEYS[i][1]);
    }
    tellTerminal("send-keys C-c");
    expectSaneTerminal();
}
END_TEST

void addTests(TCase *tests) {
    useCopies(tests);
    tcase_add_test(tests, watch_follows_saves_and_moves_on);
    tcase_add_test(tests, single_keys_give_hints_the_list_and_the_next_lesson);
}
