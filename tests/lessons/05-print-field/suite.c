#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "limits_of_field.h"
#include "print_field.h"

static Value runGetSymbol(Example *example) {
    return asChar(getSymbol(example->player));
}

static Value lookUpSymbol(Example *example) {
    return asChar(getPictureSymbol(example->player));
}

static bool gaveLookalike(const Trial *trial) {
    int got = trial->got.value.number;
    return toupper(got) == trial->right.value.number ||
           (got == '0' && trial->example.player == PLAYER_2);
}

static bool gaveAnotherSymbol(const Trial *trial) {
    return trial->got.value.number != 0 && strchr(".XO", trial->got.value.number) != NULL;
}

static bool gaveX(const Trial *trial) {
    return trial->got.value.number == 'X';
}

static bool gaveO(const Trial *trial) {
    return trial->got.value.number == 'O';
}

static bool gaveDot(const Trial *trial) {
    return trial->got.value.number == '.';
}

static const char SAME_SYMBOL[] =
    "You give the same symbol for every kind of cell. Follow your code line by line for this cell: "
    "where does it take a wrong turn?";

static const Diagnosis SYMBOL_DIAGNOSES[] = {
    {"reads-outside", THIS_ACCIDENT, NULL, leftTheArray,
     "Your table has no entry at that index. Which numbers do the three kinds of cell stand for?"},
    {"lookalike", THIS_CALL, NULL, gaveLookalike,
     "That character only looks like the right one. Is it a capital letter?"},
    {"same-symbol-for-all", EVERY_CALL, NULL, gaveX, SAME_SYMBOL},
    {"same-symbol-for-all", EVERY_CALL, NULL, gaveO, SAME_SYMBOL},
    {"same-symbol-for-all", EVERY_CALL, NULL, gaveDot, SAME_SYMBOL},
    {"symbols-mixed-up", THIS_CALL, NULL, gaveAnotherSymbol,
     "That is the symbol of another kind of cell. Which number does this kind stand for, and what "
     "does your code do with it?"},
    END_OF_DIAGNOSES,
};

static const Subject GET_SYMBOL = {.call = "getSymbol($player)",
                                   .run = runGetSymbol,
                                   .oracle = lookUpSymbol,
                                   .diagnoses = SYMBOL_DIAGNOSES};

START_TEST(an_empty_cell_is_a_dot) {
    expectAnswer((Example){.player = EMPTY}, asChar('.'));
}
END_TEST

START_TEST(the_stones_are_X_and_O) {
    expectAnswer((Example){.player = PLAYER_1}, asChar('X'));
    expectAnswer((Example){.player = PLAYER_2}, asChar('O'));
}
END_TEST

static Value runPrintPlayer(Example *example) {
    printPlayer(example->player);
    return asNothing();
}

static Value printRightPlayer(Example *example) {
    puts(example->player == PLAYER_1 ? "Red (X)" : "Yellow (O)");
    return asNothing();
}

/** Compares the two outputs, leaving out some characters. */
static bool isSameWithout(const Trial *trial, const char *ignored) {
    const char *got = trial->got.output;
    const char *right = trial->right.output;
    for (;; got++, right++) {
        got += strspn(got, ignored);
        right += strspn(right, ignored);
        if (*got != *right || *got == '\0') {
            return *got == *right;
        }
    }
}

static bool printedNothing(const Trial *trial) {
    return trial->got.output[0] == '\0';
}

static bool differsInSpaces(const Trial *trial) {
    return isSameWithout(trial, " ");
}

static bool differsInLineEnds(const Trial *trial) {
    return isSameWithout(trial, " \n");
}

/** Tells whether all the right lines are there, in their order. */
static bool printedMore(const Trial *trial) {
    const char *wanted = trial->right.output;
    for (const char *rest = trial->got.output; *rest != '\0' && *wanted != '\0'; rest++) {
        size_t length = strcspn(wanted, "\n") + 1;
        if (strncmp(rest, wanted, length) == 0) {
            wanted += length;
            rest += length - 1;
        }
    }
    return *wanted == '\0';
}

static bool printedOtherName(const Trial *trial) {
    return strstr(trial->got.output, trial->example.player == PLAYER_1 ? "Yellow" : "Red") != NULL;
}

static bool printedNumbers(const Trial *trial) {
    const char *output = trial->got.output;
    return strstr(output, "(88)") != NULL || strstr(output, "(1)") != NULL ||
           (strpbrk(output, "0123456789") != NULL &&
            strspn(output, "0123456789 \n") == strlen(output));
}

static bool printedUnprintable(const Trial *trial) {
    return strchr(trial->got.output, '?') != NULL;
}

static bool printedSlashN(const Trial *trial) {
    return strstr(trial->got.output, "/n") != NULL;
}

static bool differsInCase(const Trial *trial) {
    return strcasecmp(trial->got.output, trial->right.output) == 0;
}

static bool printedZeroForO(const Trial *trial) {
    return trial->example.player == PLAYER_2 && strstr(trial->got.output, "(0)") != NULL;
}

// clang-format off
#define PRINT_DIAGNOSES                                                                            \
    {"prints-nothing", THIS_CALL, NULL, printedNothing,                                            \
     "Nothing was printed. Is there a printf, and does your code ever reach it?"},                 \
    {"wrong-spaces", THIS_CALL, NULL, differsInSpaces,                                             \
     "Only the spaces differ. Where does the contract want one, and how many?"},                   \
    {"wrong-line-ends", THIS_CALL, NULL, differsInLineEnds,                                        \
     "The characters are right, but the lines do not end where they should. When is it time for "  \
     "a newline?"},                                                                                \
    {"slash-for-backslash", THIS_CALL, NULL, printedSlashN,                                        \
     "A slash and an n were printed as they are. Which way does the stroke in a newline lean?"},   \
    {"prints-the-cell-itself", THIS_CALL, NULL, printedUnprintable,                                \
     "A ? stands for a character that cannot be shown. Do you hand printf the cell, or its "       \
     "symbol?"},                                                                                   \
    {"prints-numbers", THIS_CALL, NULL, printedNumbers,                                            \
     "There are numbers where symbols should be. What do you hand to printf, and which "           \
     "placeholder prints a character?"}
// clang-format on

static const Diagnosis PLAYER_DIAGNOSES[] = {
    {"reads-outside", THIS_ACCIDENT, NULL, leftTheArray,
     "Your table has no entry at that index. Which numbers do PLAYER_1 and PLAYER_2 stand for?"},
    PRINT_DIAGNOSES,
    {"lookalike", THIS_CALL, NULL, printedZeroForO,
     "That is the digit zero, which only looks like the right symbol. Which function knows the "
     "symbol?"},
    {"wrong-case", THIS_CALL, NULL, differsInCase,
     "Only capital and small letters differ. How does the contract spell it?"},
    {"prints-too-much", THIS_CALL, NULL, printedMore,
     "The right line is there, with something else. Which printf prints the rest, and should it "
     "run here?"},
    {"names-mixed-up", THIS_CALL, NULL, printedOtherName,
     "That is the other player's name. Which numbers do PLAYER_1 and PLAYER_2 stand for?"},
    END_OF_DIAGNOSES,
};

static const Subject PRINT_PLAYER = {.call = "printPlayer($player)",
                                     .run = runPrintPlayer,
                                     .oracle = printRightPlayer,
                                     .diagnoses = PLAYER_DIAGNOSES,
                                     .prints = true};

START_TEST(the_first_player_is_Red) {
    expectRight(&(Example){.player = PLAYER_1});
}
END_TEST

START_TEST(the_second_player_is_Yellow) {
    expectRight(&(Example){.player = PLAYER_2});
    expectRight(&(Example){.player = PLAYER_1});
}
END_TEST

static Value runPrintField(Example *example) {
    printField(&example->field);
    return asNothing();
}

typedef enum { UPRIGHT, UPSIDE_DOWN, MIRRORED, TURNED } View;

static void drawView(const Field *field, View view, char *text) {
    int cells = field->rows * field->cols;
    for (int i = 0; i < cells; i++) {
        int line = i / field->cols;
        int place = i % field->cols;
        Position cell = {view == UPSIDE_DOWN ? line : field->rows - 1 - line,
                         view == MIRRORED ? field->cols - 1 - place : place};
        *text++ = getPictureSymbol(
            peekCell(field, view == TURNED ? (Position){cell.col, cell.row} : cell));
        *text++ = place + 1 < field->cols ? ' ' : '\n';
    }
    *text = '\0';
}

static Value printRightField(Example *example) {
    char text[ANSWER_SIZE];
    drawView(&example->field, UPRIGHT, text);
    fputs(text, stdout);
    return asNothing();
}

static bool printedView(const Trial *trial, View view) {
    char text[ANSWER_SIZE];
    drawView(&trial->example.field, view, text);
    return strcmp(text, trial->got.output) == 0;
}

static bool printedUpsideDown(const Trial *trial) {
    return printedView(trial, UPSIDE_DOWN);
}

static bool printedMirrored(const Trial *trial) {
    return printedView(trial, MIRRORED);
}

static bool printedTurned(const Trial *trial) {
    return printedView(trial, TURNED);
}

static bool printedOneRowHigher(const Trial *trial) {
    Field lowered = trial->example.field;
    memmove(lowered.cells[0], lowered.cells[1], (MAX_ROWS - 1) * sizeof lowered.cells[0]);
    char text[ANSWER_SIZE];
    drawView(&lowered, UPRIGHT, text);
    return strcmp(text, trial->got.output) == 0;
}

static bool printedSize(const Trial *trial, int rows, int cols) {
    const char *output = trial->got.output;
    return (int)strcspn(output, "\n") == 2 * cols - 1 && (int)strlen(output) == 2 * cols * rows &&
           strspn(output, ".XO \n") == strlen(output);
}

static bool printedSizesSwapped(const Trial *trial) {
    const Field *field = &trial->example.field;
    return field->rows != field->cols && (printedSize(trial, field->cols, field->rows) ||
                                          printedSize(trial, field->rows, field->rows) ||
                                          printedSize(trial, field->cols, field->cols));
}

static bool printedOneRowMore(const Trial *trial) {
    return printedSize(trial, trial->example.field.rows + 1, trial->example.field.cols);
}

static bool printedOneRowLess(const Trial *trial) {
    return printedSize(trial, trial->example.field.rows - 1, trial->example.field.cols);
}

static bool printedOtherWidth(const Trial *trial) {
    const Field *field = &trial->example.field;
    return printedSize(trial, field->rows, field->cols - 1) ||
           printedSize(trial, field->rows, field->cols + 1);
}

static bool printedWholeArray(const Trial *trial) {
    return printedSize(trial, MAX_ROWS, MAX_COLS);
}

static const Diagnosis FIELD_DIAGNOSES[] = {
    {"reads-outside", THIS_ACCIDENT, NULL, leftTheArray,
     "One of your loops left the array. Which number has the top row, and which way does the loop "
     "count from there?"},
    PRINT_DIAGNOSES,
    {"upside-down", THIS_CALL, NULL, printedUpsideDown,
     "The field is upside down. Which row must be printed first?"},
    {"mirrored", THIS_CALL, NULL, printedMirrored,
     "Left and right have changed places. Which column must be printed first?"},
    {"row-column-confused", THIS_CALL, NULL, printedTurned,
     "Your rows show the field's columns. Which index of cells comes first?"},
    {"rows-shifted", THIS_CALL, NULL, printedOneRowHigher,
     "Your picture starts one row above the field and leaves out row 0. Which number has the top "
     "row?"},
    {"prints-the-whole-array", THIS_CALL, NULL, printedWholeArray,
     "You print the whole array. How much of it belongs to this field?"},
    {"size-written-in", ONLY_OTHER_SIZES, NULL, passesOnUsualSize,
     "You print the usual field rightly, but not others. Where do your loops get their ends from?"},
    {"width-height-confused", EVERY_CALL, hasFailed, printedSizesSwapped,
     "Your picture's width and height are not the field's. Which size belongs to which loop?"},
    {"one-row-too-many", THIS_CALL, NULL, printedOneRowMore,
     "You print one row too many. If the bottom row is 0, which number has the top one?"},
    {"one-row-too-few", THIS_CALL, NULL, printedOneRowLess,
     "You print one row too few. With which row does your loop start, and with which does it end?"},
    {"wrong-width", THIS_CALL, NULL, printedOtherWidth,
     "Your lines are one cell too long or too short. Which is the first column, and the last?"},
    {"prints-too-much", THIS_CALL, NULL, printedMore,
     "The right picture is there, with something else. Is that meant for stderr, or not needed?"},
    END_OF_DIAGNOSES,
};

static const Subject PRINT_FIELD = {.call = "printField(&field)",
                                    .scene = UNDRAWN_BOARD,
                                    .run = runPrintField,
                                    .oracle = printRightField,
                                    .diagnoses = FIELD_DIAGNOSES,
                                    .prints = true};

START_TEST(the_usual_field_is_printed_with_row_0_at_the_bottom) {
    expectWithAnyBait((Example){.field = drawField(DROP, " . [X] .  .  .  .  . \n"
                                                         " X  O  .  .  O  .  X ")});
}
END_TEST

START_TEST(a_small_field_is_printed_without_the_unused_cells) {
    expectWithAnyBait((Example){.field = drawField(TICTACTOE, " X  O  . \n"
                                                              " . [X] . \n"
                                                              " .  O  X ")});
}
END_TEST

START_TEST(fields_of_every_shape_are_printed_rightly) {
    Random random = seedRandom();
    for (int i = 0; i < SHAPE_COUNT; i++) {
        expectWithAnyBait((Example){.field = makeField(SHAPES[i])});
        expectRandom(&(Example){.field = makeHalfFullField(SHAPES[i], &random)});
        expectRandom(&(Example){.field = makeFullField(SHAPES[i], &random)});
    }
}
END_TEST

Suite *createSuite(void) {
    Suite *suite = suite_create("Print field");
    TCase *tests = addSubject(suite, &GET_SYMBOL);
    tcase_add_test(tests, an_empty_cell_is_a_dot);
    tcase_add_test(tests, the_stones_are_X_and_O);

    tests = addSubject(suite, &PRINT_PLAYER);
    tcase_add_test(tests, the_first_player_is_Red);
    tcase_add_test(tests, the_second_player_is_Yellow);

    tests = addSubject(suite, &PRINT_FIELD);
    tcase_add_test(tests, the_usual_field_is_printed_with_row_0_at_the_bottom);
    tcase_add_test(tests, a_small_field_is_printed_without_the_unused_cells);
    tcase_add_test(tests, fields_of_every_shape_are_printed_rightly);
    return suite;
}
