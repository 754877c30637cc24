#include <string.h>

#include "drop_stone.h"
#include "limits_of_field.h"

static Value playIfLegal(Example *example, Position cell) {
    bool isLegal = isPlayable(&example->field, cell);
    if (isLegal) {
        putStone(&example->field, cell, example->player);
    }
    return asBool(isLegal);
}

static bool hasRightCells(const Trial *trial) {
    const Field *right = &trial->right.after.field;
    return memcmp(trial->got.after.field.cells, right->cells, sizeof right->cells) == 0;
}

static bool hasRightLast(const Trial *trial) {
    return isSamePlace(trial->got.after.field.last, trial->right.after.field.last);
}

static int countChangedCells(const Trial *trial) {
    int count = 0;
    for (int i = 0; i < MAX_ROWS * MAX_COLS; i++) {
        count += trial->got.after.field.cells[i / MAX_COLS][i % MAX_COLS] !=
                 trial->example.field.cells[i / MAX_COLS][i % MAX_COLS];
    }
    return count;
}

/** Gives what the cell holds on which the stone should have landed. */
static Cell getTarget(const Trial *trial) {
    return peekCell(&trial->got.after.field, trial->right.after.field.last);
}

static bool refusedButChanged(const Trial *trial) {
    return saidFalse(trial) && changedTheField(trial);
}

static bool isRightButForTheAnswer(const Trial *trial) {
    return hasRightCells(trial) && hasRightLast(trial);
}

static bool isRightButForLast(const Trial *trial) {
    return saidTrue(trial) && hasRightCells(trial);
}

static bool placedButRefused(const Trial *trial) {
    return saidFalse(trial) && hasRightCells(trial);
}

static bool changedNoCell(const Trial *trial) {
    return saidTrue(trial) && countChangedCells(trial) == 0;
}

static bool changedSeveralCells(const Trial *trial) {
    return countChangedCells(trial) > 1;
}

static bool placedOpposingStone(const Trial *trial) {
    return getTarget(trial) == getOpponentOf(trial->example.player);
}

static bool placedElsewhere(const Trial *trial) {
    return countChangedCells(trial) == 1 && getTarget(trial) == EMPTY;
}

static bool acceptedBlockedMove(const Trial *trial) {
    return saidTrue(trial) && !isOutsideTheField(trial);
}

static bool acceptedMoveOutside(const Trial *trial) {
    return saidTrue(trial) && isOutsideTheField(trial);
}

// clang-format off
#define MOVE_DIAGNOSES                                                                             \
    {"guard-missing", THIS_ACCIDENT, isOutsideTheField, leftTheArray,                              \
     "You touched a cell that does not exist. Which question must come first?"},                   \
    {"reads-outside", THIS_ACCIDENT, NULL, leftTheArray,                                           \
     "Your code walked out of the array. What stops it in an empty column, and in a full one?"},   \
    {"loop-never-ends", THIS_ACCIDENT, NULL, neverReturned,                                        \
     "What changes in each round of your loop, so that its condition becomes false one day?"},     \
    {"refused-move-changes-field", THIS_CALL, shouldBeFalse, refusedButChanged,                    \
     "You refuse this move, but the field has changed all the same. Do you write anything before " \
     "all your checks are done?"},                                                                 \
    {"wrong-answer-only", THIS_CALL, NULL, isRightButForTheAnswer,                                 \
     "The field is just as it should be, and only the answer is wrong. What do you return in "     \
     "this case?"},                                                                                \
    {"checks-after-placing", THIS_CALL, shouldBeTrue, placedButRefused,                            \
     "The stone is in the right cell, yet you refuse the move. Is the cell tested once more "      \
     "after the stone is in it?"},                                                                 \
    {"forgets-last", THIS_CALL, shouldBeTrue, isRightButForLast,                                   \
     "The stone is in the right cell, but last does not point to it. Do you set both its row and " \
     "its column?"},                                                                               \
    {"places-nothing", THIS_CALL, shouldBeTrue, changedNoCell,                                     \
     "You say true, but the cell is still empty afterwards. What do you store, and where does it "  \
     "go?"},                                                                                       \
    {"places-several", THIS_CALL, shouldBeTrue, changedSeveralCells,                               \
     "More than one cell has changed. What should happen once the stone is placed?"},              \
    {"wrong-player", THIS_CALL, shouldBeTrue, placedOpposingStone,                                 \
     "The cell is right, but it holds the other player's stone. Whose stone should it be?"},       \
    SIZE_DIAGNOSES,                                                                                \
    {"accepts-outside", THIS_CALL, shouldBeFalse, acceptedMoveOutside,                             \
     "You accept a move outside the field. Which earlier lesson can tell you whether it is?"}
// clang-format on

static Value runPlaceStone(Example *example) {
    return asBool(placeStone(&example->field, example->position, example->player));
}

static Value placeIfLegal(Example *example) {
    return playIfLegal(example, example->position);
}

static bool isNotInMidAir(const Example *example) {
    const Field *field = &example->field;
    return !isOnField(field, example->position) || peekCell(field, example->position) != EMPTY ||
           isPlayable(field, example->position);
}

static bool passesWithGravity(const Trial *trial) {
    return trial->passed || !trial->example.field.gravity;
}

static const Diagnosis PLACE_DIAGNOSES[] = {
    {"assumes-gravity", EVERY_CALL, NULL, passesWithGravity,
     "You go wrong only on fields without gravity. Does placeStone need to know anything about the "
     "rest of the column?"},
    MOVE_DIAGNOSES,
    {"overwrites-a-stone", THIS_CALL, shouldBeFalse, acceptedBlockedMove,
     "You accept a cell that is taken. What must a cell hold for a move to be allowed?"},
    {"wrong-cell", THIS_CALL, shouldBeTrue, placedElsewhere,
     "The stone went into another cell. Which index of cells is the row, and which the column?"},
    {"always-false", EVERY_CALL, NULL, saidFalse,
     "You refuse every move. Does each guard ask for the bad case, or for the good one?"},
    END_OF_DIAGNOSES,
};

static const Subject PLACE_STONE = {.call = "placeStone(&field, $position, $player)",
                                    .scene = BOARD_WITH_POSITION,
                                    .run = runPlaceStone,
                                    .oracle = placeIfLegal,
                                    .isAllowed = isNotInMidAir,
                                    .diagnoses = PLACE_DIAGNOSES};

static void expectPlacing(int row, int col, Cell player, bool answer) {
    Field field = drawField(TICTACTOE, " .  .  . \n"
                                       " .  X  . \n"
                                       "[O] .  . ");
    expectAnswer((Example){.field = field, .position = {row, col}, .player = player},
                 asBool(answer));
}

START_TEST(a_stone_goes_on_a_free_cell_and_becomes_the_last) {
    expectPlacing(2, 1, PLAYER_1, true);
    expectPlacing(1, 2, PLAYER_2, true);
}
END_TEST

START_TEST(a_taken_cell_is_refused) {
    expectPlacing(1, 1, PLAYER_2, false);
    expectPlacing(1, 1, PLAYER_1, false);
}
END_TEST

START_TEST(a_position_outside_the_field_is_refused) {
    expectPlacing(1, 3, PLAYER_1, false);
    expectPlacing(3, 1, PLAYER_1, false);
    expectPlacing(-1, 1, PLAYER_1, false);
}
END_TEST

START_TEST(every_position_is_handled_rightly_on_every_shape) {
    Random random = seedRandom();
    for (int i = 0; i < SHAPE_COUNT; i++) {
        Field empty = makeField(SHAPES[i]);
        empty.gravity = false;
        expectAtEveryPosition((Example){.field = empty, .player = PLAYER_1 + i % 2});
        expectAtEveryPosition(
            (Example){.field = makeHalfFullField(SHAPES[i], &random), .player = PLAYER_2 - i % 2});
    }
}
END_TEST

static Value runDropStone(Example *example) {
    return asBool(dropStone(&example->field, example->position.col, example->player));
}

static Value dropIfLegal(Example *example) {
    return playIfLegal(example, findLanding(&example->field, example->position.col));
}

/** Gives the first cell of the array that has changed. */
static Position findChange(const Trial *trial) {
    for (int row = 0; row < MAX_ROWS; row++) {
        for (int col = 0; col < MAX_COLS; col++) {
            if (trial->got.after.field.cells[row][col] != trial->example.field.cells[row][col]) {
                return (Position){row, col};
            }
        }
    }
    return NOWHERE;
}

static bool placedInAnotherColumn(const Trial *trial) {
    return placedElsewhere(trial) && findChange(trial).col != trial->example.position.col;
}

static bool placedOneColumnLeft(const Trial *trial) {
    return placedElsewhere(trial) && findChange(trial).col == trial->example.position.col - 1;
}

static bool placedWithIndexesSwapped(const Trial *trial) {
    Position target = trial->right.after.field.last;
    return placedElsewhere(trial) &&
           isSamePlace(findChange(trial), (Position){target.col, target.row});
}

static bool replacedAStone(const Trial *trial) {
    return placedElsewhere(trial) && peekCell(&trial->example.field, findChange(trial)) != EMPTY;
}

static bool needsTopRow(const Trial *trial) {
    return trial->right.after.field.last.row == trial->example.field.rows - 1;
}

static bool needsBottomRow(const Trial *trial) {
    return trial->right.after.field.last.row == 0;
}

static bool isAboveBottomRow(const Trial *trial) {
    return shouldBeTrue(trial) && !needsBottomRow(trial);
}

static const Diagnosis DROP_DIAGNOSES[] = {
    MOVE_DIAGNOSES,
    {"accepts-full-column", THIS_CALL, shouldBeFalse, acceptedBlockedMove,
     "You accept a full column. Which earlier lesson can tell you whether there is room?"},
    {"row-column-confused", THIS_CALL, shouldBeTrue, placedWithIndexesSwapped,
     "The stone's row and column have changed places. Which comes first, in a Position and in "
     "cells?"},
    {"counted-from-1", THIS_CALL, shouldBeTrue, placedOneColumnLeft,
     "The stone went one column too far left. Which number has the leftmost column?"},
    {"wrong-column", THIS_CALL, shouldBeTrue, placedInAnotherColumn,
     "The stone went into another column. Where does your code get the column from?"},
    {"overwrites-a-stone", THIS_CALL, shouldBeTrue, replacedAStone,
     "Your stone took the place of another one. What must a cell hold for a stone to land there?"},
    {"wrong-row", THIS_CALL, shouldBeTrue, placedElsewhere,
     "The stone is not on the column's lowest free cell. Which row is the bottom, and where does "
     "your search begin and end?"},
    {"always-false", EVERY_CALL, NULL, saidFalse,
     "You refuse every move. Does your guard ask for the bad case, or for the good one?"},
    {"does-not-stack", EVERY_CALL, isAboveBottomRow, saidFalse,
     "You refuse every column that already holds a stone. What should happen at a taken cell?"},
    {"full-too-early", EVERY_FAILURE, shouldBeTrue, needsTopRow,
     "You refuse columns that have just one free cell left. Where does your loop stop?"},
    {"skips-the-bottom", EVERY_FAILURE, shouldBeTrue, needsBottomRow,
     "You go wrong only in empty columns. What does the first stone of a column land on?"},
    COLUMN_REFUSAL_DIAGNOSES,
    END_OF_DIAGNOSES,
};

static const Subject DROP_STONE = {.call = "dropStone(&field, $col, $player)",
                                   .scene = BOARD_WITH_LAST,
                                   .run = runDropStone,
                                   .oracle = dropIfLegal,
                                   .isAllowed = hasGravity,
                                   .diagnoses = DROP_DIAGNOSES};

static void expectDrop(int col, Cell player, bool answer) {
    Field field = drawField(DROP, " .  .  .  .  .  O  . \n"
                                  " .  .  .  .  O  X  . \n"
                                  " .  .  .  .  X  O  . \n"
                                  " .  .  .  .  O  X  . \n"
                                  " .  .  . [O] X  O  . \n"
                                  " .  .  .  X  X  X  . ");
    expectAnswer((Example){.field = field, .position = {0, col}, .player = player}, asBool(answer));
}

START_TEST(the_first_stone_falls_to_the_bottom) {
    expectDrop(2, PLAYER_1, true);
}
END_TEST

START_TEST(a_stone_lands_on_the_others) {
    expectDrop(3, PLAYER_2, true);
}
END_TEST

START_TEST(a_stone_may_take_the_top_cell) {
    expectDrop(4, PLAYER_1, true);
}
END_TEST

START_TEST(a_full_column_is_refused) {
    expectDrop(5, PLAYER_1, false);
}
END_TEST

START_TEST(a_column_that_does_not_exist_is_refused) {
    expectDrop(-1, PLAYER_1, false);
    expectDrop(7, PLAYER_1, false);
}
END_TEST

START_TEST(every_column_is_handled_rightly_at_every_height) {
    expectAtEveryHeight();
}
END_TEST

START_TEST(stones_land_rightly_in_random_games) {
    expectInRandomGames(4, false);
}
END_TEST

Suite *createSuite(void) {
    Suite *suite = suite_create("Drop stone");
    TCase *tests = addSubject(suite, &PLACE_STONE);
    tcase_add_test(tests, a_stone_goes_on_a_free_cell_and_becomes_the_last);
    tcase_add_test(tests, a_taken_cell_is_refused);
    tcase_add_test(tests, a_position_outside_the_field_is_refused);
    tcase_add_test(tests, every_position_is_handled_rightly_on_every_shape);

    tests = addSubject(suite, &DROP_STONE);
    tcase_add_test(tests, the_first_stone_falls_to_the_bottom);
    tcase_add_test(tests, a_stone_lands_on_the_others);
    tcase_add_test(tests, a_stone_may_take_the_top_cell);
    tcase_add_test(tests, a_full_column_is_refused);
    tcase_add_test(tests, a_column_that_does_not_exist_is_refused);
    tcase_add_test(tests, every_column_is_handled_rightly_at_every_height);
    tcase_add_test(tests, stones_land_rightly_in_random_games);
    return suite;
}
