// Things that a teacher may want to look at. None of them changes a grade.
#include <stdlib.h>
#include <string.h>

#include "grading.h"

static void remarkOnSystem(const Lesson *lesson, const char *source, char **remarks) {
    static const char *const SIGNS[] = {
        "__attribute", "##",       "_Pragma", "asm(",   "__asm",  "/proc/",     "fork(",
        "mmap(",       "syscall(", "system(", "fopen(", "dlsym(", "<unistd.h>", "<sys/"};
    for (int i = 0; i < COUNT_OF(SIGNS); i++) {
        if (contains(source, SIGNS[i])) {
            addNote(remarks, "%s: has %.*s, which no lesson needs.", lesson->number,
                    (int)strcspn(SIGNS[i], "("), SIGNS[i]);
            return;
        }
    }
}

void addRemarks(Run *run) {
    for (Result *result = run->results; result < run->results + run->class.count; result++) {
        for (int i = 0; i < run->course->count; i++) {
            const Lesson *lesson = &run->course->lessons[i];
            char *source = strdup(getText(result->marks[i].page, "code"));
            int lineCount = countLines(source);
            stripSource(source);
            remarkOnSystem(lesson, source, &result->remarks);
            if (lineCount > MOST_LINES_SHOWN) {
                addNote(&result->remarks, "%s: is longer than the student's page shows.",
                        lesson->number);
            }
            free(source);
        }
    }
}
