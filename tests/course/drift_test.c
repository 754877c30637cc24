// The texts cannot drift from the code.
#include "config.h"
#include "rig.h"

START_TEST(code_in_a_text_compiles_and_its_stated_answers_are_true) {
    expectNoFault(reviewTexts, &getCourse()->lessons[_i]);
}
END_TEST

static const char *const DRIFTED[][2] = {
    {"\n```\nrow 0   X  X  X [X]\ncol     0  1  2  3\n\n"
     "checkRow(&field, PLAYER_1) returns false\n```\n",
     "Untrue"},
    {"\n```c\nbool checkRow(Field *field, Cell player);\n```\n", "conflicting types"},
    {"\n```c\nint count = 0\n```\n", "expected"},
    {"\n```\nrow 0   X  X\n```\n", "column numbers"},
    {"\n```\nrow 0   X  X  X\ncol     0  1\n```\n", "malformed"},
    {"\n```c\nint count = 0;\n", "never closed"},
};

START_TEST(a_text_that_has_drifted_is_found_out) {
    char *output = NULL;
    size_t length = 0;
    Review review = {getCourse(), getLesson("09"), open_memstream(&output, &length), 0};
    reviewText(&review, LESSON_TEXT, DRIFTED[_i][0]);
    fclose(review.out);
    ck_assert_int_eq(review.faultCount, 1);
    ASSERT_HAS(output, DRIFTED[_i][1]);
}
END_TEST

/** Asserts that a text shows a verdict as it is, from the lesson's title on. */
static void expectQuoted(const char *text, const char *verdict) {
    const char *title = skipLine(skipLine(verdict));
    ck_assert_msg(contains(text, title), "The lesson should show:\n%s", title);
}

START_TEST(lesson_00_shows_real_verdicts) {
    ck_assert(enterCopy(true));
    const char *text = readText("lessons/00-first-steps/README.md");
    for (int i = 0; i < 2; i++) {
        expectStatus(0,
                     "sed '4,6d; s/return 0;/return rows + cols%s/' tests/lessons/00*/stub.c "
                     ">lessons/00-first-steps/first_steps.c",
                     i == 0 ? ";" : "");
        const char *verdict = checkLesson("00", 1);
        if (i == 0 || startsWith(COMPILER_VERSION, "GNU")) {
            expectQuoted(text, verdict);
        }
    }
}
END_TEST

void addTests(TCase *tests) {
    ADD_FOR_EACH_LESSON(tests, code_in_a_text_compiles_and_its_stated_answers_are_true);
    ADD_FOR_EACH(tests, a_text_that_has_drifted_is_found_out, DRIFTED);
    tcase_add_test(tests, lesson_00_shows_real_verdicts);
}
