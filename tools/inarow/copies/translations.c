// What a handout in another language has in place of the course's own files.
#include <stdlib.h>
#include <string.h>

#include "copies.h"

static const Course *current;
static Selection withheld;

/** Tells whether a PO file's entry comes only from the tests of lessons that are left out. */
static bool isKeptBack(const char *entry, const char *end) {
    int count = 0;
    int keptBack = 0;
    for (const char *line = entry; line < end; line = skipLine(line)) {
        Text files = makeText("%.*s", startsWith(line, "#: ") ? measureLine(line) : 0, line);
        for (const char *file = files.text; (file = strchr(file, ' ')) != NULL; count++) {
            file++;
            for (int i = 0; i < current->count; i++) {
                keptBack +=
                    withheld.has[i] &&
                    startsWith(
                        file,
                        makePath("%s/", namePart(&current->lessons[i], TESTS_FOLDER).text).text);
            }
        }
    }
    return count > 0 && keptBack == count;
}

static void trimCatalogue(char *po) {
    char *kept = po;
    for (const char *entry = po, *end = NULL; *entry != '\0'; entry = end) {
        end = strstr(entry, "\n\n");
        end = end != NULL ? end + strlen("\n\n") : entry + strlen(entry);
        if (!isKeptBack(entry, end)) {
            memmove(kept, entry, (size_t)(end - entry));
            kept += end - entry;
        }
    }
    *kept = '\0';
}

static char *rewrite(const char *path) {
    const char *root = current->root.text;
    const char *name = path + strlen(root) + 1;
    char *text =
        endsWith(name, ".po") || (isText(name) && learnTexts(root)) ? readTextFile(path) : NULL;
    if (text != NULL && endsWith(name, ".po")) {
        trimCatalogue(text);
        return text;
    }
    char *words = text != NULL ? translateDocument(root, name, text) : NULL;
    free(text);
    return words;
}

Rewriter chooseRewriter(const Course *course, const Edition *edition) {
    if (edition->language.code[0] == '\0') {
        return NULL;
    }
    if (strcmp(edition->language.code, getLanguage()) != 0) {
        speak(course->root.text, edition->language.code);
    }
    current = course;
    withheld = edition->withheld;
    return rewrite;
}
