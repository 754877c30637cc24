#include <stdlib.h>
#include <string.h>

#include "course.h"

void keepSections(char *text, const char *heading) {
    if (!contains(text, makeText("\n%s", heading).text)) {
        return;
    }
    char *end = text + (skipLine(text) - text);
    bool isKept = false;
    for (const char *line = end, *next = NULL; *line != '\0'; line = next) {
        next = skipLine(line);
        // The empty line before a heading goes with it.
        const char *ahead = *line == '\n' ? next : line;
        isKept = startsWith(ahead, "## ") ? startsWith(ahead, heading) : isKept;
        if (isKept) {
            memmove(end, line, (size_t)(next - line));
            end += next - line;
        }
    }
    *end = '\0';
}

void addIncluded(const Course *course, Selection *chosen) {
    static const Part PARTS[] = {HEADER_FILE, STUB_FILE, SOLUTION_FILE};
    for (int i = course->count - 1; i >= 0; i--) {
        for (int part = 0; part < COUNT_OF(PARTS) && chosen->has[i]; part++) {
            char *text = readTextFile(findPart(course, &course->lessons[i], PARTS[part]).text);
            for (int earlier = 0; earlier < i && text != NULL; earlier++) {
                chosen->has[earlier] |=
                    contains(text, makeText("\"%s.h\"", course->lessons[earlier].name).text);
            }
            free(text);
        }
    }
}

bool isUsedElsewhere(const Course *course, const Lesson *lesson) {
    static Command search;
    search = (Command){.folder = course->root.text};
    addArguments(&search, (const char *[]){"grep", "-rqsE", "--include=*.[ch]",
                                           "--include=program.ini", NULL});
    addArgument(&search, "--exclude-dir=%s", lesson->folder);
    addArgument(&search, "^#include \"%s.h\"|^(needs|may_use).*%s([^0-9]|$)", lesson->name,
                lesson->number);
    addArguments(&search, (const char *[]){"lessons", "solutions", "engine", "firmware", "tools",
                                           "tests/lessons", NULL});
    return runCommand(&search) == 0;
}

void scramble(char *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        bytes[i] = (char)((unsigned char)bytes[i] ^ (0x80U | (i * 37U & 0x7FU)));
    }
}
