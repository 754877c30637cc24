#include "champion.h"

#include <stdlib.h>

#include "blocker.h"
#include "drop_stone.h"
#include "turns.h"

enum { LOWEST = -1000, BLUNDER = -500, THREAT = 4 };

/** Higher is better. */
static int judgeMove(const Field *field, Position move, Cell player) {
    Field after = *field;
    placeStone(&after, move, player);
    if (isInside(field, findWinningMove(&after, getOpponent(player)))) {
        return BLUNDER;
    }
    int offCentre = abs(2 * move.col - (field->cols - 1)) + abs(2 * move.row - (field->rows - 1));
    return (isInside(field, findWinningMove(&after, player)) ? THREAT : 0) - offCentre;
}

Position chooseChampion(Field *field, Cell player, Search *search) {
    Position best = findWinningMove(field, player);
    if (isInside(field, best)) {
        return best;
    }
    Position moves[MAX_MOVES];
    int count = listMoves(field, moves);
    int highest = LOWEST;
    for (int index = 0; index < count; index++) {
        int score = judgeMove(field, moves[index], player) + rollDie(search, 3);
        if (score > highest) {
            highest = score;
            best = moves[index];
        }
    }
    return best;
}
