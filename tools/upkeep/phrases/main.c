// Prints the phrases of some of the course's files as entries of a PO file.
//
//     phrases FILE...
#include <stdlib.h>
#include <string.h>

#include "language.h"

static const char *file;

static const char *printEntry(const char *id) {
    printf("#: %s\nmsgid \"", file);
    for (const char *next = id; *next != '\0'; next++) {
        printf(*next == '\n' ? "\\n" : (strchr("\"\\", *next) != NULL ? "\\%c" : "%c"), *next);
    }
    printf("\"\nmsgstr \"\"\n\n");
    return id;
}

int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        file = argv[i];
        char *text = readTextFile(file);
        if (text == NULL) {
            perror(file);
            return 2;
        }
        free(replacePhrases(file, text, printEntry));
        free(text);
    }
    return 0;
}
