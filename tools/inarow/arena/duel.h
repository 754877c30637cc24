/**
 * @file
 * One game between two players, with the tool as the referee.
 */
#ifndef DUEL_H
#define DUEL_H

#include "players.h"

typedef struct {
    Cell winner;            /**< `PLAYER_1` moved first; `EMPTY` for a tie */
    Answer lastAnswer;      /**< if that is no legal move, the loser has forfeited the game */
    char moves[MOVES_SIZE]; /**< as `MOVES=` takes them */
} Duel;

/** The first moves are drawn by lot, or players without chance would repeat one game. */
Duel playDuel(Player *first, Player *second, Shape shape, Random opening);

#endif
