/**
 * @file
 * The program that writes firmware/master/drop_tables.c. See docs/master.md.
 */
#ifndef FIT_H
#define FIT_H

#include <stdbool.h>
#include <stdint.h>

#include "drop_tables.h"

/** @name Perfect play (solve.c) @{ */

/** One bit for each cell, column by column, with a spare bit on top of each column. */
typedef uint64_t Cells;

typedef struct {
    Cells own; /**< the stones of the side to move */
    Cells taken;
} BitBoard;

BitBoard playColumn(BitBoard board, int col);

/** Gives 1 if the side to move wins, 0 for a tie and -1 for a loss. It must have no win in one. */
int solveBoard(BitBoard board);

/** @} */

/** Plays seeded games, and prints their positions as lines such as `4453... -1` (examples.c). */
void printExamples(long count);

/** Fits weights to such lines on standard input. Complains on failure (learn.c). */
bool learnWeights(Weights *weights);

/** Prints drop_tables.c (tables.c). */
void printTables(const Weights *weights);

#endif
