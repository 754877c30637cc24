#include <string.h>

#include "clock.h"
#include "matrix.h"
#include "ws2812.h"

enum { ENTER = ARROW_COUNT, KEY_COUNT };

static void showMenu(const Choices *choices, Setting current) {
    static const Colour rowColours[SETTING_COUNT] = {{255, 0, 0},   {255, 200, 0}, {0, 255, 0},
                                                     {0, 255, 255}, {255, 0, 255}, {255, 255, 255}};
    Frame frame;
    memset(&frame, 0, sizeof frame);
    Colour faint = dimAsChosen(choices, FAINT_WHITE);
    for (int setting = 0; setting < SETTING_COUNT; setting++) {
        int row = PANEL_SIDE - 1 - setting;
        for (int col = 0; col < countValues(setting); col++) {
            paintCell(&frame, &PANEL, (Position){row, col}, faint);
        }
        paintCell(&frame, &PANEL, (Position){row, choices->values[setting]},
                  dimAsChosen(choices, rowColours[setting]));
    }
    Console sample = {.computer = PLAYER_1};
    applyColours(choices, &sample);
    paintCell(&frame, &PANEL, (Position){PANEL_SIDE - 1 - current, PANEL_SIDE - 1},
              sample.cursorColour);
    paintCell(&frame, &PANEL, (Position){0, 0}, sample.colours[PLAYER_1]);
    paintCell(&frame, &PANEL, (Position){0, 1}, sample.colours[PLAYER_2]);
    limitCurrent(&frame, PANEL.milliamps);
    sendFrame(&frame);
}

/** Gives the next press: an `Arrow`, or `ENTER`. */
static int awaitKey(Button buttons[KEY_COUNT]) {
    while (true) {
        uint32_t now = readClock();
        for (int key = 0; key < KEY_COUNT; key++) {
            bool isClosed = key == ENTER ? isEnterPressed() : isArrowPressed(key);
            if (updateButton(&buttons[key], isClosed, now)) {
                return key;
            }
        }
        doze();
    }
}

static uint8_t stepRound(uint8_t number, bool isForward, uint8_t count) {
    return (number + (isForward ? 1 : count - 1)) % count;
}

void runMenu(Choices *choices) {
    // The presses that opened the menu must not count in it.
    Button buttons[KEY_COUNT] = {{0}};
    for (int key = 0; key < KEY_COUNT; key++) {
        updateButton(&buttons[key], true, readClock());
    }
    setLed(false);
    Setting current = GAME;
    while (true) {
        showMenu(choices, current);
        int key = awaitKey(buttons);
        if (key == ENTER) {
            return;
        }
        if (key == ARROW_UP || key == ARROW_DOWN) {
            current = stepRound(current, key == ARROW_DOWN, SETTING_COUNT);
        } else {
            uint8_t *value = &choices->values[current];
            *value = stepRound(*value, key == ARROW_RIGHT, countValues(current));
        }
    }
}
