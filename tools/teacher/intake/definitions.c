// What a file is, going by the functions that it defines.
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "intake.h"

static size_t measureWord(const char *text) {
    size_t length = 0;
    while (isalnum((unsigned char)text[length]) || text[length] == '_') {
        length++;
    }
    return length;
}

static const char *skipBlanks(const char *text) {
    while (isspace((unsigned char)*text) || (*text == '/' && measureNonCode(text) > 0)) {
        text += *text == '/' ? measureNonCode(text) : 1;
    }
    return text;
}

/** After a function's name, only a definition goes on with parameters and then a brace. */
static bool isBeforeBody(const char *text) {
    text = skipBlanks(text);
    if (*text != '(') {
        return false;
    }
    do {
        text = skipBlanks(text + 1);
    } while (*text != '\0' && strchr("();", *text) == NULL);
    return *text == ')' && *skipBlanks(text + 1) == '{';
}

/** Gives the functions that are not static, with a space before and after each. */
static Text listDefinitions(const char *source) {
    Text names = {" "};
    bool isStatic = false;
    bool isAfterType = false;
    for (const char *next = skipBlanks(source); *next != '\0';) {
        size_t length = measureWord(next);
        if (length > 0 && isAfterType && !isStatic && isBeforeBody(next + length)) {
            names = makeText("%s%.*s ", names.text, (int)length, next);
        }
        isStatic = strchr(";{}", *next) == NULL &&
                   (isStatic || (length == strlen("static") && startsWith(next, "static")));
        isAfterType = length > 0 || *next == '*';
        length += measureNonCode(next);
        next = skipBlanks(next + (length > 0 ? length : 1));
    }
    return names;
}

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
    static Contract contracts[MAX_LESSONS];
    Text names = listDefinitions(source);
    for (int i = 0; i < course->count; i++) {
        const Lesson *lesson = &course->lessons[i];
        if (contracts[i].count == 0) {
            contracts[i] = lesson->contract;
        }
        counts[i] = 0;
        for (int j = 0; j < contracts[i].count; j++) {
            counts[i] +=
                contains(names.text, makeText(" %s ", contracts[i].functions[j].name).text);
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
