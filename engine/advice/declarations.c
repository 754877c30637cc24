// What the student's file and the lessons' headers declare.
#include <ctype.h>
#include <string.h>

#include "advice.h"

Declaration findNextDeclaration(const char *start, const char *end) {
    for (const char *type = skipBlanks(start); type < end && *type != '\0';
         type = skipToken(type)) {
        const char *name = isTypeWord(type) ? skipToken(type) : "";
        bool isPointer = *name == '*';
        while (*name == '*' || isWord(name, "const")) {
            name = skipToken(name);
        }
        const char *after = skipToken(name);
        if (isNameWord(name) && *after != '\0' && strchr("=;,)[:", *after) != NULL) {
            return (Declaration){copyName(name, name + measureWord(name)),
                                 copyName(type, type + measureWord(type)),
                                 isPointer,
                                 *after == '[',
                                 *after != ';',
                                 name};
        }
    }
    return (Declaration){0};
}

Declaration findDeclaration(const char *start, const char *end, const char *name) {
    Declaration found = {0};
    for (Declaration next = findNextDeclaration(start, end); next.place != NULL;
         next = findNextDeclaration(next.place, end)) {
        found = strcmp(next.name.text, name) == 0 ? next : found;
    }
    return found;
}

Declaration findVisible(const Complaint *complaint, const char *name) {
    const Definition *function = complaint->function;
    Declaration found = function != NULL
                            ? findDeclaration(function->parameters, complaint->place, name)
                            : (Declaration){0};
    const Outline *outline = complaint->outline;
    const char *first = outline->count > 0 ? outline->definitions[0].start : complaint->place;
    return found.place != NULL ? found : findDeclaration(complaint->source, first, name);
}

/** Gives the next line of the headers' names that is about a member of `type`, after `line`. */
static const char *findNextMember(const Course *course, const char *type, const char *line) {
    type += startsWith(type, "const ") ? strlen("const ") : 0;
    Text start = makeText("%.*s.", (int)measureWord(type), type);
    for (int i = 0; i < course->count && line == NULL; i++) {
        for (const char *next = course->lessons[i].contract.names; *next != '\0';
             next = skipLine(next)) {
            if (startsWith(next, start.text)) {
                return next;
            }
        }
    }
    return line != NULL && startsWith(skipLine(line), start.text) ? skipLine(line) : NULL;
}

Name findMemberPath(const Course *course, const char *type, const char *member) {
    Name path = {""};
    for (const char *line = NULL; (line = findNextMember(course, type, line)) != NULL;) {
        const char *own = strchr(line, '.') + 1;
        if (isWord(own, member)) {
            return copyName(own, own + strlen(member));
        }
        Name inner =
            *path.text == '\0' ? findMemberPath(course, skipToken(own), member) : (Name){""};
        if (*inner.text != '\0') {
            SET_TEXT(path.text, "%.*s.%s", (int)measureWord(own), own, inner.text);
        }
    }
    return path;
}

Text listMembers(const Course *course, const char *type) {
    Text list = {""};
    for (const char *line = NULL; (line = findNextMember(course, type, line)) != NULL;) {
        const char *own = strchr(line, '.') + 1;
        list = makeText("%s%s%.*s", list.text, *list.text != '\0' ? ", " : "",
                        (int)measureWord(own), own);
    }
    return list;
}

/** Counts the letters to add, drop, change or swap, whatever their case, up to a little over
 * `limit`. */
static int countSlips(const char *first, const char *second, int limit) {
    while (*first != '\0' && tolower((unsigned char)*first) == tolower((unsigned char)*second)) {
        first++;
        second++;
    }
    if (*first == '\0' || *second == '\0' || limit == 0) {
        return (int)(strlen(first) + strlen(second));
    }
    bool isSwapped = first[0] == second[1] && first[1] == second[0];
    const int steps[][2] = {{1, 1}, {1, 0}, {0, 1}, {1 + isSwapped, 1 + isSwapped}};
    int least = limit;
    for (int i = 0; i < COUNT_OF(steps); i++) {
        int rest = countSlips(first + steps[i][0], second + steps[i][1], limit - 1);
        least = rest < least ? rest : least;
    }
    return 1 + least;
}

int measureSlip(const char *word, const char *other) {
    size_t length = strlen(other);
    int limit = length < 3 ? 0 : (length < 7 ? 1 : 2 + (length > 11));
    int slips = countSlips(word, other, limit);
    return slips <= limit && strcmp(word, other) != 0 ? slips : -1;
}
