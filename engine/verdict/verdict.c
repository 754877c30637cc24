#include "verdict.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

const TestReport *findFailure(const Report *report) {
    for (int i = 0; i < report->testCount; i++) {
        if (report->tests[i].ending != PASSED) {
            return &report->tests[i];
        }
    }
    return NULL;
}

int countTests(const Report *report, const char *function, bool onlyPassed) {
    int count = 0;
    for (int i = 0; i < report->testCount; i++) {
        const TestReport *test = &report->tests[i];
        count += (function == NULL || strcmp(test->function, function) == 0) &&
                 (!onlyPassed || test->ending == PASSED);
    }
    return count;
}

// A message is made printable when it is put into words.
#define END_TEXT(array) ((array)[sizeof(array) - 1] = '\0')
#define TIDY(array) (END_TEXT(array), makePrintable(array))

bool tidyReport(Report *report) {
    Call *call = &report->call;
    const Field *field = &call->example.field;
    if (report->testCount < 0 || report->testCount > MAX_TESTS ||
        (unsigned)field->rows > MAX_ROWS || (unsigned)field->cols > MAX_COLS) {
        return false;
    }
    for (int i = 0; i < report->testCount; i++) {
        TestReport *test = &report->tests[i];
        TIDY(test->function);
        TIDY(test->name);
        test->ending = test->ending < ENDING_COUNT ? test->ending : CRASHED;
    }
    if ((unsigned)report->extent.right > 100 || (unsigned)report->extent.explained > 100) {
        report->extent = (Extent){0, 0};
    }
    END_TEXT(call->given.packed);
    TIDY(call->text);
    END_TEXT(call->aspect.packed);
    END_TEXT(call->got.packed);
    END_TEXT(call->right.packed);
    TIDY(report->diagnosisName);
    END_TEXT(report->diagnosis.packed);
    TIDY(report->printed);
    TIDY(report->log);
    return true;
}

Remark makeRemark(const char *kind, const char *message, const char *advice) {
    Remark remark = {.message = makePlainMessage(message), .advice = makePlainMessage(advice)};
    SET_TEXT(remark.kind, "%s", kind);
    return remark;
}

void quoteLine(Remark *remark, const char *source, int line) {
    remark->line = line;
    source = skipToLine(source, line);
    source += strspn(source, " \t");
    SET_TEXT(remark->code, "%.*s", line > 0 ? measureLine(source) : 0, source);
    makePrintable(remark->code);
}

int findLineNumber(const char *log, const Lesson *lesson) {
    Text key = makeText("%s.c:", lesson->name);
    for (const char *found = log; (found = strstr(found, key.text)) != NULL; found++) {
        const char *number = found + strlen(key.text);
        if ((found == log || strchr(" /\n", found[-1]) != NULL) &&
            isdigit((unsigned char)*number)) {
            return (int)strtol(number, NULL, 10);
        }
    }
    return 0;
}

void explainReport(const Lesson *lesson, const char *source, Verdict *verdict) {
    Report *report = &verdict->report;
    const TestReport *failure = findFailure(report);
    verdict->status = LESSON_FAILED;
    if (report->testCount == 0) {
        verdict->problem =
            makeRemark("no-results", N_("The tests ended without a result."),
                       N_("Does your code start or end other processes, or keep a giant array "
                          "outside its functions? If not, run make doctor."));
    } else if (failure != NULL) {
        explainAccident(lesson, source, report->call.text, failure->ending, report->log,
                        &verdict->problem);
    } else if (verdict->nano != NANO_FAILED) {
        verdict->status = LESSON_PASSED;
    }
    if (verdict->untouched) {
        report->diagnosisName[0] = report->diagnosis.packed[0] = '\0';
    }
}
