// hint, solution and reset.
#include "rig.h"

#define FILE_00 "lessons/00-first-steps/first_steps.c"

START_TEST(each_call_gives_one_more_hint) {
    for (int number = 1; number <= 3; number++) {
        const char *text = expectStatus(0, "build/inarow hint");
        ASSERT_HAS(text, makeText("Hint %d", number).text);
        ASSERT_LACKS(text, makeText("Hint %d", number + 1).text);
    }
    const char *text = expectStatus(0, "build/inarow hint");
    ASSERT_HAS(text, "no more hints");
    text = expectStatus(0, "build/inarow hint --lesson 05");
    ASSERT_HAS(text, "Hint 1");
}
END_TEST

START_TEST(the_solution_is_shown_after_a_pass) {
    writeVariant("09", "", "");
    const char *text = expectStatus(0, "build/inarow solution --lesson 09");
    ASSERT_HAS(text, "count++");
    ASSERT_HAS(text, "Another way");
    ASSERT_LACKS(text, "anyway?");
}
END_TEST

START_TEST(before_a_pass_the_solution_needs_a_yes) {
    const char *text = expectStatus(1, "build/inarow solution --lesson 09");
    ASSERT_LACKS(text, "count++");
    openTerminal("build/inarow solution --lesson 09");
    awaitScreen("[y/N]");
    typeLine("");
    awaitScreen("Not shown");
    typeLine("clear; build/inarow solution --lesson 09");
    typeLine("y");
    awaitScreen("Both texts are in solutions/09-row-search");
}
END_TEST

START_TEST(a_copy_without_solutions_says_so) {
    const char *text = expectStatus(2, "rm -r solutions; build/inarow solution");
    ASSERT_HAS(text, "no solution for lesson 00");
    expectStatus(2, "build/inarow check --from solutions");
}
END_TEST

START_TEST(reset_keeps_every_old_file) {
    for (int number = 1; number <= 2; number++) {
        expectStatus(0, "printf 'try %d\\377' >" FILE_00, number);
        const char *text = expectStatus(0, "build/inarow reset");
        ASSERT_HAS(text, makePath("backups/00-first-steps/first_steps.%d.c", number).text);
        expectStatus(0, "cmp " FILE_00 " tests/lessons/00-first-steps/stub.c");
    }
    ck_assert_str_eq(expectStatus(0, "cat backups/*/*"), "try 1\377try 2\377");
    expectStatus(0, "rm " FILE_00 " && build/inarow reset && test -f " FILE_00);
}
END_TEST

START_TEST(reset_does_nothing_if_it_cannot_keep_the_file) {
    const char *text = expectStatus(2, "echo mine >" FILE_00 "; touch backups; build/inarow reset");
    ASSERT_HAS(text, "Nothing was reset");
    ck_assert_str_eq(readText(FILE_00), "mine\n");
}
END_TEST

void addTests(TCase *tests) {
    useCopies(tests);
    tcase_add_test(tests, each_call_gives_one_more_hint);
    tcase_add_test(tests, the_solution_is_shown_after_a_pass);
    tcase_add_test(tests, before_a_pass_the_solution_needs_a_yes);
    tcase_add_test(tests, a_copy_without_solutions_says_so);
    tcase_add_test(tests, reset_keeps_every_old_file);
    tcase_add_test(tests, reset_does_nothing_if_it_cannot_keep_the_file);
}
