// course.ini means what the teacher meant, or is refused.
#include "classroom.h"
#include "rubric.h"

static const struct {
    const char *text, *line, *advice;
} SLIPS[] = {
    {"[scale]\nF = 0\nlessons = 09\n", "line 3", "Move it to the top"},
    {"[points]\nNano = yes\n", "line 2", "Move it to the top"},
    {"[scale]\nF = 0\n00-05 = 5\n", "line 3", "under [points]"},
    {"[scale]\nF = 0\nall = 5\n", "line 3", "under [points]"},
    {"[scale]\nF = 0\nA = 0.9\n", "line 3", "A = 90"},
    {"[scale]\nA = 1\nF = 0\n", "line 2", "A = 100"},
    {"[scale]\nA = 90\nB = 0,75\nF = 0\n", "line 3", "B = 75"},
    {"[scale]\n95 = 15\n50 = 5\n0 = 0\n", "line 2", "15 = 95"},
    {"[scale]\n0 = 6\n92 = 1\n", "line 3", "1 = 92"},
    {"[scale]\n15 = 95\n90 = 14\n0 = 0\n", "line 3", "14 = 90"},
    {"[scale]\n90 = A\n", "line 2", "A = 90"},
    {"[scale]\n0 =\n", "line 2", "give the grade's least percentage"},
    {"[scale]\nA >= 90\n", "line 2", "as in A = 90"},
    {"[scale]\nA = 90\nA = 75\n", "line 3", "already has A = 90"},
    {"[scale]\nA = 90\nB = 90\n", "line 3", "already has A = 90"},
    {"[scale]\nA = 90 ; B = 75\n", "line 2", "a line of its own"},
    {"[scale] A = 90\n", "line 1", "a line of its own"},
    {"[points]\nall = 4 ; 09 = 20\n", "line 2", "a line of its own"},
    {"[mistakes]\nslip = 2\n", "line 2", "as a percentage, with its sign"},
    {"[mistakes]\nmarks = tests\n", "line 2", "Move it to the top"},
    {"[mistakes]\nforgets-lats = 5 %\n", "forgets-lats", "no diagnosis"},
    {"marks = old\n", "line 1", "mistakes or tests"},
    {"withheld = 13 ; x1\n", "line 1", "with commas"},
    {"lessons = 09\n[exam]\n13 = 2\n", "line 3", "in place of lessons"},
    {"[grades]\nA = 90\n", "line 2", "under [grades]"},
    {"lessons = 00-01 ; 09\n", "line 1", "lessons = 00-01,09"},
    {"lessons = \"00\" ;09 - 10, x1 ; first term\n", "line 1", "lessons = 00,09 - 10, x1"},
    {"lessons = \"00\", 09\n", "line 1", "with commas"},
    {"lessons = 00\nlessons = 09\n", "line 2", "lessons = 00,09"},
};

START_TEST(a_slip_is_refused_with_its_line_and_the_likely_intent) {
    ck_assert(writeText("other.ini", SLIPS[_i].text));
    const char *output = expectStatus(2, "build/inarow grade --in lessons --course other.ini");
    ASSERT_HAS(output, SLIPS[_i].line);
    ASSERT_HAS(output, SLIPS[_i].advice);
}
END_TEST

static const struct {
    const char *text, *lessons, *grade;
} MEANINGS[] = {
    {"lessons = 00-01 ; first term\n", "00 01 ", ""},
    {"lessons = 00-01 ; 2 weeks\n[scale] ; A = best\n", "00 01 ", ""},
    {"lessons = 09 ; row-search\n", "09 ", ""},
    {"lessons = 09 # 00-13\n", "09 ", ""},
    {"lessons = 00–01, 08 - 09, x1 — x2\n[points]\n00 – 01 = 5\n", "00 01 08 09 x1 x2 ", ""},
    {"lessons = 9\n[scale]\n15 = 95\n09 = 65\n05 = 45\n0 = 0\n", "09 ", "09"},
    {"lessons = 9\n[scale]\n1+ = 95\n1 = 92\n1,3 = 90\n2-3 = 70\n6 = 0\n", "09 ", "2-3"},
    {"lessons = 9\n[scale]\n100 = 95\n75 = 60\n50 = 0\n", "09 ", "75"},
    {"lessons = 9\n[scale]\nA = 90 ; 90 = top\nD = 0.5 %\nE = 0.1\nF = 0\n", "09 ", "D"},
};

START_TEST(a_good_file_keeps_its_meaning) {
    static Rubric rubric;
    Selection selection;
    ck_assert(writeText("other.ini", MEANINGS[_i].text));
    ck_assert(readRubric(getCourse(), "other.ini", &rubric) &&
              selectCounted(&rubric, NULL, &selection));
    Text numbers = {""};
    for (int i = 0; i < getCourse()->count; i++) {
        if (selection.has[i]) {
            numbers = makeText("%s%s ", numbers.text, getCourse()->lessons[i].number);
        }
    }
    ck_assert_str_eq(numbers.text, MEANINGS[_i].lessons);
    ck_assert_str_eq(findGrade(&rubric, 70), MEANINGS[_i].grade);
}
END_TEST

void addTests(TCase *tests) {
    useCopies(tests);
    ADD_FOR_EACH(tests, a_slip_is_refused_with_its_line_and_the_likely_intent, SLIPS);
    ADD_FOR_EACH(tests, a_good_file_keeps_its_meaning, MEANINGS);
}
