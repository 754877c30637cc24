// Every layout and form in which a class's work arrives.
#include "classroom.h"

#define LESSON_06 "--lessons 06"
#define WRONG_06 "bool checkDraw(const Field *field, int col) { return field->cols > col; }\n"

static const struct {
    const char *first, *second, *layout, *firstLine, *secondLine;
} LAYOUTS[] = {
    {"Kim Roe_12_assignsubmission_file/check_draw.c",
     "Kim Roe_13_assignsubmission_file_/a/check_draw.c", "Moodle", "Kim Roe,12,", "Kim Roe,13,"},
    {"Jo Bär_7_assignsubmission_file_check_draw.c", "A_B_8_assignsubmission_file_Check_Draw.C",
     "Moodle", "Jo Bär,7,", "A_B,8,"},
    {"Week 3/Abgaben/von_Roe_Kim_kroe_44/check_draw.c",
     "Week 3/Abgaben/Team 2/Lee_Al_a_lee_45/check_draw (2).c", "ILIAS", "Kim von Roe,44,",
     "Al Lee,45,"},
    {"roekim_31_900_check_draw.c", "leeal_LATE_32_901_check_draw-1.c", "Canvas", "roekim,31,",
     "leeal,32,"},
    {"10b/kim/inarow/lessons/06-check-draw/check_draw.c", "10b/tools/check_draw.c.txt",
     "a folder or an archive", "kim,,", "tools,,"},
};

START_TEST(a_layout_is_read_from_a_folder_and_from_an_archive) {
    handInReference("06", LAYOUTS[_i].first);
    handInReference("06", LAYOUTS[_i].second);
    handInText("__MACOSX/._check_draw.c", "litter");
    expectStatus(0, "cd in && LC_ALL=C.UTF-8 cmake -E tar cf ../in.zip --format=zip -- * && tar "
                    "czf ../in.tgz .");
    static const char *const FORMS[] = {"in", "in.zip", "in.tgz"};
    for (int i = 0; i < COUNT_OF(FORMS); i++) {
        const char *output = gradeClass(makeText(LESSON_06 " --in %s", FORMS[i]).text);
        ASSERT_HAS(output, LAYOUTS[_i].layout);
        ASSERT_HAS(output, "Students: 2.");
        ASSERT_HAS(findGrades(LAYOUTS[_i].firstLine), ",10,10,100,10,");
        ASSERT_HAS(findGrades(LAYOUTS[_i].secondLine), ",10,10,100,10,");
    }
    ck_assert(
        startsWith(readText("grades/grades.csv"),
                   "\xEF\xBB\xBFstudent,id,points,max_points,percent,06-check-draw,notes\r\n"));
}
END_TEST

START_TEST(a_file_is_the_same_submission_however_it_was_saved) {
    handInReference("05", "plain/print_field.c");
    expectStatus(
        0, "cd in && mkdir a b c d e && f=plain/print_field.c && "
           "sed 's/$/\\r/' $f >'a/print_field (1).c' && iconv -t UTF-16 $f >b/PRINT_FIELD.C && "
           "{ printf '\\357\\273\\277'; cat $f; } >c/print_field.c.txt && "
           "sed \"s/^  /\\xc2\\xa0 /; s/'X'/‘X’/\" $f >d/print_field.c && "
           "{ cat $f; printf '// \\344 \\223\\n'; } >e/05-print-field.c");
    const char *output = gradeClass("--lessons 05");
    ASSERT_HAS(output, "\nDifferent files: 2.");
    ASSERT_HAS(output, "d: 05: curly quotes or no-break spaces");
    ck_assert_str_eq(expectStatus(0, "grep -c ',10,10,100,10,' grades/grades.csv"), "6\n");
}
END_TEST

START_TEST(submit_packs_what_grade_reads) {
    solveLessons("00,06");
    writeLesson("07", "bool checkGameOver(const Field *field) { return 1 }");
    ck_assert(writeText("lessons/06-check-draw/lösung.md", "The top cell <decides>.\n"));
    const char *output = expectStatus(0, "LC_ALL=C build/inarow submit");
    ASSERT_HAS(output, "1 file of written answers.\n  Counted among them: lösung.md\n  Passing: 00 "
                       "06\n  Not passing yet: 07\n  Not started: 01 ");
    // Once inside a further zip, and once in the whole folder, beside work that is newer.
    expectStatus(
        0, "mkdir -p in/whole/.git && cmake -E tar cf in/nested.zip --format=zip submission.zip && "
           "cp -R GNUmakefile lessons solutions tests submission.zip in/whole && "
           "cp solutions/07*/*.c in/whole/lessons/07*");
    gradeClass("--lessons 00,06-08");
    ck_assert_str_eq(findGrades("nested,"), "nested,,20,40,50,10,10,0,0,");
    ASSERT_HAS(findGrades("whole,"),
               "whole,,30,40,75,10,10,10,0,\"07: two files could be meant. lessons/07");
    ASSERT_HAS(readText("grades/students/nested.html"), "The top cell &#60;decides&#62;.");
    ASSERT_HAS(gradeClass("--lessons 06 --in submission.zip"), "one student's work");
}
END_TEST

START_TEST(nothing_is_dropped_or_guessed_in_silence) {
    handInText("kim/check_draw.c", WRONG_06);
    handInReference("06", "kim/check_draw (2).c");
    handInReference("06", "al/my_check_draw.c");
    handInText("al/chekdraw.c", WRONG_06);
    handInReference("06", "bo/solutions/06-check-draw/check_draw.c");
    handInText("al/Jo_7_assignsubmission_file/essay.pdf", "");
    handInText("lessons/README.md", "");
    handInText("stray.c", "");
    expectStatus(
        0, "mkdir in/empty && cd in/kim && cmake -E tar cf ../kim.zip --format=zip check_draw.c");
    ASSERT_HAS(gradeClass(LESSON_06), "stray.c belongs to no student");
    ASSERT_HAS(findGrades("kim,,10,"), "check_draw (2).c was graded, and check_draw.c was not");
    ASSERT_HAS(findGrades("al,,10,"), "my_check_draw.c was taken for check_draw.c");
    ASSERT_HAS(findGrades("al,"), "chekdraw.c is no lesson's file");
    ASSERT_HAS(findGrades("bo,,0,"), "one of the course's own folders");
    ASSERT_HAS(findGrades("empty,,0,"), "No lesson's file");
    ck_assert(isFile("grades/students/kim.html") && isFile("grades/students/kim_2.html"));
}
END_TEST

START_TEST(a_newer_file_wins_and_merged_students_are_questioned) {
    handInText("10a/kim/check_draw (1).c", WRONG_06);
    handInReference("06", "10a/al/check_draw.c");
    handInReference("06", "10b/check_draw.c");
    expectStatus(0, "touch -t 202001010000 in/10a/kim/*");
    ASSERT_HAS(gradeClass(LESSON_06), "CHECK: is \"10a\" really one student?");
    ASSERT_HAS(findGrades("10a,,10,"), "since it is newer");
    expectStatus(0, "rm -r in/10b && mv in/10a in/06-check-draw");
    ASSERT_HAS(gradeClass(LESSON_06), "Students: 2.");
}
END_TEST

START_TEST(names_from_windows_are_read_as_cp437) {
    handInReference("06", "BQr/check_draw.c");
    handInReference("06", "Al/check_draw.c");
    expectStatus(0, "cd in && cmake -E tar cf ../a.zip --format=zip Al BQr/check_draw.c && "
                    "LC_ALL=C sed 's,BQr/,B\\x84r\\\\,g' ../a.zip >../b.zip");
    gradeClass(LESSON_06 " --in b.zip");
    findGrades("Bär,,10,");
}
END_TEST

START_TEST(a_bad_archive_is_its_students_note) {
    handInReference("06", "good/check_draw.c");
    handInText("broken.zip", "PK\x03\x04 and no more");
    expectStatus(
        0,
        "mkdir in/link in/large && ln -s \"$PWD\"/solutions/06*/check_draw.c in/link && "
        "head -c 2000000 /dev/zero >in/large/check_draw.c && cp in/good/check_draw.c . && "
        "tar -P -cf in/up.tar --transform 's,^,../../../out/,' check_draw.c && "
        "tar -P -cf in/root.tar --transform \"s,^,$SCRATCH/out/,\" check_draw.c && "
        "truncate -s 3G sparse && tar -S -cf in/bomb.tar sparse && rm sparse && "
        "cp check_draw.c 0.tar && for i in 1 2 3 4 5 6; do tar -cf $i.tar $((i - 1)).tar; done && "
        "mv 6.tar in/deep.tar");
    gradeClass(LESSON_06);
    static const char *const NOTES[][2] = {{"broken,,0,", "could not be read"},
                                           {"link,,0,", "a link"},
                                           {"large,,0,", "1 MB"},
                                           {"up,,0,", "leads out"},
                                           {"root,,0,", "leads out"},
                                           {"bomb,,0,", "too large"},
                                           {"deep,,0,", "too many other archives"},
                                           {"good,,10,", ""}};
    for (int i = 0; i < COUNT_OF(NOTES); i++) {
        ASSERT_HAS(findGrades(NOTES[i][0]), NOTES[i][1]);
    }
    ck_assert_str_eq(expectStatus(0, "find \"$SCRATCH\" -type d -name out"), "");
    ASSERT_HAS(expectStatus(2, "build/inarow grade --in in/broken.zip"), "cannot be read");
}
END_TEST

void addTests(TCase *tests) {
    useCopies(tests);
    ADD_FOR_EACH(tests, a_layout_is_read_from_a_folder_and_from_an_archive, LAYOUTS);
    tcase_add_test(tests, a_file_is_the_same_submission_however_it_was_saved);
    tcase_add_test(tests, submit_packs_what_grade_reads);
    tcase_add_test(tests, nothing_is_dropped_or_guessed_in_silence);
    tcase_add_test(tests, a_newer_file_wins_and_merged_students_are_questioned);
    tcase_add_test(tests, names_from_windows_are_read_as_cp437);
    tcase_add_test(tests, a_bad_archive_is_its_students_note);
}
