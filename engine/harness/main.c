// The program that a suite and a lesson file are linked into. Run by hand, it prints Check's own
// output. With --request it does what the judge asks (see report.h). With --diagnoses it
// lists the names in its subjects' diagnoses.
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "inside.h"

Shared *shared;
Mode mode;
Request request = {.seed = 1, .cpuSeconds = 30};

static Report report;

static bool writeFile(const char *path, const void *data, size_t size) {
    FILE *file = fopen(path, "wb");
    if (file == NULL) {
        return false;
    }
    bool isWritten = fwrite(data, size, 1, file) == 1;
    return fclose(file) == 0 && isWritten;
}

static bool writeReport(void) {
    report.token = request.token;
    report.wasDisturbed = shared->wasDisturbed;
    return writeFile(REPORT_FILE, &report, sizeof report);
}

static bool isAsked, hasRequest;

/** A lesson file can have code that runs before `main`. This runs before that. */
static void takeRequest(int argc, char **argv) {
    isAsked = argc == 2 && strcmp(argv[1], "--request") == 0;
    int file = isAsked ? open(REQUEST_FILE, O_RDWR) : -1;
    if (file >= 0) {
        hasRequest = read(file, &request, sizeof request) == (ssize_t)sizeof request &&
                     (request.job == REPLAY_CALL || ftruncate(file, 0) == 0);
        close(file);
    }
}

#ifdef __GLIBC__
__attribute__((section(".preinit_array"), used)) static void (*earliest)(int,
                                                                         char **) = takeRequest;
#endif

static Ending findFirstFailure(void) {
    for (int i = 0; i < report.testCount; i++) {
        if (report.tests[i].ending != PASSED) {
            return report.tests[i].ending;
        }
    }
    return report.testCount > 0 ? PASSED : NOT_RUN;
}

/** Shrinks the failing call if it is a random one, and repeats it for its prints. */
static void repeatFailure(Ending ending) {
    static Report alone;
    Example example = shared->trial.example;
    report.shrunk = shared->isRandom && shrinkFailure(ending, &example);
    if (report.shrunk || shared->isMuted) {
        tryAlone(shared->trial.subject, &example, JUDGING, &alone);
        memcpy(report.printed, alone.printed, sizeof report.printed);
        memcpy(report.log, alone.log, sizeof report.log);
    }
}

static void judgeTests(void) {
    runTests(NULL, JUDGING, &report);
    markConstants(&report);
    Ending ending = findFirstFailure();
    if (ending == ASSERTION_FAILED && shared->diagnosisName[0] != '\0') {
        memcpy(report.diagnosisName, shared->diagnosisName, sizeof report.diagnosisName);
        memcpy(report.diagnosis, report.log, sizeof report.diagnosis - 1);
        report.log[0] = '\0';
    }
    if (ending == PASSED && request.wantsCases) {
        recordCases();
    }
    if (ending == PASSED || !shared->isCalling) {
        return;
    }
    bool failsAlone = true;
    if (ending == WRONG_ANSWER || ending == CRASHED) {
        const Trial *trial = &shared->trial;
        failsAlone = tryAlone(trial->subject, &trial->example, PROBING, NULL) != PASSED;
        if (failsAlone) {
            repeatFailure(ending);
        }
    }
    describeTrial(&shared->trial, ending == WRONG_ANSWER, &report.call);
    if (ending != ASSERTION_FAILED) {
        diagnoseFailure(ending, failsAlone, &report);
    }
}

/** Adapts the requested example to the chosen function, and tells whether that takes it. */
static bool takesExample(Example *example) {
    *example = request.example;
    if (getSubject()->adaptGame != NULL) {
        getSubject()->adaptGame(example);
    }
    return getSubject()->scene != NO_BOARD && isAllowed(example);
}

/** Leaves the report without a test if the function does not take such a board. */
static void traceCall(const Subject *subject) {
    chooseSubject(subject);
    Example example;
    if (subject == NULL || !takesExample(&example)) {
        return;
    }
    Ending ending = tryAlone(subject, &example, JUDGING, &report);
    describeTrial(&shared->trial, ending == PASSED || ending == WRONG_ANSWER, &report.call);
}

static void replayCalls(void) {
    for (int i = 0; findSubject(i) != NULL; i++) {
        chooseSubject(findSubject(i));
        bool isTaken = takesExample(getLiveExample());
        if (request.subject == i || (request.subject == EVERY_SUBJECT && isTaken)) {
            traceField(&getLiveExample()->field);
            char answer[64];
            writeValue(answer, sizeof answer, getSubject()->run(getLiveExample()));
            bool isTold = strcmp(answer, "nothing") != 0;
            printf("%s has returned%s%s.\n", getSubjectName(getSubject()), isTold ? " " : "",
                   isTold ? answer : "");
        }
    }
    printf("Type run to see it again, or quit.\n");
}

/** The debugger's `board` command calls this. */
VISIBLE void showBoard(const Field *field);

void showBoard(const Field *field) {
    field = field != NULL ? field : getTracedField();
    if (field == NULL || field->rows < 1 || field->rows > MAX_ROWS || field->cols < 1 ||
        field->cols > MAX_COLS) {
        printf("There is no board here.\n");
    } else {
        printPicture(stdout, field, (PictureStyle){field->last, 0, {"[ ] is the last stone"}});
    }
    fflush(stdout);
}

VISIBLE int main(int argc, char **argv) {
    shared = mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (!isAsked) {
        takeRequest(argc, argv);
    }
    if (shared == MAP_FAILED || (isAsked && !hasRequest)) {
        perror(argv[0]);
        return 2;
    }
    if (argc == 2 && strcmp(argv[1], "--diagnoses") == 0) {
        buildSuite();
        for (int i = 0; findSubject(i) != NULL; i++) {
            for (int j = 0; j < countDiagnoses(findSubject(i)); j++) {
                puts(findSubject(i)->diagnoses[j].name);
            }
        }
        return 0;
    }
    openStreams();
    if (!isAsked) {
        runTests(NULL, ON_ITS_OWN, &report);
        return findFirstFailure() == PASSED ? 0 : 1;
    }
    if (request.job == RUN_TESTS) {
        judgeTests();
        return writeReport() ? 0 : 2;
    }
    buildSuite();
    if (request.job == REPLAY_CALL) {
        replayCalls();
        return 0;
    }
    traceCall(findSubject(request.subject));
    return writeReport() && writeFile(TRACE_FILE, &shared->trace, sizeof shared->trace) ? 0 : 2;
}
