// The experiment behind "you are right on the usual field". The other fields differ from that one
// in more than their size, in gravity above all, so the tests' results alone do not show the cause.
#include "inside.h"

static int findShift(int place, int size) {
    return place >= size ? place - size + 1 : 0;
}

/** Cuts a field down around its last stone, or fills it up: with nothing, or with itself again. */
static Example resizeExample(const Example *original, bool repeats) {
    const Field *from = &original->field;
    Position shift = {findShift(from->last.row, DROP.rows), findShift(from->last.col, DROP.cols)};
    Example example = *original;
    Field *field = &example.field;
    field->rows = DROP.rows;
    field->cols = DROP.cols;
    field->last = (Position){from->last.row - shift.row, from->last.col - shift.col};
    for (int row = 0; row < DROP.rows; row++) {
        for (int col = 0; col < DROP.cols; col++) {
            Position place = {row + shift.row, col + shift.col};
            bool isKnown = (repeats && !from->gravity) || isOnField(from, place);
            field->cells[row][col] =
                isKnown ? from->cells[place.row % from->rows][place.col % from->cols] : EMPTY;
        }
    }
    layBait(field, EMPTY);
    return example;
}

bool failsAtUsualSize(const Trial *failure, bool isNeededUsual) {
    static Trial trial;
    const Subject *subject = failure->subject;
    bool hasField = subject->scene != NO_BOARD && subject->scene != ONE_ROW;
    for (int round = 0; round < 2 && hasField; round++) {
        Example example = resizeExample(&failure->example, round == 1);
        example.field.needed = isNeededUsual ? DROP.needed : example.field.needed;
        if (subject->isAllowed == NULL || subject->isAllowed(&example)) {
            runTrial(&trial, subject, &example);
            if (!trial.passed) {
                return true;
            }
        }
    }
    return false;
}
