// make firmware and make sim, as a student uses them.
#include <glob.h>

#include "rig.h"

START_TEST(passing_lessons_go_in_and_the_rest_is_the_reference) {
    // With a leftover main, and a helper whose name the firmware has too.
    writeVariant("06", "bool checkDraw(",
                 "int main(void) { return 0; }\nint doze(void) { return 1; }\nbool checkDraw(");
    writeVariant("09", "field->needed", "3");
    solveLessons("22");
    const char *output = expectStatus(0, "build/inarow firmware");
    ASSERT_HAS(output, "build/firmware/nano-matrix.hex\n  Yours: 2 of 20 lessons: 06 22.");
    ASSERT_HAS(output, "build/firmware/nano-lcd.hex\n");
    ASSERT_HAS(output, " of 30720 bytes");
    ck_assert(isFile("build/firmware/nano-matrix.hex") && isFile("build/firmware/nano-lcd.hex"));
}
END_TEST

static const char *const TOO_LARGE[][2] = {
    {"static volatile char notes[900];\nbool checkDraw(const Field *field, int col) {\n"
     "notes[col & 7] = 1;",
     "Its variables take"},
    {"static volatile char notes[9000];\nbool checkDraw(const Field *field, int col) {\n"
     "notes[col & 7] = 1;",
     "Its variables take"},
    {"#define TEN(x) x x x x x x x x x x\nstatic volatile long note;\n"
     "bool checkDraw(const Field *field, int col) {\nTEN(TEN(TEN(note ^= 0x1020304;)))",
     "Its code takes"},
};

START_TEST(too_large_a_program_is_an_error_in_plain_words) {
    writeVariant("06", "bool checkDraw(const Field *field, int col) {", TOO_LARGE[_i][0]);
    ck_assert(writeText("build/firmware/nano-matrix.hex", "from before"));
    const char *output = expectStatus(1, "build/inarow firmware");
    ASSERT_HAS(output, "too large for the Nano");
    ASSERT_HAS(output, TOO_LARGE[_i][1]);
    ck_assert(!isFile("build/firmware/nano-matrix.hex"));
}
END_TEST

static const char *const ZEROS[] = {"Frame zero = {0};", "Frame zero = {{0}};",
                                    "const Frame zero = { .bytes = {0} };"};

START_TEST(a_struct_of_zeros_takes_no_ram_of_its_own) {
    const char *command = "build/inarow firmware --board matrix | sed 's/.*RAM//;t;d'";
    Text before = makeText("%s", expectStatus(0, "%s", command));
    writeVariant("25", "Frame frame;", makeText("%s Frame frame = zero;", ZEROS[_i]).text);
    ASSERT_HAS(checkLesson("25", 0), "tests pass");
    ASSERT_HAS(before.text, "of 2048 bytes");
    ck_assert_str_eq(expectStatus(0, "%s", command), before.text);
}
END_TEST

static glob_t programs;

START_TEST(a_program_needs_no_more_lessons_than_it_says) {
    const char *settings = readText(programs.gl_pathv[_i]);
    char name[64] = "";
    char needs[200] = "";
    ck_assert(sscanf(strstr(programs.gl_pathv[_i], "/programs/"), "/programs/%63[^/]", name) == 1);
    ck_assert(sscanf(settings, "needs = %199s", needs) == 1);
    Selection selection;
    ck_assert(selectLessons(getCourse(), needs, &selection));
    for (int i = 0; i < getCourse()->count; i++) {
        const Lesson *lesson = &getCourse()->lessons[i];
        ck_assert(!selection.has[i] || !isExtra(lesson) || strcmp(name, "nano-lcd") == 0);
        if (!selection.has[i]) {
            ck_assert(remove(namePart(lesson, SOLUTION_FILE).text) == 0);
            ck_assert(remove(namePart(lesson, STUDENT_FILE).text) == 0);
        }
    }
    expectStatus(0, "build/inarow firmware --from solutions %s %s",
                 startsWith(name, "nano-") ? "--board" : "--lesson",
                 startsWith(name, "nano-") ? name + strlen("nano-") : name);
}
END_TEST

START_TEST(a_handout_names_what_is_missing_and_the_matrix_needs_no_extra) {
    expectStatus(0, "rm -r solutions/x* solutions/23*");
    ASSERT_HAS(expectStatus(1, "build/inarow firmware"), "\n  23 Cursor\n");
    solveLessons("23");
    ASSERT_HAS(expectStatus(0, "build/inarow firmware"), "must pass first: x3 x7");
}
END_TEST

START_TEST(a_wrong_option_gets_a_message) {
    ASSERT_HAS(expectStatus(2, "build/inarow firmware --rotation 45"), "0, 90, 180 or 270");
    ASSERT_HAS(expectStatus(2, "build/inarow firmware --board uno"), "matrix or lcd");
    ASSERT_HAS(expectStatus(2, "build/inarow firmware --milliamps 9000"), "100 to 4000");
    ASSERT_HAS(expectStatus(2, "build/inarow sim"), "needs a terminal");
}
END_TEST

static const char *const PANELS[] = {"", "--layout serpentine --rotation 270 --order rgb"};

START_TEST(the_simulated_panel_shows_the_game_and_keys_press_buttons) {
    openTerminal(makeText("clear; LC_ALL=C build/inarow sim %s; echo status $?", PANELS[_i]).text);
    awaitScreen("4   .   .   .   .   R   .   .   .");
    // Two humans, so that the picture is known; then a power cycle, which keeps that setting.
    tellTerminal("send-keys m Down Down Right Enter");
    awaitScreen("4   .   .   .   .   .   .   .   .");
    awaitScreen("8   .   .   .   .   .   .   .   .");
    tellTerminal("send-keys Left Enter");
    awaitScreen("5   .   .   .   R   ");
    tellTerminal("send-keys q");
    awaitScreen("status 0");
    expectSaneTerminal();
}
END_TEST

START_TEST(a_demo_runs_the_students_file) {
    solveLessons("21");
    openTerminal("build/inarow sim --lesson 21");
    awaitScreen("D8: on");
    awaitScreen("D8: off");
    tellTerminal("send-keys C-c");
    awaitScreen("Yours: 1 of 1 lessons: 21.");
    expectSaneTerminal();
}
END_TEST

START_TEST(the_simulated_display_follows_the_stick) {
    openTerminal("clear; LC_ALL=C build/inarow sim --board lcd");
    awaitScreen(".+.");
    expectStatus(0,
                 "sleep 0.3; tmux -S \"$SCRATCH/$PPID.tmux\" capture-pane -p -S 2 -E 17 >before");
    tellTerminal("send-keys Left Enter");
    awaitSuccess("! tmux -S \"$SCRATCH/$PPID.tmux\" capture-pane -p -S 2 -E 17 | cmp -s - before");
}
END_TEST

void addTests(TCase *tests) {
    useCopies(tests);
    glob(makePath("%s/firmware/programs/*/program.ini", getCourse()->root.text).text, 0, NULL,
         &programs);
    tcase_add_test(tests, passing_lessons_go_in_and_the_rest_is_the_reference);
    ADD_FOR_EACH(tests, too_large_a_program_is_an_error_in_plain_words, TOO_LARGE);
    ADD_FOR_EACH(tests, a_struct_of_zeros_takes_no_ram_of_its_own, ZEROS);
    tcase_add_loop_test(tests, a_program_needs_no_more_lessons_than_it_says, 0,
                        (int)programs.gl_pathc);
    tcase_add_test(tests, a_handout_names_what_is_missing_and_the_matrix_needs_no_extra);
    tcase_add_test(tests, a_wrong_option_gets_a_message);
    ADD_FOR_EACH(tests, the_simulated_panel_shows_the_game_and_keys_press_buttons, PANELS);
    tcase_add_test(tests, a_demo_runs_the_students_file);
    tcase_add_test(tests, the_simulated_display_follows_the_stick);
}
