#include "limits_of_field.h"

#include <limits.h>
#include <string.h>

int getTrickyNumber(int index) {
    static const int ODD[] = {-1, -2, -7, -15, -256, 100, 256, 65537, INT_MAX, INT_MIN};
    int plain = TRICKY_NUMBER_COUNT - COUNT_OF(ODD);
    return index < plain ? index : ODD[index - plain];
}

void expectInEveryColumn(Example example) {
    for (int i = 0; i < TRICKY_NUMBER_COUNT; i++) {
        example.position.col = getTrickyNumber(i);
        if (isAllowed(&example)) {
            expectRight(&example);
        }
    }
}

void expectAtEveryPosition(Example example) {
    for (int i = 0; i < TRICKY_NUMBER_COUNT; i++) {
        example.position.row = getTrickyNumber(i);
        expectInEveryColumn(example);
    }
}

void expectAtEveryHeight(void) {
    Random random = {0};
    for (int i = 0; i < SHAPE_COUNT; i++) {
        Shape shape = SHAPES[i];
        shape.gravity = true;
        for (int col = 0; col < shape.cols; col++) {
            Example example = {.field = makeField(shape), .position = {0, col}};
            for (int height = 0; height <= shape.rows; height++) {
                example.player = PLAYER_1 + pickBelow(&random, 2);
                expectWithAnyBait(example);
                if (height < shape.rows) {
                    putStone(&example.field, (Position){height, col}, example.player);
                }
            }
        }
        expectInEveryColumn((Example){.field = makeField(shape), .player = PLAYER_1});
        expectInEveryColumn((Example){.field = makeFullField(shape, &random), .player = PLAYER_2});
    }
}

bool hasGravity(const Example *example) {
    return example->field.gravity;
}

/** A function that takes a whole position shows it in its call. */
static bool takesRow(const Trial *trial) {
    return trial->subject->scene == BOARD_WITH_POSITION;
}

bool isCountedFromOne(const Trial *trial) {
    Example shifted = trial->example;
    shifted.position.col = shifted.position.col > 0 ? shifted.position.col - 1 : -1;
    if (takesRow(trial)) {
        shifted.position.row = shifted.position.row > 0 ? shifted.position.row - 1 : -1;
    }
    return trial->subject->oracle(&shifted).number == trial->got.value.number;
}

bool isOutsideTheField(const Trial *trial) {
    return !isOnField(&trial->example.field, trial->example.position);
}

bool isNegative(const Trial *trial) {
    return trial->example.position.row < 0 || trial->example.position.col < 0;
}

static bool isBeyondField(const Trial *trial) {
    return isOutsideTheField(trial) && !isNegative(trial);
}

bool isJustBeyondField(const Trial *trial) {
    return isBeyondField(trial) && trial->example.position.row <= trial->example.field.rows &&
           trial->example.position.col <= trial->example.field.cols;
}

bool isFarBeyondField(const Trial *trial) {
    return isBeyondField(trial) && !isJustBeyondField(trial);
}

bool isEmptyFirstColumn(const Trial *trial) {
    return hasUsualSize(trial) && trial->example.position.col == 0 &&
           trial->example.field.cells[0][0] == EMPTY;
}

bool isOnFirstLane(const Trial *trial) {
    return trial->example.position.col == 0 ||
           (takesRow(trial) && trial->example.position.row == 0);
}

bool isOnLastLane(const Trial *trial) {
    const Example *example = &trial->example;
    return example->position.col == example->field.cols - 1 ||
           (takesRow(trial) && example->position.row == example->field.rows - 1);
}

bool passesOnSquareFields(const Trial *trial) {
    const Field *field = &trial->example.field;
    return trial->passed || field->rows != field->cols;
}

bool hasUsualSize(const Trial *trial) {
    const Field *field = &trial->example.field;
    return field->cols == DROP.cols &&
           (trial->subject->scene == NO_BOARD || field->rows == DROP.rows);
}

bool passesOnUsualSize(const Trial *trial) {
    return trial->passed || !hasUsualSize(trial);
}

/** Tells whether the call did what would be right if the field had another size. */
static bool fitsSize(const Trial *trial, int rows, int cols) {
    Example resized = trial->example;
    resized.field.rows = rows;
    resized.field.cols = cols;
    resized.field.gravity = false;
    if (trial->subject->oracle(&resized).number != trial->got.value.number) {
        return false;
    }
    if (trial->subject->mayChangeUnused) {
        resized.field.rows = trial->example.field.rows;
        resized.field.cols = trial->example.field.cols;
        copyUnusedCells(&resized.field, &trial->got.after.field);
    }
    return memcmp(resized.field.cells, trial->got.after.field.cells, sizeof resized.field.cells) ==
           0;
}

bool confusesWidthAndHeight(const Trial *trial) {
    if (passesOnUsualSize(trial)) {
        return passesOnSquareFields(trial);
    }
    // A claim may be tested on the usual field alone, where no square field can speak against it.
    return fitsSize(trial, DROP.cols, DROP.rows) || fitsSize(trial, DROP.rows, DROP.rows) ||
           fitsSize(trial, DROP.cols, DROP.cols);
}
