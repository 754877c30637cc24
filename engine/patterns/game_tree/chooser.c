#include "look_ahead.h"

static Chooser choose;
static Position latestChoice;

static Value runChooser(Example *example) {
    Search search = startSearch(example->depth);
    latestChoice = choose(&example->field, example->player, &search);
    checkSearch(example, &search, example->depth);
    return asPosition(latestChoice);
}

/** The oracle leaves each move's score here, so that no branch is walked a second time. */
static int scores[MAX_ROWS][MAX_COLS];

static Value findBestMove(Example *example) {
    Position moves[MAX_MOVES];
    int count = findMoves(&example->field, moves);
    Position best = NOWHERE;
    for (int i = 0; i < count; i++) {
        Tree tree = walkBranch(&example->field, moves[i], example->player, example->depth);
        scores[moves[i].row][moves[i].col] = tree.score;
        if (i == 0 || tree.score > scores[best.row][best.col]) {
            best = moves[i];
        }
    }
    return asPosition(best);
}

static bool isJustAsGood(const Trial *trial) {
    Position got = trial->got.value.position;
    Position best = trial->right.value.position;
    return isPlayable(&trial->example.field, got) &&
           scores[got.row][got.col] == scores[best.row][best.col];
}

static bool isUndecided(const Example *example) {
    return isPlayersTurn(example) && !isWon(&example->field);
}

Example playChoice(Example example) {
    expectOnce(example);
    return playOn(example, latestChoice);
}

void expectBestReplies(Example example) {
    Position moves[MAX_MOVES];
    int count = isOver(&example.field) ? 0 : findMoves(&example.field, moves);
    for (int i = 0; i < count; i++) {
        Example next = playOn(example, moves[i]);
        if (!isOver(&next.field)) {
            expectBestReplies(playChoice(next));
        }
    }
}

static void expectChoice(Shape shape, const char *picture, int limit, Position answer) {
    expectAnswer(lookAhead(drawPosition(shape, picture), limit), asPosition(answer));
}

START_TEST(a_full_field_has_no_move_and_one_free_cell_has_one) {
    expectChoice(TICTACTOE,
                 " X  O  X \n"
                 " X  O  O \n"
                 " O  X [X]",
                 1, NOWHERE);
    expectChoice(TICTACTOE,
                 " X  O  X \n"
                 " X  O [O]\n"
                 " O  X  . ",
                 1, (Position){0, 2});
}
END_TEST

START_TEST(with_a_limit_of_1_the_best_guess_is_chosen) {
    expectChoice(TICTACTOE,
                 " X [O] . \n"
                 " O  .  . \n"
                 " X  .  . ",
                 1, (Position){1, 1});
    expectChoice(TICTACTOE,
                 "[X] .  O \n"
                 " .  .  . \n"
                 " .  X  . ",
                 1, (Position){1, 1});
}
END_TEST

START_TEST(a_move_is_chosen_even_if_all_are_bad) {
    expectChoice(TICTACTOE,
                 " .  .  X \n"
                 " . [X] O \n"
                 " .  .  . ",
                 1, (Position){0, 0});
}
END_TEST

START_TEST(with_gravity_the_answer_is_where_the_stone_lands) {
    expectChoice((Shape){3, 4, 3, true},
                 " X [X] .  . \n"
                 " O  O  .  . \n"
                 " X  X  .  O ",
                 1, (Position){1, 3});
}
END_TEST

START_TEST(two_moves_ahead_a_threat_is_blocked_and_three_ahead_a_fork_is_found) {
    expectChoice(TICTACTOE,
                 " X  .  . \n"
                 " .  .  . \n"
                 " O  . [X]",
                 2, (Position){1, 1});
    expectChoice(TICTACTOE,
                 " O  X  X \n"
                 "[X] .  . \n"
                 " .  O  . ",
                 3, (Position){0, 2});
}
END_TEST

START_TEST(a_win_comes_as_early_and_a_loss_as_late_as_can_be) {
    expectChoice(TICTACTOE,
                 " X  .  . \n"
                 "[O] X  O \n"
                 " .  .  . ",
                 9, (Position){0, 2});
    expectChoice(TICTACTOE,
                 " .  O  . \n"
                 "[X] X  . \n"
                 " .  .  . ",
                 9, (Position){1, 2});
}
END_TEST

START_TEST(a_first_move_is_chosen_on_an_empty_field) {
    expectChoice(TICTACTOE, " .  .  . ", 2, (Position){1, 1});
}
END_TEST

START_TEST(choices_are_right_on_every_shape) {
    expectOnEveryShape(1);
}
END_TEST

START_TEST(the_positions_of_a_choice_are_counted) {
    expectHonestCounts();
}
END_TEST

TCase *addChooser(Suite *suite, Chooser chooser, const Subject *own) {
    static DiagnosisList list;
    static Subject subject;
    subject = (Subject){.call = own->call,
                        .given = "search.limit is $depth.",
                        .scene = BOARD_WITH_LAST,
                        .run = runChooser,
                        .oracle = findBestMove,
                        .isAllowed = isUndecided,
                        .adaptGame = adaptSearch,
                        .isAlsoRight = isJustAsGood,
                        .diagnoses = joinDiagnoses(&list, CHOOSER_DIAGNOSES, own->diagnoses)};
    choose = chooser;
    TCase *tests = addSubject(suite, &subject);
    tcase_add_test(tests, a_full_field_has_no_move_and_one_free_cell_has_one);
    tcase_add_test(tests, with_a_limit_of_1_the_best_guess_is_chosen);
    tcase_add_test(tests, a_move_is_chosen_even_if_all_are_bad);
    tcase_add_test(tests, with_gravity_the_answer_is_where_the_stone_lands);
    tcase_add_test(tests, two_moves_ahead_a_threat_is_blocked_and_three_ahead_a_fork_is_found);
    tcase_add_test(tests, a_win_comes_as_early_and_a_loss_as_late_as_can_be);
    tcase_add_test(tests, a_first_move_is_chosen_on_an_empty_field);
    tcase_add_test(tests, choices_are_right_on_every_shape);
    tcase_add_test(tests, the_positions_of_a_choice_are_counted);
    return tests;
}
