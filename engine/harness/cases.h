/**
 * @file
 * Cases that run twice, on the PC and on a simulated Nano, and must give the same results on both.
 *
 * They run only once the suite has passed, so the PC's results are right ones. A lesson has such
 * cases if there is a nano_cases.c beside its suite. That file is compiled for both machines, so it
 * may use only the lessons' headers.
 */
#ifndef CASES_H
#define CASES_H

#include <stdint.h>

/** Each nano_cases.c defines this. */
void runCases(void);

/** What the Nano sends for each case. */
typedef struct {
    int32_t value;
    int32_t hasOverflowed; /**< in the student's file, in this case or an earlier one */
} CaseResult;

#ifdef __AVR__
void sendResult(int32_t result);
#define NOTE_CASE(result, ...) sendResult((int32_t)(result))
#else
#include "message.h"

/** Notes a result, with a description in printf's form, such as `scale(%d, %d)`. */
#define NOTE_CASE(result, ...) noteCase((int32_t)(result), __VA_ARGS__)
void noteCase(int32_t result, const char *form, ...) __attribute__((format(printf, 2, 3)));
#endif

#endif
