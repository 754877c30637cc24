// judge check N | judge trace N [GAME MOVES] | judge run N WORDS, for lesson number N and the file
// `source`; judge explain N ENDING, for the `log` of a game's accident; or judge decode. In the
// place of N, a file of the student's own is named. For such a one there are also judge advise FILE
// STATUS and judge link FILE, for the compiler's and the linker's `log`. The answer is JSON.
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
    if (isOwnFile(lesson) ? !explainOwnLink(log, &verdict.problem)
                          : !explainLinkError(&course, lesson, source, log,
                                              readFile("symbols", NULL), &verdict.problem)) {
        verdict.status = KIT_BROKEN;
        verdict.problem = makeRemark("broken-set-up", "", N_("That is not your code's fault."));
        verdict.problem.message = makeMessage("The checker could not link the tests: %s",
                                              makeText("%.*s", measureLine(log), log).text);
    }
    return false;
}

/** Gives the file of a place that follows an `@` in a log. */
static const Lesson *findFileAt(long place) {
    long index = place / LINES_PER_LESSON;
    return &course.lessons[index >= 0 && index < course.count ? index : course.count];
}

/** Adds the `file:line` that the engine looks for to each place. */
static Text nameLines(const char *log) {
    Text named = {""};
    for (const char *mark = NULL; (mark = strchr(log, '@')) != NULL; log = mark + 1) {
        long place = strtol(mark + 1, NULL, 10);
        named = makeText("%s%.*s %s.c:%ld ", named.text, (int)(mark - log), log,
                         findFileAt(place)->name, place % LINES_PER_LESSON);
    }
    return makeText("%s%s", named.text, log);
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
    SET_TEXT(report->log, "%s", nameLines(report->log).text);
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
    verdict.untouched = isSameStub(source, stub);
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

static void run(const char *words) {
    static Report report;
    bool isBuilt = build(false);
    printVerdictMembers(lesson, &verdict);
    if (!isBuilt) {
        return;
    }
    Request request = {.job = RUN_PROGRAM};
    SET_TEXT(request.example.text, "%s", words);
    Ending ending = runRequest(request, &report) ? report.tests[0].ending : CRASHED;
    const Lesson *culprit = lesson;
    for (const Lesson *other = course.lessons; other < lesson; other++) {
        culprit = findLineNumber(report.log, other) > 0 ? other : culprit;
    }
    if (ending != EXITED && ending != READ_INPUT) {
        const char *code =
            culprit == lesson ? source : readFile(makePath("own/%s.c", culprit->number).text, NULL);
        explainAccident(culprit, code,
                        culprit == lesson ? "" : makeMessage("Your %s.c", culprit->name).packed,
                        ending, report.log, &verdict.problem);
    }
    fputs(", ", stdout);
    printConsoleMember(readFile(SCREEN_FILE, NULL), ending, &verdict.problem);
}

/** Explains what the compiler has said of a project's file, or the linker of all of them. */
static void advise(bool isLinker, bool isCompiled) {
    const char *log = readFile("log", NULL);
    verdict.status = LESSON_NOT_BUILT;
    if (!isLinker) {
        explainCompilation(&course, lesson, source, log, isCompiled, &verdict);
    } else if (!explainOwnLink(log, &verdict.problem)) {
        verdict.problem = makeRemark("other", "", "");
        verdict.problem.message = makeMessage("The files could not be joined into a program: %s",
                                              makeText("%.*s", measureLine(log), log).text);
    }
    printVerdictMembers(lesson, &verdict);
}

int main(int count, char **arguments) {
    source = readTextFile("source");
    if (strcmp(arguments[1], "decode") == 0) {
        fputs(source != NULL ? source : "", stdout);
        return source == NULL;
    }
    addTranslations(readFile("judge.po", NULL));
    readCourse();
    const char *which = arguments[2];
    bool isOwn = endsWith(which, ".c");
    lesson = setOwnFile(
        &course, "", isOwn ? makeText("%.*s", (int)strcspn(which, "."), which).text : PLAYGROUND);
    lesson = isOwn ? lesson : &course.lessons[strtol(which, NULL, 10)];
    allowWrapping(false);
    fputc('{', stdout);
    if (source == NULL) {
        verdict.status = LESSON_UNREADABLE;
        verdict.problem = makeRemark(
            "not-text",
            errno == EFBIG ? N_("The file is larger than 1 MB.")
                           : N_("The file is not plain text."),
            N_("Was something pasted into it by mistake? Undo that, or reset the lesson."));
        printVerdictMembers(lesson, &verdict);
    } else if (strcmp(arguments[1], "explain") == 0) {
        Ending ending = (Ending)strtol(arguments[3], NULL, 10);
        explainAccident(lesson, source, "", ending, nameLines(readFile("log", NULL)).text,
                        &verdict.problem);
        printProblemMember(makeText("\"ending\": \"%s\"", nameEnding(ending)).text,
                           &verdict.problem);
    } else if (strcmp(arguments[1], "run") == 0) {
        run(count > 3 ? arguments[3] : "");
    } else if (strcmp(arguments[1], "advise") == 0 || strcmp(arguments[1], "link") == 0) {
        advise(count == 3, strcmp(arguments[count - 1], "0") == 0);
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
