// What a file that fails is worth, and the reason that its page gives.
#include "classroom.h"

#define ROW_SEARCH(body)                                                                           \
    "#include <stdlib.h>\nbool checkRow(const Field *field, Cell player) { " body " }\n"

typedef struct {
    const char *lesson;
    const char *edit; /**< of the reference, for sed; or else a whole file */
    double least, most;
    const char *words; /**< on the page */
} Work;

static const Work WORKS[] = {
    {"08", "/check_draw.h/d", 9, 9, "+ #include &#34;check_draw.h&#34;"},
    {"09", "s/count++;/count++/", 9, 9, "+ count++;"},
    {"09", "s/int count = 0;/int count = 0/", 9, 9, "+ int count = 0;"},
    {"09", "s/field->/field./g", 9, 9, "did not compile (10 % off)"},
    {"09", "s/checkRow/checkrow/", 9, 9, "+ bool checkRow("},
    {"09", "s/^ *//; 11d", 2, 9, "checkRow"},
    {"09", "11d", 9, 9, "+ } if (count"},
    {"09", "s/count++;/count++/; s/== player/== player and row >= 0/", 8, 8, "(20 % off)"},
    {"09", "s/int count = 0;/& int *unused = count;/", 9, 9, "was run as it is"},
    {"09", "s/count++;/count++/; s/>= field/> field/", 6.75, 6.75, "checkRow has a slip"},
    {"09", "s/count++;/count = ) 1;/", 3, 3, "does not compile, and so cannot be tried"},
    {"09", "s/field->needed/4/", 7.5, 7.5, "checkRow has a slip (75 %)."},
    {"09", "s/>= field/> field/", 7.5, 7.5, "checkRow has a slip (75 %)."},
    {"07", "s/col < /col <= /", 7.5, 7.5, "has a slip"},
    {"07", "s/int row = 0/int row = field->rows - 1/", 6, 6, "misses a case"},
    {"08", "/last = /d", 7.5, 7.5, "dropStone fails only through placeStone"},
    {"08", "/^bool dropStone/,$d", 5, 5, "placeStone is right (100 %); dropStone is not written"},
    {"08", "/^bool placeStone/,/^}/d", 5, 5, "placeStone is not written (0 %); dropStone is right"},
    {"08", "/^bool dropStone/a ) (", 6.5, 6.5, "dropStone does not compile"},
    {"08", "/last = /d; s/{0, col}/{1, col}/", 4, 6.5, "2 different mistakes"},
    {"09", "s/^ *count = 0;//", 4, 4, "checkRow misses the idea"},
    {"09", "s/^ *count = 0;//; s/field->needed/4/; s/col = 0/col = 1/", 2, 4, "checkRow"},
    {"09", "s/return true/return false/", 1, 3, "no better than a fixed answer"},
    {"09", ROW_SEARCH("return true;"), 0, 0, "little or nothing"},
    {"09", ROW_SEARCH("exit(0);"), 0, 0, "little or nothing"},
    {"09", ROW_SEARCH("return field->cells[field->last.row][3] == player;"), 0, 1, "little or"},
    {"09", ROW_SEARCH("return field->cells[99][99] == player;"), 0, 0, "little or nothing"},
    {"09", ROW_SEARCH("while (field->rows > 0) {} return player;"), 0, 1, "little or nothing"},
    {"09", ROW_SEARCH("return 1"), 0, 0, "little or nothing"},
    {"16", "s/ - 1//", 2, 7.5, "main "},
};

static void handInWork(const Work *work, const char *student) {
    const Lesson *lesson = getLesson(work->lesson);
    Path path = makePath("%s/%s.c", student, lesson->name);
    handInText(path.text, work->edit);
    if (!startsWith(work->edit, "#include")) {
        expectStatus(0, "sed -f 'in/%s' %s >edited && mv edited 'in/%s'", path.text,
                     namePart(lesson, SOLUTION_FILE).text, path.text);
    }
}

START_TEST(a_mark_goes_by_the_kind_of_mistake) {
    for (int i = 0; i < COUNT_OF(WORKS); i++) {
        handInWork(&WORKS[i], makeText("kim%d", i).text);
    }
    gradeClass("--lessons 07-09,16 --seed 5");
    Text faults = {""};
    for (int i = 0; i < COUNT_OF(WORKS); i++) {
        double points = readPoints(makeText("kim%d", i).text);
        const char *page = readText(makePath("grades/students/kim%d.html", i).text);
        if (points < WORKS[i].least || points > WORKS[i].most || !contains(page, WORKS[i].words)) {
            faults =
                makeText("%s\n%s gets %g, or lacks its words", faults.text, WORKS[i].edit, points);
        }
        ASSERT_LACKS(page, "tests pass");
    }
    ck_assert_msg(*faults.text == '\0', "%s", faults.text);
    ASSERT_HAS(readText("grades/students/kim1.json"), "\"status\": \"compile-error\"");
}
END_TEST

START_TEST(the_teacher_prices_a_kind_or_one_diagnosis) {
    handInWork(&(Work){.lesson = "09", .edit = "s/field->needed/4/"}, "four");
    handInWork(&(Work){.lesson = "09", .edit = "s/>= field/> field/"}, "more");
    handInWork(&(Work){.lesson = "09", .edit = "s/count++;/count++/"}, "semicolon");
    handInWork(&(Work){.lesson = "09", .edit = ROW_SEARCH("return field->cells[99][99];")}, "junk");
    ck_assert(writeText("course.ini", "lessons = 09\n[mistakes]\nslip = 10 %\ncompile = 0\n"
                                      "needed-written-in = 50%\nreads-outside = 5 %\n"));
    gradeClass("");
    ck_assert(readPoints("four") == 5 && readPoints("more") == 9 && readPoints("semicolon") == 10 &&
              readPoints("junk") == 0);
}
END_TEST

START_TEST(results_keep_their_scheme_until_the_teacher_asks) {
    handInWork(&(Work){.lesson = "09", .edit = "s/count++;/count++/"}, "kim");
    ck_assert(writeText("old.ini", "marks = tests\n") &&
              writeText("new.ini", "marks = mistakes\n"));
    static const struct {
        const char *options;
        double points;
    } RUNS[] = {{"--course old.ini", 0}, {"", 0}, {"--course new.ini", 9}, {"", 9}};
    for (int i = 0; i < COUNT_OF(RUNS); i++) {
        gradeClass(makeText("--lessons 09 %s", RUNS[i].options).text);
        ck_assert(readPoints("kim") == RUNS[i].points);
    }
    ASSERT_HAS(expectStatus(2, "build/inarow grade --in in --add --course old.ini"), "cannot mix");
}
END_TEST

START_TEST(each_diagnosis_has_a_kind) {
    const char *kinds = readText("tools/teacher/marks/kinds.ini");
    for (int i = 0; i < getCourse()->count; i++) {
        Attempts attempts = getAttempts(&getCourse()->lessons[i], false);
        for (int next = 0; next < attempts.count; next++) {
            ASSERT_HAS(kinds, makeText("\n%s = ", attempts.items[next].diagnosis).text);
        }
    }
}
END_TEST

void addTests(TCase *tests) {
    useCopies(tests);
    tcase_add_test(tests, a_mark_goes_by_the_kind_of_mistake);
    tcase_add_test(tests, the_teacher_prices_a_kind_or_one_diagnosis);
    tcase_add_test(tests, results_keep_their_scheme_until_the_teacher_asks);
    tcase_add_test(tests, each_diagnosis_has_a_kind);
}
