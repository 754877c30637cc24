// The scheme `marks = tests`: the tests passed beyond those that the stub or a constant answer
// passes.
#include <string.h>

#include "grading.h"

Path findConstantAttempt(const Run *run, const Lesson *lesson) {
    return makePath("%s/grading/%s-constant", run->course->build.text, lesson->number);
}

Path writeConstantAttempt(const Run *run, const Lesson *lesson) {
    // A stub says false, so this says true. The harness itself notices any other constant.
    Contract contract = lesson->contract;
    Text text = {""};
    for (int i = 0; i < contract.count; i++) {
        const char *prototype = contract.functions[i].prototype;
        int typeLength = (int)(strstr(prototype, contract.functions[i].name) - prototype);
        Text answer =
            makeText("return (%.*s){%d};", typeLength, prototype, startsWith(prototype, "bool "));
        text = makeText("%s%s {\n%s\n}\n", text.text, prototype,
                        startsWith(prototype, "void ") ? "" : answer.text);
    }
    Path path = findConstantAttempt(run, lesson);
    writeText(path.text, text.text);
    return path;
}

static bool isFirstOfFunction(const Report *report, int index) {
    return index == 0 ||
           strcmp(report->tests[index].function, report->tests[index - 1].function) != 0;
}

static void countFreeTests(Run *run, const Lesson *lesson) {
    static Verdict verdict;
    FreeTests *given = run->free[lesson - run->course->lessons];
    Path attempts[] = {findPart(run->course, lesson, STUB_FILE), findConstantAttempt(run, lesson)};
    for (int attempt = 0; attempt < 2; attempt++) {
        recallFile(run, lesson, attempts[attempt].text, &verdict);
        const Report *report = &verdict.report;
        for (int i = 0, function = 0; i < report->testCount; i++) {
            if (isFirstOfFunction(report, i)) {
                int passed = countTests(report, report->tests[i].function, true);
                SET_TEXT(given[function].function, "%s", report->tests[i].function);
                given[function].count =
                    passed > given[function].count ? passed : given[function].count;
                function++;
            }
        }
    }
}

double shareByTests(Run *run, const Lesson *lesson, const Verdict *verdict, Text *reason) {
    if (verdict->status != LESSON_FAILED) {
        *reason = makeText("%s", translate("A file that cannot be run earns nothing."));
        return 0;
    }
    if (run->free[lesson - run->course->lessons][0].function[0] == '\0') {
        countFreeTests(run, lesson);
    }
    // The part on the Nano weighs as much as one more test.
    const Report *report = &verdict->report;
    int earned = 0;
    int possible = run->rubric->countsNano && verdict->nano != NO_NANO_PART;
    const FreeTests *all = run->free[lesson - run->course->lessons];
    for (const FreeTests *given = all; given < all + MAX_FUNCTIONS && given->function[0] != '\0';
         given++) {
        bool isConstant = false;
        for (int i = 0; i < report->testCount; i++) {
            isConstant |= report->tests[i].isFromConstant &&
                          strcmp(report->tests[i].function, given->function) == 0;
        }
        int beyond = countTests(report, given->function, true) - given->count;
        earned += beyond > 0 && !isConstant ? beyond : 0;
        possible += countTests(report, given->function, false) - given->count;
    }
    *reason = makeText(translate("It passes %d of the %d tests that a fixed answer would fail."),
                       earned, possible);
    return possible > earned ? (double)earned / possible : 0;
}
