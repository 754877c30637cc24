// The buttons, the stick, the panel and the display, as the page draws them.
#include "arrows.h"
#include "drawn_board.h"
#include "pcd8544.h"
#include "stick.h"
#include "ws2812.h"

/** What an ordinary stick reads. The high end is left for x, and down for y. */
enum { STICK_LOW = 3, STICK_REST = 517, STICK_HIGH = 1020 };

static bool isHeld(int control) {
    noteLook();
    return (drawnBoard.controls >> control & 1) != 0;
}

void setUpArrows(void) {
}

bool isArrowClosed(Arrow arrow) {
    return isHeld((int)arrow);
}

bool isAnyArrowClosed(void) {
    return drawnBoard.controls % (1 << ARROW_COUNT) != 0;
}

void setUpStick(void) {
}

int readAxis(Axis axis) {
    if (isHeld(axis == STICK_X ? ARROW_RIGHT : ARROW_UP)) {
        return STICK_LOW;
    }
    return isHeld(axis == STICK_X ? ARROW_LEFT : ARROW_DOWN) ? STICK_HIGH : STICK_REST;
}

bool isStickPressed(void) {
    return isHeld(ARROW_COUNT);
}

void setUpPanel(void) {
}

void sendAndLatch(const Frame *frame) {
    drawnBoard.frame = *frame;
}

void setContrast(uint8_t contrast) {
    drawnBoard.contrast = contrast;
}

void startDisplay(uint8_t contrast) {
    setContrast(contrast);
}

void sendScreen(const Screen *screen) {
    drawnBoard.screen = *screen;
}
