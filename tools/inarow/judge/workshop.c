#include "workshop.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <unistd.h>

#include "config.h"

#define ASAN_OPTIONS                                                                               \
    "detect_leaks=0:max_allocation_size_mb=256:"                                                   \
    "verify_asan_link_order=0:print_legend=0:print_summary=0"

bool openWorkshop(Workshop *shop, const Course *course, Flavour flavour) {
    *shop = (Workshop){.course = course, .options = &AT_HOME, .flavour = flavour};
    if (flavour == NANO && !requirePart(course, "nano")) {
        return false;
    }
    shop->folder = makeScratchFolder(course);
    if (shop->folder.text[0] == '\0') {
        shop->fault = errno;
        return false;
    }
    shop->log = strdup("");
    return true;
}

void closeWorkshop(Workshop *shop) {
    removeTree(shop->folder.text);
    free(shop->log);
    shop->log = NULL;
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
    bool isSandboxed = shop->options->isolation != TRUSTED;
    // To name the lines of a crash, the sanitizers would read all of the C library's too.
    const char *naming = shop->wantsAddresses ? "symbolize=0" : "allow_addr2line=1";
    Text asanOptions =
        makeText(ASAN_OPTIONS ":%s%s", naming,
                 partner != NULL || command->usesTerminal ? ":hard_rss_limit_mb=512" : "");
    Text ubsanOptions = makeText("print_stacktrace=1:%s", naming);
    // clang-format off
    const char *const environment[] = {
        // The judge reads the compiler's messages, so they must be in English.
        "LC_ALL", command->usesTerminal ? getenv("LC_ALL") : "C",
        "LANGUAGE", command->usesTerminal ? getenv("LANGUAGE") : NULL,
        // Only a program that a person sees may translate. A verdict is kept for all languages.
        CATALOGUE_VARIABLE, command->usesTerminal ? getenv(CATALOGUE_VARIABLE) : NULL,
        "TMPDIR", isSandboxed ? "." : shop->folder.text,
        "TEMP", isSandboxed ? "." : shop->folder.text,
        "ASAN_OPTIONS", asanOptions.text,
        "UBSAN_OPTIONS", ubsanOptions.text,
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
    const Command *ready = isSandboxed ? confine(shop, command) : command;
    int status = partner != NULL ? !startPartner(ready, partner) : runCommand(ready);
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

bool runRequest(Workshop *shop, const Request *request, Report *report) {
    // The harness has tighter limits, and can name what hit them. These are the net below it.
    Command command = {.cpuSeconds = 2 * request->limits.cpuSeconds + 1,
                       .idleSeconds = 20 + 4 * request->limits.waitSeconds};
    addArguments(&command, (const char *[]){EXECUTABLE, "--request", NULL});
    Request sealed = *request;
    shop->wantsAddresses = ADDR2LINE[0] != '\0';
    bool hasReport = getentropy(&sealed.token, sizeof sealed.token) == 0 &&
                     writeRequest(shop, &sealed) && runInWorkshop(shop, &command) == 0 &&
                     readStruct(inWorkshop(shop, REPORT_FILE).text, report, sizeof *report) &&
                     report->token == sealed.token && tidyReport(report);
    shop->wantsAddresses = false;
    if (!hasReport) {
        *report = (Report){0};
        return false;
    }
    shop->fault = report->wasDisturbed ? KILLED_FROM_OUTSIDE : shop->fault;
    if (ADDR2LINE[0] != '\0' && report->log[0] != '\0') {
        nameLines(shop, report);
    }
    return true;
}

Workshop *createWorkshop(void) {
    Workshop *shop = resize(NULL, 1, sizeof *shop);
    *shop = (Workshop){0};
    return shop;
}

void destroyWorkshop(Workshop *shop) {
    if (shop->log != NULL) {
        closeWorkshop(shop);
    }
    free(shop);
}
