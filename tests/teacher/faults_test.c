// Neither a fault of the machine nor a second run costs anybody anything.
#include "classroom.h"

#define KIM "Kim Roe_1_assignsubmission_file/"
#define GRADE "build/inarow grade --in in --lessons 06,07 --sandbox off "

/** Makes the assembler run a shell command before it takes on a file that has `word` in it. */
static void breakAssembler(const char *word, const char *command) {
    Text script = makeText("#!/bin/sh\nif grep -qs %s ./*.c; then %s; fi\nexec %s \"$@\"\n", word,
                           command, findProgram("as").text);
    ck_assert(writeText("bin/as", script.text));
    expectStatus(0, "chmod +x bin/as");
}

static void handInClass(void) {
    handInReference("06", KIM "check_draw.c");
    handInReference("07", KIM "check_game_over.c");
    handInReference("06", "Al Lee_2_assignsubmission_file/check_draw.c");
    expectStatus(0, "echo '// unlucky' >>'in/" KIM "check_game_over.c'");
    ck_assert(writeText("course.ini", "[scale]\nA = 90\nF = 0\n"));
    ck_assert(writeText("sheet.csv", "Identifier,Full name,Grade,Maximum Grade,Feedback comments\n"
                                     "Participant 1,Kim Roe,,20,\nParticipant 2,Al Lee,,20,\n"));
}

static void expectNoGradeForKim(const char *output, const char *row) {
    ASSERT_HAS(output, "Students whose grade was left empty: 1.");
    ASSERT_HAS(findGrades(row), "07: NOT GRADED");
    ck_assert(endsWith(findGrades(row), ","));
    ck_assert_str_eq(findGrades("Al Lee,"), "Al Lee,2,10,20,50,10,0,,F");
    ASSERT_HAS(readText("grades/worksheet.csv"), "Kim Roe,,20,\nParticipant 2,Al Lee,10.00,");
    const json_t *json = parseJson(readText("grades/students/kim-roe-1.json"));
    static const char *const EMPTIES[] = {"points", "percent", "grade", "lessons/1/points"};
    for (int i = 0; i < COUNT_OF(EMPTIES); i++) {
        ck_assert_str_eq(pickJson(json, EMPTIES[i]), "null");
    }
    ASSERT_HAS(readText("grades/students/kim-roe-1.xml"), "<error message=\"not graded");
    ASSERT_HAS(readText("grades/students/kim-roe-1.html"), "No total yet");
    ASSERT_HAS(readText("grades/index.html"), "<b>not graded</b>");
    expectStatus(0, "xmllint --noout grades/students/*.xml");
}

START_TEST(a_broken_tool_leaves_the_grade_empty_until_the_next_run) {
    handInClass();
    // It reports success, and leaves an object that no later step can read.
    breakAssembler("unlucky", "echo damaged >whole.o; exit 0");
    expectNoGradeForKim(expectStatus(2, "PATH=\"$PWD/bin:$PATH\" " GRADE "--sheet sheet.csv"),
                        "Kim Roe,1,,20,,10,,");
    expectStatus(2, "PATH=\"$PWD/bin:$PATH\" " GRADE "--gradescope --in 'in/" KIM "' --out scope");
    ASSERT_LACKS(readText("scope/results.json"), "score\"");
    expectStatus(0, GRADE);
    ck_assert_str_eq(findGrades("Kim Roe,"), "Kim Roe,1,20,20,100,10,10,,A");
}
END_TEST

START_TEST(a_worker_that_is_killed_once_is_started_again) {
    handInClass();
    // The assembler's parent is the compiler, and the compiler's is the worker.
    breakAssembler("unlucky", "mkdir \"$ONCE\" && kill -9 $(cut -d ' ' -f 4 /proc/$PPID/stat)");
    expectStatus(0, "ONCE=\"$PWD/once\" PATH=\"$PWD/bin:$PATH\" " GRADE "&& test -d once");
    ck_assert_str_eq(findGrades("Kim Roe,"), "Kim Roe,1,20,20,100,10,10,,A");
}
END_TEST

START_TEST(a_file_that_cannot_be_kept_is_not_the_students_loss) {
    handInClass();
    expectStatus(0,
                 GRADE "--out first && for f in build/grading/07-*-0; do rm $f && mkdir $f; done");
    expectNoGradeForKim(expectStatus(2, GRADE "--sheet sheet.csv"), "Kim Roe,1,,20,,10,,");
}
END_TEST

START_TEST(an_archive_that_cannot_be_unpacked_is_not_the_students_loss) {
    handInClass();
    expectStatus(0, "cd 'in/" KIM "' && tar -cf work.tar *.c && rm *.c");
    const char *output = expectStatus(
        2, "mkdir build/grading && ln -s /dev/full build/grading/archive-$$-1 && exec " GRADE
           "--sheet sheet.csv");
    ASSERT_HAS(output, "No space left on device");
    expectNoGradeForKim(output, "Kim Roe,1,,20,,,,");
}
END_TEST

START_TEST(a_share_is_not_measured_against_a_stub_that_was_not_judged) {
    writeVariant("09", "field->cols", "field->cols - 1");
    handInText("kim/row_search.c", readText("lessons/09-row-search/row_search.c"));
    handInReference("09", "al/row_search.c");
    breakAssembler("TODO", "echo damaged >whole.o; exit 0");
    expectStatus(2, "PATH=\"$PWD/bin:$PATH\" " GRADE "--lessons 09");
    findGrades("kim,,,10,,,");
    findGrades("al,,10,10,100,10,");
}
END_TEST

START_TEST(the_autograder_gives_no_score_if_it_cannot_run) {
    expectStatus(0, "mkdir -p scope/source && cp tools/teacher/templates/gradescope/run_autograder "
                    "scope && scope/run_autograder");
    const json_t *results = parseJson(readText("scope/results/results.json"));
    ck_assert_ptr_null(json_object_get(results, "score"));
    ASSERT_HAS(pickJson(results, "output"), "NOT GRADED");
}
END_TEST

/** The second round has results as the first release wrote them, with no record of the pages. */
START_TEST(a_second_run_deletes_none_of_the_teachers_files) {
    handInReference("06", "kim/check_draw.c");
    handInReference("06", "gone/check_draw.c");
    gradeClass("--lessons 06");
    expectStatus(
        0,
        "rm -r in/gone %s && cd grades/students && mkdir d.xml && cp kim.json copy.json && "
        "for f in my.html my.json my.xml d.xml/my .my kim.html; do echo mine >>$f; done",
        _i == 1 ? "grades/.pages" : "");
    ASSERT_HAS(gradeClass("--lessons 06"),
               "not in this download: 1. Their pages are now in grades/earlier/");
    ck_assert_str_eq(expectStatus(0, "LC_ALL=C ls -A grades/students | xargs"),
                     ".my copy.json d.xml kim.html kim.json kim.xml my.html my.json my.xml\n");
    ASSERT_HAS(readText("grades/earlier/1-kim.html"), "</html>\nmine\n");
    ASSERT_LACKS(readText("grades/students/kim.html"), "</html>\nmine\n");
    ck_assert(isFile("grades/earlier/1-gone.html"));
}
END_TEST

void addTests(TCase *tests) {
    useCopies(tests);
    tcase_add_test(tests, a_broken_tool_leaves_the_grade_empty_until_the_next_run);
    tcase_add_test(tests, a_worker_that_is_killed_once_is_started_again);
    tcase_add_test(tests, a_file_that_cannot_be_kept_is_not_the_students_loss);
    tcase_add_test(tests, an_archive_that_cannot_be_unpacked_is_not_the_students_loss);
    tcase_add_test(tests, a_share_is_not_measured_against_a_stub_that_was_not_judged);
    tcase_add_test(tests, the_autograder_gives_no_score_if_it_cannot_run);
    tcase_add_loop_test(tests, a_second_run_deletes_none_of_the_teachers_files, 0, 2);
}
