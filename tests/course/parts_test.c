// Every lesson is whole: its parts are there, its stub fails and its solution passes.
#include "config.h"
#include "rig.h"

static const char *readPart(const Lesson *lesson, Part part) {
    return readText(findPart(getCourse(), lesson, part).text);
}

static const Verdict *judgePart(const Lesson *lesson, Part part, unsigned seed) {
    static Verdict verdict;
    judgeFile(getCourse(), lesson, findPart(getCourse(), lesson, part).text, seed, &verdict);
    ck_assert_msg(verdict.warningCount == 0, "%s: %s", namePart(lesson, part).text,
                  verdict.warnings[0].message);
    return &verdict;
}

START_TEST(a_lesson_has_all_its_parts) {
    const Lesson *lesson = &getCourse()->lessons[_i];
    const char *text = readPart(lesson, LESSON_TEXT);
    ck_assert_msg(startsWith(text, makePath("# %s ", lesson->number).text), "%s", lesson->folder);
    ASSERT_HAS(text, "\n\nAbout ");
    ASSERT_HAS(text, "\n## Think first\n");
    ASSERT_HAS(text, makePath("make check LESSON=%s", lesson->number).text);
    const char *hints = readPart(lesson, HINTS_TEXT);
    ASSERT_HAS(hints, "\n## Hint 1: a question\n");
    ASSERT_HAS(hints, "\n## Hint 2: the idea\n");
    ASSERT_HAS(hints, "\n## Hint 3: pseudocode\n");
    const char *discussion = readPart(lesson, SOLUTION_TEXT);
    ASSERT_HAS(discussion, "\n## Think first\n");
    const char *header = readPart(lesson, HEADER_FILE);
    ASSERT_HAS(header, "@file");
    const char *stub = readPart(lesson, STUB_FILE);
    ASSERT_HAS(stub, "TODO");
    ck_assert_msg(getAttempts(lesson, false).count >= 1, "%s has no wrong attempt", lesson->folder);
    ck_assert_msg(getAttempts(lesson, true).count >= 2, "%s needs two right attempts",
                  lesson->folder);
}
END_TEST

START_TEST(a_stub_compiles_without_a_warning_and_fails_harmlessly) {
    const Lesson *lesson = &getCourse()->lessons[_i];
    const Verdict *verdict = judgePart(lesson, STUB_FILE, HOME_SEED);
    // A program's stub lacks even main, which is the student's to write.
    bool isProgram = lesson->kind == PROGRAM;
    ck_assert_msg(verdict->status == (isProgram ? LESSON_NOT_BUILT : LESSON_FAILED) &&
                      verdict->untouched,
                  "%s", lesson->folder);
    ck_assert_str_eq(verdict->problem.kind, isProgram ? "missing-function" : "");
    ck_assert_str_eq(verdict->report.diagnosis.packed, "");
}
END_TEST

START_TEST(a_solution_passes_tests_of_each_function) {
    const Lesson *lesson = &getCourse()->lessons[_i];
    const Verdict *verdict = judgePart(lesson, SOLUTION_FILE, HOME_SEED + 1);
    ck_assert_msg(verdict->status == LESSON_PASSED, "%s", lesson->folder);
    // make debug relies on the suite's having the header's order.
    Contract contract = lesson->contract;
    int first = 0;
    for (int i = 0; i < contract.count; i++) {
        ck_assert_int_lt(first, verdict->report.testCount);
        ck_assert_str_eq(verdict->report.tests[first].function, contract.functions[i].name);
        first += countTests(&verdict->report, contract.functions[i].name, false);
    }
}
END_TEST

START_TEST(a_suite_runs_on_its_own_and_keeps_to_the_contract) {
    const Lesson *lesson = &getCourse()->lessons[_i];
    buildSuiteProgram(lesson);
    const char *output = expectStatus(0, "\"$BUILD/suites/%s\"", lesson->folder);
    ASSERT_HAS(output, "Failures: 0, Errors: 0");
}
END_TEST

START_TEST(editors_find_the_headers_of_a_lesson_file) {
    Path file = findPart(getCourse(), &getCourse()->lessons[_i], STUDENT_FILE);
    const json_t *commands = parseJson(readText(BUILD_FOLDER "/compile_commands.json"));
    const char *command = "";
    for (size_t i = 0; i < json_array_size(commands); i++) {
        if (strcmp(pickJson(json_array_get(commands, i), "file"), file.text) == 0) {
            command = pickJson(json_array_get(commands, i), "command");
        }
    }
    ck_assert(!isFile(file.text) || contains(command, "lessons/04-field"));
}
END_TEST

START_TEST(links_between_texts_lead_somewhere) {
    const char *broken = expectStatus(
        0, "cd \"$SOURCE\"; for text in README.md docs/*.md lessons/README.md lessons/*/README.md "
           "lessons/*/hints.md solutions/*/README.md; do "
           "grep -oE '\\]\\([^):#]*\\.md' $text | cut -c 3- | while read -r link; do "
           "test -f \"$(dirname $text)/$link\" || echo \"$text: $link\"; done; done");
    ck_assert_str_eq(broken, "");
}
END_TEST

void addTests(TCase *tests) {
    ADD_FOR_EACH_LESSON(tests, a_lesson_has_all_its_parts);
    ADD_FOR_EACH_LESSON(tests, a_stub_compiles_without_a_warning_and_fails_harmlessly);
    ADD_FOR_EACH_LESSON(tests, a_solution_passes_tests_of_each_function);
    ADD_FOR_EACH_LESSON(tests, a_suite_runs_on_its_own_and_keeps_to_the_contract);
    ADD_FOR_EACH_LESSON(tests, editors_find_the_headers_of_a_lesson_file);
    tcase_add_test(tests, links_between_texts_lead_somewhere);
}
