// Runs a lesson's program on what has been typed so far. A worker cannot wait for a key, so the
// program is stopped when it wants more, and starts over when there is more.
#include "harness.h"
#include "wasm.h"

#pragma weak runLessonProgram

enum { END_OF_TYPING = 4 }; /**< Ctrl-D */

static FILE *typed;
static Ending *ending;

static ssize_t readLine(void *unused, char *line, size_t size) {
    (void)unused;
    size_t length = 0;
    for (int key = 0; length < size && key != '\n' && (key = getc(typed)) != EOF;) {
        if (key == END_OF_TYPING) {
            ungetc(key, typed);
            return (ssize_t)length;
        }
        putchar(line[length++] = (char)key);
    }
    if (length == 0) {
        fflush(stdout);
        stopTest(READ_INPUT);
    }
    return (ssize_t)length;
}

static void runProgram(void *allowance) {
    startGuard((Guard){.ending = ending, .left = allowance, .isLoud = true});
    guardChild();
    typed = fopen(TYPED_FILE, "r");
    stdin = fopencookie(NULL, "r", (cookie_io_functions_t){.read = readLine});
    stdout = stderr = openSink(&streams->child);
    setvbuf(stdout, NULL, _IONBF, 0);
    exit(runLessonProgram());
}

void runAtConsole(const Request *request) {
    static Report report = {.testCount = 1};
    static Example given;
    given = request->example;
    for (char *word = strtok(given.text, " "); word != NULL; word = strtok(NULL, " ")) {
        arguments[argumentCount++] = word;
    }
    ending = shareMemory(sizeof *ending);
    runApart(runProgram, &(Allowance){1000 * request->limits.cpuSeconds, INT32_MAX});
    report.tests[0].ending = *ending;
    memcpy(report.log, streams->log, sizeof report.log);
    const Sink *screen = &streams->child;
    handBack(REPORT_FILE, &report, sizeof report);
    handBack(SCREEN_FILE, screen->text,
             screen->length < screen->room ? screen->length : screen->room);
}
