// What dot.c offers to the other files.
#ifndef DOT_H
#define DOT_H

#include <stdbool.h>

typedef struct {
    int row;
    int col;
} Dot;

/** Moves a dot as the arrow buttons say. It stops at the edges. */
void steerDot(Dot *dot);

bool isSameDot(Dot first, Dot second);

#endif
