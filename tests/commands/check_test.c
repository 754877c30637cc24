// check and list: the verdict, the choice of lessons, JSON and the cache.
#include "rig.h"

START_TEST(a_verdict_shows_the_board_the_call_and_the_diagnosis) {
    writeVariant("09", "col < field->cols", "col < field->cols - 1");
    const char *verdict = checkLesson("09", 1);
    ASSERT_HAS(verdict,
               "09 Row search                        lessons/09-row-search/row_search.c\n");
    ASSERT_HAS(verdict, "  ok    four in the middle of a row win\n"
                        "  FAIL  four against the right edge win\n");
    ASSERT_HAS(verdict, "    row 0   .  .  .  X  X  X [X]    [ ] is the last stone\n"
                        "    col     0  1  2  3  4  5  6\n");
    ASSERT_HAS(verdict, "checkRow(&field, PLAYER_1) returned false; the right answer is true.");
    ASSERT_HAS(verdict, "except in the last column");
}
END_TEST

START_TEST(a_lesson_with_two_functions_shows_progress_on_each) {
    writeLesson("00", "int countCells(int rows, int cols) { return rows * cols; }\n"
                      "bool isColumn(int col, int cols) { return col < cols; }");
    const char *verdict = checkLesson("00", 1);
    ASSERT_HAS(verdict, "countCells: 3 of 3. isColumn: 3 of 5.");
}
END_TEST

START_TEST(check_stops_at_the_first_unfinished_lesson) {
    writeVariant("00", "", "");
    writeVariant("02", "", "");
    const char *verdict = expectStatus(1, "build/inarow check");
    ASSERT_HAS(verdict, "] 2 of ");
    ASSERT_HAS(verdict, "not started. Read lessons/01-one-row/README.md");
    expectStatus(0, "build/inarow check --lessons 00,02");
    expectStatus(1, "build/inarow check --lessons 00-02");
    expectStatus(0, "build/inarow check --lessons 01 --from solutions");
    const char *list = expectStatus(0, "build/inarow list");
    ASSERT_HAS(list, "  00 First steps           done  ");
    ASSERT_HAS(list, "> 01 One row               not started");
}
END_TEST

static const char *const NAMES[] = {"9", "09", "row-search", "09-row-search", "row_search.c"};

START_TEST(a_lesson_has_several_names) {
    const char *verdict =
        expectStatus(1, "LESSON=%s build/inarow check --make-variables", NAMES[_i]);
    ASSERT_HAS(verdict, "09 Row search");
}
END_TEST

static const char *const WRONG_CALLS[][2] = {
    {"", "A command is missing"},
    {"chekc", "no command \"chekc\""},
    {"check --lesson 99", "no lesson \"99\""},
    {"check --lesson", "needs a value"},
    {"check --lessons 09-06", "write 06-09"},
    {"check --lessons 06-", "no lesson"},
    {"check --lessons ,", "empty"},
    {"check --from here", "lessons or solutions"},
    {"hint --json", "does not take"},
    {"trace --moves 4x", "Move 2, \"x\""},
    {"trace --moves 1111111", "Move 7, \"1\", goes into a full column"},
    {"trace --moves 12121212", "Move 8, \"2\", comes after the end"},
    {"trace --game matrix --moves e4e4", "Move 2, \"e4\", goes onto a taken cell"},
    {"trace --game chess", "no game \"chess\""},
};

START_TEST(a_wrong_call_gets_a_message_and_status_2) {
    const char *message = expectStatus(2, "build/inarow %s", WRONG_CALLS[_i][0]);
    ASSERT_HAS(message, WRONG_CALLS[_i][1]);
}
END_TEST

START_TEST(a_bad_course_ini_does_not_keep_work_from_being_packed) {
    ck_assert(writeText("course.ini", "lessons = 99\n"));
    expectStatus(2, "build/inarow check");
    ASSERT_HAS(expectStatus(0, "build/inarow submit && test -s submission.zip"),
               "course.ini, line 1");
}
END_TEST

START_TEST(help_and_version_succeed) {
    const char *text = expectStatus(0, "build/inarow --help && build/inarow --version");
    ASSERT_HAS(text, "  check ");
    ASSERT_HAS(text, "\ninarow 0.");
}
END_TEST

START_TEST(json_has_the_whole_verdict) {
    writeVariant("09", "col < field->cols", "col < field->cols - 1");
    json_t *json = parseJson(expectStatus(1, "build/inarow check --lesson 09 --json"));
    static const char *const WANTED[][2] = {
        {"format", "1"},
        {"passed", "false"},
        {"done", "0"},
        {"lessons/0/lesson", "09-row-search"},
        {"lessons/0/status", "failed"},
        {"lessons/0/tests/0/result", "passed"},
        {"lessons/0/failure/call", "checkRow(&field, PLAYER_1)"},
        {"lessons/0/failure/got", "false"},
        {"lessons/0/failure/expected", "true"},
        {"lessons/0/failure/diagnosis", "stops-short-of-edge"},
        {"lessons/0/failure/board/cells/0", "...XXXX"},
        {"lessons/0/problem", "null"},
    };
    for (int i = 0; i < COUNT_OF(WANTED); i++) {
        ck_assert_str_eq(pickJson(json, WANTED[i][0]), WANTED[i][1]);
    }
    json = parseJson(expectStatus(0, "build/inarow list --json"));
    ck_assert_str_eq(pickJson(json, "lessons/0/status"), "not-started");
    ck_assert_str_eq(pickJson(json, "lessons/9/status"), "failed");
}
END_TEST

START_TEST(json_survives_whatever_the_code_prints) {
    writeLesson("00",
                "#include <stdio.h>\nbool isColumn(int col, int cols) { return col < cols; }\n"
                "int countCells(int a, int b) { puts(\"\\\"\\\\\\xFF\\1ä\"); return a + b; }");
    json_t *json = parseJson(expectStatus(1, "build/inarow check --json"));
    ck_assert_str_eq(pickJson(json, "lessons/0/failure/printed"), "\"\\??ä\n");
}
END_TEST

START_TEST(a_random_failure_is_shrunk_and_the_same_each_time) {
    // Only the random games put so many opposing stones on a field without gravity.
    writeVariant("09", "int count = 0;",
                 "int count = 0, others = 0;\n"
                 "for (int i = 0; i < 64 && field->rows == 8; i++)\n"
                 "    others += field->cells[i / 8][i % 8] == 3 - player;\n"
                 "if (others >= 9) return true;");
    const char *command = "rm -rf build/cache; build/inarow check --lesson 09 --json";
    json_t *json = parseJson(expectStatus(1, "%s", command));
    ck_assert(json_equal(json, parseJson(expectStatus(1, "%s", command))));
    ck_assert_str_eq(pickJson(json, "lessons/0/failure/shrunk"), "true");
    int stones = 0;
    for (const char *cell = pickJson(json, "lessons/0/failure/board/cells"); *cell != '\0';
         cell++) {
        stones += *cell == 'X' || *cell == 'O';
    }
    ck_assert_int_eq(stones, 9 + 1);
}
END_TEST

START_TEST(the_cache_goes_by_content_and_may_be_damaged) {
    writeVariant("09", "count++", "count++");
    checkLesson("09", 0);
    expectStatus(0, "cp -p lessons/09*/row_search.c before");
    writeVariant("09", "count++", "count--");
    expectStatus(0, "touch -r before lessons/09*/row_search.c");
    checkLesson("09", 1);
    expectStatus(0, "for entry in build/cache/*.verdict; do "
                    "printf '\\1' | dd of=$entry bs=1 seek=8 conv=notrunc; done");
    checkLesson("09", 1);
}
END_TEST

START_TEST(colour_is_for_terminals_that_want_it) {
    writeVariant("09", "count++", "count--");
    const char *piped = checkLesson("09", 1);
    ASSERT_LACKS(piped, "\033");
    openTerminal("NO_COLOR=1 build/inarow check --lesson 09");
    awaitScreen("tests pass");
    const char *screen = tellTerminal("capture-pane -p -e");
    ASSERT_LACKS(screen, "\033");
    typeLine("clear; build/inarow check --lesson 09; echo over$?");
    awaitScreen("over1");
    screen = tellTerminal("capture-pane -p -e");
    ASSERT_HAS(screen, "\033[31m");
}
END_TEST

void addTests(TCase *tests) {
    useCopies(tests);
    tcase_add_test(tests, a_verdict_shows_the_board_the_call_and_the_diagnosis);
    tcase_add_test(tests, a_lesson_with_two_functions_shows_progress_on_each);
    tcase_add_test(tests, check_stops_at_the_first_unfinished_lesson);
    ADD_FOR_EACH(tests, a_lesson_has_several_names, NAMES);
    ADD_FOR_EACH(tests, a_wrong_call_gets_a_message_and_status_2, WRONG_CALLS);
    tcase_add_test(tests, a_bad_course_ini_does_not_keep_work_from_being_packed);
    tcase_add_test(tests, help_and_version_succeed);
    tcase_add_test(tests, json_has_the_whole_verdict);
    tcase_add_test(tests, json_survives_whatever_the_code_prints);
    tcase_add_test(tests, a_random_failure_is_shrunk_and_the_same_each_time);
    tcase_add_test(tests, the_cache_goes_by_content_and_may_be_damaged);
    tcase_add_test(tests, colour_is_for_terminals_that_want_it);
}
