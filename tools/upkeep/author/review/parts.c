// A lesson is whole: its parts are there, its stub fails and its reference passes.
#include <stdlib.h>
#include <string.h>

#include "review.h"
#include "view.h"

static Path nameSuite(const Lesson *lesson) {
    return makePath("%s/suite.c", namePart(lesson, TESTS_FOLDER).text);
}

/** `wanted` ends with NULL. */
static void reviewFile(Review *review, Path file, const char *const *wanted) {
    char *text = readTextFile(makePath("%s/%s", review->course->root.text, file.text).text);
    demand(review, text != NULL, file.text, "This file is missing, or is no plain text.");
    for (; text != NULL && *wanted != NULL; wanted++) {
        const char *words = *wanted + strspn(*wanted, "\n");
        const char *place = endsWith(words, "\n") ? "the line" : "a paragraph that starts with";
        demand(review, contains(text, *wanted), file.text, "It lacks %s \"%.*s\".",
               words == *wanted ? "the words" : place, measureLine(words), words);
    }
    free(text);
}

void reviewParts(Review *review) {
    const Lesson *lesson = review->lesson;
    Text command = makeText("make check LESSON=%s", lesson->number);
    reviewFile(review, namePart(lesson, LESSON_TEXT),
               (const char *[]){"\n\nAbout ", "\n## Think first\n", command.text, NULL});
    demand(review,
           startsWith(lesson->title, makeText("%s ", lesson->number).text) ||
               !isFile(findPart(review->course, lesson, LESSON_TEXT).text),
           namePart(lesson, LESSON_TEXT).text, "Its first line must be \"# %s \" and the title.",
           lesson->number);
    reviewFile(review, namePart(lesson, HINTS_TEXT),
               (const char *[]){"\n## Hint 1: a question\n", "\n## Hint 2: the idea\n",
                                "\n## Hint 3: pseudocode\n", NULL});
    reviewFile(review, namePart(lesson, HEADER_FILE), (const char *[]){"@file", NULL});
    reviewFile(review, namePart(lesson, SOLUTION_TEXT),
               (const char *[]){"\n## Think first\n", NULL});
    reviewFile(review, namePart(lesson, SOLUTION_FILE), (const char *[]){NULL});
    reviewFile(review, namePart(lesson, STUB_FILE), (const char *[]){"TODO", NULL});
    reviewFile(review, nameSuite(lesson), (const char *[]){NULL});
}

static const Verdict *judgePart(Review *review, Part part, unsigned seed) {
    static Verdict verdict;
    Path file = findPart(review->course, review->lesson, part);
    judgeFile(review->course, review->lesson, file.text, &(JudgeOptions){.seed = seed}, &verdict);
    for (int i = 0; i < verdict.warningCount; i++) {
        demand(review, false, file.text, "Line %d gets a warning: %s", verdict.warnings[i].line,
               WORDS(verdict.warnings[i].message));
    }
    return &verdict;
}

static void demandOfVerdict(Review *review, bool isTrue, Part part, const char *rule,
                            const Verdict *verdict) {
    if (!isTrue) {
        char *text = writeVerdict(review, verdict);
        demand(review, false, namePart(review->lesson, part).text, "%s A student would see:\n%s",
               rule, skipLine(skipLine(text)));
        free(text);
    }
}

void reviewStub(Review *review) {
    const Verdict *verdict = judgePart(review, STUB_FILE, HOME_SEED);
    // A program's stub lacks even main, which is the student's to write.
    bool isProgram = review->lesson->kind == PROGRAM;
    bool isHarmless = verdict->status == (isProgram ? LESSON_NOT_BUILT : LESSON_FAILED) &&
                      verdict->untouched && verdict->report.diagnosis.packed[0] == '\0' &&
                      strcmp(verdict->problem.kind, isProgram ? "missing-function" : "") == 0;
    demandOfVerdict(review, isHarmless, STUB_FILE,
                    isProgram ? "A program's stub must compile, and lack main."
                              : "A stub must compile, and fail a test without crashing.",
                    verdict);
}

bool reviewReference(Review *review) {
    const Lesson *lesson = review->lesson;
    const Verdict *verdict = judgePart(review, SOLUTION_FILE, HOME_SEED + 1);
    if (!demand(review, verdict->status != KIT_BROKEN, nameSuite(lesson).text, "%s",
                WORDS(verdict->problem.message))) {
        return false;
    }
    demandOfVerdict(review, verdict->status == LESSON_PASSED, SOLUTION_FILE,
                    "The reference must pass.", verdict);
    if (verdict->status != LESSON_PASSED && verdict->status != LESSON_FAILED) {
        return false;
    }
    // make debug relies on the suite's having the header's order.
    const Report *report = &verdict->report;
    Contract contract = lesson->contract;
    for (int i = 0, first = 0; i < contract.count; i++) {
        const char *name = contract.functions[i].name;
        demand(
            review, first < report->testCount && strcmp(report->tests[first].function, name) == 0,
            nameSuite(lesson).text, "%s needs a subject with tests, in the header's order.", name);
        first += countTests(report, name, false);
    }
    return true;
}

void reviewSuite(Review *review) {
    Workshop shop;
    if (!openWorkshop(&shop, review->course, CHECKED)) {
        exit(2);
    }
    if (buildSuiteProgram(review, &shop)) {
        bool hasPassed = runScript(review, &shop, "\"$BUILD/suites/$FOLDER\"") &&
                         contains(shop.log, "Failures: 0, Errors: 0");
        demand(review, hasPassed, nameSuite(review->lesson).text,
               "On its own, as build/suites/%s, it fails with the reference:\n%.1500s",
               review->lesson->folder, shop.log);
    }
    closeWorkshop(&shop);
}
