// make grade FIRMWARE=1.
#include "classroom.h"

static void handInChanged(const char *lesson, const char *path, const char *more) {
    handInReference(lesson, path);
    handInText(path, makeText("%s\n%s\n", readText(makePath("in/%s", path).text), more).text);
}

START_TEST(each_student_gets_a_game_with_their_passing_lessons) {
    handInStub("09", "none/row_search.c");
    handInText("wrong/row_search.c",
               "bool checkRow(const Field *field, Cell player) { return !field && player; }");
    // Lesson 10 is not graded here, and goes in all the same.
    handInReference("09", "kim/row_search.c");
    expectStatus(
        0, "cp \"$SOURCE\"/tests/lessons/10-*/right/$(ls \"$SOURCE\"/tests/lessons/10-*/right "
           "| head -n 1) in/kim/column_search.c");
    // It passes on a PC, and leaves the Nano no room for its stack.
    handInReference("06", "large/check_draw.c");
    expectStatus(0, "sed -i 's/^bool checkDraw.*/& static volatile char room[1500]; room[0] = 1;/' "
                    "in/large/check_draw.c");
    handInChanged("09", "prying/row_search.c",
                  makeText("#ifdef __AVR__\n#include \"%s\"\n#endif",
                           resolvePath("lessons/00-first-steps/first_steps.h").text)
                      .text);
    ASSERT_HAS(gradeClass("--lessons 09 --firmware --layout serpentine"), "large has no hex file");

    expectStatus(0, "build/inarow firmware --from solutions --board matrix --layout serpentine && "
                    "cmp build/firmware/nano-matrix.hex grades/students/none.hex && "
                    "cmp grades/students/none.hex grades/students/wrong.hex");
    expectStatus(1, "cmp grades/students/none.hex grades/students/kim.hex");
    ASSERT_HAS(readText("grades/students/kim.html"),
               "2 are yours: 09 10. The rest is the reference.");
    ASSERT_HAS(readText("grades/students/wrong.html"), "0 are yours.");
    ASSERT_HAS(readText("grades/students/large.html"), "too large for the Nano");
    ASSERT_HAS(readText("grades/students/prying.html"), "No such file");
    ck_assert(!isFile("grades/students/large.hex") && !isFile("grades/students/prying.hex"));
    findGrades("prying,,10,");

    // A hex file that is no longer the student's latest must not stay.
    gradeClass("--lessons 09");
    ck_assert(!isFile("grades/students/kim.hex"));
    ASSERT_LACKS(readText("grades/students/kim.html"), "Nano");
}
END_TEST

void addTests(TCase *tests) {
    useCopies(tests);
    tcase_add_test(tests, each_student_gets_a_game_with_their_passing_lessons);
}
