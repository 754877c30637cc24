// The handouts of a whole term: a choice of lessons, updates, answers, and an exam.
#include <unistd.h>

#include "rig.h"

#define CHOSEN "00,01,04,06-09,12,13,18,19,23"

START_TEST(a_choice_of_lessons_works_and_a_later_handout_loses_nothing) {
    ck_assert(writeText("course.ini", "lessons = " CHOSEN "\nwithheld = 10,x2,x4\n"));
    const char *output = expectStatus(0, "build/inarow handout --answers 09");
    ASSERT_HAS(output, "no solutions to read");
    ASSERT_HAS(output, "It leaves out: 10 x2 x4");
    expectStatus(1, "grep -rl -e 'bool checkColumn(.*{' -e '^# 10 Column' handout");
    ck_assert_str_eq(
        expectStatus(0,
                     "cd handout && find solutions lessons/10* tests/lessons/10* -type f | sort"),
        "lessons/10-column-search/column_search.h\nsolutions/09-row-search/think-first.md\n"
        "tests/lessons/10-column-search/given.bin\ntests/lessons/10-column-search/lesson.ini\n"
        "tests/lessons/10-column-search/stub.c\n");
    ASSERT_LACKS(readText("handout/solutions/09-row-search/think-first.md"), "```c");
    expectStatus(0, "mkdir home && cd home && cmake -E tar xf ../handout.zip");
    ck_assert(chdir("home/inarow") == 0);
    solveLessons(CHOSEN);
    ASSERT_HAS(expectStatus(0, "make check"), "12 of 12 lessons done");
    ASSERT_LACKS(expectStatus(0, "make list"), "11 Diagonal");
    ASSERT_LACKS(expectStatus(0, "make list LESSONS=09-11"), "10-column");
    ASSERT_HAS(expectStatus(2, "make check LESSON=10"), "kept lesson 10 out");
    ASSERT_HAS(expectStatus(0, "make solution LESSON=09"), "One method serves");
    ASSERT_LACKS(expectStatus(0, "make submit"), "missing");
    expectStatus(0, "make arena ROUNDS=2");

    // Each way of renewing it keeps the work, and none brings a solution along.
    expectStatus(
        0, "cp -R lessons ../before && ../../build/inarow init . && diff -r ../before lessons");
    expectStatus(0, "cd .. && cmake -E tar xf ../handout.zip");
    ASSERT_HAS(expectStatus(0, "make check"), "back as you last checked it");
    expectStatus(0, "cd ../.. && echo 'lessons = 09,10' >course.ini && build/inarow handout");
    expectStatus(0, "echo // more >>lessons/09-row-search/row_search.c && cmake -E tar xf "
                    "../../handout-update.zip");
    ASSERT_HAS(expectStatus(2, "make check"), "1 of 2 lessons done");
    ASSERT_HAS(readText("lessons/09-row-search/row_search.c"), "// more");
    ASSERT_HAS(readText("lessons/10-column-search/column_search.c"), "TODO");
    ck_assert_str_eq(expectStatus(0, "find solutions -name '*.c'"), "");
}
END_TEST

START_TEST(an_exam_has_its_tasks_and_examples_and_is_graded_with_the_suites) {
    ck_assert(writeText("exam.ini",
                        "[exam]\n00-04 = 2\n08 = 1\n13 = 0\n"
                        "09 = three in a row are not enough, the_last_stone_may_fill_a_gap\n"));
    ASSERT_HAS(expectStatus(0, "build/inarow handout --course exam.ini"),
               "checkRow: the last stone may fill a gap");
    expectStatus(0, "cmake -E tar xf exam.zip");
    ck_assert_str_eq(expectStatus(0, "cd exam && LC_ALL=C ls . lessons/09* | xargs"),
                     ".: GNUmakefile README.md examples given include lessons "
                     "lessons/09-row-search: README.md row_search.c\n");
    expectStatus(
        1, "grep -rl -e oracle -e 'Think first' -e right_edge -e 'count >= field' -e turns.h exam");
    ASSERT_HAS(expectStatus(2, "cd exam && make check LESSON=9"),
               "This should be true: checkRow(&field, PLAYER_1) == true");
    expectStatus(
        0, "for task in exam/lessons/*; do cp solutions/${task##*/}/*.c $task; done && "
           "sed -i 's/field->needed/4/' exam/lessons/09*/*.c && cd exam && make check submit");
    expectStatus(0, "mkdir -p in/kim && cp exam/submission.zip in/kim && build/inarow grade --in "
                    "in --course exam.ini");
    ASSERT_HAS(readText("grades/grades.csv"), "kim,,77.5,80,");
}
END_TEST

static const char *const BAD_EXAMS[][2] = {
    {"09 = no such test", "These are:\n  three in a row are not enough"},
    {"16 = 1", "only lessons that ask for functions"},
    {"09 = mine.c", "There is no file"},
    {"09 = wrong.c", "Even the reference of lesson 09 fails"},
};

START_TEST(an_exam_that_cannot_work_is_refused) {
    ck_assert(writeText("course.ini", makeText("[exam]\n%s\n", BAD_EXAMS[_i][0]).text));
    ck_assert(writeText("wrong.c",
                        "#include \"exam.h\"\nSTART_TEST(no) { ck_abort(); } END_TEST\n"
                        "void addExamples(TCase *tests) { tcase_add_test(tests, no); }\n"));
    ASSERT_HAS(expectStatus(2, "build/inarow handout"), BAD_EXAMS[_i][1]);
    ck_assert(!isFile("exam.zip"));
}
END_TEST

void addTests(TCase *tests) {
    useCopies(tests);
    tcase_add_test(tests, a_choice_of_lessons_works_and_a_later_handout_loses_nothing);
    tcase_add_test(tests, an_exam_has_its_tasks_and_examples_and_is_graded_with_the_suites);
    ADD_FOR_EACH(tests, an_exam_that_cannot_work_is_refused, BAD_EXAMS);
}
