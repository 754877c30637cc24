// Tests that lay stones along every line of every shape.
#include <string.h>

#include "line_search.h"

/** Where stones are to be laid. */
typedef struct {
    Shape shape;
    Position first;
    Direction direction;
    Cell player;
} Place;

// Picks among equally good variants. It ignores the run's seed: sweeps are the same for everyone.
static Random variants;

/** Props up floating stones with XXOO in staggered rows, which never has three in a line. */
static void addSupports(Field *field, int phase) {
    for (int col = 0; col < field->cols; col++) {
        for (int row = findLanding(field, col).row - 1; row >= 0; row--) {
            if (field->cells[row][col] == EMPTY) {
                field->cells[row][col] = (col / 2 + row + phase) % 2 == 0 ? PLAYER_1 : PLAYER_2;
            }
        }
    }
}

/** Makes the call, with gravity if the shape has it and the stones allow it. */
static void expectSettled(Example *example) {
    for (int phase = 0; phase < 2 && example->field.gravity; phase++) {
        Example supported = *example;
        addSupports(&supported.field, phase);
        if (isFreshPosition(&supported.field) &&
            findLine(&supported).number == findLine(example).number) {
            expectRight(&supported);
            return;
        }
    }
    example->field.gravity = false;
    expectRight(example);
}

/** Lays `stones` (X own, O opposing, . empty), if they fit, with number `last` as the last. */
static void expectStones(Place place, const char *stones, int last, Cell bait) {
    Example example = {.field = makeField(place.shape), .player = place.player};
    for (int i = 0; stones[i] != '\0'; i++) {
        Position cell = moveAlong(place.first, place.direction, i);
        if (!isOnField(&example.field, cell)) {
            return;
        }
        if (stones[i] != '.') {
            putStone(&example.field, cell,
                     stones[i] == 'X' ? place.player : getOpponentOf(place.player));
        }
    }
    example.field.last = moveAlong(place.first, place.direction, last);
    layBait(&example.field, bait);
    expectSettled(&example);
}

static const char *getOwnStones(int count) {
    static const char STONES[] = "XXXXXXXXXXXXXXX";
    return STONES + strlen(STONES) - count;
}

// Set only inside a test, which has a process of its own.
static bool isQuick;

/** A quick sweep keeps all of the usual field, the corners of the others, and a sample. */
static bool isSkipped(const Place *place, Position end) {
    Position first = place->first;
    int top = place->shape.rows - 1;
    bool isInCorner = (first.col == 0 || end.col == place->shape.cols - 1) &&
                      (first.row == 0 || end.row == 0 || first.row == top || end.row == top);
    bool isUsual = place->shape.rows == DROP.rows && place->shape.cols == DROP.cols;
    return isQuick && !isUsual && !isInCorner && pickBelow(&variants, 24) > 0;
}

static void visitShape(Place place, int length, void (*visit)(Place)) {
    Field field = makeField(place.shape);
    // The largest field has most of the lines. There the players take turns, to save time.
    bool takeTurns = isQuick || place.shape.rows == MAX_ROWS;
    for (place.first.row = 0; place.first.row < field.rows; place.first.row++) {
        for (place.first.col = 0; place.first.col < field.cols; place.first.col++) {
            Position end = moveAlong(place.first, place.direction, length - 1);
            if (!isOnField(&field, end) || isSkipped(&place, end)) {
                continue;
            }
            Cell resting = takeTurns ? PLAYER_1 + pickBelow(&variants, 2) : EMPTY;
            for (place.player = PLAYER_1; place.player <= PLAYER_2; place.player++) {
                if (place.player != resting) {
                    visit(place);
                }
            }
        }
    }
}

/** Visits each stretch of `needed + extra` cells in the search's directions, or in the others. */
static void visitPlaces(bool inOwnDirections, int extra, void (*visit)(Place)) {
    for (int i = 0; i < SHAPE_COUNT; i++) {
        for (Direction direction = ALONG_ROW; direction < DIRECTION_COUNT; direction++) {
            if (looksAlong(getSubject(), direction) == inOwnDirections) {
                Place place = {.shape = SHAPES[i], .direction = direction};
                visitShape(place, SHAPES[i].needed + extra, visit);
            }
        }
    }
}

static void layLine(Place place) {
    for (int last = 0; last < place.shape.needed; last++) {
        expectStones(place, getOwnStones(place.shape.needed), last, (Cell)pickBelow(&variants, 3));
    }
}

START_TEST(every_line_wins_with_any_of_its_stones_last) {
    visitPlaces(true, 0, layLine);
}
END_TEST

static void layLongLine(Place place) {
    // The last stone joins two parts, each too short to have won before.
    int before = 1 + pickBelow(&variants, place.shape.needed - 1);
    int after = place.shape.needed - before + pickBelow(&variants, before);
    expectStones(place, getOwnStones(before + 1 + after), before, EMPTY);
}

START_TEST(a_line_longer_than_needed_wins_anywhere) {
    visitPlaces(true, 1, layLongLine);
}
END_TEST

static void layShortLine(Place place) {
    int length = place.shape.needed - 1;
    expectStones(place, getOwnStones(length), pickBelow(&variants, length), place.player);
}

START_TEST(one_stone_too_few_wins_nowhere) {
    visitPlaces(true, -1, layShortLine);
}
END_TEST

static void layBrokenLine(Place place) {
    int length = place.shape.needed + 1;
    char stones[MAX_COLS + 1];
    snprintf(stones, sizeof stones, "%s", getOwnStones(length));
    int hole = 1 + pickBelow(&variants, length - 2);
    stones[hole] = pickBelow(&variants, 2) == 0 ? '.' : 'O';
    int last = (hole + 1 + pickBelow(&variants, length - 1)) % length;
    expectStones(place, stones, last, place.player);
}

START_TEST(a_broken_line_wins_nowhere) {
    visitPlaces(true, 1, layBrokenLine);
}
END_TEST

/** If the place ends at the edge, ends a lane with some stones and begins the next with more. */
static void layWrappedLine(Place place) {
    int needed = place.shape.needed;
    Field empty = makeField(place.shape);
    Position end = moveAlong(place.first, place.direction, needed - 2);
    if (isOnField(&empty, moveAlong(end, place.direction, 1))) {
        return;
    }
    Direction across = place.direction == ALONG_ROW ? ALONG_COLUMN : ALONG_ROW;
    for (int side = -1; side <= 1; side += 2) {
        Position start = findLaneStart(&empty, moveAlong(end, across, side), place.direction);
        int atEnd = 1 + pickBelow(&variants, needed - 1);
        Example example = {.field = empty, .player = place.player};
        example.field.gravity = false;
        for (int i = 0; i < needed; i++) {
            Position cell = i < atEnd ? moveAlong(end, place.direction, -i)
                                      : moveAlong(start, place.direction, i - atEnd);
            if (isOnField(&empty, cell)) {
                putStone(&example.field, cell, place.player);
            }
        }
        if (pickBelow(&variants, 2) == 0) {
            example.field.last = end;
        }
        if (isFreshPosition(&example.field)) {
            expectRight(&example);
        }
    }
}

START_TEST(a_line_does_not_go_on_round_the_edge) {
    visitPlaces(true, -1, layWrappedLine);
}
END_TEST

static void layOtherLine(Place place) {
    int needed = place.shape.needed;
    expectStones(place, getOwnStones(needed), pickBelow(&variants, needed), EMPTY);
}

START_TEST(lines_in_other_directions_do_not_count) {
    visitPlaces(false, 0, layOtherLine);
}
END_TEST

/** Fills a lane of a 6 x 6 field with the digits of `code` in base 3. */
static void expectFilledLane(Direction direction, int code) {
    Example example = {.field = makeField((Shape){6, 6, 3, false})};
    Field *field = &example.field;
    Position first = findLaneStart(field, (Position){direction == FALLING ? 3 : 2, 2}, direction);
    for (int i = 0; i < 6; i++, code /= 3) {
        putStone(field, moveAlong(first, direction, i), (Cell)(code % 3));
    }
    int offset = pickBelow(&variants, 6);
    for (int i = 0; i < 6; i++) {
        field->last = moveAlong(first, direction, (offset + i) % 6);
        example.player = peekCell(field, field->last);
        if (isFreshPosition(field)) {
            expectRight(&example);
            return;
        }
    }
}

START_TEST(every_mix_of_stones_in_six_cells_is_judged_rightly) {
    for (Direction direction = ALONG_ROW; direction < DIRECTION_COUNT; direction++) {
        for (int code = 0; code < 3 * 3 * 3 * 3 * 3 * 3 && looksAlong(getSubject(), direction);
             code++) {
            expectFilledLane(direction, code);
        }
    }
}
END_TEST

START_TEST(random_games_are_judged_rightly) {
    expectInRandomGames(8, true);
}
END_TEST

void addLineSweeps(TCase *tests, const Subject *subject) {
    tcase_add_test(tests, every_line_wins_with_any_of_its_stones_last);
    tcase_add_test(tests, a_line_longer_than_needed_wins_anywhere);
    tcase_add_test(tests, one_stone_too_few_wins_nowhere);
    tcase_add_test(tests, a_broken_line_wins_nowhere);
    tcase_add_test(tests, a_line_does_not_go_on_round_the_edge);
    if (subject->directionMask != LOOKS_EVERYWHERE) {
        tcase_add_test(tests, lines_in_other_directions_do_not_count);
    }
    tcase_add_test(tests, every_mix_of_stones_in_six_cells_is_judged_rightly);
    tcase_add_test(tests, random_games_are_judged_rightly);
}

START_TEST(lines_and_near_misses_are_told_apart_on_every_shape) {
    isQuick = true;
    visitPlaces(true, 0, layLine);
    visitPlaces(true, 1, layLongLine);
    visitPlaces(true, -1, layShortLine);
    visitPlaces(true, 1, layBrokenLine);
    visitPlaces(true, -1, layWrappedLine);
    expectInRandomGames(2, true);
}
END_TEST

void addQuickLineSweep(TCase *tests) {
    tcase_add_test(tests, lines_and_near_misses_are_told_apart_on_every_shape);
}
