/**
 * @file
 * The LCD board with a person in front of it, who has only the stick and the glass.
 */
#ifndef LCD_BOARD_H
#define LCD_BOARD_H

#include "cursor.h"
#include "hex.h"
#include "lcd.h"

/** A board must stay where it is while it has power. */
typedef struct {
    Chip chip;
    Lcd lcd;
    bool hasStopped; /**< the program has ended or crashed */
} LcdBoard;

/** Powers the reference game on, with `EEPROM_SIZE` bytes or NULL, and waits for 50 ms. */
void startLcdGame(LcdBoard *board, const uint8_t *eeprom);
void copyLcdEeprom(const LcdBoard *board, uint8_t *eeprom);
void waitOnLcd(LcdBoard *board, int milliseconds);

/** Holds the stick at these readings for a while, and then lets it rest for 50 ms. */
void tiltStick(LcdBoard *board, int x, int y, int milliseconds);
void tapStick(LcdBoard *board, Arrow arrow);

/** Presses the stick for a while, with a chattering contact, and then lets go for 60 ms. */
void pressStick(LcdBoard *board, int milliseconds);

/**
 * Reads the field off the glass, as three rows from the top such as `X.O/.+./...`.
 *
 * X is a disc and O a ring. Under the cursor they are x and o, and a free cell is +. The text lasts
 * until the next call.
 */
const char *seeLcdField(const LcdBoard *board);

/** Gives a part of the glass as lines of # and ., from every `step`th pixel. It lasts likewise. */
const char *seeLcdArea(const LcdBoard *board, int left, int top, int width, int height, int step);

#endif
