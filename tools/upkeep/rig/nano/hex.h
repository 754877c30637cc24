/**
 * @file
 * Hex files for the tests and benchmarks that run a simulated Nano.
 */
#ifndef HEX_H
#define HEX_H

#include "chip.h"
#include "config.h"
#include "copy.h"

/** Boards out there hold such records, so every later release must still open these. */
#define RELEASED_EEPROM SOURCE_FOLDER "/tests/fixtures/34c2d6c/eeprom.bin"

/** Links a program or a probe with the reference lessons, in `$SCRATCH`. Exits on failure. */
Path buildHex(const char *program);

#endif
