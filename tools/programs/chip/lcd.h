/**
 * @file
 * The parts of the LCD game, wired to a simulated Nano: a PCD8544 display and a thumb stick.
 */
#ifndef LCD_H
#define LCD_H

#include "chip.h"

enum { LCD_WIDTH = 84, LCD_HEIGHT = 48, LCD_BYTES = LCD_WIDTH * LCD_HEIGHT / 8 };

/** The pins. holdPinLow with `STICK_BUTTON_PIN` presses the stick. */
enum {
    STICK_BUTTON_PIN = 2,
    LCD_RESET_PIN = 10,
    LCD_DATA_PIN = 11,
    LCD_MODE_PIN = 12,
    LCD_CLOCK_PIN = 13
};

/** What an ordinary stick reads. The high end is left for x, and down for y. */
enum { STICK_LOW = 3, STICK_REST = 517, STICK_HIGH = 1020 };

/** A display must stay where it is while its chip is open. Times are in the chip's cycles. */
typedef struct {
    int contrast;      /**< Vop, from 0 to 127 */
    int pictures;      /**< counts each time that the last byte of the memory is written */
    const char *fault; /**< the first breach of the display's rules, or NULL */

    uint64_t resetEndedAt;  /**< 0 until RST first rises; a pull-down holds it low till then */
    uint64_t shortestClock; /**< from one rise of SCLK to the next */
    uint8_t commands[8];    /**< the first ones since the reset */
    int commandCount;

    // The rest is the decoder's own.
    Chip *chip;
    uint8_t memory[LCD_BYTES];
    uint8_t functions, displayMode, incoming;
    int address, bitCount;
    uint64_t clockRoseAt;
} Lcd;

/** Wires a display, with noise in its memory, and a stick at rest to a chip that has not run yet.
 */
void attachLcd(Lcd *lcd, Chip *chip);

/** Tells whether the display is powered up, has a contrast and is not blanked. */
bool isLcdOn(const Lcd *lcd);

/** Tells what the glass shows at a pixel. x counts from the left, and y from the top. */
bool isLcdPixelDark(const Lcd *lcd, int x, int y);

/** Sets the stick's voltages so that the ADC reads these numbers, from 0 to 1023. */
void moveStick(Chip *chip, int x, int y);

#endif
