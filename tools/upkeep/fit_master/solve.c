// Alpha-beta to the end of the game, which only a PC has the time and the memory for.
#include "fit.h"

enum { COLUMN_BITS = DROP_ROWS + 1, MEMORY_BITS = 19 };

static const Cells BOTTOM = 0x40810204081;
static const Cells WHOLE_COLUMN = 0x3F;
static const Cells BOARD = 0x40810204081 * 0x3F;
static const Cells ODD_ROWS = 0x40810204081 * 0x15; // the first, third and fifth

/** What is known about a position's value. */
typedef struct {
    uint64_t key : 56;
    int least : 4, most : 4;
} Bounds;

/** Gives the cells that would complete a line of these stones. */
static Cells findGaps(Cells stones) {
    Cells gaps = stones << 1 & stones << 2 & stones << 3;
    for (int step = COLUMN_BITS - 1; step <= COLUMN_BITS + 1; step++) {
        gaps |= stones << step & stones << 2 * step & (stones << 3 * step | stones >> step);
        gaps |= stones >> step & stones >> 2 * step & (stones >> 3 * step | stones << step);
    }
    return gaps & BOARD;
}

static bool hasLine(Cells stones) {
    return (findGaps(stones) & stones) != 0;
}

BitBoard playColumn(BitBoard board, int col) {
    return (BitBoard){board.own ^ board.taken,
                      board.taken | (board.taken + (1ULL << COLUMN_BITS * col))};
}

static Bounds findPlainBounds(BitBoard board) {
    Cells other = board.own ^ board.taken;
    Cells empty = BOARD ^ board.taken;
    Bounds bounds = {board.own + board.taken + BOTTOM, hasLine(other | empty) ? -1 : 0,
                     hasLine(board.own | empty)};
    // If every column has an even height, the other side can answer each stone on top of it.
    if (((board.taken + BOTTOM) & BOARD & ~ODD_ROWS) == 0 &&
        !hasLine(board.own | (empty & ODD_ROWS))) {
        bounds.most = hasLine(other | (empty & ~ODD_ROWS)) ? -1 : 0;
    }
    return bounds;
}

/** Lists the columns that do not lose at once, those that make the most threats first. */
static int listColumns(BitBoard board, int *cols) {
    static const int MIDDLE_FIRST[DROP_COLS] = {3, 2, 4, 1, 5, 0, 6};
    Cells moves = (board.taken + BOTTOM) & BOARD;
    Cells dangers = findGaps(board.own ^ board.taken) & ~board.taken;
    Cells urgent = moves & dangers;
    if (urgent != 0) {
        moves = (urgent & (urgent - 1)) == 0 ? urgent : 0;
    }
    moves &= ~(dangers >> 1);
    Cells wasteful = findGaps(board.own) >> 1;
    int ratings[DROP_COLS];
    int count = 0;
    for (int i = 0; i < DROP_COLS; i++) {
        Cells move = moves & WHOLE_COLUMN << COLUMN_BITS * MIDDLE_FIRST[i];
        if (move != 0) {
            int rating = __builtin_popcountll(findGaps(board.own | move) & ~board.taken) -
                         ((move & wasteful) != 0 ? 2 : 0);
            int place = count++;
            for (; place > 0 && ratings[place - 1] < rating; place--) {
                ratings[place] = ratings[place - 1];
                cols[place] = cols[place - 1];
            }
            ratings[place] = rating;
            cols[place] = MIDDLE_FIRST[i];
        }
    }
    return count;
}

/** Tells whether the position's value is `goal` or better. */
static bool reaches(BitBoard board, int goal) {
    static Bounds memory[1 << MEMORY_BITS];
    uint64_t key = board.own + board.taken + BOTTOM;
    Bounds *slot = &memory[key * 0x9E3779B97F4A7C15 >> (64 - MEMORY_BITS)];
    Bounds bounds = slot->key == key ? *slot : findPlainBounds(board);
    if (bounds.least >= goal || bounds.most < goal) {
        return bounds.least >= goal;
    }
    int cols[DROP_COLS];
    int count = listColumns(board, cols);
    bool isReached = false;
    for (int i = 0; i < count && !isReached; i++) {
        isReached = !reaches(playColumn(board, cols[i]), 1 - goal);
    }
    if (isReached) {
        bounds.least = goal;
    } else {
        bounds.most = goal - 1;
    }
    *slot = bounds;
    return isReached;
}

int solveBoard(BitBoard board) {
    return reaches(board, 1) ? 1 : reaches(board, 0) - 1;
}
