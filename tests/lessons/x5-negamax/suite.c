// Most of the tests are in engine/patterns/game_tree, since alpha-beta must pass them too.
#include "look_ahead.h"

static int scoreWithoutWindow(Field *field, Cell player, int depth, int alpha, int beta,
                              Search *search) {
    (void)alpha;
    (void)beta;
    return scoreNegamax(field, player, depth, search);
}

static const Diagnosis SCORE_DIAGNOSES[] = {
    {"wrong-score", THIS_CALL, NULL, hasFailed,
     "Take one move, and work out its score by rule 4 of the header. Which player and which depth "
     "does your next call get, and what do you do with its answer?"},
    END_OF_DIAGNOSES,
};

static const Subject SCORE_NEGAMAX = {.call = "scoreNegamax(&field, $player, $depth, &search)",
                                      .diagnoses = SCORE_DIAGNOSES};

static const Diagnosis CHOICE_DIAGNOSES[] = {
    {"not-the-best-move", THIS_CALL, NULL, hasFailed,
     "Another move scores higher. Does the depth come from search->limit? And can every score, "
     "even that of a loss, beat the one that you start with?"},
    END_OF_DIAGNOSES,
};

static const Subject CHOOSE_NEGAMAX = {.call = "chooseNegamax(&field, $player, &search)",
                                       .diagnoses = CHOICE_DIAGNOSES};

// A best move never turns a tie into a loss, so best moves in every line of play never lose.
START_TEST(no_line_of_play_beats_it_at_tic_tac_toe) {
    Example empty = {.field = makeField(TICTACTOE), .player = PLAYER_1};
    // Every opening keeps the tie, so a quick choice will do, and saves walking the tree twice.
    expectBestReplies(lookAhead(playChoice(lookAhead(empty, 1)), 9));
    expectBestReplies(lookAhead(empty, 9));
}
END_TEST

Suite *createSuite(void) {
    Suite *suite = suite_create("Negamax");
    addScorer(suite, scoreWithoutWindow, &SCORE_NEGAMAX);
    TCase *tests = addChooser(suite, chooseNegamax, &CHOOSE_NEGAMAX);
    tcase_add_test(tests, no_line_of_play_beats_it_at_tic_tac_toe);
    return suite;
}
