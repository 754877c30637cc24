#include "ranks.h"

#include "choices.h"
#include "open_windows.h"
#include "window_ladder.h"

/** Sorts the directions by strength, and looks the best two up. A three has strength 3. */
static int lookUpRank(const Field *field, Position position, Cell player, Slip slip) {
    static const int RANKS[4][4] = {{0}, {1, 2}, {3, 4, 5}, {6, 6, 6, 6}};
    int first = 0;
    int second = 0;
    for (Direction direction = ALONG_ROW; direction < DIRECTION_COUNT; direction++) {
        OpenWindows windows = findOpenWindows(field, position, player, direction, slip);
        int strength = windows.count > 0 ? 4 - windows.fewestFree : 0;
        strength = strength > 3 ? 3 : strength;
        if (strength > first) {
            second = first;
            first = strength;
        } else if (strength > second) {
            second = strength;
        }
    }
    return RANKS[first][second];
}

int findRank(const Field *field, Position position, Cell player) {
    return lookUpRank(field, position, player, NO_SLIP);
}

static Value runRankCell(Example *example) {
    return asInt(rankCell(&example->field, example->position, example->player));
}

static Value rankByTable(Example *example) {
    return asInt(
        lookUpRank(&example->field, example->position, example->player, (Slip)example->slip));
}

/** Ranks 1 and 3 come from one direction, and the ranks just above them from two. */
static bool sawSecondDirection(const Trial *trial) {
    int got = trial->got.value.number;
    int right = trial->right.value.number;
    return (right == 1 && got == 2) || (right == 3 && (got == 4 || got == 5));
}

static bool missedSecondDirection(const Trial *trial) {
    int got = trial->got.value.number;
    int right = trial->right.value.number;
    return (right == 2 && got == 1) || ((right == 4 || right == 5) && got == 3);
}

static int countDirections(const Trial *trial, int fewestFree) {
    const Example *example = &trial->example;
    int count = 0;
    for (Direction direction = ALONG_ROW; direction < DIRECTION_COUNT; direction++) {
        OpenWindows windows = findOpenWindows(&example->field, example->position, example->player,
                                              direction, NO_SLIP);
        count += windows.count > 0 && windows.fewestFree == fewestFree;
    }
    return count;
}

/** Ranks 5 and 2 ask for two directions of one strength. */
static bool hasDirectionsToSpare(const Trial *trial) {
    int right = trial->right.value.number;
    return (right == 5 && countDirections(trial, 2) > 2) ||
           (right == 2 && countDirections(trial, 3) > 2);
}

static bool passesWhereOnesHaveStones(const Trial *trial) {
    return trial->passed || trial->example.field.needed <= 3;
}

static const Diagnosis DIAGNOSES[] = {
    {"one-without-stones", EVERY_CALL, NULL, passesWhereOnesHaveStones,
     "You go wrong only where three or fewer are needed. There an open window with no stone still "
     "counts, and a closed one does not. Can your code tell them apart?"},
    {"exactly-two-directions", EVERY_FAILURE, NULL, hasDirectionsToSpare,
     "You go wrong only where three or four directions are equally strong. What does your "
     "comparison say to more than two?"},
    OPEN_WINDOW_DIAGNOSES(false),
    {"direction-counted-twice", THIS_CALL, NULL, sawSecondDirection,
     "That rank needs two directions, and only one has anything here. Does each direction count "
     "just once, with its best window, and start afresh?"},
    {"second-direction-missed", THIS_CALL, NULL, missedSecondDirection,
     "That is the rank of the best direction alone, but another has something too. Do you judge "
     "all four before you decide, and ask for the higher ranks first?"},
    {"ranks-too-high", THIS_CALL, NULL, answeredTooHigh,
     "Find the best open window of each direction by hand. Does your code use one that leaves the "
     "field, misses the cell or holds an opposing stone? Does it count afresh for each?"},
    {"ranks-too-low", THIS_CALL, NULL, answeredTooLow,
     "Your rank is too low. By hand, find the best open window of each direction (its stones need "
     "not touch), and then the rank. In which of these two steps does your code differ?"},
    END_OF_DIAGNOSES,
};

/** `MOVES=` names the last stone, which has no rank. The mover's best cell takes its place. */
static void askAboutBestCell(Example *example) {
    if (isSamePlace(example->position, example->field.last)) {
        example->player = findMover(&example->field);
        example->position = findBestRated(example, findRank);
    }
}

static const Subject RANK_CELL = {.call = "rankCell(&field, $position, $player)",
                                  .scene = BOARD_WITH_POSITION,
                                  .run = runRankCell,
                                  .oracle = rankByTable,
                                  .isAllowed = isFreeCellOfGame,
                                  .adaptGame = askAboutBestCell,
                                  .diagnoses = DIAGNOSES};

START_TEST(one_direction_gives_rank_1_3_or_6) {
    expectForCell(DROP, " .  . [X] .  .  .  . ", (Position){0, 3}, 1);
    expectForCell(DROP, " .  X [X] .  .  .  . ", (Position){0, 3}, 3);
    expectForCell(DROP, " X  X [X] .  .  .  . ", (Position){0, 3}, 6);
    expectForCell(DROP, " .  .  X  .  X [X] . ", (Position){0, 3}, 6);
    expectForCell(DROP, " X  .  .  .  .  . [X]", (Position){0, 3}, 1);
    expectForCell(DROP, " .  .  .  .  .  . [X]", (Position){0, 3}, 1);
    expectForCell(DROP, "[X] .  .  .  .  .  . ", (Position){0, 3}, 1);
    expectForCell(DROP, "[X] .  .  .  .  .  . ", (Position){0, 4}, 0);
}
END_TEST

START_TEST(an_opposing_stone_or_an_edge_closes_a_window) {
    expectForCell(DROP, " O  X  X  . [O] .  . ", (Position){0, 3}, 0);
    expectForCell(DROP, " .  X  X  . [O] .  . ", (Position){0, 3}, 3);
    expectForCell(DROP, " .  .  . [O] .  X  X ", (Position){0, 4}, 0);
    expectForCell(DROP, " X  X  . [O] .  .  . ", (Position){0, 2}, 0);
}
END_TEST

START_TEST(two_directions_together_rank_higher) {
    static const char PICTURE[] = " .  .  .  .  .  .  .  . \n"
                                  " .  .  .  .  .  .  .  . \n"
                                  " .  .  .  .  X  .  .  . \n"
                                  " .  X [X] .  .  .  .  . \n"
                                  " .  .  .  X  .  .  .  . \n"
                                  " .  .  .  X  .  .  .  . ";
    expectForCell(MATRIX, PICTURE, (Position){4, 2}, 1);
    expectForCell(MATRIX, PICTURE, (Position){3, 2}, 2);
    expectForCell(MATRIX, PICTURE, (Position){2, 4}, 4);
    expectForCell(MATRIX, PICTURE, (Position){2, 3}, 5);
    // A third direction adds nothing, and takes nothing away.
    static const char STAR[] = " .  .  X  .  .  .  .  . \n"
                               " .  .  .  .  .  .  .  . \n"
                               " X [X] .  .  .  .  .  . \n"
                               " .  .  X  X  .  .  .  . \n"
                               " .  X  .  X  .  .  .  . \n"
                               " .  .  .  .  .  .  .  . ";
    expectForCell(MATRIX, STAR, (Position){3, 3}, 5);
    expectForCell(MATRIX, STAR, (Position){3, 2}, 5);
    expectForCell(MATRIX, STAR, (Position){4, 3}, 4);
}
END_TEST

START_TEST(the_rank_is_right_in_random_games_of_every_kind) {
    expectForCell(FIVE, " .  X  X [X] .  .  .  .  .  .  .  .  .  .  . ", (Position){0, 4}, 3);
    expectForCell(TICTACTOE, "", (Position){0, 1}, 2);
    expectForRandomCells(10);
}
END_TEST

void addRankTests(Suite *suite) {
    TCase *tests = addSubject(suite, &RANK_CELL);
    tcase_add_test(tests, one_direction_gives_rank_1_3_or_6);
    tcase_add_test(tests, an_opposing_stone_or_an_edge_closes_a_window);
    tcase_add_test(tests, two_directions_together_rank_higher);
    tcase_add_test(tests, the_rank_is_right_in_random_games_of_every_kind);
}
