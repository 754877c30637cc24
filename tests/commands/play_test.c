// The terminal game, played in tmux.
#include "rig.h"

static void startGame(const char *options) {
    openTerminal(makeText("clear; build/inarow play %s; echo status $?", options).text);
}

static const char *pressKeys(const char *keys, const char *awaited) {
    tellTerminal("send-keys %s", keys);
    return awaitScreen(awaited);
}

static void quitGame(const char *moves) {
    const char *screen = pressKeys("q", "status 0");
    ASSERT_HAS(screen, moves);
    expectSaneTerminal();
}

/** Sends the report of a click on the place where a text first stands in a line of the screen. */
static void clickAbove(const char *lineMark, char label, int linesUp) {
    const char *screen = tellTerminal("capture-pane -p");
    const char *line = screen;
    while (!contains(makeText("%.*s", measureLine(line), line).text, lineMark)) {
        line = skipLine(line);
        ck_assert_msg(*line != '\0', "No line has \"%s\":\n%s", lineMark, screen);
    }
    int x = (int)(strchr(line, label) - line) + 1;
    int y = countLines(screen) - countLines(line) + 1 - linesUp;
    tellTerminal("send-keys -l \"$(printf '\\033[<0;%d;%dM\\033[<0;%d;%dm')\"", x, y, x, y);
}

START_TEST(two_people_play_rounds_with_undo_and_a_score) {
    startGame("");
    ASSERT_HAS(awaitScreen("Red (X) to move"), "Yours: 0 of");
    ASSERT_HAS(pressKeys("4 4 5 5 6 6 7", "Red (X) wins!"), "*");
    pressKeys("1", "This round is over");
    pressKeys("u", "Red (X) to move");
    pressKeys("3", "Red (X) wins!");
    const char *screen = pressKeys("n", "Yellow (O) to move");
    ASSERT_HAS(screen, "X Red                1");
    pressKeys("1 1 1 1 1 1 1", "Column 1 is full");
    pressKeys("Right Right Enter", "1111113");
    pressKeys("?", "none yet");
    pressKeys("x", "Red (X) to move");
    quitGame("GAME=drop MOVES=1111113\n");
}
END_TEST

START_TEST(a_game_is_played_by_mouse_before_and_after_a_resize) {
    openTerminal("clear; TERM=xterm-256color build/inarow play --game tictactoe; echo status $?");
    awaitScreen("Red (X) to move");
    clickAbove("    b    ", 'a', 1);
    awaitScreen("Yellow (O) to move");
    clickAbove("    b    ", 'a', 1);
    awaitScreen("That cell is taken");
    tellTerminal("resize-window -x 30 -y 8");
    awaitScreen("Window too small");
    tellTerminal("resize-window -x 120 -y 40");
    awaitSuccess("tmux -S \"$SCRATCH/$PPID.tmux\" capture-pane -p | tail -n 1 | grep -q 'q quit'");
    clickAbove("    b    ", 'c', 1);
    awaitScreen("a1c1");
    quitGame("GAME=tictactoe MOVES=a1c1\n");
}
END_TEST

static const char *const ENDINGS[][2] = {
    {"--game tictactoe --moves a1b2c3b1b3a3c1c2a2", "A tie."},
    {"--game matrix --moves a1a2b1b2c1c2h8d2", "Yellow (O) wins!"},
    {"--game five --moves k15a1l14a2m13a3n12a4o11", "Red (X) wins!"},
};

START_TEST(a_game_is_taken_back_and_is_plain_without_colour_or_utf8) {
    openTerminal(makeText("clear; LC_ALL=C TERM=vt100 build/inarow play %s", ENDINGS[_i][0]).text);
    const char *screen = awaitScreen(ENDINGS[_i][1]);
    for (const char *next = screen; *next != '\0'; next++) {
        ck_assert_msg((unsigned char)*next < 0x80, "Not ASCII:\n%s", screen);
    }
    ck_assert(strchr(screen, 'X') != NULL && strchr(screen, 'O') != NULL);
    pressKeys("q", strrchr(ENDINGS[_i][0], ' ') + 1);
}
END_TEST

START_TEST(the_computer_takes_a_win_and_undo_takes_back_its_reply) {
    startGame("--opponent blocker --moves 1414642");
    awaitScreen("blocker (O) wins!");
    pressKeys("u", "Red (X) to move");
    quitGame("MOVES=141464\n");
}
END_TEST

START_TEST(settings_are_kept) {
    startGame("");
    awaitScreen("to move");
    pressKeys("s", "Who starts");
    pressKeys("Down Down Left Down Right Down Down Z o ë Enter", "Yellow (O) to move");
    quitGame("status 0");
    ASSERT_HAS(readText("play.ini"), "colour_1 = Green");
    typeLine("clear; build/inarow play");
    awaitScreen("Yellow (O) to move");
    pressKeys("4", "Zoë (X) to move");
}
END_TEST

START_TEST(passing_lessons_are_the_students_and_a_named_one_runs_with_its_bug) {
    solveLessons("06,x2");
    writeVariant("09", "field->needed", "2");
    startGame("--moves 112");
    ASSERT_HAS(awaitScreen("Yellow (O) to move"), "Yours: 2 of");
    quitGame("MOVES=112");
    typeLine("clear; build/inarow play --lesson 09 --moves 112");
    ASSERT_HAS(awaitScreen("Red (X) wins!"), "with your failing 09");
}
END_TEST

START_TEST(a_crash_in_a_lesson_is_explained_and_gives_the_terminal_back) {
    writeLesson("09",
                "bool checkRow(const Field *field, Cell player) {\n"
                "    return field->cells[field->last.row][field->last.col - 1] == player;\n}");
    startGame("--lesson 09");
    awaitScreen("to move");
    const char *screen = pressKeys("4 1", "status 1");
    ASSERT_HAS(screen, "row_search.c, line 3");
    ASSERT_HAS(screen, "MOVES=41");
    expectSaneTerminal();
}
END_TEST

START_TEST(ctrl_c_gives_the_terminal_back_even_in_an_endless_loop) {
    writeLesson("09", "bool checkRow(const Field *field, Cell player) {\n"
                      "    while (field->last.col == 2 && field->last.row == 5) {}\n"
                      "    return player == EMPTY;\n}");
    ck_assert(writeText("tests/lessons/09-row-search/lesson.ini", "cpu_seconds = 1\n"));
    startGame("--lesson 09 --moves 33333");
    awaitScreen("to move");
    tellTerminal("send-keys 3");
    awaitSuccess("grep -q 333333 build/scratch/*/moves");
    pressKeys("C-c", "MOVES=333333");
    expectSaneTerminal();
}
END_TEST

START_TEST(a_handout_plays_at_once_and_names_the_lesson_that_an_opponent_needs) {
    expectStatus(0, "rm -r solutions/1[25]* solutions/x* solutions/19*");
    startGame("--moves 1223343454");
    ASSERT_HAS(awaitScreen("Red (X) to move"), "Yours: 0 of");
    pressKeys("4", "Red (X) wins!");
    quitGame("MOVES=12233434544\n");
    solveLessons("12,15");
    typeLine("clear; build/inarow play --opponent blocker; build/inarow play; echo done");
    awaitScreen("Yours: 2 of");
    ASSERT_HAS(pressKeys("q", "done"), "needs lesson 19");
}
END_TEST

static const char *const WRONG_CALLS[][2] = {
    {"", "needs a terminal"},
    {"--moves 44x", "Move 3, \"x\""},
    {"--moves 1111111", "Move 7, \"1\", goes into a full column"},
    {"--game matrix --moves e4e4", "Move 2, \"e4\", goes onto a taken cell"},
    {"--game chess", "no game \"chess\""},
};

START_TEST(a_wrong_call_gets_a_message) {
    const char *output = expectStatus(2, "build/inarow play %s", WRONG_CALLS[_i][0]);
    ASSERT_HAS(output, WRONG_CALLS[_i][1]);
}
END_TEST

START_TEST(a_bad_settings_file_is_named_and_left_alone) {
    ck_assert(writeText("play.ini", "name_1 = Kim\ncolour_1 = plaid\n"));
    startGame("");
    ASSERT_HAS(awaitScreen("status 2"), "line 2");
    ASSERT_HAS(readText("play.ini"), "plaid");
}
END_TEST

void addTests(TCase *tests) {
    useCopies(tests);
    tcase_add_test(tests, two_people_play_rounds_with_undo_and_a_score);
    tcase_add_test(tests, a_game_is_played_by_mouse_before_and_after_a_resize);
    ADD_FOR_EACH(tests, a_game_is_taken_back_and_is_plain_without_colour_or_utf8, ENDINGS);
    tcase_add_test(tests, the_computer_takes_a_win_and_undo_takes_back_its_reply);
    tcase_add_test(tests, settings_are_kept);
    tcase_add_test(tests, passing_lessons_are_the_students_and_a_named_one_runs_with_its_bug);
    tcase_add_test(tests, a_crash_in_a_lesson_is_explained_and_gives_the_terminal_back);
    tcase_add_test(tests, ctrl_c_gives_the_terminal_back_even_in_an_endless_loop);
    tcase_add_test(tests, a_handout_plays_at_once_and_names_the_lesson_that_an_opponent_needs);
    ADD_FOR_EACH(tests, a_wrong_call_gets_a_message, WRONG_CALLS);
    tcase_add_test(tests, a_bad_settings_file_is_named_and_left_alone);
}
