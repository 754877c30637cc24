/**
 * @file
 * A Game is more than an Example holds. But in a game that was played by the rules, all the rest
 * follows from the field and the starter, and so an Example can stand for it.
 */
#ifndef GAME_EXAMPLE_H
#define GAME_EXAMPLE_H

#include "harness.h"
#include "turns.h"

/**
 * Gives the game that an example stands for. All zeros, as after `MOVES=`, is a round that X has
 * started. After the end, `turn` may name either player: `hasTurnPassedAtEnd` says which.
 */
Game readGame(const Example *example);

/** Like readGame, for the student's function to work on: `make trace` follows this game's field. */
Game *openGame(const Example *example);

/** Gives the game after some moves, written as for `MOVES=`, with X as its starter. */
Example replayGame(Shape shape, const char *moves);

/** Makes a call of `MOVES=` one for the player whose turn it is, with a cell that has room. */
void continueGame(Example *example);

/**
 * Plays seeded games on every shape, and visits each before every move and after its end. The
 * example's `position` is the move that comes next.
 */
void visitGames(int gamesPerShape, void (*visit)(Example *example, Random *random));

/** Hands in what a call left in a game, to be compared and shown. */
void noteGame(Example *example, const Game *game);

extern const Diagnosis OPPONENT_DIAGNOSES[];
extern const Diagnosis START_DIAGNOSES[];
extern const Diagnosis MOVE_DIAGNOSES[];
extern const Diagnosis NEXT_ROUND_DIAGNOSES[];

#endif
