#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "course.h"

/** In a formatted header, a prototype starts at the margin and has its bracket on that line. */
static const char *findBracket(const char *line) {
    const char *bracket = line + strcspn(line, "(/;{\n");
    bool isPrototype = isalpha((unsigned char)line[0]) && *bracket == '(' &&
                       !startsWith(line, "typedef") && !startsWith(line, "static") &&
                       !startsWith(line, "extern");
    return isPrototype ? bracket : NULL;
}

Contract readContract(const Course *course, const Lesson *lesson) {
    if (lesson->kind == PROGRAM) {
        return (Contract){1, {{"main", "int main(void)"}}};
    }
    Contract contract = {0};
    char *header = readFile(findPart(course, lesson, HEADER_FILE).text, NULL);
    for (const char *line = header; line != NULL && *line != '\0'; line = skipLine(line)) {
        const char *bracket = findBracket(line);
        if (bracket == NULL || contract.count == MAX_FUNCTIONS) {
            continue;
        }
        const char *name = bracket;
        while (name > line && (isalnum((unsigned char)name[-1]) || name[-1] == '_')) {
            name--;
        }
        int index = contract.count++;
        SET_TEXT(contract.functions[index].name, "%.*s", (int)(bracket - name), name);
        SET_TEXT(contract.functions[index].prototype, "%.*s", (int)strcspn(line, ";"), line);
    }
    free(header);
    return contract;
}

const Lesson *findOwner(const Course *course, const char *function) {
    for (int i = 0; i < course->count; i++) {
        Contract contract = readContract(course, &course->lessons[i]);
        for (int j = 0; j < contract.count; j++) {
            if (strcmp(contract.functions[j].name, function) == 0) {
                return &course->lessons[i];
            }
        }
    }
    return NULL;
}
