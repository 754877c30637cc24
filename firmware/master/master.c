#include "master.h"

#include "any_search.h"
#include "choice.h"
#include "drop_search.h"
#include "drop_tables.h"

/** tools/upkeep/bench/strength.c times these on the simulated chip. */
enum { DROP_EFFORT = 1600, LARGE_FIELD_EFFORT = 370, SMALL_FIELD_EFFORT = 1500, SMALL_FIELD = 3 };

static bool isDropGame(const Field *field) {
    return field->gravity && field->rows == DROP_ROWS && field->cols == DROP_COLS &&
           field->needed == DROP_NEEDED;
}

long findNanoEffort(const Field *field) {
    if (isDropGame(field)) {
        return DROP_EFFORT;
    }
    bool isSmall = field->rows <= SMALL_FIELD && field->cols <= SMALL_FIELD;
    return isSmall ? SMALL_FIELD_EFFORT : LARGE_FIELD_EFFORT;
}

/** The bits of a way to reflect. */
enum { LEFT_RIGHT = 1, TOP_BOTTOM = 2 };

static uint8_t reflect(uint8_t index, uint8_t count, bool isReflected) {
    return isReflected ? (uint8_t)(count - 1 - index) : index;
}

static void reflectField(Field *field, uint8_t way) {
    uint8_t rows = (uint8_t)field->rows;
    uint8_t cols = (uint8_t)field->cols;
    for (uint8_t row = 0; row < rows; row++) {
        Cell *image = field->cells[reflect(row, rows, way & TOP_BOTTOM)];
        for (uint8_t col = 0; col < cols; col++) {
            Cell *own = &field->cells[row][col];
            Cell *other = &image[reflect(col, cols, way & LEFT_RIGHT)];
            if (own < other) {
                Cell content = *own;
                *own = *other;
                *other = content;
            }
        }
    }
}

Position chooseMaster(Field *field, Cell player, Search *search) {
    if (isDropGame(field)) {
        return chooseInDrop(field, player, search);
    }
    // In a mirror it plays other moves, and all that is proven of it still holds.
    uint8_t way = readSeed(search, 0) & (field->gravity ? LEFT_RIGHT : LEFT_RIGHT | TOP_BOTTOM);
    reflectField(field, way);
    Position move = chooseInAnyGame(field, player, search);
    reflectField(field, way);
    if (move.row >= 0) {
        move.row = reflect((uint8_t)move.row, (uint8_t)field->rows, way & TOP_BOTTOM);
        move.col = reflect((uint8_t)move.col, (uint8_t)field->cols, way & LEFT_RIGHT);
    }
    return move;
}
