// Steer the green dot onto the red one. gadget.h says what the board can do.
#include <stdlib.h>

#include "dot.h"
#include "gadget.h"

int main(void) {
    startGadget();
    Dot player = {3, 1};
    Dot food = {5, 5};
    while (true) {
        steerDot(&player);
        if (isSameDot(player, food)) {
            food.row = rand() % GADGET_SIDE;
            food.col = rand() % GADGET_SIDE;
        }

        clearPixels();
        setPixel(food.row, food.col, 255, 0, 0);
        setPixel(player.row, player.col, 0, 255, 0);
        showPixels();
        waitMilliseconds(30);
    }
}
