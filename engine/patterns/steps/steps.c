#include "steps.h"

#include <stdlib.h>

Position walkStep(const Example *example) {
    Position up = moveAlong(example->position, ALONG_COLUMN, example->other.row);
    return moveAlong(up, ALONG_ROW, example->other.col);
}

void expectForManyPairs(void) {
    static const int NUMBERS[] = {0, 1, 2, 10, -1, -2, 15};
    int count = COUNT_OF(NUMBERS);
    for (int i = 0; i < count * count; i++) {
        for (int j = 0; j < count * count; j++) {
            expectRight(&(Example){.position = {NUMBERS[i / count], NUMBERS[i % count]},
                                   .other = {NUMBERS[j / count], NUMBERS[j % count]}});
        }
    }
    Random random = seedRandom();
    for (int i = 0; i < 200; i++) {
        Example example = {0};
        example.position.row = pickBelow(&random, 600) - 300;
        example.position.col = pickBelow(&random, 600) - 300;
        example.other.row = i % 2 == 0 ? example.position.row : pickBelow(&random, 600) - 300;
        example.other.col = i % 3 == 0 ? example.position.col : pickBelow(&random, 600) - 300;
        expectRight(&example);
    }
}

static Position getEnd(const Outcome *outcome) {
    return outcome->value.kind == IS_POSITION ? outcome->value.position : outcome->after.position;
}

static bool endedAt(const Trial *trial, Position position) {
    return isSamePlace(getEnd(&trial->got), position);
}

static bool changedTheStep(const Trial *trial) {
    return !isSamePlace(trial->got.after.other, trial->example.other);
}

static bool hasRubbish(const Trial *trial) {
    Position end = getEnd(&trial->got);
    return llabs(end.row) > 100000 || llabs(end.col) > 100000;
}

static bool stayed(const Trial *trial) {
    return endedAt(trial, trial->example.position);
}

static bool forgotTheStart(const Trial *trial) {
    return endedAt(trial, trial->example.other);
}

static bool swappedRowAndColumn(const Trial *trial) {
    Position start = trial->example.position;
    Position step = trial->example.other;
    return endedAt(trial, (Position){start.row + step.col, start.col + step.row}) ||
           endedAt(trial, (Position){start.col + step.col, start.row + step.row});
}

static bool wentBackwards(const Trial *trial) {
    Position start = trial->example.position;
    Position step = trial->example.other;
    Position end = getEnd(&trial->got);
    return llabs((long long)end.row - start.row) == abs(step.row) &&
           llabs((long long)end.col - start.col) == abs(step.col);
}

static bool addedTheStartTwice(const Trial *trial) {
    Position start = trial->example.position;
    Position step = trial->example.other;
    return endedAt(trial, (Position){2 * start.row + step.row, 2 * start.col + step.col});
}

static int getSign(int number) {
    return (number > 0) - (number < 0);
}

static bool wentOneCell(const Trial *trial) {
    Position start = trial->example.position;
    Position step = trial->example.other;
    return endedAt(trial, (Position){start.row + getSign(step.row), start.col + getSign(step.col)});
}

static bool hasNegativeStep(const Trial *trial) {
    return trial->example.other.row < 0 || trial->example.other.col < 0;
}

static bool hasSlantingStep(const Trial *trial) {
    return trial->example.other.row != 0 && trial->example.other.col != 0;
}

static bool leadsBelowZero(const Trial *trial) {
    return getEnd(&trial->right).row < 0 || getEnd(&trial->right).col < 0;
}

static bool hasRightRow(const Trial *trial) {
    return getEnd(&trial->got).row == getEnd(&trial->right).row;
}

static bool hasRightColumn(const Trial *trial) {
    return getEnd(&trial->got).col == getEnd(&trial->right).col;
}

const Diagnosis STEP_DIAGNOSES[] = {
    {"changes-the-step", THIS_CALL, NULL, changedTheStep,
     "The step has changed. Which of the two should move, and which should only be read?"},
    {"member-not-set", THIS_CALL, NULL, hasRubbish,
     "That huge number is what was lying in memory. Do both members get a value before you use "
     "them?"},
    {"does-not-move", EVERY_CALL, NULL, stayed,
     "The position always stays where it was. Do you change a copy that nobody sees afterwards?"},
    {"forgets-the-start", EVERY_CALL, NULL, forgotTheStart,
     "You always end on the step's own two numbers. What part does the starting point play?"},
    {"row-column-confused", EVERY_CALL, NULL, swappedRowAndColumn,
     "Row and column have changed places. Which comes first in a Position, and which step belongs "
     "to which?"},
    {"start-counts-twice", EVERY_CALL, NULL, addedTheStartTwice,
     "The starting point always counts twice in your result. What does += add to?"},
    {"ignores-the-distance", EVERY_CALL, NULL, wentOneCell,
     "You go the right way, but one cell at most. What says how far to go?"},
    {"wrong-sign", EVERY_CALL, NULL, wentBackwards,
     "You go the right distance, but not always the right way. Which way does a positive step go?"},
    {"stops-at-zero", EVERY_FAILURE, NULL, leadsBelowZero,
     "You go wrong only when a number ends up negative. What does the contract say about that?"},
    {"mishandles-negative-steps", EVERY_FAILURE, NULL, hasNegativeStep,
     "You go wrong only when the step goes down or left. What does your code do with a negative "
     "number?"},
    {"one-direction-only", EVERY_FAILURE, NULL, hasSlantingStep,
     "You go wrong only when a step changes the row and the column. Can your code do both in one "
     "call?"},
    {"column-is-wrong", EVERY_CALL, NULL, hasRightRow,
     "The row is always right, and the column is not. Which two numbers make the new column?"},
    {"row-is-wrong", EVERY_CALL, NULL, hasRightColumn,
     "The column is always right, and the row is not. Which two numbers make the new row?"},
    END_OF_DIAGNOSES,
};
