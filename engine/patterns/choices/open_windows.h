/**
 * @file
 * For functions that judge a free cell by the open windows through it: the truth about those
 * windows, and what the usual mistakes make of it.
 */
#ifndef OPEN_WINDOWS_H
#define OPEN_WINDOWS_H

#include "choices.h"

/** A mistake that an oracle can be asked to make. The first four leave out that Direction. */
typedef enum {
    SKIPS_ROW = 1 + ALONG_ROW,
    SKIPS_COLUMN = 1 + ALONG_COLUMN,
    SKIPS_RISING = 1 + RISING,
    SKIPS_FALLING = 1 + FALLING,
    HANGS_OVER,
    IGNORES_OPPONENT,
    SWAPS_PLAYERS,
    ALWAYS_PLAYER_1,
    STARTS_AT_CELL,
    LACKS_FIRST_WINDOW,
    LACKS_LAST_WINDOW,
    HAS_EXTRA_WINDOW,
    NO_SLIP = 0
} Slip;

/** The place in `Example.numbers` from which such a Subject's oracle takes its Slip. */
enum { SLIP = TALLY_FLAW + 1 };

/** The open windows through a cell, in one direction. */
typedef struct {
    int count;
    int fewestFree; /**< in any one of them; 0 if there is none */
} OpenWindows;

OpenWindows findOpenWindows(const Field *field, Position position, Cell player, Direction direction,
                            Slip slip);

/** Tells whether the example's position is a free cell, in a game that nobody has won. */
bool isFreeCellOfGame(const Example *example);

/** Expects an answer for a cell of a picture, for `PLAYER_1`. */
void expectForCell(Shape shape, const char *picture, Position position, int answer);

/** Tries `count` random cells on each of some random fields of every shape. */
void expectForRandomCells(int count);

bool answeredTooHigh(const Trial *trial);
bool answeredTooLow(const Trial *trial);
bool fitsSkippedRow(const Trial *trial);
bool fitsSkippedColumn(const Trial *trial);
bool fitsSkippedRising(const Trial *trial);
bool fitsSkippedFalling(const Trial *trial);
bool fitsOverhang(const Trial *trial);
bool fitsIgnoredOpponent(const Trial *trial);
bool fitsSwappedPlayers(const Trial *trial);
bool fitsFixedPlayer(const Trial *trial);
bool fitsFixedLength(const Trial *trial);
bool fitsStartAtCell(const Trial *trial);
bool fitsLackingWindow(const Trial *trial);
bool fitsExtraWindow(const Trial *trial);

// clang-format off
#define SKIPPED_DIRECTION(name, pattern, direction)                                                \
    {name, EVERY_CALL, NULL, pattern,                                                              \
     "Your answers would all be right if " direction " did not count. Which four steps does your " \
     "code take, and is each a different direction?"}

/** `window` is the lesson's word for one. */
#define WINDOW_DIAGNOSES(window)                                                                   \
    {"reads-outside", THIS_ACCIDENT, NULL, leftTheArray,                                           \
     "Near an edge, a " window " hangs over. Do you ask whether each cell is inside before you "   \
     "read it?"},                                                                                  \
    {"reads-unused-cells", THIS_CALL, NULL, readUnusedCells,                                       \
     "Your answer depends on cells of the array that lie outside this field. Where does your "     \
     "code get the edges from?"},                                                                  \
    SKIPPED_DIRECTION("skips-rows", fitsSkippedRow, "rows"),                                       \
    SKIPPED_DIRECTION("skips-columns", fitsSkippedColumn, "columns"),                              \
    SKIPPED_DIRECTION("skips-rising", fitsSkippedRising, "rising diagonals"),                      \
    SKIPPED_DIRECTION("skips-falling", fitsSkippedFalling, "falling diagonals"),                   \
    {"hangs-over-the-edge", EVERY_CALL, NULL, fitsOverhang,                                        \
     "Your answers would all be right if there were free cells beyond the edge. Can a " window     \
     " that hangs over ever be filled?"},                                                          \
    {"ignores-opposing-stones", EVERY_CALL, NULL, fitsIgnoredOpponent,                             \
     "Your answers would all be right if opposing stones were free cells. What does one such "     \
     "stone do to a " window "?"},                                                                 \
    {"wrong-player", EVERY_CALL, NULL, fitsSwappedPlayers,                                         \
     "Your answers are those for the other player. Whose stones close a " window "?"},             \
    {"player-written-in", EVERY_CALL, NULL, fitsFixedPlayer,                                       \
     "You answer for PLAYER_1, whoever is asked about. Where does your code get the two players "  \
     "from?"},                                                                                     \
    {"starts-at-the-cell", EVERY_CALL, NULL, fitsStartAtCell,                                      \
     "Your answers fit a search that sees only the " window "s that begin at the cell. Where "     \
     "else in a " window " can the cell lie?"},                                                    \
    {"one-window-too-few", EVERY_CALL, NULL, fitsLackingWindow,                                    \
     "Your answers fit a search that misses a " window " with the cell at its very end. How many " \
     "places has the cell in a " window ", and how many do you try?"},                             \
    {"one-window-too-many", EVERY_CALL, NULL, fitsExtraWindow,                                     \
     "Your answers fit a search that takes in a " window " which ends just before the cell. How "  \
     "far back can one begin, and still reach it?"},                                               \
    {"four-written-in", EVERY_CALL, NULL, fitsFixedLength,                                         \
     "You are right wherever four in a row are needed, but not here. Which numbers in your code "  \
     "hold only for four?"}
// clang-format on

#endif
