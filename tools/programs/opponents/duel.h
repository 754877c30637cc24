/**
 * @file
 * One game between two players, with a referee that trusts neither.
 */
#ifndef DUEL_H
#define DUEL_H

#include "board.h"

typedef struct {
    Cell winner;            /**< `PLAYER_1` moved first; `EMPTY` for a tie */
    bool isForfeited;       /**< the loser has not come up with a legal move */
    char moves[MOVES_SIZE]; /**< as `MOVES=` takes them */
} Duel;

/** Asks for the next move of a written game, which leads to `field`. Gives `NOWHERE` for none. */
typedef Position (*AskForMove)(void *player, const Field *field, const char *moves);

/**
 * The first moves are drawn by lot, or players without chance would repeat one game. Each opening
 * is played in two rounds, and the challenger begins the first of them.
 */
Duel playDuel(AskForMove ask, void *challenger, void *rival, Shape shape, long seed, long round);
Cell findChallengersStone(long round);

/** Gives the state of chance with which a player starts for the first time. */
unsigned findPlayersSeed(long seed, bool isRival);

#endif
