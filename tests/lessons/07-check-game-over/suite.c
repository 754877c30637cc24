#include "check_game_over.h"
#include "limits_of_field.h"

static Value runCheckGameOver(Example *example) {
    return asBool(checkGameOver(&example->field));
}

static Value countFreeCells(Example *example) {
    return asBool(countCellsWith(&example->field, EMPTY) == 0);
}

/** Tells whether all cells are taken from `low` up to, but not including, `rows` and `cols`. */
static bool isFullWithin(const Trial *trial, Position low, int rows, int cols) {
    const Field *field = &trial->example.field;
    for (int row = low.row; row < rows && row < field->rows; row++) {
        for (int col = low.col; col < cols && col < field->cols; col++) {
            if (field->cells[row][col] == EMPTY) {
                return false;
            }
        }
    }
    return true;
}

static bool judgedByFirstCell(const Trial *trial) {
    return saidTrue(trial) == isFullWithin(trial, (Position){0, 0}, 1, 1);
}

static bool judgedByFinalCell(const Trial *trial) {
    const Field *field = &trial->example.field;
    Position corner = {field->rows - 1, field->cols - 1};
    return saidTrue(trial) == isFullWithin(trial, corner, MAX_ROWS, MAX_COLS);
}

static bool judgedByTopRow(const Trial *trial) {
    Position left = {trial->example.field.rows - 1, 0};
    return saidTrue(trial) == isFullWithin(trial, left, MAX_ROWS, MAX_COLS);
}

static bool judgedByBottomRow(const Trial *trial) {
    return saidTrue(trial) == isFullWithin(trial, (Position){0, 0}, 1, MAX_COLS);
}

static bool judgedByFirstColumn(const Trial *trial) {
    return saidTrue(trial) == isFullWithin(trial, (Position){0, 0}, MAX_ROWS, 1);
}

static bool judgedByAnyRow(const Trial *trial) {
    bool hasFullRow = false;
    for (int row = 0; row < trial->example.field.rows; row++) {
        hasFullRow |= isFullWithin(trial, (Position){row, 0}, row + 1, MAX_COLS);
    }
    return saidTrue(trial) == hasFullRow;
}

static bool acceptsOnlyEmptyFields(const Trial *trial) {
    const Field *field = &trial->example.field;
    return saidTrue(trial) == (countCellsWith(field, EMPTY) == field->rows * field->cols);
}

static bool judgedByAnyStone(const Trial *trial) {
    const Field *field = &trial->example.field;
    return saidTrue(trial) == (countCellsWith(field, EMPTY) < field->rows * field->cols);
}

static bool isFullButForFirstLanes(const Trial *trial) {
    return isFullWithin(trial, (Position){1, 1}, MAX_ROWS, MAX_COLS);
}

static bool isFullButForLastLanes(const Trial *trial) {
    const Field *field = &trial->example.field;
    return isFullWithin(trial, (Position){0, 0}, field->rows - 1, field->cols - 1);
}

static bool hasOneFreeCell(const Trial *trial) {
    return countCellsWith(&trial->example.field, EMPTY) == 1;
}

static bool acceptsOneFreeCell(const Trial *trial) {
    return shouldBeTrue(trial) || saidTrue(trial) == hasOneFreeCell(trial);
}

static const Diagnosis DIAGNOSES[] = {
    {"reads-outside", THIS_ACCIDENT, NULL, leftTheArray,
     "Your loops went past the end of the array. Which is the last row, and the last column?"},
    {"loop-never-ends", THIS_ACCIDENT, NULL, neverReturned,
     "Does each of your loops test its own variable, and raise that same one?"},
    {"opposite-answer", EVERY_CALL, NULL, saidTheOpposite,
     "Every answer is the opposite of the right one. What does a free cell mean for the game?"},
    {"always-false", EVERY_CALL, NULL, saidFalse,
     "You never call a field full. Follow your code on a full one: what keeps it from saying "
     "true?"},
    {"always-true", EVERY_CALL, NULL, saidTrue,
     "You call every field full. What would prove that it is not?"},
    {"decides-too-early", EVERY_CALL, NULL, judgedByFirstCell,
     "Your answer depends on the first cell alone. Which answer can you give after one cell, and "
     "which only after all of them?"},
    {"decides-too-early", EVERY_CALL, NULL, judgedByBottomRow,
     "Your answer depends on row 0 alone. Do you answer before you have seen the other rows? Or "
     "does the walk along a row not start afresh for each?"},
    {"decides-too-early", EVERY_CALL, NULL, judgedByAnyStone,
     "You call a field full as soon as it has one stone. What can a single cell prove?"},
    {"decides-too-early", EVERY_CALL, NULL, judgedByFirstColumn,
     "Your answer depends on column 0 alone. Which answer can you give after one column, and which "
     "only after all of them?"},
    {"decides-too-early", EVERY_CALL, NULL, judgedByAnyRow,
     "You call a field full as soon as one row is full. What can a single row prove?"},
    {"tests-for-empty", EVERY_CALL, NULL, acceptsOnlyEmptyFields,
     "You say true only when the field has no stone at all. Which kind of cell proves that a field "
     "is not full?"},
    {"last-cell-decides", EVERY_CALL, NULL, judgedByFinalCell,
     "Your answer depends on the final cell alone. Can a taken cell undo what a free one has "
     "shown?"},
    {"assumes-gravity", EVERY_CALL, NULL, judgedByTopRow,
     "Your answer depends on the top row alone, which is enough when stones fall. Do they on every "
     "field?"},
    SIZE_DIAGNOSES,
    {"reads-outside", THIS_CALL, NULL, readUnusedCells,
     "Your answer depends on the unused cells beyond the field's edge. Where do your loops stop?"},
    {"skips-the-first", EVERY_FAILURE, shouldBeFalse, isFullButForFirstLanes,
     "The free cells that you miss are all in row 0 or column 0. Where do your loops start?"},
    {"skips-the-last", EVERY_FAILURE, shouldBeFalse, isFullButForLastLanes,
     "The free cells that you miss are all in the top row or the last column. Where do your loops "
     "stop?"},
    {"full-too-early", EVERY_CALL, NULL, acceptsOneFreeCell,
     "You call a field full when exactly one cell is free. What do you compare your count with?"},
    END_OF_DIAGNOSES,
};

static const Subject CHECK_GAME_OVER = {.call = "checkGameOver(&field)",
                                        .scene = PLAIN_BOARD,
                                        .run = runCheckGameOver,
                                        .oracle = countFreeCells,
                                        .diagnoses = DIAGNOSES};

static void expectFull(Shape shape, const char *picture, bool answer) {
    expectAnswer((Example){.field = drawField(shape, picture)}, asBool(answer));
}

START_TEST(a_game_that_has_just_begun_is_not_over) {
    expectFull(DROP, " .  .  .  .  .  .  . ", false);
    expectFull(DROP, " X  .  . [O] .  .  . ", false);
}
END_TEST

START_TEST(a_full_field_ends_the_game) {
    expectFull(DROP,
               " O  O  X [O] O  X  X \n"
               " X  X  O  O  X  X  O \n"
               " O  O  X  X  O  O  X \n"
               " X  X  O  O  X  X  O \n"
               " O  O  X  X  O  O  X \n"
               " X  X  O  O  X  X  O ",
               true);
}
END_TEST

START_TEST(one_free_cell_in_the_corner_keeps_the_game_going) {
    expectFull(DROP,
               " O  O  X  O  O [X] . \n"
               " X  X  O  O  X  X  O \n"
               " O  O  X  X  O  O  X \n"
               " X  X  O  O  X  X  O \n"
               " O  O  X  X  O  O  X \n"
               " X  X  O  O  X  X  O ",
               false);
}
END_TEST

START_TEST(without_gravity_the_free_cell_may_be_anywhere) {
    expectFull(TICTACTOE,
               " X  O  X \n"
               " O  .  X \n"
               " O  X [O]",
               false);
}
END_TEST

START_TEST(a_win_does_not_make_a_field_full) {
    expectFull(DROP,
               " O  O  O  .  .  .  . \n"
               " X  X  X [X] .  .  . ",
               false);
}
END_TEST

START_TEST(any_one_free_cell_is_found_on_every_shape) {
    Random random = {0};
    for (int i = 0; i < SHAPE_COUNT; i++) {
        Field full = makeFullField(SHAPES[i], &random);
        expectWithAnyBait((Example){.field = full});
        for (int cell = 0; cell < full.rows * full.cols; cell++) {
            Position hole = {cell / full.cols, cell % full.cols};
            Example example = {.field = full};
            example.field.cells[hole.row][hole.col] = EMPTY;
            example.field.gravity = full.gravity && !hasFloatingStone(&example.field);
            if (isSamePlace(hole, full.last)) {
                example.field.last = NOWHERE;
            }
            expectWithAnyBait(example);
        }
    }
}
END_TEST

START_TEST(random_games_end_when_the_field_is_full) {
    expectInRandomGames(4, false);
}
END_TEST

Suite *createSuite(void) {
    Suite *suite = suite_create("Check game over");
    TCase *tests = addSubject(suite, &CHECK_GAME_OVER);
    tcase_add_test(tests, a_game_that_has_just_begun_is_not_over);
    tcase_add_test(tests, a_full_field_ends_the_game);
    tcase_add_test(tests, one_free_cell_in_the_corner_keeps_the_game_going);
    tcase_add_test(tests, without_gravity_the_free_cell_may_be_anywhere);
    tcase_add_test(tests, a_win_does_not_make_a_field_full);
    tcase_add_test(tests, any_one_free_cell_is_found_on_every_shape);
    tcase_add_test(tests, random_games_end_when_the_field_is_full);
    return suite;
}
