// Hands the program its input as a keyboard does: one line at a time, and only when it asks. A
// mark in its output for each request shows what was on the screen while it waited.
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "session.h"

static bool endsInput;

/** Where the script is used up, the program would wait for ever, so it is stopped. */
static ssize_t readLine(void *script, char *line, size_t size) {
    static bool isNewLine = true;
    if (isNewLine) {
        putchar(ASKED);
    }
    size_t length = 0;
    while (length < size && (length == 0 || line[length - 1] != '\n') &&
           fread(&line[length], 1, 1, script) == 1) {
        length++;
    }
    if (length == 0 && !endsInput) {
        fflush(stdout);
        fflush(stderr);
        _exit(0);
    }
    isNewLine = length > 0 && line[length - 1] == '\n';
    return (ssize_t)length;
}

#ifdef __APPLE__
static int readLineOnMac(void *script, char *line, int size) {
    return (int)readLine(script, line, (size_t)size);
}
#endif

static void stopFlood(int signalNumber) {
    (void)signalNumber;
    _exit(0);
}

static int runAtKeyboard(void) {
    // Under the debugger the output is the real terminal, which is to get no marks.
    if (fileno(stdout) != STDOUT_FILENO) {
        // The guard would end the test, but the transcript can tell which line set a flood off.
        signal(SIGXFSZ, stopFlood);
#ifdef __APPLE__
        stdin = fropen(stdin, readLineOnMac);
#else
        stdin = fopencookie(stdin, "r", (cookie_io_functions_t){.read = readLine});
#endif
    }
    // As at the start of any program, main gets these two whether it takes them or not.
    char *arguments[] = {(char[]){"first_game"}, NULL};
    void (*program)(void) = (void (*)(void))runLessonProgram;
    return ((int (*)(int, char **))program)(1, arguments);
}

const char *typeScript(const Script *script, Fate *fate, int *status) {
    static char transcript[OUTPUT_LIMIT_KB * 1024];
    char input[MAX_LINES * LINE_SIZE] = "";
    size_t length = 0;
    endsInput = false;
    for (int i = 0; i < script->count; i++) {
        const char *line = script->lines[i];
        endsInput = strcmp(line, END_OF_INPUT) == 0;
        if (!endsInput) {
            length += (size_t)snprintf(input + length, sizeof input - length, "%s\n",
                                       strcmp(line, EMPTY_LINE) == 0 ? "" : line);
        }
    }
    *status = runChild(runAtKeyboard, input, transcript, sizeof transcript);
    *fate = strlen(transcript) == sizeof transcript - 1 ? FLOODS : ENDS;
    return transcript;
}
