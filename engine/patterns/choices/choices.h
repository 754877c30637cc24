/**
 * @file
 * For functions that choose a move by a simple rule. A suite states the rule as a rating of moves,
 * and each of the best-rated legal moves is then a right answer.
 */
#ifndef CHOICES_H
#define CHOICES_H

#include "harness.h"
#include "random_move.h"

/** Rates a legal move. Higher is better, and a move that is rated `NEVER` is never right. */
typedef int (*Rating)(const Field *field, Position move, Cell player);
enum { NEVER = -1 };

/** A Subject that knows its function and its rule. */
typedef struct {
    Subject subject;
    Position (*choose)(Field *field, Cell player, Search *search);
    Rating rate;
} Chooser;

/** The places of a Chooser's `seed` and so on, for suites that say `numbers[SEED]`. */
enum { SEED, REPEATS, KEEPS_SEED, TALLY_FLAW };

/** What a call that was repeated has left in `Example.tallyFlaw`. */
typedef enum { NO_FLAW, NOT_LEGAL, VARIES, ALWAYS_ONE, NEVER_ONE, UNEVEN } TallyFlaw;

/** The members that the Subjects of all Choosers share. */
#define CHOOSER_SUBJECT                                                                            \
    .given = "$text", .scene = BOARD_WITH_LAST, .run = runChooser, .oracle = chooseByRating,       \
    .adaptGame = askMover, .isAlsoRight = isEquallyGood, .answerName = "the tally"

/** @name Making and judging a choice (choices.c) @{ */
Value runChooser(Example *example);
Value chooseByRating(Example *example);
bool isEquallyGood(const Trial *trial);

/** Makes a call of `MOVES=` one for the player whose turn it is. */
void askMover(Example *example);

/** Lists the legal moves, row by row, and gives their number. */
int listPlayable(const Field *field, Position *moves);

/** Gives the first of the best-rated legal moves, or `NOWHERE`. */
Position findBestRated(const Example *example, Rating rate);

/** Tells whether a move is right by a rating, which may be another than the Chooser's. */
bool isBestRated(const Example *example, Position move, Rating rate);

/** Tells whether nobody has won, and `last` is as a game would have left it. */
bool isStillUndecided(const Example *example);

/** Tells whether a stone on this free cell would complete a line. */
bool completesLine(const Field *field, Position move, Cell player);

/** Gives 2 for a win, 1 for a block and otherwise 0. */
int rateUrgency(const Field *field, Position move, Cell player);

/** @} @name Fields to choose on (situations.c) @{ */

/**
 * Expects a move as good as `answer` from the opponent of the last stone. The picture is also
 * tried from the other side and with the colours swapped, so that no order of search is lucky.
 */
void expectMove(Shape shape, const char *picture, Position answer);

/** Tries each line of a field without gravity, with each of its stones missing in turn. */
void expectAtEveryGap(Shape shape, bool isPlayersLine);

/** These try fields of every shape. */
void expectOnEmptyFields(void);
void expectOnFullFields(void);
void expectOnLastFreeCells(void);

/** Puts up to `stones` stones on a field at random, leaving out those that would win. */
Example makeUndecidedExample(Shape shape, int stones, Random *random);

/** Tries `count` random fields of each shape, and fewer of the large ones. */
void expectOnRandomFields(int count);

/** Expects that a seed gives the same move each time. */
void expectSeedToRepeat(void);

/** Expects that, as the rolls go on, each legal move comes up about `share` times: 20 or more. */
void expectFairShares(Shape shape, const char *picture, int share);

/** @} */

#endif
