#include "drop_search.h"

#include <string.h>

#include "choice.h"
#include "drop_guess.h"

enum {
    MOST_PLIES = 10, /**< each move ahead takes stack, of which the Nano has little */
    EARLY_MOVES = 2, /**< a position's other moves are first tried with less depth... */
    LATE_DEPTH = 3,  /**< ...if at least this much is left */
    WHIM = 12        /**< is added to the guesses after a move that the seed favours */
};

typedef struct {
    DropBoard *board;
    long effortLeft; /**< below 0 once the search has been cut short */
    uint8_t ply;     /**< moves made since the real position */
    Columns favoured;
    bool isFavoured; /**< the first of those moves is */
    Choice best;
    uint8_t merits[DROP_CELLS][2]; /**< how well a side's move to a cell has done so far */
} Thinker;

static bool hasSeveral(Columns columns) {
    return (columns & (columns - 1U)) != 0;
}

/** Takes the most promising column out of a set. */
static uint8_t takeColumn(const Thinker *thinker, Columns *columns) {
    const DropBoard *board = thinker->board;
    uint8_t side = getSideToMove(board);
    uint8_t best = 0;
    uint8_t bestMerit = 0;
    Columns bestColumn = 0;
    Columns column = 1;
    for (uint8_t col = 0; col < DROP_COLS; col++, column <<= 1U) {
        if ((*columns & column) != 0) {
            uint8_t merit = thinker->merits[getTopCell(board, col)][side];
            if (thinker->ply == 0 && col == thinker->best.move) {
                merit = UINT8_MAX;
            }
            if (merit >= bestMerit) {
                best = col;
                bestMerit = merit;
                bestColumn = column;
            }
        }
    }
    *columns ^= bestColumn;
    return best;
}

/** Lets old results fade, so that a merit stays below `UINT8_MAX`. */
static void noteMerit(Thinker *thinker, uint8_t col, bool wasGood) {
    uint8_t *merit =
        &thinker->merits[getTopCell(thinker->board, col)][getSideToMove(thinker->board)];
    *merit = (uint8_t)(*merit - (*merit >> 3U) + (wasGood ? 30 : 0));
}

/** Is alpha-beta over the safe moves. A move that is the only one uses up no depth. */
static int think(Thinker *thinker, int depth, int alpha, int beta) {
    DropBoard *board = thinker->board;
    if (--thinker->effortLeft < 0 || board->stones == DROP_CELLS) {
        return 0;
    }
    Columns columns = findSafeColumns(board);
    if (columns == 0) {
        return thinker->ply + 1 - VICTORY;
    }
    depth -= hasSeveral(columns);
    if (depth < 0 || thinker->ply == MOST_PLIES) {
        int whim = thinker->isFavoured ? WHIM : 0;
        return guessScore(board) + (thinker->ply % 2 == 0 ? whim : -whim);
    }

    for (uint8_t tried = 0; columns != 0 && alpha < beta; tried++) {
        uint8_t col = takeColumn(thinker, &columns);
        if (thinker->ply == 0) {
            thinker->isFavoured = (thinker->favoured >> col & 1U) != 0;
        }
        addStone(board, col, getSideToMove(board));
        thinker->ply++;
        // Showing that a move is no better than the best so far is cheaper than scoring it.
        bool isLate = tried >= EARLY_MOVES && depth >= LATE_DEPTH;
        bool mayBeBetter = tried == 0 || (!isLate && alpha + 1 == beta) ||
                           -think(thinker, depth - isLate, -alpha - 1, -alpha) > alpha;
        int score = mayBeBetter ? -think(thinker, depth, -beta, -alpha) : alpha;
        thinker->ply--;
        removeStone(board, col);
        if (thinker->effortLeft < 0) {
            // A move that was not looked at to its end is better than a sure loss.
            if (thinker->ply == 0 && alpha < -CERTAIN) {
                thinker->best.move = col;
            }
            break;
        }
        noteMerit(thinker, col, score > alpha);
        if (score > alpha) {
            alpha = score;
            if (thinker->ply == 0) {
                thinker->best = (Choice){col, score};
            }
        }
    }
    return alpha;
}

/** Looks ever deeper until the effort is spent. There must be a safe column. */
static uint8_t searchBoard(DropBoard *board, Search *search) {
    Thinker thinker = {.board = board,
                       .effortLeft = getEffort(search),
                       .favoured = readSeed(search, board->stones),
                       .best = {.move = DROP_COLS}};
    // At first, a cell is as promising as it has lines.
    for (int cell = 0; cell < DROP_CELLS; cell++) {
        uint8_t merit = 0;
        for (int i = 0; i < CROSSINGS; i++) {
            merit += READ_BYTE(&LINES_THROUGH[cell][i]) != NO_LINE ? 8 : 0;
        }
        thinker.merits[cell][0] = thinker.merits[cell][1] = merit;
    }
    Columns columns = findSafeColumns(board);
    thinker.best.move = takeColumn(&thinker, &columns);
    for (int depth = 1; depth <= MOST_PLIES && columns != 0; depth++) {
        think(&thinker, depth, -VICTORY, VICTORY);
        if (thinker.effortLeft < 0 || thinker.best.score > CERTAIN ||
            thinker.best.score < -CERTAIN) {
            break;
        }
    }
    countVisits(search, thinker.effortLeft);
    return thinker.best.move;
}

/** Finds a column in which a side would win at once. Gives `DROP_COLS` if there is none. */
static uint8_t findWin(const DropBoard *board, uint8_t side) {
    uint8_t col = 0;
    while (col < DROP_COLS && (board->heights[col] == DROP_ROWS ||
                               board->marks[getTopCell(board, col)][side] < THREAT_MARK)) {
        col++;
    }
    return col;
}

Position chooseInDrop(const Field *field, Cell player, Search *search) {
    // Either player may have begun. What counts is whether an even number of cells is left.
    uint8_t side = 0;
    for (int col = 0; col < DROP_COLS; col++) {
        for (int row = 0; row < DROP_ROWS; row++) {
            side ^= field->cells[row][col] != EMPTY;
        }
    }
    DropBoard board;
    memset(&board, 0, sizeof board);
    uint8_t anyFree = DROP_COLS;
    for (int col = 0; col < DROP_COLS; col++) {
        for (int row = 0; row < DROP_ROWS && field->cells[row][col] != EMPTY; row++) {
            addStone(&board, col, field->cells[row][col] == player ? side : side ^ 1U);
        }
        anyFree = board.heights[col] < DROP_ROWS ? col : anyFree;
    }
    if (anyFree == DROP_COLS) {
        return (Position){-1, -1};
    }

    uint8_t col = findWin(&board, side);
    if (col == DROP_COLS) {
        col = findWin(&board, side ^ 1U);
    }
    if (col == DROP_COLS) {
        col = findSafeColumns(&board) != 0 ? searchBoard(&board, search) : anyFree;
    }
    return (Position){board.heights[col], col};
}
