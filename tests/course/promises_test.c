// What was stored with an earlier release, or written against it, works with this one.
#include "classroom.h"

#define RELEASED "tests/fixtures/34c2d6c"
#define OWN_FILE "lessons/26-count-free/count_free.c"

/** Members may be added, and sentences reworded. Everything else stays as it was. */
static void expectKept(json_t *before, const json_t *now, const char *name) {
    const char *key = NULL;
    size_t index = 0;
    json_t *member = NULL;
    ck_assert_msg(now != NULL, "%s is gone", name);
    json_object_foreach(before, key, member) {
        expectKept(member, json_object_get(now, key), key);
    }
    json_array_foreach(before, index, member) {
        expectKept(member, json_array_get(now, index), name);
    }
    bool isProse = contains("/message/advice/diagnosis_text/", makePath("/%s/", name).text);
    bool isLeaf = !json_is_object(before) && !json_is_array(before);
    ck_assert_msg(isLeaf && !isProse ? json_equal(before, now)
                                     : json_typeof(before) == json_typeof(now),
                  "%s was %s, and is %s", name, json_dumps(before, JSON_ENCODE_ANY),
                  json_dumps(now, JSON_ENCODE_ANY));
}

/** That release put a missing semicolon on the line after the one that lacks it. */
static json_t *readCorrected(const char *path) {
    return parseJson(expectStatus(
        0, "sed 's/\"line\": 12,/\"line\": 11,/; s/\"code\": \"}\"/\"code\": \"return true\"/' %s",
        path));
}

START_TEST(a_students_files_get_the_same_verdicts) {
    json_t *before = readCorrected(RELEASED "/verdicts.json");
    const char *now = expectStatus(0, "cmake -E tar xf " RELEASED "/submission.zip && "
                                      "build/inarow list --json --lessons 00,06-07,09");
    expectKept(before, parseJson(now), "");
}
END_TEST

START_TEST(a_regrade_gives_the_same_results) {
    expectStatus(0, "mkdir -p 'in/Kim Roe_12_assignsubmission_file' && cp -R " RELEASED
                    "/grades . && cp " RELEASED "/submission.zip in/Kim*");
    ASSERT_HAS(gradeClass("--course " RELEASED "/course.ini --sheet grades/worksheet.csv"),
               "The seed was 1232877008");
    ck_assert_str_eq(readText("grades/grades.csv"), readText(RELEASED "/grades/grades.csv"));
    ck_assert_str_eq(readText("grades/worksheet.csv"), readText(RELEASED "/grades/worksheet.csv"));
    expectKept(readCorrected(RELEASED "/grades/students/kim-roe-12.json"),
               parseJson(readText("grades/students/kim-roe-12.json")), "");
}
END_TEST

START_TEST(a_latecomer_is_added_to_the_results) {
    handInVariant("09", "Al Lee_99_assignsubmission_file/row_search.c", "field->needed", "4");
    expectStatus(0, "cp -R " RELEASED "/grades .");
    ASSERT_HAS(gradeClass("--add --course " RELEASED "/course.ini --sheet grades/worksheet.csv"),
               "go on counting tests");
    ASSERT_HAS(readText(RELEASED "/grades/grades.csv"),
               makeText("\n%.40s", findGrades("Kim Roe,")).text);
    expectStatus(0, "for e in html xml; do cmp " RELEASED
                    "/grades/students/kim-roe-12.$e grades/students/kim-roe-12.$e || exit; done");
    ASSERT_HAS(readText("grades/students/al-lee-99.html"), "tests that a fixed answer would fail");
    ASSERT_HAS(readText("grades/index.html"), "students/kim-roe-12.html");
}
END_TEST

START_TEST(the_settings_of_the_game_are_kept) {
    openTerminal("cp " RELEASED "/play.ini . && build/inarow play");
    awaitScreen("Yellow (O) to move");
    tellTerminal("send-keys 4");
    awaitScreen("Zoë (X) to move");
}
END_TEST

static void layOutOldHandout(void) {
    // No file of the old kit may be in the new one's way, so each is made one that would be.
    expectStatus(0, "mkdir old && cd old && cp ../" RELEASED "/handout/.course . && "
                    "while read -r file; do [ -e $file ] || "
                    "install -D /dev/null $file; done <../" RELEASED "/handout/files.txt && "
                    "find tools tests -name '*.[ch]' -exec sh -c "
                    "'for file; do echo \"#error old\" >$file; done' sh {} + && "
                    "cmake -E tar xf ../" RELEASED "/submission.zip");
}

START_TEST(a_handouts_folder_takes_the_update) {
    layOutOldHandout();
    expectStatus(
        0, "cp -R old/lessons before && rm -r old/lessons/x7* && build/inarow handout && cd old && "
           "cmake -E tar xf ../handout-update.zip");
    ASSERT_HAS(expectStatus(0, "cd old && make list LESSONS=06,09"), "done");
    expectStatus(0, "for f in before/[01]*/*.c before/*/answers.md; do cmp $f old/lessons/${f#*/} "
                    "|| exit; done");
    expectStatus(0, "cmp tests/lessons/x7*/stub.c old/lessons/x7*/*.c");
    ck_assert_str_eq(expectStatus(0, "ls old/solutions"), "00-first-steps\n");
}
END_TEST

START_TEST(a_handouts_folder_is_renewed_without_further_solutions) {
    layOutOldHandout();
    expectStatus(0, "build/inarow init old");
    ASSERT_HAS(expectStatus(0, "cd old && make list LESSONS=06,09"), "done");
    ASSERT_HAS(readText("old/lessons/06-check-draw/answers.md"), "top cell");
    ck_assert_str_eq(expectStatus(0, "ls old/solutions"), "00-first-steps\n");
}
END_TEST

START_TEST(a_teachers_copy_is_renewed_and_takes_their_own_lesson) {
    layOutOldHandout();
    // Without these, it is a folder as that release's init made it.
    expectStatus(0, "rm -r old/firmware/finished old/.github");
    expectStatus(0, "cp -R " RELEASED "/lesson/. . && build/inarow init old && cd old && make "
                    "check LESSON=26 FROM=solutions");
    const char *verdict =
        expectStatus(2, "cd old && sed 's/count = 0/count = -1/' solutions/26*/*.c >" OWN_FILE "; "
                        "make check LESSON=26");
    ASSERT_HAS(verdict, "The column is 2.\n    countFree(&field, 2) returned 4;");
    ASSERT_HAS(verdict, "100 % of your answers are 1 too low. Why?");
    ASSERT_HAS(expectStatus(2, "cd old && sed 's/-1/0/' tests/lessons/26*/stub.c "
                               ">" OWN_FILE "; make check LESSON=26"),
               "Column 3 is empty, and you call it full.");
    expectStatus(0, "cd old && make lesson NAME=x8-foo && make test LESSON=x8");
}
END_TEST

void addTests(TCase *tests) {
    useCopies(tests);
    tcase_add_test(tests, a_students_files_get_the_same_verdicts);
    tcase_add_test(tests, a_regrade_gives_the_same_results);
    tcase_add_test(tests, the_settings_of_the_game_are_kept);
    tcase_add_test(tests, a_latecomer_is_added_to_the_results);
    tcase_add_test(tests, a_handouts_folder_takes_the_update);
    tcase_add_test(tests, a_handouts_folder_is_renewed_without_further_solutions);
    tcase_add_test(tests, a_teachers_copy_is_renewed_and_takes_their_own_lesson);
}
