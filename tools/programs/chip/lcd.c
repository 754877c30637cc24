#include "lcd.h"

#include <avr_adc.h>

#include "board.h"
#include "catalogue.h"

enum { POWER_DOWN = 0x04, VERTICAL = 0x02, EXTENDED = 0x01 };
enum { BLANK = 0x00, ALL_DARK = 0x01, NORMAL = 0x04, INVERSE = 0x05 };
enum { SPI_CONTROL_REGISTER = 0x4C, SPI_ENABLE = 0x40 };
enum { STRIPE_COUNT = LCD_HEIGHT / 8, FASTEST_CLOCK = 4 /* cycles, which is 4 Mbit/s */ };

static void demand(Lcd *lcd, bool holds, const char *fault) {
    if (!holds && lcd->fault == NULL) {
        lcd->fault = translate(fault);
    }
}

static void obeyCommand(Lcd *lcd, uint8_t command) {
    if (lcd->commandCount < COUNT_OF(lcd->commands)) {
        lcd->commands[lcd->commandCount++] = command;
    }
    if ((command & 0xF8) == 0x20) {
        lcd->functions = command & 0x07;
    } else if (lcd->functions & EXTENDED) {
        // The bias and the temperature coefficient change no pixel.
        lcd->contrast = command & 0x80 ? command & 0x7F : lcd->contrast;
    } else if (command & 0x80) {
        int x = command & 0x7F;
        demand(lcd, x < LCD_WIDTH, N_("an X address is beyond the display"));
        lcd->address += x % LCD_WIDTH - lcd->address % LCD_WIDTH;
    } else if (command & 0x40) {
        int stripe = command & 0x3F;
        demand(lcd, stripe < STRIPE_COUNT, N_("a Y address is beyond the display"));
        lcd->address = stripe % STRIPE_COUNT * LCD_WIDTH + lcd->address % LCD_WIDTH;
    } else if ((command & 0xFA) == 0x08) {
        lcd->displayMode = command & INVERSE;
    }
}

static void storeByte(Lcd *lcd, uint8_t byte) {
    lcd->memory[lcd->address] = byte;
    if (lcd->address == LCD_BYTES - 1) {
        lcd->address = 0;
        lcd->pictures++;
    } else if (lcd->functions & VERTICAL) {
        lcd->address = (lcd->address + LCD_WIDTH) % (LCD_BYTES - 1);
        lcd->address = lcd->address == 0 ? LCD_BYTES - 1 : lcd->address;
    } else {
        lcd->address++;
    }
}

static bool isDrivenHigh(const Lcd *lcd, int pin) {
    return isOutput(lcd->chip, pin) && isPortBitSet(lcd->chip, pin);
}

static void takeBit(avr_irq_t *irq, uint32_t level, void *context) {
    (void)irq;
    Lcd *lcd = context;
    if (level == 0 || !isDrivenHigh(lcd, LCD_RESET_PIN)) {
        return;
    }
    const avr_t *avr = lcd->chip->avr;
    if (avr->cycle - lcd->clockRoseAt < lcd->shortestClock) {
        lcd->shortestClock = avr->cycle - lcd->clockRoseAt;
    }
    lcd->clockRoseAt = avr->cycle;
    demand(lcd, lcd->shortestClock >= FASTEST_CLOCK, N_("SCLK is faster than 4 MHz"));
    // simavr does not know that hardware SPI would turn D12 into an input.
    demand(lcd, !(avr->data[SPI_CONTROL_REGISTER] & SPI_ENABLE), N_("hardware SPI has taken D/C"));
    lcd->incoming = (uint8_t)(lcd->incoming * 2 + isPortBitSet(lcd->chip, LCD_DATA_PIN));
    if (++lcd->bitCount < 8) {
        return;
    }
    lcd->bitCount = 0;
    for (int pin = LCD_DATA_PIN; pin <= LCD_CLOCK_PIN; pin++) {
        demand(lcd, isOutput(lcd->chip, pin), N_("DIN, D/C or SCLK is not an output"));
    }
    if (isPortBitSet(lcd->chip, LCD_MODE_PIN)) {
        storeByte(lcd, lcd->incoming);
    } else {
        obeyCommand(lcd, lcd->incoming);
    }
}

static void followReset(avr_irq_t *irq, uint32_t level, void *context) {
    (void)irq;
    Lcd *lcd = context;
    if (level == 0) {
        lcd->functions = POWER_DOWN;
        lcd->displayMode = BLANK;
        lcd->contrast = lcd->address = lcd->bitCount = lcd->commandCount = 0;
    } else if (lcd->resetEndedAt == 0) {
        lcd->resetEndedAt = lcd->chip->avr->cycle;
    }
}

void attachLcd(Lcd *lcd, Chip *chip) {
    *lcd = (Lcd){.chip = chip, .functions = POWER_DOWN, .shortestClock = UINT64_MAX};
    // A reset leaves the memory as it happened to be.
    Random random = {1};
    for (int i = 0; i < LCD_BYTES; i++) {
        lcd->memory[i] = (uint8_t)pickBelow(&random, 256);
    }
    watchPin(chip, LCD_CLOCK_PIN, takeBit, lcd);
    watchPin(chip, LCD_RESET_PIN, followReset, lcd);
    moveStick(chip, STICK_REST, STICK_REST);
}

bool isLcdOn(const Lcd *lcd) {
    return !(lcd->functions & POWER_DOWN) && lcd->contrast > 0 && lcd->displayMode != BLANK;
}

bool isLcdPixelDark(const Lcd *lcd, int x, int y) {
    bool isSet = (lcd->memory[y / 8 * LCD_WIDTH + x] >> (y % 8)) & 1;
    return isLcdOn(lcd) && (lcd->displayMode == ALL_DARK || isSet == (lcd->displayMode == NORMAL));
}

static void setReading(Chip *chip, int channel, int reading) {
    // simavr rounds the reading down, so the millivolts are rounded up.
    uint32_t millivolts = ((uint32_t)reading * chip->avr->avcc + 1022) / 1023;
    avr_raise_irq(avr_io_getirq(chip->avr, AVR_IOCTL_ADC_GETIRQ, channel), millivolts);
}

void moveStick(Chip *chip, int x, int y) {
    setReading(chip, ADC_IRQ_ADC1, x);
    setReading(chip, ADC_IRQ_ADC0, y);
}
