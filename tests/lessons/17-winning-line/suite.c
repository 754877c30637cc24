#include "flaws.h"
#include "line_search.h"

static Value noteLine(Example *example, const Line *line) {
    example->lengthFound = line->length;
    if (line->length <= 0 || line->length > MAX_COLS) {
        writeAnswer("of length %d", line->length);
        return asNothing();
    }
    // No space after the comma, so that a verdict never breaks a line inside a position.
    for (int i = 0; i < line->length; i++) {
        writeAnswer("%s{%d,%d}", i > 0 ? " " : "", line->cells[i].row, line->cells[i].col);
    }
    return asNothing();
}

static Value runFindWinningLine(Example *example) {
    Line line = findWinningLine(&example->field);
    example->flawFound = (int)findFlaw(&example->field, &line);
    return noteLine(example, &line);
}

static Value findFirstLine(Example *example) {
    const Field *field = &example->field;
    Line line = {0};
    for (Direction direction = ALONG_ROW; direction < DIRECTION_COUNT; direction++) {
        if (line.length == 0 && hasLineThrough(field, field->last, direction, field->needed)) {
            line = findStretch(field, direction);
        }
    }
    return noteLine(example, &line);
}

static bool isEmptyOrFresh(const Example *example) {
    const Field *field = &example->field;
    return isFreshPosition(field) || (isSamePlace(field->last, NOWHERE) &&
                                      countCellsWith(field, EMPTY) == field->rows * field->cols);
}

static const Subject FIND_WINNING_LINE = {.call = "findWinningLine(&field)",
                                          .given = "$text",
                                          .scene = BOARD_WITH_LAST,
                                          .run = runFindWinningLine,
                                          .oracle = findFirstLine,
                                          .isAllowed = isEmptyOrFresh,
                                          .isAlsoRight = hasNoFlaw,
                                          .diagnoses = WINNING_LINE_DIAGNOSES,
                                          .answerName = "your line",
                                          .directionMask = LOOKS_EVERYWHERE};

static void expectLineIn(Shape shape, const char *picture) {
    expectWithAnyBait((Example){.field = drawField(shape, picture)});
}

START_TEST(a_row_is_listed_from_end_to_end) {
    expectLineIn(DROP, " .  O  O  O  .  .  . \n"
                       " .  X  X  X [X] .  . ");
}
END_TEST

START_TEST(too_few_stones_are_no_line) {
    expectLineIn(DROP, " .  .  O  O  .  .  . \n"
                       " .  .  X  X [X] .  . ");
}
END_TEST

START_TEST(the_last_stone_may_lie_inside_its_line) {
    expectLineIn(DROP, " .  X  .  X  X  .  . \n"
                       " X  O [O] O  O  .  . ");
}
END_TEST

START_TEST(columns_and_both_diagonals_are_found) {
    expectLineIn(DROP, " .  . [X] .  .  .  . \n"
                       " .  .  X  O  .  .  . \n"
                       " .  .  X  O  .  .  . \n"
                       " .  .  X  O  .  .  . ");
    expectLineIn(DROP, " .  .  .  .  X  .  . \n"
                       " .  .  . [X] O  .  . \n"
                       " .  .  X  O  X  .  . \n"
                       " .  X  O  O  O  X  . ");
    expectLineIn(DROP, " .  O  .  .  .  .  . \n"
                       " .  X [O] .  .  .  . \n"
                       " .  X  O  O  .  .  . \n"
                       " .  X  X  X  O  .  . ");
}
END_TEST

START_TEST(a_long_line_is_listed_whole_and_no_further) {
    expectLineIn(DROP, " O  O  .  O  O  .  O \n"
                       " X  X [X] X  X  O  X ");
    expectLineIn((Shape){1, MAX_COLS, 8, false}, "X X X X X X X [X] X X X X X X X");
}
END_TEST

START_TEST(of_several_lines_one_is_listed) {
    Example example = {.field = drawField(MATRIX, " .  X  X  X [X] .  .  . \n"
                                                  " .  .  .  .  X  .  .  O \n"
                                                  " O  O  .  .  X  .  .  O \n"
                                                  " O  O  .  .  X  .  .  . ")};
    writeExampleText(&example, "There are two lines here, and either will do.");
    expectWithAnyBait(example);
}
END_TEST

START_TEST(an_empty_field_has_no_line) {
    expectWithAnyBait((Example){.field = makeField(DROP)});
    expectWithAnyBait((Example){.field = makeField(TICTACTOE)});
}
END_TEST

Suite *createSuite(void) {
    Suite *suite = suite_create("Winning line");
    TCase *tests = addSubject(suite, &FIND_WINNING_LINE);
    tcase_add_test(tests, a_row_is_listed_from_end_to_end);
    tcase_add_test(tests, too_few_stones_are_no_line);
    tcase_add_test(tests, the_last_stone_may_lie_inside_its_line);
    tcase_add_test(tests, columns_and_both_diagonals_are_found);
    tcase_add_test(tests, a_long_line_is_listed_whole_and_no_further);
    tcase_add_test(tests, of_several_lines_one_is_listed);
    tcase_add_test(tests, an_empty_field_has_no_line);
    addQuickLineSweep(tests);
    return suite;
}
