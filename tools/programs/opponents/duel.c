#include "duel.h"

#include <string.h>

#include "text.h"

Cell findChallengersStone(long round) {
    return round % 2 == 0 ? PLAYER_1 : PLAYER_2;
}

unsigned findPlayersSeed(long seed, bool isRival) {
    return (unsigned)hashBytes((uint64_t)seed + isRival, "", 0);
}

Duel playDuel(AskForMove ask, void *challenger, void *rival, Shape shape, long seed, long round) {
    Random opening = {hashBytes((uint64_t)seed, &(int64_t){round / 2}, sizeof(int64_t))};
    Duel duel = {.winner = EMPTY};
    Field field = makeField(shape);
    int cells = shape.rows * shape.cols;
    // In tic-tac-toe a second move by lot can already lose.
    int byLot = cells > 9 ? 2 : 1;
    for (int count = 0; count < cells && duel.winner == EMPTY; count++) {
        Cell mover = findMover(&field);
        if (count < byLot) {
            playRandomMove(&field, mover, &opening);
        } else {
            Position move =
                ask(mover == findChallengersStone(round) ? challenger : rival, &field, duel.moves);
            duel.isForfeited = !isPlayable(&field, move);
            if (duel.isForfeited) {
                duel.winner = getOpponentOf(mover);
                break;
            }
            putStone(&field, move, mover);
        }
        writeMove(field.gravity, field.last, duel.moves + strlen(duel.moves));
        duel.winner = isWon(&field) ? mover : EMPTY;
    }
    return duel;
}
