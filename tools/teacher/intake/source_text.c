// Two ways of going through C text that must tell code from comments and strings.
#include <string.h>

#include "intake.h"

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
    for (const char *next = skipBlanks(source); *next != '\0';) {
        size_t length = measureToken(next);
        const char *following = skipToken(next);
        memmove(end, next, length);
        end += length;
        next = following;
    }
    *end = '\0';
}
