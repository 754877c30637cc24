#include "count_games.h"
#include "diagnoses.h"

/** What the oracle found last, so that a test can look at it without a second walk. */
static Tree latestTree;

static Value runCountGames(Example *example) {
    return asInt((int)countGames(&example->field, example->player));
}

static Value countLeaves(Example *example) {
    return asInt((int)sumGames(walkTree(&example->field, example->player, MAX_MOVES)));
}

/** No walk of a larger tree would end, which matters for `MOVES=`. */
static bool isWithinReach(const Example *example) {
    return isPlayersTurn(example) && countCellsWith(&example->field, EMPTY) <= 9;
}

static Subject countSubject = {.call = "countGames(&field, $player)",
                               .scene = BOARD_WITH_LAST,
                               .run = runCountGames,
                               .oracle = countLeaves,
                               .isAllowed = isWithinReach,
                               .adaptGame = passTurn};

static const char TIED[] = " X  O  X \n"
                           " X  O  O \n"
                           " O  X [X]";

static const char WON[] = " X  X [X]\n"
                          " O  O  . \n"
                          " .  .  . ";

static const char THREE_FREE[] = " X  O  X \n"
                                 " . [O] . \n"
                                 " O  X  . ";

static const char FOUR_FREE[] = " X  O  X \n"
                                " .  O  . \n"
                                " .  . [X]";

static void expectCount(Shape shape, const char *picture, int answer) {
    expectAnswer(drawPosition(shape, picture), asInt(answer));
}

static void expectOnEveryShape(void) {
    Random random = seedRandom();
    for (int freeCells = 0; freeCells <= 5; freeCells++) {
        for (int i = 0; i < SHAPE_COUNT; i++) {
            if (SHAPES[i].needed > 2) {
                expectOnce(makePosition(SHAPES[i], freeCells, &random));
            }
        }
    }
}

START_TEST(a_game_that_has_ended_is_one_game) {
    expectCount(TICTACTOE, TIED, 1);
    expectCount(TICTACTOE, WON, 1);
}
END_TEST

START_TEST(each_order_of_moves_is_another_game) {
    expectCount(TICTACTOE, THREE_FREE, 6);
}
END_TEST

START_TEST(a_win_ends_a_game_early) {
    expectCount(TICTACTOE, FOUR_FREE, 17);
}
END_TEST

START_TEST(with_gravity_there_are_fewer_games) {
    expectCount((Shape){3, 3, 3, true},
                " .  . [X]\n"
                " .  .  O \n"
                " O  X  X ",
                6);
}
END_TEST

START_TEST(games_are_counted_from_an_empty_field) {
    expectCount((Shape){2, 2, 2, false}, " .  . ", 24);
    expectCount((Shape){2, 2, 2, true}, " .  . ", 6);
}
END_TEST

START_TEST(games_are_counted_on_every_shape) {
    expectOnEveryShape();
}
END_TEST

static Value noteGames(Example *example, const long games[3]) {
    writeAnswer("{%ld, %ld, %ld}", games[EMPTY], games[PLAYER_1], games[PLAYER_2]);
    for (Cell winner = EMPTY; winner <= PLAYER_2; winner++) {
        example->games[winner] = (int)games[winner];
    }
    return asNothing();
}

static Value runTallyGames(Example *example) {
    long games[3] = {example->games[EMPTY], example->games[PLAYER_1], example->games[PLAYER_2]};
    tallyGames(&example->field, example->player, games);
    return noteGames(example, games);
}

static Value tallyLeaves(Example *example) {
    latestTree = walkTree(&example->field, example->player, MAX_MOVES);
    long games[3];
    for (Cell winner = EMPTY; winner <= PLAYER_2; winner++) {
        games[winner] = example->games[winner] + latestTree.games[winner];
    }
    return noteGames(example, games);
}

static Subject tallySubject = {
    .call = "tallyGames(&field, $player, games)",
    .given = "games starts as {$ties, $winsOfX, $winsOfO}: the ties, the wins of X, the wins of O.",
    .scene = BOARD_WITH_LAST,
    .run = runTallyGames,
    .oracle = tallyLeaves,
    .isAllowed = isWithinReach,
    .adaptGame = passTurn,
    .answerName = "games"};

START_TEST(a_game_that_has_ended_adds_1_to_its_own_count) {
    expectWithAnyBait(drawPosition(TICTACTOE, TIED));
    expectWithAnyBait(drawPosition(TICTACTOE, WON));
    expectWithAnyBait(drawPosition(TICTACTOE, " X  X  . \n"
                                              " O  O [O]\n"
                                              " .  .  X "));
}
END_TEST

START_TEST(a_line_on_the_last_free_cell_is_a_win) {
    expectWithAnyBait(drawPosition(TICTACTOE, " X  O  X \n"
                                              " O  X  O \n"
                                              " O  X [X]"));
}
END_TEST

START_TEST(games_are_added_to_the_counts_so_far) {
    const char *pictures[] = {TIED, WON, THREE_FREE, FOUR_FREE};
    for (int i = 0; i < COUNT_OF(pictures); i++) {
        Example example = drawPosition(TICTACTOE, pictures[i]);
        example.games[EMPTY] = 100;
        example.games[PLAYER_1] = 200;
        example.games[PLAYER_2] = 300;
        expectOnce(example);
    }
}
END_TEST

START_TEST(games_are_tallied_on_every_shape) {
    expectOnEveryShape();
}
END_TEST

START_TEST(tic_tac_toe_has_255168_games) {
    // A wrong walk fails on a small tree first, and is spared the large one.
    expectOnce(drawPosition(TICTACTOE, FOUR_FREE));
    expectOnce(drawPosition(TICTACTOE, " .  .  . "));
    ck_assert_int_eq(latestTree.games[PLAYER_1], 131184);
    ck_assert_int_eq(latestTree.games[PLAYER_2], 77904);
    ck_assert_int_eq(latestTree.games[EMPTY], 46080);
}
END_TEST

Suite *createSuite(void) {
    static DiagnosisList lists[2];
    countSubject.diagnoses = joinDiagnoses(&lists[0], COUNT_DIAGNOSES, NULL);
    tallySubject.diagnoses = joinDiagnoses(&lists[1], TALLY_DIAGNOSES, COUNT_DIAGNOSES);

    Suite *suite = suite_create("Count games");
    TCase *tests = addSubject(suite, &countSubject);
    tcase_add_test(tests, a_game_that_has_ended_is_one_game);
    tcase_add_test(tests, each_order_of_moves_is_another_game);
    tcase_add_test(tests, a_win_ends_a_game_early);
    tcase_add_test(tests, with_gravity_there_are_fewer_games);
    tcase_add_test(tests, games_are_counted_from_an_empty_field);
    tcase_add_test(tests, games_are_counted_on_every_shape);

    tests = addSubject(suite, &tallySubject);
    tcase_add_test(tests, a_game_that_has_ended_adds_1_to_its_own_count);
    tcase_add_test(tests, a_line_on_the_last_free_cell_is_a_win);
    tcase_add_test(tests, games_are_added_to_the_counts_so_far);
    tcase_add_test(tests, games_are_tallied_on_every_shape);
    tcase_add_test(tests, tic_tac_toe_has_255168_games);
    return suite;
}
