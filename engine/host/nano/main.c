#include <stdbool.h>

#include "cases.h"
#include "mailbox.h"

static bool hasOverflowed;

// An overflow can give the right result by luck, so the student's file is compiled to call these.
#define DEFINE_HANDLER(name, symbol)                                                               \
    void name(void) __asm__(symbol);                                                               \
    void name(void) {                                                                              \
        hasOverflowed = true;                                                                      \
    }
DEFINE_HANDLER(noteSum, "__ubsan_handle_add_overflow")
DEFINE_HANDLER(noteDifference, "__ubsan_handle_sub_overflow")
DEFINE_HANDLER(noteProduct, "__ubsan_handle_mul_overflow")
DEFINE_HANDLER(noteNegation, "__ubsan_handle_negate_overflow")
DEFINE_HANDLER(noteQuotient, "__ubsan_handle_divrem_overflow")

void sendResult(int32_t result) {
    const CaseResult both = {result, hasOverflowed};
    sendBytes(&both, sizeof both);
}

int main(void) {
    runCases();
    endProgram();
    return 0;
}
