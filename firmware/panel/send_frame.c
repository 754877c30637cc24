#include <string.h>

#include "ws2812.h"

static bool isSafe(const Frame *frame) {
    uint16_t sum = 0;
    for (uint8_t index = 0; index < FRAME_SIZE; index++) {
        sum += frame->bytes[index];
    }
    uint32_t tooMuch = PANEL.milliamps - LED_COUNT * IDLE_MILLIAMPS + 1;
    return (uint32_t)sum * CHANNEL_MILLIAMPS < tooMuch * 255;
}

void sendFrame(const Frame *frame) {
    if (isSafe(frame)) {
        sendAndLatch(frame);
        return;
    }
    Frame warning;
    memset(&warning, 0, sizeof warning);
    warning.bytes[0] = warning.bytes[1] = 20;
    sendAndLatch(&warning);
}
