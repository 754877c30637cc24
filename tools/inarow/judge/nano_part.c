// The part of a verdict that needs the AVR packages: do the cases give the same results there?
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "config.h"
#include "workshop.h"

#define PROBLEM_FILE "problem"

enum { MACHINE_FAILED = 2 };

bool hasNanoCases(const Course *course, const Lesson *lesson) {
    return isFile(makePath("%s/nano_cases.c", findPart(course, lesson, TESTS_FOLDER).text).text);
}

static bool buildCases(Workshop *shop, const Lesson *lesson, const char *source, Remark *problem) {
    // Only for this file: the earlier lessons' objects are cached, and the firmware uses them too.
    shop->moreFlags = (const char *[]){"-fsanitize=signed-integer-overflow", NULL};
    int status = compileLesson(shop, lesson, source);
    shop->moreFlags = NULL;
    if (status != 0) {
        explainNanoRefusal(lesson, source, shop->log, problem);
        return false;
    }
    if (linkSuite(shop, lesson) != 0 || !makeHex(shop)) {
        *problem =
            makeRemark("not-for-nano", N_("The file cannot be made into a program for the Nano."),
                       N_("The Nano has 2048 bytes for variables, and no operating "
                          "system. Do you keep a large array, or call a function that "
                          "only a PC has?"));
        return false;
    }
    return true;
}

/** Leaves either `RESULTS_FILE` or `PROBLEM_FILE`. Returns false if the simulator did not run. */
static bool buildAndSimulate(Workshop *shop, const Lesson *lesson, const char *source) {
    Remark problem = {0};
    if (!buildCases(shop, lesson, source, &problem)) {
        return writeFile(inWorkshop(shop, PROBLEM_FILE).text, &problem, sizeof problem);
    }
    Command command = {.cpuSeconds = 20, .idleSeconds = 120};
    addArgument(&command, "%s/kit/nano/case_runner", shop->course->build.text);
    addArguments(&command, (const char *[]){HEX_FILE, RESULTS_FILE, NULL});
    int status = runInWorkshop(shop, &command);
    // A program that writes outside the chip's memory can take the simulator with it.
    return status <= 1 || status > KILLED_BY_SIGNAL;
}

NanoRun startNanoRun(const Workshop *pc, const Lesson *lesson, const char *source) {
    NanoRun run = {0};
    if (HAS_NANO && openWorkshop(&run.shop, pc->course, NANO)) {
        run.shop.options = pc->options;
        run.worker = forkWorker();
        if (run.worker == 0) {
            bool hasRun = buildAndSimulate(&run.shop, lesson, source);
            _exit(run.shop.fault != 0 ? MACHINE_FAILED : !hasRun);
        }
    }
    return run;
}

static void findProblem(const Workshop *nano, const Workshop *pc, Remark *problem) {
    size_t size = 0;
    char *expected = readFile(inWorkshop(pc, CASES_FILE).text, NULL);
    void *results = readFile(inWorkshop(nano, RESULTS_FILE).text, &size);
    if (!readStruct(inWorkshop(nano, PROBLEM_FILE).text, problem, sizeof *problem)) {
        compareNanoResults(expected != NULL ? expected : "", results, size / sizeof(CaseResult),
                           problem);
    }
    free(expected);
    free(results);
}

NanoPart finishNanoRun(NanoRun *run, Workshop *pc, Remark *problem) {
    if (run->worker > 0 && pc == NULL) {
        kill(run->worker, SIGTERM);
    }
    NanoPart part = NANO_NOT_RUN;
    int status = run->worker > 0 ? awaitChild(run->worker) : 1;
    if (pc != NULL &&
        (status == MACHINE_FAILED || isSignalFromOutside(status - KILLED_BY_SIGNAL))) {
        pc->fault = KILLED_FROM_OUTSIDE;
        noteLackOfRoom(pc);
    } else if (pc != NULL && status == 0) {
        findProblem(&run->shop, pc, problem);
        part = problem->kind[0] == '\0' ? NANO_PASSED : NANO_FAILED;
    }
    if (run->worker != 0) {
        closeWorkshop(&run->shop);
    }
    return part;
}
