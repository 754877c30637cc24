// Stands in for AddressSanitizer's library. The compiler's checks read the shadow: for each eight
// bytes 0 if all may be used, 1 to 7 if only that many, or else a mark that says why not.
#include "wasm.h"

enum { GLOBAL_FENCE = 0xf9, OUT_OF_SCOPE = 0xf8, STACK_FENCE = 0xf2 };

static int8_t *findShadow(uintptr_t address) {
    return (int8_t *)(address / 8); // NOLINT(performance-no-int-to-ptr)
}

void markShadow(uintptr_t start, size_t size, int mark) {
    memset(findShadow(start), mark, size / 8);
}

void fenceIn(uintptr_t start, size_t size, size_t whole, int mark) {
    markShadow(start, whole, mark);
    markShadow(start, size, OPEN);
    if (size % 8 != 0) {
        *findShadow(start + size) = (int8_t)(size % 8);
    }
}

static _Noreturn void reportAccess(uintptr_t address, const char *verb) {
    const int8_t *shadow = findShadow(address);
    int mark = address < PROGRAM_START || address >= MEMORY_END
                   ? NOT_THERE
                   : (uint8_t)(*shadow >= 0 ? shadow[1] : *shadow);
    if (mark == NOT_THERE) {
        crash("SEGV");
    }
    if (mark == FREED) {
        uintptr_t start = address / 8 * 8;
        while ((uint8_t)*findShadow(start - 8) == FREED) {
            start -= 8;
        }
        reportFreed((const char *)start); // NOLINT(performance-no-int-to-ptr)
    }
    if (mark == OUT_OF_SCOPE) {
        crash("use-after-scope");
    }
    crash("%sbuffer-overflow: %s of size", mark == HEAP_FENCE ? "heap-" : "", verb);
}

static void checkRange(uintptr_t start, size_t size, const char *verb) {
    if (size > 0 && (start < PROGRAM_START || start >= MEMORY_END)) {
        reportAccess(start, verb);
    }
    for (size_t done = 0; done < size; done += 8 - (start + done) % 8) {
        uintptr_t address = start + done;
        int mark = address < MEMORY_END ? *findShadow(address) : -1;
        if (mark < 0 || (mark > 0 && size - done + address % 8 > (size_t)mark)) {
            reportAccess(address, verb);
        }
    }
}

static void openStack(void) {
    uintptr_t top = (uintptr_t)&stackHigh;
    uintptr_t here = (uintptr_t)__builtin_frame_address(0);
    markShadow(here, top - here, OPEN);
}

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming)
#define HOOK(type, name, ...)                                                                      \
    VISIBLE type name(__VA_ARGS__);                                                                \
    type name(__VA_ARGS__)
#define ACCESS(size)                                                                               \
    HOOK(void, __asan_report_load##size, uintptr_t address) {                                      \
        reportAccess(address, "READ");                                                             \
    }                                                                                              \
    HOOK(void, __asan_report_store##size, uintptr_t address) {                                     \
        reportAccess(address, "WRITE");                                                            \
    }
#define MARK(mark)                                                                                 \
    HOOK(void, __asan_set_shadow_##mark, void *shadow, size_t size) {                              \
        memset(shadow, 0x##mark, size);                                                            \
    }

// clang-format off
ACCESS(1) ACCESS(2) ACCESS(4) ACCESS(8) ACCESS(16)
MARK(00) MARK(f1) MARK(f2) MARK(f3) MARK(f5) MARK(f8)

HOOK(void, __asan_init, void) {
    // clang-format on
    // The shadow of the first eight bytes lies at NULL, which C may not write to.
    __asm__ volatile("i32.const 0\ni32.const -2\ni32.store8 0");
    markShadow(8, PROGRAM_START - 8, NOT_THERE);
}

HOOK(void, __asan_version_mismatch_check_v8, void) {
}

HOOK(void, __asan_report_load_n, uintptr_t address, size_t size) {
    reportAccess(address + size - 1, "READ");
}

HOOK(void, __asan_report_store_n, uintptr_t address, size_t size) {
    reportAccess(address + size - 1, "WRITE");
}

HOOK(void *, __asan_memmove, void *to, const void *from, size_t size) {
    checkRange((uintptr_t)from, size, "READ");
    checkRange((uintptr_t)to, size, "WRITE");
    return memmove(to, from, size);
}

HOOK(void *, __asan_memcpy, void *to, const void *from, size_t size) {
    return __asan_memmove(to, from, size);
}

HOOK(void *, __asan_memset, void *to, int byte, size_t size) {
    checkRange((uintptr_t)to, size, "WRITE");
    return memset(to, byte, size);
}

HOOK(void, __asan_handle_no_return, void) {
    openStack();
}

/** A longjmp leaves functions without their taking their fences down. */
void __real___wasm_longjmp(void *place, int value);

HOOK(void, __wrap___wasm_longjmp, void *place, int value) {
    openStack();
    __real___wasm_longjmp(place, value);
}

HOOK(void, __asan_alloca_poison, const char *array, size_t size) {
    checkStack(array);
    markShadow((uintptr_t)array - 32, 32, STACK_FENCE);
    fenceIn((uintptr_t)array, size, (size + 31) / 32 * 32 + 32, STACK_FENCE);
}

HOOK(void, __asan_allocas_unpoison, uintptr_t top, uintptr_t bottom) {
    if (top != 0 && top < bottom) {
        markShadow(top, bottom - top, OPEN);
    }
}

typedef struct {
    uintptr_t start, size, sizeWithFence, unused[5];
} Global;

HOOK(void, __asan_register_globals, const Global *globals, size_t count) {
    for (size_t i = 0; i < count; i++) {
        fenceIn(globals[i].start, globals[i].size, globals[i].sizeWithFence, GLOBAL_FENCE);
    }
}

HOOK(void, __asan_unregister_globals, const Global *globals, size_t count) {
    (void)globals;
    (void)count;
}

// The library is not compiled with checks, so these are made for it, as the real sanitizer does.
#define WRAP(type, name, ...)                                                                      \
    type __real_##name(__VA_ARGS__);                                                               \
    HOOK(type, __wrap_##name, __VA_ARGS__)

WRAP(char *, strcpy, char *to, const char *from) {
    checkRange((uintptr_t)to, strlen(from) + 1, "WRITE");
    return __real_strcpy(to, from);
}

WRAP(char *, fgets, char *to, int size, FILE *file) {
    char *line = __real_fgets(to, size, file);
    checkRange((uintptr_t)to, line != NULL ? strlen(line) + 1 : 0, "WRITE");
    return line;
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
