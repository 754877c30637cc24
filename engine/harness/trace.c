// Records the cells that a call touches.
//
// `make trace` compiles the lesson files with -fsanitize=thread, which puts a call before each
// access to memory, and links them without that sanitizer's library. The calls arrive here.
#include <string.h>

#include "inside.h"

static const Field *tracedField;
static uintptr_t firstCell;
static bool isWholeField;
static struct {
    bool hasRow, hasCol;
    Position cell;
} stray; // An index beyond the array, which the next access will use.

static bool isTracing(void) {
    return request.job == TRACE_CALL || request.job == STEP_CALL;
}

const Field *getTracedField(void) {
    return tracedField;
}

void traceField(const Field *field) {
    tracedField = field;
    firstCell = field != NULL && isTracing() ? (uintptr_t)field->cells : 0;
    isWholeField = true;
}

void traceRowAt(const int *row) {
    firstCell = isTracing() ? (uintptr_t)row : 0;
    isWholeField = false;
}

static void noteAccess(const void *address, bool isWrite) {
    long index = (long)((intptr_t)address - (intptr_t)firstCell) / (long)sizeof(Cell);
    long end = isWholeField ? MAX_ROWS * MAX_COLS : MAX_COLS + 2;
    bool isStray = stray.hasRow || stray.hasCol;
    if (firstCell == 0 || (!isStray && (index < (isWholeField ? 0 : -2) || index >= end))) {
        return;
    }
    // cells[2][-1] and cells[1][14] are one address. Only the stray index tells them apart.
    Position cell = {(int)(index / MAX_COLS), (int)(index % MAX_COLS)};
    if (!isWholeField) {
        cell = (Position){0, (int)index};
    } else if (stray.hasCol) {
        cell = (Position){(int)((index - stray.cell.col) / MAX_COLS), stray.cell.col};
    } else if (stray.hasRow) {
        cell = (Position){stray.cell.row, (int)(index - (long)stray.cell.row * MAX_COLS)};
    }
    stray.hasRow = stray.hasCol = false;
    Trace *trace = &shared->trace;
    if (trace->count == MAX_ACCESSES) {
        trace->cutShort = true;
        stopTest(TIMED_OUT);
    }
    trace->accesses[trace->count++] = (Access){cell, isWrite};
    if (isStray) {
        stopTest(CRASHED); // That is where the call ends under `make check`.
    }
}

/** The layout in which both compilers describe an array access that they check. */
typedef struct {
    const char *file;
    uint32_t line, column;
    const struct {
        uint16_t kind, width;
        char name[];
    } * arrayType;
} BoundsCheck;

// Weak, since for make check clang links its own sanitizers into the program, with some of these.
// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming)
#define HOOK(name, ...)                                                                            \
    VISIBLE __attribute__((weak)) void name(__VA_ARGS__);                                          \
    void name(__VA_ARGS__)
#define IGNORE(name)                                                                               \
    HOOK(name, void) {                                                                             \
    }
#define IGNORE_SIZE(size)                                                                          \
    IGNORE(__tsan_read##size)                                                                      \
    IGNORE(__tsan_write##size)                                                                     \
    IGNORE(__tsan_unaligned_read##size)                                                            \
    IGNORE(__tsan_unaligned_write##size)

HOOK(__ubsan_handle_out_of_bounds, const BoundsCheck *check, uintptr_t index) {
    const char *type = check->arrayType->name;
    if (strstr(type, "Cell") == NULL) {
        stopTest(CRASHED);
    } else if (strstr(type, "][") != NULL) {
        stray.hasRow = true;
        stray.cell.row = (int)index;
    } else {
        stray.hasCol = true;
        stray.cell.col = (int)index;
    }
}

HOOK(__tsan_read4, const void *address) {
    noteAccess(address, false);
}

HOOK(__tsan_write4, const void *address) {
    noteAccess(address, true);
}

HOOK(__tsan_read_range, const void *address, size_t size) {
    shared->trace.copiedField |= firstCell - (uintptr_t)address < size;
}

IGNORE(__tsan_init)
IGNORE(__tsan_func_entry)
IGNORE(__tsan_func_exit)
IGNORE(__tsan_write_range)
IGNORE(__tsan_unaligned_read4)
IGNORE(__tsan_unaligned_write4)
IGNORE_SIZE(1)
IGNORE_SIZE(2)
IGNORE_SIZE(8)
IGNORE_SIZE(16)

// Newer versions of clang send struct copies through these.
HOOK(__tsan_memcpy, void *to, const void *from, size_t size) {
    __tsan_read_range(from, size);
    memmove(to, from, size);
}

HOOK(__tsan_memmove, void *to, const void *from, size_t size) {
    __tsan_memcpy(to, from, size);
}

HOOK(__tsan_memset, void *to, int byte, size_t size) {
    memset(to, byte, size);
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
