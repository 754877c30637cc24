// judge check N | judge trace N [GAME MOVES] | judge run N, for lesson number N and the file
// `source`; judge explain N ENDING, for the `log` of a game's accident; or judge decode. The answer
// is JSON.
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base.h"
#include "board.h"
#include "desk.h"

static Course course;
static const Lesson *lesson;
static const char *source;
static Verdict verdict;

/** The program is short-lived, so nothing is freed. */
char *readFile(const char *path, size_t *size) {
    char *bytes = NULL;
    size_t length = 0;
    FILE *file = fopen(path, "rb");
    FILE *copy = open_memstream(&bytes, &length);
    for (int byte = 0; file != NULL && (byte = getc(file)) != EOF;) {
        putc(byte, copy);
    }
    fclose(copy);
    if (file != NULL) {
        fclose(file);
    }
    if (size != NULL) {
        *size = length;
    }
    return bytes;
}

static bool takeStruct(const char *path, void *data, size_t size) {
    size_t length = 0;
    char *bytes = readFile(path, &length);
    memcpy(data, bytes, length == size ? size : 0);
    free(bytes);
    return length == size;
}

/** web/build/kit.ts writes a line for each lesson. */
static void readCourse(void) {
    const char *line = readFile("kit/lessons", NULL);
    for (; *line != '\0' && course.count < MAX_LESSONS; line = skipLine(line)) {
        Lesson *next = &course.lessons[course.count++];
        char *rest = NULL;
        next->kind = (Kind)strtol(line, &rest, 10);
        next->limits.cpuSeconds = (int)strtol(rest, &rest, 10);
        next->limits.waitSeconds = (int)strtol(rest, &rest, 10);
        next->limits.steps = strtol(rest, &rest, 10);
        sscanf(rest, " %7s %63s %63s %63[^\n]", next->number, next->folder, next->name,
               next->title);
        next->hasSolution = next->hasReference = true;
        next->contract = parseContract(
            next->kind, readFile(makePath("kit/include/%s.h", next->name).text, NULL));
    }
}

static bool build(bool isTraced) {
    verdict.status = LESSON_NOT_BUILT;
    bool isCompiled = compileLesson(isTraced);
    explainCompilation(&course, lesson, source, readFile("log", NULL), isCompiled, &verdict);
    isCompiled = isCompiled && !findRefusal(source, &verdict.problem);
    if (!isCompiled || linkLesson()) {
        return isCompiled;
    }
    const char *log = readFile("log", NULL);
    if (!explainLinkError(&course, lesson, source, log, readFile("symbols", NULL),
                          &verdict.problem)) {
        verdict.status = KIT_BROKEN;
        verdict.problem = makeRemark("broken-set-up", "", "That is not your code's fault.");
        verdict.problem.message = makeMessage("The checker could not link the tests: %s",
                                              makeText("%.*s", measureLine(log), log).text);
    }
    return false;
}

/** Adds the `file:line` that the engine looks for. */
static Text nameLine(const char *log) {
    const char *mark = strrchr(log, '@');
    long line = mark != NULL ? strtol(mark + 1, NULL, 10) % LINES_PER_LESSON : 0;
    return line > 0 ? makeText("%s%s.c:%ld", log, lesson->name, line) : makeText("%s", log);
}

static bool runRequest(Request request, Report *report) {
    request.seed = HOME_SEED;
    request.limits = lesson->limits;
    FILE *file = fopen(REQUEST_FILE, "wb");
    fwrite(&request, sizeof request, 1, file);
    fclose(file);
    bool hasReport =
        runProgram() && takeStruct(REPORT_FILE, report, sizeof *report) && tidyReport(report);
    if (!hasReport) {
        *report = (Report){0};
    }
    SET_TEXT(report->log, "%s", nameLine(report->log).text);
    return hasReport;
}

static bool isStateless(void) {
    bool isKnown = lesson->limits.steps > 0 && !hasVariables();
    for (const char *line = readFile("symbols", NULL); *line != '\0'; line = skipLine(line)) {
        Text name = makeText("%.*s", (int)strcspn(line, " "), line);
        isKnown &= line[strlen(name.text) + 1] != 'U' || isWithoutMemory(&course, name.text);
    }
    return isKnown;
}

static NanoPart checkOnNano(void) {
    NanoRun run = runOnNano();
    size_t size = 0;
    const void *results = readFile("results", &size);
    if (run == IS_REFUSED) {
        explainNanoRefusal(lesson, source, readFile("log", NULL), &verdict.problem);
    } else if (run == HAS_RUN) {
        compareNanoResults(readFile(CASES_FILE, NULL), results, size / sizeof(CaseResult),
                           &verdict.problem);
    } else {
        return NANO_NOT_RUN;
    }
    return verdict.problem.kind[0] == '\0' ? NANO_PASSED : NANO_FAILED;
}

static void check(void) {
    const char *stub = readFile(makePath("kit/%s/stub.c", lesson->folder).text, NULL);
    verdict.untouched = isSameButForSpacing(source, stub);
    if (!build(false)) {
        return;
    }
    size_t casesSize = 0;
    readFile(makePath("kit/%s/nano_cases.o", lesson->folder).text, &casesSize);
    Request request = {.job = RUN_TESTS, .isStateless = isStateless(), .wantsCases = casesSize > 0};
    bool hasPassed = runRequest(request, &verdict.report) && findFailure(&verdict.report) == NULL;
    if (request.wantsCases) {
        verdict.nano = hasPassed ? checkOnNano() : NANO_NOT_RUN;
    }
    explainReport(lesson, source, &verdict);
    chooseCause(lesson, source, &verdict);
}

/** Traces the failing call, or else the last move of a game in each function that takes it. */
static void trace(const char *game, const char *moves) {
    Request request = {.job = STEP_CALL, .example = verdict.report.call.example};
    int first = verdict.report.call.subject;
    int end = first + (verdict.report.call.text[0] != '\0');
    Shape shape;
    char problem[200] = "";
    if (game != NULL && findGame(game, &shape)) {
        request = (Request){.job = TRACE_CALL, .example.field = makeField(shape)};
        Example *example = &request.example;
        first = 0;
        end =
            playMoves(&example->field, moves, problem, sizeof problem) ? lesson->contract.count : 0;
        example->position = example->field.last;
        example->player = peekCell(&example->field, example->field.last);
    }
    printJsonText(stdout, ", ", "refusal", problem);
    fputs(", \"replays\": [", stdout);
    bool isBuilt = first < end &&
                   (verdict.status == LESSON_PASSED || verdict.status == LESSON_FAILED) &&
                   compileLesson(true) && linkLesson();
    const char *separator = "";
    for (request.subject = first; isBuilt && request.subject < end; request.subject++) {
        static Report report;
        static Replay replay;
        if (runRequest(request, &report) && report.testCount == 1 &&
            takeStruct(TRACE_FILE, &replay.trace, sizeof replay.trace) &&
            (unsigned)replay.trace.count <= MAX_ACCESSES) {
            replay.ending = report.tests[0].ending;
            replay.call = report.call;
            fputs(separator, stdout);
            printReplayJson(&replay, request.subject - first);
            separator = ", ";
        }
    }
    fputc(']', stdout);
}

static void run(void) {
    static Report report;
    if (!build(false)) {
        printVerdictMembers(lesson, &verdict);
        return;
    }
    Ending ending =
        runRequest((Request){.job = RUN_PROGRAM}, &report) ? report.tests[0].ending : CRASHED;
    if (ending != EXITED && ending != READ_INPUT) {
        explainAccident(lesson, source, "", ending, report.log, &verdict.problem);
    }
    printConsoleMember(readFile(SCREEN_FILE, NULL), ending, &verdict.problem);
}

int main(int count, char **arguments) {
    source = readTextFile("source");
    if (strcmp(arguments[1], "decode") == 0) {
        fputs(source != NULL ? source : "", stdout);
        return source == NULL;
    }
    readCourse();
    lesson = &course.lessons[strtol(arguments[2], NULL, 10)];
    allowWrapping(false);
    fputc('{', stdout);
    if (source == NULL) {
        verdict.status = LESSON_UNREADABLE;
        verdict.problem = makeRemark(
            "not-text",
            errno == EFBIG ? "The file is larger than 1 MB." : "The file is not plain text.",
            "Was something pasted into it by mistake? Undo that, or reset the lesson.");
        printVerdictMembers(lesson, &verdict);
    } else if (strcmp(arguments[1], "explain") == 0) {
        Ending ending = (Ending)strtol(arguments[3], NULL, 10);
        explainAccident(lesson, source, "", ending, nameLine(readFile("log", NULL)).text,
                        &verdict.problem);
        printProblemMember(makeText("\"ending\": \"%s\"", nameEnding(ending)).text,
                           &verdict.problem);
    } else if (strcmp(arguments[1], "run") == 0) {
        run();
    } else {
        check();
        printVerdictMembers(lesson, &verdict);
        if (strcmp(arguments[1], "trace") == 0) {
            trace(count == 5 ? arguments[3] : NULL, arguments[count - 1]);
        }
    }
    fputc('}', stdout);
    return 0;
}
