#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>

#include "config.h"
#include "workshop.h"

const JudgeOptions AT_HOME = {.seed = HOME_SEED};

/** The message's argument is the first line of `log`. */
static void blameKit(Verdict *verdict, const char *message, const char *log) {
    verdict->status = KIT_BROKEN;
    verdict->problem =
        makeRemark("broken-set-up", "",
                   N_("That is not your code's fault. Run make doctor, or delete the "
                      "folder build and run make start."));
    verdict->problem.message = makeMessage(message, makeText("%.*s", measureLine(log), log).text);
}

static bool prepareTests(Workshop *shop, const Lesson *lesson, Verdict *verdict) {
    if (prepareSuite(shop, lesson)) {
        return true;
    }
    const char *error = strstr(shop->log, "error");
    while (error != NULL && error > shop->log && error[-1] != '\n') {
        error--;
    }
    const char *line = error != NULL ? error : shop->log;
    const char *root = shop->course->root.text;
    blameKit(verdict, N_("The checker could not build the tests: %s"),
             line + (startsWith(line, root) ? strlen(root) + 1 : 0));
    return false;
}

static bool compile(Workshop *shop, const Lesson *lesson, const char *source, Verdict *verdict) {
    verdict->status = LESSON_NOT_BUILT;
    shop->moreFlags =
        (const char *[]){"-DUNDER_TEST", lesson->limits.steps > 0 ? STEP_FLAG : NULL, NULL};
    int status = compileLesson(shop, lesson, source);
    shop->moreFlags = NULL;
    if (status == CANNOT_START) {
        blameKit(verdict, N_("The checker could not run the compiler: %s"), shop->log);
        return false;
    }
    explainCompilation(shop->course, lesson, source, shop->log, status == 0, verdict);
    return status == 0 && (shop->options->isLenient || !findRefusal(source, &verdict->problem));
}

static bool join(Workshop *shop, const Lesson *lesson, const char *source, Verdict *verdict) {
    if (linkSuite(shop, lesson) == 0) {
        return true;
    }
    char *linkLog = strdup(shop->log);
    listSymbols(shop, lesson);
    if (!explainLinkError(shop->course, lesson, source, linkLog, shop->log, &verdict->problem)) {
        blameKit(verdict, N_("The checker could not link the tests: %s"), linkLog);
    }
    free(linkLog);
    return false;
}

/** Without its solution, an earlier lesson is the student's own, and may be what is wrong. */
static void suspectEarlierLessons(Workshop *shop, const Lesson *lesson, Verdict *verdict) {
    const Course *course = shop->course;
    size_t size = 0;
    char *object = readFile(makePath("%s/%s.o", shop->folder.text, lesson->name).text, &size);
    Verdict *other = malloc(sizeof *other);
    for (const Lesson *earlier = course->lessons;
         object != NULL && other != NULL && earlier < lesson && verdict->suspect[0] == '\0';
         earlier++) {
        Contract contract = earlier->hasReference ? (Contract){0} : earlier->contract;
        bool isCalled = false;
        for (int i = 0; i < contract.count && !isCalled; i++) {
            const char *name = contract.functions[i].name;
            isCalled = memmem(object, size, name, strlen(name) + 1) != NULL;
        }
        if (isCalled) {
            judgeFile(course, earlier, findPart(course, earlier, STUDENT_FILE).text, shop->options,
                      other);
        }
        if (isCalled && other->status != LESSON_PASSED && other->status != KIT_BROKEN) {
            SET_TEXT(verdict->suspect, "%s", earlier->number);
        }
    }
    free(other);
    free(object);
}

/** Returns false if the verdict may be an accident of this moment, and should not be kept. */
static bool runTests(Workshop *shop, const Lesson *lesson, const char *source, Verdict *verdict) {
    Report *report = &verdict->report;
    verdict->nano = hasNanoCases(shop->course, lesson) ? NANO_NOT_RUN : NO_NANO_PART;
    // An older suite, or a private test, may count on having a process of its own.
    bool mayRunTogether = lesson->limits.steps > 0 && !hasOwnSuite(lesson, shop->options);
    Request request = {.job = RUN_TESTS,
                       .seed = shop->options->seed,
                       .limits = lesson->limits,
                       .isStateless = mayRunTogether && isStateless(shop, lesson),
                       .wantsExtent = shop->options->wantsExtent,
                       .wantsCases = verdict->nano == NANO_NOT_RUN && !shop->options->skipsNano};
    // The Nano's part counts only after a pass, but another core can start on it now.
    NanoRun nano = request.wantsCases && !verdict->untouched ? startNanoRun(shop, lesson, source)
                                                             : (NanoRun){0};
    bool hasResults = runRequest(shop, &request, report) && report->testCount > 0;
    const TestReport *failure = findFailure(report);
    if (request.wantsCases) {
        verdict->nano =
            finishNanoRun(&nano, hasResults && failure == NULL ? shop : NULL, &verdict->problem);
    }
    explainReport(lesson, source, verdict);
    if (failure == NULL) {
        return hasResults && !(HAS_NANO && request.wantsCases && verdict->nano == NANO_NOT_RUN);
    }
    if (!verdict->untouched) {
        suspectEarlierLessons(shop, lesson, verdict);
    }
    if (verdict->suspect[0] != '\0') {
        report->diagnosisName[0] = report->diagnosis.packed[0] = '\0';
    }
    return true;
}

/** Returns as runTests does. */
static bool examine(Workshop *shop, const Lesson *lesson, const char *source, Verdict *verdict) {
    if (!prepareTests(shop, lesson, verdict) || !compile(shop, lesson, source, verdict)) {
        return verdict->status != KIT_BROKEN &&
               strcmp(verdict->problem.kind, "compiler-gave-up") != 0;
    }
    bool hasOneCore = shop->options->hasOneCore;
    pid_t search = verdict->untouched || hasOneCore ? -1 : startWarningSearch(shop, lesson);
    bool isJoined = join(shop, lesson, source, verdict);
    bool isLasting =
        isJoined ? runTests(shop, lesson, source, verdict) : verdict->status != KIT_BROKEN;
    if (hasOneCore && !verdict->untouched && verdict->status == LESSON_FAILED) {
        search = startWarningSearch(shop, lesson);
    }
    finishWarningSearch(shop, search);
    if (isJoined && search > 0) {
        explainCompilerLog(shop->course, lesson, source, shop->log, verdict);
    }
    chooseCause(lesson, source, verdict);
    return isLasting;
}

/** Gives the machine's fault if there was one, which then makes the verdict worthless. */
static int tryToJudge(const Course *course, const Lesson *lesson, const char *source,
                      const JudgeOptions *options, Verdict *verdict) {
    Workshop shop;
    *verdict = (Verdict){.untouched = isStub(course, lesson, source)};
    if (!openWorkshop(&shop, course, CHECKED)) {
        return shop.fault;
    }
    shop.options = options;
    verdict->isFleeting = !examine(&shop, lesson, source, verdict);
    if (verdict->status != LESSON_PASSED) {
        noteLackOfRoom(&shop);
    }
    closeWorkshop(&shop);
    return shop.fault;
}

void judgeFile(const Course *course, const Lesson *lesson, const char *path,
               const JudgeOptions *options, Verdict *verdict) {
    enum { TRIES = 3, PAUSE_MILLISECONDS = 100 };
    *verdict = (Verdict){.status = LESSON_UNREADABLE};
    char *source = readSource(path, &verdict->problem);
    if (source == NULL) {
        return;
    }
    uint64_t key = hashInputs(course, lesson, source, options);
    if (recallVerdict(course, path, key, verdict)) {
        free(source);
        return;
    }
    int fault = tryToJudge(course, lesson, source, options, verdict);
    for (int tries = 1; tries < TRIES && fault != 0 && !wasInterrupted(); tries++) {
        poll(NULL, 0, tries * PAUSE_MILLISECONDS);
        fault = tryToJudge(course, lesson, source, options, verdict);
    }
    // A file that sends signals, and dies of one every time, has done that itself.
    bool isOwnDoing = fault == KILLED_FROM_OUTSIDE && verdict->status == LESSON_FAILED &&
                      (contains(source, "kill(") || contains(source, "raise("));
    free(source);
    if (wasInterrupted()) {
        blameKit(verdict, N_("The checker was interrupted."), "");
    } else if (fault != 0 && !isOwnDoing) {
        blameMachine(verdict, fault);
    } else if (!verdict->isFleeting && fault == 0) {
        keepVerdict(course, path, key, verdict);
    }
}
