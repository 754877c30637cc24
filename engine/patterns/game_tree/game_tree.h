/**
 * @file
 * What the suites of the lessons that walk a game's tree share.
 */
#ifndef GAME_TREE_H
#define GAME_TREE_H

#include "harness.h"
#include "negamax.h"

/** @name The truth about a tree (tree.c) @{ */

typedef struct {
    long positions; /**< the first one included */
    long games[3];  /**< those that end within the depth, by winner */
    int score;      /**< as negamax.h defines it */
} Tree;

/** Walks all of the tree below a position in which it is `player`'s turn. */
Tree walkTree(const Field *field, Cell player, int depth);

/** Makes a move, and walks the tree below it. The score is still from `player`'s view. */
Tree walkBranch(const Field *field, Position move, Cell player, int depth);

/** Lists the legal moves, row by row. */
int findMoves(const Field *field, Position moves[MAX_MOVES]);

/** @} @name Positions to start from (positions.c) @{ */

/** Gives a picture's field, and the player who did not place its last stone. */
Example drawPosition(Shape shape, const char *picture);

/** Gives a random position that nobody has won. The shape needs at least three in a line. */
Example makePosition(Shape shape, int freeCells, Random *random);

/** Makes a move and passes the turn. */
Example playOn(Example example, Position move);

/** Tells whether `last` is the other player's stone, and any line runs through it. */
bool isPlayersTurn(const Example *example);

bool isOver(const Field *field);

/** Passes the turn to the player who did not place the last stone. */
void passTurn(Example *example);

/** Expects what the oracle does, in one call. Each call has another bait in the unused cells. */
void expectOnce(Example example);

/** @} @name Mistakes of any walk (walk_diagnoses.c) @{ */

typedef struct {
    Diagnosis entries[32];
} DiagnosisList;

/** Fills a list with the mistakes of any walk, then with `first` and `second`, which may be NULL.
 */
const Diagnosis *joinDiagnoses(DiagnosisList *list, const Diagnosis *first,
                               const Diagnosis *second);

/** Lets stones stay in mid-air. Returns false if they can anyway, or if the tree is too large. */
bool walkWithoutGravity(const Example *example, int depth, Tree *tree);

/** @} */

#endif
