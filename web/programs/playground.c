// What a playground is linked with in the place of a suite.
#include "blink.h"
#include "harness.h"
#include "negamax.h"

/** Lesson 21's functions can be tried on these. */
VISIBLE volatile uint8_t DDRB, PORTB, DDRD, PORTD, PIND;

/** The kit's part of x5 is taken only if something here names it. */
VISIBLE int (*const EVALUATION)(const Field *, Cell) = evaluateField;

Suite *createSuite(void) {
    return NULL;
}
