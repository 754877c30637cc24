#include "bad_choices.h"

#include <string.h>

static Position getMove(const Trial *trial) {
    return trial->got.value.position;
}

bool isOnEmptyField(const Trial *trial) {
    const Field *field = &trial->example.field;
    return countCellsWith(field, EMPTY) == field->rows * field->cols;
}

bool isOnFullField(const Trial *trial) {
    return countCellsWith(&trial->example.field, EMPTY) == 0;
}

bool isRepeatedCall(const Trial *trial) {
    return trial->example.repeats > 0;
}

bool isInMidGame(const Trial *trial) {
    return !isRepeatedCall(trial) && !isOnEmptyField(trial) && !isOnFullField(trial);
}

static int countLegalMoves(const Trial *trial) {
    Position moves[MAX_MOVES];
    return listPlayable(&trial->example.field, moves);
}

bool hasOneMove(const Trial *trial) {
    return countLegalMoves(trial) == 1;
}

bool hasMoreMovesThanColumns(const Trial *trial) {
    return countLegalMoves(trial) > trial->example.field.cols;
}

bool crashedOffTheField(const Trial *trial) {
    return !leftTheArray(trial) && !neverReturned(trial);
}

bool failsOnlyWithoutGravity(const Trial *trial) {
    return trial->passed || !trial->example.field.gravity;
}

bool changedOnlyLast(const Trial *trial) {
    const Field *before = &trial->example.field;
    const Field *after = &trial->got.after.field;
    return !isSamePlace(before->last, after->last) &&
           memcmp(before->cells, after->cells, sizeof before->cells) == 0;
}

bool leftChosenStone(const Trial *trial) {
    const Field *before = &trial->example.field;
    const Field *after = &trial->got.after.field;
    return !isRepeatedCall(trial) && isOnField(before, getMove(trial)) &&
           peekCell(before, getMove(trial)) == EMPTY && peekCell(after, getMove(trial)) != EMPTY &&
           countCellsWith(after, EMPTY) == countCellsWith(before, EMPTY) - 1;
}

bool gaveNoMove(const Trial *trial) {
    return isSamePlace(getMove(trial), NOWHERE);
}

bool gaveRubbish(const Trial *trial) {
    Position move = getMove(trial);
    return move.row < -1000 || move.row > 1000 || move.col < -1000 || move.col > 1000;
}

bool gaveOutsideCell(const Trial *trial) {
    return !gaveNoMove(trial) && !isOnField(&trial->example.field, getMove(trial));
}

bool gaveTakenCell(const Trial *trial) {
    return peekCell(&trial->example.field, getMove(trial)) != EMPTY;
}

bool gaveCellInMidAir(const Trial *trial) {
    const Field *field = &trial->example.field;
    return isOnField(field, getMove(trial)) && !gaveTakenCell(trial) &&
           !isPlayable(field, getMove(trial));
}

/** Tells whether the most urgent move was so urgent, and the chosen one less so. */
static bool passedOver(const Trial *trial, int urgency) {
    const Example *example = &trial->example;
    Position best = findBestRated(example, rateUrgency);
    return isOnField(&example->field, best) &&
           rateUrgency(&example->field, best, example->player) == urgency &&
           !choseBy(trial, rateUrgency);
}

bool passedOverWin(const Trial *trial) {
    return passedOver(trial, 2);
}

bool passedOverBlock(const Trial *trial) {
    return passedOver(trial, 1);
}

bool blockedInsteadOfWinning(const Trial *trial) {
    const Example *example = &trial->example;
    return passedOverWin(trial) && isPlayable(&example->field, getMove(trial)) &&
           completesLine(&example->field, getMove(trial), getOpponentOf(example->player));
}

bool choseBy(const Trial *trial, Rating rate) {
    return isBestRated(&trial->example, getMove(trial), rate);
}

bool variedWithOneSeed(const Trial *trial) {
    return trial->got.after.tallyFlaw == VARIES;
}

bool alwaysChoseOne(const Trial *trial) {
    return trial->got.after.tallyFlaw == ALWAYS_ONE;
}

bool neverChoseOne(const Trial *trial) {
    return trial->got.after.tallyFlaw == NEVER_ONE;
}

bool choseUnevenly(const Trial *trial) {
    return trial->got.after.tallyFlaw == UNEVEN;
}
