#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "site.h"

static const char SPECIALS[] = "&<>\"";
static const char *const ENTITIES[] = {"&amp;", "&lt;", "&gt;", "&quot;"};

static char takeCharacter(const char **html) {
    for (int i = 0; SPECIALS[i] != '\0'; i++) {
        if (startsWith(*html, ENTITIES[i])) {
            *html += strlen(ENTITIES[i]);
            return SPECIALS[i];
        }
    }
    return *(*html)++;
}

char *stripMarkup(const char *html, const char *end) {
    char *text = calloc((size_t)(end - html) + 1, 1);
    for (size_t length = 0; html < end;) {
        if (*html == '<') {
            html += strcspn(html, ">") + 1;
        } else {
            text[length++] = takeCharacter(&html);
        }
    }
    return text;
}

Text nameAnchor(const char *heading) {
    Text anchor = {""};
    for (size_t length = 0; *heading != '\0' && length + 1 < sizeof anchor.text; heading++) {
        unsigned char letter = (unsigned char)*heading;
        if (isalnum(letter) || letter > 127 || strchr(" -_", letter) != NULL) {
            anchor.text[length++] = (char)(letter == ' ' ? '-' : tolower(letter));
        }
    }
    return anchor;
}

static void printString(FILE *out, const char *text) {
    fputc('"', out);
    for (; *text != '\0'; text++) {
        if (!isspace((unsigned char)*text)) {
            fprintf(out, "%s%c", *text == '"' || *text == '\\' ? "\\" : "", *text);
        } else if (!isspace((unsigned char)text[1])) {
            fputc(' ', out);
        }
    }
    fputs("\",", out);
}

void addToSearch(const Site *site, const char *address, const char *title, const char *heading,
                 const char *text) {
    fputc('[', site->searchIndex);
    printString(site->searchIndex, address);
    printString(site->searchIndex, title);
    printString(site->searchIndex, heading);
    printString(site->searchIndex, text);
    fputs("],\n", site->searchIndex);
}
