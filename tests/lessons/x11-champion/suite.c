// Any legal move is right. There are few calls, since a champion may take its time over each.
#include "bad_choices.h"
#include "champion.h"

static int rateAlike(const Field *field, Position move, Cell player) {
    (void)field;
    (void)move;
    (void)player;
    return 0;
}

static const Diagnosis DIAGNOSES[] = {
    {"fails-when-full", THIS_ACCIDENT, NULL, isOnFullField,
     "This field has no legal move. Does your code use one, or wait for one, all the same?"},
    {"thinks-too-long", THIS_ACCIDENT, NULL, neverReturned,
     "If that is no endless loop, your champion looks too far ahead for this field. How many moves "
     "are there to try at each step?"},
    {"changes-the-field", THIS_CALL, NULL, changedTheField,
     "The field is not as you found it. Do you take back each stone that you try, and put last "
     "back too?"},
    {"move-on-full-field", THIS_CALL, NULL, isOnFullField,
     "This field is full. What does the contract ask you to answer then?"},
    {"gives-up", THIS_CALL, NULL, gaveNoMove,
     "There is room here. What does your champion play when none of its rules fits, or when every "
     "move looks bad?"},
    {"move-taken", THIS_CALL, NULL, gaveTakenCell,
     "That cell is taken. Is your answer always one of the legal moves, with its row first?"},
    {"move-in-mid-air", THIS_CALL, NULL, gaveCellInMidAir,
     "This field has gravity, and a stone would not stay there. Which function knows the cells on "
     "which a stone can land?"},
    {"move-outside", THIS_CALL, NULL, gaveOutsideCell,
     "That cell is not on this field. Your champion plays all four games, so where does it get "
     "their sizes from?"},
    END_OF_DIAGNOSES,
};

static const Chooser CHOOSE_CHAMPION = {{.call = "chooseChampion(&field, $player, &search)",
                                         CHOOSER_SUBJECT,
                                         .isAllowed = isStillUndecided,
                                         .diagnoses = DIAGNOSES},
                                        chooseChampion,
                                        rateAlike};

static void expectLegalMoves(Shape shape, int count) {
    Random random = seedRandom();
    for (int i = 0; i < count; i++) {
        Example example =
            makeUndecidedExample(shape, i * shape.rows * shape.cols / (count + 1), &random);
        layBait(&example.field, (Cell)(i % 3));
        expectRight(&example);
    }
}

START_TEST(its_moves_are_legal_in_the_drop_game) {
    expectLegalMoves(DROP, 12);
    expectMove(DROP, " O  .  X  X [X] .  O ", (Position){0, 1});
}
END_TEST

START_TEST(its_moves_are_legal_in_tic_tac_toe) {
    expectLegalMoves(TICTACTOE, 8);
}
END_TEST

START_TEST(its_moves_are_legal_on_the_large_fields) {
    expectLegalMoves(MATRIX, 3);
    expectLegalMoves(FIVE, 2);
}
END_TEST

START_TEST(it_finds_the_last_free_cell_and_no_move_on_a_full_field) {
    expectMove(TICTACTOE, " X  O  X \n X [O] O \n O  X  . ", (Position){0, 2});
    expectMove(TICTACTOE, " X  O  X \n X  O  O \n O  X [X]", NOWHERE);
}
END_TEST

Suite *createSuite(void) {
    Suite *suite = suite_create("Champion");
    TCase *tests = addSubject(suite, &CHOOSE_CHAMPION.subject);
    tcase_add_test(tests, its_moves_are_legal_in_the_drop_game);
    tcase_add_test(tests, its_moves_are_legal_in_tic_tac_toe);
    tcase_add_test(tests, its_moves_are_legal_on_the_large_fields);
    tcase_add_test(tests, it_finds_the_last_free_cell_and_no_move_on_a_full_field);
    return suite;
}
