// Lends simavr to web/tests.
//
//     bridge frames HEX matrix|lcd STEP...   Each step is CONTROLS:MS. After it comes a line with
//                                            each picture that was shown meanwhile, in hex.
//     bridge boot HEX START FLASH            Runs a bootloader on standard input and output, and at
//                                            their end writes the flash to a file.
#include <avr_uart.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base.h"
#include "simulator.h"

static Bench bench;
static bool isReceiverFull;

static void printPicture(void) {
    const uint8_t *bytes = bench.hasLcd ? bench.lcd.memory : (const uint8_t *)bench.chain.lights;
    for (size_t i = 0; i < (bench.hasLcd ? sizeof bench.lcd.memory : sizeof bench.chain.lights);
         i++) {
        printf("%02x", bytes[i]);
    }
    bool isLit = isOutput(&bench.chip, LED_PIN) && isPortBitSet(&bench.chip, LED_PIN);
    printf("/%d ", isLit);
}

static int printFrames(char **steps) {
    enum { LOOK_MS = 20 };
    for (; *steps != NULL; steps++) {
        char *rest = NULL;
        bench.held = (unsigned)strtoul(*steps, &rest, 10);
        for (long ms = strtol(rest + 1, NULL, 10); ms > 0; ms -= LOOK_MS) {
            runBench(&bench, LOOK_MS);
            printPicture();
        }
        printf("\n");
    }
    return bench.hasStopped;
}

static void passOn(avr_irq_t *irq, uint32_t value, void *context) {
    (void)irq;
    (void)context;
    putchar((int)value);
    fflush(stdout);
}

static void noteRoom(avr_irq_t *irq, uint32_t value, void *isFull) {
    (void)irq;
    isReceiverFull = value != 0 && isFull != NULL;
}

static avr_irq_t *findUart(int which) {
    return avr_io_getirq(bench.chip.avr, AVR_IOCTL_UART_GETIRQ('0'), which);
}

/** The chip runs only for a while after each byte, or the bootloader would tire of waiting. */
static int boot(long start, const char *path) {
    avr_t *avr = bench.chip.avr;
    avr->pc = avr->reset_pc = (avr_flashaddr_t)start;
    avr->codeend = avr->flashend;
    avr_regbit_set(avr, avr->reset_flags.extrf);
    avr_ioctl(avr, AVR_IOCTL_UART_SET_FLAGS('0'), &(uint32_t){0});
    avr_irq_register_notify(findUart(UART_IRQ_OUTPUT), passOn, NULL);
    avr_irq_register_notify(findUart(UART_IRQ_OUT_XON), noteRoom, NULL);
    avr_irq_register_notify(findUart(UART_IRQ_OUT_XOFF), noteRoom, avr);
    runChip(&bench.chip, 400 * CYCLES_PER_MILLISECOND); // Past the greeting of its LED.
    for (int patience = 0;;) {
        struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
        uint8_t byte = 0;
        if (isReceiverFull || poll(&input, 1, patience > 0 ? 0 : -1) <= 0) {
            runChip(&bench.chip, CYCLES_PER_MILLISECOND / 10);
            patience--;
        } else if (read(STDIN_FILENO, &byte, 1) == 1) {
            avr_raise_irq(findUart(UART_IRQ_INPUT), byte);
            patience = 500;
        } else {
            return !writeFile(path, avr->flash, (size_t)start);
        }
    }
}

int main(int count, char **arguments) {
    if (count < 5) {
        return 2;
    }
    bench.hexPath = arguments[2];
    bench.hasLcd = strcmp(arguments[3], "lcd") == 0;
    if (!powerOn(&bench)) {
        return 2;
    }
    return strcmp(arguments[1], "boot") == 0 ? boot(strtol(arguments[3], NULL, 0), arguments[4])
                                             : printFrames(&arguments[4]);
}
