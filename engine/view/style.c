#include <stdarg.h>
#include <string.h>

#include "view.h"

static bool isColoured, isWrapping = true;

Text putIntoWords(const char *packed) {
    Text words;
    unpackMessage(words.text, sizeof words.text, packed, translate);
    makePrintable(words.text);
    return words;
}

void allowColours(bool areAllowed) {
    isColoured = areAllowed;
}

void allowWrapping(bool isAllowed) {
    isWrapping = isAllowed;
}

void printIn(FILE *out, Colour colour, const char *form, ...) {
    static const char *const CODES[] = {[GOOD] = "32",  [BAD] = "1;31", [NOTABLE] = "33",
                                        [STRONG] = "1", [FAINT] = "2",  [INVERSE] = "1;7"};
    if (isColoured) {
        fprintf(out, "\033[%sm", CODES[colour]);
    }
    va_list values;
    va_start(values, form);
    vfprintf(out, translate(form), values);
    va_end(values);
    fputs(isColoured ? "\033[0m" : "", out);
}

void printHanging(FILE *out, int indent, const char *words) {
    const char *line = words;
    do {
        int length = (int)strcspn(line, " \n");
        while (line[length] == ' ') {
            int longer = length + 1 + (int)strcspn(line + length + 1, " \n");
            if (isWrapping && indent + countCharacters(line, longer) >= SCREEN_COLUMNS) {
                break;
            }
            length = longer;
        }
        fprintf(out, "%*s%.*s\n", isWrapping && line > words ? indent : 0, "", length, line);
        line += length;
        line += strspn(line, " \n");
    } while (*line != '\0');
}

void printWrapped(FILE *out, int indent, const char *form, ...) {
    char text[4096];
    va_list values;
    va_start(values, form);
    vsnprintf(text, sizeof text, translate(form), values);
    va_end(values);
    if (*text != '\0') {
        fprintf(out, "%*s", isWrapping ? indent : 0, "");
        printHanging(out, indent, text);
    }
}

Text clipLine(const char *line, int width) {
    int length = measureLine(line);
    bool isCut = countCharacters(line, length) > width;
    while (isCut && countCharacters(line, length) > width - 3) {
        length--;
    }
    return makeText("%.*s%s", length, line, isCut ? "..." : "");
}

int widenColumn(int least, const char *words) {
    int width = countCharacters(words, (int)strlen(words));
    return width > least ? width : least;
}

int printClipped(FILE *out, const char *line, int width) {
    Text clipped = clipLine(line, width);
    fputs(clipped.text, out);
    return widenColumn(0, clipped.text);
}

void printMarkdown(FILE *out, const char *text, size_t length) {
    bool isCode = false;
    const char *end = text + length;
    for (const char *line = text; line < end; line = skipLine(line)) {
        int width = (int)strcspn(line, "\r\n");
        if (startsWith(line, "```")) {
            isCode = !isCode;
        } else if (isCode || width == 0) {
            fprintf(out, "%s%.*s\n", width > 0 ? "    " : "", width, line);
        } else if (line[0] == '#') {
            int marks = (int)strspn(line, "# ");
            printIn(out, STRONG, "%.*s", width - marks, line + marks);
            fputc('\n', out);
        } else if (line[0] == '|' || startsWith(line, "    ")) {
            fprintf(out, "%.*s\n", width, line);
        } else {
            // The file's lines are wider than the screen, so a paragraph is joined and broken anew.
            int indent = measureListMarker(line);
            Text paragraph = makeText("%.*s", width, line);
            while (skipLine(line) < end && strchr("\r\n#|", *skipLine(line)) == NULL &&
                   !startsWith(skipLine(line), "```") &&
                   (indent == 0 || measureListMarker(skipLine(line)) == 0)) {
                line = skipLine(line) + strspn(skipLine(line), " ");
                paragraph = makeText("%s %.*s", paragraph.text, (int)strcspn(line, "\r\n"), line);
            }
            printHanging(out, indent, paragraph.text);
        }
    }
}
