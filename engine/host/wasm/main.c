// The program that a suite and a lesson file are linked into, in a browser.
#include "inside.h"
#include "wasm.h"

void *shareMemory(size_t size) {
    static uintptr_t next = SHARED_START;
    uintptr_t start = next;
    next += (size + 15) / 16 * 16;
    if (next > PROGRAM_START) {
        abort();
    }
    return memset((void *)start, 0, size); // NOLINT(performance-no-int-to-ptr)
}

EXPORT(serve) int serve(void);

int serve(void) {
    static Request asked;
    FILE *file = fopen(REQUEST_FILE, "rb");
    if (file == NULL || fread(&asked, sizeof asked, 1, file) != 1 || fclose(file) != 0) {
        return 2;
    }
    if (asked.job == RUN_PROGRAM) {
        runAtConsole(&asked);
        return 0;
    }
    return serveRequest(&asked);
}

// web/engine/recorder.ts asks these at each line of a traced call.
EXPORT(countAccesses) int countAccesses(void);
EXPORT(findCells) const void *findCells(void);
EXPORT(cutShort) void cutShort(void);

int countAccesses(void) {
    return shared->trace.count;
}

const void *findCells(void) {
    return getTracedField() != NULL ? getTracedField()->cells : NULL;
}

void cutShort(void) {
    shared->trace.cutShort = true;
    stopTest(TIMED_OUT);
}

/** The harness compares whole fields after each call, and the library's goes byte by byte. */
// NOLINTNEXTLINE(readability-inconsistent-declaration-*)
__attribute__((no_builtin("memcmp"))) int memcmp(const void *first, const void *second,
                                                 size_t size) {
    typedef uint64_t __attribute__((aligned(1), may_alias)) Word;
    const uint8_t *left = first;
    const uint8_t *right = second;
    size_t done = 0;
    while (size - done >= sizeof(Word) &&
           *(const Word *)(left + done) == *(const Word *)(right + done)) {
        done += sizeof(Word);
    }
    while (done < size && left[done] == right[done]) {
        done++;
    }
    return done < size ? left[done] - right[done] : 0;
}
