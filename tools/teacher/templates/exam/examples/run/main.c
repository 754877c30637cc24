// Runs one task's examples.
#include "exam.h"

int main(void) {
    Suite *suite = suite_create("Examples");
    TCase *tests = tcase_create("Examples");
    addExamples(tests);
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_NORMAL);
    return srunner_ntests_failed(runner) == 0 ? 0 : 1;
}
