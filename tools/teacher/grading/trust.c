#include "grading.h"
#include "view.h"

bool proveJudge(Run *run) {
    // Were a sandbox to break the compiler or the sanitizers, the whole class would get 0.
    static Verdict verdict;
    const Lesson *lesson = run->course->lessons;
    Text log;
    bool isRunning = tryIsolation(run->course, &run->judge, &log);
    if (isRunning) {
        judgeFile(run->course, lesson, findPart(run->course, lesson, SOLUTION_FILE).text,
                  &run->judge, &verdict);
    }
    if (verdict.status == LESSON_PASSED || wasInterrupted()) {
        return !wasInterrupted();
    }
    log = isRunning ? putIntoWords(verdict.problem.message.packed) : log;
    const char *reason = log.text;
    if (verdict.status == KIT_BROKEN) {
        complain("Nothing was graded, through a fault of this machine.\n  %s", reason);
    } else if (run->judge.isolation == LIMITS_ONLY) {
        complain("The reference of lesson %s does not pass here: %.*s", lesson->number,
                 measureLine(reason), reason);
    } else {
        complain("The sandbox does not work here, so nothing was graded.\n  %.*s\n"
                 "%s has the usual causes. SANDBOX=off grades without it, and then any\n"
                 "submission can read, change or send off all that you can.",
                 measureLine(reason), reason, nameText("docs/grading.md").text);
    }
    return false;
}
