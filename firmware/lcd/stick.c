#include "stick.h"

#include <avr/io.h>

void setUpStick(void) {
    PORTD |= 1 << PD2;
    // 16 MHz / 128 is within the 200 kHz that the ADC allows for all ten bits.
    ADCSRA = (1 << ADEN) | (1 << ADPS2) | (1 << ADPS1) | (1 << ADPS0);
    readAxis(STICK_Y); // The first reading after a change of reference may be off.
}

int readAxis(Axis axis) {
    ADMUX = (1 << REFS0) | axis; // 1023 is the 5 V that also feed the stick.
    ADCSRA |= 1 << ADSC;
    loop_until_bit_is_clear(ADCSRA, ADSC);
    return ADC;
}

bool isStickPressed(void) {
    return (PIND & (1 << PD2)) == 0;
}
