// Two ways of going through C text that must tell code from comments and strings.
#include <string.h>

#include "intake.h"

/** Without such a bound, a line full of open quotes would take for ever. */
enum { LONGEST_LITERAL = 500 };

/** Gives the length of the comment at `text`, or 0. */
static size_t measureComment(const char *text) {
    if (startsWith(text, "//")) {
        return (size_t)measureLine(text);
    }
    if (!startsWith(text, "/*")) {
        return 0;
    }
    const char *end = strstr(text + 2, "*/");
    return end != NULL ? (size_t)(end + 2 - text) : strlen(text);
}

/** Gives the length of the string or character at `text`; 0 unless it ends on its line. */
static size_t measureLiteral(const char *text) {
    if (*text != '"' && *text != '\'') {
        return 0;
    }
    size_t length = 1;
    while (length < LONGEST_LITERAL && text[length] != *text && text[length] != '\n' &&
           text[length] != '\0') {
        length += text[length] == '\\' && text[length + 1] != '\0' ? 2 : 1;
    }
    return text[length] == *text ? length + 1 : 0;
}

size_t measureNonCode(const char *text) {
    return measureComment(text) + measureLiteral(text);
}

bool repairPasted(char *source) {
    static const char *const PASTED[][2] = {{"\u00A0", " "}, {"\u202F", " "}, {"\u200B", " "},
                                            {"“", "\""},     {"”", "\""},     {"„", "\""},
                                            {"‘", "'"},      {"’", "'"},      {"‚", "'"}};
    char *end = source;
    const char *next = source;
    while (*next != '\0') {
        size_t length = measureNonCode(next);
        length = length > 0 ? length : 1;
        const char *kept = next;
        for (int i = 0; i < COUNT_OF(PASTED) && kept == next; i++) {
            if (startsWith(next, PASTED[i][0])) {
                kept = PASTED[i][1];
                next += strlen(PASTED[i][0]) - 1;
            }
        }
        memmove(end, kept, length);
        end += length;
        next += length;
    }
    *end = '\0';
    return end != next;
}

void stripSource(char *source) {
    char *end = source;
    for (const char *next = source; *next != '\0';) {
        size_t skipped = measureComment(next) + strspn(next, " \t\n");
        size_t kept = skipped > 0 ? 0 : measureLiteral(next);
        kept += skipped == 0 && kept == 0;
        memmove(end, next, kept);
        end += kept;
        next += skipped + kept;
    }
    *end = '\0';
}
