#include "panel.h"

#include "base.h"

enum { FRAME_BITS = 24 * CHAIN_LENGTH, LATCH_CYCLES = 300 * CYCLES_PER_MILLISECOND / 1000 };

/** In cycles of 62.5 ns, for a 0 and for a 1. docs/hardware.md says where they come from. */
typedef struct {
    uint64_t least, most;
} Span;
static const Span HIGH_SPANS[2] = {{5, 5}, {11, 13}};
static const Span LOW_SPANS[2] = {{12, 15}, {5, 9}};

static void noteFault(LedChain *chain, const char *form, uint64_t number) {
    if (chain->fault[0] == '\0') {
        SET_TEXT(chain->fault, translate(form), chain->frameCount + 1, chain->bitCount,
                 (unsigned long long)number);
    }
}

static void checkSpan(LedChain *chain, const char *form, uint64_t cycles, Span span) {
    if (cycles < span.least || cycles > span.most) {
        noteFault(chain, form, cycles);
    }
}

static avr_cycle_count_t latchIfQuiet(avr_t *avr, avr_cycle_count_t when, void *context) {
    LedChain *chain = context;
    if (chain->isHigh) {
        return avr->cycle + LATCH_CYCLES;
    }
    if (when < chain->changedAt + LATCH_CYCLES) {
        return chain->changedAt + LATCH_CYCLES;
    }
    if (chain->bitCount != FRAME_BITS) {
        // Translators: A fault in the LEDs' signal. At most 78 characters.
        noteFault(chain, N_("Frame %ld, bit %d: the number of bits should be %llu"), FRAME_BITS);
    }
    for (int led = 0; led < CHAIN_LENGTH && 24 * (led + 1) <= chain->bitCount; led++) {
        const uint8_t *bytes = &chain->bytes[3 * led];
        chain->lights[led] = (Light){.green = bytes[0], .red = bytes[1], .blue = bytes[2]};
    }
    chain->bitCount = 0;
    chain->frameCount++;
    chain->shownAt = when;
    if (chain->onFrame != NULL) {
        chain->onFrame(chain);
    }
    return 0;
}

static void takeBit(LedChain *chain, uint64_t highCycles) {
    chain->wasOne = highCycles > (HIGH_SPANS[0].most + HIGH_SPANS[1].least) / 2;
    // Translators: A fault in the LEDs' signal. At most 78 characters.
    checkSpan(chain, N_("Frame %ld, bit %d: cycles high: %llu"), highCycles,
              HIGH_SPANS[chain->wasOne]);
    if (chain->bitCount < FRAME_BITS) {
        uint8_t *byte = &chain->bytes[chain->bitCount / 8];
        *byte = (uint8_t)(*byte * 2 + chain->wasOne);
    }
    if (chain->bitCount++ == 0) {
        avr_cycle_timer_register(chain->chip->avr, LATCH_CYCLES, latchIfQuiet, chain);
    }
}

static void takeEdge(avr_irq_t *irq, uint32_t level, void *context) {
    (void)irq;
    LedChain *chain = context;
    bool isHigh = (level & 1U) != 0;
    if (isHigh == chain->isHigh) {
        return;
    }
    uint64_t cycles = chain->chip->avr->cycle - chain->changedAt;
    chain->changedAt += cycles;
    chain->isHigh = isHigh;
    if (!isHigh) {
        takeBit(chain, cycles);
    } else if (chain->bitCount > 0) {
        // Translators: A fault in the LEDs' signal. At most 78 characters.
        checkSpan(chain, N_("Frame %ld, bit %d: cycles low: %llu"), cycles,
                  LOW_SPANS[chain->wasOne]);
    } else if (!isOutput(chain->chip, DATA_PIN)) {
        // Translators: A fault in the LEDs' signal. At most 78 characters.
        noteFault(chain, N_("Frame %ld, bit %d: only a pull-up drives pin %llu"), DATA_PIN);
    }
}

void attachChain(LedChain *chain, Chip *chip) {
    *chain = (LedChain){.chip = chip};
    watchPin(chip, DATA_PIN, takeEdge, chain);
}

Light seeCell(const LedChain *chain, int row, int col) {
    return chain->lights[(7 - row) * 8 + col];
}

int measureMilliamps(const LedChain *chain) {
    int sum = 0;
    for (int led = 0; led < CHAIN_LENGTH; led++) {
        sum += chain->lights[led].red + chain->lights[led].green + chain->lights[led].blue;
    }
    return CHAIN_LENGTH + sum * 20 / 255;
}
