#include "hex.h"

#include <stdlib.h>

#include "workshop.h"

Path buildHex(const char *program) {
    Path hex = makePath("%s/%s.hex", getenv("SCRATCH"), program);
    if (isFile(hex.text)) {
        return hex;
    }
    Cast cast = {.course = getCourse()};
    for (int i = 0; i < cast.course->count; i++) {
        cast.parts[i] = SOLUTION_FILE;
    }
    Workshop shop;
    if (!linkProgram(&shop, &cast, &(Recipe){.name = program, .flavour = NANO}) ||
        !makeHex(&shop) || !copyFile(inWorkshop(&shop, HEX_FILE).text, hex.text)) {
        exit(2);
    }
    closeWorkshop(&shop);
    return hex;
}
