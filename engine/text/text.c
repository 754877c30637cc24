#include "text.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

void formatText(char *text, size_t size, const char *form, ...) {
    va_list values;
    va_start(values, form);
    vsnprintf(text, size, form, values);
    va_end(values);
}

bool startsWith(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

bool endsWith(const char *text, const char *end) {
    size_t length = strlen(text);
    return length >= strlen(end) && strcasecmp(text + length - strlen(end), end) == 0;
}

bool contains(const char *text, const char *part) {
    return strstr(text, part) != NULL;
}

const char *skipToLine(const char *text, int number) {
    for (int i = 1; i < number && *text != '\0'; i++) {
        text = skipLine(text);
    }
    return text;
}

int measureLine(const char *text) {
    return (int)strcspn(text, "\n");
}

const char *skipLine(const char *text) {
    text += measureLine(text);
    return *text == '\n' ? text + 1 : text;
}

int countLines(const char *text) {
    int count = 0;
    for (; *text != '\0'; text = skipLine(text)) {
        count++;
    }
    return count;
}

bool readWholeNumber(const char *text, long least, long most, long *number) {
    char *end = NULL;
    *number = strtol(text, &end, 10);
    return end > text && *end == '\0' && *number >= least && *number <= most;
}

bool readAmount(const char *text, double most, double *amount) {
    Text copy = makeText("%s", text);
    char *comma = strchr(copy.text, ',');
    if (comma != NULL) {
        *comma = '.';
    }
    char *end = NULL;
    *amount = strtod(copy.text, &end);
    return end > copy.text && end[strspn(end, " %")] == '\0' && *amount >= 0 && *amount <= most;
}

int measureCharacter(const char *text) {
    const unsigned char *bytes = (const unsigned char *)text;
    if (bytes[0] < 0x80) {
        return 1;
    }
    if (bytes[0] < 0xC2 || bytes[0] > 0xF4) {
        return 0;
    }
    int length = 2 + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    for (int i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0U) != 0x80) {
            return 0;
        }
    }
    bool isOverlong =
        (bytes[0] == 0xE0 && bytes[1] < 0xA0) || (bytes[0] == 0xF0 && bytes[1] < 0x90);
    bool isUnassignable =
        (bytes[0] == 0xED && bytes[1] >= 0xA0) || (bytes[0] == 0xF4 && bytes[1] >= 0x90);
    return isOverlong || isUnassignable ? 0 : length;
}

int countCharacters(const char *text, int bytes) {
    int count = 0;
    for (int i = 0; i < bytes; i++) {
        count += ((unsigned char)text[i] & 0xC0U) != 0x80;
    }
    return count;
}

bool isUnprintable(const char *character) {
    const unsigned char *bytes = (const unsigned char *)character;
    bool isControl = (bytes[0] < ' ' && bytes[0] != '\n') || bytes[0] == 0x7F ||
                     (bytes[0] == 0xC2 && bytes[1] < 0xA0);
    bool turnsText = (startsWith(character, "\xE2\x80") && bytes[2] >= 0xA8 && bytes[2] <= 0xAE) ||
                     (startsWith(character, "\xE2\x81") && bytes[2] >= 0xA6 && bytes[2] <= 0xA9);
    return isControl || turnsText || (startsWith(character, "\xEF\xBF") && bytes[2] >= 0xBE);
}

void makePrintable(char *text) {
    while (*text != '\0') {
        int length = measureCharacter(text);
        if (length == 0 || isUnprintable(text)) {
            *text = *text == '\t' ? ' ' : '?';
            length = 1;
        }
        text += length;
    }
}

uint64_t hashBytes(uint64_t hash, const void *bytes, size_t size) {
    // Tells files apart, eight bytes at a time. It is not meant to withstand a forger.
    hash ^= size;
    for (size_t done = 0; done <= size; done += sizeof(uint64_t)) {
        uint64_t word = 0;
        size_t left = size - done;
        memcpy(&word, (const char *)bytes + done, left < sizeof word ? left : sizeof word);
        hash = (hash + word + 1) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 29U;
    }
    return hash;
}

Text makeText(const char *form, ...) {
    Text text;
    va_list values;
    va_start(values, form);
    vsnprintf(text.text, sizeof text.text, form, values);
    va_end(values);
    return text;
}

Path makePath(const char *form, ...) {
    Path path;
    va_list values;
    va_start(values, form);
    vsnprintf(path.text, sizeof path.text, form, values);
    va_end(values);
    return path;
}

Path findParent(const char *path) {
    const char *slash = strrchr(path, '/');
    return makePath("%.*s", slash != NULL ? (int)(slash - path) : 0, path);
}

const char *findBaseName(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}

bool isSameButForSpacing(const char *first, const char *second) {
    for (;; first++, second++) {
        first += strspn(first, " \t\n");
        second += strspn(second, " \t\n");
        if (*first != *second || *first == '\0') {
            return *first == *second;
        }
    }
}

Text padText(const char *text, int width) {
    int bytes = (int)strlen(text);
    int more = bytes - countCharacters(text, bytes);
    return makeText("%*s", width < 0 ? width - more : width + more, text);
}

int measureListMarker(const char *line) {
    const char *marker = line + strspn(line, " ");
    const char *dot = marker + strspn(marker, "0123456789");
    bool isItem = dot > marker ? startsWith(dot, ". ") : startsWith(dot, "- ");
    return isItem ? (int)(dot + 2 - line) : 0;
}
