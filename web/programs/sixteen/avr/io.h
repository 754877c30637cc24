// What a lesson may use of avr-libc's header. Like the others here, it is read with a 16-bit int.
#ifndef AVR_IO_H
#define AVR_IO_H

#include <stdint.h>

__attribute__((weak)) volatile uint8_t DDRB, PORTB, DDRD, PORTD;

// With nothing wired to it, a pin reads its own level, or its pull-up.
#define PINB PORTB
#define PIND PORTD

#define PB0 0
#define PB1 1
#define PB2 2
#define PB3 3
#define PB4 4
#define PB5 5
#define PB6 6
#define PB7 7
#define PD0 0
#define PD1 1
#define PD2 2
#define PD3 3
#define PD4 4
#define PD5 5
#define PD6 6
#define PD7 7

#endif
