/**
 * @file
 * `make sim`: a hex file on a simulated Nano, at real speed, with its board drawn in the terminal.
 */
#ifndef SIMULATOR_H
#define SIMULATOR_H

#include "lcd.h"
#include "panel.h"

/** The buttons, or the stick's directions. */
typedef enum { LEFT = 1, RIGHT = 2, UP = 4, DOWN = 8, ENTER = 16 } Control;

enum { MOST_TAPS = 64 };

typedef struct {
    const char *hexPath;
    bool hasLcd;
    bool isSerpentine, isRgb; /**< how the panel is built */
    int quarterTurns;         /**< and how it is mounted */

    Chip chip;
    LedChain chain;
    Lcd lcd;
    uint64_t elapsed; /**< cycles since power-on */
    bool hasStopped;

    unsigned held;    /**< the controls that stay down */
    unsigned pressed; /**< those that are down now */
    unsigned taps[MOST_TAPS];
    int tapCount;
    int tapAge; /**< of the first tap, in milliseconds */
} Bench;

/** @name The board (bench.c) @{ */

/** Switches the board on. If it was on before, it keeps its EEPROM. Complains on failure. */
bool powerOn(Bench *bench);

/** A terminal tells of no key's release, so each key becomes a short press. They wait in turn. */
void queueTap(Bench *bench, unsigned controls, int extraMilliseconds);
void runBench(Bench *bench, int milliseconds);

/** Gives the light that a viewer sees at a place. Row 0 is the bottom. */
Light seePanel(const Bench *bench, int row, int col);

/** @} @name The screen (screen.c) @{ */

bool openScreen(void);
void drawBench(const Bench *bench, int speedPercent);

/** @} */

#endif
