// What a file is, going by the functions that it defines.
#include <stdlib.h>
#include <string.h>

#include "intake.h"

/** Any file may have a main, so a program must also include what its reference does. */
static bool hasSameIncludes(const Course *course, const Lesson *lesson, const char *source) {
    char *reference = readTextFile(findPart(course, lesson, SOLUTION_FILE).text);
    int found = 0;
    int wanted = 0;
    for (const char *line = reference; line != NULL && *line != '\0'; line = skipLine(line)) {
        if (startsWith(line, "#include \"")) {
            wanted++;
            found += contains(source, makeText("%.*s", measureLine(line), line).text);
        }
    }
    free(reference);
    return found > 0 && found == wanted;
}

void countDefinitions(const Course *course, const char *source, int *counts) {
    static Outline outline;
    outlineSource(source, &outline);
    for (int i = 0; i < course->count; i++) {
        const Lesson *lesson = &course->lessons[i];
        counts[i] = 0;
        for (int j = 0; j < lesson->contract.count; j++) {
            const Definition *found = findDefinition(&outline, lesson->contract.functions[j].name);
            counts[i] += found != NULL && !hasWord(found->start, found->parameters, "static");
        }
        if (lesson->kind == PROGRAM && counts[i] > 0 && !hasSameIncludes(course, lesson, source)) {
            counts[i] = 0;
        }
    }
}

bool hasOwnCode(const Course *course, const Lesson *lesson, const char *source) {
    char *stub = readTextFile(findPart(course, lesson, STUB_FILE).text);
    char *own = strdup(source);
    bool isOwn = stub == NULL || own == NULL;
    if (!isOwn) {
        stripSource(stub);
        stripSource(own);
        isOwn = strcmp(stub, own) != 0;
    }
    free(stub);
    free(own);
    return isOwn;
}
