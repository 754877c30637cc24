/**
 * @file
 * How a program on a simulated chip talks to the test that runs it: through a register that the
 * chip leaves unused. tools/programs/chip has the other end.
 */
#ifndef MAILBOX_H
#define MAILBOX_H

#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/sleep.h>
#include <stddef.h>
#include <stdint.h>

static inline void sendBytes(const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        // NOLINTNEXTLINE(clang-analyzer-core.uninitialized.Assign): it loses track of single bytes.
        GPIOR1 = ((const uint8_t *)bytes)[i];
    }
}

static inline void receiveBytes(void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        ((uint8_t *)bytes)[i] = GPIOR1;
    }
}

/** Sleeping with interrupts off is how the simulator knows that a program has ended. */
static inline void endProgram(void) {
    cli();
    sleep_enable();
    sleep_cpu();
}

#endif
