// The shared memory, and a quicker comparison than the library has.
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
