// Runs the student's suite once for each search. A process for each of their tests, or even for
// each search, would take longer than a verdict may, so all runs share one.
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "searches.h"
#include "your_own_tests.h"

/** What one of the student's tests has been told in this run. */
typedef struct {
    int test; /**< its place in the run, from 0 */
    char name[NAME_SIZE];
    bool wasMisled;
    Shape shape; /**< of the latest board */
    bool answer;
} Witness;

static Findings *findings;
static SRunner *runner;
static WinSearch search;
static Witness *witnesses;
static int witnessCount;

/** Leaves without the leak check, which would report the runners. */
static _Noreturn void finishTrials(void) {
    findings->isComplete = true;
    fflush(NULL);
    _exit(0);
}

void object(const char *diagnosis, const char *form, ...) {
    snprintf(findings->objectionName, sizeof findings->objectionName, "%s", diagnosis);
    va_list values;
    va_start(values, form);
    packMessage(findings->objection, sizeof findings->objection, form, values);
    va_end(values);
    finishTrials();
}

const char *getRunningTest(void) {
    return runner != NULL ? tcase_name() : NULL;
}

static Witness *findWitness(int test) {
    for (int i = witnessCount - 1; i >= 0 && witnesses[i].test >= test; i--) {
        if (witnesses[i].test == test) {
            return &witnesses[i];
        }
    }
    return NULL;
}

bool askSearch(const Field *field) {
    if (runner == NULL) {
        object("asks-outside-a-test", "You call searchForWin while the suite is being put "
                                      "together. Which test should that call be in?");
    }
    int test = srunner_ntests_run(runner);
    Witness *witness = findWitness(test);
    if (witness == NULL) {
        Witness *more = realloc(witnesses, (size_t)(witnessCount + 1) * sizeof *witnesses);
        if (more == NULL) {
            abort();
        }
        witnesses = more;
        witness = &witnesses[witnessCount++];
        *witness = (Witness){.test = test};
        snprintf(witness->name, sizeof witness->name, "%s", getRunningTest());
    }
    witness->shape = (Shape){field->rows, field->cols, field->needed, field->gravity};
    witness->answer = search(field);
    witness->wasMisled |= witness->answer != isWon(field);
    return witness->answer;
}

/** Check's API does not give a result's test, but its report does: `file:9:F:case:test:0: ...` */
static void findName(TestResult **results, int test, char *name) {
    char *report = NULL;
    size_t size = 0;
    FILE *screen = stdout;
    stdout = open_memstream(&report, &size);
    srunner_print(runner, CK_NORMAL);
    fclose(stdout);
    stdout = screen;
    char key[200];
    snprintf(key, sizeof key, ":%d:F:%s:", tr_lno(results[test]), tr_tcname(results[test]));
    const char *found = strstr(report, key);
    found = found != NULL ? found + strlen(key) : "?";
    snprintf(name, NAME_SIZE, "%.*s", (int)strcspn(found, ":"), found);
    free(report);
}

static _Noreturn void objectToFailure(TestResult **results, int test, bool isFirstRun) {
    const Witness *witness = findWitness(test);
    char name[NAME_SIZE];
    findName(results, test, name);
    int line = tr_lno(results[test]);
    const char *called = witness != NULL ? witness->name : name;
    if (!isFirstRun) {
        object("unsteady-test",
               "Your test %s passed at first. Then it failed, at line %d, though all the answers "
               "that it got were right. Does it depend on chance, on a count of calls or on "
               "something left from an earlier run?",
               called, line);
    }
    if (witness == NULL) {
        object("fails-without-asking",
               "Your test %s fails at line %d before it has called searchForWin, so it would blame "
               "a correct search too. What can it know about the search by then?",
               called, line);
    }
    object("blames-a-correct-search",
           "Your test %s fails with a correct search, at line %d. Its latest board had rows %d, "
           "cols %d and needed %d, and the right answer there is %s. Is that the board that you "
           "meant, and what do you expect of it?",
           called, line, witness->shape.rows, witness->shape.cols, witness->shape.needed,
           witness->answer ? "true" : "false");
}

/** Tells whether a test failed. Only one that was given a wrong answer is allowed to. */
static bool runSuite(WinSearch chosen, bool isFirstRun) {
    search = chosen;
    witnessCount = 0;
    Suite *suite = createWinSuite();
    runner = srunner_create(suite);
    srunner_set_fork_status(runner, CK_NOFORK);
    srunner_run_all(runner, CK_SILENT);
    TestResult **results = srunner_results(runner);
    int count = srunner_ntests_run(runner);
    for (int test = 0; test < count; test++) {
        const Witness *witness = findWitness(test);
        if (tr_rtype(results[test]) != CK_PASS && (witness == NULL || !witness->wasMisled)) {
            objectToFailure(results, test, isFirstRun);
        }
    }
    if (isFirstRun && count == 0) {
        object("no-tests", "Your suite has no tests, so it can expose nothing. Is each test added "
                           "to a test case, and that to the suite which you return?");
    }
    if (isFirstRun && witnessCount == 0) {
        object("never-asks", "None of your tests calls the checker's searchForWin, so they cannot "
                             "tell one search from another. Which function do they test?");
    }
    bool hasFailed = srunner_ntests_failed(runner) > 0;
    // The runner is not freed, since that would free a suite which the student may have kept.
    free(results);
    runner = NULL;
    return hasFailed;
}

static void tryFault(int fault) {
    findings->isExposed[fault] = runSuite(FAULTS[fault].search, false);
    for (int i = witnessCount - 1; i >= 0; i--) {
        if (witnesses[i].wasMisled) {
            memcpy(findings->misled[fault], witnesses[i].name, NAME_SIZE);
        }
    }
}

static int runOnEverySearch(void) {
    // These would choose among the student's tests as well as among ours.
    unsetenv("CK_RUN_CASE");
    unsetenv("CK_RUN_SUITE");
    runSuite(CORRECT_SEARCHES[0], true);
    // What the tests print is shown once.
    fflush(NULL);
    stdout = stderr = fopen("/dev/null", "w");

    // The order is the seed's, so that a run's number says nothing about its search.
    int order[FAULT_COUNT + CORRECT_COUNT - 1] = {0};
    Random random = seedRandom();
    for (int i = 1; i < COUNT_OF(order); i++) {
        int place = pickBelow(&random, i + 1);
        order[i] = order[place];
        order[place] = i;
    }
    for (int i = 0; i < COUNT_OF(order); i++) {
        if (order[i] < FAULT_COUNT) {
            tryFault(order[i]);
        } else {
            runSuite(CORRECT_SEARCHES[1 + order[i] - FAULT_COUNT], false);
        }
    }
    finishTrials();
}

void tryAllSearches(Findings *sharedFindings) {
    findings = sharedFindings;
    *findings = (Findings){0};
    runChild(runOnEverySearch, "", findings->printed, sizeof findings->printed);
}
