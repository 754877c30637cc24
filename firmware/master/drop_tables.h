/**
 * @file
 * What the master knows about the 7 x 6 drop game. tools/upkeep/fit_master writes drop_tables.c.
 *
 * A cell's number is `col * DROP_ROWS + row`. Side 0 moves first, and side 1 second.
 */
#ifndef DROP_TABLES_H
#define DROP_TABLES_H

#include <stdint.h>

#include "flash_table.h"

enum {
    DROP_ROWS = 6,
    DROP_COLS = 7,
    DROP_NEEDED = 4,
    DROP_CELLS = DROP_ROWS * DROP_COLS,
    DROP_LINES = 69,
    NO_LINE = DROP_LINES,
    CROSSINGS = 4 * DROP_NEEDED, /**< ways in which a line could run through a cell */
    LINE_KINDS = 12, /**< lines of one kind have the same slope and start in the same row */
    PATTERNS = 16    /**< ways to have stones on the four cells of a line, one bit each */
};

typedef struct {
    uint8_t kind;
    uint8_t firstCell;
    int8_t step; /**< from each of its cells to the next */
} Line;

enum {
    OUTLOOKS = 8, /**< what a free cell can mean to the two sides, unless it is nothing to both */
    PLACES = DROP_ROWS * (DROP_ROWS + 1) / 2, /**< a free cell's row, with its column's height */
    SHADOWS = 6, /**< whose a column's lowest threat is, and whether its row is odd */
    STACKS = 16,
    STAGES = 7,
    NEURONS = 16
};

/** Where each group of the network's inputs starts. docs/master.md explains them. */
enum {
    PLACE_INPUTS = 0,
    SHADOW_INPUTS = PLACE_INPUTS + PLACES * OUTLOOKS,
    STACK_INPUTS = SHADOW_INPUTS + 2 * SHADOWS * OUTLOOKS,
    ODD_COLUMN_INPUTS = STACK_INPUTS + STACKS,
    STAGE_INPUTS = ODD_COLUMN_INPUTS + DROP_COLS + 1,
    INPUTS = STAGE_INPUTS + STAGES
};

typedef struct {
    int8_t lines[2][LINE_KINDS][PATTERNS]; /**< the worth to a side of a line that it can win */
    int8_t inputs[INPUTS][NEURONS];        /**< what an input adds to each neuron */
    int8_t outputs[2][NEURONS];            /**< the worth of each neuron to the side to move */
} Weights;

extern const Line ALL_LINES[DROP_LINES] IN_FLASH;

/** For each direction in turn: the line that starts in a cell, the one that has it second, ... */
extern const uint8_t LINES_THROUGH[DROP_CELLS][CROSSINGS] IN_FLASH;
extern const Weights WEIGHTS IN_FLASH;

#endif
