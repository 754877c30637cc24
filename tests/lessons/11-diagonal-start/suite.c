#include "diagonal_start.h"
#include "limits_of_field.h"

static Direction getDirection(const Subject *subject) {
    return subject->directionMask == LOOKS(RISING) ? RISING : FALLING;
}

static Value findStart(Example *example) {
    return asPosition(
        findLaneStart(&example->field, example->position, getDirection(getSubject())));
}

static bool isOnItsField(const Example *example) {
    return isOnField(&example->field, example->position);
}

static bool gave(const Trial *trial, Position position) {
    return isSamePlace(trial->got.value.position, position);
}

static bool isStepsFromStart(const Trial *trial, int steps) {
    return gave(trial, moveAlong(trial->right.value.position, getDirection(trial->subject), steps));
}

static bool stayed(const Trial *trial) {
    return gave(trial, trial->example.position);
}

static bool wentOneTooFar(const Trial *trial) {
    return isStepsFromStart(trial, -1);
}

static bool stoppedOneShort(const Trial *trial) {
    return isStepsFromStart(trial, 1);
}

static bool tookOneStep(const Trial *trial) {
    return gave(trial, moveAlong(trial->example.position, getDirection(trial->subject), -1));
}

static bool swappedRowAndColumn(const Trial *trial) {
    return gave(trial,
                (Position){trial->right.value.position.col, trial->right.value.position.row});
}

static bool startedFromLast(const Trial *trial) {
    const Field *field = &trial->example.field;
    return !isOnField(field, field->last) ||
           gave(trial, findLaneStart(field, field->last, getDirection(trial->subject)));
}

static bool leftTheDiagonal(const Trial *trial) {
    Position start = trial->right.value.position;
    Position got = trial->got.value.position;
    long long rowStep = getDirection(trial->subject) == RISING ? 1 : -1;
    return (long long)got.row - start.row != rowStep * ((long long)got.col - start.col);
}

static bool walkedRight(const Trial *trial) {
    return trial->got.value.position.col > trial->example.position.col;
}

static bool endedOutside(const Trial *trial) {
    return !isOnField(&trial->example.field, trial->got.value.position);
}

static bool isAtFirstEdgeOnly(const Trial *trial) {
    return trial->passed || trial->right.value.position.col > 0;
}

static bool isAtLeftEdgeOnly(const Trial *trial) {
    Position start = trial->right.value.position;
    int limit = getDirection(trial->subject) == RISING ? 0 : trial->example.field.rows - 1;
    return trial->passed || start.row != limit;
}

static bool gaveCorner(const Trial *trial) {
    int row = getDirection(trial->subject) == RISING ? 0 : trial->example.field.rows - 1;
    return gave(trial, (Position){row, 0});
}

static bool passesWithoutStones(const Trial *trial) {
    const Field *field = &trial->example.field;
    return trial->passed || countCellsWith(field, EMPTY) < field->rows * field->cols;
}

/** The usual field alone proves nothing about square ones, so there the error must fit as well. */
static bool takesWidthForHeight(const Trial *trial) {
    return passesOnSquareFields(trial) && (passesOnUsualSize(trial) || wentOneTooFar(trial));
}

static const Diagnosis DIAGNOSES[] = {
    {"loop-never-ends", THIS_ACCIDENT, NULL, neverReturned,
     "Does each round of your loop move towards the limits that its condition tests?"},
    {"does-not-move", EVERY_CALL, NULL, stayed,
     "You always return the cell that you were given. Is your loop's condition true there, and "
     "which variable do you return?"},
    {"starts-from-last", EVERY_CALL, NULL, startedFromLast,
     "You find the start of the diagonal through field->last. Which cell is this function asked "
     "about?"},
    {"row-column-confused", EVERY_CALL, NULL, swappedRowAndColumn,
     "Row and column have changed places in your answer. Which comes first in a Position?"},
    {"one-step-too-far", EVERY_CALL, NULL, wentOneTooFar,
     "You always end one step outside the field. Does your condition ask about the cell that you "
     "are on, or the one that you would step to?"},
    {"always-a-corner", EVERY_CALL, NULL, gaveCorner,
     "You always end in the corner. Once the row or the column has reached its edge, may the other "
     "one still change?"},
    {"stones-matter", EVERY_CALL, NULL, passesWithoutStones,
     "You are right on empty fields, and wrong on some with stones. Does a stone change where a "
     "diagonal starts?"},
    {"size-written-in", ONLY_OTHER_SIZES, NULL, passesOnUsualSize,
     "You are right on the usual field, and wrong on others. Where does your code get the top row "
     "from?"},
    {"one-step-too-far", EVERY_FAILURE, NULL, wentOneTooFar,
     "When you are wrong, you are one step outside the field. Which number has the last row or "
     "column that you may step onto?"},
    {"width-height-confused", EVERY_CALL, NULL, takesWidthForHeight,
     "You are right on square fields, and wrong on others. Which size says where the top edge is?"},
    {"wrong-direction", THIS_CALL, NULL, leftTheDiagonal,
     "Your answer is not on this diagonal. With each step to the left, what happens to the row?"},
    {"wrong-end", THIS_CALL, NULL, walkedRight,
     "You walked to the right. At which end does a diagonal start?"},
    {"stops-one-short", EVERY_FAILURE, NULL, stoppedOneShort,
     "When you are wrong, you stop one step before the edge. May you still step when you are one "
     "cell away from it?"},
    {"takes-one-step", EVERY_FAILURE, NULL, tookOneStep,
     "When you are wrong, you have taken exactly one step. How often should that step be "
     "repeated?"},
    {"one-limit-only", EVERY_CALL, NULL, isAtFirstEdgeOnly,
     "You are right whenever the diagonal starts in column 0. Which other edge can stop the walk?"},
    {"one-limit-only", EVERY_CALL, NULL, isAtLeftEdgeOnly,
     "You go wrong only when the diagonal starts on the left edge. What stops your walk there?"},
    {"needs-both-limits", EVERY_FAILURE, NULL, endedOutside,
     "When you are wrong, you have walked off the field. Should the walk go on while one limit "
     "holds, or only while both do?"},
    {"does-not-move", THIS_CALL, NULL, stayed,
     "Here you return the cell that you were given, but the diagonal goes on to its left. What "
     "does your condition say on this cell?"},
    END_OF_DIAGNOSES,
};

static Value runFindRisingStart(Example *example) {
    return asPosition(findRisingStart(&example->field, example->position));
}

static Value runFindFallingStart(Example *example) {
    return asPosition(findFallingStart(&example->field, example->position));
}

#define DIAGONAL_START(function, runner, direction)                                                \
    {                                                                                              \
        .call = #function "(&field, $position)", .scene = BOARD_WITH_POSITION, .run = (runner),    \
        .oracle = findStart, .isAllowed = isOnItsField, .diagnoses = DIAGNOSES,                    \
        .directionMask = LOOKS(direction)                                                          \
    }

static const Subject RISING_START = DIAGONAL_START(findRisingStart, runFindRisingStart, RISING);
static const Subject FALLING_START = DIAGONAL_START(findFallingStart, runFindFallingStart, FALLING);

static void expectStart(Position position, Position start) {
    expectAnswer((Example){.field = makeField(DROP), .position = position}, asPosition(start));
}

START_TEST(a_rising_diagonal_may_start_in_the_corner) {
    expectStart((Position){3, 3}, (Position){0, 0});
}
END_TEST

START_TEST(a_rising_diagonal_may_start_on_the_bottom_edge) {
    expectStart((Position){2, 5}, (Position){0, 3});
}
END_TEST

START_TEST(a_rising_diagonal_may_start_on_the_left_edge) {
    expectStart((Position){4, 2}, (Position){2, 0});
}
END_TEST

START_TEST(a_falling_diagonal_may_start_in_the_corner) {
    expectStart((Position){2, 3}, (Position){5, 0});
}
END_TEST

START_TEST(a_falling_diagonal_may_start_on_the_top_edge) {
    expectStart((Position){3, 5}, (Position){5, 3});
}
END_TEST

START_TEST(a_falling_diagonal_may_start_on_the_left_edge) {
    expectStart((Position){1, 2}, (Position){3, 0});
}
END_TEST

START_TEST(a_cell_on_the_left_edge_is_its_own_start) {
    expectStart((Position){2, 0}, (Position){2, 0});
}
END_TEST

START_TEST(every_cell_of_every_shape_finds_its_start) {
    Random random = seedRandom();
    for (int i = 0; i < SHAPE_COUNT; i++) {
        expectAtEveryPosition((Example){.field = makeField(SHAPES[i])});
        expectAtEveryPosition((Example){.field = makeHalfFullField(SHAPES[i], &random)});
    }
}
END_TEST

Suite *createSuite(void) {
    Suite *suite = suite_create("Diagonal start");
    TCase *tests = addSubject(suite, &RISING_START);
    tcase_add_test(tests, a_rising_diagonal_may_start_in_the_corner);
    tcase_add_test(tests, a_rising_diagonal_may_start_on_the_bottom_edge);
    tcase_add_test(tests, a_rising_diagonal_may_start_on_the_left_edge);
    tcase_add_test(tests, a_cell_on_the_left_edge_is_its_own_start);
    tcase_add_test(tests, every_cell_of_every_shape_finds_its_start);

    tests = addSubject(suite, &FALLING_START);
    tcase_add_test(tests, a_falling_diagonal_may_start_in_the_corner);
    tcase_add_test(tests, a_falling_diagonal_may_start_on_the_top_edge);
    tcase_add_test(tests, a_falling_diagonal_may_start_on_the_left_edge);
    tcase_add_test(tests, a_cell_on_the_left_edge_is_its_own_start);
    tcase_add_test(tests, every_cell_of_every_shape_finds_its_start);
    return suite;
}
