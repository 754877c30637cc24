#include "ws2812.h"

#include <avr/io.h>
#include <util/atomic.h>
#include <util/delay.h>

#define DATA_MASK (1 << PD2)
#define LATCH_MICROSECONDS 300

void setUpPanel(void) {
    PORTD &= ~DATA_MASK;
    DDRD |= DATA_MASK;
    _delay_us(LATCH_MICROSECONDS);
}

/** A bit takes 20 cycles: the pin is high for 5 of them for a 0, and for 12 for a 1. */
static void sendBits(const uint8_t *bytes) {
    uint8_t low = PORTD & ~DATA_MASK;
    uint8_t high = low | DATA_MASK;
    uint8_t bytesLeft = FRAME_SIZE;
    uint8_t eighths = 0;
    // C cannot promise a number of cycles. Each comment gives the cycle in which its line starts.
    __asm__ volatile("1: ld __tmp_reg__, Z+     \n" // 18
                     "2: out %[port], %[high]   \n" // 0
                     "   rjmp .+0               \n" // 1
                     "   nop                    \n" // 3
                     "   sbrs __tmp_reg__, 7    \n" // 4
                     "   out %[port], %[low]    \n" // 5, skipped for a 1
                     "   lsl __tmp_reg__        \n" // 6
                     "   subi %[eighths], 32    \n" // 7, gives 0 each eighth time
                     "   rjmp .+0               \n" // 8
                     "   rjmp .+0               \n" // 10
                     "   out %[port], %[low]    \n" // 12
                     "   breq 3f                \n" // 13
                     "   rjmp .+0               \n" // 14
                     "   rjmp .+0               \n" // 16
                     "   rjmp 2b                \n" // 18
                     "3: dec %[left]            \n" // 15
                     "   brne 1b                \n" // 16
                     : "+&z"(bytes), [left] "+&r"(bytesLeft), [eighths] "+&d"(eighths)
                     : [port] "I"(_SFR_IO_ADDR(PORTD)), [high] "r"(high), [low] "r"(low)
                     : "memory");
}

void sendAndLatch(const Frame *frame) {
    // An interrupt would stretch a pulse, and the LEDs would misread it.
    ATOMIC_BLOCK(ATOMIC_RESTORESTATE) {
        sendBits(frame->bytes);
    }
    _delay_us(LATCH_MICROSECONDS);
}
