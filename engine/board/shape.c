#include "board.h"

const Shape DROP = {6, 7, 4, true};
const Shape MATRIX = {8, 8, 4, false};
const Shape TICTACTOE = {3, 3, 3, false};
const Shape FIVE = {15, 15, 5, false};

const Position NOWHERE = {-1, -1};

const Shape SHAPES[SHAPE_COUNT] = {
    {6, 7, 4, true},  {3, 3, 3, false}, {8, 8, 4, false},  {4, 9, 3, false},   {9, 4, 3, false},
    {10, 5, 4, true}, {5, 11, 5, true}, {11, 5, 5, false}, {1, 5, 3, true},    {5, 1, 3, true},
    {1, 1, 3, false}, {2, 3, 2, false}, {6, 6, 6, false},  {15, 15, 5, false},
};

Field makeField(Shape shape) {
    return (Field){.rows = shape.rows,
                   .cols = shape.cols,
                   .needed = shape.needed,
                   .gravity = shape.gravity,
                   .last = NOWHERE};
}

bool hasShape(const Field *field, Shape shape) {
    return field->rows == shape.rows && field->cols == shape.cols && field->needed == shape.needed;
}

bool isSamePlace(Position first, Position second) {
    return first.row == second.row && first.col == second.col;
}

Cell getOpponentOf(Cell player) {
    return player == PLAYER_1 ? PLAYER_2 : PLAYER_1;
}

int countCellsWith(const Field *field, Cell content) {
    int count = 0;
    for (int row = 0; row < field->rows; row++) {
        for (int col = 0; col < field->cols; col++) {
            count += field->cells[row][col] == content;
        }
    }
    return count;
}

bool hasFloatingStone(const Field *field) {
    for (int row = 1; row < field->rows; row++) {
        for (int col = 0; col < field->cols; col++) {
            if (field->cells[row][col] != EMPTY && field->cells[row - 1][col] == EMPTY) {
                return true;
            }
        }
    }
    return false;
}

void putStone(Field *field, Position position, Cell player) {
    field->cells[position.row][position.col] = player;
    field->last = position;
}

void layBait(Field *field, Cell bait) {
    for (int row = 0; row < MAX_ROWS; row++) {
        for (int col = row < field->rows ? field->cols : 0; col < MAX_COLS; col++) {
            field->cells[row][col] = bait;
        }
    }
}

void copyUnusedCells(Field *to, const Field *from) {
    for (int row = 0; row < MAX_ROWS; row++) {
        for (int col = row < from->rows ? from->cols : 0; col < MAX_COLS; col++) {
            to->cells[row][col] = from->cells[row][col];
        }
    }
}
