// A translation keeps the English names of the headings that it links to, and gets its own here.
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "language.h"

Text makeAnchor(const char *heading) {
    enum { LATIN = 0xC3, FIRST_SMALL = 0x9F, SMALL = 0x20, MARKS = 0xE2 };
    Text anchor = {""};
    size_t length = 0;
    const unsigned char *letter = (const unsigned char *)heading;
    for (; strchr("\n", *letter) == NULL && length + 1 < sizeof anchor.text; letter++) {
        if (*letter == MARKS && measureCharacter((const char *)letter) == 3) {
            letter += 2;
        } else if (length > 0 && letter[-1] == LATIN && *letter < FIRST_SMALL) {
            anchor.text[length++] = (char)(*letter + SMALL);
        } else if (isalnum(*letter) || *letter > 127 || strchr(" -_", *letter) != NULL) {
            anchor.text[length++] = (char)(*letter == ' ' ? '-' : tolower(*letter));
        }
    }
    return anchor;
}

static Text sought, found;

static const char *lookForHeading(const char *phrase) {
    if (strcmp(makeAnchor(phrase).text, sought.text) == 0) {
        found = makeAnchor(translate(phrase));
        sought = (Text){"#"};
    }
    return phrase;
}

static Text translateAnchor(const char *root, const char *file, Text anchor) {
    sought = found = anchor;
    Path whole = resolvePath(file);
    Path top = makePath("%s/", resolvePath(root).text);
    char *text = startsWith(whole.text, top.text) ? readFile(whole.text, NULL) : NULL;
    if (text != NULL) {
        free(replacePhrases(whole.text + strlen(top.text), text, lookForHeading));
    }
    free(text);
    return found;
}

char *translateDocument(const char *root, const char *path, const char *text) {
    char *words = replacePhrases(path, text, translate);
    char *result = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&result, &length);
    Path own = makePath("%s/%s", root, path);
    const char *rest = words;
    for (const char *link = NULL; endsWith(path, ".md") && (link = strstr(rest, "](")) != NULL;) {
        link += strlen("](");
        const char *mark = link + strcspn(link, "#)\n");
        fwrite(rest, 1, (size_t)(mark - rest), out);
        rest = mark;
        if (*mark == '#') {
            rest += strcspn(rest, ")\n");
            Path target = makePath("%s/%.*s", findParent(own.text).text, (int)(mark - link), link);
            Text anchor = makeText("%.*s", (int)(rest - mark - 1), mark + 1);
            fprintf(out, "#%s",
                    translateAnchor(root, mark > link ? target.text : own.text, anchor).text);
        }
    }
    fputs(rest, out);
    fclose(out);
    free(words);
    return result;
}
