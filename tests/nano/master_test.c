// The master's promises. Its strength and its time are measured by tools/upkeep/bench/strength.c.
#include <limits.h>

#include "master.h"
#include "rig.h"
#include "trials.h"

static const long EFFORTS[] = {LONG_MIN, 0, 1, 7, 60};

static bool canWin(const Field *field, Cell player) {
    bool isFound = false;
    for (int cell = 0; cell < field->rows * field->cols && !isFound; cell++) {
        isFound = winsAt(field, (Position){cell / field->cols, cell % field->cols}, player);
    }
    return isFound;
}

static Position chooseWithEffort(const Field *field, Cell player, long effort) {
    Field copy = *field;
    Search search = {.random = 1, .limit = effort, .visited = 5};
    Position move = chooseMaster(&copy, player, &search);
    ck_assert_mem_eq(copy.cells, field->cells, sizeof copy.cells);
    ck_assert(isSamePlace(copy.last, field->last) && search.limit == effort);
    ck_assert(search.visited >= 5 && search.visited <= 5 + (effort > 0 ? effort : 0));
    return move;
}

START_TEST(on_any_shape_it_wins_or_else_blocks_or_else_makes_a_legal_move) {
    Random random = {(uint64_t)_i};
    for (int game = 0; game < 2000 / (SHAPES[_i].rows * SHAPES[_i].cols + 20); game++) {
        Field field = makeField(SHAPES[_i]);
        layBait(&field, (Cell)(game % 3));
        Cell player = game % 2 == 0 ? PLAYER_1 : PLAYER_2;
        for (; !isWon(&field) && countCellsWith(&field, EMPTY) > 0;
             player = getOpponentOf(player)) {
            long effort = EFFORTS[pickBelow(&random, COUNT_OF(EFFORTS))];
            Position move = chooseWithEffort(&field, player, effort);
            ck_assert(isPlayable(&field, move));
            Cell winner = canWin(&field, player) ? player : getOpponentOf(player);
            ck_assert(!canWin(&field, winner) || winsAt(&field, move, winner));
            playRandomMove(&field, player, &random);
        }
    }
}
END_TEST

START_TEST(a_full_field_has_no_move) {
    Field field = makeFullField(SHAPES[_i], &(Random){1});
    ck_assert(isSamePlace(chooseWithEffort(&field, PLAYER_1, 60), NOWHERE));
}
END_TEST

/** Gives a number for the game that it plays against itself. */
static unsigned long playItself(Shape shape, unsigned long seed) {
    Field field = makeField(shape);
    unsigned long sum = 0;
    for (Cell player = PLAYER_1; !isWon(&field) && countCellsWith(&field, EMPTY) > 0;
         player = getOpponentOf(player)) {
        field.last = chooseMaster(&field, player, &(Search){.random = seed, .limit = 200});
        field.cells[field.last.row][field.last.col] = player;
        sum = 251 * sum + (unsigned long)(field.last.row * MAX_COLS + field.last.col);
    }
    return sum;
}

START_TEST(its_games_differ_by_the_seed_alone) {
    Shape shape = getNanoShape(_i);
    unsigned long first = playItself(shape, 1);
    int others = 0;
    for (unsigned long seed = 2; seed < 12; seed++) {
        others += playItself(shape, seed) != first;
    }
    ck_assert_uint_eq(playItself(shape, 1), first);
    ck_assert_int_ge(others, 4);
}
END_TEST

START_TEST(the_novice_moves_legally_and_overlooks_some_wins) {
    Random random = {1};
    Search search = {.random = 1};
    int chances = 0;
    int taken = 0;
    for (int game = 0; game < 100; game++) {
        Field field = makeField(getNanoShape(game % 4));
        for (Cell player = PLAYER_1; !isWon(&field) && countCellsWith(&field, EMPTY) > 0;
             player = getOpponentOf(player)) {
            Position move = chooseNovice(&field, player, &search);
            ck_assert(isPlayable(&field, move));
            chances += canWin(&field, player);
            taken += winsAt(&field, move, player);
            playRandomMove(&field, player, &random);
        }
    }
    ck_assert(taken > chances / 2 && taken < chances * 4 / 5);
}
END_TEST

START_TEST(it_never_loses_tic_tac_toe) {
    Record record = walkDefences(TICTACTOE, _i == 0 ? PLAYER_1 : PLAYER_2, 5);
    ck_assert_int_eq(record.lost, 0);
    ck_assert_int_gt(record.won, 0);
}
END_TEST

START_TEST(it_makes_an_open_three_in_the_bottom_row) {
    Field field = makeField(DROP);
    ck_assert(readPicture(&field, ". . O [O] . . .\n"
                                  ". . X  X  . . .\n"));
    int col = chooseWithEffort(&field, PLAYER_1, findNanoEffort(&field) / 20).col;
    ck_assert(col == 1 || col == 4);
}
END_TEST

START_TEST(colours_make_no_difference) {
    Random random = {(uint64_t)_i};
    for (int stones = 0; stones < 30; stones++) {
        Field field = makeCalmField(getNanoShape(_i), stones, &random);
        Field swapped = field;
        for (int cell = 0; cell < field.rows * field.cols; cell++) {
            Cell *content = &swapped.cells[cell / field.cols][cell % field.cols];
            *content = *content == EMPTY ? EMPTY : getOpponentOf(*content);
        }
        Cell player = findMover(&field);
        ck_assert(isSamePlace(chooseWithEffort(&field, player, 100),
                              chooseWithEffort(&swapped, getOpponentOf(player), 100)));
    }
}
END_TEST

START_TEST(the_nano_chooses_as_a_pc_does_and_has_room_for_it) {
    Random random = {1};
    for (int round = 0; round < 4 * GAME_COUNT; round++) {
        Shape shape = getNanoShape(round % GAME_COUNT);
        int stage = round / GAME_COUNT;
        Field field = makeCalmField(shape, stage * shape.rows * shape.cols / 6, &random);
        Search search = {.random = 1, .limit = findNanoEffort(&field) / (stage == 2 ? 1 : 5)};
        ChipMove onChip = askProbe("master", &field, search.limit);
        ck_assert(onChip.hasAnswered);
        ck_assert(isSamePlace(onChip.move, chooseMaster(&field, findMover(&field), &search)));
        ck_assert_int_eq(onChip.visited, search.visited);
        ck_assert_int_le(onChip.flash, MOST_FLASH);
        ck_assert_int_le(onChip.ram, MOST_RAM);
    }
}
END_TEST

void addTests(TCase *tests) {
    tcase_add_loop_test(tests, its_games_differ_by_the_seed_alone, 0, 4);
    tcase_add_test(tests, the_novice_moves_legally_and_overlooks_some_wins);
    ADD_FOR_EACH(tests, on_any_shape_it_wins_or_else_blocks_or_else_makes_a_legal_move, SHAPES);
    ADD_FOR_EACH(tests, a_full_field_has_no_move, SHAPES);
    tcase_add_loop_test(tests, it_never_loses_tic_tac_toe, 0, 2);
    tcase_add_test(tests, it_makes_an_open_three_in_the_bottom_row);
    ADD_FOR_EACH(tests, colours_make_no_difference, GAMES);
    tcase_add_test(tests, the_nano_chooses_as_a_pc_does_and_has_room_for_it);
}
