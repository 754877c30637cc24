// The solutions walk a whole lane with a counter. The oracle tries each window of cells instead, so
// that one wrong idea cannot hide in both.
#include "board.h"

Position moveAlong(Position start, Direction direction, int steps) {
    static const Position STEPS[DIRECTION_COUNT] = {
        [ALONG_ROW] = {0, 1}, [ALONG_COLUMN] = {1, 0}, [RISING] = {1, 1}, [FALLING] = {-1, 1}};
    return (Position){start.row + steps * STEPS[direction].row,
                      start.col + steps * STEPS[direction].col};
}

Position findLaneStart(const Field *field, Position position, Direction direction) {
    int back = MAX_ROWS;
    while (back > 0 && !isOnField(field, moveAlong(position, direction, -back))) {
        back--;
    }
    return moveAlong(position, direction, -back);
}

static bool isUniform(const Field *field, Position first, Direction direction, int length) {
    Cell stone = peekCell(field, first);
    for (int i = 1; i < length && stone != EMPTY; i++) {
        if (peekCell(field, moveAlong(first, direction, i)) != stone) {
            return false;
        }
    }
    return stone != EMPTY;
}

bool hasLineThrough(const Field *field, Position position, Direction direction, int length) {
    for (int back = 0; back < length; back++) {
        if (isUniform(field, moveAlong(position, direction, -back), direction, length)) {
            return true;
        }
    }
    return false;
}

bool isWon(const Field *field) {
    for (Direction direction = ALONG_ROW; direction < DIRECTION_COUNT; direction++) {
        if (hasLineThrough(field, field->last, direction, field->needed)) {
            return true;
        }
    }
    return false;
}

static bool hasAnyLine(const Field *field) {
    for (int row = 0; row < field->rows; row++) {
        for (int col = 0; col < field->cols; col++) {
            if (field->cells[row][col] == EMPTY) {
                continue;
            }
            for (Direction direction = ALONG_ROW; direction < DIRECTION_COUNT; direction++) {
                if (isUniform(field, (Position){row, col}, direction, field->needed)) {
                    return true;
                }
            }
        }
    }
    return false;
}

bool isFreshPosition(const Field *field) {
    if (peekCell(field, field->last) == EMPTY) {
        return false;
    }
    Field before = *field;
    before.cells[field->last.row][field->last.col] = EMPTY;
    if (field->gravity && (hasFloatingStone(field) || hasFloatingStone(&before))) {
        return false;
    }
    return !hasAnyLine(&before);
}
