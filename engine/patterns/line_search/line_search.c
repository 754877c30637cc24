#include "line_search.h"

bool looksAlong(const Subject *subject, Direction direction) {
    return (subject->directionMask & LOOKS(direction)) != 0;
}

Value findLine(Example *example) {
    const Field *field = &example->field;
    for (Direction direction = ALONG_ROW; direction < DIRECTION_COUNT; direction++) {
        if (looksAlong(getSubject(), direction) &&
            hasLineThrough(field, field->last, direction, field->needed)) {
            return asBool(true);
        }
    }
    return asBool(false);
}

bool isAfterOwnMove(const Example *example) {
    return isFreshPosition(&example->field) &&
           peekCell(&example->field, example->field.last) == example->player;
}

static void expectPicture(Shape shape, const char *picture, bool isWin) {
    Example example = {.field = drawField(shape, picture)};
    example.player = peekCell(&example.field, example.field.last);
    expectAnswer(example, asBool(isWin));
}

void expectWin(Shape shape, const char *picture) {
    expectPicture(shape, picture, true);
}

void expectNoWin(Shape shape, const char *picture) {
    expectPicture(shape, picture, false);
}
