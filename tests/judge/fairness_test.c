// Right logic passes, however the file was written and saved.
#include "rig.h"

#define FILE_09 "lessons/09-row-search/row_search.c"

static const char *const EXTRAS[] = {
    "int main(void) { return checkRow(0, EMPTY); }\n",
    "void main() { checkRow(0, EMPTY); }\n",
    "main() { checkRow(0, EMPTY); }\n",
    // These are also names in the harness, in Check, in the C library and in other lessons.
    "int count, mode, shared; int isWon(void) { return 0; } int suite_create(void) { return 0; }\n"
    "int read(void) { return 0; } int isColumn(void) { return 0; }\n"
    "int checkColumn(void) { return 0; }\n",
};

START_TEST(other_names_collide_with_nothing) {
    writeVariant("09", "bool checkRow", makeText("%sbool checkRow", EXTRAS[_i]).text);
    checkLesson("09", 0);
}
END_TEST

static const char *const INLINES[] = {"inline", "extern inline", "static inline"};

START_TEST(an_inline_helper_has_a_body) {
    writeVariant("22", "bool hasElapsed",
                 makeText("%s int same(int number) { return number; }\n"
                          "int (*volatile kept)(int) = same;\nbool hasElapsed",
                          INLINES[_i])
                     .text);
    ASSERT_HAS(checkLesson("22", 0), "does the same on a simulated Nano");
}
END_TEST

static const char *const STRAYS[] = {"lessons/09-row-search/rowsearch.c", FILE_09 ".txt",
                                     "lessons/09-row-search/mine", "row_search.c"};

START_TEST(work_under_another_name_is_pointed_out) {
    expectStatus(0, "echo 'int main(void) { if (checkRow(0, 0)) { } }' >lessons/try.c");
    ASSERT_HAS(checkLesson("09", 1), "not started");
    ck_assert(copyFile("solutions/09-row-search/row_search.c", STRAYS[_i]));
    Text sentence = makeText("Your work seems to be in %s,", STRAYS[_i]);
    ASSERT_HAS(checkLesson("09", 1), sentence.text);
    ASSERT_HAS(expectStatus(0, "build/inarow submit"), sentence.text);
}
END_TEST

static const char *const CONVERSIONS[] = {
    "awk '{ printf \"%s\\r\\n\", $0 }'",  "tr '\\n' '\\r'",
    "{ printf '\\357\\273\\277'; cat; }", "iconv -f UTF-8 -t UTF-16",
    "iconv -f UTF-8 -t UTF-16BE",         "iconv -f UTF-8 -t WINDOWS-1252",
};

START_TEST(any_encoding_passes_and_keeps_its_line_numbers) {
    const char *convert = CONVERSIONS[_i];
    writeVariant("09", "count++;", "count++; // Zähler „größer“ – 5 €");
    expectStatus(0, "<" FILE_09 " cat | %s >saved && mv saved " FILE_09, convert);
    checkLesson("09", 0);

    writeVariant("09", "count++;", "cuont++; // Zähler");
    expectStatus(0, "<" FILE_09 " cat | %s >saved && mv saved " FILE_09, convert);
    const char *verdict = checkLesson("09", 1);
    ASSERT_HAS(verdict, "line 8:  cuont++; // Zähler");

    expectStatus(0, "cat tests/lessons/09*/stub.c | %s >" FILE_09, convert);
    verdict = checkLesson("09", 1);
    ASSERT_HAS(verdict, "not started");
}
END_TEST

START_TEST(debug_prints_in_the_inner_loop_pass) {
    writeVariant("13", "bool checkPlayerWon(const Field *field, Cell player) {",
                 "#include <stdio.h>\nbool checkPlayerWon(const Field *field, Cell player) {\n"
                 "for (int i = 0; i < field->rows * field->cols; i++) {\n"
                 "    printf(\"looking at cell %d\\n\", i); fprintf(stderr, \"still here\\n\"); }");
    checkLesson("13", 0);
}
END_TEST

START_TEST(debug_prints_are_shown_for_the_failing_call_alone) {
    writeLesson("09", "#include <stdio.h>\nbool checkRow(const Field *field, Cell player) {\n"
                      "printf(\"\\033[2Jlast col %d\\n\", field->last.col);\n"
                      "fprintf(stderr, \"player %d\\n\", player); return false; }");
    const char *verdict = checkLesson("09", 1);
    ASSERT_HAS(verdict, "    | ?[2Jlast col 4\n    | player 1\n");
    ASSERT_LACKS(verdict, "last col 3");
}
END_TEST

START_TEST(a_broken_earlier_lesson_costs_nothing) {
    writeLesson("11", "this is not C");
    writeVariant("12", "", "");
    checkLesson("12", 0);
}
END_TEST

START_TEST(without_its_solution_an_earlier_lesson_is_the_students_own) {
    expectStatus(0, "rm -r solutions");
    writeLesson("02", "this is not C, and lesson 13 does not need it");
    writeVariant("13", "", "");
    for (int i = 9; i <= 12; i++) {
        checkLesson("13", 1);
        writeVariant(makeText("%d", i).text, "", "");
    }
    writeVariant("02", "", "");
    writeVariant("03", "", "");
    writeVariant("04", "", "");
    checkLesson("13", 0);
    writeVariant("10", "count++", "count--");
    const char *verdict = checkLesson("13", 1);
    ASSERT_HAS(verdict, "uses your lesson 10, which does not pass");
    writeLesson("10", "this is not C");
    verdict = checkLesson("13", 1);
    ASSERT_HAS(verdict, "make check LESSON=10");
}
END_TEST

void addTests(TCase *tests) {
    useCopies(tests);
    ADD_FOR_EACH(tests, other_names_collide_with_nothing, EXTRAS);
    ADD_FOR_EACH(tests, an_inline_helper_has_a_body, INLINES);
    ADD_FOR_EACH(tests, work_under_another_name_is_pointed_out, STRAYS);
    ADD_FOR_EACH(tests, any_encoding_passes_and_keeps_its_line_numbers, CONVERSIONS);
    tcase_add_test(tests, debug_prints_in_the_inner_loop_pass);
    tcase_add_test(tests, debug_prints_are_shown_for_the_failing_call_alone);
    tcase_add_test(tests, a_broken_earlier_lesson_costs_nothing);
    tcase_add_test(tests, without_its_solution_an_earlier_lesson_is_the_students_own);
}
