// One lesson's verdict, to fit a small terminal.
#include <stdlib.h>
#include <string.h>

#include "view.h"

/** How much room the parts of a verdict get. */
typedef struct {
    bool cropped, hasGaps;
    int boardRows;
    int okLines, printedLines, warnings, answerLines;
} Layout;

/** From generous to tight. The first that fits is used. */
static const Layout LAYOUTS[] = {
    {false, true, MAX_ROWS, 3, 8, MAX_WARNINGS, 15},
    {false, true, MAX_ROWS, 2, 4, 3, 8},
    {true, true, MAX_ROWS, 2, 4, 2, 8},
    {true, true, MAX_ROWS, 0, 3, 1, 6},
    {true, false, MAX_ROWS, 0, 2, 1, 4},
    {true, false, 9, 0, 1, 1, 3},
    {true, false, 6, 0, 1, 0, 3},
    {true, false, 3, 0, 1, 0, 2},
};

static void printGap(FILE *out, const Layout *layout) {
    fputs(layout->hasGaps ? "\n" : "", out);
}

static void printTitle(FILE *out, const Progress *progress, const Lesson *lesson) {
    enum { LEAST_WIDTH = 24, USUAL_WIDTH = 36 };
    Path path = namePart(lesson, progress->source);
    int room = SCREEN_COLUMNS - 2 - (int)strlen(path.text);
    Text title = clipLine(translate(lesson->title), room > LEAST_WIDTH ? room : LEAST_WIDTH);
    printIn(out, STRONG, "%s", padText(title.text, room < USUAL_WIDTH ? -room : -USUAL_WIDTH).text);
    fprintf(out, " %s\n", path.text);
}

/** Prints the label for `GOOD`, `BAD` or else for neither, and the words in a column beside it. */
static void printResult(FILE *out, Colour colour, const char *words) {
    // Translators: The label of a test that passes. At most 8 characters.
    const char *good = translate("ok");
    // Translators: The label of a test that fails. At most 8 characters.
    const char *bad = translate("FAIL");
    int width = widenColumn(widenColumn(0, good), bad);
    if (colour == GOOD || colour == BAD) {
        printIn(out, colour, "  %s", padText(colour == GOOD ? good : bad, -width).text);
    } else {
        fprintf(out, "  %-*s", width, "--");
    }
    fputs("  ", out);
    printHanging(out, width + 4, words);
}

static void printCode(FILE *out, const Remark *remark) {
    if (remark->line > 0) {
        // Translators: A line of the student's file follows.
        Text label = makeText(translate("line %d:"), remark->line);
        fprintf(out, "      %s  ", label.text);
        printClipped(out, remark->code, SCREEN_COLUMNS - 9 - widenColumn(0, label.text));
        fputc('\n', out);
    }
}

static void printWarnings(FILE *out, const Verdict *verdict, int most) {
    most += verdict->hasCause;
    for (int i = verdict->hasCause; i < verdict->warningCount && i < most; i++) {
        const Remark *warning = &verdict->warnings[i];
        printWrapped(out, 2, "Warning, line %d: %s. %s", warning->line, WORDS(warning->message),
                     WORDS(warning->advice));
    }
    if (verdict->warningCount > most && most > 0) {
        // Translators: More warnings.
        fprintf(out, "  %s\n",
                makeText(translate("(and %d more)"), verdict->warningCount - most).text);
    }
}

void printCause(FILE *out, const Verdict *verdict) {
    const Remark *cause = &verdict->warnings[0];
    if (verdict->hasCause) {
        printCode(out, cause);
        printWrapped(out, 4, "Warning: %s. %s", WORDS(cause->message), WORDS(cause->advice));
    }
}

void printProblem(FILE *out, const Remark *problem) {
    printCode(out, problem);
    fputs(problem->line > 0 ? "\n" : "", out);
    printWrapped(out, 4, problem->isCompilers ? N_("The compiler says: %s") : "%s",
                 WORDS(problem->message));
    printWrapped(out, 4, "%s", WORDS(problem->advice));
}

static void printNotBuilt(FILE *out, const Verdict *verdict) {
    printResult(out, BAD,
                verdict->status == LESSON_NOT_BUILT
                    ? translate("the file does not compile, so no test has run")
                    : translate("there is nothing to check"));
    fputc('\n', out);
    printProblem(out, &verdict->problem);
}

void printOwnFile(FILE *out, const Lesson *file, const Verdict *verdict) {
    Path path = namePart(file, STUDENT_FILE);
    if (verdict->problem.kind[0] != '\0') {
        printWrapped(out, 0, "%s does not compile.", path.text);
        fputc('\n', out);
        printProblem(out, &verdict->problem);
    } else if (verdict->warningCount > 0) {
        printWrapped(out, 0, "In %s:", path.text);
        printWarnings(out, verdict, MAX_WARNINGS);
        fputc('\n', out);
    }
}

static void printPrints(FILE *out, const char *printed, int most) {
    if (*printed == '\0') {
        return;
    }
    printWrapped(out, 4,
                 countLines(printed) > most ? N_("Your code printed, among more:")
                                            : N_("Your code printed:"));
    for (int i = 0; i < most && *printed != '\0'; i++, printed = skipLine(printed)) {
        fputs("    | ", out);
        printClipped(out, printed, SCREEN_COLUMNS - 7);
        fputc('\n', out);
    }
}

static void printOutcome(FILE *out, const Verdict *verdict, Ending ending, const Layout *layout) {
    const Report *report = &verdict->report;
    const Call *call = &report->call;
    if (call->given.packed[0] != '\0') {
        printWrapped(out, 4, "%s", WORDS(call->given));
    }
    if (ending == WRONG_ANSWER) {
        printCallOutcome(out, call, layout->answerLines);
    } else if (verdict->problem.kind[0] != '\0') {
        printWrapped(out, 4, "%s", WORDS(verdict->problem.message));
        printCode(out, &verdict->problem);
        printWrapped(out, 4, "%s", WORDS(verdict->problem.advice));
    } else {
        printWrapped(out, 4, "%.400s", report->log);
    }
}

static void printFailure(FILE *out, const Verdict *verdict, Ending ending, const Layout *layout) {
    const Report *report = &verdict->report;
    if (report->call.scene >= ONE_ROW) {
        printCallBoard(out, &report->call, layout->cropped ? layout->boardRows : 0);
        printGap(out, layout);
    }
    printOutcome(out, verdict, ending, layout);
    printWrapped(out, 4, "%s", WORDS(report->diagnosis));
    if (verdict->suspect[0] != '\0') {
        printWrapped(out, 4,
                     "This file uses your lesson %s, which does not pass. The fault may lie there: "
                     "make check LESSON=%s",
                     verdict->suspect, verdict->suspect);
    }
    printPrints(out, report->printed, layout->printedLines);
}

void printFailingCall(FILE *out, const Verdict *verdict) {
    printOutcome(out, verdict, findFailure(&verdict->report)->ending, &LAYOUTS[0]);
}

void printLaterLoop(FILE *out, const Report *report) {
    const TestReport *test = report->tests;
    while (test < report->tests + report->testCount && test->ending != TIMED_OUT &&
           test->ending != FLOODED) {
        test++;
    }
    if (test < report->tests + report->testCount && test != findFailure(report)) {
        printWrapped(out, 2, "%s also seems to loop without end, in the test \"%s\".",
                     test->function, translate(test->name));
    }
}

void printWhatFailed(FILE *out, const Verdict *verdict) {
    const TestReport *failure = findFailure(&verdict->report);
    if (verdict->status == LESSON_NOT_BUILT || verdict->status == LESSON_UNREADABLE) {
        printNotBuilt(out, verdict);
    } else if (failure != NULL) {
        printCause(out, verdict);
        printFailingCall(out, verdict);
        printPrints(out, verdict->report.printed, LAYOUTS[0].printedLines);
        printLaterLoop(out, &verdict->report);
    } else {
        printWrapped(out, 4, "%s %s", WORDS(verdict->problem.message),
                     WORDS(verdict->problem.advice));
    }
    printWarnings(out, verdict, MAX_WARNINGS);
}

static void printScore(FILE *out, const Report *report) {
    char functions[512] = "";
    for (int i = 0; i < report->testCount; i++) {
        const char *name = report->tests[i].function;
        int count = countTests(report, name, false);
        if (count < report->testCount &&
            (i == 0 || strcmp(name, report->tests[i - 1].function) != 0)) {
            size_t length = strlen(functions);
            Text score =
                // Translators: A function's name, and how many of its tests pass.
                makeText(translate("%s: %d of %d."), name, countTests(report, name, true), count);
            formatText(functions + length, sizeof functions - length, "%s%s", i > 0 ? " " : "",
                       score.text);
        }
    }
    printWrapped(out, 2, "%s", functions);
    const char *score = N_("%d of %d tests pass. Stuck? Try make hint.");
    if (report->call.text[0] != '\0') {
        score = report->call.scene != NO_BOARD
                    ? N_("%d of %d tests pass. Stuck? Try make hint, make trace or make debug.")
                    : N_("%d of %d tests pass. Stuck? Try make hint or make debug.");
    }
    printWrapped(out, 2, score, countTests(report, NULL, true), report->testCount);
}

static void printNanoFailed(FILE *out, const Verdict *verdict, const Layout *layout) {
    printResult(
        out, GOOD,
        makeText(translate("all %d tests pass on this PC"), verdict->report.testCount).text);
    printResult(out, BAD, translate("the code does the same on a simulated Nano"));
    fputc('\n', out);
    printWrapped(out, 4, "%s", WORDS(verdict->problem.message));
    printCode(out, &verdict->problem);
    printWrapped(out, 4, "%s", WORDS(verdict->problem.advice));
    printWarnings(out, verdict, layout->warnings);
}

static void printFailed(FILE *out, const Verdict *verdict, const Layout *layout) {
    const Report *report = &verdict->report;
    const TestReport *failure = findFailure(report);
    if (verdict->nano == NANO_FAILED) {
        printNanoFailed(out, verdict, layout);
        return;
    }
    if (failure == NULL) {
        printWrapped(out, 2, "%s %s", WORDS(verdict->problem.message),
                     WORDS(verdict->problem.advice));
        return;
    }
    for (const TestReport *test = report->tests; test <= failure; test++) {
        if (failure - test <= layout->okLines) {
            printResult(out, test == failure ? BAD : GOOD, translate(test->name));
        }
    }
    printGap(out, layout);
    printCause(out, verdict);
    if (verdict->hasCause) {
        printGap(out, layout);
    }
    printFailure(out, verdict, failure->ending, layout);
    printGap(out, layout);
    printWarnings(out, verdict, layout->warnings);
    printLaterLoop(out, report);
    printScore(out, report);
}

static void printPassed(FILE *out, const Progress *progress, const Lesson *lesson,
                        const Layout *layout) {
    const Verdict *verdict = getVerdict(progress, lesson);
    const char *news = N_("all %d tests pass");
    if (progress->source == STUDENT_FILE && (lesson->hasSolution || lesson->hasAnswers)) {
        news = lesson->hasSolution
                   ? N_("all %d tests pass. To compare: make solution LESSON=%s")
                   : N_("all %d tests pass. For Think first: make solution LESSON=%s");
    }
    printResult(out, GOOD,
                makeText(translate(news), verdict->report.testCount, lesson->number).text);
    if (verdict->nano == NANO_PASSED) {
        printResult(out, GOOD, translate("the code does the same on a simulated Nano"));
    } else if (verdict->nano == NANO_NOT_RUN) {
        printResult(out, FAINT,
                    translate("not run on a simulated Nano; make doctor shows what that needs"));
    }
    printWarnings(out, verdict, layout->warnings);
}

bool printStrayWork(FILE *out, const Progress *progress, const Lesson *lesson) {
    const char *stray = progress->strays[lesson - progress->course->lessons];
    if (*stray != '\0') {
        printWrapped(out, 2,
                     "Your work seems to be in %s, but only %s is checked and handed in. Save it "
                     "under that name.",
                     stray, namePart(lesson, STUDENT_FILE).text);
    }
    return *stray != '\0';
}

Text writeNotice(const Progress *progress) {
    const char *sanitizer =
        translate("Note: AddressSanitizer does not work here, so some bugs can slip through.");
    if (progress->changedCount == 0) {
        return makeText("%s", progress->lacksSanitizer ? sanitizer : "");
    }
    Text changes = makeText(
        progress->changedCount == 1
            ? translate("Note: %s belongs to the course, and has been changed. That is not handed "
                        "in. make "
                        "restore undoes it, and keeps your version.")
            : translate(
                  "Note: %s (and %d more) belong to the course, and have been changed. That is not "
                  "handed in. make restore undoes it, and keeps your versions."),
        progress->changedFile, progress->changedCount - 1);
    return progress->lacksSanitizer ? makeText("%s\n%s", sanitizer, changes.text) : changes;
}

static void printNotStarted(FILE *out, const Lesson *lesson) {
    printWrapped(out, 2,
                 "This lesson is not started. Read %s,\nthen write your code in the file above, "
                 "and save it.",
                 nameText(namePart(lesson, LESSON_TEXT).text).text);
    if (nameText("").text[0] != '\0') {
        printWrapped(out, 2, "The header, with its comments translated, is %s.",
                     nameText(namePart(lesson, HEADER_FILE).text).text);
    }
}

static void printLesson(FILE *out, const Progress *progress, const Lesson *lesson,
                        const Layout *layout) {
    const Verdict *verdict = getVerdict(progress, lesson);
    printGap(out, layout);
    printTitle(out, progress, lesson);
    if (printStrayWork(out, progress, lesson)) {
        return;
    }
    if (verdict->untouched) {
        printNotStarted(out, lesson);
    } else if (verdict->status == LESSON_PASSED) {
        printPassed(out, progress, lesson, layout);
    } else if (verdict->status == LESSON_FAILED) {
        printFailed(out, verdict, layout);
    } else {
        printNotBuilt(out, verdict);
    }
}

/** With no failure on the screen, there is room for the lesson just done, and for warnings. */
static void printGoodNews(FILE *out, const Progress *progress, const Lesson *shown,
                          const Layout *layout) {
    const Lesson *lessons[MAX_LESSONS];
    int count = 0;
    bool wantsLatest = getVerdict(progress, shown)->untouched;
    for (int i = (int)(shown - progress->course->lessons) - 1; i >= 0; i--) {
        const Verdict *verdict = &progress->verdicts[i];
        if (progress->selection.has[i] && verdict->status == LESSON_PASSED &&
            (wantsLatest || (verdict->warningCount > 0 && count <= layout->okLines))) {
            lessons[count++] = &progress->course->lessons[i];
        }
        wantsLatest = wantsLatest && !progress->selection.has[i];
    }
    while (count > 0) {
        printLesson(out, progress, lessons[--count], layout);
    }
}

static void printWithLayout(FILE *out, const Progress *progress, const Lesson *justPassed,
                            const Lesson *shown, const Layout *layout) {
    printProgressBar(out, progress);
    const Verdict *verdict = getVerdict(progress, shown);
    bool isCurrent = shown == findCurrent(progress);
    if (justPassed != NULL) {
        printLesson(out, progress, justPassed, layout);
    } else if (isCurrent && (verdict->untouched || verdict->status == LESSON_PASSED)) {
        printGoodNews(out, progress, shown, layout);
    }
    printLesson(out, progress, shown, layout);
    if (verdict->status == LESSON_PASSED && findUnfinished(progress, NULL) == NULL) {
        bool isCounted =
            !isExtra(shown) || progress->selection.has[shown - progress->course->lessons];
        const char *news = isCounted ? translate("Every lesson passes.")
                                     : translate("Every lesson that counts passes.");
        fputc('\n', out);
        printWrapped(out, 0,
                     progress->source == STUDENT_FILE
                         // Translators: The first %s is a sentence such as "Every lesson passes."
                         ? N_("%s Well done!\n"
                              "Next, make something of your own: %s shows how.\n"
                              "Or take an extra: make list LESSONS=all shows them.")
                         : "%s",
                     news, nameText("docs/your-own-project.md").text);
    }
    printWrapped(out, 0, "%s", writeNotice(progress).text);
}

void printCheck(FILE *out, const Progress *progress, const Lesson *justPassed, const Lesson *shown,
                int lines) {
    size_t last = sizeof LAYOUTS / sizeof LAYOUTS[0] - 1;
    bool isPrinted = false;
    for (size_t i = 0; !isPrinted; i++) {
        char *text = NULL;
        size_t length = 0;
        FILE *draft = open_memstream(&text, &length);
        printWithLayout(draft, progress, justPassed, shown, &LAYOUTS[i]);
        fclose(draft);
        isPrinted = countLines(text) <= lines || i == last;
        fputs(isPrinted ? text : "", out);
        free(text);
    }
}
