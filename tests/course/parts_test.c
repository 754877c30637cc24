// Every lesson is whole: its parts are there, its stub fails and its solution passes.
#include "config.h"
#include "rig.h"

START_TEST(a_lesson_has_all_its_parts) {
    expectNoFault(reviewParts, &getCourse()->lessons[_i]);
}
END_TEST

START_TEST(a_stub_compiles_without_a_warning_and_fails_harmlessly) {
    expectNoFault(reviewStub, &getCourse()->lessons[_i]);
}
END_TEST

START_TEST(a_solution_passes_tests_of_each_function) {
    Review review = {getCourse(), &getCourse()->lessons[_i], stdout, 0};
    ck_assert(reviewReference(&review) && review.faultCount == 0);
}
END_TEST

START_TEST(a_suite_runs_on_its_own_and_keeps_to_the_contract) {
    expectNoFault(reviewSuite, &getCourse()->lessons[_i]);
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
