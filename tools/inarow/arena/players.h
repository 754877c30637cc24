/**
 * @file
 * Opponents that run in processes of their own, and are asked for one move after another.
 */
#ifndef PLAYERS_H
#define PLAYERS_H

#include "board.h"
#include "opponents.h"
#include "programs.h"

/** Gives the lesson whose header declares an opponent's function, or NULL. */
const Lesson *findLessonOf(const Course *course, const Opponent *opponent);

/** Gives the program with the opponent `needed`, if any, and perhaps all that can be had. */
Recipe findPlayerRecipe(const Course *course, const Opponent *needed, bool wantsAll);

typedef struct {
    Workshop *shop; /**< holds the linked program */
    const Cast *cast;
    const Opponent *opponent;
    const char *game;
    unsigned seed;
    long limit;      /**< 0 for the opponent's usual one */
    Partner partner; /**< is started when it is needed, so again after an accident */
} Player;

typedef enum { LEGAL_MOVE, ILLEGAL_MOVE, NO_ANSWER_IN_TIME, PLAYER_ENDED } Outcome;

typedef struct {
    Outcome outcome;
    Position move;
    char problem[1200]; /**< what went wrong, as sentences */
} Answer;

/** Asks for the next move of a written game, which is legal, not over, and leads to `field`. */
Answer askPlayer(Player *player, const Field *field, const char *moves);
void dismissPlayer(Player *player);

#endif
