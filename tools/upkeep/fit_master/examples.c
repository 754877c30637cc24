// The games owe nothing to the weights, so the same examples come out whatever the tables hold.
#include <stdio.h>

#include "drop_board.h"
#include "fit.h"
#include "random_move.h"

enum { LONGEST_GAME = 36, FEWEST_STONES = 15, USUAL_FEWEST_STONES = 18 };

/** Weighs the open lines for the side that has just moved. */
static int weighOpenLines(const DropBoard *board) {
    static const int WORTH[DROP_NEEDED + 1] = {0, 1, 4, 9, 0};
    int side = getSideToMove(board);
    int sum = 0;
    for (int line = 0; line < DROP_LINES; line++) {
        const uint8_t *patterns = board->patterns[line];
        sum += patterns[side] == 0 ? WORTH[__builtin_popcount(patterns[1 - side])] : 0;
        sum -= patterns[1 - side] == 0 ? WORTH[__builtin_popcount(patterns[side])] : 0;
    }
    return sum;
}

/** Plays sensibly, but often at random, since a search meets many odd positions. */
static uint8_t chooseColumn(DropBoard *board, Columns safe, Search *dice) {
    bool isRandom = rollDie(dice, 100) < 35;
    uint8_t best = 0;
    int bestRating = INT16_MIN;
    for (int col = 0; col < DROP_COLS; col++) {
        if ((safe >> col & 1) != 0) {
            addStone(board, col, getSideToMove(board));
            int rating = isRandom ? rollDie(dice, 200) : weighOpenLines(board) + rollDie(dice, 6);
            removeStone(board, col);
            best = rating > bestRating ? col : best;
            bestRating = rating > bestRating ? rating : bestRating;
        }
    }
    return best;
}

/** Prints at most `wanted` positions of a new game, and gives how many are still wanted. */
static long printGame(Search *dice, long wanted) {
    DropBoard board = {0};
    BitBoard positions[LONGEST_GAME + 1] = {{0}};
    bool hasChoice[LONGEST_GAME] = {false};
    char moves[LONGEST_GAME];
    for (int now = 0; now < LONGEST_GAME && findSafeColumns(&board) != 0; now++) {
        Columns safe = findSafeColumns(&board);
        uint8_t col = chooseColumn(&board, safe, dice);
        hasChoice[now] = safe != 1 << col;
        moves[now] = (char)('1' + col);
        positions[now + 1] = playColumn(positions[now], col);
        addStone(&board, col, getSideToMove(&board));
    }
    // Early positions are slow to solve, and less so when the later ones are remembered.
    int fewest = rollDie(dice, 4) == 0 ? FEWEST_STONES : USUAL_FEWEST_STONES;
    for (int now = board.stones - 1; now >= fewest && wanted > 0; now--) {
        if (hasChoice[now]) {
            printf("%.*s %d\n", now, moves, solveBoard(positions[now]));
            wanted--;
        }
    }
    return wanted;
}

void printExamples(long count) {
    Search dice = {.random = 1};
    while (count > 0) {
        count = printGame(&dice, count);
    }
}
