/**
 * @file
 * What the parts of the browser's host share. Its other half is web/engine/program.ts.
 */
#ifndef WASM_H
#define WASM_H

#include <stdio.h>

#include "host.h"

#define IMPORT(name) __attribute__((import_module("host"), import_name(#name)))
#define EXPORT(name) __attribute__((export_name(#name)))

/** For what web/engine/instrument.ts puts into a lesson. No C file can have a name with a dot. */
#define FOR_LESSONS(name) __asm__("inarow." name) __attribute__((visibility("default")))

/** The map of the memory. web/engine/toolchain.ts gives the linker the same. */
enum {
    SHARED_START = 8 << 20, /**< below it lies the shadow, a byte for each eight */
    PROGRAM_START = 10 << 20,
    MEMORY_END = 64 << 20
};

// The linker defines these.
extern char stackLow __asm__("__stack_low"), stackHigh __asm__("__stack_high");

// suite/check.c
struct TestResult {
    const TCase *tests;
    const char *function;
    const TTest *test;
    int round, line;
    bool hasFailed;
};

/** Calls `run` for each test of a suite, or of its test case `only`. */
void visitTests(const Suite *suite, const char *only, void (*run)(TestResult *, void *),
                void *context);
/** Runs a test with its fixtures. `message` gets the words of an assertion that fails. */
void runTest(TestResult *result, char *message, size_t size);

// suite/apart.c
enum { RETURNED = -1 }; /**< in the place of an exit status */
/** Runs `work`, and then puts back all memory but the shared. Gives its exit status. */
IMPORT(runApart) int runApart(void (*work)(void *), void *context);

// heap.c
/** Ends the test for a use of the block that began at `start`. */
_Noreturn void reportFreed(const char *start);

// guard.c
/** With its lesson; see `LINES_PER_LESSON`. */
extern int currentLine FOR_LESSONS("line");

/** What a lesson's `main` is given. */
enum { MOST_ARGUMENTS = 100 };
extern int argumentCount FOR_LESSONS("argc");
extern char *arguments[MOST_ARGUMENTS + 2] FOR_LESSONS("argv");

/** Ends the test as crashed. The form is worded as a sanitizer's report would be. */
_Noreturn void crash(const char *form, ...) __attribute__((format(printf, 1, 2)));
void checkStack(const void *address);
void guardChild(void);
void followChild(void);

// streams.c
typedef struct {
    size_t length, room;
    char *text;
} Sink;

/** In shared memory. */
typedef struct {
    Sink prints, answer, child;
    char log[sizeof(((Report *)0)->log)];
} Streams;

extern Streams *streams;
void openStreams(void);
void redirectStreams(const Guard *guard);
FILE *openSink(Sink *sink);
void readSink(const Sink *sink, char *text, size_t size);
bool wasInputRead(void);

// shadow.c
void markShadow(uintptr_t start, size_t size, int mark);
/** Opens `size` bytes, and marks the rest of `whole`. */
void fenceIn(uintptr_t start, size_t size, size_t whole, int mark);
enum { OPEN = 0, HEAP_FENCE = 0xfa, FREED = 0xfd, NOT_THERE = 0xfe };

// suite/console.c
void runAtConsole(const Request *request);

#endif
