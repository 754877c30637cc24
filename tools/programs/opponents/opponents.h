/**
 * @file
 * The computer players by name. The tool has only their names; the programs that it links with
 * the lessons have their functions too.
 */
#ifndef OPPONENTS_H
#define OPPONENTS_H

#include <stdint.h>

#include "random_move.h"

typedef struct {
    const char *name;
    const char *function; /**< its name in a lesson's header; NULL for one of the kit's own */
    Position (*choose)(Field *field, Cell player, Search *search); /**< NULL if it is absent */
    long (*findLimit)(const Field *field); /**< gives `Search.limit`; NULL if it needs none */
} Opponent;

enum { OPPONENT_COUNT = 10, SECONDS_PER_MOVE = 5 };

/** Up to the master, in the order in which they look further ahead. */
extern const Opponent OPPONENTS[OPPONENT_COUNT];

/** Lets an opponent choose on a copy of the field. A `limit` of 0 stands for its usual one. */
Position askOpponent(const Opponent *opponent, const Field *field, Cell player, uint32_t *random,
                     long limit);

/** Gives the opponent of that name. Complains and returns NULL if there is none. */
const Opponent *findOpponent(const char *name);

#endif
