// make lesson, and make test LESSON=.
#include "config.h"
#include "rig.h"

#define TESTS "tests/lessons/26-count-free/"

/** Adds the lesson to the ready-built kit by hand. promises_test.c pays for a real build. */
static void writeSkeleton(void) {
    expectStatus(0, "make lesson NAME=26-count-free && : >tools/make/build.sh && rm build/kit && "
                    "mkdir build/kit && cp \"$BUILD/author\" \"$BUILD/libsolutions.a\" build && "
                    "tar -C \"$BUILD/kit\" --exclude=suites -cf - . | tar -C build/kit -xf - && "
                    "cp lessons/26*/*.h build/kit/include && " COMPILER
                    " -Ibuild/kit/include -c solutions/26*/*.c && " AR
                    " r build/libsolutions.a count_free.o");
}

START_TEST(a_skeleton_passes_and_all_faults_are_told_at_once) {
    writeSkeleton();
    expectStatus(0, "make check lesson 26 LESSONS=26 FROM=solutions");
    ASSERT_HAS(expectStatus(0, "make test count-free"), "26-count-free is in order");
    ASSERT_HAS(expectStatus(2, "make test LESSON=27"), "no lesson \"27\"");
    const char *faults = expectStatus(
        2,
        "edit() { sed \"$1\" $2 >edited && mv edited $2; } && rm lessons/26*/hints.md && "
        "edit '/Think first/d' lessons/26*/README.md && "
        "edit 's/returns 2/returns 3/' solutions/26*/README.md && "
        "edit '/(void)/d' " TESTS "stub.c && cp " TESTS "stub.c " TESTS "right/by_stones.c && "
        "rm " TESTS "right/by_columns.c && edit 's/counts-stones/other/' " TESTS "wrong/edits.txt "
        "&& cd lessons/26* && make test");
    ASSERT_HAS(faults, "hints.md\n  This file is missing");
    ASSERT_HAS(faults, "lacks the line \"## Think first\"");
    ASSERT_HAS(faults, "Untrue: (countFree(&field) == 3)");
    ASSERT_HAS(faults, "stub.c\n  Line 3 gets a warning");
    ASSERT_HAS(faults, "needs two attempts");
    ASSERT_HAS(faults, "by_stones.c\n  A right attempt must pass");
    ASSERT_HAS(faults, "counts-stones, not other");
    ASSERT_HAS(faults, "No attempt reaches the diagnosis counts-stones");
    ASSERT_HAS(faults, "has 8 faults");
}
END_TEST

START_TEST(a_function_gets_a_name_that_is_free) {
    expectStatus(0, "make lesson NAME=x8-free && make lesson 27-check-row && "
                    "make lesson NAME=28-solve-free");
    ASSERT_HAS(readText("lessons/x8-free/free.h"), "int solveFree(");
    ASSERT_HAS(readText("lessons/27-check-row/check_row.h"), "int solveCheckRow(");
    ASSERT_HAS(readText("lessons/28-solve-free/solve_free.h"), "int solveSolveFree(");
}
END_TEST

START_TEST(a_bad_or_taken_name_writes_nothing) {
    static const char *const REFUSED[][2] = {
        {"", "two digits"},          {"26-Count", "two digits"},
        {"26-a/../b", "two digits"}, {"126-new", "two digits"},
        {"09-new", "09 is taken"},   {"26-row-search", "row_search.h"},
        {"26-board", "board.h"},     {"26-string", "string.h"},
        {"26-all", "LESSONS=all"},   {"26-a-name-that-goes-on-and-on-and-on", "at most 30"}};
    expectStatus(0, "find lessons solutions tests >before");
    for (int i = 0; i < COUNT_OF(REFUSED); i++) {
        ASSERT_HAS(expectStatus(2, "make lesson NAME=%s", REFUSED[i][0]), REFUSED[i][1]);
    }
    ASSERT_HAS(expectStatus(2, "echo handout >.course && make lesson NAME=26-new"), "inarow init");
    expectStatus(0, "find lessons solutions tests | cmp - before");
}
END_TEST

void addTests(TCase *tests) {
    useCopies(tests);
    tcase_add_test(tests, a_skeleton_passes_and_all_faults_are_told_at_once);
    tcase_add_test(tests, a_function_gets_a_name_that_is_free);
    tcase_add_test(tests, a_bad_or_taken_name_writes_nothing);
}
