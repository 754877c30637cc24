#include <string.h>

#include "base.h"

void printEscaped(FILE *out, const char *text) {
    while (*text != '\0') {
        int length = measureCharacter(text);
        if (strchr("<>&\"'", *text) != NULL) {
            fprintf(out, "&#%d;", *text);
        } else if (*text == '\t') {
            fputs("    ", out);
        } else if (length == 0 || isUnprintable(text)) {
            fputc('?', out);
        } else {
            fwrite(text, 1, (size_t)length, out);
        }
        text += length > 0 ? length : 1;
    }
}
