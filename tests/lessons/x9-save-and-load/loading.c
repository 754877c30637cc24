// An example's field is the game in a whole file. Its text, with `\n` for each line's end, is that
// file if it is short enough to be shown.
#include <string.h>

#include "saved.h"

typedef enum { NO_FLAW, ODD_SPACING, ENDS_EARLY, OUT_OF_RANGE, WRONG_SIGN, GOES_ON } Flaw;

#define AS_SAVED "(a large game, as saveGame writes it)"

static void makeFileText(const Example *example, char text[FILE_SIZE]) {
    Game game = makeGame(example);
    writeSaved(&game, text);
    if (strstr(example->text, AS_SAVED) != NULL) {
        return;
    }
    for (const char *next = example->text; *next != '\0'; next++) {
        *text++ = (char)(*next != '\\' ? *next : (*++next == 'n' ? '\n' : '\r'));
    }
    *text = '\0';
}

static void writeResult(LoadResult result, const Game *game, bool isChanged) {
    static const char *const NAMES[] = {"LOADED", "NO_FILE", "DAMAGED"};
    char text[FILE_SIZE];
    writeAnswer("%s\n", (unsigned)result <= DAMAGED ? NAMES[result]
                                                    : makePlainMessage("(no LoadResult)").packed);
    if (result == LOADED) {
        writeSaved(game, text);
        writeAnswer("%s", text);
    } else {
        writeAnswer(isChanged ? "the game has changed\n" : "the game is as before\n");
    }
}

static Value runLoadGame(Example *example) {
    static Game game;
    char text[FILE_SIZE];
    char before[FILE_SIZE];
    makeFileText(example, text);
    putFile(text);
    game = (Game){makeField((Shape){4, 5, 2, true}), PLAYER_2, PLAYER_1, true, PLAYER_2};
    putStone(&game.field, (Position){0, 0}, PLAYER_2);
    layBait(&game.field, PLAYER_1);
    writeSaved(&game, before);
    int mark = markFiles();
    LoadResult result = loadGame(&game, example->numbers[HAS_NO_FILE] ? PATH_TO_NOWHERE : PATH);
    example->numbers[IS_LEFT_OPEN] = isLeftOpen(mark);
    example->numbers[RESULT] = (int)result;
    remove(PATH);
    writeSaved(&game, text);
    writeResult(result, &game, strcmp(text, before) != 0);
    if (example->numbers[IS_LEFT_OPEN]) {
        writeAnswer("(the file is still open)\n");
    }
    return asNothing();
}

/** Each test knows what it has done to its file, so this needs to read nothing. */
static Value loadRightly(Example *example) {
    Game game = makeGame(example);
    LoadResult result = example->numbers[FLAW] > ODD_SPACING ? DAMAGED : LOADED;
    example->numbers[RESULT] = (int)(example->numbers[HAS_NO_FILE] ? NO_FILE : result);
    writeResult((LoadResult)example->numbers[RESULT], &game, false);
    return asNothing();
}

static bool gave(const Trial *trial, LoadResult result) {
    return trial->got.after.numbers[RESULT] == (int)result;
}

static bool hasFlaw(const Trial *trial, Flaw flaw) {
    return trial->example.numbers[FLAW] == (int)flaw;
}

static bool hasWildNumber(const Trial *trial) {
    return hasFlaw(trial, OUT_OF_RANGE);
}

static bool tookWildNumber(const Trial *trial) {
    return hasWildNumber(trial) && gave(trial, LOADED);
}

static bool tookShortFile(const Trial *trial) {
    return hasFlaw(trial, ENDS_EARLY) && gave(trial, LOADED);
}

static bool tookWrongSign(const Trial *trial) {
    return hasFlaw(trial, WRONG_SIGN) && gave(trial, LOADED);
}

static bool tookLongFile(const Trial *trial) {
    return hasFlaw(trial, GOES_ON) && gave(trial, LOADED);
}

static bool refusedSpacing(const Trial *trial) {
    return hasFlaw(trial, ODD_SPACING) && gave(trial, DAMAGED);
}

static bool refusedGoodFile(const Trial *trial) {
    return hasFlaw(trial, NO_FLAW) && !hasNoFile(trial) && gave(trial, DAMAGED);
}

static bool changedOnFailure(const Trial *trial) {
    return trial->got.after.numbers[RESULT] == trial->right.after.numbers[RESULT] &&
           !gave(trial, LOADED);
}

static bool confusedFailures(const Trial *trial) {
    return hasNoFile(trial) || gave(trial, NO_FILE);
}

static bool loadedOtherGame(const Trial *trial) {
    return gave(trial, LOADED);
}

static const Diagnosis DIAGNOSES[] = {
    {"trusts-fopen", THIS_ACCIDENT, NULL, hasNoFile,
     "This file cannot be opened. What does fopen give you then, and do you look before you use "
     "it?"},
    {"trusts-the-size", THIS_ACCIDENT, hasWildNumber, leftTheArray,
     "The file has told you a size that no field has. Do you test it before a loop runs on it?"},
    {"waits-at-the-end", THIS_ACCIDENT, NULL, neverReturned,
     "At the end of a file, each read fails and nothing moves. Does your loop notice that?"},
    {"file-left-open", THIS_CALL, NULL, leftItOpen,
     "The file is still open. Is there an fclose on every way out, also on an early one?"},
    {"half-loaded", THIS_CALL, NULL, changedOnFailure,
     "You have noticed the damage, but the caller's game is spoilt already. Where else could you "
     "collect what you read?"},
    {"failures-confused", THIS_CALL, NULL, confusedFailures,
     "NO_FILE is for a file that cannot be opened, and for nothing else. Which path and mode do "
     "you give to fopen?"},
    {"range-not-tested", THIS_CALL, NULL, tookWildNumber,
     "One of these numbers is outside the range that the header gives it. Which one, and do you "
     "test both ends?"},
    {"early-end-unnoticed", THIS_CALL, NULL, tookShortFile,
     "This file ends too early. What does fscanf answer then, and do you look each time?"},
    {"takes-any-sign", THIS_CALL, NULL, tookWrongSign,
     "This file has a character that does not belong there. What do you make of one that is "
     "neither X nor O?"},
    {"rest-not-read", THIS_CALL, NULL, tookLongFile,
     "This file goes on after its last cell. How could you find out that nothing is left?"},
    {"needs-exact-spacing", THIS_CALL, NULL, refusedSpacing,
     "This file differs from a saved one only in its spaces and line ends. Do you skip all of "
     "them, however many?"},
    {"refuses-a-good-file", THIS_CALL, NULL, refusedGoodFile,
     "This file is whole. Does a newline count as a symbol in your code? Or is one of your ranges "
     "too narrow?"},
    {"loaded-game-differs", THIS_CALL, NULL, loadedOtherGame,
     "Below LOADED is your game, as it would be saved. Where does it first differ from the file, "
     "and does that part reach *game?"},
    END_OF_DIAGNOSES,
};

static const Subject LOAD_GAME = {.call = "loadGame(&game, path)",
                                  .given = "The file holds: $text",
                                  .run = runLoadGame,
                                  .oracle = loadRightly,
                                  .diagnoses = DIAGNOSES,
                                  .answerName = "result"};

#define WHOLE "3 3 3 0\\n0 2\\n1 2 0 0\\nO..\\n.X.\\n..X\\n"

/** The game of `WHOLE`, in a file with this text. */
static Example withFile(const char *text, Flaw flaw) {
    Example example = {.field = makeField(TICTACTOE), .numbers[FLAW] = (int)flaw};
    ck_assert(playMoves(&example.field, "b2a3c1", NULL, 0));
    snprintf(example.text, sizeof example.text, "%s", text);
    return example;
}

static void expectFile(const char *text, Flaw flaw) {
    Example example = withFile(text, flaw);
    expectRight(&example);
}

static void expectEdit(const char *before, const char *after, Flaw flaw) {
    const char *whole = WHOLE;
    const char *place = strstr(whole, before);
    char text[100];
    snprintf(text, sizeof text, "%.*s%s%s", (int)(place - whole), whole, after,
             place + strlen(before));
    expectFile(text, flaw);
}

/** With as many cells as its size asks for, so that only the size is wrong. */
static void expectBadSize(int rows, int cols) {
    char text[100];
    snprintf(text, sizeof text, "%d %d 2 0\\n-1 -1\\n1 1 0 0\\n%.*s\\n", rows, cols, rows * cols,
             "................");
    expectFile(text, OUT_OF_RANGE);
}

static void expectAsSaved(Example example) {
    Game game = makeGame(&example);
    char text[FILE_SIZE];
    writeSaved(&game, text);
    snprintf(example.text, sizeof example.text, "%.199s",
             strlen(text) < 100 ? "" : makePlainMessage(AS_SAVED).packed);
    for (const char *next = text; strlen(text) < 100 && *next != '\0'; next++) {
        snprintf(strchr(example.text, '\0'), 3, *next == '\n' ? "\\n" : "%c", *next);
    }
    expectRight(&example);
}

START_TEST(a_saved_game_is_loaded) {
    expectFile(WHOLE, NO_FLAW);
    expectAsSaved((Example){.field = makeField(DROP)});
    expectAsSaved((Example){.field = makeField((Shape){1, 1, 15, true})});
    visitRandomGames(expectAsSaved);
}
END_TEST

START_TEST(spaces_and_line_ends_make_no_difference) {
    expectFile("3 3 3 0\\r\\n0 2\\r\\n1 2 0 0\\r\\nO..\\r\\n.X.\\r\\n..X\\r\\n", ODD_SPACING);
    expectFile("\\n 3  3 3 0 0 2 1 2 0 0 O . . . X . . . X \\n\\n", ODD_SPACING);
    expectEdit("..X\\n", "..X", ODD_SPACING);
}
END_TEST

START_TEST(a_missing_file_is_reported) {
    // Translators: This follows "The file holds:".
    Example example =
        withFile(makePlainMessage("nothing, since there is no such file.").packed, NO_FLAW);
    example.numbers[HAS_NO_FILE] = true;
    expectRight(&example);
}
END_TEST

START_TEST(a_file_that_ends_early_is_damaged) {
    expectEdit("..X\\n", "..", ENDS_EARLY);
    expectEdit("..X\\n", "", ENDS_EARLY);
    expectFile("3 3 3 0\\n0 2\\n1 2 0", ENDS_EARLY);
    expectFile("3 3", ENDS_EARLY);
    expectFile("", ENDS_EARLY);
}
END_TEST

START_TEST(a_number_outside_its_range_is_damage) {
    static const char *const EDITS[][2] = {
        {"3 3 3", "3 3 1"},  {"3 3 3", "3 3 16"}, {"3 0\\n", "3 2\\n"}, {"3 0\\n", "3 -1\\n"},
        {"0 2", "3 2"},      {"0 2", "0 3"},      {"0 2", "-1 2"},      {"0 2", "0 -1"},
        {"0 2", "-2 -2"},    {"0 2", "-2 -1"},    {"0 2", "-1 -2"},     {"1 2 0", "0 2 0"},
        {"1 2 0", "3 2 0"},  {"1 2 0", "1 0 0"},  {"1 2 0", "1 3 0"},   {"2 0 0", "2 2 0"},
        {"2 0 0", "2 -1 0"}, {"2 0 0", "2 0 3"},  {"2 0 0", "2 0 -1"}};
    expectBadSize(16, 1);
    expectBadSize(1, 16);
    expectBadSize(0, 3);
    expectBadSize(3, 0);
    expectEdit("3 3 3", "900000000 3 3", OUT_OF_RANGE);
    for (int i = 0; i < COUNT_OF(EDITS); i++) {
        expectEdit(EDITS[i][0], EDITS[i][1], OUT_OF_RANGE);
    }
}
END_TEST

START_TEST(anything_else_in_the_file_is_damage) {
    expectEdit(".X.", ".x.", WRONG_SIGN);
    expectEdit("O..", "O?.", WRONG_SIGN);
    expectEdit("O..", "O-.", WRONG_SIGN);
    expectEdit("2 0 0", "2 0 none", WRONG_SIGN);
    expectEdit("2 0 0", "2 0", ENDS_EARLY);
    expectFile("Dear diary,\\n", WRONG_SIGN);
    expectEdit("..X\\n", "..X.\\n", GOES_ON);
    expectEdit("..X\\n", "..X\\n\\nThe end\\n", GOES_ON);
}
END_TEST

void addLoading(Suite *suite) {
    TCase *tests = addSubject(suite, &LOAD_GAME);
    tcase_add_test(tests, a_saved_game_is_loaded);
    tcase_add_test(tests, spaces_and_line_ends_make_no_difference);
    tcase_add_test(tests, a_missing_file_is_reported);
    tcase_add_test(tests, a_file_that_ends_early_is_damaged);
    tcase_add_test(tests, a_number_outside_its_range_is_damage);
    tcase_add_test(tests, anything_else_in_the_file_is_damage);
}
