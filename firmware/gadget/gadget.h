/**
 * @file
 * The panel, the five buttons and the clock, for a project of your own. It needs none of the
 * lessons.
 */
#ifndef GADGET_H
#define GADGET_H

#include <stdbool.h>
#include <stdint.h>

#define GADGET_SIDE 8 /**< The panel has this many rows, and as many columns. */

/** The five buttons. */
typedef enum { KEY_LEFT, KEY_RIGHT, KEY_UP, KEY_DOWN, KEY_ENTER } Key;

/** Gets the board ready. Call it first, and once. */
void startGadget(void);

/** Makes the next picture black. */
void clearPixels(void);

/**
 * Colours one pixel of the next picture. A pixel outside the panel is left out.
 *
 * Row 0 is the bottom. Red, green and blue go from 0 to 255, and are dimmed so far that even a
 * white panel draws no more than it may. So a value below about 12 is black.
 */
void setPixel(int row, int col, uint8_t red, uint8_t green, uint8_t blue);

/** Shows the picture. Until then, the panel keeps the one before. */
void showPixels(void);

/** Tells whether a button has been pressed since you last asked about it. Each press counts once.
 */
bool wasPressed(Key key);

/** Waits. No press is missed meanwhile. */
void waitMilliseconds(uint16_t span);

/** Gives the milliseconds since `startGadget`. */
uint32_t countMilliseconds(void);

#endif
