// Things that a teacher may want to look at. None of them changes a grade.
#include <stdlib.h>
#include <string.h>

#include "grading.h"

static void remarkOnSystem(const Lesson *lesson, const char *source, const char *reference,
                           Notes *remarks) {
    static const char *const SIGNS[] = {
        "__attribute", "##",       "_Pragma", "asm(",   "__asm",  "/proc/",     "fork(",
        "mmap(",       "syscall(", "system(", "fopen(", "dlsym(", "<unistd.h>", "<sys/"};
    for (int i = 0; i < COUNT_OF(SIGNS); i++) {
        if (contains(source, SIGNS[i]) && !contains(reference, SIGNS[i])) {
            addNote(remarks, "%s: has %.*s, which no lesson needs.", lesson->number,
                    (int)strcspn(SIGNS[i], "("), SIGNS[i]);
            return;
        }
    }
}

void addRemarks(Run *run) {
    for (Result *result = run->results; result < run->results + run->class.count; result++) {
        const json_t *projects = json_object_get(result->page, "projects");
        for (size_t i = 0; i < json_array_size(projects); i++) {
            addNote(&result->remarks, "Has a project, %s, which is on their page.",
                    getText(json_array_get(projects, i), "name"));
        }
        for (int i = 0; i < run->course->count; i++) {
            const Lesson *lesson = &run->course->lessons[i];
            char *source = strdup(getText(result->marks[i].page, "code"));
            int lineCount = countLines(source);
            stripSource(source);
            char *reference = readTextFile(findPart(run->course, lesson, SOLUTION_FILE).text);
            remarkOnSystem(lesson, source, reference != NULL ? reference : "", &result->remarks);
            free(reference);
            if (lineCount > MOST_LINES_SHOWN) {
                addNote(&result->remarks, "%s: is longer than the student's page shows.",
                        lesson->number);
            }
            free(source);
        }
    }
}
