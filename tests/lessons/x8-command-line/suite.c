#include <stdlib.h>
#include <string.h>

#include "command_line.h"
#include "harness.h"

/** On the heap, where a step past the end is noticed. */
static char *copyWord(const char *word) {
    return memcpy(malloc(strlen(word) + 1), word, strlen(word) + 1);
}

static Example withText(Shape shape, const char *text) {
    Example example = {.field = makeField(shape)};
    snprintf(example.text, sizeof example.text, "%s", text);
    return example;
}

static bool hasText(const Trial *trial, const char *part) {
    return strstr(trial->example.text, part) != NULL;
}

static bool crashed(const Trial *trial) {
    return !trial->timedOut;
}

static bool isRefusedWrongly(const Trial *trial) {
    return saidFalse(trial) && shouldBeTrue(trial);
}

static bool isTakenWrongly(const Trial *trial) {
    return saidTrue(trial) && shouldBeFalse(trial);
}

static Value runChooseGame(Example *example) {
    char *name = copyWord(example->text);
    bool isKnown = chooseGame(&example->field, name);
    free(name);
    return asBool(isKnown);
}

static Value lookGameUp(Example *example) {
    Shape shape;
    if (!findGame(example->text, &shape)) {
        return asBool(false);
    }
    Field *field = &example->field;
    field->rows = shape.rows;
    field->cols = shape.cols;
    field->needed = shape.needed;
    field->gravity = shape.gravity;
    return asBool(true);
}

static bool changedOnRefusal(const Trial *trial) {
    return saidFalse(trial) && changedTheField(trial);
}

static bool gaveOtherRules(const Trial *trial) {
    const Field *right = &trial->right.after.field;
    const Field *got = &trial->got.after.field;
    return got->rows != right->rows || got->cols != right->cols || got->needed != right->needed ||
           got->gravity != right->gravity;
}

static const Diagnosis NAME_DIAGNOSES[] = {
    {"knows-no-name", EVERY_CALL, NULL, saidFalse,
     "You know none of the names. == compares the addresses of two strings. What compares their "
     "letters?"},
    {"refuses-a-name", THIS_CALL, NULL, isRefusedWrongly,
     "That is one of the four. Is it spelt the same in your code? And strcmp gives 0 for equal "
     "strings, which an if takes for false."},
    {"takes-another-name", THIS_CALL, NULL, isTakenWrongly,
     "That is none of the four names. Do you compare all of it, and what does strcmp give for "
     "equal strings?"},
    {"refusal-changes-rules", THIS_CALL, NULL, changedOnRefusal,
     "You refuse the name, but the field has changed. Do you set anything before you know?"},
    {"wrong-rules", THIS_CALL, NULL, gaveOtherRules,
     "The rules are not those of this name. Do you set all four members, each from its own "
     "number?"},
    {"choosing-clears", THIS_CALL, NULL, changedTheField,
     "The rules are right, but the stones or last have changed. Which members is this function to "
     "set?"},
    END_OF_DIAGNOSES,
};

static const Subject CHOOSE_GAME = {.call = "chooseGame(&field, \"$text\")",
                                    .run = runChooseGame,
                                    .oracle = lookGameUp,
                                    .diagnoses = NAME_DIAGNOSES};

static void expectName(const char *name, bool isKnown) {
    for (int hasGravity = 0; hasGravity <= 1; hasGravity++) {
        Example example = withText((Shape){2, 5, 2, hasGravity}, name);
        putStone(&example.field, (Position){0, 1}, PLAYER_2);
        expectAnswer(example, asBool(isKnown));
    }
}

START_TEST(each_of_the_four_games_gets_its_rules) {
    for (int i = 0; i < GAME_COUNT; i++) {
        expectName(GAMES[i].name, true);
    }
}
END_TEST

START_TEST(an_unknown_name_changes_nothing) {
    expectName("chess", false);
    expectName("", false);
    expectName("zzz", false);
}
END_TEST

START_TEST(only_the_whole_name_counts) {
    static const char *const NEAR[] = {"dro", "drops",      "Drop",  "matrix2", "m",
                                       "tic", "tictactoes", "fives", "fiv"};
    for (int i = 0; i < COUNT_OF(NEAR); i++) {
        expectName(NEAR[i], false);
    }
}
END_TEST

/** Plays the longest beginning of a text that is whole moves, and legal. Tells if that is all. */
static bool playLongest(Field *field, const char *text, Cell starter) {
    size_t length =
        strspn(text, field->gravity ? "0123456789" : "0123456789abcdefghijklmnopqrstuvwxyz");
    Field played = *field;
    char start[sizeof((Example *)0)->text];
    for (;; length--) {
        snprintf(start, sizeof start, "%.*s", (int)length, text);
        bool isInNumber =
            !field->gravity && length > 0 && text[length] >= '0' && text[length] <= '9';
        played = *field;
        if (!isInNumber && playMoves(&played, start, NULL, 0)) {
            break;
        }
    }
    for (int cell = 0; cell < played.rows * played.cols && starter == PLAYER_2; cell++) {
        Cell *stone = &played.cells[cell / played.cols][cell % played.cols];
        *stone = *stone == EMPTY ? EMPTY : getOpponentOf(*stone);
    }
    *field = played;
    return text[length] == '\0';
}

static Value runPlayText(Example *example) {
    static Game game;
    game = (Game){example->field, PLAYER_1, PLAYER_1, false, EMPTY};
    traceField(&game.field);
    char *text = copyWord(example->text);
    bool isWhole = playText(&game, text);
    free(text);
    example->field = game.field;
    return asBool(isWhole);
}

static Value playAsWritten(Example *example) {
    return asBool(playLongest(&example->field, example->text, PLAYER_1));
}

static int countStonesAfter(const Outcome *outcome) {
    return countCellsWith(&outcome->after.field, PLAYER_1) +
           countCellsWith(&outcome->after.field, PLAYER_2);
}

static bool playedOneFurther(const Trial *trial) {
    Position got = trial->got.after.field.last;
    Position right = trial->right.after.field.last;
    return countStonesAfter(&trial->got) == countStonesAfter(&trial->right) &&
           (got.col == right.col + 1 || (got.row == right.row + 1 && got.col == right.col));
}

static bool playedNothing(const Trial *trial) {
    return countStonesAfter(&trial->got) == 0 && countStonesAfter(&trial->right) > 0;
}

static bool playedTooMany(const Trial *trial) {
    return shouldBeFalse(trial) && countStonesAfter(&trial->got) > countStonesAfter(&trial->right);
}

static bool failedOnLongNumber(const Trial *trial) {
    const char *text = trial->example.text;
    bool hasOne = false;
    for (; !trial->example.field.gravity && *text != '\0'; text++) {
        hasOne |= strspn(text, "0123456789") > 1;
    }
    return hasOne;
}

static bool swappedRowAndColumn(const Trial *trial) {
    Position right = trial->right.after.field.last;
    return right.row != right.col &&
           isSamePlace(trial->got.after.field.last, (Position){right.col, right.row});
}

static bool isRightButRefused(const Trial *trial) {
    return isRefusedWrongly(trial) &&
           isSamePlace(trial->got.after.field.last, trial->right.after.field.last);
}

static bool isCutShort(const Trial *trial) {
    return leftTheArray(trial) && shouldBeFalse(trial);
}

static const Diagnosis TEXT_DIAGNOSES[] = {
    {"reads-past-the-text", THIS_ACCIDENT, NULL, isCutShort,
     "This text is not well formed. Can your index jump over the '\\0' at its end?"},
    {"stays-in-the-text", THIS_ACCIDENT, NULL, neverReturned,
     "Does your place in the text move on in every round of each loop?"},
    {"plays-the-end-mark", THIS_CALL, NULL, isRightButRefused,
     "All moves are made, and yet you answer false. Do you take the '\\0' for one more?"},
    {"text-counted-from-zero", THIS_CALL, NULL, playedOneFurther,
     "Your stone is one further than it should be. Which column or row does a 1 in the text mean?"},
    {"letter-as-row", THIS_CALL, NULL, swappedRowAndColumn,
     "Row and column have changed places. Which of the two does the letter name?"},
    {"one-digit-only", THIS_CALL, NULL, failedOnLongNumber,
     "A number in this text has more than one digit. Do you read all of them before you play?"},
    {"character-as-number", THIS_CALL, NULL, playedNothing,
     "Not even the first move is made. '4' is a character's code, and not 4. What must you take "
     "away from it?"},
    {"plays-past-a-bad-move", THIS_CALL, NULL, playedTooMany,
     "You have played more than there are good moves. What should happen at the first bad one?"},
    {"bad-move-not-reported", THIS_CALL, NULL, isTakenWrongly,
     "Not all of this text could be played. Do you look at what playMove answers, and pass it on?"},
    END_OF_DIAGNOSES,
};

static const Subject PLAY_TEXT = {
    .call = "playText(&game, \"$text\")",
    .given = "The game has just begun, on an empty field of $rows rows and $cols columns.",
    .run = runPlayText,
    .oracle = playAsWritten,
    .diagnoses = TEXT_DIAGNOSES};

static void expectText(Shape shape, const char *text, bool isWhole) {
    expectAnswer(withText(shape, text), asBool(isWhole));
}

START_TEST(with_gravity_each_digit_drops_a_stone) {
    expectText(DROP, "4", true);
    expectText(DROP, "4453", true);
    expectText(DROP, "17", true);
    expectText(DROP, "", true);
}
END_TEST

START_TEST(without_gravity_a_letter_and_a_number_name_a_cell) {
    expectText(MATRIX, "c2", true);
    expectText(TICTACTOE, "a1c3b1", true);
    expectText(TICTACTOE, "", true);
}
END_TEST

START_TEST(a_row_may_have_two_digits) {
    expectText(FIVE, "h10", true);
    expectText(FIVE, "a15o1b12", true);
}
END_TEST

START_TEST(the_first_refused_move_ends_the_text) {
    expectText(DROP, "4481", false);
    expectText(DROP, "40", false);
    expectText(DROP, "11111112", false);
    expectText(DROP, "12121213", false);
    expectText(TICTACTOE, "b2b2a1", false);
    expectText(TICTACTOE, "a1d1", false);
    expectText(TICTACTOE, "a1b4c1", false);
}
END_TEST

START_TEST(a_malformed_move_ends_it_too) {
    static const char *const BAD[] = {"a1b",
                                      "a",
                                      "1a",
                                      "a1 b2",
                                      "A1",
                                      "ab1",
                                      "a+2",
                                      "a 2",
                                      "a16",
                                      "b2a150",
                                      "a99999999999999999999"};
    for (int i = 0; i < COUNT_OF(BAD); i++) {
        expectText(FIVE, BAD[i], false);
    }
    expectText(DROP, "4x4", false);
    expectText(DROP, "4 4", false);
}
END_TEST

START_TEST(random_games_are_played) {
    Random random = seedRandom();
    for (int round = 0; round < 10 * GAME_COUNT; round++) {
        Example example = withText(*GAMES[round % GAME_COUNT].shape, "");
        Field field = example.field;
        for (int left = pickBelow(&random, 15);
             left > 0 && playRandomMove(&field, PLAYER_1, &random); left--) {
            writeMove(field.gravity, field.last, strchr(example.text, '\0'));
        }
        expectRight(&example);
    }
}
END_TEST

enum { MOST_WORDS = 8 };

/** Gives the command line as `main` would get it, in a block of just that size. */
static char **splitLine(const char *line, int *count) {
    char words[sizeof((Example *)0)->text];
    char *found[MOST_WORDS + 1] = {NULL};
    snprintf(words, sizeof words, "%s", line);
    *count = 0;
    for (const char *word = strtok(words, " "); word != NULL && *count < MOST_WORDS;
         word = strtok(NULL, " ")) {
        found[(*count)++] = copyWord(word);
    }
    size_t size = (size_t)(*count + 1) * sizeof found[0];
    return memcpy(malloc(size), found, size);
}

static Value noteSetUp(Example *example, const Field *field, Cell starter) {
    example->field = *field;
    layBait(&example->field, EMPTY);
    example->starterAfter = (int)starter;
    writeAnswer("%s", starter == PLAYER_2 ? "PLAYER_2" : "PLAYER_1");
    return asBool(true);
}

static Value runReadArguments(Example *example) {
    static Game game;
    game = (Game){example->field, PLAYER_2, PLAYER_2, true, PLAYER_1};
    int argc = 0;
    char **argv = splitLine(example->text, &argc);
    return readArguments(&game, argc, argv) ? noteSetUp(example, &game.field, game.starter)
                                            : asBool(false);
}

/** Blanks an option out of a line, with its value if it has one. Gives false if that is missing. */
static bool takeOut(char *line, const char *option, char *value) {
    char *found = strstr(line, option);
    int length = 0;
    if (found != NULL && value != NULL &&
        sscanf(found + strlen(option), "%99s%n", value, &length) != 1) {
        return false;
    }
    if (found != NULL) {
        memset(found, ' ', strlen(option) + (size_t)length);
    }
    return true;
}

static Value interpretLine(Example *example) {
    char line[sizeof example->text + 1];
    char name[100] = "drop";
    char moves[100] = "";
    snprintf(line, sizeof line, "%s ", example->text + strcspn(example->text, " "));
    Cell starter = strstr(line, " --o-starts ") != NULL ? PLAYER_2 : PLAYER_1;
    Shape shape;
    if (!takeOut(line, " --game ", name) || !takeOut(line, " --moves ", moves) ||
        !takeOut(line, " --o-starts ", NULL) || line[strspn(line, " ")] != '\0' ||
        !findGame(name, &shape)) {
        return asBool(false);
    }
    Field field = makeField(shape);
    return playLongest(&field, moves, starter) ? noteSetUp(example, &field, starter)
                                               : asBool(false);
}

static bool endsInOption(const Trial *trial) {
    const char *last = strrchr(trial->example.text, ' ');
    return crashed(trial) && last != NULL &&
           (strcmp(last, " --game") == 0 || strcmp(last, " --moves") == 0);
}

static bool refusedBareLine(const Trial *trial) {
    return isRefusedWrongly(trial) && !hasText(trial, " ");
}

static bool hasNoDefaults(const Trial *trial) {
    return saidTrue(trial) && shouldBeTrue(trial) && !hasText(trial, "--game") &&
           gaveOtherRules(trial);
}

static bool failedOnLateOption(const Trial *trial) {
    const char *moves = strstr(trial->example.text, "--moves");
    return shouldBeTrue(trial) && moves != NULL && strstr(moves + 1, "--") != NULL;
}

static bool hasOtherStarter(const Trial *trial) {
    return saidTrue(trial) && shouldBeTrue(trial) &&
           trial->got.after.starterAfter != trial->right.after.starterAfter;
}

static bool keptOldStones(const Trial *trial) {
    return saidTrue(trial) && shouldBeTrue(trial) &&
           countStonesAfter(&trial->got) > countStonesAfter(&trial->right);
}

static bool ignoredBadValue(const Trial *trial) {
    return isTakenWrongly(trial) && (hasText(trial, "--game ") || hasText(trial, "--moves "));
}

static const Diagnosis LINE_DIAGNOSES[] = {
    {"value-not-there", THIS_ACCIDENT, NULL, endsInOption,
     "The last word wants a value, and none follows. What is in argv[argc]?"},
    {"name-as-option", THIS_CALL, NULL, refusedBareLine,
     "This line has no options, which is fine. What is argv[0], and which game is it then?"},
    {"no-usual-game", THIS_CALL, NULL, hasNoDefaults,
     "The line names no game. Which rules does the contract ask for then?"},
    {"round-not-started", THIS_CALL, NULL, keptOldStones,
     "Stones from before are still there. Which function begins a round?"},
    {"acts-before-the-end", THIS_CALL, NULL, failedOnLateOption,
     "Here an option comes after the moves, and changes what they mean. Could you note each option "
     "first, and act once the loop is over?"},
    {"refuses-a-good-line", THIS_CALL, NULL, isRefusedWrongly,
     "This line is in order. Do you step over an option's value? And does each case of a switch "
     "end in a break?"},
    {"starter-not-as-asked", THIS_CALL, NULL, hasOtherStarter,
     "The other player starts. Do you hand the starter on? In a switch, a case without a break "
     "runs on into the next."},
    {"bad-value-not-reported", THIS_CALL, NULL, ignoredBadValue,
     "One of the values is refused by your other functions. Do you look at what they answer?"},
    {"takes-any-word", THIS_CALL, NULL, isTakenWrongly,
     "This line has a word that means nothing, or lacks a value. What does your code do with such "
     "a one?"},
    END_OF_DIAGNOSES,
};

static const Subject READ_ARGUMENTS = {.call = "readArguments(&game, argc, argv)",
                                       .given = "The command line is: $text",
                                       .run = runReadArguments,
                                       .oracle = interpretLine,
                                       .diagnoses = LINE_DIAGNOSES,
                                       .answerName = "starter"};

static void expectLine(const char *line, bool isGood) {
    Example example = withText((Shape){2, 5, 2, false}, line);
    putStone(&example.field, (Position){0, 1}, PLAYER_2);
    expectAnswer(example, asBool(isGood));
}

START_TEST(without_options_x_starts_a_game_of_drop) {
    expectLine("four", true);
}
END_TEST

START_TEST(each_option_works_alone) {
    expectLine("four --game five", true);
    expectLine("four --moves 4453", true);
    expectLine("four --o-starts", true);
}
END_TEST

START_TEST(the_options_may_come_in_any_order) {
    expectLine("four --game tictactoe --moves b2a1", true);
    expectLine("four --o-starts --game matrix --moves h8", true);
    expectLine("four --moves b2a1 --game tictactoe", true);
    expectLine("four --moves 445 --o-starts", true);
}
END_TEST

START_TEST(an_unknown_word_is_refused) {
    expectLine("four --fast", false);
    expectLine("four five", false);
    expectLine("four --fast drop", false);
    expectLine("four --move 4", false);
    expectLine("four --moves 4\xC3\xA4", false);
    expectLine("four --o-starts --games", false);
    expectLine("four --o-start", false);
}
END_TEST

START_TEST(a_bad_or_missing_value_is_refused) {
    expectLine("four --game chess", false);
    expectLine("four --moves 448", false);
    expectLine("four --game", false);
    expectLine("four --o-starts --moves", false);
}
END_TEST

Suite *createSuite(void) {
    Suite *suite = suite_create("Command line");
    TCase *tests = addSubject(suite, &CHOOSE_GAME);
    tcase_add_test(tests, each_of_the_four_games_gets_its_rules);
    tcase_add_test(tests, an_unknown_name_changes_nothing);
    tcase_add_test(tests, only_the_whole_name_counts);

    tests = addSubject(suite, &PLAY_TEXT);
    tcase_add_test(tests, with_gravity_each_digit_drops_a_stone);
    tcase_add_test(tests, without_gravity_a_letter_and_a_number_name_a_cell);
    tcase_add_test(tests, a_row_may_have_two_digits);
    tcase_add_test(tests, the_first_refused_move_ends_the_text);
    tcase_add_test(tests, a_malformed_move_ends_it_too);
    tcase_add_test(tests, random_games_are_played);

    tests = addSubject(suite, &READ_ARGUMENTS);
    tcase_add_test(tests, without_options_x_starts_a_game_of_drop);
    tcase_add_test(tests, each_option_works_alone);
    tcase_add_test(tests, the_options_may_come_in_any_order);
    tcase_add_test(tests, an_unknown_word_is_refused);
    tcase_add_test(tests, a_bad_or_missing_value_is_refused);
    return suite;
}
