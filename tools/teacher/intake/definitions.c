// What a file is, going by the functions that it defines.
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "intake.h"

size_t measureWord(const char *text) {
    size_t length = 0;
    while (isalnum((unsigned char)text[length]) || text[length] == '_') {
        length++;
    }
    return length;
}

const char *skipBlanks(const char *text) {
    while (isspace((unsigned char)*text) || (*text == '/' && measureNonCode(text) > 0)) {
        text += *text == '/' ? measureNonCode(text) : 1;
    }
    return text;
}

size_t measureToken(const char *text) {
    size_t length = measureWord(text) + measureNonCode(text);
    return length > 0 ? length : 1;
}

/** After a function's name, only a definition goes on with parameters and then a brace. */
static const char *findBody(const char *text) {
    text = skipBlanks(text);
    if (*text != '(') {
        return NULL;
    }
    do {
        text = skipBlanks(text + 1);
    } while (*text != '\0' && strchr("();", *text) == NULL);
    return *text == ')' && *skipBlanks(text + 1) == '{' ? skipBlanks(text + 1) : NULL;
}

static void findEnd(Definition *definition, const char *limit) {
    int depth = 0;
    const char *next = definition->body;
    do {
        depth += (*next == '{') - (*next == '}');
        definition->end = next + measureToken(next);
        next = skipBlanks(definition->end);
    } while (depth > 0 && next < limit);
    definition->isOpen = depth > 0;
}

void outlineSource(const char *source, Outline *outline) {
    outline->count = 0;
    const char *start = skipBlanks(source);
    bool isAfterType = false;
    for (const char *next = start; *next != '\0' && outline->count < MOST_DEFINITIONS;) {
        int length = (int)measureWord(next);
        const char *body = length > 0 && isAfterType ? findBody(next + length) : NULL;
        Text word = makeText(" %.*s ", body != NULL ? length : 0, next);
        if (body != NULL && !contains(" if elif for while switch ", word.text)) {
            Definition *found = &outline->definitions[outline->count++];
            *found = (Definition){.start = start, .parameters = next + length, .body = body};
            SET_TEXT(found->name, "%.*s", length, next);
        }
        isAfterType = length > 0 || *next == '*';
        bool isLast = strchr(";{}#", *next) != NULL;
        next = skipBlanks(*next == '#' ? skipLine(next) : next + measureToken(next));
        start = isLast ? next : start;
    }
    for (int i = 0; i < outline->count; i++) {
        findEnd(&outline->definitions[i],
                i + 1 < outline->count ? outline->definitions[i + 1].start : strchr(source, '\0'));
    }
}

const Definition *findDefinition(const Outline *outline, const char *name) {
    for (int i = 0; i < outline->count; i++) {
        if (strcmp(outline->definitions[i].name, name) == 0) {
            return &outline->definitions[i];
        }
    }
    return NULL;
}

bool hasWord(const char *start, const char *end, const char *word) {
    for (const char *next = skipBlanks(start); next < end;
         next = skipBlanks(next + measureToken(next))) {
        if (measureWord(next) == strlen(word) && startsWith(next, word)) {
            return true;
        }
    }
    return false;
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
