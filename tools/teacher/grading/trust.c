#include "grading.h"

static bool canRun(Workshop *shop) {
    Command command = {.clockSeconds = 60};
    addArgument(&command, "true");
    return runInWorkshop(shop, &command) == 0;
}

bool proveJudge(Run *run) {
    Grading *grading = &run->course->grading;
    Command probe = {.clockSeconds = 60};
    addArguments(&probe, (const char *[]){"sh", "-c", "bwrap --help | grep -q -e --size", NULL});
    probe.output = "/dev/null";
    grading->canSizeFolders = grading->isolation == BUBBLEWRAP && runCommand(&probe) == 0;

    // Were a sandbox to break the compiler or the sanitizers, the whole class would get 0.
    static Verdict verdict;
    const Lesson *lesson = run->course->lessons;
    bool isRunning = canRun(&run->shop);
    if (isRunning) {
        judgeFile(run->course, lesson, findPart(run->course, lesson, SOLUTION_FILE).text, run->seed,
                  &verdict);
    }
    if (verdict.status == LESSON_PASSED || wasInterrupted()) {
        return !wasInterrupted();
    }
    const char *reason = isRunning ? verdict.problem.message : run->shop.log;
    if (verdict.status == KIT_BROKEN) {
        complain("Nothing was graded, through a fault of this machine.\n  %s", reason);
    } else if (grading->isolation == NO_ISOLATION) {
        complain("The reference of lesson %s does not pass here: %.*s", lesson->number,
                 measureLine(reason), reason);
    } else {
        complain(
            "The sandbox does not work here, so nothing was graded.\n  %.*s\n"
            "docs/grading.md has the usual causes. SANDBOX=off grades without it, and then any\n"
            "submission can read, change or send off all that you can.",
            measureLine(reason), reason);
    }
    return false;
}
