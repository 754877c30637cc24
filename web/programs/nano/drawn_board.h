/**
 * @file
 * The Nano that the page draws. The files beside this one take the place of the chip's drivers and
 * of avr-libc; all else in the firmware is the real one's.
 */
#ifndef DRAWN_BOARD_H
#define DRAWN_BOARD_H

#include "joystick_lcd.h"
#include "pixels.h"

/** web/engine/own_nano.ts knows this layout. */
typedef struct {
    uint8_t eeprom[1024];
    Frame frame;
    Screen screen;
    uint8_t contrast, isLedOn;
    uint8_t controls; /**< a bit for each `Arrow`, and the next for Enter or the stick's button */
} DrawnBoard;

extern DrawnBoard drawnBoard;

/** For what reads a contact or the clock. In a loop that never dozes, time passes here. */
void noteLook(void);

#endif
