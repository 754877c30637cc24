// Each grade goes to the student who earned it.
#include "classroom.h"

#define LESSON_06 "--lessons 06"
#define WRONG_06 "bool checkDraw(const Field *field, int col) { return field->cols > col; }\n"
#define MOODLE(name) name "_assignsubmission_file/check_draw.c"

/** The first of each download's files is right, and the others are wrong. */
static const struct {
    const char *files[4], *rows, *note;
} DOWNLOADS[] = {
    {{"anon_a1B2c_900_check_draw.c", "LATE_anon_x9_901_check_draw.c", "anon_77777_902_a.c"},
     "anon,77777,0 anon,a1B2c,10 anon,x9,0",
     "Canvas"},
    {{MOODLE("Default group"), MOODLE("Team A_12"), "Kim Roe_12_assignsubmission_file_a.c"},
     "Default group,,10 Kim Roe,12,0 Team A,12,0",
     "Moodle"},
    {{"10a/kim/check_draw.c", "10a/al/check_draw.c", "10b/kim/inarow/lessons/check_draw.c"},
     "al,,0 kim,,10 kim,,0",
     "Is in 10b."},
    {{"10a/kim/check_draw.c", "Klasse 10b/17/old/check_draw.c", "late/check_draw.c"},
     "17,,0 kim,,10 late,,0",
     "a folder for each class"},
    {{"10a/roekim_1_5_check_draw.c", "10b/leeal_2_6_check_draw.c"},
     "leeal,2,0 roekim,1,10",
     "Canvas"},
    {{"monday/kim/check_draw.c", "monday/al/check_draw.c", "friday/bo/check_draw.c"},
     "al,,0 bo,,0 kim,,10",
     "CHECK: friday/ was read as a class"},
    {{"kim/week2/check_draw.c", "kim/week1/check_draw.c", "al/old/check_draw.c",
      "al/new/check_draw.c"},
     "al,,0 kim,,10",
     "two files could be meant"},
    {{"kim/game (2)/check_draw.c", "kim/game/check_draw.c", "al/game/check_draw.c"},
     "al,,0 kim,,10",
     "really one student?"},
    {{"monday/kim/check_draw.c", "monday/al/row_search.c", "late/check_draw.c"},
     "late,,0 monday,,10",
     "work under several names"},
    {{"kim/week 2/check_draw.c", "kim/old/check_draw.c"}, "kim,,10", "s work. Students: 1."},
    {{"12-7 - Kim Roe - Oct 5, 2026 105 PM/check_draw.c",
      "12-7 - Kim Roe - Oct 5, 2026 1259 PM/check_draw.c",
      "12-7 - Kim Roe - Sep 30, 2026 1159 PM/check_draw.c",
      "13-7 - Kim Roe - Oct 9, 2026 900 AM/check_draw.c"},
     "Kim Roe,12-7,10 Kim Roe,13-7,0",
     "handed in later"},
    {{"8 - Al - Lee - 2.1.2027 08_00/a.c", "8 - Al - Lee - 2026-12-31 2359 - check_draw.c"},
     "Al - Lee,8,10",
     "Brightspace"},
    {{"kim/Aufgabe6.c", "al/aufgabe.cpp"},
     "al,,0 kim,,10",
     "Aufgabe6.c was taken for check_draw.c"},
};

static const char *listRows(void) {
    return expectStatus(
        0, "tail -n +2 grades/grades.csv | cut -d, -f1-3 | paste -s -d ' ' - | tr -d '\\n'");
}

START_TEST(a_download_has_the_right_students) {
    handInReference("06", DOWNLOADS[_i].files[0]);
    for (int i = 1; i < 4 && DOWNLOADS[_i].files[i] != NULL; i++) {
        handInText(DOWNLOADS[_i].files[i], WRONG_06);
    }
    gradeClass(LESSON_06);
    ck_assert_str_eq(listRows(), DOWNLOADS[_i].rows);
    ASSERT_HAS(readText("grades/index.html"), DOWNLOADS[_i].note);
}
END_TEST

START_TEST(classes_and_their_students_may_be_archives) {
    handInReference("06", "10a/kim/lessons/06-check-draw/check_draw.c");
    handInText("10b/kim/check_draw.c", WRONG_06);
    expectStatus(
        0, "cd in && mkdir 10b/al && tar -C 10a/kim -cf 10a/kim.tar lessons && rm -r 10a/kim && "
           "for c in 10a 10b; do cmake -E tar cf $c.zip --format=zip $c && rm -r $c; done");
    ASSERT_LACKS(gradeClass(LESSON_06), "CHECK");
    ck_assert_str_eq(listRows(), "al,,0 kim,,10 kim,,0");
}
END_TEST

START_TEST(an_ilias_team_shares_its_work) {
    handInReference("09", "Abgaben/Team 1/Roe_Kim_kroe_1/row_search.c");
    handInText("Abgaben/Team 1/Roe_Kim_kroe_1/answers.md", "We count.");
    handInReference("06", "Abgaben/Team 1/Lee_Al_alee_2/check_draw.c");
    handInStub("09", "Abgaben/Team 1/Lee_Al_alee_2/row_search.c");
    expectStatus(0, "cd in/Abgaben && mkdir -p 'Team 1/Li_Bo_bli_3' 'Team 12/Ng_Jo_jng_4'");
    gradeClass("--lessons 06,09");
    ck_assert_str_eq(listRows(), "Al Lee,2,20 Bo Li,3,20 Jo Ng,4,0 Kim Roe,1,20");
    ASSERT_HAS(readText("grades/students/bo-li-3.html"), "We count.");
    ASSERT_LACKS(readText("grades/students/bo-li-3.html"), "Kim");
}
END_TEST

START_TEST(a_file_is_placed_by_its_functions) {
    handInStub("09", "all/row_search.c");
    handInText("named/check_draw.c", WRONG_06);
    handInReference("06", "named/z.c");
    handInText("calls/notes.c", "bool checkRow(const Field *field, Cell player);\n"
                                "// bool checkDraw(const Field *field, int col) {\n"
                                "void f(void) { if (checkRow(0, 0)) { } }\nint main(void) { }\n");
    handInReference("16", "game/spiel.c");
    expectStatus(0, "cat solutions/06*/*.c solutions/09*/*.c >in/all/Aufgaben.c");
    gradeClass("--lessons 06,09,16");
    ck_assert_str_eq(listRows(), "all,,20 calls,,0 game,,10 named,,0");
    ASSERT_HAS(findGrades("calls,"), "No lesson's file was handed in.");
    ASSERT_HAS(findGrades("named,"), "but check_draw.c was graded");
}
END_TEST

START_TEST(stray_files_cost_no_points_and_hide_no_note) {
    handInReference("06", "al/check_draw.c");
    expectStatus(
        0, "mkdir many && cd many && seq -f 'a%%g.dat' 20050 | xargs touch && cp ../in/al/* . && "
           "tar -cf ../in/kim.tar a* check_draw.c");
    ASSERT_HAS(gradeClass(LESSON_06),
               "kim: kim.tar could not be read whole: it has too many files");
    findGrades("kim,,10,");
}
END_TEST

/** Again the first file is right. `grades` is the worksheet's column, with a slash after each. */
static const struct {
    const char *files[3], *sheet, *grades, *note;
} SHEETS[] = {
    {{MOODLE("Team A_12"), MOODLE("Team B_1")},
     "Identifier,Grade,Maximum Grade,Full name,Group\nParticipant 1,,50,Al Lee,Team A\n"
     "Participant 2,,50,Bo Li,Team A\nParticipant 12,,50,Kim Roe,Team B\nParticipant 3,,50,Jo "
     "Ng,Team AB\n",
     "50.00/50.00/0.00//",
     "Is the group of Al Lee (1), Bo Li (2)."},
    {{"Standard-Gruppe_assignsubmission_file_check_draw.c", MOODLE("Tom amp; Jo 12_1")},
     "ID,Bewertung,Bestwertung,Gruppe\nTeilnehmer/in1,,50.0,Standard-Gruppe\nTeilnehmer/"
     "in2,,50,Tom & Jo_1/2\n",
     "50.00/0.00/",
     "Is the group of Teilnehmer/in2."},
    {{MOODLE("Team A_12")},
     "Identifier,Grade,Maximum Grade,Full name\nParticipant 12,,50,Kim Roe\n",
     "/",
     "on the worksheet that is Kim Roe (12)"},
    {{MOODLE("Team A_12")},
     "Identifier,Grade,Maximum Grade,Group\nParticipant 12,,50,Team B\n",
     "/",
     "The grade was not entered."},
    {{MOODLE("Red_1"), MOODLE("Red_2")},
     "Identifier,Grade,Maximum Grade,Group\nParticipant 1,,50,Red\n",
     "/",
     "leave it open"},
    {{MOODLE("OBrien Zoe\u0308_1"), MOODLE("Kim Poe_2")},
     "Identifier,Grade,Maximum Grade,Full name\nParticipant 1,,50,Zoë O'Brien\nParticipant "
     "2,,50,Kim Roe\n",
     "50.00//",
     "Kim Poe has handed in under the number 2"},
    {{MOODLE("Teilnehmerin_1"), MOODLE("Participant_2")},
     "Identifier,Grade,Maximum Grade,Full name\nParticipant 1,,50,Kim Roe\nParticipant 2,,50,\n",
     "50.00/0.00/",
     "Students: 2."},
};

static const char *listSheetGrades(void) {
    return expectStatus(0, "tail -n +2 grades/worksheet.csv | cut -d, -f2 | tr '\\n' /");
}

START_TEST(a_row_is_filled_only_if_the_names_agree) {
    handInReference("06", SHEETS[_i].files[0]);
    if (SHEETS[_i].files[1] != NULL) {
        handInText(SHEETS[_i].files[1], WRONG_06);
    }
    ck_assert(writeText("sheet.csv", SHEETS[_i].sheet));
    ASSERT_HAS(gradeClass(LESSON_06 " --sheet sheet.csv"), "Tick \"Allow updating records");
    ck_assert_str_eq(listSheetGrades(), SHEETS[_i].grades);
    ASSERT_HAS(readText("grades/index.html"), SHEETS[_i].note);
}
END_TEST

START_TEST(the_worksheet_has_the_scales_grade_or_says_why_not) {
    handInReference("06", MOODLE("Kim Roe_1"));
    ck_assert(writeText("sheet.csv",
                        "Identifier,Grade,Maximum Grade,Full name\nParticipant 1,,15,Kim Roe\n"));
    ck_assert(writeText("course.ini", "lessons = 06-07\n[scale]\n15 = 95\n4 = 40\n0 = 0\n"));
    ASSERT_LACKS(gradeClass("--sheet sheet.csv"), "share of");
    ck_assert(endsWith(findGrades("Kim Roe,1,10,20,50,"), ",4"));
    ck_assert_str_eq(listSheetGrades(), "4.00/");
    // Here the highest number is the worst grade, which Moodle would take for the best.
    ck_assert(writeText("course.ini", "lessons = 06-07\n[scale]\n1 = 95\n4 = 40\n15 = 0\n"));
    ASSERT_HAS(gradeClass("--sheet sheet.csv"), "share of its maximum, 15,");
    ck_assert_str_eq(listSheetGrades(), "7.50/");
}
END_TEST

void addTests(TCase *tests) {
    useCopies(tests);
    ADD_FOR_EACH(tests, a_download_has_the_right_students, DOWNLOADS);
    tcase_add_test(tests, classes_and_their_students_may_be_archives);
    tcase_add_test(tests, an_ilias_team_shares_its_work);
    tcase_add_test(tests, a_file_is_placed_by_its_functions);
    tcase_add_test(tests, stray_files_cost_no_points_and_hide_no_note);
    ADD_FOR_EACH(tests, a_row_is_filled_only_if_the_names_agree, SHEETS);
    tcase_add_test(tests, the_worksheet_has_the_scales_grade_or_says_why_not);
}
