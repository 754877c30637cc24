/**
 * @file
 * The chain of WS2812 LEDs on D2.
 */
#ifndef WS2812_H
#define WS2812_H

#include "panel_options.h"

void setUpPanel(void);

/**
 * Sends a picture, and returns when the LEDs show it, after 2.3 ms.
 *
 * A picture that would draw more than `PANEL.milliamps` is not sent, so that a mistake in a lesson
 * cannot overload the supply. The panel then shows only its first LED, in yellow.
 */
void sendFrame(const Frame *frame);

/** The driver behind sendFrame. It sends any picture, whatever that draws. */
void sendAndLatch(const Frame *frame);

#endif
