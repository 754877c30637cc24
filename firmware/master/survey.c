#include "survey.h"

#include <string.h>

enum { FAR = 5 };

/** A cell's rating is a multiple of `STEP`, which leaves its lowest three bits for these flags. */
enum { WINS = 1, BLOCKS = 2, ATTACKS = 4, STEP = 8 };

/** What a window that only one side can win means to the player whose turn it is. */
typedef struct {
    int8_t score;
    uint8_t flags; /**< for each of its cells, as is the rating */
    uint16_t rating;
} Meaning;

/** By the number of stones that the window lacks, from 1 up to `FAR` or more. */
static const Meaning OWN[FAR] = {
    {30, WINS, 0}, {16, ATTACKS, 60 * STEP}, {4, 0, 10 * STEP}, {1, 0, 2 * STEP}, {0, 0, STEP}};
static const Meaning OTHER[FAR] = {
    {-24, BLOCKS, 0}, {-12, 0, 30 * STEP}, {-3, 0, 7 * STEP}, {-1, 0, 2 * STEP}, {0, 0, STEP}};

typedef struct {
    int score;
    uint16_t ratings[MAX_ROWS * MAX_COLS];
} Tally;

/** Slides a window along `length` cells, which start at `start` and lie `step` apart. */
static void tallyLane(Tally *tally, const Field *field, Cell player, uint8_t start, uint8_t step,
                      uint8_t length) {
    const Cell *cells = (const Cell *)field->cells;
    uint8_t needed = (uint8_t)field->needed;
    uint8_t own = 0;
    uint8_t other = 0;
    uint8_t size = 0;
    for (uint8_t end = start; length > 0; length--, end += step) {
        if (cells[end] == player) {
            own++;
        } else if (cells[end] != EMPTY) {
            other++;
        }
        if (++size < needed) {
            continue;
        }
        if (own == 0 || other == 0) {
            uint8_t kind = needed - own - other - 1;
            Meaning meaning = (other == 0 ? OWN : OTHER)[kind < FAR ? kind : FAR - 1];
            tally->score += own == other ? 0 : meaning.score;
            uint16_t *rating = &tally->ratings[start];
            for (uint8_t left = needed;; rating += step) {
                *rating = (*rating + meaning.rating) | meaning.flags;
                if (--left == 0) {
                    break;
                }
            }
        }
        if (cells[start] == player) {
            own--;
        } else if (cells[start] != EMPTY) {
            other--;
        }
        start += step;
    }
}

static uint8_t findSmaller(uint8_t first, uint8_t second) {
    return first < second ? first : second;
}

static void tallyField(Tally *tally, const Field *field, Cell player) {
    uint8_t rows = (uint8_t)field->rows;
    uint8_t cols = (uint8_t)field->cols;
    for (uint8_t col = 0; col < cols; col++) {
        tallyLane(tally, field, player, col, MAX_COLS, rows);
        tallyLane(tally, field, player, col, MAX_COLS + 1, findSmaller(rows, cols - col));
        tallyLane(tally, field, player, col, MAX_COLS - 1, findSmaller(rows, col + 1));
    }
    for (uint8_t row = 0; row < rows; row++) {
        uint8_t left = row * MAX_COLS;
        tallyLane(tally, field, player, left, 1, cols);
        if (row > 0) {
            uint8_t length = findSmaller(rows - row, cols);
            tallyLane(tally, field, player, left, MAX_COLS + 1, length);
            tallyLane(tally, field, player, left + cols - 1, MAX_COLS - 1, length);
        }
    }
}

/** Sorts a cell into the candidates. If there are too many, the worst drops out. */
static void addCandidate(Survey *survey, const Tally *tally, uint8_t cell) {
    uint8_t place = survey->count;
    survey->count += place < MOST_CANDIDATES;
    for (; place > 0 && tally->ratings[survey->candidates[place - 1]] < tally->ratings[cell];
         place--) {
        if (place < MOST_CANDIDATES) {
            survey->candidates[place] = survey->candidates[place - 1];
        }
    }
    if (place < MOST_CANDIDATES) {
        survey->candidates[place] = cell;
    }
}

void surveyField(const Field *field, Cell player, Survey *survey) {
    Tally tally;
    memset(&tally, 0, sizeof tally);
    if (field->needed <= MAX_ROWS || field->needed <= MAX_COLS) {
        tallyField(&tally, field, player);
    }
    *survey = (Survey){.situation = CALM, .score = tally.score};
    for (uint8_t row = 0; row < field->rows; row++) {
        // From the right, so that the first of the four middle cells is the customary e4.
        for (uint8_t col = (uint8_t)field->cols; col-- > 0;) {
            if (field->cells[row][col] != EMPTY ||
                (field->gravity && row > 0 && field->cells[row - 1][col] == EMPTY)) {
                continue;
            }
            uint8_t cell = row * MAX_COLS + col;
            if ((tally.ratings[cell] & WINS) != 0) {
                *survey = (Survey){.situation = CAN_WIN, .count = 1, .candidates = {cell}};
                return;
            }
            if ((tally.ratings[cell] & BLOCKS) != 0) {
                survey->situation = survey->situation == CALM ? MUST_BLOCK : DOOMED;
                survey->count = 1;
                survey->candidates[0] = cell;
            } else if (survey->situation == CALM) {
                addCandidate(survey, &tally, cell);
            }
        }
    }
    if (survey->situation == CALM && (tally.ratings[survey->candidates[0]] & ATTACKS) != 0) {
        survey->situation = CAN_ATTACK;
    }
}
