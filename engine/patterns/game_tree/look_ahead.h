/**
 * @file
 * What the suites of negamax and alpha-beta share, since both must give the same answers.
 */
#ifndef LOOK_AHEAD_H
#define LOOK_AHEAD_H

#include "game_tree.h"

/**
 * The places of an Example's `depth` and so on, for suites that say `numbers[DEPTH]`. Positions are
 * counted only if `mostPositions` is above 0.
 */
enum { DEPTH, ALPHA, BETA, MOST_POSITIONS };

/** @name Calls, and what they cost (searches.c) @{ */

/** Gives the example with a depth, and with an alpha and a beta that rule nothing out. */
Example lookAhead(Example example, int depth);

/** Makes a call of `MOVES=`. */
void adaptSearch(Example *example);

/** Gives the tree that the example's call is about. */
Tree walkExample(const Example *example);

Search startSearch(long limit);

/** Fails the test if the call has misused its Search. */
void checkSearch(const Example *example, const Search *search, long limit);

/** Expects right answers in small and large trees on every shape, the smallest first. */
void expectOnEveryShape(int leastDepth);

/** Expects an honest count on a few trees, of at most twice their positions. */
void expectHonestCounts(void);

/** @} @name A function that scores (scorer.c, scorer_diagnoses.c) @{ */

typedef int (*Scorer)(Field *field, Cell player, int depth, int alpha, int beta, Search *search);

extern const Diagnosis SCORER_DIAGNOSES[];

/** Adds the tests for any scorer. `own` gives `call`, `isAlsoRight` and the last diagnoses. */
TCase *addScorer(Suite *suite, Scorer scorer, const Subject *own);

/** Tells whether negamax's score lies strictly between the example's alpha and beta. */
bool isInWindow(const Trial *trial);

/** @} @name A function that chooses (chooser.c, chooser_diagnoses.c) @{ */

typedef Position (*Chooser)(Field *field, Cell player, Search *search);

extern const Diagnosis CHOOSER_DIAGNOSES[];

/** Adds the tests for any chooser. `own` gives `call` and the last diagnoses. */
TCase *addChooser(Suite *suite, Chooser chooser, const Subject *own);

/** Expects a best move, and plays it. */
Example playChoice(Example example);

/** Tries each move of the player whose turn it is, and expects best replies until the game ends. */
void expectBestReplies(Example example);

/** @} */

#endif
