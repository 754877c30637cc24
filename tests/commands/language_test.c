// The commands in another language. The copy gets a tiny catalogue in place of the German one.
#include "rig.h"

#define ONLY "env -u LANGUAGE -u LC_ALL -u LC_MESSAGES -u LANG "
#define IN_GERMAN "LANGUAGE=de build/inarow "
#define LESSON_09 "lessons/09-row-search/"

static const char *const MESSAGES[][2] = {
    {"FAIL", "FEHLER"},
    {"not started", "unberührt"},
    {"09 Row search", "09 Über Zeilen, die länger sind als jede Überschrift sein dürfte"},
    {"four against the right edge win",
     "vier Steine, die am äußersten rechten Rand des Spielfelds liegen, gewinnen natürlich auch"},
    {"y yes", "j ja"},
    {"Red", "Rötlich"},
    {"Green", "Grün"},
    {"Who starts", "Wer eröffnet die Runde"},
    {"%s (%c) to move", "%s (%c) wählt"},
    {"[left]", "[zurück]"},
};

static const char *const TEXTS[][2] = {
    {"Hint 1: a question", "Tipp 1: eine Frage"},
    {"Another way", "Ein anderer Weg"},
    {"// What dot.c offers to the other files.", "// Für die anderen Dateien."},
    {"// This file is yours, to try things in. Nothing here is tested or marked.", "// Zum Üben."},
};

static void writeCatalogue(const char *path, const char *const entries[][2], int count) {
    Text po = {""};
    for (int i = 0; i < count; i++) {
        po = makeText("%smsgid \"%s\"\nmsgstr \"%s\"\n\n", po.text, entries[i][0], entries[i][1]);
    }
    ck_assert(writeText(path, po.text));
}

static void writeCatalogues(void) {
    removeTree("po/de");
    writeCatalogue("po/de/messages.po", MESSAGES, COUNT_OF(MESSAGES));
    writeCatalogue("po/de/texts.po", TEXTS, COUNT_OF(TEXTS));
}

static void writeFailingLesson(void) {
    writeVariant("09", "col < field->cols", "col < field->cols - 1");
}

static void expectToFit(const char *text, int lines) {
    ck_assert_msg(countLines(text) <= lines, "Too long:\n%s", text);
    for (const char *line = text; *line != '\0'; line = skipLine(line)) {
        ck_assert_msg(countCharacters(line, measureLine(line)) < 80, "Too wide:\n%s", line);
    }
}

/** Gives the column in which a text first stands. */
static int findColumn(const char *screen, const char *text) {
    ASSERT_HAS(screen, text);
    const char *found = strstr(screen, text);
    const char *line = found;
    while (line > screen && line[-1] != '\n') {
        line--;
    }
    return countCharacters(line, (int)(found - line));
}

static const struct {
    const char *settings, *variables;
    bool isGerman;
} CHOICES[] = {
    {"", "", false},
    {"", "LANG=de_AT.UTF-8", true},
    {"", "LANG=fr_FR.UTF-8", false},
    {"", "LC_MESSAGES=de_DE LANG=en_GB.UTF-8", true},
    {"", "LC_ALL=de_DE@euro LC_MESSAGES=C", true},
    {"", "LC_ALL=C LANG=de_DE.UTF-8", false},
    {"", "LANGUAGE=fr:de:en LC_ALL=C", true},
    {"", "LANGUAGE=en_GB:de LANG=de_DE.UTF-8", false},
    {"language = de\n", "LANGUAGE=en", true},
    {"language = en\n", "LANGUAGE=de", false},
};

START_TEST(the_course_chooses_the_language_or_else_the_user) {
    ck_assert(writeText("course.ini", CHOICES[_i].settings));
    const char *list = expectStatus(0, ONLY "%s build/inarow list", CHOICES[_i].variables);
    const char *state = CHOICES[_i].isGerman ? "unberührt" : "not started";
    ASSERT_HAS(list, state);
}
END_TEST

START_TEST(longer_words_stay_in_their_columns_and_on_the_screen) {
    writeFailingLesson();
    const char *verdict = expectStatus(1, IN_GERMAN "check 09");
    ASSERT_HAS(verdict, "\n  ok      four");
    ASSERT_HAS(verdict, "\n  FEHLER  vier");
    ASSERT_HAS(verdict, "\n          gewinnen");
    ASSERT_HAS(verdict, "... " LESSON_09 "row_search.c");
    expectToFit(verdict, 24);
    const char *list = expectStatus(0, IN_GERMAN "list");
    ck_assert_int_eq(findColumn(list, "lessons/00"), findColumn(list, "lessons/09"));
    expectToFit(list, 100);
}
END_TEST

START_TEST(scripts_get_the_same_in_any_language_even_from_the_cache) {
    static const char *const CALLS[] = {"check 09 --json", "check 08 --json", "list --json",
                                        "move"};
    writeFailingLesson();
    writeLesson("08", "int broken = ;");
    for (int i = 0; i < COUNT_OF(CALLS); i++) {
        // The second run finds the first one's verdict, and the third has to judge again.
        expectStatus(0,
                     "run() { echo 4453 | LANGUAGE=$1 build/inarow %s; echo $?; }; "
                     "run de >de && run en >kept && rm -f build/cache/*.verdict && run en >en && "
                     "diff de en && diff kept en && tail -n 1 en | grep -q '[01]'",
                     CALLS[i]);
    }
    expectStatus(2, IN_GERMAN "check 99");
}
END_TEST

START_TEST(the_texts_are_read_from_a_mirror) {
    const char *text = expectStatus(1, IN_GERMAN "check 09");
    ASSERT_HAS(text, "build/de/" LESSON_09 "README.md");
    ASSERT_HAS(text, "build/de/" LESSON_09 "row_search.h");
    ASSERT_HAS(readText("build/de/" LESSON_09 "hints.md"), "Tipp 1");
    ASSERT_LACKS(readText(LESSON_09 "hints.md"), "Tipp 1");
    text = expectStatus(0, IN_GERMAN "hint 09");
    ASSERT_HAS(text, "Tipp 1");
    expectStatus(0, IN_GERMAN "project snake && " IN_GERMAN "run");
    ASSERT_HAS(readText("projects/snake/dot.h"), "// Für die anderen");
    ASSERT_HAS(readText("playground.c"), "// Zum Üben.");
    text = expectStatus(1, "build/inarow check 09");
    ASSERT_LACKS(text, "build/");
}
END_TEST

START_TEST(the_solution_takes_a_yes_in_either_language) {
    const char *text = expectStatus(0, "echo Ja | " IN_GERMAN "solution 09");
    ASSERT_HAS(text, "Ein anderer Weg");
    expectStatus(0, "echo j | " IN_GERMAN "solution 09 && echo y | " IN_GERMAN "solution 09");
    expectStatus(1, "echo a | " IN_GERMAN "solution 09");
    expectStatus(1, "echo j | build/inarow solution 09");
}
END_TEST

START_TEST(a_stub_with_translated_comments_is_untouched) {
    expectStatus(0, "sed 's|// TODO.*|// TODO: Prüfe die Zeile.|' tests/" LESSON_09 "stub.c "
                    ">" LESSON_09 "row_search.c && grep -q Prüfe " LESSON_09 "row_search.c && "
                    "cp " LESSON_09 "row_search.c spare.c");
    const char *text = expectStatus(1, "build/inarow check 09");
    ASSERT_HAS(text, "is not started");
}
END_TEST

/** No machine has the second locale. */
static const char *const TERMINALS[][3] = {{"C.UTF-8", "Rötlich (X) wählt", "< Grün >"},
                                           {"de_XX.UTF-8", "Rötlich (X) wählt", "< Grün >"},
                                           {"C", "Rotlich (X) wahlt", "< Grun >"}};

START_TEST(the_game_shows_umlauts_or_else_plain_letters) {
    ck_assert(writeText("play.ini", "colour_2 = Green\n"));
    openTerminal(
        makeText("clear; env LC_ALL=%s " IN_GERMAN "play; echo status $?", TERMINALS[_i][0]).text);
    const char *screen = awaitScreen(TERMINALS[_i][1]);
    ASSERT_HAS(screen, "tlich            0");
    tellTerminal("send-keys s");
    screen = awaitScreen(TERMINALS[_i][2]);
    ASSERT_HAS(screen, "ffnet die Runde < in turn >");
    ck_assert_int_eq(findColumn(screen, "< in turn >"), findColumn(screen, TERMINALS[_i][2]));
    tellTerminal("send-keys Enter q");
    awaitScreen("status 0");
    ASSERT_HAS(readText("play.ini"), "colour_1 = Red\ncolour_2 = Green\n");
}
END_TEST

START_TEST(the_simulator_makes_room_for_a_longer_label) {
    openTerminal("clear; env LC_ALL=de_XX.UTF-8 " IN_GERMAN "sim; echo status $?");
    awaitScreen("[zurück] [enter] [right]");
    tellTerminal("send-keys q");
    awaitScreen("status 0");
}
END_TEST

void addTests(TCase *tests) {
    useCopies(tests);
    tcase_add_checked_fixture(tests, writeCatalogues, NULL);
    ADD_FOR_EACH(tests, the_course_chooses_the_language_or_else_the_user, CHOICES);
    tcase_add_test(tests, longer_words_stay_in_their_columns_and_on_the_screen);
    tcase_add_test(tests, scripts_get_the_same_in_any_language_even_from_the_cache);
    tcase_add_test(tests, the_texts_are_read_from_a_mirror);
    tcase_add_test(tests, the_solution_takes_a_yes_in_either_language);
    tcase_add_test(tests, a_stub_with_translated_comments_is_untouched);
    ADD_FOR_EACH(tests, the_game_shows_umlauts_or_else_plain_letters, TERMINALS);
    tcase_add_test(tests, the_simulator_makes_room_for_a_longer_label);
}
