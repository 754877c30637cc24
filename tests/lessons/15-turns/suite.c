#include "game_example.h"
#include "limits_of_field.h"

#define GAME_BEFORE "Before: $text."

#define WON_BY_X "4455667"
#define WON_BY_O "14151627"
#define ALMOST_TIED "a3b3c3b2a2c2b1a1"
#define TIED ALMOST_TIED "c1"

static Value runGetOpponent(Example *example) {
    return asInt((int)getOpponent(example->player));
}

static Value findOpponent(Example *example) {
    return asInt((int)getOpponentOf(example->player));
}

static const Subject GET_OPPONENT = {.call = "getOpponent($player)",
                                     .given = "As numbers, PLAYER_1 is 1 and PLAYER_2 is 2.",
                                     .run = runGetOpponent,
                                     .oracle = findOpponent,
                                     .diagnoses = OPPONENT_DIAGNOSES};

START_TEST(each_player_is_the_opponent_of_the_other) {
    expectAnswer((Example){.player = PLAYER_1}, asInt(PLAYER_2));
    expectAnswer((Example){.player = PLAYER_2}, asInt(PLAYER_1));
}
END_TEST

static Value noteNewRound(Example *example, Cell starter) {
    const Field *old = &example->field;
    Game game = {.field = makeField((Shape){old->rows, old->cols, old->needed, old->gravity}),
                 .starter = starter,
                 .turn = starter};
    copyUnusedCells(&game.field, old);
    noteGame(example, &game);
    return asNothing();
}

static Value runStartGame(Example *example) {
    Game *game = openGame(example);
    startGame(game, example->player);
    noteGame(example, game);
    return asNothing();
}

static Value startRightly(Example *example) {
    return noteNewRound(example, example->player);
}

static bool hasPlayer(const Example *example) {
    return example->player != EMPTY;
}

static const Subject START_GAME = {.call = "startGame(&game, $player)",
                                   .given = GAME_BEFORE,
                                   .scene = BOARD_WITH_LAST,
                                   .run = runStartGame,
                                   .oracle = startRightly,
                                   .isAllowed = hasPlayer,
                                   .adaptGame = continueGame,
                                   .diagnoses = START_DIAGNOSES,
                                   .answerName = "game",
                                   .mayChangeUnused = true};

static void expectStart(const char *movesBefore, Cell starter) {
    Example example = replayGame(DROP, movesBefore);
    example.player = starter;
    expectWithAnyBait(example);
}

static void expectEitherStarter(Example *example, Random *random) {
    example->player = PLAYER_1 + pickBelow(random, 2);
    expectRight(example);
}

START_TEST(a_round_begins_with_an_empty_field_and_no_result) {
    expectStart(WON_BY_X, PLAYER_1);
    expectStart(WON_BY_O, PLAYER_2);
    visitGames(1, expectEitherStarter);
}
END_TEST

static Value runPlayMove(Example *example) {
    Game *game = openGame(example);
    bool isMade = playMove(game, example->position);
    noteGame(example, game);
    return asBool(isMade);
}

static Value playRightly(Example *example) {
    Game game = readGame(example);
    Position cell = example->position;
    if (game.field.gravity) {
        cell = findLanding(&game.field, cell.col);
    }
    bool isLegal = !game.isOver && isPlayable(&game.field, cell);
    if (isLegal) {
        putStone(&example->field, cell, game.turn);
        game = readGame(example);
    }
    noteGame(example, &game);
    return asBool(isLegal);
}

static const Subject PLAY_MOVE = {.call = "playMove(&game, $position)",
                                  .given = GAME_BEFORE,
                                  .scene = BOARD_WITH_LAST,
                                  .run = runPlayMove,
                                  .oracle = playRightly,
                                  .adaptGame = continueGame,
                                  .diagnoses = MOVE_DIAGNOSES,
                                  .answerName = "game"};

static void expectMove(Shape shape, const char *movesBefore, Position position, bool isMade) {
    Example example = replayGame(shape, movesBefore);
    example.position = position;
    expectAnswer(example, asBool(isMade));
}

START_TEST(a_move_places_a_stone_and_passes_the_turn) {
    expectMove(DROP, "44", (Position){0, 2}, true);
    expectMove(DROP, "443", (Position){0, 4}, true);
}
END_TEST

START_TEST(with_gravity_only_the_column_counts) {
    expectMove(DROP, "44", (Position){5, 2}, true);
    expectMove(DROP, "44", (Position){0, 3}, true);
    expectMove(DROP, "44", (Position){-1, 3}, true);
}
END_TEST

START_TEST(without_gravity_the_stone_stays_where_it_is_put) {
    expectMove(TICTACTOE, "a1", (Position){2, 1}, true);
}
END_TEST

START_TEST(a_refused_move_keeps_the_turn) {
    expectMove(DROP, "111111", (Position){0, 0}, false);
    expectMove(DROP, "4", (Position){0, 7}, false);
    expectMove(TICTACTOE, "b2", (Position){1, 1}, false);
    expectMove(TICTACTOE, "b2", (Position){3, 1}, false);
}
END_TEST

START_TEST(a_line_in_any_direction_wins_the_round) {
    expectMove(DROP, "445566", (Position){0, 6}, true);
    expectMove(DROP, "1212123", (Position){0, 1}, true);
    expectMove(DROP, "1223343454", (Position){0, 3}, true);
    expectMove(TICTACTOE, "a1a3b1b2c2", (Position){0, 2}, true);
}
END_TEST

START_TEST(a_full_field_without_a_line_is_a_tie) {
    expectMove(TICTACTOE, ALMOST_TIED, (Position){0, 2}, true);
}
END_TEST

START_TEST(a_line_on_the_last_free_cell_is_a_win) {
    expectMove(TICTACTOE, "a3b3c3a2b2c2b1a1", (Position){0, 2}, true);
}
END_TEST

START_TEST(nothing_moves_after_the_end) {
    expectMove(DROP, WON_BY_X, (Position){0, 0}, false);
    expectMove(DROP, WON_BY_O, (Position){0, 2}, false);
    expectMove(TICTACTOE, TIED, (Position){1, 1}, false);
}
END_TEST

/** Tries the game's next move, then any position on the field, then a wild one. */
static void expectSomeMoves(Example *example, Random *random) {
    expectRight(example);
    example->position.row = pickBelow(random, example->field.rows);
    example->position.col = pickBelow(random, example->field.cols);
    expectRight(example);
    int *wild = pickBelow(random, 2) == 0 ? &example->position.row : &example->position.col;
    *wild = getTrickyNumber(pickBelow(random, TRICKY_NUMBER_COUNT));
    expectRight(example);
}

START_TEST(whole_games_go_by_the_rules) {
    visitGames(2, expectSomeMoves);
}
END_TEST

static Value runStartNextRound(Example *example) {
    Game *game = openGame(example);
    startNextRound(game);
    noteGame(example, game);
    return asNothing();
}

static Value goOnRightly(Example *example) {
    return noteNewRound(example, example->hasOStarted ? PLAYER_1 : PLAYER_2);
}

static const Subject START_NEXT_ROUND = {.call = "startNextRound(&game)",
                                         .given = GAME_BEFORE,
                                         .scene = BOARD_WITH_LAST,
                                         .run = runStartNextRound,
                                         .oracle = goOnRightly,
                                         .adaptGame = continueGame,
                                         .diagnoses = NEXT_ROUND_DIAGNOSES,
                                         .answerName = "game",
                                         .mayChangeUnused = true};

static void expectNextRound(Example *example, Random *random) {
    (void)random;
    expectRight(example);
}

START_TEST(the_other_player_starts_next_however_the_round_went) {
    expectWithAnyBait(replayGame(DROP, WON_BY_X));
    expectWithAnyBait(replayGame(DROP, WON_BY_O));
    expectWithAnyBait(replayGame(TICTACTOE, TIED));
    visitGames(1, expectNextRound);
}
END_TEST

Suite *createSuite(void) {
    Suite *suite = suite_create("Turns");
    TCase *tests = addSubject(suite, &GET_OPPONENT);
    tcase_add_test(tests, each_player_is_the_opponent_of_the_other);

    tests = addSubject(suite, &START_GAME);
    tcase_add_test(tests, a_round_begins_with_an_empty_field_and_no_result);

    tests = addSubject(suite, &PLAY_MOVE);
    tcase_add_test(tests, a_move_places_a_stone_and_passes_the_turn);
    tcase_add_test(tests, with_gravity_only_the_column_counts);
    tcase_add_test(tests, without_gravity_the_stone_stays_where_it_is_put);
    tcase_add_test(tests, a_refused_move_keeps_the_turn);
    tcase_add_test(tests, a_line_in_any_direction_wins_the_round);
    tcase_add_test(tests, a_full_field_without_a_line_is_a_tie);
    tcase_add_test(tests, a_line_on_the_last_free_cell_is_a_win);
    tcase_add_test(tests, nothing_moves_after_the_end);
    tcase_add_test(tests, whole_games_go_by_the_rules);

    tests = addSubject(suite, &START_NEXT_ROUND);
    tcase_add_test(tests, the_other_player_starts_next_however_the_round_went);
    return suite;
}
