// The PC's half of a lesson's cases for the Nano: a file with a result and a description a line.
#include "cases.h"

#include <stdarg.h>
#include <unistd.h>

#include "inside.h"

static FILE *results;

/** A lesson's nano_cases.c takes the place of this. */
__attribute__((weak)) void runCases(void) {
}

void noteCase(int32_t result, const char *form, ...) {
    va_list values;
    va_start(values, form);
    fprintf(results, "%ld ", (long)result);
    vfprintf(results, form, values);
    fputc('\n', results);
    va_end(values);
}

static void writeResults(void) {
    results = fopen(CASES_FILE, "w");
    ck_assert(results != NULL);
    runCases();
    fclose(results);
}

void recordCases(void) {
    if (runIsolated(findSubject(0), writeResults, PROBING, NULL) != PASSED) {
        (void)!truncate(CASES_FILE, 0); // An empty file tells the judge.
    }
}
