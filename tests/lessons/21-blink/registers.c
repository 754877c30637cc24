#include "registers.h"

#include "blink.h"

VISIBLE volatile uint8_t DDRB, PORTB, DDRD, PORTD, PIND;

static const struct {
    const char *name;
    volatile uint8_t *address;
} REGISTERS[REGISTER_COUNT] = {[B_DIRECTIONS] = {"DDRB", &DDRB},
                               [B_LEVELS] = {"PORTB", &PORTB},
                               [D_DIRECTIONS] = {"DDRD", &DDRD},
                               [D_LEVELS] = {"PORTD", &PORTD},
                               [D_READINGS] = {"PIND", &PIND}};

void writeBinary(char text[BINARY_SIZE], int byte) {
    for (int bit = 0; bit < 8; bit++) {
        text[7 - bit] = (byte >> bit) & 1 ? '1' : '0';
    }
    text[8] = '\0';
}

void loadRegisters(const Example *example) {
    for (int i = 0; i < REGISTER_COUNT; i++) {
        *REGISTERS[i].address = (uint8_t)example->registers[i];
    }
}

void answerWithChange(Example *example, const Example *changed) {
    // Translators: The digits must stay in their columns.
    writeAnswer("bit    76543210    76543210\n");
    for (int i = 0; i < REGISTER_COUNT; i++) {
        char before[BINARY_SIZE];
        char after[BINARY_SIZE];
        writeBinary(before, example->registers[i]);
        writeBinary(after, changed->registers[i]);
        writeAnswer("%-6s %s -> %s\n", REGISTERS[i].name, before, after);
        example->registers[i] = changed->registers[i];
    }
}

void answerWithRegisters(Example *example) {
    Example changed = *example;
    for (int i = 0; i < REGISTER_COUNT; i++) {
        changed.registers[i] = *REGISTERS[i].address;
    }
    answerWithChange(example, &changed);
}

int getBefore(const Trial *trial, int index) {
    return trial->example.registers[index];
}

int getAfter(const Trial *trial, int index) {
    return trial->got.after.registers[index];
}

int findWrongBits(const Trial *trial, int index) {
    return getAfter(trial, index) ^ trial->right.after.registers[index];
}
