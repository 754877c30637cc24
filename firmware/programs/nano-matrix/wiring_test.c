#include <string.h>

#include "clock.h"
#include "matrix.h"
#include "ws2812.h"

enum { LIGHT = 20, DOT_MS = 128, BLINK_MS = 512 };

static void paintButton(Frame *frame, Position position, bool isPressed) {
    const Colour pressed = {LIGHT, LIGHT, 0};
    const Colour waiting = {2, 2, 2};
    paintCell(frame, &PANEL, position, isPressed ? pressed : waiting);
}

static void showTestPicture(int dot) {
    Frame frame;
    memset(&frame, 0, sizeof frame);
    paintCell(&frame, &PANEL, (Position){7, 0}, (Colour){LIGHT, 0, 0});
    paintCell(&frame, &PANEL, (Position){7, 7}, (Colour){0, LIGHT, 0});
    paintCell(&frame, &PANEL, (Position){0, 0}, (Colour){0, 0, LIGHT});
    paintButton(&frame, (Position){3, 3}, isArrowPressed(ARROW_LEFT));
    paintButton(&frame, (Position){3, 5}, isArrowPressed(ARROW_RIGHT));
    paintButton(&frame, (Position){4, 4}, isArrowPressed(ARROW_UP));
    paintButton(&frame, (Position){2, 4}, isArrowPressed(ARROW_DOWN));
    paintButton(&frame, (Position){3, 4}, isEnterPressed());
    Position position = {PANEL_SIDE - 1 - dot / PANEL_SIDE, dot % PANEL_SIDE};
    paintCell(&frame, &PANEL, position, (Colour){LIGHT, LIGHT, LIGHT});
    sendFrame(&frame);
}

void runWiringTest(void) {
    const uint32_t start = readClock();
    while (true) {
        uint32_t now = readClock();
        setLed((now - start) / BLINK_MS % 2 == 0);
        showTestPicture((int)((now - start) / DOT_MS % LED_COUNT));
        while (!hasElapsed(now, readClock(), DOT_MS / 4)) {
            doze();
        }
    }
}
