#include <stdarg.h>
#include <stdlib.h>

#include "base.h"

void *resize(void *array, size_t count, size_t size) {
    void *resized = realloc(array, count > 0 ? count * size : 1);
    if (resized == NULL) {
        complain("There is not enough memory.");
        exit(2);
    }
    return resized;
}

bool isColourRefused(void) {
    const char *refusal = getenv("NO_COLOR");
    return refusal != NULL && *refusal != '\0';
}

bool readCatalogue(const char *path) {
    char *po = path != NULL ? readFile(path, NULL) : NULL;
    if (po == NULL) {
        return false;
    }
    addTranslations(po);
    free(po);
    return true;
}

void complain(const char *form, ...) {
    char text[8192];
    bool wasPaused = pauseTranslations(false);
    form = translate(form);
    pauseTranslations(wasPaused);
    va_list values;
    va_start(values, form);
    vsnprintf(text, sizeof text, form, values);
    va_end(values);
    makePrintable(text);
    fflush(stdout);
    fprintf(stderr, "%s\n", text);
}
