// inarow move, and the arena.
#include "rig.h"

static const char *const NAMES[] = {"random",         "blocker", "open-lines", "ladder",
                                    "ladder-defence", "negamax", "alpha-beta", "master"};

/** The empty field, a block and a win for each game. */
static const char *const POSITIONS[GAME_COUNT][3] = {{"", "12121", "121212"},
                                                     {"", "a1h8a2h7a3", "a1h8a2h7a3h6"},
                                                     {"", "a1b2a2", "a1c1a2c2"},
                                                     {"", "a1o15a2o14a3o13a4", "a1o1a2o2a3o3a4o4"}};
static const char *const FORCED[GAME_COUNT] = {"1\n", "a4\n", "a3\n", "a5\n"};

START_TEST(an_opponent_answers_each_line_in_every_game) {
    for (int game = 0; game < GAME_COUNT; game++) {
        const char *const *games = POSITIONS[game];
        const char *line =
            expectStatus(0, "printf '%s\\n%s\\r\\n%s' | build/inarow move --game %s --opponent %s",
                         games[0], games[1], games[2], GAMES[game].name, NAMES[_i]);
        ck_assert_int_eq(countLines(line), 3);
        for (int i = 0; i < 3; i++, line = skipLine(line)) {
            Field field = makeField(*GAMES[game].shape);
            char problem[200];
            Text moves = makeText("%s%.*s", games[i], measureLine(line), line);
            ck_assert_msg(playMoves(&field, moves.text, problem, sizeof problem), "%s", problem);
            bool isSharp = _i > 0 && (i == 2 || (i == 1 && strcmp(NAMES[_i], "ladder") != 0));
            ck_assert_msg(!isSharp || startsWith(line, FORCED[game]), "%s: %s", NAMES[_i],
                          moves.text);
        }
    }
}
END_TEST

static const char *const BAD_LINES[][2] = {
    {"4x", "Line 2: Move 2, \"x\", is not a column"},
    {"1111111", "Line 2: Move 7, \"1\", goes into a full column"},
    {"1212121", "Line 2: That game is over"},
    {"12121213", "Line 2: Move 8, \"3\", comes after the end"},
    {"4\\0004", "Line 2: It is not plain text"},
};

START_TEST(a_bad_line_is_named_after_the_good_ones_are_answered) {
    const char *output =
        expectStatus(2, "printf '121212\\n%s\\n4\\n' | build/inarow move", BAD_LINES[_i][0]);
    ck_assert_msg(startsWith(output, "1\n") && countLines(output) == 2, "%s", output);
    ASSERT_HAS(output, BAD_LINES[_i][1]);
}
END_TEST

START_TEST(a_handout_has_the_master_and_the_students_own) {
    expectStatus(0, "rm -r solutions");
    ck_assert_str_eq(expectStatus(0, "echo 121212 | build/inarow move --opponent master"), "1\n");
    ASSERT_HAS(expectStatus(1, "echo | build/inarow move --opponent random"), "18 Random move");
    solveLessons("02,04,18");
    const char *table = expectStatus(0, "build/inarow arena --rounds 2");
    ASSERT_HAS(table, "\n  your random ");
    ASSERT_HAS(table, "\n  the kit's master ");
    ASSERT_LACKS(table, "blocker");
}
END_TEST

/** Gives the wins, ties and losses in a rival's line. */
static void readResults(const char *table, const char *rival, long *results) {
    char *line = strstr(table, makeText("\n  the kit's %s ", rival).text);
    ck_assert_msg(line != NULL, "No line for %s in:\n%s", rival, table);
    line += strcspn(line, "0123456789");
    for (int i = 0; i < 3; i++) {
        results[i] = strtol(line, &line, 10);
    }
}

START_TEST(the_arena_is_seeded_and_shows_who_is_stronger) {
    ASSERT_HAS(expectStatus(1, "build/inarow arena"), "Lesson 18");
    solveLessons("19");
    const char *command = "build/inarow arena --game tictactoe --rounds 6";
    Text table = makeText("%s", expectStatus(0, "%s", command));
    ASSERT_HAS(table.text, "\nyour blocker against");
    long results[3];
    readResults(table.text, "random", results);
    ck_assert_int_eq(results[0] + results[1] + results[2], 6);
    ck_assert_int_gt(results[0], results[2]);
    readResults(table.text, "negamax", results);
    ck_assert_int_eq(results[0], 0);
    ck_assert_str_eq(expectStatus(0, "%s", command), table.text);
    ck_assert_str_ne(skipLine(expectStatus(0, "%s --seed 2", command)), skipLine(table.text));
}
END_TEST

static const char *const FORFEITS[][2] = {
    {"puts(\"0 0\");", "It chose {7, 7}, where no stone can go."},
    {"field->cells[player + 20][0] = EMPTY;", "random_move.c, line 6"},
    {"exit(0);", "called exit"},
    {"while (player != EMPTY) {}", "Is there an endless loop?"},
};

START_TEST(a_faulty_opponent_forfeits_and_its_game_is_printed) {
    ck_assert(writeText("tests/lessons/18-random-move/lesson.ini", "cpu_seconds = 1\n"));
    writeLesson("18",
                makeText("#include <stdio.h>\n#include <stdlib.h>\n"
                         "int listMoves(const Field *f, Position m[MAX_MOVES]) { return 0; }\n"
                         "Position chooseRandom(Field *field, Cell player, Search *s) {\n%s\n"
                         "return (Position){7, 7}; }",
                         FORFEITS[_i][0])
                    .text);
    const char *table = expectStatus(1, "build/inarow arena --lesson 18 --rounds 2");
    ASSERT_HAS(table, "Forfeited by your random after GAME=drop MOVES=");
    ASSERT_HAS(table, FORFEITS[_i][1]);
    long results[3];
    readResults(table, "random", results);
    ck_assert_int_eq(results[2], 2);
}
END_TEST

static const char *const WRONG_CALLS[][2] = {
    {"move --opponent deep-blue", "ladder-defence"},
    {"move --limit 0", "LIMIT takes a number"},
    {"arena --rounds 3", "even"},
    {"arena --seed x", "SEED takes a number"},
    {"arena --lesson 22", "does not use lesson 22"},
};

START_TEST(a_wrong_call_gets_a_message) {
    ASSERT_HAS(expectStatus(2, "build/inarow %s", WRONG_CALLS[_i][0]), WRONG_CALLS[_i][1]);
}
END_TEST

void addTests(TCase *tests) {
    useCopies(tests);
    ADD_FOR_EACH(tests, an_opponent_answers_each_line_in_every_game, NAMES);
    ADD_FOR_EACH(tests, a_bad_line_is_named_after_the_good_ones_are_answered, BAD_LINES);
    tcase_add_test(tests, a_handout_has_the_master_and_the_students_own);
    tcase_add_test(tests, the_arena_is_seeded_and_shows_who_is_stronger);
    ADD_FOR_EACH(tests, a_faulty_opponent_forfeits_and_its_game_is_printed, FORFEITS);
    ADD_FOR_EACH(tests, a_wrong_call_gets_a_message, WRONG_CALLS);
}
