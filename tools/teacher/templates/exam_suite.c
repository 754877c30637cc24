// In the browser, an exam's examples take the place of a lesson's suite.
#include "harness.h"

void addExamples(TCase *tests);

static const Subject EXAMPLES = {.call = "examples()"};

Suite *createSuite(void) {
    Suite *suite = suite_create("Examples");
    addExamples(addSubject(suite, &EXAMPLES));
    return suite;
}
