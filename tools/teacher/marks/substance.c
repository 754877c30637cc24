// Tells an attempt from junk that behaves the same, by how much code it has and what that looks at.
#include <stdlib.h>
#include <string.h>

#include "marks.h"

static bool isInContract(const Lesson *lesson, const char *name) {
    for (int i = 0; i < lesson->contract.count; i++) {
        if (strcmp(lesson->contract.functions[i].name, name) == 0) {
            return true;
        }
    }
    return false;
}

void findReach(const Outline *outline, const Lesson *lesson, const char *function,
               bool *isReached) {
    const Definition *own = findDefinition(outline, function);
    if (own == NULL || isReached[own - outline->definitions]) {
        return;
    }
    isReached[own - outline->definitions] = true;
    for (int i = 0; i < outline->count; i++) {
        const char *name = outline->definitions[i].name;
        if (!isReached[i] && !isInContract(lesson, name) && hasWord(own->body, own->end, name)) {
            findReach(outline, lesson, name, isReached);
        }
    }
}

bool doesCall(const Outline *outline, const Lesson *lesson, const char *function,
              const char *other) {
    bool isReached[MOST_DEFINITIONS] = {false};
    findReach(outline, lesson, function, isReached);
    for (int i = 0; i < outline->count; i++) {
        const Definition *next = &outline->definitions[i];
        if (isReached[i] && hasWord(next->body, next->end, other)) {
            return true;
        }
    }
    return false;
}

static void printTokens(FILE *out, const char *start, const char *end) {
    for (const char *next = skipBlanks(start); next < end;
         next = skipBlanks(next + measureToken(next))) {
        if (startsWith(next, "(void)") && next[strlen("(void)") + measureWord(next + 6)] == ';') {
            next = strchr(next, ';'); // A line of the stub's, which uses nothing.
        } else if (*next != '{' && *next != '}') {
            fprintf(out, "%.*s\n", (int)measureToken(next), next);
        }
    }
}

/** Gives the bodies of a function and its helpers, a token on each line. The caller frees it. */
static char *listTokens(const Lesson *lesson, const char *source, const char *function) {
    static Outline outline;
    bool isReached[MOST_DEFINITIONS] = {false};
    outlineSource(source, &outline);
    findReach(&outline, lesson, function, isReached);
    char *tokens = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&tokens, &length);
    fputc('\n', out);
    for (int i = 0; i < outline.count && lesson->kind == FUNCTIONS; i++) {
        if (isReached[i]) {
            printTokens(out, outline.definitions[i].body, outline.definitions[i].end);
        }
    }
    if (lesson->kind != FUNCTIONS) {
        printTokens(out, source, strchr(source, '\0'));
    }
    fclose(out);
    return tokens;
}

static char *listTokensOf(const Course *course, const Lesson *lesson, Part part,
                          const char *function) {
    char *source = readTextFile(findPart(course, lesson, part).text);
    char *tokens = listTokens(lesson, source != NULL ? source : "", function);
    free(source);
    return tokens;
}

static bool usesParameter(const char *source, const char *function, const char *tokens) {
    static Outline outline;
    outlineSource(source, &outline);
    const Definition *own = findDefinition(&outline, function);
    bool hasAny = false;
    const char *name = "";
    for (const char *next = own != NULL ? own->parameters : NULL; next != NULL && next < own->body;
         next = skipBlanks(next + measureToken(next))) {
        if (strchr(",)[", *next) != NULL && *name != '\0' && !startsWith(name, "void")) {
            if (contains(tokens, makeText("\n%.*s\n", (int)measureWord(name), name).text)) {
                return true;
            }
            hasAny = true;
        }
        name = measureWord(next) > 0 ? next : "";
    }
    return !hasAny;
}

static bool hasLoop(const char *tokens) {
    return contains(tokens, "\nfor\n") || contains(tokens, "\nwhile\n");
}

/** Tells whether code leaves work to a function of the course, which may have the loop. */
static bool callsLesson(const Course *course, const char *tokens) {
    for (const char *next = tokens; *next != '\0'; next = skipLine(next)) {
        const Lesson *owner =
            startsWith(skipLine(next), "(\n")
                ? findOwner(course, makeText("%.*s", measureLine(next), next).text)
                : NULL;
        if (owner != NULL && !startsWith(next, "isInside\n")) {
            return true;
        }
    }
    return false;
}

int measureSubstance(const Course *course, const Lesson *lesson, const char *source,
                     const char *function) {
    char *own = listTokens(lesson, source, function);
    char *stub = listTokensOf(course, lesson, STUB_FILE, function);
    char *reference = listTokensOf(course, lesson, SOLUTION_FILE, function);
    int size = 100 * countLines(own) / countLines(reference);
    int substance = usesParameter(source, function, own) ? (size < 100 ? size : 100) : 0;
    substance /= hasLoop(reference) && !hasLoop(own) && !callsLesson(course, own) ? 2 : 1;
    bool isUnwritten = strcmp(own, stub) == 0 || strcmp(own, "\n") == 0;
    free(own);
    free(stub);
    free(reference);
    return isUnwritten ? -1 : substance;
}
