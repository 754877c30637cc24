// Points, and the files that report them.
#include "classroom.h"

#define ROW_SEARCH(body) "bool checkRow(const Field *field, Cell player) { " body " }\n"

static void handInAttempt(const char *student, const char *before, const char *after) {
    handInVariant("09", makePath("%s/row_search.c", student).text, before, after);
}

START_TEST(only_work_beyond_a_constant_earns_points) {
    ck_assert(writeText("course.ini", _i == 0 ? "marks = tests\n" : ""));
    handInText("yes/row_search.c", ROW_SEARCH("return true;"));
    handInText("no/row_search.c", ROW_SEARCH("return !field;"));
    handInText("exits/row_search.c", "#include <stdlib.h>\n" ROW_SEARCH("exit(0);"));
    handInText("number/first_steps.c", "int countCells(int rows, int cols) { return 42; }\nbool "
                                       "isColumn(int col, int cols) { return true; }\n");
    handInAttempt("close", "field->cols", "field->cols - 1");
    handInText("broken/row_search.c", ROW_SEARCH("return 1"));
    handInReference("10", "broken/column_search.c");
    gradeClass("--lessons 00,09,10");
    static const char *const NOTHING[] = {"yes", "no", "exits", "number"};
    for (int i = 0; i < COUNT_OF(NOTHING); i++) {
        ck_assert_msg(readPoints(NOTHING[i]) == 0, "%s", findGrades(NOTHING[i]));
    }
    ASSERT_HAS(readText("grades/students/number.json"), "\"result\": \"passed\"");
    ck_assert(readPoints("close") > 1 && readPoints("close") < 9);
    findGrades("broken,,10,30,33.3,0,0,10,");
    ASSERT_HAS(readText("grades/students/close.html"), "except in the last column");
    ASSERT_HAS(readText("grades/students/close.html"), "<table class=\"board\">");
    ASSERT_HAS(readText("grades/index.html"), "<b>Stops short of edge</b>");
    expectStatus(0, "xmllint --noout grades/students/*.xml");
}
END_TEST

START_TEST(course_ini_sets_lessons_points_and_scale) {
    ck_assert(writeText("course.ini", "lessons = 06-07  # this week\n[points]\nall = 4\n07 = "
                                      "2,5\n[scale]\nF = 0\nA = 90\nC = 60 %\n"));
    handInReference("06", "kim/check_draw.c");
    gradeClass("--csv semicolon");
    ck_assert_str_eq(findGrades("kim;"), "kim;;4;6,5;61,5;4;0;;C");
    ASSERT_HAS(expectStatus(1, "build/inarow check"), "0 of 2 lessons done\n\n06 ");
    ck_assert(writeText("course.ini", "[points]\n06 = many\n"));
    ASSERT_HAS(expectStatus(2, "build/inarow grade --in in"), "course.ini, line 2");
}
END_TEST

START_TEST(the_nano_part_counts_only_if_the_teacher_says_so) {
    const Attempt *attempt = getAttempts(getLesson("22"), false).items;
    while (strcmp(attempt->diagnosis, "differs-on-nano") != 0) {
        attempt++;
    }
    ck_assert(copyFile(attempt->file.text, "in/kim/buttons.c"));
    handInReference("22", "al/buttons.c");
    gradeClass("--lessons 22");
    ck_assert(readPoints("kim") == 10);
    ck_assert(writeText("course.ini", "nano = yes\n"));
    gradeClass("--lessons 22");
    ck_assert(readPoints("kim") > 7 && readPoints("kim") < 10 && readPoints("al") == 10);
    ASSERT_HAS(readText("grades/students/kim.html"), "On the Nano");
}
END_TEST

START_TEST(the_private_test_of_the_manual_works) {
    expectStatus(0, "mkdir ../private-$PPID && sed -n '/^```c$/,/^```$/p' docs/grading.md | grep "
                    "-v '```' >../private-$PPID/09-row-search.c");
    handInAttempt(
        "kim", "field->needed",
        "field->needed + 9 * (field->cols == 7 && field->cells[0][0] && field->cells[0][6] && "
        "field->last.col == 3 && !field->cells[1][3] && field->cells[0][1] == field->cells[0][5])");
    ASSERT_HAS(gradeClass("--lessons 09 --private ../private-$PPID"),
               "Private tests for lesson 09: 1");
    const char *json = readText("grades/students/kim.json");
    ASSERT_HAS(json, "\"seven in a row win\",\n     \"result\": \"wrong-answer\"");
    expectStatus(0, "sed -i s/true/false/ ../private-$PPID/*");
    ASSERT_HAS(
        expectStatus(2, "build/inarow grade --in in --lessons 09 --private ../private-$PPID"),
        "even the reference fails");
}
END_TEST

START_TEST(copies_are_noted_for_the_teacher_alone) {
    handInAttempt("kim", "bool checkRow", "// Mine.\nbool   checkRow");
    handInAttempt("almo", "field->cols", "field->cols + 0");
    handInAttempt("bodo", "field->cols", "field->cols /* all */+0");
    handInReference("06", "almo/check_draw.c");
    handInReference("06", "bodo/check_draw.c");
    gradeClass("--lessons 06,09");
    ASSERT_HAS(findGrades("kim,"), "09: same code as the reference.");
    ck_assert_str_eq(findGrades("almo,"), "almo,,20,20,100,10,10,09: same code as bodo.");
    expectStatus(1, "grep -e bodo -e kim -e \"$(sed -n 's/seed = //p' grades/run.ini)\" "
                    "grades/students/almo.*");
}
END_TEST

START_TEST(names_code_and_output_stay_text) {
    handInText("=SUM(A1)<script>\033[2J\"\xE2\x80\xAE\xE2\x80\xAC/row_search.c",
               "#include <stdio.h>\n// </pre><script>]]>\n" ROW_SEARCH(
                   "puts(\"<script>\\033[2J\\xff\\xef\\xbf\\xbf\"); return 0;"));
    handInText("@other/<script>.pdf", "");
    const char *output = gradeClass("--lessons 09");
    ck_assert(strchr(output, '\033') == NULL);
    findGrades("\"'=SUM(A1)<script>?[2J\"\"");
    findGrades("'@other,");
    ck_assert_str_eq(
        expectStatus(
            0,
            "grep -h -e '<script' -e \"$(printf '\\033')\" grades/index.html grades/students/*ml"),
        "<script src=\"sort.js\" defer></script>\n");
    expectStatus(0, "xmllint --noout grades/students/*.xml");
    ASSERT_HAS(pickJson(parseJson(readText("grades/students/sum-a1-script-2j.json")),
                        "lessons/0/failure/printed"),
               "<script>?[2J");
}
END_TEST

START_TEST(a_run_can_be_repeated_and_an_interrupted_one_changes_nothing) {
    handInAttempt("kim", "field->cols", "field->cols - 1");
    gradeClass("--lessons 09");
    gradeClass("--lessons 09 --out other");
    expectStatus(1, "cmp grades/run.ini other/run.ini");
    expectStatus(0, "rm -r build/cache other && build/inarow grade --in in --lessons 09 --out "
                    "other --seed $(sed -n 's/seed = //p' grades/run.ini) && diff -r grades other");
    // A verdict that is made anew is a new file in the cache.
    expectStatus(0, "ls -i build/cache >before && build/inarow grade --in in --lessons 09 && ls -i "
                    "build/cache | cmp - before && diff -r grades other");
    handInText("al/row_search.c", ROW_SEARCH("for (;;) {}"));
    expectStatus(0, "build/inarow grade --in in --lessons 09 >log & until grep -q 'Different "
                    "files' log; do sleep 0.05; done; kill $!; wait $!; diff -r grades other");
    expectStatus(
        0, "rm -r in/al && echo mine >>grades/grades.csv && echo mine >grades/students/mine.txt");
    gradeClass("--lessons 09");
    ASSERT_HAS(readText("grades/earlier/1-grades.csv"), "mine");
    ck_assert(isFile("grades/students/mine.txt"));
    expectStatus(0, "mkdir -p own/students");
    ASSERT_HAS(expectStatus(2, "build/inarow grade --in in --out own"), "not from make grade");
}
END_TEST

static const struct {
    const char *sheet, *filled;
} SHEETS[] = {
    {"\xEF\xBB\xBFIdentifier,\"Full name\",Grade,\"Maximum Grade\",\"Last modified "
     "(grade)\",\"Feedback comments\"\n\"Participant 99\",\"Al Lee\",,100.00,-,\n\"Participant "
     "12\",\"Kim Roe\",,15.00,\"Monday, 9:00\",\"Good, \"\"tidy\"\".\"\n",
     "\xEF\xBB\xBFIdentifier,Full name,Grade,Maximum Grade,Last modified (grade),Feedback "
     "comments\nParticipant 99,Al Lee,,100.00,-,\nParticipant 12,Kim Roe,7.50,15.00,\"Monday, "
     "9:00\",\"Good, \"\"tidy\"\". [inarow: 10 of 20 points. 07 Check game over: 0 (no file "
     "found).]\"\n"},
    {"ID;Vollst\xE4ndiger Name;Bewertung;Bestwertung;Zuletzt ge\xE4ndert "
     "(Bewertung)\r\nTeilnehmer/in12;Kim Roe;;15;-\r\nTeilnehmer/in99;Al Lee;3;15;-\r\n",
     "\xEF\xBB\xBFID;Vollständiger Name;Bewertung;Bestwertung;Zuletzt geändert "
     "(Bewertung)\r\nTeilnehmer/in12;Kim Roe;7,50;15;-\r\nTeilnehmer/in99;Al Lee;3;15;-\r\n"},
    {"ID,\"Vollständiger Name\",Bestwertung,Bewertung\nTeilnehmer/in99,Al "
     "Lee,\"15,00\"\nTeilnehmer/in12,Kim Roe,\"15,00\"",
     "\xEF\xBB\xBFID,Vollständiger Name,Bestwertung,Bewertung\nTeilnehmer/in99,Al "
     "Lee,\"15,00\"\nTeilnehmer/in12,Kim Roe,\"15,00\",\"7,50\"\n"},
};

START_TEST(a_worksheet_is_filled_in_and_otherwise_kept) {
    handInReference("06", "Kim Roe_12_assignsubmission_file/check_draw.c");
    handInReference("06", "Jo New_1_assignsubmission_file/check_draw.c");
    ck_assert(writeText("sheet.csv", SHEETS[_i].sheet));
    const char *output = gradeClass("--lessons 06,07 --sheet sheet.csv");
    ASSERT_HAS(output, "Jo New (1) has handed in, but is not on the worksheet.");
    ASSERT_HAS(output, "Al Lee (99) is on the worksheet, but has handed in nothing.");
    ck_assert_str_eq(readText("grades/worksheet.csv"), SHEETS[_i].filled);
    ck_assert_str_eq(readText("sheet.csv"), SHEETS[_i].sheet);
    gradeClass("--lessons 06,07 --sheet grades/worksheet.csv");
    ck_assert_str_eq(readText("grades/worksheet.csv"), SHEETS[_i].filled);
    expectStatus(0, "sed -i 's/found).]/& See me./' grades/worksheet.csv && cp "
                    "grades/worksheet.csv edited.csv");
    gradeClass("--lessons 06,07 --sheet edited.csv");
    ck_assert_str_eq(readText("grades/worksheet.csv"), readText("edited.csv"));
    ASSERT_HAS(expectStatus(2, "build/inarow grade --in in --sheet grades/grades.csv"),
               "not Moodle's");
}
END_TEST

void addTests(TCase *tests) {
    useCopies(tests);
    tcase_add_loop_test(tests, only_work_beyond_a_constant_earns_points, 0, 2);
    tcase_add_test(tests, course_ini_sets_lessons_points_and_scale);
    tcase_add_test(tests, the_nano_part_counts_only_if_the_teacher_says_so);
    tcase_add_test(tests, the_private_test_of_the_manual_works);
    tcase_add_test(tests, copies_are_noted_for_the_teacher_alone);
    tcase_add_test(tests, names_code_and_output_stay_text);
    tcase_add_test(tests, a_run_can_be_repeated_and_an_interrupted_one_changes_nothing);
    ADD_FOR_EACH(tests, a_worksheet_is_filled_in_and_otherwise_kept, SHEETS);
}
