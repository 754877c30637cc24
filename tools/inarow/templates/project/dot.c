#include "dot.h"

#include "gadget.h"

void steerDot(Dot *dot) {
    if (wasPressed(KEY_LEFT) && dot->col > 0) {
        dot->col--;
    }
    if (wasPressed(KEY_RIGHT) && dot->col < GADGET_SIDE - 1) {
        dot->col++;
    }
    if (wasPressed(KEY_DOWN) && dot->row > 0) {
        dot->row--;
    }
    if (wasPressed(KEY_UP) && dot->row < GADGET_SIDE - 1) {
        dot->row++;
    }
}

bool isSameDot(Dot first, Dot second) {
    return first.row == second.row && first.col == second.col;
}
