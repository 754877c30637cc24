#include "workshop.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <unistd.h>

#define ASAN_OPTIONS                                                                               \
    "detect_leaks=0:max_allocation_size_mb=256:allow_addr2line=1:"                                 \
    "verify_asan_link_order=0:print_legend=0:print_summary=0"

bool requirePart(const Course *course, const char *part) {
    if (isFile(makePath("%s/kit/%s.ready", course->build.text, part).text)) {
        return true;
    }
    Command build = {0};
    addArgument(&build, "sh");
    addArgument(&build, "%s/tools/make/build.sh", course->root.text);
    addArgument(&build, "%s", part);
    return runCommand(&build) == 0;
}

bool openWorkshop(Workshop *shop, const Course *course, Flavour flavour) {
    Path parent = makePath("%s/scratch", course->build.text);
    *shop = (Workshop){course, flavour, makePath("%s/XXXXXX", parent.text), NULL, false, 0};
    if (flavour == NANO && !requirePart(course, "nano")) {
        return false;
    }
    if (!makeFolders(parent.text) || mkdtemp(shop->folder.text) == NULL) {
        shop->fault = errno;
        complain("Cannot make a folder in %s: %s.", parent.text, strerror(errno));
        return false;
    }
    shop->log = strdup("");
    return true;
}

void closeWorkshop(Workshop *shop) {
    removeTree(shop->folder.text);
    free(shop->log);
}

Path inWorkshop(const Workshop *shop, const char *name) {
    return makePath("%s/%s", shop->folder.text, name);
}

void readLog(Workshop *shop, const char *name) {
    free(shop->log);
    shop->log = readFile(inWorkshop(shop, name).text, NULL);
    if (shop->log == NULL) {
        shop->log = strdup("");
    }
}

/** Runs a command to its end, or only starts it if `partner` is given. */
static int launch(const Workshop *shop, Command *command, Partner *partner) {
    // clang-format off
    const char *const environment[] = {
        // The judge reads the compiler's messages, so they must be in English.
        "LC_ALL", command->usesTerminal ? getenv("LC_ALL") : "C",
        "TMPDIR", shop->course->grading.isOn ? "." : shop->folder.text,
        "TEMP", shop->course->grading.isOn ? "." : shop->folder.text,
        "ASAN_OPTIONS", partner != NULL ? ASAN_OPTIONS ":hard_rss_limit_mb=512" : ASAN_OPTIONS,
        "UBSAN_OPTIONS", "print_stacktrace=1:allow_addr2line=1",
        "LSAN_OPTIONS", NULL,
        "DEBUGINFOD_URLS", NULL,
        // Each of these would make Check skip tests, or change their limits.
        "CK_RUN_CASE", NULL,
        "CK_RUN_SUITE", NULL,
        "CK_INCLUDE_TAGS", NULL,
        "CK_EXCLUDE_TAGS", NULL,
        "CK_TIMEOUT_MULTIPLIER", NULL,
        NULL};
    // clang-format on
    command->folder = shop->folder.text;
    command->output = command->output != NULL ? command->output : "log";
    command->environment = environment;
    int status = 0;
    if (partner != NULL) {
        status = !startPartner(command, partner);
    } else {
        status = shop->course->grading.isOn ? runInSandbox(shop, command) : runCommand(command);
    }
    command->environment = NULL;
    return status;
}

int runInWorkshop(Workshop *shop, Command *command) {
    errno = 0;
    int status = launch(shop, command, NULL);
    shop->fault = status == CANNOT_START && errno == EAGAIN ? EAGAIN : shop->fault;
    readLog(shop, command->output);
    noteFault(shop, status);
    return status;
}

bool startInWorkshop(const Workshop *shop, Command *command, Partner *partner) {
    return launch(shop, command, partner) == 0;
}

bool writeRequest(const Workshop *shop, const Request *request) {
    return writeFile(inWorkshop(shop, REQUEST_FILE).text, request, sizeof *request);
}

#define TIDY(array) ((array)[sizeof(array) - 1] = '\0', makePrintable(array))

/** Student code can scribble on anything in its process, so nothing in a report is taken on trust.
 */
static bool tidyReport(Report *report) {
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
    TIDY(call->given);
    TIDY(call->text);
    TIDY(call->aspect);
    TIDY(call->got);
    TIDY(call->right);
    TIDY(report->diagnosisName);
    TIDY(report->diagnosis);
    TIDY(report->printed);
    TIDY(report->log);
    return true;
}

bool runRequest(Workshop *shop, const Request *request, Report *report) {
    // The harness has tighter limits, and can name what hit them. These are the net below it.
    Command command = {.cpuSeconds = request->cpuSeconds + 1,
                       .clockSeconds = (BUSY_FACTOR + 2) * WAITING_FACTOR * request->cpuSeconds};
    addArguments(&command, (const char *[]){EXECUTABLE, "--request", NULL});
    Request sealed = *request;
    if (getentropy(&sealed.token, sizeof sealed.token) == 0 && writeRequest(shop, &sealed) &&
        runInWorkshop(shop, &command) == 0 &&
        readStruct(inWorkshop(shop, REPORT_FILE).text, report, sizeof *report) &&
        report->token == sealed.token && tidyReport(report)) {
        shop->fault = report->wasDisturbed ? KILLED_FROM_OUTSIDE : shop->fault;
        return true;
    }
    *report = (Report){0};
    return false;
}
