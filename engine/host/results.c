// Both hosts hand results back in files.
#include <stdio.h>

#include "host.h"

bool handBack(const char *name, const void *data, size_t size) {
    FILE *file = fopen(name, "wb");
    if (file == NULL) {
        return false;
    }
    bool isWritten = fwrite(data, 1, size, file) == size;
    return fclose(file) == 0 && isWritten;
}
