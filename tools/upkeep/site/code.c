// Colours C. docs/site/site.css has the colours.
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "site.h"

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789"

static const char KEYWORDS[] = " break case const continue default do else enum extern for goto if "
                               "inline return sizeof static struct switch typedef union volatile "
                               "while ";
static const char TYPES[] = " bool char double float int long short signed unsigned void size_t "
                            "int8_t int16_t int32_t uint8_t uint16_t uint32_t ";

/** Gives the length of the token that starts here, and its class if it has one. */
static size_t readToken(const char *code, const char **class) {
    *class = "comment";
    if (startsWith(code, "//")) {
        return (size_t)measureLine(code);
    }
    if (startsWith(code, "/*")) {
        const char *end = strstr(code + 2, "*/");
        return end != NULL ? (size_t)(end + 2 - code) : strlen(code);
    }
    *class = "literal";
    size_t length = 1;
    if (*code == '"' || *code == '\'') {
        while (code[length] != *code && code[length] != '\n' && code[length] != '\0') {
            length += code[length] == '\\' && code[length + 1] != '\0' ? 2 : 1;
        }
        return length + (code[length] == *code);
    }
    if (*code != '#' && strchr(LETTERS, *code) == NULL) {
        *class = NULL;
        return 1 + strcspn(code + 1, LETTERS "#/\"'");
    }
    length += strspn(code + 1, LETTERS);
    Text word = makeText(" %.*s ", (int)length, code);
    if (!isdigit((unsigned char)*code) && !contains(" true false NULL ", word.text)) {
        *class = *code == '#' || contains(KEYWORDS, word.text) ? "keyword" : NULL;
        *class = contains(TYPES, word.text) ? "type" : *class;
    }
    return length;
}

void printColouredCode(FILE *out, const Draft *draft, const char *code) {
    fputs("<pre tabindex=\"0\">", out);
    while (*code != '\0') {
        const char *class = NULL;
        size_t length = readToken(code, &class);
        Path address = findExplanation(draft, code, length);
        const char *closing = class != NULL ? "</span>" : "";
        if (class != NULL) {
            fprintf(out, "<span class=\"%s\">", class);
        } else if (address.text[0] != '\0') {
            fprintf(out, "<a class=\"name\" href=\"%s\">", address.text);
            closing = "</a>";
        }
        char *token = strndup(code, length);
        printEscaped(out, token);
        fputs(closing, out);
        free(token);
        code += length;
    }
    fputs("</pre>\n", out);
}
