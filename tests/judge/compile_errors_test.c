// What a file that does not build is told.
#include "rig.h"

static const struct {
    const char *before, *after; /**< the change to lesson 09's reference */
    const char *kind, *line, *advice;
} ERRORS[] = {
    {"count++;", "count++", "missing-semicolon", "8", "semicolon"},
    {"count++;", "cuont++;", "undeclared-name", "8", "spelling"},
    {"Cell player)", "Cell player, int row2)", "changed-signature", "3",
     "bool checkRow(const Field *field, Cell player)"},
    {"#include \"row_search.h\"\n\nbool checkRow(const Field", "\n\nbool checkRow(Field",
     "changed-signature", "3", "must stay"},
    {"checkRow", "checkrow", "misspelt-function", "3", "It has checkrow."},
    {"checkRow", "searchForLine", "missing-function", "null", "no function checkRow"},
    {"\"row_search.h\"", "“row_search.h”", "curly-quotes", "1", "straight ones"},
    {"count++;", "count++; char stone = ‘X’;", "curly-quotes", "8", "straight ones"},
    {"count = 0;\n    for", "count\xC2\xA0= 0;\n    for", "invisible-character", "5",
     "special space"},
    {"count++;", "\x1B[Acount++;", "control-character", "8", "type it again"},
    {"count++;", "count++;\x13", "control-character", "8", "type it again"},
    {"    return false;\n", "", "missing-return", "16", "without an answer"},
    {"count++;", "count++; printf(\"x\");", "unknown-function", "8", "#include <stdio.h>"},
    {"count++;", "count += checkDraw(field, 0);", "unknown-function", "8", "\"check_draw.h\""},
    {"count++;", "count += checkColumn(field, player);", "unknown-function", "8", "lesson 10"},
    {"count++;", "int *place = count; count = *place;", "pointer-mismatch", "8", "count is an int"},
    {"count++;", "const Field *other = &field; count += other->rows;", "pointer-mismatch", "8",
     "&"},
    {"field->cols", "field.cols", "dot-for-arrow", "6", "write ->"},
    {"count++;", "field->rows = 1;", "read-only", "8", "const"},
    {"    return false;\n}", "    return false;\n", "missing-brace", NULL, "closing brace"},
    // Habits from Python.
    {"count++;", "# count it", "python-comment", "8", "//"},
    {"(int col = 0; col < field->cols; col++)", "col in range(7)", "python-for", "6",
     "three parts"},
    {"int col = 0; col <", "int col = 0, col <", "for-semicolons", "6", "three parts"},
    {"== player)", "== player and row > 0)", "python-words", "7", "&&"},
    {"} else {", "} elif (row) {", "python-elif", "9", "else if"},
    {"return true", "return True", "python-truth", "13", "small letters"},
    {"== player) {", "== player):", "python-colon", "7", "no colon"},
    {"count >=", "count =>", "reversed-comparison", "12", "comes second"},
    {"count++;", "isInside(field, {row, col});", "braces-as-value", "8", "variable first"},
    {"[row][col]", "[field->last]", "bad-index", "7", "two pairs"},
    {"count++;", "char stone = \"X\";", "character-or-string", "8", "Single quotes"},
    {"count++;", "Position here; here = player;", "wrong-type", "8", "player is a Cell"},
    // The suite, its oracle and later lessons are out of reach.
    {"count++;", "bool isWon(const Field *); return isWon(field);", "undefined-function", "8",
     "isWon"},
    {"count++;", "bool checkPlayerWon(const Field *, Cell); return checkPlayerWon(field, player);",
     "undefined-function", "8", "lesson 13"},
};

START_TEST(an_error_is_named_with_its_line_and_advice) {
    writeVariant("09", ERRORS[_i].before, ERRORS[_i].after);
    const char *verdict = checkLesson("09", 1);
    ASSERT_HAS(verdict, "does not compile");
    json_t *json = parseJson(expectStatus(1, "build/inarow check --lesson 09 --json"));
    const char *problem = pickJson(json, "lessons/0/problem");
    ck_assert_str_eq(pickJson(json, "lessons/0/status"), "compile-error");
    ck_assert_str_eq(pickJson(json, "lessons/0/problem/kind"), ERRORS[_i].kind);
    Text words = makeText("%s %s", pickJson(json, "lessons/0/problem/message"),
                          pickJson(json, "lessons/0/problem/advice"));
    ASSERT_HAS(words.text, ERRORS[_i].advice);
    if (ERRORS[_i].line != NULL) {
        ASSERT_HAS(problem, makeText("\"line\": %s,", ERRORS[_i].line).text);
    }
}
END_TEST

START_TEST(only_the_first_error_is_shown) {
    writeLesson("09", "bool checkRow(const Field *field, Cell player) {\n"
                      "    first = 1;\n    second = 2;\n    return field && player;\n}");
    const char *verdict = checkLesson("09", 1);
    ASSERT_HAS(verdict, "line 3:  first = 1;");
    ASSERT_LACKS(verdict, "second");
}
END_TEST

START_TEST(a_warning_is_shown_and_does_not_block) {
    writeVariant("09", "int count = 0;", "int count = 0, spare;");
    const char *verdict = checkLesson("09", 0);
    ASSERT_HAS(verdict, "Warning, line 5: unused variable 'spare'");
    writeVariant("09", "count++;", "Field *own = field; count += own->rows > 0;");
    ASSERT_HAS(checkLesson("09", 0), "const too");
}
END_TEST

START_TEST(a_failure_comes_with_the_warning_that_explains_it) {
    writeVariant("12", "here = takeStep", "takeStep");
    const char *verdict = checkLesson("12", 1);
    ASSERT_HAS(verdict, "ignoring return value");
    writeVariant("09", "            count = 0;", "int count = 0;");
    verdict = checkLesson("09", 1);
    ASSERT_HAS(verdict, "shadows");
}
END_TEST

static const struct {
    const char *command, *message;
} UNUSABLE[] = {
    {"rm $file", "cannot be read"},
    {"rm $file; mkdir $file", "cannot be read"},
    {"rm $file; mkfifo $file", "cannot be read"},
    {"printf 'PK\\003\\004\\0\\0\\0\\0' >$file", "not plain text"},
    {"printf '{\\\\rtf1 bool}' >$file", "not plain text"},
    {": >$file", "no function checkRow"},
};

START_TEST(a_file_that_is_no_c_gets_a_plain_message) {
    expectStatus(0, "file=lessons/09-row-search/row_search.c; %s", UNUSABLE[_i].command);
    const char *verdict = checkLesson("09", 1);
    ASSERT_HAS(verdict, UNUSABLE[_i].message);
}
END_TEST

void addTests(TCase *tests) {
    useCopies(tests);
    ADD_FOR_EACH(tests, an_error_is_named_with_its_line_and_advice, ERRORS);
    tcase_add_test(tests, only_the_first_error_is_shown);
    tcase_add_test(tests, a_warning_is_shown_and_does_not_block);
    tcase_add_test(tests, a_failure_comes_with_the_warning_that_explains_it);
    ADD_FOR_EACH(tests, a_file_that_is_no_c_gets_a_plain_message, UNUSABLE);
}
