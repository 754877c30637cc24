// What the teacher has set, and what is in the results, survives the next run.
#include "classroom.h"

#define KIM "Kim Roe_12_assignsubmission_file/"
#define AL "Al Lee_99_assignsubmission_file/"
#define HEADINGS "student,lesson,points,comment\n"
#define SHEET "Identifier,Full name,Status,Grade,Maximum Grade,Feedback comments\n"

static void handInClass(void) {
    handInVariant("09", KIM "row_search.c", "field->needed", "4");
    handInReference("06", KIM "check_draw.c");
    handInReference("06", "Jo Müller_1_assignsubmission_file/check_draw.c");
    handInReference("06", "Jo Müller_2_assignsubmission_file/check_draw.c");
    ck_assert(writeText("course.ini", "lessons = 06,09\n"));
}

static const char *const SAME_ADJUSTMENTS[] = {
    HEADINGS "Kim Roe,09,8.5,Good, but <see> me\n12,answers,1,\n",
    "\xEF\xBB\xBF"
    "Student;Lesson;Points;Comment\r\n;;;\r\nroe, kim;9;8,5;Good, but <see> me\r\n12;09 "
    "answers;1;\r\n",
    ("sep=,\ncomment,points,lesson,student\n\"Good, but <see> me\",\"8,5\",09 Row "
     "search,12\n,1,Answers, Kim Roe \n,,,# Nobody\n"),
};

START_TEST(an_adjustment_overrules_a_mark_in_every_run) {
    handInClass();
    ck_assert(writeText("grades/adjustments.csv", SAME_ADJUSTMENTS[_i]));
    for (int round = 0; round < 2; round++) {
        gradeClass("");
        findGrades("Kim Roe,12,19.5,20,97.5,10,8.5,");
        const char *page = readText("grades/students/kim-roe-12.html");
        ASSERT_HAS(page, "Your teacher has set this mark.</b> The checker gave 7.5");
        ASSERT_HAS(page, "Good, but &#60;see&#62; me");
    }
    expectStatus(0, "mv in/Kim* .");
    ASSERT_HAS(gradeClass(""), "who is not in this run");
    ASSERT_HAS(gradeClass(""), "who is not in this run");
    ck_assert_str_eq(readText("grades/adjustments.csv"), SAME_ADJUSTMENTS[_i]);
}
END_TEST

static const char *const REFUSALS[][2] = {
    {HEADINGS "Jo M\xFCller,06,5,\n",
     "row 2: \"Jo Müller\" fits 2 students. Write \"Jo Müller (1)\" or"},
    {HEADINGS "Kim,06,5,\n", "no student has the name"},
    {HEADINGS "12,06-09,5,\n", "is not one lesson"},
    {HEADINGS "12,06,85,\n", "from 0 to 10"},
    {HEADINGS "12,06,+2,\n", "the points that it is to have"},
    {HEADINGS "12,06,7,5,good\n", "Write 7.5"},
    {HEADINGS "12,06,7,\nKim Roe,6,8,\n", "row 3: an earlier row"},
    {"Kim Roe,06,7,\n", "must begin with the row"},
};

START_TEST(an_unclear_adjustment_is_refused) {
    handInClass();
    ck_assert(writeText("grades/adjustments.csv", REFUSALS[_i][0]));
    ASSERT_HAS(expectStatus(2, "build/inarow grade --in in"), REFUSALS[_i][1]);
    ck_assert(!isFile("grades/grades.csv"));
}
END_TEST

/** The teacher changes it in Moodle, or in our copy, or has no column for comments. */
START_TEST(a_grade_that_the_teacher_changed_in_the_worksheet_stays) {
    handInClass();
    ck_assert(writeText(
        "sheet.csv",
        _i < 2 ? SHEET "Participant 12,Kim Roe,,,20,\n"
               : "Identifier,Full name,Status,Grade,Maximum Grade\nParticipant 12,Kim Roe,,,20\n"));
    gradeClass("--sheet sheet.csv");
    // Our own grade is no change of the teacher's, even from two runs ago.
    expectStatus(0,
                 "cp grades/worksheet.csv sheet.csv && echo '12,09,5,' >>grades/adjustments.csv");
    ASSERT_HAS(gradeClass("--sheet sheet.csv"), "grade 17.50 is now 15.00");
    ASSERT_HAS(gradeClass("--sheet sheet.csv"), "grade 17.50 is now 15.00");
    expectStatus(0, _i == 1 ? "sed -i s/15.00/19/ grades/worksheet.csv"
                            : "sed -i s/17.50/19/ sheet.csv");
    for (int round = 0; round < 2; round++) {
        ASSERT_HAS(gradeClass("--sheet sheet.csv"), "your grade 19 in the worksheet was kept");
        ASSERT_HAS(readText("grades/worksheet.csv"), "Kim Roe,,19,20");
    }
    ASSERT_HAS(readText("grades/students/kim-roe-12.html"), "set your grade in Moodle to 19 of 20");
}
END_TEST

START_TEST(latecomers_are_added_and_the_others_stay) {
    handInClass();
    ck_assert(writeText("sheet.csv", SHEET "Participant 12,Kim Roe,,,20,\n"
                                           "Participant 99,Al Lee,Submitted - 2 days late,,20,\n"));
    ASSERT_HAS(expectStatus(2, "build/inarow grade --in in --add"), "no results to add to");
    gradeClass("--sheet sheet.csv");
    expectStatus(0, "cp -R grades before && rm -r in course.ini");
    handInReference("06", AL "check_draw.c");
    handInReference("09", "Jo Müller_2_assignsubmission_file/row_search.c");
    ASSERT_HAS(expectStatus(2, "build/inarow grade --in in --add --lessons 06"),
               "other lessons or points");
    gradeClass("--add --sheet sheet.csv");
    expectStatus(0, "for f in before/students/kim* before/students/*-1.*; do cmp $f grades/${f#*/} "
                    "|| exit; done");
    findGrades("Jo Müller,2,20,20,100,10,10,");
    ASSERT_HAS(findGrades("Al Lee,99,10,20,50,10,0,"),
               "Moodle reports it as late: Submitted - 2 days late");
    ASSERT_HAS(readText("grades/worksheet.csv"), "Kim Roe,,17.50,20");
    ck_assert_str_eq(expectStatus(0, "cmake -E tar tf grades/feedback.zip"),
                     "Participant_12_assignsubmission_file_feedback.html\n"
                     "Participant_99_assignsubmission_file_feedback.html\n");
    expectStatus(0, "echo 'Kim Roe,09,9,' >>grades/adjustments.csv");
    gradeClass("--add");
    findGrades("Kim Roe,12,19,20,95,10,9,");
    ASSERT_HAS(readText("grades/students/kim-roe-12.html"), "count &#62;= 4");
}
END_TEST

START_TEST(canvas_tells_of_lateness_in_a_files_name) {
    handInReference("06", "roekim_LATE_12_34_check_draw.c");
    handInReference("06", "slateal_13_35_check_draw.c");
    gradeClass("--lessons 06");
    ASSERT_HAS(findGrades("roekim,"), "Canvas reports it as late.");
    ASSERT_LACKS(findGrades("slateal,"), "Canvas");
    ck_assert(!isFile("grades/feedback.zip"));
}
END_TEST

START_TEST(a_groups_feedback_goes_to_its_members) {
    handInReference("06", "Team A_12_assignsubmission_file/check_draw.c");
    ck_assert(writeText("sheet.csv",
                        "Identifier,Full name,Group,Grade,Maximum Grade\n"
                        "Participant 12,Kim Roe,Team B,,10\nParticipant 7,Al Lee,Team A,,10\n"));
    gradeClass("--lessons 06 --sheet sheet.csv");
    ck_assert_str_eq(expectStatus(0, "cmake -E tar tf grades/feedback.zip"),
                     "Participant_7_assignsubmission_file_feedback.html\n");
}
END_TEST

void addTests(TCase *tests) {
    useCopies(tests);
    ADD_FOR_EACH(tests, an_adjustment_overrules_a_mark_in_every_run, SAME_ADJUSTMENTS);
    ADD_FOR_EACH(tests, an_unclear_adjustment_is_refused, REFUSALS);
    tcase_add_loop_test(tests, a_grade_that_the_teacher_changed_in_the_worksheet_stays, 0, 3);
    tcase_add_test(tests, latecomers_are_added_and_the_others_stay);
    tcase_add_test(tests, canvas_tells_of_lateness_in_a_files_name);
    tcase_add_test(tests, a_groups_feedback_goes_to_its_members);
}
