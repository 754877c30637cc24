/**
 * @file
 * Extra x10: a history of games, which takes memory as it grows.
 *
 * A history is a row of games, one of which is the current one. Several histories may exist at
 * once.
 */
#ifndef UNDO_AND_REDO_H
#define UNDO_AND_REDO_H

#include "turns.h"

// These lines let the tests see each block of memory that you take or give back.
#ifdef UNDER_TEST
#pragma redefine_extname malloc watchMalloc
#pragma redefine_extname calloc watchCalloc
#pragma redefine_extname realloc watchRealloc
#pragma redefine_extname free watchFree
#endif

/** Its members are yours to choose, in undo_and_redo.c. Other files have only pointers to one. */
typedef struct History History;

/**
 * Makes a history whose only game is a copy of `start`.
 *
 * @param start any game
 * @return the history; or NULL if memory is short, and then none stays taken
 */
History *createHistory(const Game *start);

/**
 * Gives the current game.
 *
 * @param history one that `createHistory` has made
 * @return the history's own copy, which lasts until the history is next changed
 */
const Game *getCurrentGame(const History *history);

/**
 * Adds a copy of a game after the current one, and makes it the current one. Any games that came
 * after the current one are dropped, and their memory is freed.
 *
 * @param history one that `createHistory` has made; it has no limit but the memory
 * @param game any game
 * @return false if memory is short; then nothing changes
 */
bool recordGame(History *history, const Game *game);

/**
 * Makes the game before the current one the current one. No game is dropped.
 *
 * @param history one that `createHistory` has made
 * @return false if there is none before it; then nothing changes
 */
bool undoGame(History *history);

/**
 * Makes the game after the current one the current one.
 *
 * @param history one that `createHistory` has made
 * @return false if there is none after it; then nothing changes
 */
bool redoGame(History *history);

/**
 * Frees all the memory of a history.
 *
 * @param history one that `createHistory` has made; or NULL, for which nothing happens
 */
void destroyHistory(History *history);

#endif
