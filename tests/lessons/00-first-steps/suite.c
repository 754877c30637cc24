#include "first_steps.h"
#include "limits_of_field.h"

static Value runCountCells(Example *example) {
    return asInt(countCells(example->rowCount, example->colCount));
}

static Value countOneByOne(Example *example) {
    Field field = makeField((Shape){example->rowCount, example->colCount, 4, false});
    return asInt(countCellsWith(&field, EMPTY));
}

static bool gaveTheSum(const Trial *trial) {
    return trial->got.value.number == trial->example.rowCount + trial->example.colCount;
}

static bool gaveUsualCount(const Trial *trial) {
    return trial->got.value.number == DROP.rows * DROP.cols;
}

static bool isSquare(const Trial *trial) {
    return trial->example.rowCount == trial->example.colCount;
}

static bool passesIfSquare(const Trial *trial) {
    return trial->passed == isSquare(trial);
}

static bool leftOutALane(const Trial *trial) {
    int rows = trial->example.rowCount;
    int cols = trial->example.colCount;
    int missing = rows * cols - trial->got.value.number;
    return missing == rows || missing == cols || missing == rows + cols - 1 || missing == 1;
}

static bool addedALane(const Trial *trial) {
    int rows = trial->example.rowCount;
    int cols = trial->example.colCount;
    int got = trial->got.value.number;
    return got == (rows + 1) * cols || got == rows * (cols + 1) || got == (rows + 1) * (cols + 1) ||
           got == rows * cols + 1;
}

static const Diagnosis COUNT_DIAGNOSES[] = {
    {"adds-the-sizes", EVERY_CALL, NULL, gaveTheSum,
     "Your answer is always the two sizes added up. Draw 2 rows of 3 cells: how do you get from "
     "those two numbers to the cells that you see?"},
    {"size-written-in", EVERY_CALL, NULL, gaveUsualCount,
     "Your answer is always 42, which fits only the usual field. Where does your function learn "
     "the size of this one?"},
    {"one-size-twice", EVERY_CALL, NULL, passesIfSquare,
     "You are right for square fields only. Do you use both numbers?"},
    {"one-too-few", EVERY_CALL, NULL, leftOutALane,
     "Your answer is always short by a row, a column or a cell. Do rows and cols say how many "
     "there are, or which one is the last?"},
    {"one-too-many", EVERY_CALL, NULL, addedALane,
     "Your answer is always over by a row, a column or a cell. Do rows and cols say how many there "
     "are, or which one is the last?"},
    END_OF_DIAGNOSES,
};

static const Subject COUNT_CELLS = {.call = "countCells($rowCount, $colCount)",
                                    .run = runCountCells,
                                    .oracle = countOneByOne,
                                    .diagnoses = COUNT_DIAGNOSES};

START_TEST(the_usual_field_has_42_cells) {
    expectAnswer((Example){.rowCount = 6, .colCount = 7}, asInt(42));
}
END_TEST

START_TEST(a_tic_tac_toe_field_has_9_cells) {
    expectAnswer((Example){.rowCount = 3, .colCount = 3}, asInt(9));
}
END_TEST

START_TEST(every_size_is_counted_rightly) {
    for (int rows = 1; rows <= MAX_ROWS; rows++) {
        for (int cols = 1; cols <= MAX_COLS; cols++) {
            expectRight(&(Example){.rowCount = rows, .colCount = cols});
        }
    }
}
END_TEST

static Value runIsColumn(Example *example) {
    return asBool(isColumn(example->position.col, example->field.cols));
}

static Value findColumn(Example *example) {
    return asBool(isOnField(&example->field, example->position));
}

static const Diagnosis COLUMN_DIAGNOSES[] = {
    {"opposite-answer", EVERY_CALL, NULL, saidTheOpposite,
     "Every answer is the opposite of the right one. Which answer means that the column exists?"},
    {"always-false", EVERY_CALL, NULL, saidFalse,
     "You answer false for every number. When should your function say true?"},
    {"always-true", EVERY_CALL, hasUsualSize, saidTrue,
     "With 7 columns you answer true for every number. Which two separate questions must both get "
     "a yes?"},
    {"size-written-in", EVERY_CALL, NULL, passesOnUsualSize,
     "You are right for 7 columns, but not for this width. Where does your code get the width "
     "from?"},
    COLUMN_LIMIT_DIAGNOSES,
    END_OF_DIAGNOSES,
};

static const Subject IS_COLUMN = {.call = "isColumn($col, $cols)",
                                  .run = runIsColumn,
                                  .oracle = findColumn,
                                  .diagnoses = COLUMN_DIAGNOSES};

static Example askAbout(int col, int cols) {
    return (Example){.position = {0, col}, .field = makeField((Shape){1, cols, 4, true})};
}

START_TEST(the_middle_column_exists) {
    expectAnswer(askAbout(3, 7), asBool(true));
}
END_TEST

START_TEST(the_first_column_is_number_0) {
    expectAnswer(askAbout(0, 7), asBool(true));
}
END_TEST

START_TEST(the_last_of_7_columns_is_number_6) {
    expectAnswer(askAbout(6, 7), asBool(true));
    expectAnswer(askAbout(10, 7), asBool(false));
    expectAnswer(askAbout(7, 7), asBool(false));
}
END_TEST

START_TEST(no_column_has_a_negative_number) {
    expectAnswer(askAbout(-1, 7), asBool(false));
}
END_TEST

START_TEST(every_number_is_judged_rightly_for_every_width) {
    for (int cols = 1; cols <= MAX_COLS; cols++) {
        for (int i = 0; i < TRICKY_NUMBER_COUNT; i++) {
            expectWithAnyBait(askAbout(getTrickyNumber(i), cols));
        }
    }
}
END_TEST

Suite *createSuite(void) {
    Suite *suite = suite_create("First steps");
    TCase *tests = addSubject(suite, &COUNT_CELLS);
    tcase_add_test(tests, the_usual_field_has_42_cells);
    tcase_add_test(tests, a_tic_tac_toe_field_has_9_cells);
    tcase_add_test(tests, every_size_is_counted_rightly);

    tests = addSubject(suite, &IS_COLUMN);
    tcase_add_test(tests, the_middle_column_exists);
    tcase_add_test(tests, the_first_column_is_number_0);
    tcase_add_test(tests, the_last_of_7_columns_is_number_6);
    tcase_add_test(tests, no_column_has_a_negative_number);
    tcase_add_test(tests, every_number_is_judged_rightly_for_every_width);
    return suite;
}
