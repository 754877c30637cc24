// On the Nano a field of 8 x 8 fills the whole array, and a Cell is one byte.
#include "cases.h"
#include "cursor.h"

#define NOTE_POSITION(position, ...)                                                               \
    NOTE_CASE((position).row, "the row from %s", makeMessage(__VA_ARGS__).packed);                 \
    NOTE_CASE((position).col, "the column from %s", makeMessage(__VA_ARGS__).packed)

#define NAME_ARROW(arrow)                                                                          \
    (const char *[]){"ARROW_LEFT", "ARROW_RIGHT", "ARROW_UP", "ARROW_DOWN"}[arrow]

#define GRAVITY(field) ((field)->gravity ? "true" : "false")

static void noteCallsAt(const Field *field, Position cell) {
    NOTE_CASE(canHoldCursor(field, cell),
              "canHoldCursor(&field, {%d, %d}) on an 8 x 8 field with stones in rows 0 to 2, where "
              "gravity is %s,",
              cell.row, cell.col, GRAVITY(field));
    for (int arrow = 0; arrow < ARROW_COUNT; arrow++) {
        Position next = stepCursor(field, cell, (Arrow)arrow);
        NOTE_POSITION(next, "stepCursor(&field, {%d, %d}, %s) on an 8 x 8 field", cell.row,
                      cell.col, NAME_ARROW(arrow));
        next = moveCursor(field, cell, (Arrow)arrow);
        NOTE_POSITION(next,
                      "moveCursor(&field, {%d, %d}, %s) on an 8 x 8 field with stones in rows 0 to "
                      "2, where gravity is %s,",
                      cell.row, cell.col, NAME_ARROW(arrow), GRAVITY(field));
    }
    Position settled = settleCursor(field, cell);
    NOTE_POSITION(settled,
                  "settleCursor(&field, {%d, %d}) on an 8 x 8 field with stones in rows 0 to 2, "
                  "where gravity is %s,",
                  cell.row, cell.col, GRAVITY(field));
}

void runCases(void) {
    static const Position CORNERS[] = {{0, 0}, {0, 7}, {7, 0}, {7, 7}};
    static Field field = {.rows = 8, .cols = 8, .needed = 4, .last = {2, 7}};
    for (int cell = 0; cell < 3 * 8; cell++) {
        field.cells[cell / 8][cell % 8] = cell % 2 == 0 ? PLAYER_1 : PLAYER_2;
    }
    for (int i = 0; i < 8; i++) {
        field.gravity = i >= 4;
        noteCallsAt(&field, CORNERS[i % 4]);
    }
}
