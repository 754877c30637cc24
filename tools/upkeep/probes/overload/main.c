// Sends a frame whose bytes add up to the number in the mail, as a faulty lesson 24 might.
#include "mailbox.h"
#include "ws2812.h"

int main(void) {
    uint16_t sum = 0;
    receiveBytes(&sum, sizeof sum);
    Frame frame;
    for (uint16_t index = 0; index < FRAME_SIZE; index++) {
        frame.bytes[index] = (uint8_t)((sum + index) / FRAME_SIZE);
    }
    setUpPanel();
    while (true) {
        sendFrame(&frame);
    }
}
