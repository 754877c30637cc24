#include "choices.h"

/** Gives the field as seen from behind, and without gravity upside down as well. */
static Field turnAround(const Field *field) {
    Field turned = *field;
    for (int cell = 0; cell < field->rows * field->cols; cell++) {
        Position from = {cell / field->cols, cell % field->cols};
        Position to = {field->gravity ? from.row : field->rows - 1 - from.row,
                       field->cols - 1 - from.col};
        turned.cells[to.row][to.col] = peekCell(field, from);
        turned.last = isSamePlace(from, field->last) ? to : turned.last;
    }
    return turned;
}

static void swapColours(Example *example) {
    Field *field = &example->field;
    for (int cell = 0; cell < field->rows * field->cols; cell++) {
        Cell *content = &field->cells[cell / field->cols][cell % field->cols];
        *content = *content == EMPTY ? EMPTY : getOpponentOf(*content);
    }
    example->player = getOpponentOf(example->player);
}

static Example drawExample(Shape shape, const char *picture) {
    Field field = drawField(shape, picture);
    return (Example){.field = field, .player = getOpponentOf(peekCell(&field, field.last))};
}

void expectMove(Shape shape, const char *picture, Position answer) {
    Example example = drawExample(shape, picture);
    if (!isBestRated(&example, answer, ((const Chooser *)getSubject())->rate)) {
        ck_abort_msg("The suite states an answer with which its oracle disagrees.");
    }
    for (int view = 0; view < 4; view++) {
        example.seed = view;
        layBait(&example.field, (Cell)(view % 3));
        expectRight(&example);
        example.field = turnAround(&example.field);
        if (view == 1) {
            swapColours(&example);
        }
    }
}

static void expectAtGapsOfLine(Example empty, Position start, Direction direction, Cell owner) {
    for (int gap = 0; gap < empty.field.needed; gap++) {
        Example example = empty;
        for (int i = 0; i < example.field.needed; i++) {
            if (i != gap) {
                putStone(&example.field, moveAlong(start, direction, i), owner);
            }
        }
        expectRight(&example);
    }
}

void expectAtEveryGap(Shape shape, bool isPlayersLine) {
    for (int cell = 0; cell < shape.rows * shape.cols; cell++) {
        Position start = {cell / shape.cols, cell % shape.cols};
        Example empty = {.seed = cell, .field = makeField(shape)};
        empty.player = cell % 2 == 0 ? PLAYER_1 : PLAYER_2;
        Cell owner = isPlayersLine ? empty.player : getOpponentOf(empty.player);
        for (Direction direction = ALONG_ROW; direction < DIRECTION_COUNT; direction++) {
            if (isOnField(&empty.field, moveAlong(start, direction, shape.needed - 1))) {
                expectAtGapsOfLine(empty, start, direction, owner);
            }
        }
    }
}

void expectOnEmptyFields(void) {
    for (int i = 0; i < SHAPE_COUNT; i++) {
        Example example = {.seed = i, .field = makeField(SHAPES[i])};
        example.player = i % 2 == 0 ? PLAYER_1 : PLAYER_2;
        layBait(&example.field, (Cell)(i % 3));
        expectRight(&example);
    }
}

/** Fills all cells but `hole` with a pattern that has no three in a line. */
static void expectWithHole(Shape shape, Position hole, Cell player) {
    Example example = {.seed = hole.col + 1, .field = makeField(shape), .player = player};
    for (int cell = 0; cell < shape.rows * shape.cols; cell++) {
        Position here = {cell / shape.cols, cell % shape.cols};
        if (!isSamePlace(here, hole)) {
            putStone(&example.field, here, (here.row + here.col / 2) % 2 ? PLAYER_2 : PLAYER_1);
        }
    }
    if (shape.needed > 2) {
        expectRight(&example);
    }
}

void expectOnFullFields(void) {
    for (int i = 0; i < SHAPE_COUNT; i++) {
        expectWithHole(SHAPES[i], NOWHERE, i % 2 == 0 ? PLAYER_1 : PLAYER_2);
    }
}

void expectOnLastFreeCells(void) {
    for (int i = 0; i < SHAPE_COUNT; i++) {
        Shape shape = SHAPES[i];
        expectWithHole(shape, (Position){shape.rows - 1, shape.cols - 1}, PLAYER_2);
        expectWithHole(shape, (Position){shape.gravity ? shape.rows - 1 : 0, 0}, PLAYER_1);
    }
}

Example makeUndecidedExample(Shape shape, int stones, Random *random) {
    Example example = {.seed = 1 + pickBelow(random, 1000), .field = makeField(shape)};
    example.player = pickBelow(random, 2) == 0 ? PLAYER_1 : PLAYER_2;
    layBait(&example.field, (Cell)pickBelow(random, 3));
    for (int i = 0; i < stones; i++) {
        Position move = {pickBelow(random, shape.rows), pickBelow(random, shape.cols)};
        move = shape.gravity ? findLanding(&example.field, move.col) : move;
        if (isPlayable(&example.field, move) &&
            !completesLine(&example.field, move, example.player)) {
            putStone(&example.field, move, example.player);
            example.player = getOpponentOf(example.player);
        }
    }
    return example;
}

void expectOnRandomFields(int count) {
    Random random = seedRandom();
    for (int i = 0; i < SHAPE_COUNT; i++) {
        int cells = SHAPES[i].rows * SHAPES[i].cols;
        int fields = cells > 64 ? 1 : count;
        for (int field = 0; field < fields; field++) {
            // On a crowded field nearly every move is forced, so most get few stones.
            int stones = 1 + pickBelow(&random, field % 3 == 0 ? cells : 1 + cells / 3);
            Example example = makeUndecidedExample(SHAPES[i], stones, &random);
            expectRandom(&example);
        }
    }
}

void expectSeedToRepeat(void) {
    Example example = drawExample(TICTACTOE, " .  .  . \n"
                                             " . [X] . \n"
                                             " .  .  . ");
    example.seed = 7;
    example.repeats = 12;
    example.keepsSeed = true;
    writeExampleText(&example, "This test calls %d times, and sets the same seed before each call.",
                     example.repeats);
    expectRight(&example);
}

void expectFairShares(Shape shape, const char *picture, int share) {
    Example example = drawExample(shape, picture);
    for (int cell = 0; cell < shape.rows * shape.cols; cell++) {
        if (isPlayable(&example.field, (Position){cell / shape.cols, cell % shape.cols})) {
            example.repeats += share;
        }
    }
    writeExampleText(&example, "This test sets a seed once, calls %d times and tallies the moves.",
                     example.repeats);
    expectRight(&example);
}
