#include "chip.h"

#include <avr_extint.h>
#include <avr_ioport.h>
#include <avr_uart.h>
#include <sim_hex.h>
#include <stdlib.h>
#include <string.h>

#include "base.h"

enum { RAM_START = 0x100, MAILBOX_REGISTER = 0x4A };

static uint8_t makeNoise(int address) {
    return (uint8_t)(((uint32_t)address * 2654435761U) >> 24U);
}

static void skipSleep(avr_t *avr, avr_cycle_count_t cycles) {
    (void)avr;
    (void)cycles;
}

static void keepQuiet(avr_t *avr, const int level, const char *form, va_list values) {
    (void)avr;
    (void)level;
    (void)form;
    (void)values;
}

static uint8_t giveMail(avr_t *avr, avr_io_addr_t address, void *context) {
    (void)avr;
    (void)address;
    Chip *chip = context;
    return chip->taken < chip->toChip.count ? chip->toChip.bytes[chip->taken++] : 0;
}

static void takeMail(avr_t *avr, avr_io_addr_t address, uint8_t byte, void *context) {
    (void)avr;
    (void)address;
    Mail *mail = &((Chip *)context)->fromChip;
    if (mail->count < MAILBOX_SIZE) {
        mail->bytes[mail->count++] = byte;
    }
}

static bool loadHex(Chip *chip, const char *hexPath) {
    uint32_t size = 0;
    uint32_t start = 0;
    uint8_t *code = isFile(hexPath) ? read_ihex_file(hexPath, &size, &start) : NULL;
    bool fits = code != NULL && start + size <= chip->avr->flashend + 1;
    if (fits) {
        avr_loadcode(chip->avr, code, size, start);
        chip->flashUsed = (int)size;
    }
    free(code);
    return fits;
}

bool openChip(Chip *chip, const char *hexPath) {
    avr_global_logger_set(keepQuiet);
    avr_t *avr = avr_make_mcu_by_name("atmega328p");
    *chip = (Chip){.avr = avr, .lowestStack = RAM_START + RAM_SIZE - 1};
    if (avr == NULL || avr_init(avr) != 0 || !loadHex(chip, hexPath)) {
        complain("%s cannot be loaded into a simulated ATmega328P.", hexPath);
        return false;
    }
    avr->frequency = 1000 * CYCLES_PER_MILLISECOND;
    avr->vcc = avr->avcc = 5000;
    avr->sleep = skipSleep;
    // A real chip does not start with zeros.
    for (int address = RAM_START; address < RAM_START + RAM_SIZE; address++) {
        avr->data[address] = makeNoise(address);
    }
    // Left alone, simavr polls a held D2 or D3 in every cycle, and prints what the UART sends.
    avr_extint_set_strict_lvl_trig(avr, 0, 0);
    avr_extint_set_strict_lvl_trig(avr, 1, 0);
    avr_ioctl(avr, AVR_IOCTL_UART_SET_FLAGS('0'), &(uint32_t){0});
    avr_register_io_read(avr, MAILBOX_REGISTER, giveMail, chip);
    avr_register_io_write(avr, MAILBOX_REGISTER, takeMail, chip);
    return true;
}

void closeChip(Chip *chip) {
    avr_terminate(chip->avr);
    free(chip->avr);
}

static int readStackPointer(const avr_t *avr) {
    return avr->data[R_SPH] * 256 + avr->data[R_SPL];
}

bool stepChip(Chip *chip) {
    int before = readStackPointer(chip->avr);
    int state = avr_run(chip->avr);
    int stack = readStackPointer(chip->avr);
    // A function sets the pointer's high byte, and two instructions later the low one.
    if (stack != before && (stack - before) % 256 == 0) {
        chip->unsettledSteps = 2;
    }
    if (chip->unsettledSteps > 0) {
        chip->unsettledSteps--;
    } else if (stack < chip->lowestStack) {
        chip->lowestStack = stack;
    }
    return state != cpu_Done && state != cpu_Crashed;
}

bool runChip(Chip *chip, uint64_t cycles) {
    uint64_t end = chip->avr->cycle + cycles;
    bool isRunning = true;
    while (isRunning && chip->avr->cycle < end) {
        isRunning = stepChip(chip);
    }
    return isRunning;
}

bool hasEndedWell(const Chip *chip) {
    return chip->avr->state == cpu_Done;
}

static unsigned findPort(int pin) {
    return pin < 8 ? 'D' : 'B';
}

static uint8_t findMask(int pin) {
    return (uint8_t)(1U << (unsigned)(pin % 8));
}

static avr_irq_t *findIrq(const Chip *chip, int pin) {
    return avr_io_getirq(chip->avr, AVR_IOCTL_IOPORT_GETIRQ(findPort(pin)), pin % 8);
}

static avr_ioport_state_t readPort(const Chip *chip, int pin) {
    avr_ioport_state_t state = {0};
    avr_ioctl(chip->avr, AVR_IOCTL_IOPORT_GETSTATE(findPort(pin)), &state);
    return state;
}

bool isOutput(const Chip *chip, int pin) {
    return ((uint8_t)readPort(chip, pin).ddr & findMask(pin)) != 0;
}

bool isPortBitSet(const Chip *chip, int pin) {
    return ((uint8_t)readPort(chip, pin).port & findMask(pin)) != 0;
}

void holdPinLow(Chip *chip, int pin, bool isHeld) {
    uint8_t *held = &chip->heldLow[pin / 8];
    *held = (uint8_t)(isHeld ? *held | findMask(pin) : *held & ~findMask(pin));
    // Unless the level is declared external, the pull-up wins at the next write to the port.
    avr_ioport_external_t outside = {.name = findPort(pin) & 0x7FU, .mask = *held, .value = 0};
    avr_ioctl(chip->avr, AVR_IOCTL_IOPORT_SET_EXTERNAL(findPort(pin)), &outside);
    // Without its pull-up an open pin floats. Here it stays low, so that the mistake shows.
    avr_raise_irq(findIrq(chip, pin), !isHeld && isPortBitSet(chip, pin));
}

void watchPin(Chip *chip, int pin, avr_irq_notify_t notify, void *context) {
    avr_irq_register_notify(findIrq(chip, pin), notify, context);
}

int measureStaticRam(const Chip *chip) {
    // Start-up code sets every variable, so they end where the noise is still whole.
    enum { PROOF = 4 };
    int untouched = 0;
    int size = 0;
    for (; size < RAM_SIZE && untouched < PROOF; size++) {
        bool isNoise = chip->avr->data[RAM_START + size] == makeNoise(RAM_START + size);
        untouched = isNoise ? untouched + 1 : 0;
    }
    return size - untouched;
}

int measureFreeRam(const Chip *chip) {
    return chip->lowestStack + 1 - RAM_START - measureStaticRam(chip);
}
