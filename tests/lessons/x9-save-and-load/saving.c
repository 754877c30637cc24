#include <string.h>

#include "saved.h"

#define OLD_TEXT                                                                                   \
    "This file has an older and much longer text in it, of which nothing may be left over.\n"

static Value runSaveGame(Example *example) {
    static Game game;
    game = makeGame(example);
    traceField(&game.field);
    remove(PATH);
    if (example->numbers[HAS_OLD_FILE]) {
        putFile(OLD_TEXT);
    }
    int mark = markFiles();
    bool isSaved = saveGame(&game, example->numbers[HAS_NO_FILE] ? PATH_TO_NOWHERE : PATH);
    example->numbers[IS_LEFT_OPEN] = isLeftOpen(mark);
    char text[FILE_SIZE] = "";
    FILE *file = fopen(PATH, "r");
    if (file != NULL) {
        text[fread(text, 1, sizeof text - 1, file)] = '\0';
        fclose(file);
    }
    remove(PATH);
    writeAnswer("%s", text);
    if (example->numbers[IS_LEFT_OPEN]) {
        writeAnswer("(still open)\n");
    }
    return asBool(isSaved);
}

static Value saveRightly(Example *example) {
    Game game = makeGame(example);
    char text[FILE_SIZE];
    writeSaved(&game, text);
    writeAnswer("%s", example->numbers[HAS_NO_FILE] ? "" : text);
    return asBool(!example->numbers[HAS_NO_FILE]);
}

static bool keptOldText(const Trial *trial) {
    return strstr(trial->got.output, "left over") != NULL;
}

static bool wroteNothing(const Trial *trial) {
    return shouldBeTrue(trial) && trial->got.output[0] == '\0';
}

/** Counts the lines before the first that differs. */
static int countRightLines(const Trial *trial) {
    int count = 0;
    for (int i = 0; trial->got.output[i] == trial->right.output[i] && trial->got.output[i] != '\0';
         i++) {
        count += trial->got.output[i] == '\n';
    }
    return count;
}

static bool hasWrongNumbers(const Trial *trial) {
    return !hasNoFile(trial) && countRightLines(trial) < 3;
}

static bool hasWrongRows(const Trial *trial) {
    return strcmp(trial->got.output, trial->right.output) != 0;
}

static const Diagnosis DIAGNOSES[] = {
    {"trusts-fopen", THIS_ACCIDENT, NULL, hasNoFile,
     "This file cannot be opened. What does fopen give you then, and do you look before you use "
     "it?"},
    {"file-left-open", THIS_CALL, NULL, leftItOpen,
     "The file is still open, so what you wrote may not have reached it. Is there an fclose on "
     "every way out?"},
    {"nothing-written", THIS_CALL, NULL, wroteNothing,
     "Nothing has arrived in the file. Do you open the one that path names, for writing, and print "
     "with fprintf?"},
    {"old-text-stays", THIS_CALL, NULL, keptOldText,
     "What was in the file before is still there. Which mode of fopen starts a file afresh?"},
    {"saved-numbers-differ", THIS_CALL, NULL, hasWrongNumbers,
     "One of the first three lines differs. Compare its numbers, their order and the spaces with "
     "the top of the header."},
    {"saved-cells-differ", THIS_CALL, NULL, hasWrongRows,
     "The numbers are right, and the cells are not. Which row comes first, what stands between two "
     "symbols, and what ends a row?"},
    {"saving-misreported", THIS_CALL, NULL, saidTheOpposite,
     "The file is as it should be, and your answer is not. When is it true? And what does fclose "
     "give if all went well?"},
    END_OF_DIAGNOSES,
};

static const Subject SAVE_GAME = {.call = "saveGame(&game, path)",
                                  .given = "$text",
                                  .scene = UNDRAWN_BOARD,
                                  .run = runSaveGame,
                                  .oracle = saveRightly,
                                  .diagnoses = DIAGNOSES,
                                  .answerName = "file"};

static Example replay(Shape shape, const char *moves) {
    Example example = {.field = makeField(shape)};
    ck_assert(playMoves(&example.field, moves, NULL, 0));
    return example;
}

START_TEST(a_game_is_written_as_the_header_shows) {
    expectAnswer(replay(TICTACTOE, "b2a3c1"), asBool(true));
    expectAnswer(replay((Shape){2, 5, 3, true}, "12255"), asBool(true));
}
END_TEST

START_TEST(a_new_game_and_a_finished_one_are_written) {
    expectAnswer(replay(DROP, ""), asBool(true));
    expectAnswer(replay(DROP, "12121232"), asBool(true));
}
END_TEST

START_TEST(an_older_file_is_replaced) {
    Example example = replay(TICTACTOE, "b2");
    example.numbers[HAS_OLD_FILE] = true;
    writeExampleText(&example, "The file is there already, with another text in it.");
    expectAnswer(example, asBool(true));
}
END_TEST

START_TEST(a_file_that_cannot_be_opened_is_reported) {
    Example example = replay(TICTACTOE, "b2");
    example.numbers[HAS_NO_FILE] = true;
    writeExampleText(&example, "path is \"%s\".", PATH_TO_NOWHERE);
    expectAnswer(example, asBool(false));
}
END_TEST

START_TEST(random_games_are_written) {
    visitRandomGames(expectWithAnyBait);
}
END_TEST

void addSaving(Suite *suite) {
    TCase *tests = addSubject(suite, &SAVE_GAME);
    tcase_add_test(tests, a_game_is_written_as_the_header_shows);
    tcase_add_test(tests, a_new_game_and_a_finished_one_are_written);
    tcase_add_test(tests, an_older_file_is_replaced);
    tcase_add_test(tests, a_file_that_cannot_be_opened_is_reported);
    tcase_add_test(tests, random_games_are_written);
}
