// Where a test's input and output go.
#include <signal.h>
#include <stdarg.h>

#include "wasm.h"

Streams *streams;

static Sink unheard, *heard = &unheard;
static FILE *prints, *answers;
static bool hasRead;

static Sink shareSink(size_t room) {
    return (Sink){0, room, shareMemory(room)};
}

static ssize_t writeToSink(void *cookie, const char *bytes, size_t size) {
    Sink *sink = cookie;
    for (size_t i = 0; i < size && sink->length + i < sink->room; i++) {
        sink->text[sink->length + i] = (char)(bytes[i] == '\0' ? '?' : bytes[i]);
    }
    sink->length += size;
    if (sink->length > OUTPUT_LIMIT_KB * 1024) {
        raise(SIGXFSZ);
    }
    return (ssize_t)size;
}

FILE *openSink(Sink *sink) {
    sink->length = 0;
    return fopencookie(sink, "w", (cookie_io_functions_t){.write = writeToSink});
}

void readSink(const Sink *sink, char *text, size_t size) {
    size_t length = sink->length < sink->room ? sink->length : sink->room;
    snprintf(text, size, "%.*s", (int)length, sink->text);
}

/** Any read gives itself away, without having to wait. */
static ssize_t readNewline(void *unused, char *bytes, size_t size) {
    (void)unused;
    if (hasRead || size == 0) {
        return 0;
    }
    hasRead = true;
    *bytes = '\n';
    return 1;
}

static FILE *openKeyboard(void) {
    return fopencookie(NULL, "r", (cookie_io_functions_t){.read = readNewline});
}

/** It runs early, since a lesson file can have code that runs before `main`. */
__attribute__((constructor(101))) void openStreams(void) {
    streams = shareMemory(sizeof *streams);
    streams->prints = shareSink(sizeof(((Report *)0)->printed));
    streams->answer = shareSink(ANSWER_SIZE);
    streams->child = shareSink(OUTPUT_LIMIT_KB * 1024);
    stdin = openKeyboard();
    stdout = stderr = openSink(&unheard);
}

void redirectStreams(const Guard *guard) {
    heard = guard->isLoud ? &streams->prints : &unheard;
    if (guard->isLoud) {
        streams->log[0] = '\0';
    }
    stderr = prints = openSink(heard);
    answers = openSink(&streams->answer);
    stdout = guard->printsAnswer ? answers : prints;
}

void flushPrints(void) {
    if (prints != NULL) {
        fflush(prints);
    }
}

bool forgetPrints(void) {
    static size_t chatter;
    size_t length = heard->length;
    chatter += length;
    heard->length = 0;
    if (length > 0 && chatter > CHATTER_LIMIT) {
        // printf gives up at once on a stream that is open for reading.
        stderr = openKeyboard();
        stdout = stdout == prints ? stderr : stdout;
    }
    return length > 0 && chatter > CHATTER_LIMIT;
}

void takeAnswer(char *answer) {
    fflush(answers);
    readSink(&streams->answer, answer, ANSWER_SIZE);
    streams->answer.length = 0;
}

bool wasInputRead(void) {
    return hasRead;
}

/** Memory starts at address 0 here, so a number in the place of a pointer would go unnoticed. */
static void checkPointers(const char *form, va_list given, bool isScanned) {
    va_list values;
    va_copy(values, given);
    for (const char *next = form; (next = strchr(next, '%')) != NULL && next[1] != '\0'; next++) {
        const char *flags = next + 1;
        next = flags + strspn(flags, "0123456789-+ #.hlz");
        if (*next == '%') {
            continue;
        }
        if (*next == '*' || *next == '\0') {
            break;
        }
        if (isScanned || *next == 's') {
            uintptr_t address = va_arg(values, uintptr_t);
            if (address < PROGRAM_START && (isScanned || address != 0)) {
                crash("SEGV");
            }
            // NOLINTNEXTLINE(bugprone-branch-clone): the types differ.
        } else if (strchr("feg", *next) != NULL || (next - flags > 1 && next[-2] == 'l')) {
            (void)va_arg(values, long long);
        } else {
            (void)va_arg(values, int);
        }
    }
    va_end(values);
}

// The library's take no notice of a change to `stdin` or `stdout`.
// NOLINTBEGIN(readability-inconsistent-declaration-*)
VISIBLE int vprintf(const char *form, va_list values) {
    checkPointers(form, values, false);
    return vfprintf(stdout, form, values);
}

VISIBLE int printf(const char *form, ...) {
    va_list values;
    va_start(values, form);
    int length = vprintf(form, values);
    va_end(values);
    return length;
}

VISIBLE int puts(const char *text) {
    return fputs(text, stdout) < 0 ? EOF : fputc('\n', stdout);
}

VISIBLE int putchar(int character) {
    return fputc(character, stdout);
}

VISIBLE int getchar(void) {
    return fgetc(stdin);
}

VISIBLE int scanf(const char *form, ...) {
    va_list values;
    va_start(values, form);
    checkPointers(form, values, true);
    int count = vfscanf(stdin, form, values);
    va_end(values);
    return count;
}
// NOLINTEND(readability-inconsistent-declaration-*)
