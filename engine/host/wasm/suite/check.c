// Suites and runners, as check.h declares them.
#include <setjmp.h>
#include <stdarg.h>

#include "wasm.h"

/** Grows an array by one, and gives the new element. */
#define APPEND(array, count)                                                                       \
    (array) = realloc(array, (size_t)((count) + 1) * sizeof(__typeof__((array)[0])));              \
    (array)[(count)++]

typedef struct {
    SFun setUp, tearDown;
    bool isChecked;
} Fixture;

struct TCase {
    const char *name;
    int testCount, fixtureCount;
    TestResult *tests;
    Fixture *fixtures;
};

struct Suite {
    int count;
    TCase **cases;
};

struct SRunner {
    const Suite *suite;
    int count;
    TestResult *results;
};

/** A test may run a suite of its own. */
typedef struct {
    TestResult *result;
    char *message;
    size_t size;
    jmp_buf wayOut;
} Running;

static Running *running;

static void runFixtures(const TCase *tests, bool isChecked, bool isBefore) {
    for (int i = 0; i < tests->fixtureCount; i++) {
        const Fixture *fixture = &tests->fixtures[isBefore ? i : tests->fixtureCount - 1 - i];
        SFun function = isBefore ? fixture->setUp : fixture->tearDown;
        if (fixture->isChecked == isChecked && function != NULL) {
            function();
        }
    }
}

void visitTests(const Suite *suite, const char *only, void (*run)(TestResult *, void *),
                void *context) {
    for (int i = 0; suite != NULL && i < suite->count; i++) {
        const TCase *tests = suite->cases[i];
        if (only == NULL || strcmp(only, tests->name) == 0) {
            runFixtures(tests, false, true);
            for (int j = 0; j < tests->testCount; j++) {
                TestResult result = tests->tests[j];
                run(&result, context);
            }
            runFixtures(tests, false, false);
        }
    }
}

void runTest(TestResult *result, char *message, size_t size) {
    Running *outer = running;
    Running own = {.result = result, .size = size};
    own.message = message;
    running = &own;
    if (setjmp(own.wayOut) == 0) {
        runFixtures(result->tests, true, true);
        result->test->fn(result->round);
        runFixtures(result->tests, true, false);
    }
    running = outer;
}

// NOLINTBEGIN(readability-identifier-naming,bugprone-reserved-identifier)
void _ck_fail(int line, const char *form, ...) {
    if (running == NULL) {
        abort();
    }
    va_list values;
    va_start(values, form);
    vsnprintf(running->message, running->size, form, values);
    va_end(values);
    running->result->hasFailed = true;
    running->result->line = line;
    longjmp(running->wayOut, 1);
}

Suite *suite_create(const char *name) {
    (void)name;
    return calloc(1, sizeof(Suite));
}

void suite_add_tcase(Suite *suite, TCase *tests) {
    bool isKnown = suite == NULL || tests == NULL;
    for (int i = 0; !isKnown && i < suite->count; i++) {
        isKnown = suite->cases[i] == tests;
    }
    if (!isKnown) {
        APPEND(suite->cases, suite->count) = tests;
    }
}

TCase *tcase_create(const char *name) {
    TCase *tests = calloc(1, sizeof *tests);
    tests->name = name != NULL ? name : "";
    return tests;
}

void tcase_add_loop_test(TCase *tests, const TTest *test, int start, int end) {
    for (int round = start; round < end && tests != NULL && test != NULL; round++) {
        APPEND(tests->tests, tests->testCount) =
            (TestResult){.tests = tests, .function = tests->name, .test = test, .round = round};
    }
}

void tcase_add_checked_fixture(TCase *tests, SFun setUp, SFun tearDown) {
    APPEND(tests->fixtures, tests->fixtureCount) = (Fixture){setUp, tearDown, true};
}

void tcase_add_unchecked_fixture(TCase *tests, SFun setUp, SFun tearDown) {
    APPEND(tests->fixtures, tests->fixtureCount) = (Fixture){setUp, tearDown, false};
}

/** The guard has the limits. */
void tcase_set_timeout(TCase *tests, double seconds) {
    (void)tests;
    (void)seconds;
}

const char *tcase_name(void) {
    return running != NULL ? running->result->test->name : NULL;
}

SRunner *srunner_create(Suite *suite) {
    SRunner *runner = calloc(1, sizeof *runner);
    runner->suite = suite;
    return runner;
}

void srunner_set_fork_status(SRunner *runner, enum fork_status status) {
    (void)runner;
    (void)status;
}

static void runInPlace(TestResult *result, void *context) {
    SRunner *runner = context;
    runTest(result, NULL, 0);
    APPEND(runner->results, runner->count) = *result;
}

void srunner_run_all(SRunner *runner, enum print_output output) {
    visitTests(runner->suite, NULL, runInPlace, runner);
    srunner_print(runner, output);
}

void srunner_print(SRunner *runner, enum print_output output) {
    for (int i = 0; i < runner->count && output >= CK_NORMAL; i++) {
        const TestResult *result = &runner->results[i];
        if (result->hasFailed) {
            printf(":%d:F:%s:%s:%d: Failed\n", result->line, result->function, result->test->name,
                   result->round);
        }
    }
}

int srunner_ntests_run(SRunner *runner) {
    return runner->count;
}

int srunner_ntests_failed(SRunner *runner) {
    int count = 0;
    for (int i = 0; i < runner->count; i++) {
        count += runner->results[i].hasFailed;
    }
    return count;
}

TestResult **srunner_results(SRunner *runner) {
    TestResult **results = calloc((size_t)runner->count + 1, sizeof(TestResult *));
    for (int i = 0; i < runner->count; i++) {
        results[i] = &runner->results[i];
    }
    return results;
}

void srunner_free(SRunner *runner) {
    free(runner->results);
    free(runner);
}

int tr_rtype(TestResult *result) {
    return result->hasFailed ? CK_FAILURE : CK_PASS;
}

int tr_lno(TestResult *result) {
    return result->line;
}

const char *tr_tcname(TestResult *result) {
    return result->function;
}
// NOLINTEND(readability-identifier-naming,bugprone-reserved-identifier)
