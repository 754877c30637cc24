#include "lcd_board.h"

#include <avr_eeprom.h>
#include <stdlib.h>
#include <string.h>

void startLcdGame(LcdBoard *board, const uint8_t *eeprom) {
    board->hasStopped = false;
    if (!openChip(&board->chip, buildHex("nano-lcd").text)) {
        exit(2);
    }
    if (eeprom != NULL) {
        avr_ioctl(board->chip.avr, AVR_IOCTL_EEPROM_SET,
                  &(avr_eeprom_desc_t){.ee = (uint8_t *)eeprom, .size = EEPROM_SIZE});
    }
    attachLcd(&board->lcd, &board->chip);
    waitOnLcd(board, 50);
}

void copyLcdEeprom(const LcdBoard *board, uint8_t *eeprom) {
    avr_eeprom_desc_t request = {.size = EEPROM_SIZE};
    avr_ioctl(board->chip.avr, AVR_IOCTL_EEPROM_GET, &request);
    memcpy(eeprom, request.ee, EEPROM_SIZE);
}

void waitOnLcd(LcdBoard *board, int milliseconds) {
    board->hasStopped |= !runChip(&board->chip, (uint64_t)milliseconds * CYCLES_PER_MILLISECOND);
}

void tiltStick(LcdBoard *board, int x, int y, int milliseconds) {
    moveStick(&board->chip, x, y);
    waitOnLcd(board, milliseconds);
    moveStick(&board->chip, STICK_REST, STICK_REST);
    waitOnLcd(board, 50);
}

void tapStick(LcdBoard *board, Arrow arrow) {
    static const int READINGS[ARROW_COUNT][2] = {[ARROW_LEFT] = {STICK_HIGH, STICK_REST},
                                                 [ARROW_RIGHT] = {STICK_LOW, STICK_REST},
                                                 [ARROW_UP] = {STICK_REST, STICK_LOW},
                                                 [ARROW_DOWN] = {STICK_REST, STICK_HIGH}};
    tiltStick(board, READINGS[arrow][0], READINGS[arrow][1], 30);
}

static void moveContact(LcdBoard *board, bool isClosed) {
    for (int i = 0; i < 5; i++) {
        holdPinLow(&board->chip, STICK_BUTTON_PIN, isClosed == (i % 2 == 0));
        waitOnLcd(board, 1);
    }
}

void pressStick(LcdBoard *board, int milliseconds) {
    moveContact(board, true);
    waitOnLcd(board, milliseconds - 5);
    moveContact(board, false);
    waitOnLcd(board, 60);
}

const char *seeLcdField(const LcdBoard *board) {
    static char text[] = ".../.../...";
    for (int cell = 0; cell < 9; cell++) {
        int x = 14 + cell % 3 * 28;
        int y = 8 + cell / 3 * 16;
        // No strike crosses the first two pixels. An upright one is longer than the cursor.
        bool hasRim = isLcdPixelDark(&board->lcd, x + 1, y + 5);
        bool isFilled = isLcdPixelDark(&board->lcd, x + 1, y + 3);
        bool isFlipped = isLcdPixelDark(&board->lcd, x, y + 2) != isFilled;
        bool hasCursor = isFlipped && isLcdPixelDark(&board->lcd, x, y + 3) == isFilled;
        text[cell + cell / 3] = (hasCursor ? "+ox" : ".OX")[hasRim + isFilled];
    }
    return text;
}

const char *seeLcdArea(const LcdBoard *board, int left, int top, int width, int height, int step) {
    static char text[(LCD_WIDTH + 1) * LCD_HEIGHT + 1];
    char *next = text;
    for (int y = top; y < top + height; y += step) {
        for (int x = left; x < left + width; x += step) {
            *next++ = isLcdPixelDark(&board->lcd, x, y) ? '#' : '.';
        }
        *next++ = '\n';
    }
    *next = '\0';
    return text;
}
