#include "game_tree.h"

void passTurn(Example *example) {
    Cell stone = peekCell(&example->field, example->field.last);
    example->player = stone == EMPTY ? PLAYER_1 : getOpponentOf(stone);
}

Example drawPosition(Shape shape, const char *picture) {
    Example example = {.field = drawField(shape, picture)};
    passTurn(&example);
    return example;
}

Example playOn(Example example, Position move) {
    putStone(&example.field, move, example.player);
    passTurn(&example);
    return example;
}

static Position pickCell(const Field *field, Random *random) {
    int row = pickBelow(random, field->rows);
    return (Position){row, pickBelow(random, field->cols)};
}

/** Picks a stone that holds up no other. */
static Position pickLooseStone(const Field *field, Random *random) {
    Position cell = NOWHERE;
    while (peekCell(field, cell) == EMPTY ||
           (field->gravity && peekCell(field, moveAlong(cell, ALONG_COLUMN, 1)) != EMPTY)) {
        cell = pickCell(field, random);
    }
    return cell;
}

// Random play hardly ever fills a large field without a win. This starts from a pattern that has no
// three in a line, and stirs it.
static Field makeTiedField(Shape shape, Random *random) {
    Field field = makeField(shape);
    for (int row = 0; row < shape.rows; row++) {
        for (int col = 0; col < shape.cols; col++) {
            field.cells[row][col] = (row + col / 2) % 2 == 0 ? PLAYER_1 : PLAYER_2;
        }
    }
    for (int i = 0; i < 3 * shape.rows * shape.cols; i++) {
        Position cell = pickCell(&field, random);
        Cell stone = peekCell(&field, cell);
        putStone(&field, cell, getOpponentOf(stone));
        if (isWon(&field)) {
            putStone(&field, cell, stone);
        }
    }
    return field;
}

Example makePosition(Shape shape, int freeCells, Random *random) {
    Example example = {.field = makeTiedField(shape, random)};
    int stones = shape.rows * shape.cols;
    for (int i = 0; i < freeCells && stones > 0; i++, stones--) {
        putStone(&example.field, pickLooseStone(&example.field, random), EMPTY);
    }
    example.field.last = stones > 0 ? pickLooseStone(&example.field, random) : NOWHERE;
    passTurn(&example);
    return example;
}

bool isPlayersTurn(const Example *example) {
    const Field *field = &example->field;
    if (isSamePlace(field->last, NOWHERE)) {
        return countCellsWith(field, EMPTY) == field->rows * field->cols;
    }
    return isFreshPosition(field) && peekCell(field, field->last) != example->player;
}

bool isOver(const Field *field) {
    return isWon(field) || countCellsWith(field, EMPTY) == 0;
}

void expectOnce(Example example) {
    static int calls;
    layBait(&example.field, (Cell)(calls++ % 3));
    expectRight(&example);
}
