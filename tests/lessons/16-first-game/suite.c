#include <string.h>

#include "message.h"
#include "session.h"

/** In letters, as it is shown. */
enum { LONGEST_SCRIPT = 160 };

static Session got, right;

static Value answerWith(const Session *session, Example *example) {
    const Screen *screen = &session->screens[session->script.count];
    if (example->isCompared) {
        writeScreen(screen);
    }
    example->fate = (int)screen->fate;
    example->resultCount = screen->resultCount;
    example->hasField = screen->hasField;
    example->hasMisfit = screen->hasMisfit;
    const Screen *wanted = &right.screens[session->script.count];
    example->hasRightResult =
        screen->resultCount == 1 && strcmp(screen->result, wanted->result) == 0;
    return asNothing();
}

static Value runProgram(Example *example) {
    recordSession(example->text, &got);
    return answerWith(&got, example);
}

static Value predictProgram(Example *example) {
    predictSession(example->text, &right);
    return answerWith(&right, example);
}

static const Subject PROGRAM = {.call = "main()",
                                .given = "Typed, one to a line: $text",
                                .scene = NO_BOARD,
                                .run = runProgram,
                                .oracle = predictProgram,
                                .answerName = "screen",
                                .diagnoses = DIAGNOSES};

static void addLine(Example *example, const char *line) {
    bool isTyped = strcmp(line, NO_LINES) != 0 && strcmp(line, EMPTY_LINE) != 0 &&
                   strcmp(line, END_OF_INPUT) != 0;
    size_t length = strlen(example->text);
    snprintf(example->text + length, sizeof example->text - length, "%s%s", length > 0 ? ", " : "",
             isTyped ? line : makePlainMessage(line).packed);
}

/** Gives the call that types the first lines of the script in `right`. */
static Example takeLines(int count) {
    Example example = {0};
    addLine(&example, count > 0 ? right.script.lines[0] : NO_LINES);
    for (int i = 1; i < count; i++) {
        addLine(&example, right.script.lines[i]);
    }
    return example;
}

/**
 * One run checks the screen after every line. A verdict shows one screen, so if any is wrong, the
 * script is cut off there and run again.
 */
static void expectSession(const char *script) {
    readScript(script, &right.script);
    Example example = takeLines(right.script.count);
    expectRight(&example);
    for (int i = 0; i <= right.script.count; i++) {
        if (!isSameScreen(&got.screens[i], &right.screens[i])) {
            Example cut = takeLines(i);
            cut.isCompared = true;
            expectRight(&cut);
            failTest("differs-between-runs",
                     "Your program went wrong once, and right on the same input the next time. "
                     "Does it leave something to chance, or to the clock?");
        }
    }
}

START_TEST(the_game_shows_an_empty_field_and_waits) {
    expectSession(NO_LINES);
}
END_TEST

START_TEST(the_players_drop_stones_in_turn) {
    expectSession("4, 4, 5, 1, 7, 2, 3, 6");
}
END_TEST

START_TEST(a_line_of_four_ends_the_game_and_names_the_winner) {
    expectSession("1, 1, 2, 2, 3, 3, 4");
}
END_TEST

START_TEST(a_column_that_is_missing_or_full_is_refused) {
    expectSession("4, 8, 7, 0, 6, -1, 6, 19, 5, 700000004, 5, "
                  "1, 1, 1, 1, 1, 1, 1, 4, 1, 5, 2, 4, 2, 4");
}
END_TEST

START_TEST(a_full_field_is_a_tie_unless_its_last_stone_wins) {
    expectSession("1, 2, 1, 2, 1, 2, 2, 1, 2, 1, 2, 1, 3, 4, 3, 4, 3, 4, 4, 3, 4, 3, 4, 3, "
                  "5, 6, 5, 6, 5, 6, 6, 7, 6, 7, 6, 7, 7, 5, 7, 5, 7, 5");
    expectSession("5, 6, 7, 5, 5, 5, 4, 5, 2, 3, 4, 3, 6, 4, 1, 7, 2, 2, 5, 7, 1, "
                  "3, 3, 4, 1, 6, 7, 1, 4, 2, 2, 1, 1, 6, 4, 7, 2, 3, 7, 3, 6, 6");
}
END_TEST

START_TEST(letters_and_empty_lines_are_refused) {
    expectSession("4, x, 5, four, 4, no idea, 5, " EMPTY_LINE ", 4, a, B, 5, 4");
}
END_TEST

START_TEST(a_random_game_with_slips_goes_by_the_rules) {
    static const char *const SLIPS[] = {"0", "9", "-3", "44", "z", EMPTY_LINE};
    Random random = seedRandom();
    Example example = {0};
    size_t length = 0;
    do {
        char column[] = {(char)('1' + pickBelow(&random, DROP.cols)), '\0'};
        bool slips = pickBelow(&random, 6) == 0;
        const char *line = slips ? SLIPS[pickBelow(&random, COUNT_OF(SLIPS))] : column;
        addLine(&example, line);
        length += strlen(line) + strlen(", ");
        predictSession(example.text, &right);
    } while (right.screens[right.script.count].fate == WAITS &&
             length + sizeof EMPTY_LINE < LONGEST_SCRIPT);
    expectSession(example.text);
}
END_TEST

START_TEST(the_program_ends_when_the_input_does) {
    expectSession("4, 5, " END_OF_INPUT);
    expectSession("x, " END_OF_INPUT);
}
END_TEST

Suite *createSuite(void) {
    Suite *suite = suite_create("First game");
    TCase *tests = addSubject(suite, &PROGRAM);
    tcase_add_test(tests, the_game_shows_an_empty_field_and_waits);
    tcase_add_test(tests, the_players_drop_stones_in_turn);
    tcase_add_test(tests, a_line_of_four_ends_the_game_and_names_the_winner);
    tcase_add_test(tests, a_column_that_is_missing_or_full_is_refused);
    tcase_add_test(tests, a_full_field_is_a_tie_unless_its_last_stone_wins);
    tcase_add_test(tests, letters_and_empty_lines_are_refused);
    tcase_add_test(tests, a_random_game_with_slips_goes_by_the_rules);
    tcase_add_test(tests, the_program_ends_when_the_input_does);
    return suite;
}
