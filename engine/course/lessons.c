#include "lessons.h"

#include <ctype.h>
#include <string.h>

#include "code.h"

const Lesson *setOwnFile(Course *course, const char *folder, const char *name) {
    enum { CPU_SECONDS = 5 };
    Lesson *own = &course->lessons[course->count];
    *own =
        (Lesson){PROGRAM, .limits.cpuSeconds = CPU_SECONDS, .contract = parseContract(PROGRAM, "")};
    SET_TEXT(own->folder, "%s", folder);
    SET_TEXT(own->name, "%s", name);
    return own;
}

bool isOwnFile(const Lesson *lesson) {
    return lesson->number[0] == '\0';
}

Path namePart(const Lesson *lesson, Part part) {
    if (isOwnFile(lesson)) {
        return makePath("%s%s%s.c", lesson->folder, *lesson->folder != '\0' ? "/" : "",
                        lesson->name);
    }
    switch (part) {
    case STUDENT_FILE:
        return makePath("lessons/%s/%s.c", lesson->folder, lesson->name);
    case HEADER_FILE:
        return makePath("lessons/%s/%s.h", lesson->folder, lesson->name);
    case LESSON_TEXT:
        return makePath("lessons/%s/README.md", lesson->folder);
    case HINTS_TEXT:
        return makePath("lessons/%s/hints.md", lesson->folder);
    case SOLUTION_FILE:
        return makePath("solutions/%s/%s.c", lesson->folder, lesson->name);
    case SOLUTION_TEXT:
        return makePath("solutions/%s/README.md", lesson->folder);
    case ANSWERS_TEXT:
        return makePath("solutions/%s/think-first.md", lesson->folder);
    case GIVEN_FILE:
        return makePath("tests/lessons/%s/given.bin", lesson->folder);
    case STUB_FILE:
        return makePath("tests/lessons/%s/stub.c", lesson->folder);
    default:
        return makePath("tests/lessons/%s", lesson->folder);
    }
}

bool isExtra(const Lesson *lesson) {
    return lesson->number[0] == 'x';
}

/** In a formatted header, a prototype starts at the margin and has its bracket on that line. */
static const char *findBracket(const char *line) {
    const char *bracket = line + strcspn(line, "(/;{\n");
    bool isPrototype = isalpha((unsigned char)line[0]) && *bracket == '(' &&
                       !startsWith(line, "typedef") && !startsWith(line, "static") &&
                       !startsWith(line, "extern");
    return isPrototype ? bracket : NULL;
}

/** Adds what a `typedef` with braces declares. */
static void addTypeNames(Contract *contract, const char *next) {
    const char *end = next;
    while (*end != '\0' && *end != '}') {
        end = skipToken(end);
    }
    const char *type = skipToken(end);
    int length = (int)measureWord(type);
    bool isEnum = isWord(skipToken(next), "enum");
    const char *first = next;
    for (const char *before = next; next < end; before = next, next = skipToken(next)) {
        first = strchr("{;", *before) != NULL ? next : first;
        size_t used = strlen(contract->names);
        bool isName = measureWord(next) > 0;
        if (isEnum && isName && strchr("{,", *before) != NULL) {
            formatText(contract->names + used, sizeof contract->names - used, "%.*s\n",
                       (int)measureWord(next), next);
        } else if (!isEnum && isName && *before != '[' && strchr(";,[", *skipToken(next)) != NULL) {
            formatText(contract->names + used, sizeof contract->names - used, "%.*s.%.*s %.*s\n",
                       length, type, (int)measureWord(next), next, (int)measureWord(first), first);
        }
    }
    SET_TEXT(contract->names, "%s", makeText("%s%.*s\n", contract->names, length, type).text);
}

Contract parseContract(Kind kind, const char *header) {
    if (kind == PROGRAM) {
        return (Contract){1, {{"main", "int main(void)"}}, ""};
    }
    Contract contract = {0};
    for (const char *line = header; *line != '\0'; line = skipLine(line)) {
        if (startsWith(line, "typedef") && line[strcspn(line, "{;")] == '{') {
            addTypeNames(&contract, line);
        } else if (startsWith(line, "enum")) {
            addTypeNames(&contract, line - (line > header));
        } else if (startsWith(line, "#define ") &&
                   !startsWith(line + measureLine(line) - 2, "_H")) {
            const char *name = skipBlanks(line + strlen("#define"));
            SET_TEXT(contract.names, "%s",
                     makeText("%s%.*s\n", contract.names, (int)measureWord(name), name).text);
        }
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
    return contract;
}

const Lesson *findOwner(const Course *course, const char *function) {
    for (int i = 0; i < course->count; i++) {
        Contract contract = course->lessons[i].contract;
        for (int j = 0; j < contract.count; j++) {
            if (strcmp(contract.functions[j].name, function) == 0) {
                return &course->lessons[i];
            }
        }
    }
    return NULL;
}

bool isWithoutMemory(const Course *course, const char *name) {
    static const char *const STARTS[] = {"__asan_",      "__ubsan_", "__sanitizer_",
                                         "__stack_chk_", "_GLOBAL_", "llvm.",
                                         "memset",       "memcpy",   "memcmp"};
    bool isKnown = strcmp(name, "abs") == 0;
    for (int i = 0; i < COUNT_OF(STARTS); i++) {
        isKnown |= startsWith(name, STARTS[i]);
    }
    const Lesson *owner = findOwner(course, name);
    return isKnown || (owner != NULL && owner->hasReference && owner->limits.steps > 0);
}

/** Takes the next sign of some code. A comment is one sign, which tells only if it has a TODO. */
static int takeSign(const char **code) {
    enum { COMMENT = 256, REMINDER };
    const char *start = *code + strspn(*code, " \t\r\n\f\v");
    const char *end = startsWith(start, "/*") ? strstr(start + 1, "*/") : NULL;
    end = startsWith(start, "//") ? skipLine(start) : end != NULL ? end + 2 : NULL;
    if (end == NULL) {
        *code = start + (*start != '\0');
        return (unsigned char)*start;
    }
    *code = end;
    const char *reminder = strstr(start, "TODO");
    return reminder != NULL && reminder < end ? REMINDER : COMMENT;
}

bool isSameStub(const char *source, const char *stub) {
    for (int sign = takeSign(&source); sign == takeSign(&stub); sign = takeSign(&source)) {
        if (sign == '\0') {
            return true;
        }
    }
    return false;
}
