/**
 * @file
 * Extra x9: a game that outlasts its program.
 *
 * A saved game is a text file like this one, without the remarks:
 *
 *     3 3 3 0     rows and cols, from 1 to 15; needed, from 2 to 15; gravity, 0 or 1
 *     0 2         last: a cell of the field, or -1 -1
 *     1 2 0 0     starter and turn, 1 or 2; isOver, 0 or 1; winner, from 0 to 2
 *     O..         the cells, the top row first, with the symbols of lesson 05
 *     .X.
 *     ..X
 */
#ifndef SAVE_AND_LOAD_H
#define SAVE_AND_LOAD_H

#include "turns.h"

/** What has come of loading a game. */
typedef enum {
    LOADED,  /**< the game is now the one in the file */
    NO_FILE, /**< the file could not be opened */
    DAMAGED  /**< the file is no saved game */
} LoadResult;

/**
 * Writes a game to a file, just as shown above. Each line ends with a newline. Whatever was in the
 * file before is gone, and afterwards the file is closed.
 *
 * @param game a game that `startGame` has begun
 * @param path the file's name
 * @return false if the file could not be written
 */
bool saveGame(const Game *game, const char *path);

/**
 * Reads a saved game. Any spaces and line ends may stand between its numbers and its symbols, and
 * around them. Afterwards the file is closed.
 *
 * A file is damaged if it ends early, has anything else in it, or has a number outside its range.
 * Whether the stones could have come about in a real game makes no difference.
 *
 * @param game may hold anything; it changes only if the answer is `LOADED`
 * @param path the file's name; no number in the file has more than nine digits
 * @return what has come of it
 */
LoadResult loadGame(Game *game, const char *path);

#endif
