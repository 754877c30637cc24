#include "code.h"

#include <ctype.h>
#include <string.h>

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
        if (isWord(next, word)) {
            return true;
        }
    }
    return false;
}

const char *skipToken(const char *text) {
    return *text != '\0' ? skipBlanks(text + measureToken(text)) : text;
}

bool isWord(const char *text, const char *word) {
    return measureWord(text) == strlen(word) && startsWith(text, word);
}

bool isOneOfWords(const char *text, const char *words) {
    char word[64];
    SET_TEXT(word, " %.*s ", (int)measureWord(text), text);
    return measureWord(text) > 0 && contains(words, word);
}
