#include <avr_eeprom.h>
#include <string.h>

#include "board.h"
#include "simulator.h"

enum { PRESS_MILLISECONDS = 40, TAP_MILLISECONDS = 80 };

static void applyControls(Bench *bench, unsigned down) {
    static const int PINS[][2] = {
        {LEFT, LEFT_PIN}, {RIGHT, RIGHT_PIN}, {UP, UP_PIN}, {DOWN, DOWN_PIN}, {ENTER, ENTER_PIN}};
    unsigned changed = down ^ bench->pressed;
    bench->pressed = down;
    for (int i = 0; i < COUNT_OF(PINS); i++) {
        unsigned control = (unsigned)PINS[i][0];
        if ((changed & control) != 0 && (!bench->hasLcd || control == ENTER)) {
            holdPinLow(&bench->chip, bench->hasLcd ? STICK_BUTTON_PIN : PINS[i][1],
                       (down & control) != 0);
        }
    }
    if (bench->hasLcd && changed != 0) {
        int x = (down & LEFT) != 0 ? STICK_HIGH : STICK_REST;
        int y = (down & DOWN) != 0 ? STICK_HIGH : STICK_REST;
        moveStick(&bench->chip, (down & RIGHT) != 0 ? STICK_LOW : x,
                  (down & UP) != 0 ? STICK_LOW : y);
    }
}

bool powerOn(Bench *bench) {
    uint8_t bytes[EEPROM_SIZE];
    avr_eeprom_desc_t eeprom = {.ee = bytes, .size = sizeof bytes};
    bool wasOn = bench->chip.avr != NULL;
    if (wasOn) {
        avr_ioctl(bench->chip.avr, AVR_IOCTL_EEPROM_GET, &eeprom);
        closeChip(&bench->chip);
    }
    if (!openChip(&bench->chip, bench->hexPath)) {
        return false;
    }
    if (wasOn) {
        avr_ioctl(bench->chip.avr, AVR_IOCTL_EEPROM_SET, &eeprom);
    }
    if (bench->hasLcd) {
        attachLcd(&bench->lcd, &bench->chip);
    } else {
        attachChain(&bench->chain, &bench->chip);
    }
    bench->hasStopped = false;
    bench->pressed = 0;
    bench->elapsed = 0;
    bench->tapCount = bench->tapAge = 0;
    return true;
}

void queueTap(Bench *bench, unsigned controls, int extraMilliseconds) {
    if (bench->tapCount == 0) {
        bench->tapAge = -extraMilliseconds;
    }
    if (bench->tapCount < MOST_TAPS) {
        bench->taps[bench->tapCount++] = controls;
    }
}

void runBench(Bench *bench, int milliseconds) {
    for (int i = 0; i < milliseconds && !bench->hasStopped; i++) {
        bool isTapping = bench->tapCount > 0 && bench->tapAge < PRESS_MILLISECONDS;
        applyControls(bench, bench->held | (isTapping ? bench->taps[0] : 0));
        // By the chip's own clock, since a sleeping chip overshoots.
        uint64_t cycle = bench->chip.avr->cycle;
        bench->elapsed += CYCLES_PER_MILLISECOND;
        bench->hasStopped =
            cycle < bench->elapsed && !runChip(&bench->chip, bench->elapsed - cycle);
        if (bench->tapCount > 0 && ++bench->tapAge == TAP_MILLISECONDS) {
            bench->tapCount--;
            bench->tapAge = 0;
            memmove(bench->taps, bench->taps + 1, (size_t)bench->tapCount * sizeof *bench->taps);
        }
    }
}

Light seePanel(const Bench *bench, int row, int col) {
    enum { LAST = 7 };
    int down = LAST - row;
    for (int turn = 0; turn < bench->quarterTurns; turn++) {
        int turned = LAST - down;
        down = col;
        col = turned;
    }
    col = bench->isSerpentine && down % 2 == 1 ? LAST - col : col;
    Light light = seeCell(&bench->chain, LAST - down, col);
    return bench->isRgb ? (Light){light.green, light.red, light.blue} : light;
}
