#include <stdio.h>
#include <string.h>

#include "fit.h"
#include "position.h"

typedef struct {
    Line lines[DROP_LINES];
    uint8_t linesThrough[DROP_CELLS][CROSSINGS];
    int count;
} Geometry;

static void addLine(Geometry *geometry, int direction, Line line) {
    for (int place = 0; place < DROP_NEEDED; place++) {
        int cell = line.firstCell + place * line.step;
        geometry->linesThrough[cell][direction * DROP_NEEDED + place] = (uint8_t)geometry->count;
    }
    geometry->lines[geometry->count++] = line;
}

static void findLines(Geometry *geometry) {
    // The two diagonals both go upwards, so that mirror images are of one kind.
    static const Position STEPS[] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    static const int FIRST_KINDS[] = {0, 6, 9, 9};
    memset(geometry->linesThrough, NO_LINE, sizeof geometry->linesThrough);
    for (int direction = 0; direction < 4; direction++) {
        Position step = STEPS[direction];
        for (int cell = 0; cell < DROP_CELLS; cell++) {
            int endRow = cell % DROP_ROWS + (DROP_NEEDED - 1) * step.row;
            int endCol = cell / DROP_ROWS + (DROP_NEEDED - 1) * step.col;
            if (endRow < DROP_ROWS && endCol >= 0 && endCol < DROP_COLS) {
                addLine(geometry, direction,
                        (Line){(uint8_t)(FIRST_KINDS[direction] + cell % DROP_ROWS), (uint8_t)cell,
                               (int8_t)(step.col * DROP_ROWS + step.row)});
            }
        }
    }
}

/** Prints an array of small numbers in braces. `sizes` are its dimensions, and then 0. */
static const int8_t *printArray(const int8_t *number, const int *sizes) {
    if (sizes[0] == 0) {
        printf("%d", *number);
        return number + 1;
    }
    printf("{");
    for (int i = 0; i < sizes[0]; i++) {
        printf("%s", i == 0 ? "" : sizes[1] == 0 ? "," : ",\n");
        number = printArray(number, sizes + 1);
    }
    printf("}");
    return number;
}

static void printTable(const char *before, const void *table, const int *sizes) {
    printf("%s\n", before);
    printArray(table, sizes);
}

void printTables(const Weights *weights) {
    Geometry geometry = {0};
    findLines(&geometry);
    printf("// Written by tools/upkeep/fit_master; see docs/master.md.\n"
           "#include \"drop_tables.h\"\n\n// clang-format off\n");
    printTable("const Line ALL_LINES[DROP_LINES] IN_FLASH =", geometry.lines,
               (int[]){DROP_LINES, 3, 0});
    printTable(";\n\nconst uint8_t LINES_THROUGH[DROP_CELLS][CROSSINGS] IN_FLASH =",
               geometry.linesThrough, (int[]){DROP_CELLS, CROSSINGS, 0});
    printTable(";\n\nconst Weights WEIGHTS IN_FLASH = {\n.lines =", weights->lines,
               (int[]){2, LINE_KINDS, PATTERNS, 0});
    printTable(",\n.inputs =", weights->inputs, (int[]){INPUTS, NEURONS, 0});
    printTable(",\n.outputs =", weights->outputs, (int[]){2, NEURONS, 0});
    printf("};\n");
}
