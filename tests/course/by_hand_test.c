// Lesson 16 has the student compile a program by hand. Its commands are run just as it quotes them.
#include "rig.h"

#define GAME_FILE "lessons/16-first-game/first_game.c"

/** Gives what stands in the first fence of a language whose content has `part` in it. */
static Text findFence(const char *language, const char *part) {
    Text opening = makeText("\n```%s\n", language);
    const char *text = readText("lessons/16-first-game/README.md");
    while ((text = strstr(text, opening.text)) != NULL) {
        text += strlen(opening.text);
        Text content = makeText("%.*s", (int)(strstr(text, "```") - text), text);
        if (contains(content.text, part)) {
            return content;
        }
    }
    ck_abort_msg("The lesson has no fence with \"%s\"", part);
    return (Text){""};
}

static const char *runFence(const char *part, int status) {
    return expectStatus(status, "set -e; exec </dev/null; export LC_ALL=C\n%s",
                        findFence("sh", part).text);
}

/** Makes the copy into a handout in which the student has done all the lessons. */
static void finishHandout(void) {
    expectStatus(0, "for file in solutions/*/*.c; do cp $file lessons/${file#*/}; done; "
                    "rm -r solutions");
}

START_TEST(the_first_main_compiles_with_the_short_line) {
    Text program =
        makeText("%sint main(void) { printf(\"Four in a row\\n\"); }\n", readText(GAME_FILE));
    ck_assert(writeText(GAME_FILE, program.text));
    ck_assert_str_eq(runFence("cc lessons", 0), "Four in a row\n");
}
END_TEST

START_TEST(the_long_line_builds_a_game_from_the_students_files_alone) {
    finishHandout();
    const char *output = runFence("cc -Wall", 0);
    ck_assert_msg(startsWith(output, ". . . . . . ."), "%s", output);
    ASSERT_HAS(runFence("| build/first_game", 0), "Winner: Red (X)\n");
}
END_TEST

START_TEST(a_leftover_main_gets_the_complaint_that_the_lesson_explains) {
    finishHandout();
    expectStatus(0, "echo 'int main(void) { return 0; }' >>lessons/09-row-search/row_search.c");
    ASSERT_HAS(runFence("cc -Wall", 1), "multiple definition of `main'");
}
END_TEST

static const char *const WITHOUT_MAIN[][2] = {
    {"void play(void) {}\n", "Every program starts in main"},
    {"int Main(void) { return 0; }\n", "It has Main. Is that misspelt?"},
};

START_TEST(a_program_without_main_is_told_so) {
    ck_assert(writeText(GAME_FILE, WITHOUT_MAIN[_i][0]));
    const char *verdict = checkLesson("16", 1);
    ASSERT_HAS(verdict, "Your file has no function main.");
    ASSERT_HAS(verdict, WITHOUT_MAIN[_i][1]);
}
END_TEST

void addTests(TCase *tests) {
    useCopies(tests);
    tcase_add_test(tests, the_first_main_compiles_with_the_short_line);
    tcase_add_test(tests, the_long_line_builds_a_game_from_the_students_files_alone);
    tcase_add_test(tests, a_leftover_main_gets_the_complaint_that_the_lesson_explains);
    ADD_FOR_EACH(tests, a_program_without_main_is_told_so, WITHOUT_MAIN);
}
