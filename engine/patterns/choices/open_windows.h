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

/** Such a Subject's oracle takes its Slip from `Example.slip`, which is `numbers[SLIP]`. */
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
/** `saysLine` is true if the lesson's word for a window is "line". */
#define OPEN_WINDOW_DIAGNOSES(saysLine)                                                            \
    {"reads-outside", THIS_ACCIDENT, NULL, leftTheArray, (saysLine) ?                              \
     "Near an edge, a line hangs over. Do you ask whether each cell is inside before you read it?" \
     :                                                                                             \
     "Near an edge, a window hangs over. Do you ask whether each cell is inside before you read "  \
     "it?"},                                                                                       \
    {"reads-unused-cells", THIS_CALL, NULL, readUnusedCells,                                       \
     "Your answer depends on cells of the array that lie outside this field. Where does your "     \
     "code get the edges from?"},                                                                  \
    {"skips-rows", EVERY_CALL, NULL, fitsSkippedRow,                                               \
     "Your answers would all be right if rows did not count. Which four steps does your code "     \
     "take, and is each a different direction?"},                                                  \
    {"skips-columns", EVERY_CALL, NULL, fitsSkippedColumn,                                         \
     "Your answers would all be right if columns did not count. Which four steps does your code "  \
     "take, and is each a different direction?"},                                                  \
    {"skips-rising", EVERY_CALL, NULL, fitsSkippedRising,                                          \
     "Your answers would all be right if rising diagonals did not count. Which four steps does "   \
     "your code take, and is each a different direction?"},                                        \
    {"skips-falling", EVERY_CALL, NULL, fitsSkippedFalling,                                        \
     "Your answers would all be right if falling diagonals did not count. Which four steps does "  \
     "your code take, and is each a different direction?"},                                        \
    {"hangs-over-the-edge", EVERY_CALL, NULL, fitsOverhang, (saysLine) ?                           \
     "Your answers would all be right if there were free cells beyond the edge. Can a line that "  \
     "hangs over ever be filled?" :                                                                \
     "Your answers would all be right if there were free cells beyond the edge. Can a window "     \
     "that hangs over ever be filled?"},                                                           \
    {"ignores-opposing-stones", EVERY_CALL, NULL, fitsIgnoredOpponent, (saysLine) ?                \
     "Your answers would all be right if opposing stones were free cells. What does one such "     \
     "stone do to a line?" :                                                                       \
     "Your answers would all be right if opposing stones were free cells. What does one such "     \
     "stone do to a window?"},                                                                     \
    {"wrong-player", EVERY_CALL, NULL, fitsSwappedPlayers, (saysLine) ?                            \
     "Your answers are those for the other player. Whose stones close a line?" :                   \
     "Your answers are those for the other player. Whose stones close a window?"},                 \
    {"player-written-in", EVERY_CALL, NULL, fitsFixedPlayer,                                       \
     "You answer for PLAYER_1, whoever is asked about. Where does your code get the two players "  \
     "from?"},                                                                                     \
    {"starts-at-the-cell", EVERY_CALL, NULL, fitsStartAtCell, (saysLine) ?                         \
     "Your answers fit a search that sees only the lines that begin at the cell. Where else in a " \
     "line can the cell lie?" :                                                                    \
     "Your answers fit a search that sees only the windows that begin at the cell. Where else in " \
     "a window can the cell lie?"},                                                                \
    {"one-window-too-few", EVERY_CALL, NULL, fitsLackingWindow, (saysLine) ?                       \
     "Your answers fit a search that misses a line with the cell at its very end. How many "       \
     "places has the cell in a line, and how many do you try?" :                                   \
     "Your answers fit a search that misses a window with the cell at its very end. How many "     \
     "places has the cell in a window, and how many do you try?"},                                 \
    {"one-window-too-many", EVERY_CALL, NULL, fitsExtraWindow, (saysLine) ?                        \
     "Your answers fit a search that takes in a line which ends just before the cell. How far "    \
     "back can one begin, and still reach it?" :                                                   \
     "Your answers fit a search that takes in a window which ends just before the cell. How far "  \
     "back can one begin, and still reach it?"},                                                   \
    {"four-written-in", EVERY_CALL, NULL, fitsFixedLength,                                         \
     "You are right wherever four in a row are needed, but not here. Which numbers in your code "  \
     "hold only for four?"}

/** For suites that hand in the word itself. */
#define WINDOW_DIAGNOSES(window) OPEN_WINDOW_DIAGNOSES(sizeof(window) == sizeof "line")
// clang-format on

#endif
