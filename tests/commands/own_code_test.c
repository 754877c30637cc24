// What a student makes that no lesson asks for: the playground and projects.
#include <unistd.h>

#include "classroom.h"
#include "matrix_checks.h"

static void enterHandout(void) {
    expectStatus(0, "build/inarow handout");
    ck_assert_int_eq(chdir("handout"), 0);
}

START_TEST(the_first_day_in_a_handout_has_a_game_a_program_and_a_project) {
    enterHandout();
    ASSERT_HAS(expectStatus(0, "make run"), "Hello!");
    ASSERT_HAS(expectStatus(2, "make run EXAMPLE=00b"), "yours must pass first:\n  00");
    expectStatus(0, "make project NAME=snake && make firmware PROJECT=snake");
    ck_assert(isFile("build/firmware/snake.hex"));

    openTerminal("clear; make play OPPONENT=human MOVES=445566; clear; make sim");
    ASSERT_HAS(awaitScreen("Red (X) to move"), "Yours: 0 of");
    tellTerminal("send-keys 7");
    awaitScreen("Red (X) wins!");
    tellTerminal("send-keys q");
    awaitScreen("the finished game from firmware/finished, not your code");
    tellTerminal("send-keys q");

    // Its own lessons take over one by one, also a failing one that is asked for.
    expectStatus(0, "for n in 02 04 09; do cp \"$SOURCE\"/solutions/$n-*/*.c lessons/$n-*/; done");
    typeLine("clear; make play OPPONENT=master MOVES=141414");
    ASSERT_HAS(awaitScreen("Yours: 3 of"), "02 04 09");
    tellTerminal("send-keys q");
    expectStatus(0, "cp tests/lessons/09*/stub.c lessons/09-row-search/row_search.c");
    typeLine("clear; make play LESSON=09 OPPONENT=human MOVES=4455667");
    awaitScreen("Yellow (O) to move");
    tellTerminal("send-keys q");
}
END_TEST

static const char *const PLAYGROUNDS[][2] = {
    {"printf(\"x\")", "semicolon is missing"},
    {"int row[2] = {0}; for (int i = 0; i < 3; i++) printf(\"%d\", row[i]);", "index 2, outside"},
    {"int *p = malloc(4);\nfree(p);\nprintf(\"%d\", *p);", "freed in line 5"},
    {"int twice(int); return twice(2);", "twice"},
    {"return 3;", "has ended with 3"},
};

START_TEST(a_playground_that_goes_wrong_is_explained) {
    ck_assert(
        writeText("playground.c",
                  makeText("#include <stdio.h>\n#include <stdlib.h>\nint main(void) {\n%s\n}\n",
                           PLAYGROUNDS[_i][0])
                      .text));
    ASSERT_HAS(expectStatus(1, "build/inarow run"), PLAYGROUNDS[_i][1]);
}
END_TEST

START_TEST(a_playground_calls_lessons_and_is_never_lost) {
    ASSERT_HAS(expectStatus(0, "build/inarow run --example 00b"), "stands in for: 00");
    writeVariant("00", "rows * cols", "rows + cols");
    ASSERT_HAS(expectStatus(0, "build/inarow run"), "has 361 places");
    ASSERT_HAS(expectStatus(0, "build/inarow run --lesson 00"), "has 38 places");
    ASSERT_HAS(expectStatus(0, "build/inarow run --example x8a --args 'red 3'"), "given 2 words");
    ck_assert(!isFile("backups/playground.1.c"));
    ASSERT_HAS(expectStatus(0, "echo '// Mine.' >>playground.c; echo 16 | build/inarow run "
                               "--example 16a"),
               "has returned 16");
    ASSERT_HAS(readText("backups/playground.1.c"), "// Mine.");
    ASSERT_HAS(expectStatus(2, "build/inarow run --example 99z"), "no example");
    ASSERT_HAS(readText("playground.c"), "askForAge");
}
END_TEST

START_TEST(every_example_that_prints_is_a_whole_program) {
    const char *text = readText(namePart(&getCourse()->lessons[_i], LESSON_TEXT).text);
    for (const char *fence = text; (fence = strstr(fence + 1, "\n```c\n")) != NULL;) {
        const char *code = skipLine(fence + 1);
        const char *call = strstr(code, "printf(");
        ck_assert_msg(call == NULL || call > strstr(code, "\n```\n") ||
                          findExampleName(code).text[0] != '\0',
                      "%.300s", code);
    }
}
END_TEST

static const char *const PANELS[] = {"", "--layout serpentine --rotation 90",
                                     "--rotation 180 --order rgb", "--rotation 270"};

/** Lesson 24's demo, whose picture no turn or mirror leaves alike. */
static const char SAME_PICTURE[] =
    "#include \"gadget.h\"\n"
    "int main(void) {\n"
    "    startGadget();\n"
    "    for (int i = 0; i < 64; i++) setPixel(i / 8, i % 8, 0, 255, 0);\n"
    "    for (int i = 1; i < 7; i++) setPixel(i, 2, 255, 0, 0);\n"
    "    for (int i = 3; i < 6; i++) setPixel(6, i, 255, 0, 0);\n"
    "    setPixel(4, 3, 255, 0, 0);\n"
    "    setPixel(0, 7, 0, 0, 255);\n"
    "    setPixel(8, -1, 255, 255, 255);\n"
    "    showPixels();\n"
    "    while (true) waitMilliseconds(10);\n"
    "}\n";

START_TEST(a_project_lights_the_leds_that_lesson_24_would) {
    ck_assert(writeText("projects/f/main.c", SAME_PICTURE));
    solveLessons("24");
    expectStatus(0, "build/inarow firmware --project f %s && build/inarow firmware --lesson 24 %s",
                 PANELS[_i], PANELS[_i]);
    Field seen[2];
    Position cursors[2];
    for (int i = 0; i < 2; i++) {
        powerOn(&board, i == 0 ? "build/firmware/f.hex" : "build/firmware/24-pixels.hex",
                makeEmptyEeprom());
        waitMs(&board, 100);
        seen[i] = seeField(&board, PANEL_GAMES[0]);
        cursors[i] = seeCursor(&board);
        ck_assert_int_eq(countStonesSeen(&board), 63);
        ck_assert_int_le(board.mostMilliamps, 400);
    }
    ck_assert_mem_eq(seen[0].cells, seen[1].cells, sizeof seen[0].cells);
    ck_assert(isSamePlace(cursors[0], cursors[1]));
}
END_TEST

START_TEST(a_project_goes_from_its_start_to_the_teacher) {
    ASSERT_HAS(expectStatus(2, "build/inarow project --name ../up"), "with one word");
    expectStatus(0, "build/inarow project --name snake && build/inarow firmware --project snake");
    powerOn(&board, "build/firmware/snake.hex", makeEmptyEeprom());
    waitMs(&board, 100);
    ck_assert(seeField(&board, PANEL_GAMES[0]).cells[3][1] == PLAYER_2);
    tapButton(&board, RIGHT_PIN);
    ck_assert(seeField(&board, PANEL_GAMES[0]).cells[3][2] == PLAYER_2);

    solveLessons("02");
    ck_assert(writeText("projects/snake/more.c",
                        "#include \"position.h\"\n// <b>Mine</b>\n"
                        "Position up(Position from) { return takeStep(from, 1, 0); }\n"));
    ASSERT_HAS(expectStatus(0, "build/inarow firmware --project snake"),
               "Yours: 1 of 1 lessons: 02");
    expectStatus(2, "build/inarow project --name snake --example 21b");
    ASSERT_HAS(readText("projects/snake/main.c"), "steerDot");
    ck_assert(writeText("projects/broken/main.c", "int main(void) { return 0 }\n"));
    ASSERT_HAS(expectStatus(1, "build/inarow firmware --project broken"), "semicolon is missing");

    expectStatus(0, "build/inarow submit && mkdir -p in/kim && mv submission.zip in/kim");
    gradeClass("--lessons 02 --firmware");
    ASSERT_HAS(findGrades("kim,"), "Has a project, snake");
    ASSERT_HAS(readText("grades/students/kim.html"), "&#60;b&#62;Mine");
    ASSERT_HAS(readText("grades/students/kim.html"), "semicolon is missing");
    powerOn(&board, "grades/students/kim.snake.hex", makeEmptyEeprom());
    waitMs(&board, 100);
    ck_assert(seeField(&board, PANEL_GAMES[0]).cells[3][1] == PLAYER_2);
}
END_TEST

void addTests(TCase *tests) {
    useCopies(tests);
    tcase_add_test(tests, the_first_day_in_a_handout_has_a_game_a_program_and_a_project);
    ADD_FOR_EACH(tests, a_playground_that_goes_wrong_is_explained, PLAYGROUNDS);
    tcase_add_test(tests, a_playground_calls_lessons_and_is_never_lost);
    ADD_FOR_EACH_LESSON(tests, every_example_that_prints_is_a_whole_program);
    ADD_FOR_EACH(tests, a_project_lights_the_leds_that_lesson_24_would, PANELS);
    tcase_add_test(tests, a_project_goes_from_its_start_to_the_teacher);
}
