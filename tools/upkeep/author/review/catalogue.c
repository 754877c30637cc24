// Each attempt in wrong/ is caught and rightly named, and each in right/ passes.
#include <stdlib.h>
#include <string.h>

#include "review.h"
#include "view.h"

/**
 * Prints the names of a suite's diagnoses, one to a line. Those that go to failTest are in no list,
 * so any text that looks like one counts, if it has been linked into the suite.
 */
static const char LIST_DIAGNOSES[] =
    "cd \"$SOURCE/tests\" && suite=\"$BUILD/suites/$FOLDER\" && "
    "names=$(\"$suite\" --diagnoses) && "
    "{ echo \"$names\"; grep -ohE '\"[a-z]+(-[a-z0-9]+)+\"|failTest[(]\"[a-z]+\"' "
    "lessons/$FOLDER/*.c $(grep -l 'failTest(\"' ../engine/patterns/*/*.c) | cut -d'\"' -f2 | "
    "grep -aoFf - \"$suite\"; } | sort -u | sed '/^$/d'";

static Path findInTests(const Review *review, const char *file) {
    return makePath("%s/%s", findPart(review->course, review->lesson, TESTS_FOLDER).text, file);
}

bool reviewCatalogue(Review *review, Attempts *list) {
    int before = list->count;
    addAttempts(review->course, review->lesson, true, list);
    demand(review, list->count >= before + 2, findInTests(review, "right").text,
           "It needs two attempts that work differently from the reference.");
    before = list->count;
    bool isRead = addAttempts(review->course, review->lesson, false, list);
    Path edits = findInTests(review, "wrong/edits.txt");
    demand(review, !isRead || list->count > before, edits.text, "There is no wrong attempt.");
    list->count -= !isRead && list->count > before;
    return demand(review, isRead, edits.text, "It is tried only up to the line named above.");
}

void reviewAttempt(Review *review, const Attempt *attempt) {
    static Verdict verdict;
    const char *file = attempt->file.text;
    judgeFile(review->course, review->lesson, file, &AT_HOME, &verdict);
    char *text = writeVerdict(review, &verdict);
    const char *shown = skipLine(skipLine(text));
    const char *given = nameMistake(&verdict);
    if (getenv("SHOW") != NULL) {
        printf("=== %s: %s\n%s", file, given, text);
        fflush(stdout);
    }
    if (attempt->isRight) {
        demand(review, verdict.status == LESSON_PASSED, file, "A right attempt must pass:\n%s",
               shown);
    } else if (demand(review, attempt->diagnosis[0] != '\0', file,
                      "Its first line must name what it gets: \"// Diagnosis: %s\".", given) &&
               demand(review, verdict.status == LESSON_FAILED, file,
                      "A wrong attempt must compile, and fail a test:\n%s", shown)) {
        demand(review, strcmp(given, attempt->diagnosis) == 0, file,
               "It gets the diagnosis %s, not %s:\n%s", given, attempt->diagnosis, shown);
        demand(review, countLines(text) <= SCREEN_LINES - 2, file,
               "Its verdict overflows the screen:\n%s", shown);
    }
    free(text);
    reviewLanguages(review, file, &verdict);
}

static bool isReached(const Attempts *list, const Lesson *lesson, const char *name) {
    for (int i = 0; i < list->count; i++) {
        if (list->items[i].lesson == lesson && strcmp(list->items[i].diagnosis, name) == 0) {
            return true;
        }
    }
    return false;
}

void reviewDiagnoses(Review *review, const Attempts *list) {
    // A teacher's lesson with a few whole files need not reach all the diagnoses it borrows.
    Path edits = findInTests(review, "wrong/edits.txt");
    if (!isFile(edits.text)) {
        return;
    }
    Workshop shop;
    if (!openWorkshop(&shop, review->course, CHECKED)) {
        exit(2);
    }
    Path excuses = findInTests(review, "wrong/unreachable.txt");
    char *text = readTextFile(excuses.text);
    Text excused = makeText("\n%s", text != NULL ? text : "");
    free(text);
    bool isListed = buildSuiteProgram(review, &shop) &&
                    demand(review, runScript(review, &shop, LIST_DIAGNOSES),
                           findInTests(review, "suite.c").text, "It cannot list its diagnoses.");
    for (const char *line = shop.log; isListed && *line != '\0'; line = skipLine(line)) {
        Text name = makeText("%.*s", measureLine(line), line);
        bool hasAttempt = isReached(list, review->lesson, name.text);
        if (contains(excused.text, makeText("\n%s\n", name.text).text)) {
            demand(review, !hasAttempt, excuses.text, "An attempt does reach %s.", name.text);
        } else {
            demand(review, hasAttempt, edits.text, "No attempt reaches the diagnosis %s.",
                   name.text);
        }
    }
    closeWorkshop(&shop);
}
