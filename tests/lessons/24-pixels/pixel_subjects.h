/**
 * @file
 * The functions of lesson 24, and where an Example keeps their arguments.
 */
#ifndef PIXEL_SUBJECTS_H
#define PIXEL_SUBJECTS_H

#include "frames.h"

/** An Example's `channels` are its `red`, `green` and `blue`, or the bytes of each lit LED. */
enum { RED, GREEN, BLUE };

extern const Subject FIND_LED, DIM_COLOUR, PAINT_CELL, PAINT_FIELD, ESTIMATE_CURRENT, LIMIT_CURRENT;

static inline Colour getColour(const Example *example) {
    return (Colour){example->red, example->green, example->blue};
}

Frame getFrame(const Example *example);

#endif
