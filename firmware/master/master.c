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

/** Bit 0 of `way` swaps left and right, and bit 1 top and bottom. */
static Position reflect(const Field *field, uint8_t way, Position cell) {
    return (Position){(way & 2U) != 0 ? field->rows - 1 - cell.row : cell.row,
                      (way & 1U) != 0 ? field->cols - 1 - cell.col : cell.col};
}

static void reflectField(Field *field, uint8_t way) {
    for (Position cell = {0, 0}; cell.row < field->rows; cell.row++) {
        for (cell.col = 0; cell.col < field->cols; cell.col++) {
            Position image = reflect(field, way, cell);
            Cell *own = &field->cells[cell.row][cell.col];
            Cell *other = &field->cells[image.row][image.col];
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
    uint8_t way = readSeed(search, 0) & (field->gravity ? 1U : 3U);
    reflectField(field, way);
    Position move = chooseInAnyGame(field, player, search);
    reflectField(field, way);
    return move.row < 0 ? move : reflect(field, way, move);
}
