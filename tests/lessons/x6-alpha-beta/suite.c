// The tests that negamax must pass too are in engine/patterns/game_tree.
#include "alpha_beta.h"
#include "look_ahead.h"

static int clampToWindow(const Example *example, int score) {
    if (score < example->alpha) {
        return example->alpha;
    }
    return score > example->beta ? example->beta : score;
}

static bool isOnTheRightSide(const Trial *trial) {
    return clampToWindow(&trial->example, trial->got.value.number) ==
           clampToWindow(&trial->example, trial->right.value.number);
}

static bool reachesBeta(const Trial *trial) {
    return trial->right.value.number >= trial->example.beta;
}

static const Diagnosis SCORE_DIAGNOSES[] = {
    {"differs-from-negamax", THIS_CALL, isInWindow, hasFailed,
     "This score lies between alpha and beta, so it must be exact. What are your alpha and beta "
     "to the other player? And what do you return when you stop early?"},
    {"answer-below-beta", THIS_CALL, NULL, reachesBeta,
     "The true score is beta or more, and your answer must say so. What do you return when a move "
     "reaches beta?"},
    {"answer-above-alpha", THIS_CALL, NULL, hasFailed,
     "The true score is alpha or less, and your answer must say so. What do you return when no "
     "move beats alpha, and which alpha and beta does the next call get?"},
    END_OF_DIAGNOSES,
};

static const Subject SCORE_ALPHA_BETA = {
    .call = "scoreAlphaBeta(&field, $player, $depth, $alpha, $beta, &search)",
    .isAlsoRight = isOnTheRightSide,
    .diagnoses = SCORE_DIAGNOSES};

static Example narrowWindow(Example example, int alpha, int beta) {
    example.alpha = alpha;
    example.beta = beta;
    return example;
}

START_TEST(a_score_outside_alpha_and_beta_is_on_the_right_side) {
    static const int OFFSETS[][2] = {{-1, 1}, {-9, -2}, {2, 9}, {-1, 0}, {0, 1}, {-4, 3}};
    Random random = seedRandom();
    for (int i = 0; i < 40; i++) {
        Example example = lookAhead(makePosition(TICTACTOE, 3 + i / 8, &random), 1 + i % 4);
        int score = walkExample(&example).score;
        for (int j = 0; j < COUNT_OF(OFFSETS); j++) {
            expectOnce(narrowWindow(example, score + OFFSETS[j][0], score + OFFSETS[j][1]));
        }
    }
}
END_TEST

// Only for trees in which the order of moves makes no difference. On the empty tic-tac-toe field, a
// correct search with a poor order looks at more than half of the positions.
static void expectPruning(Example example) {
    example.mostPositions = (int)walkExample(&example).positions / 4;
    expectOnce(example);
}

/** No line fits on this field, so all moves score 0, and one order is as good as another. */
static Example makeEvenTree(void) {
    return lookAhead((Example){.field = makeField((Shape){2, 4, 5, false}), .player = PLAYER_1}, 5);
}

START_TEST(moves_that_are_no_better_are_cut_short) {
    expectPruning(makeEvenTree());
}
END_TEST

START_TEST(a_low_beta_or_a_high_alpha_saves_most_of_the_work) {
    expectPruning(narrowWindow(makeEvenTree(), -2, -1));
    // No guess in this tree comes near these windows, whichever move is tried first.
    Example example = lookAhead((Example){.field = makeField(DROP), .player = PLAYER_1}, 4);
    expectPruning(narrowWindow(example, -SCORE_LIMIT, -1000));
    expectPruning(narrowWindow(example, 1000, SCORE_LIMIT));
}
END_TEST

static const Diagnosis CHOICE_DIAGNOSES[] = {
    {"trusts-a-cut-score", THIS_CALL, NULL, hasFailed,
     "Negamax scores your move lower. A search that was cut short only says \"no better than "
     "alpha\". May that replace your choice? And which alpha and beta do you hand on?"},
    END_OF_DIAGNOSES,
};

static const Subject CHOOSE_ALPHA_BETA = {.call = "chooseAlphaBeta(&field, $player, &search)",
                                          .diagnoses = CHOICE_DIAGNOSES};

START_TEST(every_reply_in_a_game_of_tic_tac_toe_is_a_best_one) {
    expectBestReplies(lookAhead(drawPosition(TICTACTOE, " .  .  . \n"
                                                        " .  . [O]\n"
                                                        " .  X  . "),
                                9));
}
END_TEST

START_TEST(a_choice_among_equal_moves_is_cut_short_too) {
    expectPruning(makeEvenTree());
}
END_TEST

Suite *createSuite(void) {
    Suite *suite = suite_create("Alpha-beta");
    TCase *tests = addScorer(suite, scoreAlphaBeta, &SCORE_ALPHA_BETA);
    tcase_add_test(tests, a_score_outside_alpha_and_beta_is_on_the_right_side);
    tcase_add_test(tests, moves_that_are_no_better_are_cut_short);
    tcase_add_test(tests, a_low_beta_or_a_high_alpha_saves_most_of_the_work);

    tests = addChooser(suite, chooseAlphaBeta, &CHOOSE_ALPHA_BETA);
    tcase_add_test(tests, every_reply_in_a_game_of_tic_tac_toe_is_a_best_one);
    tcase_add_test(tests, a_choice_among_equal_moves_is_cut_short_too);
    return suite;
}
