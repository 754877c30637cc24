/**
 * @file
 * The kit's strongest opponent. It takes only types from the lessons, and runs on the Nano too.
 */
#ifndef MASTER_H
#define MASTER_H

#include "random_move.h"

/** Gives the effort at which the Nano answers on this field within its time. */
long findNanoEffort(const Field *field);

/**
 * Chooses a move. The same field, effort and seed give the same move on any machine. It leaves the
 * seed as it is, so a caller that wants another game rolls the die between two.
 *
 * @param field a field on which nobody has won; it is the same afterwards
 * @param search `limit` is the effort, as a count of positions; `visited` grows by those visited.
 *               Even with a limit of 0 it takes a win in one, and otherwise blocks one.
 * @return the cell on which the stone would land, or {-1, -1} on a full field
 */
Position chooseMaster(Field *field, Cell player, Search *search);

/** Like chooseMaster, but it looks only one move ahead, and now and then not at all (novice.c). */
Position chooseNovice(Field *field, Cell player, Search *search);

#endif
