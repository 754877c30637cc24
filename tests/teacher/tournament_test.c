// make tournament.
#include "classroom.h"

static void handInChampion(const char *student, const char *body) {
    handInText(makePath("%s/champion.c", student).text,
               makeText("#include <stdio.h>\n#include \"blocker.h\"\n#include \"champion.h\"\n"
                        "Position chooseChampion(Field *field, Cell player, Search *search) {\n"
                        "%s\nreturn chooseBlocker(field, player, search);\n}\n",
                        body)
                   .text);
}

START_TEST(one_that_crashes_or_hangs_loses_only_its_own_games) {
    handInReference("x11", "best/champion.c");
    handInChampion("<b>plain", "");
    handInChampion("crasher", "field = 0; player = field->cells[0][0];");
    handInChampion("hanger", "for (volatile int i = 0;; i = 0) {}");
    // It would crash if it could read its rivals.
    handInChampion("prying",
                   makeText("if (fopen(\"%s\", \"r\")) field = 0;", resolvePath("in").text).text);
    handInChampion("typo", "int");
    handInStub("x11", "idle/champion.c");
    const char *table = expectStatus(0, "build/inarow tournament --in in");
    ASSERT_HAS(table, "idle has not written a champion.");
    ASSERT_HAS(table, "typo has a champion that does not compile.");
    ASSERT_HAS(table, "5 champions play drop, 2 games for each pair.");
    ASSERT_HAS(table, "4      2     1     0      7  crasher\n");
    ASSERT_HAS(table, "4      2     1     0      7  hanger\n");
    const char *page = readText("tournament.html");
    ASSERT_HAS(page, "the champion of crasher crashed");
    ASSERT_HAS(page, "the champion of hanger ran out of time");
    ASSERT_LACKS(page, "the champion of best");
    ASSERT_LACKS(page, "the champion of prying");
    ASSERT_LACKS(page, "<b>plain");
}
END_TEST

START_TEST(a_tournament_that_cannot_be_played_says_why) {
    handInReference("x11", "kim/champion.c");
    ASSERT_HAS(expectStatus(2, "build/inarow tournament"), "IN=download.zip");
    ASSERT_HAS(expectStatus(2, "build/inarow tournament --in in --rounds 3"), "must be even");
    ASSERT_HAS(expectStatus(2, "build/inarow tournament --in in"), "It takes two champions");
    ck_assert(!isFile("tournament.html"));
}
END_TEST

void addTests(TCase *tests) {
    useCopies(tests);
    tcase_add_test(tests, one_that_crashes_or_hangs_loses_only_its_own_games);
    tcase_add_test(tests, a_tournament_that_cannot_be_played_says_why);
}
