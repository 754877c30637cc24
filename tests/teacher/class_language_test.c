// Results and handouts follow course.ini's language, and the screen follows the locale.
#include "classroom.h"

#define KIM "Kim Roe_12_assignsubmission_file/"
#define AL "Al Lee_99_assignsubmission_file/"
#define ROW "lessons/09-row-search/"
#define TODO "// TODO: replace the lines below with your own code."
#define SHEET "Identifier,Full name,Status,Grade,Maximum Grade,Feedback comments\n"

/** Makes the language zz, whose few translations have ZZ in them. */
static void addLanguage(void) {
    static const char *const ENTRIES[][3] = {
        {"messages", "Different files: %d.\\n", "ZZ files: %d.\\n"},
        {"messages", "%s: %s was taken for %s.c.", "%s: ZZ %s is %s.c."},
        {"messages", "%s has a slip", "%s ZZ slip"},
        {"messages", "%s of %s points.", "ZZ %s out of all %s."},
        {"messages", "09 Row search", "09 ZZ search"},
        {"messages", "Why", "ZZ why"},
        {"messages", "the last stone may fill a gap", "ZZ gap"},
        {"messages", "This should be true", "ZZ true"},
        {"messages", "Hand in submission.zip.", "ZZ hand in."},
        {"texts", TODO, "// TODO: ZZ."},
        {"texts", "Your task", "ZZ task"},
        {"texts", "Think first", "ZZ think"},
        {"solutions", "09 Row search: the solution", "ZZ solution"}};
    ck_assert(makeFolders("po/zz"));
    for (int i = 0; i < COUNT_OF(ENTRIES); i++) {
        expectStatus(0, "printf 'msgid \"%%s\"\\nmsgstr \"%%s\"\\n\\n' '%s' '%s' >>po/zz/%s.po",
                     ENTRIES[i][1], ENTRIES[i][2], ENTRIES[i][0]);
    }
}

START_TEST(only_the_settings_change_the_language_of_results) {
    addLanguage();
    handInVariant("09", KIM "old_row_search.c", "field->needed", "4");
    ck_assert(writeText("course.ini", "lessons = 09\n"));
    ck_assert(writeText("sheet.csv", SHEET "Participant 12,Kim Roe,2 days late,,20,\n"));
    gradeClass("--seed 5 --sheet sheet.csv");
    const char *screen =
        expectStatus(0, "mv grades english && LANGUAGE=zz build/inarow grade --in in "
                        "--seed 5 --sheet sheet.csv");
    ASSERT_HAS(screen, "ZZ files: 1");
    ASSERT_HAS(screen, "ZZ old_row_search.c");
    expectStatus(0, "diff -r -x feedback.zip english grades");

    ck_assert(writeText("course.ini", "lessons = 09\nlanguage = zz\n"));
    ASSERT_HAS(expectStatus(2, "build/inarow grade --in in --add"), "cannot mix two languages");
    gradeClass("--sheet english/worksheet.csv");
    expectStatus(0, "diff -r -x '*.html' english/students grades/students");
    ASSERT_HAS(readText("grades/worksheet.csv"),
               ",[inarow: ZZ 7.5 out of all 10. 09 ZZ search: 7.5 (checkRow ZZ");

    // Whoever is kept has their notes in both languages still.
    expectStatus(0, "rm -r in/Kim*");
    handInText(AL "row_search.c",
               "#include \"row_search.h\"\nbool checkRow(const Field *field, Cell player) {\n"
               "// TODO: ZZ.\n(void)field; (void)player; return false; }\n");
    handInText(AL ROW "hints.md", "ZZ\n");
    gradeClass("--add");
    expectStatus(0, "cmp english/students/kim-roe-12.json grades/students/kim-roe-12.json");
    ASSERT_HAS(findGrades("Kim Roe,"), "ZZ old_row_search.c");
    const char *page = readText("grades/students/kim-roe-12.html");
    ASSERT_HAS(page, "<html lang=\"zz\">");
    ASSERT_HAS(page, "<th>ZZ why</th>");
    ASSERT_HAS(readText("grades/students/al-lee-99.json"), "not-started");
    ASSERT_LACKS(readText("grades/students/al-lee-99.html"), "hints.md");
}
END_TEST

START_TEST(a_grade_is_known_by_its_feedback_in_any_language) {
    handInReference("09", KIM "row_search.c");
    ck_assert(writeText("sheet.csv", SHEET
                        "Participant 12,Kim Roe,,15,20,Fine [inarow: ZZ 7.5 out of all 10.]\n"));
    gradeClass("--lessons 09 --sheet sheet.csv");
    ASSERT_HAS(readText("grades/worksheet.csv"), "20.00,20,Fine [inarow: 10 of 10 points.]");
}
END_TEST

START_TEST(a_handout_changes_its_language_and_loses_no_work) {
    addLanguage();
    expectStatus(
        0, "LANGUAGE=zz build/inarow handout && cp -R handout by-zip && cp -R handout by-init");
    expectStatus(1, "test -e handout/po || grep -r ZZ handout/lessons");
    expectStatus(0, "printf '#: tests/lessons/x2-a/suite.c\\nmsgid \"Secret\"\\nmsgstr \"\"\\n' | "
                    "sed \"s|tests.*/|$(echo tests/lessons/x2-*)/|\" >>po/zz/messages.po");
    ck_assert(writeText("course.ini", "language = zz\nwithheld = x2\n"));
    expectStatus(0, "build/inarow handout --solutions 09 --answers 10");
    ck_assert_str_eq(expectStatus(0, "find handout/po -type f"), "handout/po/zz/messages.po\n");
    ASSERT_LACKS(readText("handout/po/zz/messages.po"), "Secret");
    ASSERT_HAS(readText("handout/" ROW "row_search.c"), "ZZ");
    expectStatus(
        0, "cmake -E tar xf handout.zip && diff -r -x backups -x 'x2-*' inarow handout && mkdir "
           "released && "
           "cd released && "
           "cmake -E tar xf ../handout-solutions.zip && diff -r solutions ../inarow/solutions && "
           "grep -q 'ZZ solution' solutions/09*/README.md && grep -q 'ZZ think' "
           "solutions/10*/think-first.md");

    expectStatus(0, "for copy in inarow by-zip by-init; do echo // work >>$copy/" ROW
                    "row_search.c; done && "
                    "build/inarow init inarow && cp course.ini by-init && build/inarow init "
                    "by-init && cd by-zip && "
                    "sh tools/make/originals.sh list && cmake -E tar xf ../handout-update.zip && "
                    "sh tools/make/update.sh finish");
    ck_assert(!isFolder("inarow/backups"));
    expectStatus(
        0, "for copy in inarow by-zip by-init; do grep -q work $copy/" ROW
           "row_search.c && grep -q 'ZZ task' $copy/" ROW "README.md && "
           "grep -q ZZ $copy/lessons/10*/*.c && test -f $copy/po/zz/messages.po || exit; done");

    expectStatus(0, "rm course.ini && build/inarow handout && build/inarow init whole");
    expectStatus(1,
                 "test -e handout/po || test -e handout/solutions || grep -r ZZ handout/lessons");
    expectStatus(0, "diff -r po whole/po");
}
END_TEST

START_TEST(an_exam_is_translated_and_has_no_catalogue) {
    addLanguage();
    ck_assert(writeText("course.ini", "[exam]\n09 = the last stone may fill a gap\n"));
    expectStatus(0, "LANGUAGE=zz build/inarow handout");
    expectStatus(1, "grep -r -e ZZ -e '\\[\\[' build/exam");
    expectStatus(0, "{ echo 'language = zz' && cat course.ini; } >exam.ini && build/inarow handout "
                    "--course exam.ini && cmake -E tar xf exam.zip");
    ck_assert(!isFolder("exam/po"));
    ASSERT_HAS(readText("exam/" ROW "README.md"), "## ZZ task");
    ASSERT_LACKS(readText("exam/" ROW "README.md"), "ZZ think");
    ASSERT_HAS(readText("exam/examples/09-row-search.c"), "// ZZ gap\n");
    ASSERT_HAS(expectStatus(2, "make -C exam check"), "ZZ true: checkRow");
    ASSERT_HAS(expectStatus(0, "make -C exam submit"), "ZZ hand in.");
}
END_TEST

void addTests(TCase *tests) {
    useCopies(tests);
    tcase_add_test(tests, only_the_settings_change_the_language_of_results);
    tcase_add_test(tests, a_grade_is_known_by_its_feedback_in_any_language);
    tcase_add_test(tests, a_handout_changes_its_language_and_loses_no_work);
    tcase_add_test(tests, an_exam_is_translated_and_has_no_catalogue);
}
