#include "look_ahead.h"

static Scorer score;

static Value runScorer(Example *example) {
    Search search = startSearch(0);
    int answer = score(&example->field, example->player, example->depth, example->alpha,
                       example->beta, &search);
    checkSearch(example, &search, 0);
    return asInt(answer);
}

static Value findScore(Example *example) {
    return asInt(walkExample(example).score);
}

static void expectScore(Shape shape, const char *picture, int depth, int answer) {
    expectAnswer(lookAhead(drawPosition(shape, picture), depth), asInt(answer));
}

START_TEST(a_lost_game_scores_by_the_depth_that_is_left) {
    const char *picture = " X  X [X]\n"
                          " O  O  . \n"
                          " X  O  . ";
    expectScore(TICTACTOE, picture, 0, -WIN_SCORE);
    expectScore(TICTACTOE, picture, 3, -WIN_SCORE - 3);
    expectScore(TICTACTOE,
                " O  X  X \n"
                " X [O] O \n"
                " O  X  O ",
                1, -WIN_SCORE - 1);
}
END_TEST

START_TEST(a_tie_scores_0) {
    const char *picture = " X  O  X \n"
                          " X  O  O \n"
                          " O  X [X]";
    expectScore(TICTACTOE, picture, 2, 0);
    expectScore(TICTACTOE, picture, 0, 0);
}
END_TEST

START_TEST(at_depth_0_a_guess_has_to_do) {
    expectScore(TICTACTOE,
                " . [O] . \n"
                " .  X  . \n"
                " .  .  . ",
                0, 2);
    expectScore(TICTACTOE,
                " .  O  . \n"
                "[X] X  . \n"
                " .  .  . ",
                0, -6);
}
END_TEST

START_TEST(at_depth_1_the_best_move_gives_the_score) {
    expectScore(TICTACTOE,
                " X [O] . \n"
                " O  .  . \n"
                " X  .  . ",
                1, 9);
    expectScore(TICTACTOE,
                " X  .  . \n"
                "[O] X  O \n"
                " .  .  . ",
                1, WIN_SCORE);
}
END_TEST

START_TEST(the_best_move_may_still_be_bad) {
    expectScore(TICTACTOE,
                " .  .  X \n"
                " . [X] O \n"
                " .  .  . ",
                1, -1);
}
END_TEST

START_TEST(with_gravity_no_stone_stays_in_mid_air) {
    expectScore((Shape){3, 4, 3, true},
                " X [X] .  . \n"
                " O  O  .  . \n"
                " X  X  .  O ",
                1, 2);
}
END_TEST

START_TEST(the_other_player_finds_the_best_reply) {
    const char *picture = " X  .  . \n"
                          " .  .  . \n"
                          " O  . [X]";
    expectScore(TICTACTOE, picture, 2, -6);
    expectScore(TICTACTOE, picture, 3, 1);
    expectScore(TICTACTOE, picture, 4, -WIN_SCORE);
    expectScore(TICTACTOE, picture, 9, -WIN_SCORE - 5);
}
END_TEST

START_TEST(an_empty_field_has_a_score) {
    expectScore(TICTACTOE, " .  .  . ", 0, 0);
    expectScore(TICTACTOE, " .  .  . ", 2, 1);
}
END_TEST

START_TEST(scores_are_right_on_every_shape) {
    expectOnEveryShape(0);
}
END_TEST

START_TEST(the_positions_of_a_score_are_counted) {
    expectHonestCounts();
}
END_TEST

TCase *addScorer(Suite *suite, Scorer scorer, const Subject *own) {
    static DiagnosisList list;
    static Subject subject;
    subject = (Subject){.call = own->call,
                        .scene = BOARD_WITH_LAST,
                        .run = runScorer,
                        .oracle = findScore,
                        .isAllowed = isPlayersTurn,
                        .adaptGame = adaptSearch,
                        .isAlsoRight = own->isAlsoRight,
                        .diagnoses = joinDiagnoses(&list, SCORER_DIAGNOSES, own->diagnoses)};
    score = scorer;
    TCase *tests = addSubject(suite, &subject);
    tcase_add_test(tests, a_lost_game_scores_by_the_depth_that_is_left);
    tcase_add_test(tests, a_tie_scores_0);
    tcase_add_test(tests, at_depth_0_a_guess_has_to_do);
    tcase_add_test(tests, at_depth_1_the_best_move_gives_the_score);
    tcase_add_test(tests, the_best_move_may_still_be_bad);
    tcase_add_test(tests, with_gravity_no_stone_stays_in_mid_air);
    tcase_add_test(tests, the_other_player_finds_the_best_reply);
    tcase_add_test(tests, an_empty_field_has_a_score);
    tcase_add_test(tests, scores_are_right_on_every_shape);
    tcase_add_test(tests, the_positions_of_a_score_are_counted);
    return tests;
}
