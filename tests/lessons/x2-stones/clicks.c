// The tests of findClickedCell.
#include "stones_suite.h"

enum { MOST_IN_GRID = 1000, MOST_IN_CLICK = 30000 };

static Value runFindClickedCell(Example *example) {
    Grid grid = {example->left, example->top, example->cellWidth, example->cellHeight};
    return asPosition(findClickedCell(&example->field, grid, example->clickX, example->clickY));
}

/** Gives the strip that holds a place, or -1. It tries each, where the reference divides. */
static int findStrip(int place, int size, int count) {
    for (int strip = 0; strip < count; strip++) {
        if (strip * size <= place && place < (strip + 1) * size) {
            return strip;
        }
    }
    return -1;
}

static Position findCell(const Example *example) {
    int row =
        findStrip(example->bottom - example->clickY, example->cellHeight, example->field.rows);
    int col = findStrip(example->clickX - example->left, example->cellWidth, example->field.cols);
    return row < 0 || col < 0 ? NOWHERE : (Position){row, col};
}

static Value tryEachStrip(Example *example) {
    return asPosition(findCell(example));
}

static bool isBetween(int number, int least, int most) {
    return number >= least && number <= most;
}

static bool hasGridAndClick(const Example *example) {
    return isBetween(example->left, 0, MOST_IN_GRID) && isBetween(example->top, 0, MOST_IN_GRID) &&
           isBetween(example->cellWidth, 1, MOST_IN_GRID) &&
           isBetween(example->cellHeight, 1, MOST_IN_GRID) &&
           isBetween(example->clickX, 0, MOST_IN_CLICK) &&
           isBetween(example->clickY, 0, MOST_IN_CLICK);
}

static bool isHit(const Trial *trial) {
    return trial->right.value.position.row >= 0;
}

static bool isMiss(const Trial *trial) {
    return !isHit(trial);
}

static bool said(const Trial *trial, int row, int col) {
    return isSamePlace(trial->got.value.position, (Position){row, col});
}

static bool saidNone(const Trial *trial) {
    return said(trial, -1, -1);
}

static bool countedFromTheTop(const Trial *trial) {
    Position right = trial->right.value.position;
    return said(trial, trial->example.field.rows - 1 - right.row, right.col);
}

static bool swappedRowAndColumn(const Trial *trial) {
    return said(trial, trial->right.value.position.col, trial->right.value.position.row);
}

static bool isOneRowTooHigh(const Trial *trial) {
    Position right = trial->right.value.position;
    return said(trial, right.row + 1, right.col) ||
           (saidNone(trial) && right.row == trial->example.field.rows - 1);
}

static bool hasOnlyTheRowWrong(const Trial *trial) {
    return trial->got.value.position.col == trial->right.value.position.col;
}

static bool hasOnlyTheColumnWrong(const Trial *trial) {
    return trial->got.value.position.row == trial->right.value.position.row;
}

static bool isAwayFromTheCorner(const Trial *trial) {
    return trial->example.left > 0 || trial->example.top > 0;
}

static bool hasOblongCells(const Trial *trial) {
    return trial->example.cellWidth != trial->example.cellHeight;
}

static bool isOnAnotherSize(const Trial *trial) {
    return trial->example.field.rows != DROP.rows || trial->example.field.cols != DROP.cols;
}

static bool isOnTheRimOfItsCell(const Trial *trial) {
    const Example *example = &trial->example;
    return (example->clickX - example->left + 1) % example->cellWidth <= 1 ||
           (example->clickY - example->top + 1) % example->cellHeight <= 1;
}

static bool isOnAStone(const Trial *trial) {
    return peekCell(&trial->example.field, trial->right.value.position) != EMPTY;
}

static bool saidACellOutside(const Trial *trial) {
    return !saidNone(trial) && !isOnField(&trial->example.field, trial->got.value.position);
}

static bool isJustLeftOrAbove(const Trial *trial) {
    const Example *example = &trial->example;
    int left = example->left - example->clickX;
    int above = example->top - example->clickY;
    return (left > 0 && left < example->cellWidth) || (above > 0 && above < example->cellHeight);
}

static const Diagnosis DIAGNOSES[] = {
    {"always-none", EVERY_CALL, NULL, saidNone,
     "You say that every click misses. Follow your code for this one: where is it turned away?"},
    {"upside-down", EVERY_CALL, isHit, countedFromTheTop,
     "Your rows are upside down. Which row lies at the top of the screen, where y is smallest?"},
    {"row-and-column-swapped", EVERY_CALL, isHit, swappedRowAndColumn,
     "You give the column first, and then the row. In which order does a Position have them?"},
    {"one-row-too-high", EVERY_CALL, isHit, isOneRowTooHigh,
     "Every click lands one row too high. What is the number of the top row?"},
    {"ignores-the-corner", EVERY_FAILURE, isHit, isAwayFromTheCorner,
     "You find the cell whenever the field begins at x 0 and y 0. How far is this click from the "
     "field's own corner?"},
    {"width-for-height", EVERY_FAILURE, isHit, hasOblongCells,
     "You find the cell whenever the cells are square. Which of their sizes goes with x, and which "
     "with y?"},
    {"size-written-in", EVERY_FAILURE, NULL, isOnAnotherSize,
     "You are right on 6 rows and 7 columns. Where do you get the field's size from?"},
    {"refuses-taken-cells", EVERY_FAILURE, isHit, isOnAStone,
     "This cell holds a stone, and you go wrong only on those that do. Does the contract care what "
     "is in it?"},
    {"one-pixel-off", EVERY_FAILURE, isHit, isOnTheRimOfItsCell,
     "You find the cell, except at its very rim. Which are the first and the last pixel of this "
     "cell?"},
    {"cell-outside", THIS_CALL, NULL, saidACellOutside,
     "That is no cell of this field. What does the contract want for a click that misses, and how "
     "can you tell that it has?"},
    {"rounds-towards-zero", THIS_CALL, isMiss, isJustLeftOrAbove,
     "This click is less than a cell to the left of the field, or above it. What does C make of "
     "-1/8?"},
    {"accepts-a-miss", THIS_CALL, NULL, isMiss,
     "This click is beside the field, yet you name a cell. Which of the four edges has it passed, "
     "and where do you test that one?"},
    {"refuses-a-hit", THIS_CALL, NULL, saidNone,
     "This click is on the field, yet you call it a miss. Which of your tests turns it away?"},
    {"wrong-row", THIS_CALL, NULL, hasOnlyTheRowWrong,
     "The column is right. How many whole cells lie above this click, and which row does that "
     "make it?"},
    {"wrong-column", THIS_CALL, NULL, hasOnlyTheColumnWrong,
     "The row is right. How many whole cells lie to the left of this click?"},
    {"wrong-cell", THIS_CALL, NULL, isHit,
     "Row and column are both wrong. Sketch the grid, and mark the click: how many whole cells lie "
     "to its left, and how many below it?"},
    END_OF_DIAGNOSES,
};

static const Subject FIND_CLICKED_CELL = {
    .call = "findClickedCell(&field, grid, $clickX, $clickY)",
    .given = "grid has left $left, top $top, cellWidth $cellWidth and cellHeight $cellHeight. With "
             "rows $rows and cols $cols, the field reaches from x $left to $right, and from y $top "
             "to $bottom.",
    .scene = NO_BOARD,
    .run = runFindClickedCell,
    .oracle = tryEachStrip,
    .isAllowed = hasGridAndClick,
    .diagnoses = DIAGNOSES};

static void expectClick(const Field *field, Grid grid, int x, int y) {
    Example example = {.left = grid.left,
                       .top = grid.top,
                       .cellWidth = grid.cellWidth,
                       .cellHeight = grid.cellHeight,
                       .clickX = x,
                       .clickY = y,
                       .right = grid.left + field->cols * grid.cellWidth - 1,
                       .bottom = grid.top + field->rows * grid.cellHeight - 1,
                       .field = *field};
    expectRight(&example);
}

/** Clicks on each cell, so many pixels from its top left corner. */
static void clickEachCell(const Field *field, Grid grid, int across, int down) {
    for (int i = 0; i < field->rows * field->cols; i++) {
        expectClick(field, grid, grid.left + i % field->cols * grid.cellWidth + across,
                    grid.top + i / field->cols * grid.cellHeight + down);
    }
}

/** Clicks this many pixels beyond each edge, and then beyond the corners, where there is room. */
static void clickAround(const Field *field, Grid grid, int distance) {
    const int xs[] = {grid.left, grid.left - distance,
                      grid.left + field->cols * grid.cellWidth - 1 + distance};
    const int ys[] = {grid.top, grid.top - distance,
                      grid.top + field->rows * grid.cellHeight - 1 + distance};
    for (int i = 1; i < 9; i++) {
        if (xs[i % 3] >= 0 && ys[i / 3] >= 0) {
            expectClick(field, grid, xs[i % 3], ys[i / 3]);
        }
    }
}

static const Grid OBLONG = {30, 20, 8, 4};

START_TEST(a_click_in_the_middle_of_a_cell_finds_it) {
    Field field = makeField(DROP);
    expectClick(&field, (Grid){0, 0, 10, 10}, 25, 45);
    clickEachCell(&field, (Grid){0, 0, 10, 10}, 5, 5);
    clickEachCell(&field, (Grid){0, 0, 8, 4}, 4, 2);
    clickEachCell(&field, (Grid){30, 20, 10, 10}, 5, 5);
}
END_TEST

START_TEST(a_cell_reaches_from_its_first_pixel_to_its_last) {
    Field field = makeField(DROP);
    clickEachCell(&field, OBLONG, 0, 0);
    clickEachCell(&field, OBLONG, OBLONG.cellWidth - 1, OBLONG.cellHeight - 1);
}
END_TEST

START_TEST(a_click_beside_the_field_finds_no_cell) {
    Field field = makeField(DROP);
    for (int distance = 20; distance > 0; distance--) {
        clickAround(&field, OBLONG, distance);
    }
    expectClick(&field, OBLONG, MOST_IN_CLICK, MOST_IN_CLICK);
}
END_TEST

START_TEST(clicks_work_on_any_field_and_any_grid) {
    Random random = seedRandom();
    for (int i = 0; i < SHAPE_COUNT; i++) {
        Field field = makeHalfFullField(SHAPES[i], &random);
        const Grid grids[] = {{pickBelow(&random, 50), pickBelow(&random, 50),
                               2 + pickBelow(&random, 20), 2 + pickBelow(&random, 20)},
                              {1, 1, 1, 1},
                              {MOST_IN_GRID, MOST_IN_GRID, MOST_IN_GRID, MOST_IN_GRID}};
        for (int j = 0; j < COUNT_OF(grids); j++) {
            int down = pickBelow(&random, grids[j].cellHeight);
            clickEachCell(&field, grids[j], pickBelow(&random, grids[j].cellWidth), down);
            clickAround(&field, grids[j], 1);
        }
    }
}
END_TEST

void addClickTests(Suite *suite) {
    TCase *tests = addSubject(suite, &FIND_CLICKED_CELL);
    tcase_add_test(tests, a_click_in_the_middle_of_a_cell_finds_it);
    tcase_add_test(tests, a_cell_reaches_from_its_first_pixel_to_its_last);
    tcase_add_test(tests, a_click_beside_the_field_finds_no_cell);
    tcase_add_test(tests, clicks_work_on_any_field_and_any_grid);
}
