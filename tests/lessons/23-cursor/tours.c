#include "tours.h"

#include <string.h>

void setArrow(Example *example, Arrow arrow) {
    static const char NAMES[ARROW_COUNT][12] = {"ARROW_LEFT", "ARROW_RIGHT", "ARROW_UP",
                                                "ARROW_DOWN"};
    example->arrow = (int)arrow;
    memcpy(example->text, NAMES[arrow], sizeof NAMES[arrow]);
}

Arrow getArrow(const Example *example) {
    return (Arrow)example->arrow;
}

Position goOnTour(const Field *field, Position start, Arrow arrow, int steps) {
    int count = field->rows * field->cols;
    int ahead = arrow == ARROW_RIGHT || arrow == ARROW_UP ? steps : count - steps;
    if (arrow == ARROW_UP || arrow == ARROW_DOWN) {
        int number = (start.col * field->rows + start.row + ahead) % count;
        return (Position){number % field->rows, number / field->rows};
    }
    int top = field->rows - 1;
    int number = ((top - start.row) * field->cols + start.col + ahead) % count;
    return (Position){top - number / field->cols, number % field->cols};
}

Position findPlayableOnTour(const Field *field, Position start, Arrow arrow) {
    for (int steps = 1; steps < field->rows * field->cols; steps++) {
        Position cell = goOnTour(field, start, arrow, steps);
        if (isPlayable(field, cell)) {
            return cell;
        }
    }
    return start;
}

Position findNextRest(const Field *field, Position start, Arrow arrow) {
    static const Arrow WITH_GRAVITY[ARROW_COUNT] = {ARROW_DOWN, ARROW_UP, ARROW_UP, ARROW_DOWN};
    return findPlayableOnTour(field, start, field->gravity ? WITH_GRAVITY[arrow] : arrow);
}

bool isFull(const Field *field) {
    return countCellsWith(field, EMPTY) == 0;
}
