// Notices a function that gives one answer whatever it is asked, since that earns no partial
// credit.
#include <string.h>

#include "inside.h"

void noteAnswer(const Trial *trial) {
    int index = getSubjectIndex(trial->subject);
    if (shared->answers[index].hasVaried) {
        return;
    }
    Outcome *first = &shared->answers[index].outcome;
    if (!shared->answers[index].isCalled) {
        shared->answers[index].isCalled = true;
        *first = trial->got;
    }
    first->after = trial->example;
    shared->answers[index].hasVaried = !isSameOutcome(&trial->got, first);
}

void markConstants(Report *report) {
    for (int index = 0; findSubject(index) != NULL; index++) {
        bool isConstant = shared->answers[index].isCalled && !shared->answers[index].hasVaried;
        for (int i = 0; i < report->testCount; i++) {
            if (strcmp(report->tests[i].function, getSubjectName(findSubject(index))) == 0) {
                report->tests[i].isFromConstant = isConstant;
            }
        }
    }
}
