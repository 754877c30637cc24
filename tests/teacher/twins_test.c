// Copies are found through other names, and honest files are left in peace.
#include "classroom.h"

#define OUTWARDS "\"$SOURCE\"/tests/lessons/09-row-search/right/count_outwards.c"

static void handInRenamed(const char *student, const char *file, const char *name,
                          const char *lesson) {
    expectStatus(0, "mkdir -p in/%s && sed 's/\\b%s\\b/%s/g; s|^ *//.*||' %s >in/%s/%s.c", student,
                 name, student, file, student, getLesson(lesson)->name);
}

START_TEST(a_renamed_copy_is_shown_to_the_teacher_alone) {
    handInRenamed("almo", OUTWARDS, "count", "09");
    handInRenamed("bodo", OUTWARDS, "left", "09");
    handInRenamed("cleo", "solutions/20*/*.c", "best", "20");
    // These are short, and as anyone would write them.
    for (int i = 0; i < 2; i++) {
        handInRenamed(i == 0 ? "cleo" : "dora", "solutions/09*/*.c", "count", "09");
        handInRenamed(i == 0 ? "cleo" : "dora", "solutions/06*/*.c", "col", "06");
    }
    gradeClass("--lessons 06,09,20");
    ck_assert_str_eq(findGrades("almo,"),
                     "almo,,10,30,33.3,0,10,0,09: nearly the same code as bodo.");
    ck_assert_str_eq(findGrades("cleo,"),
                     "cleo,,30,30,100,10,10,10,20: nearly the same code as the reference.");
    ck_assert_str_eq(findGrades("dora,"), "dora,,20,30,66.7,10,10,0,");
    ASSERT_HAS(readText("grades/index.html"), "09 Row search: almo and bodo</summary>");
    expectStatus(1, "grep -e bodo -e same grades/students/almo.*");
}
END_TEST

START_TEST(what_much_of_the_class_has_is_not_unusual) {
    for (int i = 0; i < 6; i++) {
        handInRenamed(makeText("kim%d", i).text, OUTWARDS, "count", "09");
    }
    gradeClass("--lessons 09");
    ASSERT_LACKS(readText("grades/grades.csv"), "same code");
}
END_TEST

START_TEST(no_right_attempt_is_taken_for_a_copy) {
    int count = 0;
    for (int i = 0; i < getCourse()->count; i++) {
        const Lesson *lesson = &getCourse()->lessons[i];
        Attempts attempts = getAttempts(lesson, true);
        for (int next = 0; next < attempts.count; next++, count++) {
            ck_assert(copyFile(attempts.items[next].file.text,
                               makePath("in/kim%d/%s.c", next, lesson->name).text));
        }
    }
    ck_assert_int_gt(count, 60);
    ASSERT_LACKS(gradeClass("--lessons all --sandbox off"), "exact copies");
    // That one is the reference with another table of directions.
    ck_assert_str_eq(expectStatus(0, "grep -o '..: [a-z ]*same code[^.]*' grades/grades.csv"),
                     "17: nearly the same code as the reference\n");
}
END_TEST

void addTests(TCase *tests) {
    useCopies(tests);
    tcase_add_test(tests, a_renamed_copy_is_shown_to_the_teacher_alone);
    tcase_add_test(tests, what_much_of_the_class_has_is_not_unusual);
    tcase_add_test(tests, no_right_attempt_is_taken_for_a_copy);
}
