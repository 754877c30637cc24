#include "window_ladder.h"

#include "turns.h"

enum { NOTHING, PAIR, TWO_PAIRS, THREAT, THREAT_AND_PAIR, FORK, WIN };

// More free cells than any window has, so that a closed window never looks best.
#define CLOSED 99

static const Position DIRECTIONS[4] = {{0, 1}, {1, 0}, {1, 1}, {-1, 1}};

/** Counts the free cells of the window that begins at `here`, or gives `CLOSED`. */
static int countFree(const Field *field, Position here, Position step, Cell opponent) {
    int count = 0;
    for (int index = 0; index < field->needed; index++) {
        if (!isInside(field, here) || field->cells[here.row][here.col] == opponent) {
            return CLOSED;
        }
        if (field->cells[here.row][here.col] == EMPTY) {
            count++;
        }
        here = takeStep(here, step.row, step.col);
    }
    return count;
}

/** Gives the fewest free cells that a window through `position` has in one direction. */
static int findFewestFree(const Field *field, Position position, Position step, Cell opponent) {
    int fewest = CLOSED;
    for (int back = 0; back < field->needed; back++) {
        Position start = takeStep(position, -back * step.row, -back * step.col);
        int count = countFree(field, start, step, opponent);
        if (count < fewest) {
            fewest = count;
        }
    }
    return fewest;
}

int rankCell(const Field *field, Position position, Cell player) {
    int twos = 0;
    int ones = 0;
    for (int index = 0; index < 4; index++) {
        int fewest = findFewestFree(field, position, DIRECTIONS[index], getOpponent(player));
        if (fewest == 1) {
            return WIN;
        }
        if (fewest == 2) {
            twos++;
        }
        if (fewest == 3) {
            ones++;
        }
    }
    if (twos >= 2) {
        return FORK;
    }
    if (twos == 1 && ones >= 1) {
        return THREAT_AND_PAIR;
    }
    if (twos == 1) {
        return THREAT;
    }
    if (ones >= 2) {
        return TWO_PAIRS;
    }
    if (ones == 1) {
        return PAIR;
    }
    return NOTHING;
}

static bool touchesStone(const Field *field, Position position) {
    for (int rowStep = -1; rowStep <= 1; rowStep++) {
        for (int colStep = -1; colStep <= 1; colStep++) {
            Position next = takeStep(position, rowStep, colStep);
            if (isInside(field, next) && field->cells[next.row][next.col] != EMPTY) {
                return true;
            }
        }
    }
    return false;
}

static Position findMiddle(const Field *field) {
    Position middle = {(field->rows - 1) / 2, field->cols / 2};
    if (field->gravity) {
        middle.row = 0;
    }
    return middle;
}

/** Doubles the ranks, so that each opposing rank fits in just below the same rank of our own. */
static int scoreMove(const Field *field, Position move, Cell player, bool defends) {
    int own = 2 * rankCell(field, move, player);
    if (defends) {
        int opposing = 2 * rankCell(field, move, getOpponent(player)) - 1;
        if (opposing > own) {
            return opposing;
        }
    }
    return own;
}

static Position chooseBest(const Field *field, Cell player, Search *search, bool defends) {
    Position moves[MAX_MOVES];
    int count = listMoves(field, moves);
    if (count == 0) {
        Position none = {-1, -1};
        return none;
    }
    Position best[MAX_MOVES];
    int bestCount = 0;
    int bestScore = 0;
    for (int index = 0; index < count; index++) {
        if (touchesStone(field, moves[index])) {
            int score = scoreMove(field, moves[index], player, defends);
            if (score > bestScore) {
                bestScore = score;
                bestCount = 0;
            }
            if (score == bestScore) {
                best[bestCount] = moves[index];
                bestCount++;
            }
        }
    }
    // As soon as there is a stone anywhere, some legal move touches one.
    if (bestCount == 0) {
        return findMiddle(field);
    }
    return best[rollDie(search, bestCount)];
}

Position chooseLadder(Field *field, Cell player, Search *search) {
    return chooseBest(field, player, search, false);
}

Position chooseLadderDefence(Field *field, Cell player, Search *search) {
    return chooseBest(field, player, search, true);
}
