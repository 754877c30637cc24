#include "duel.h"

#include <string.h>

Duel playDuel(Player *first, Player *second, Shape shape, Random opening) {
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
            duel.lastAnswer = askPlayer(mover == PLAYER_1 ? first : second, &field, duel.moves);
            if (duel.lastAnswer.outcome != LEGAL_MOVE) {
                duel.winner = getOpponentOf(mover);
                break;
            }
            putStone(&field, duel.lastAnswer.move, mover);
        }
        writeMove(field.gravity, field.last, duel.moves + strlen(duel.moves));
        duel.winner = isWon(&field) ? mover : EMPTY;
    }
    return duel;
}
