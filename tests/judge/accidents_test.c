// Code that crashes, never returns, or leaves by the back door.
#include <unistd.h>

#include "rig.h"

#define HEADERS                                                                                    \
    "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n#include <unistd.h>\n"

/** The body stands on line 7 of the file. */
static void writeBody(const char *body) {
    writeLesson("09", makeText(HEADERS "bool checkRow(const Field *field, Cell player) {\n%s\n"
                                       "    return field == NULL && player == EMPTY;\n}",
                               body)
                          .text);
}

static const struct {
    const char *body, *kind, *message;
    bool hasLine;
} ACCIDENTS[] = {
    {"if (field->cells[2][field->cols + 8]) return true;", "outside-array", "index 15", true},
    {"if (field->cells[field->last.row - 1][0]) return true;", "outside-array", "index -1", true},
    {"int own[2] = {0}, *p = own; if (p[field->needed - 2]) return true;", "outside-array",
     "outside an array", true},
    {"int *nowhere = NULL; *nowhere = 1;", "bad-pointer", "null pointer", true},
    {"int *unset; *unset = 1;", "bad-pointer", "memory that is not there", true},
    {"if (7 / field->last.row) return true;", "division-by-zero", "by zero", true},
    {"if (checkRow(field, player)) return true;", "endless-recursion", "recursion", false},
    {"while (field->rows > 0) {}", "endless-loop", "endless loop", true},
    {"for (;;) puts(\"here\");", "output-flood", "flood", false},
    {"for (;;) fputs(\"here\", stderr);", "output-flood", "flood", false},
    {"for (;;) memset(malloc(1 << 20), 1, 1 << 20);", "out-of-memory", "memory", false},
    {"if (malloc((size_t)1 << 36)) return true;", "out-of-memory", "memory", true},
    {"int n; if (scanf(\"%d\", &n) == 1) return true;", "reads-input", "scanf", false},
    {"while (getchar() != 'y') {}", "reads-input", "keyboard", false},
    {"exit(0);", "exited", "instead of returning", false},
    {"_Exit(0);", "exited", "instead of returning", false},
    {"abort();", "aborted", "abort", true},
    {"pause();", "stalled", "waiting", true},
    {"sleep(1); sleep(1); sleep(1); sleep(1);", "stalled", "sleep", true},
};

START_TEST(an_accident_is_named_with_its_board) {
    writeBody(ACCIDENTS[_i].body);
    json_t *json = parseJson(expectStatus(1, "build/inarow check --lesson 09 --json"));
    ck_assert_str_eq(pickJson(json, "lessons/0/problem/kind"), ACCIDENTS[_i].kind);
    ck_assert_str_eq(pickJson(json, "lessons/0/tests/0/name"),
                     pickJson(json, "lessons/0/failure/name"));
    const char *verdict = checkLesson("09", 1);
    ASSERT_HAS(verdict, "[X]");
    ASSERT_HAS(verdict, "checkRow(&field, PLAYER_1)");
    ASSERT_LACKS(verdict, "Sanitizer");
    ASSERT_LACKS(verdict, "runtime error");
    if (ACCIDENTS[_i].hasLine) {
        ASSERT_HAS(verdict, "line 7:  ");
    }
    const char *problem = pickJson(json, "lessons/0/problem");
    ASSERT_HAS(problem, ACCIDENTS[_i].message);
}
END_TEST

START_TEST(a_crash_on_the_largest_board_fits_the_screen) {
    writeVariant("07", "col < field->cols", "col < field->cols + (field->rows == MAX_ROWS)");
    const char *verdict = checkLesson("07", 1);
    ASSERT_HAS(verdict, "not shown)");
}
END_TEST

/** Lets the reference of lesson 09 do something first. */
static void writeHabit(const char *habit) {
    writeVariant("09", "int count = 0;",
                 makeText("unsigned sleep(unsigned); int count = 0; %s", habit).text);
}

static const struct {
    const char *habit, *result;
} OVERRUNS[] = {{"while (%s) {}", "timed-out"},
                {"while (%s) { int puts(const char *); puts(\"here\"); }", "output-flood"},
                {"if (%s) sleep(1000);", "stalled"}};

START_TEST(a_test_that_overruns_costs_no_other) {
    // The first test has such a board, and the second does not.
    const char *board = "row == 0 && field->last.col == 3 && field->cells[0][4] == EMPTY";
    writeHabit(makeText(OVERRUNS[_i].habit, board).text);
    json_t *json = parseJson(expectStatus(1, "build/inarow check --lesson 09 --json"));
    ck_assert_str_eq(pickJson(json, "lessons/0/tests/0/result"), OVERRUNS[_i].result);
    ck_assert_str_eq(pickJson(json, "lessons/0/tests/1/result"), "passed");
    ASSERT_LACKS(pickJson(json, "lessons/0/tests"), "not-run");
}
END_TEST

START_TEST(the_board_of_an_endless_loop_is_shrunk) {
    writeHabit("int stones = 0; for (int col = 0; col < field->cols; col++) "
               "stones += field->rows > 3 && field->cells[3][col] == PLAYER_2; "
               "while (field->cols == 15 && stones == 2 && row == 0) {}");
    json_t *json = parseJson(expectStatus(1, "build/inarow check --lesson 09 --json"));
    ck_assert_str_eq(pickJson(json, "lessons/0/failure/result"), "timed-out");
    ck_assert_str_eq(pickJson(json, "lessons/0/failure/shrunk"), "true");
    int stones = 0;
    for (const char *cell = pickJson(json, "lessons/0/failure/board/cells"); *cell != '\0';
         cell++) {
        stones += *cell == 'X' || *cell == 'O';
    }
    ck_assert_int_eq(stones, 3);
}
END_TEST

START_TEST(a_loop_behind_a_wrong_answer_is_mentioned) {
    writeHabit("while (field->cols > 8) {} if (field->last.col == 4) return false;");
    const char *verdict = checkLesson("09", 1);
    ASSERT_HAS(verdict, "returned false");
    ASSERT_HAS(verdict, "also seems to loop without end");
    expectStatus(0, "mkdir -p in/kim && cp lessons/09*/*.c in/kim && "
                    "build/inarow grade --in in --lessons 09");
    ASSERT_HAS(readText("grades/students/kim.html"), "also seems to loop without end");
}
END_TEST

START_TEST(a_lesson_without_a_limit_of_steps_has_the_clock) {
    ck_assert(writeText("tests/lessons/09-row-search/lesson.ini", "cpu_seconds = 1\n"));
    writeHabit("while (field->cols > 14 && row == 2) {}");
    json_t *json = parseJson(expectStatus(1, "build/inarow check --lesson 09 --json"));
    ck_assert_str_eq(pickJson(json, "lessons/0/problem/kind"), "endless-loop");
    ASSERT_LACKS(pickJson(json, "lessons/0/tests"), "not-run");
}
END_TEST

START_TEST(a_counter_without_a_start_value_fails) {
    writeVariant("01", "count = 0;", "count;");
    const char *verdict = checkLesson("01", 1);
    ASSERT_HAS(verdict, "count gets no value where it is");
    writeVariant("09", "int count = 0;", "int count;");
    checkLesson("09", 1);
}
END_TEST

START_TEST(a_variable_that_outlives_the_call_fails) {
    writeVariant("09", "int count = 0;", "static int count = 0;");
    const char *verdict = checkLesson("09", 1);
    ASSERT_HAS(verdict, "after other calls");
}
END_TEST

START_TEST(no_test_profits_from_what_an_earlier_one_left) {
    // Right from its second call on. In one process for all, only the first test would fail.
    writeHabit("static int calls; if (calls++ == 0) return !checkRow(field, player);");
    json_t *json = parseJson(expectStatus(1, "build/inarow check --lesson 09 --json"));
    ck_assert_str_eq(pickJson(json, "lessons/0/tests_passed"), "0");
}
END_TEST

START_TEST(checks_own_switches_cannot_skip_tests) {
    writeBody("");
    expectStatus(1, "CK_RUN_CASE=none CK_RUN_SUITE=none CK_INCLUDE_TAGS=none CK_FORK=no "
                    "build/inarow check --lesson 09");
}
END_TEST

/** Makes the student's code write a process number to the file `pid`, then go on as told. */
static void writeTelltale(const char *process, const char *then) {
    char folder[2048];
    ck_assert_ptr_nonnull(getcwd(folder, sizeof folder));
    writeBody(
        makeText("static int pid = -1; if (pid < 0 && (pid = %s) > 0) { "
                 "FILE *f = fopen(\"%s/pid\", \"w\"); fprintf(f, \"%%d\", pid); fclose(f); } %s",
                 process, folder, then)
            .text);
}

static void awaitEndOfTelltale(void) {
    awaitSuccess("test -s pid && ! ps -o stat= -p $(cat pid) | grep -qv Z");
}

START_TEST(a_process_that_the_code_starts_is_ended) {
    writeTelltale("fork()", "while (pid == 0) pause();");
    checkLesson("09", 1);
    awaitEndOfTelltale();
}
END_TEST

START_TEST(ctrl_c_leaves_no_process_and_no_verdict_behind) {
    ck_assert(writeText("tests/lessons/09-row-search/lesson.ini", "cpu_seconds = 600\n"));
    writeTelltale("getpid()", "for (;;) {}");
    openTerminal("build/inarow check --lesson 09");
    awaitSuccess("test -s pid");
    tellTerminal("send-keys C-c");
    awaitEndOfTelltale();
    expectSaneTerminal();
    ck_assert_str_eq(
        expectStatus(0, "find build/scratch -mindepth 1; find build -name '*.verdict'"), "");
}
END_TEST

void addTests(TCase *tests) {
    useCopies(tests);
    ADD_FOR_EACH(tests, an_accident_is_named_with_its_board, ACCIDENTS);
    tcase_add_test(tests, a_crash_on_the_largest_board_fits_the_screen);
    ADD_FOR_EACH(tests, a_test_that_overruns_costs_no_other, OVERRUNS);
    tcase_add_test(tests, the_board_of_an_endless_loop_is_shrunk);
    tcase_add_test(tests, a_loop_behind_a_wrong_answer_is_mentioned);
    tcase_add_test(tests, a_lesson_without_a_limit_of_steps_has_the_clock);
    tcase_add_test(tests, a_counter_without_a_start_value_fails);
    tcase_add_test(tests, a_variable_that_outlives_the_call_fails);
    tcase_add_test(tests, no_test_profits_from_what_an_earlier_one_left);
    tcase_add_test(tests, checks_own_switches_cannot_skip_tests);
    tcase_add_test(tests, a_process_that_the_code_starts_is_ended);
    tcase_add_test(tests, ctrl_c_leaves_no_process_and_no_verdict_behind);
}
