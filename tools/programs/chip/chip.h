/**
 * @file
 * An Arduino Nano in libsimavr, seen from outside: a hex file goes in, and pins move.
 */
#ifndef CHIP_H
#define CHIP_H

#include <sim_avr.h>
#include <stdbool.h>
#include <stddef.h>

enum {
    CYCLES_PER_MILLISECOND = 16000,
    RAM_SIZE = 2048,
    EEPROM_SIZE = 1024,
    MAILBOX_SIZE = 16384,
    PIN_COUNT = 14
};

typedef struct {
    uint8_t bytes[MAILBOX_SIZE];
    size_t count;
} Mail;

/** A chip must stay where it is while it is open. */
typedef struct {
    avr_t *avr; /**< `avr->cycle` is the time */
    int flashUsed;
    int lowestStack;
    Mail toChip, fromChip; /**< see firmware/mailbox/mailbox.h */
    size_t taken;          /**< of `toChip` */
    uint8_t heldLow[2];    /**< of ports D and B */
    int unsettledSteps;
} Chip;

/** Powers a chip on, with noise in its RAM and an empty EEPROM. Complains on failure. */
bool openChip(Chip *chip, const char *hexPath);
void closeChip(Chip *chip);

/** Runs one instruction, or sleeps until the next event. Fails if the program has ended. */
bool stepChip(Chip *chip);
bool runChip(Chip *chip, uint64_t cycles);

/** Tells an end through `endProgram` from a crash. */
bool hasEndedWell(const Chip *chip);

/** @name Pins, by their numbers on the Nano: 2 for D2 @{ */

/** Closes or opens a switch between a pin and ground. */
void holdPinLow(Chip *chip, int pin, bool isHeld);
bool isOutput(const Chip *chip, int pin);

/** Gives a pin's bit in its PORT register: the level of an output, the pull-up of an input. */
bool isPortBitSet(const Chip *chip, int pin);

/** Has `notify` called with the new level whenever a pin changes. */
void watchPin(Chip *chip, int pin, avr_irq_notify_t notify, void *context);

/** @} */

/** Gives the size of the program's variables. It must have started up. */
int measureStaticRam(const Chip *chip);

/** Gives the RAM that was still free when the stack was at its deepest. */
int measureFreeRam(const Chip *chip);

#endif
