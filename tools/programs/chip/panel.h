/**
 * @file
 * A chain of 64 WS2812B on D2. It reads the pin as the LEDs would, and checks each pulse.
 */
#ifndef PANEL_H
#define PANEL_H

#include "chip.h"

enum { CHAIN_LENGTH = 64 };

/** The matrix board's pins. */
typedef enum { DATA_PIN = 2, RIGHT_PIN, DOWN_PIN, ENTER_PIN, UP_PIN, LEFT_PIN, LED_PIN } MatrixPin;

typedef struct {
    uint8_t red, green, blue;
} Light;

typedef struct LedChain LedChain;

/** A chain must stay where it is while its chip is open. */
struct LedChain {
    Light lights[CHAIN_LENGTH]; /**< what shows now, in the chain's order */
    long frameCount;
    uint64_t shownAt; /**< the cycle in which the latest frame was latched */
    char fault[160];  /**< the first thing that was wrong with the signal; empty if nothing was */
    void (*onFrame)(LedChain *chain); /**< may be set, to be called after each frame */

    Chip *chip;
    bool isHigh, wasOne;
    uint64_t changedAt;
    int bitCount;
    uint8_t bytes[3 * CHAIN_LENGTH];
};

void attachChain(LedChain *chain, Chip *chip);

/** Gives what a cell shows on a CJMCU-64 that is the right way up. Row 0 is the bottom. */
Light seeCell(const LedChain *chain, int row, int col);

/** Gives the current that the LEDs draw now, rounded down. */
int measureMilliamps(const LedChain *chain);

#endif
