/**
 * @file
 * Extra x11: a computer player of your own design.
 */
#ifndef CHAMPION_H
#define CHAMPION_H

#include "random_move.h"

/**
 * Chooses any legal move, by whatever method you like. It does not make the move.
 *
 * It should not think for much longer than a tenth of a second.
 *
 * @param field a field of one of the four games, on which nobody has won; it is the same
 *              afterwards, and so is its `last`
 * @param player whose turn it is
 * @param search for `rollDie`; its `limit` is 0, and you may set it for a player that you call
 * @return the cell on which the stone would land, or {-1, -1} on a full field
 */
Position chooseChampion(Field *field, Cell player, Search *search);

#endif
