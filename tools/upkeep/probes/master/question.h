/**
 * @file
 * What a probe is asked and what it replies. The structs have no padding, so they are the same
 * bytes on the Nano and on a PC.
 */
#ifndef QUESTION_H
#define QUESTION_H

#include <stdint.h>

enum { NANO_SIDE = 8 };

/** `NANO_SIDE` rows of as many cells follow, one byte each. */
typedef struct {
    int32_t limit;
    uint8_t rows, cols, needed, gravity;
    int8_t lastRow, lastCol;
    uint16_t player;
} Question;

typedef struct {
    int32_t visited;
    int16_t row, col;
} Reply;

#endif
