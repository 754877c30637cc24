// Here the registers are the simulated chip's own.
#include "blink.h"
#include "cases.h"

// Translators: The subject of "On the Nano, %s is %ld." Its arguments are a register and a call.
#define NOTE_REGISTER(value, name, call, byte)                                                     \
    NOTE_CASE(value, "%s after %s, from registers that held %d,", name, call, byte)
#define NOTE_REGISTERS(call, byte)                                                                 \
    NOTE_REGISTER(DDRB, "DDRB", call, byte);                                                       \
    NOTE_REGISTER(PORTB, "PORTB", call, byte);                                                     \
    NOTE_REGISTER(DDRD, "DDRD", call, byte);                                                       \
    NOTE_REGISTER(PORTD, "PORTD", call, byte)

/** No button is wired to the chip, so it drives its own pins. PIND follows them. */
static void driveReadings(uint8_t byte) {
    DDRD = 0xFF;
    PORTD = byte;
#ifndef __AVR__
    PIND = byte;
#endif
}

void runCases(void) {
    static const uint8_t BYTES[] = {0x00, 0xFF, 0x5A};
    for (unsigned i = 0; i < sizeof BYTES; i++) {
        DDRB = PORTB = DDRD = PORTD = BYTES[i];
        setUpPins();
        NOTE_REGISTERS("setUpPins()", BYTES[i]);
        setLed(true);
        NOTE_REGISTERS("setLed(true)", BYTES[i]);
        setLed(false);
        NOTE_REGISTERS("setLed(false)", BYTES[i]);
        driveReadings(BYTES[i]);
        NOTE_CASE(isEnterPressed(), "isEnterPressed() with %d in PIND", BYTES[i]);
    }
}
