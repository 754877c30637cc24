// malloc and its kin, with a fence on each side of a block, and a while before a freed one is
// reused.
#include <unistd.h>

#include "wasm.h"

enum { FENCE_BEFORE = 16, FENCE_AFTER = 128, PAGE = 65536, RESTING_COUNT = 256 };
enum { LARGEST_RESTING = 16 * 1024, IN_USE = 0x600DB10C, GIVEN_BACK = 0x0DEAB10C };

/** Lies in the fence before a block. */
typedef struct {
    size_t size, state;
    int takenAt, freedAt; /**< as `currentLine` was then */
} Header;

extern char heapEnd __asm__("__heap_end");
static char *top = &heapEnd;

EXPORT(findTop) char *findTop(void);

char *findTop(void) {
    return top;
}

/** The library's goes by the size of the memory, which is not put back after a test. */
VISIBLE void *sbrk(intptr_t increment) {
    if ((uintptr_t)increment > MEMORY_END - (uintptr_t)top) {
        stopTest(OUT_OF_MEMORY);
    }
    size_t pages = ((uintptr_t)top + (uintptr_t)increment + PAGE - 1) / PAGE;
    size_t owned = __builtin_wasm_memory_size(0);
    if (pages > owned && __builtin_wasm_memory_grow(0, pages - owned) == SIZE_MAX) {
        stopTest(OUT_OF_MEMORY);
    }
    markShadow((uintptr_t)top, (size_t)increment, OPEN);
    top += increment;
    return top - increment;
}

static size_t measureWhole(size_t size) {
    return FENCE_BEFORE + (size + 7) / 8 * 8 + FENCE_AFTER;
}

static Header *findHeader(void *block) {
    Header *header = (Header *)((char *)block - FENCE_BEFORE);
    bool isInHeap = (uintptr_t)block >= PROGRAM_START && (char *)block < top;
    if (isInHeap && header->state == GIVEN_BACK) {
        crash("attempting double-free @%d freed by @%d", currentLine, header->freedAt);
    }
    if (!isInHeap || header->state != IN_USE) {
        crash("attempting free of what is no block in use");
    }
    return header;
}

void reportLeak(void *block) {
    crash("memory-leak @%d", findHeader(block)->takenAt);
}

void reportFreed(const char *start) {
    const Header *header = (const Header *)(start - FENCE_BEFORE);
    crash("heap-use-after-free @%d freed by @%d", currentLine,
          header->state == GIVEN_BACK ? header->freedAt : 0);
}

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming)
void *__real_malloc(size_t size);
void __real_free(void *block);
VISIBLE void *__wrap_malloc(size_t size);
VISIBLE void *__wrap_calloc(size_t count, size_t size);
VISIBLE void *__wrap_realloc(void *block, size_t size);
VISIBLE void __wrap_free(void *block);

void *__wrap_malloc(size_t size) {
    if (size > MEMORY_END) {
        crash("allocation size");
    }
    Header *header = __real_malloc(measureWhole(size));
    *header = (Header){size, IN_USE, currentLine, 0};
    char *block = (char *)header + FENCE_BEFORE;
    markShadow((uintptr_t)header, FENCE_BEFORE, HEAP_FENCE);
    fenceIn((uintptr_t)block, size, measureWhole(size) - FENCE_BEFORE, HEAP_FENCE);
    return memset(block, 0xBE, size); // The real sanitizer's rubbish.
}

void *__wrap_calloc(size_t count, size_t size) {
    size_t whole = 0;
    whole = __builtin_mul_overflow(count, size, &whole) ? SIZE_MAX : whole;
    return memset(__wrap_malloc(whole), 0, whole);
}

void __wrap_free(void *block) {
    static Header *resting[RESTING_COUNT];
    static int next;
    if (block == NULL) {
        return;
    }
    Header *header = findHeader(block);
    header->state = GIVEN_BACK;
    header->freedAt = currentLine;
    markShadow((uintptr_t)block, header->size + 7, FREED);
    if (header->size <= LARGEST_RESTING) {
        Header *rested = resting[next];
        resting[next] = header;
        next = (next + 1) % RESTING_COUNT;
        header = rested;
    }
    __real_free(header);
}

void *__wrap_realloc(void *block, size_t size) {
    void *larger = __wrap_malloc(size);
    if (block != NULL) {
        size_t old = findHeader(block)->size;
        memcpy(larger, block, old < size ? old : size);
        __wrap_free(block);
    }
    return larger;
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
