// The PC's half of a lesson's cases for the Nano: a file with a result and a description a line.
#include "cases.h"

#include <stdarg.h>

#include "inside.h"

static FILE *results;

/** A lesson's nano_cases.c takes the place of this. */
__attribute__((weak)) void runCases(void) {
}

void noteCase(int32_t result, const char *form, ...) {
    va_list values;
    va_start(values, form);
    Message description;
    packMessage(description.packed, sizeof description.packed, form, values);
    fprintf(results, "%ld %s\n", (long)result, description.packed);
    va_end(values);
}

static void writeResults(void) {
    char *text = NULL;
    size_t length = 0;
    results = open_memstream(&text, &length);
    runCases();
    fclose(results);
    handBack(CASES_FILE, text, length);
}

void recordCases(void) {
    // After an accident there are no results, which tells the judge.
    runIsolated(findSubject(0), writeResults, PROBING, NULL);
}
