// Stands in for UndefinedBehaviorSanitizer's library, with as many of its words as accidents.c
// reads.
#include "wasm.h"

/** How the compiler describes a check. */
typedef struct {
    const char *file;
    uint32_t line, column;
    const struct {
        uint16_t kind, width;
        char name[];
    } * type;
} Site;

#define TOO_LARGE "cannot be represented"

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming,misc-unused-parameters)
#pragma clang diagnostic ignored "-Wunused-parameter"
#define HANDLE(name, parameters, ...)                                                              \
    VISIBLE void __ubsan_handle_##name parameters;                                                 \
    void __ubsan_handle_##name parameters {                                                        \
        crash("runtime error: " __VA_ARGS__);                                                      \
    }
#define NONE (const Site *site)
#define ONE (const Site *site, long first)
#define TWO (const Site *site, long first, long second)

HANDLE(out_of_bounds_abort, ONE, "index %ld out of bounds for type %s", first, site->type->name)
HANDLE(type_mismatch_v1_abort, ONE, "%s", first == 0 ? "null pointer" : "misaligned address")
HANDLE(add_overflow_abort, TWO, TOO_LARGE)
HANDLE(sub_overflow_abort, TWO, TOO_LARGE)
HANDLE(mul_overflow_abort, TWO, TOO_LARGE)
HANDLE(negate_overflow_abort, ONE, "negation of the lowest number")
HANDLE(divrem_overflow_abort, TWO, "%s", second == 0 ? "division by zero" : TOO_LARGE)
HANDLE(shift_out_of_bounds_abort, TWO, "%s",
       second < 0 || second >= 32 ? "shift exponent" : (first < 0 ? "negative shift" : TOO_LARGE))
HANDLE(load_invalid_value_abort, ONE, "not a valid value for type")
HANDLE(pointer_overflow_abort, TWO, "%s", first == 0 ? "null pointer" : "SEGV")
HANDLE(vla_bound_not_positive_abort, ONE, "an array's size is not positive")
HANDLE(nonnull_arg_abort, NONE, "null pointer")
HANDLE(builtin_unreachable, NONE, "unreachable")
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming,misc-unused-parameters)
