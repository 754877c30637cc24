// Finds what is wrong with each function of a file. The judge diagnoses only the first that fails,
// so that one is then taken out, the reference stands in for it, and the file is judged again.
#include <stdlib.h>
#include <string.h>

#include "marks.h"
#include "view.h"

typedef struct {
    const Course *course;
    const Lesson *lesson;
    JudgeOptions options;
    char *source; /**< as it is by now */
    Outline outline;
    Verdict verdict, stub, reference;
    Assessment *assessment;
} Inquiry;

static Path keepSource(const Course *course, const char *source) {
    Path path = makePath("%s/grading/%016llx-copy", course->build.text,
                         (unsigned long long)hashBytes(0, source, strlen(source)));
    if (!isFile(path.text)) {
        writeText(path.text, source);
    }
    return path;
}

static void judgeAgain(Inquiry *inquiry) {
    Path path = keepSource(inquiry->course, inquiry->source);
    judgeFile(inquiry->course, inquiry->lesson, path.text, &inquiry->options, &inquiry->verdict);
    if (inquiry->verdict.status == LESSON_UNREADABLE) {
        inquiry->verdict.status = KIT_BROKEN;
        inquiry->verdict.problem.message =
            makeMessage("The checker could not keep a copy of a file.");
    }
    outlineSource(inquiry->source, &inquiry->outline);
}

static Path writeBackup(const Course *course, const Lesson *lesson) {
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    char *reference = readTextFile(findPart(course, lesson, SOLUTION_FILE).text);
    for (int i = 0; i < lesson->contract.count; i++) {
        fprintf(out, "#pragma weak %s\n", lesson->contract.functions[i].name);
    }
    fputs(reference != NULL ? reference : "", out);
    fclose(out);
    Path path = keepSource(course, text);
    free(reference);
    free(text);
    return path;
}

static Finding *findFinding(const Inquiry *inquiry, const char *function) {
    for (int i = 0; i < inquiry->assessment->count; i++) {
        if (strcmp(inquiry->assessment->findings[i].function, function) == 0) {
            return &inquiry->assessment->findings[i];
        }
    }
    return NULL;
}

/** The reference's verdict names the functions that are tested. */
static void listFindings(Inquiry *inquiry) {
    Assessment *assessment = inquiry->assessment;
    const Report *report = &inquiry->reference.report;
    assessment->count = 0;
    for (int i = 0; i < report->testCount && assessment->count < MAX_FUNCTIONS; i++) {
        const char *function = report->tests[i].function;
        if (findFinding(inquiry, function) == NULL) {
            Finding *finding = &assessment->findings[assessment->count++];
            *finding = (Finding){.substance = measureSubstance(inquiry->course, inquiry->lesson,
                                                               inquiry->source, function)};
            SET_TEXT(finding->function, "%s", function);
        }
    }
}

static void noteMistake(Finding *finding, Standing standing, const Verdict *verdict) {
    finding->standing = finding->substance < 0 ? IS_UNWRITTEN : standing;
    if (finding->standing != IS_UNWRITTEN) {
        SET_TEXT(finding->mistake, "%s", nameMistake(verdict));
        finding->explanation = explainMistake(verdict);
    }
}

/** Gives the source with the problem's fix, for the caller to free; or NULL if it has none. */
static char *mendSource(const char *source, const Remark *problem, Mend *mend) {
    Fix fix = problem->fix;
    const char *line = skipToLine(source, fix.line);
    if (fix.line == 0 || fix.from < 1 || fix.to < fix.from || fix.to > measureLine(line) + 1) {
        return NULL;
    }
    size_t size = strlen(source) + sizeof fix.text;
    char *mended = resize(NULL, size, 1);
    formatText(mended, size, "%.*s%s%s", (int)(line - source) + fix.from - 1, source, fix.text,
               line + fix.to - 1);
    Remark before;
    Remark after;
    quoteLine(&before, contains(fix.text, "\n") ? "" : source, fix.line);
    quoteLine(&after, mended, fix.line);
    mend->line = fix.line;
    SET_TEXT(mend->before, "%s", before.code);
    SET_TEXT(mend->after, "%s", after.code);
    return mended;
}

static bool mendOnce(Inquiry *inquiry) {
    Assessment *assessment = inquiry->assessment;
    const Remark *problem = &inquiry->verdict.problem;
    if (assessment->mendCount == MOST_MENDS) {
        return false;
    }
    Mend *mend = &assessment->mends[assessment->mendCount];
    *mend = (Mend){.line = problem->line, .cause = problem->message};
    SET_TEXT(mend->kind, "%s", problem->kind);
    char *mended = mendSource(inquiry->source, problem, mend);
    if (mended != NULL) {
        free(inquiry->source);
        inquiry->source = mended;
    } else if (problem->isWarning && !inquiry->options.isLenient) {
        inquiry->options.isLenient = true;
        SET_TEXT(mend->before, "%s", problem->code);
        SET_TEXT(mend->after, "%s", problem->code);
    } else {
        return false;
    }
    assessment->mendCount++;
    return true;
}

static void mendFile(Inquiry *inquiry) {
    Assessment *assessment = inquiry->assessment;
    while (inquiry->verdict.status == LESSON_NOT_BUILT && mendOnce(inquiry)) {
        judgeAgain(inquiry);
    }
    assessment->verdict = inquiry->verdict;
    if (assessment->mendCount > 0) {
        assessment->mended = keepSource(inquiry->course, inquiry->source);
    }
}

static void blankOut(Inquiry *inquiry, const Definition *definition) {
    char *next = inquiry->source + (definition->start - inquiry->source);
    for (; next < definition->end; next++) {
        *next = *next == '\n' ? '\n' : ' ';
    }
}

/** Takes out the function with the error, and for a helper all that calls it. */
static bool takeOutError(Inquiry *inquiry) {
    const Outline *outline = &inquiry->outline;
    const char *line = skipToLine(inquiry->source, inquiry->verdict.problem.line);
    int faulty = 0;
    while (faulty < outline->count && (outline->definitions[faulty].end <= line ||
                                       outline->definitions[faulty].start >= skipLine(line))) {
        faulty++;
    }
    if (faulty == outline->count || inquiry->verdict.problem.line == 0) {
        return false;
    }
    for (int i = 0; i < inquiry->assessment->mendCount; i++) {
        Mend *mend = &inquiry->assessment->mends[i];
        const char *place = skipToLine(inquiry->source, mend->line);
        if (place > outline->definitions[faulty].start &&
            place < outline->definitions[faulty].end) {
            mend->kind[0] = '\0';
        }
    }
    bool isGone[MOST_DEFINITIONS];
    for (int i = 0; i < outline->count; i++) {
        bool isReached[MOST_DEFINITIONS] = {false};
        findReach(outline, inquiry->lesson, outline->definitions[i].name, isReached);
        isGone[i] = i == faulty || isReached[faulty];
    }
    for (int i = 0; i < outline->count; i++) {
        Finding *finding = findFinding(inquiry, outline->definitions[i].name);
        if (isGone[i] && finding != NULL) {
            noteMistake(finding, IS_UNBUILT, &inquiry->verdict);
        }
        if (isGone[i]) {
            blankOut(inquiry, &outline->definitions[i]);
        }
    }
    return true;
}

static Extent compareWithStub(const Inquiry *inquiry, const TestReport *failure) {
    const Report *stub = &inquiry->stub.report;
    Extent extent = inquiry->verdict.report.extent;
    if (findFailure(stub) != NULL && strcmp(findFailure(stub)->function, failure->function) == 0) {
        int gain = extent.right - stub->extent.right;
        extent.right = gain > 0 ? 100 * gain / (100 - stub->extent.right) : 0;
    }
    extent.right = failure->isFromConstant ? 0 : extent.right;
    return extent;
}

/** Takes out the first function that fails, and lays its callers' failures at its door. */
static bool takeOutFailure(Inquiry *inquiry) {
    const Report *report = &inquiry->verdict.report;
    const TestReport *failure = findFailure(report);
    Finding *finding = failure != NULL ? findFinding(inquiry, failure->function) : NULL;
    if (finding == NULL || finding->standing != IS_RIGHT) {
        return false;
    }
    noteMistake(finding, IS_WRONG, &inquiry->verdict);
    finding->isConstant = failure->isFromConstant;
    finding->extent = compareWithStub(inquiry, failure);
    for (int i = 0; i < inquiry->assessment->count && finding->standing == IS_WRONG; i++) {
        Finding *other = &inquiry->assessment->findings[i];
        if (other != finding &&
            countTests(report, other->function, true) <
                countTests(report, other->function, false) &&
            doesCall(&inquiry->outline, inquiry->lesson, other->function, finding->function)) {
            SET_TEXT(other->culprit, "%s", finding->function);
        }
    }
    const Definition *definition = findDefinition(&inquiry->outline, finding->function);
    if (definition != NULL) {
        blankOut(inquiry, definition);
    }
    return definition != NULL;
}

/** Tells whether a function that has not been looked at may still be wrong. */
static bool isAnyInDoubt(const Inquiry *inquiry) {
    const Report *report = &inquiry->verdict.report;
    for (int i = 0; i < inquiry->assessment->count; i++) {
        const Finding *finding = &inquiry->assessment->findings[i];
        int passed = countTests(report, finding->function, true);
        if (finding->standing == IS_RIGHT &&
            (passed == 0 || passed < countTests(report, finding->function, false))) {
            return true;
        }
    }
    return false;
}

static void examineFunctions(Inquiry *inquiry) {
    Assessment *assessment = inquiry->assessment;
    Path backup = writeBackup(inquiry->course, inquiry->lesson);
    bool lacksFunction = false;
    for (int i = 0; i < assessment->count; i++) {
        if (findDefinition(&inquiry->outline, assessment->findings[i].function) == NULL) {
            assessment->findings[i].standing = IS_UNWRITTEN;
            lacksFunction = true;
        }
    }
    inquiry->options.backup = backup.text;
    inquiry->options.skipsNano = true;
    while (inquiry->verdict.status != KIT_BROKEN && isAnyInDoubt(inquiry)) {
        bool hasChanged = inquiry->verdict.status == LESSON_FAILED ? takeOutFailure(inquiry)
                                                                   : takeOutError(inquiry);
        if (!(hasChanged || lacksFunction) || !isAnyInDoubt(inquiry)) {
            break;
        }
        lacksFunction = false;
        judgeAgain(inquiry);
    }
    inquiry->options.backup = NULL;
    // No function could be blamed, so none of those that are left has been seen to work.
    for (int i = 0; i < assessment->count && inquiry->verdict.report.testCount == 0; i++) {
        if (assessment->findings[i].standing == IS_RIGHT) {
            noteMistake(&assessment->findings[i],
                        inquiry->verdict.status == LESSON_FAILED ? IS_WRONG : IS_UNBUILT,
                        &inquiry->verdict);
        }
    }
}

void assessFile(const Course *course, const Lesson *lesson, const char *path,
                const JudgeOptions *options, const Verdict *verdict, Assessment *assessment) {
    static Inquiry inquiry;
    *assessment = (Assessment){.verdict = *verdict};
    inquiry = (Inquiry){course,
                        lesson,
                        *options,
                        readTextFile(path),
                        .verdict = *verdict,
                        .assessment = assessment};
    if (inquiry.source == NULL) {
        return;
    }
    outlineSource(inquiry.source, &inquiry.outline);
    judgeFile(course, lesson, findPart(course, lesson, STUB_FILE).text, options, &inquiry.stub);
    judgeFile(course, lesson, findPart(course, lesson, SOLUTION_FILE).text, options,
              &inquiry.reference);
    mendFile(&inquiry);
    listFindings(&inquiry);
    assessment->failsOnNano = inquiry.verdict.nano == NANO_FAILED;
    examineFunctions(&inquiry);
    const Verdict *all[] = {&inquiry.verdict, &inquiry.stub, &inquiry.reference};
    for (int i = 0; i < COUNT_OF(all); i++) {
        assessment->verdict = all[i]->status == KIT_BROKEN ? *all[i] : assessment->verdict;
    }
    free(inquiry.source);
}
