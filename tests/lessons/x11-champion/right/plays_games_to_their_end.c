#include "champion.h"
#include "turns.h"

static int playOut(const Field *field, Position move, Cell player, Search *search) {
    Game game = {*field, player, player, false, EMPTY};
    playMove(&game, move);
    while (!game.isOver) {
        playMove(&game, chooseRandom(&game.field, game.turn, search));
    }
    return game.winner == EMPTY ? 1 : 2 * (game.winner == player);
}

Position chooseChampion(Field *field, Cell player, Search *search) {
    Position moves[MAX_MOVES];
    Position best = {-1, -1};
    int count = listMoves(field, moves);
    int most = -1;
    for (int i = 0; i < count; i++) {
        int points = 0;
        for (int games = 0; games < 1 + 200 / count; games++) {
            points += playOut(field, moves[i], player, search);
        }
        if (points > most) {
            most = points;
            best = moves[i];
        }
    }
    return best;
}
