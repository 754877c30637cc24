#include "gadget.h"

#include <string.h>

#include "arrows.h"
#include "blink.h"
#include "clock.h"
#include "ws2812.h"

/** Contacts are looked at too seldom to see them chatter. */
enum { LOOK_MS = 16 };

static const uint8_t ENTER_MASK = 1 << ENTER_BIT;

static Frame frame;
static uint32_t startedAt, lookedAt;
static uint8_t closedKeys, pressedKeys;

void startGadget(void) {
    PORTD |= ENTER_MASK;
    setUpArrows();
    setUpPanel();
    startClock();
    startedAt = lookedAt = readMilliseconds();
}

void clearPixels(void) {
    memset(&frame, 0, sizeof frame);
}

static uint8_t dimSafely(uint8_t channel) {
    const int ofWhite = FRAME_SIZE * CHANNEL_MILLIAMPS;
    int spare = PANEL.milliamps - LED_COUNT * IDLE_MILLIAMPS;
    return spare < ofWhite ? (uint8_t)((uint32_t)channel * spare / ofWhite) : channel;
}

void setPixel(int row, int col, uint8_t red, uint8_t green, uint8_t blue) {
    if ((unsigned)(row | col) >= GADGET_SIDE) {
        return;
    }
    // Three bits for each coordinate: a turn swaps them and flips one, as a backward row does.
    unsigned led = (unsigned)(row << 3 | col) ^ 070U;
    for (int turn = 0; turn < PANEL.quarterTurns; turn++) {
        led = ((led << 3U | led >> 3U) & 077U) ^ 007U;
    }
    led ^= PANEL.isSerpentine && (led & 010U) != 0 ? 007U : 0;
    uint8_t *bytes = frame.bytes + 3 * led;
    bytes[!PANEL.isRgb] = dimSafely(red);
    bytes[PANEL.isRgb] = dimSafely(green);
    bytes[2] = dimSafely(blue);
}

void showPixels(void) {
    sendFrame(&frame);
}

static void lookAtKeys(void) {
    uint32_t now = readMilliseconds();
    if (now - lookedAt < LOOK_MS) {
        return;
    }
    lookedAt = now;
    uint8_t closed = (~PIND & ENTER_MASK) != 0 ? 1U << KEY_ENTER : 0;
    for (Arrow arrow = 0; arrow < ARROW_COUNT; arrow++) {
        closed |= isArrowClosed(arrow) << arrow; // The keys have the arrows' order.
    }
    pressedKeys |= closed & ~closedKeys;
    closedKeys = closed;
}

bool wasPressed(Key key) {
    lookAtKeys();
    bool isNew = (pressedKeys >> key & 1) != 0;
    pressedKeys &= ~(1 << key);
    return isNew;
}

void waitMilliseconds(uint16_t span) {
    for (uint32_t start = readMilliseconds(); readMilliseconds() - start < span;) {
        doze();
        lookAtKeys();
    }
}

uint32_t countMilliseconds(void) {
    return readMilliseconds() - startedAt;
}
