// The tests of plotPixel.
#include "parts.h"

static Value describeChange(Example *example, const Screen *screen) {
    for (int i = SCREEN_BYTES - 1; i >= 0; i--) {
        if (screen->bytes[i] != example->oldByte) {
            example->changedBytes++;
            example->firstIndex = i;
            example->firstChange = screen->bytes[i] ^ example->oldByte;
        }
    }
    if (example->changedBytes == 0) {
        writeAnswer("no byte has changed\n");
        return asNothing();
    }
    int index = example->firstIndex;
    char bits[9] = "";
    for (int bit = 0; bit < 8; bit++) {
        bits[7 - bit] = (screen->bytes[index] >> bit) & 1 ? '1' : '0';
    }
    int firstBit = 0;
    while (!((example->firstChange >> firstBit) & 1)) {
        firstBit++;
    }
    writeAnswer(example->firstChange == 1 << firstBit
                    ? "bytes[%d] is now %s\nwhich changes x %d, y %d\n"
                    : "bytes[%d] is now %s\nwhich changes x %d, y %d and more\n",
                index, bits, index % SCREEN_WIDTH, index / SCREEN_WIDTH * 8 + firstBit);
    if (example->changedBytes > 1) {
        writeAnswer("other bytes changed: %d\n", example->changedBytes - 1);
    }
    return asNothing();
}

static Value runPlotPixel(Example *example) {
    Screen *screen = fillScreen(example->oldByte);
    plotPixel(screen, example->x, example->y, (Ink)example->ink);
    return describeChange(example, screen);
}

static Value plotRightPixel(Example *example) {
    Screen *screen = fillScreen(example->oldByte);
    modelPixel(screen, (Pixel){example->x, example->y}, (Ink)example->ink);
    return describeChange(example, screen);
}

static bool isOffScreen(const Trial *trial) {
    return (unsigned)trial->example.x >= SCREEN_WIDTH ||
           (unsigned)trial->example.y >= SCREEN_HEIGHT;
}

static bool isOnScreen(const Trial *trial) {
    return !isOffScreen(trial);
}

static bool changedNothing(const Trial *trial) {
    return trial->got.after.changedBytes == 0;
}

static bool isAtAnEdge(const Trial *trial) {
    const Example *example = &trial->example;
    return example->x % (SCREEN_WIDTH - 1) == 0 || example->y % (SCREEN_HEIGHT - 1) == 0;
}

static bool changedAnotherByte(const Trial *trial) {
    const Example *got = &trial->got.after;
    return got->changedBytes > 1 ||
           (got->changedBytes == 1 && got->firstIndex != got->y / 8 * SCREEN_WIDTH + got->x);
}

static bool changedAnotherBit(const Trial *trial) {
    const Example *got = &trial->got.after;
    return (got->firstChange & ~(1 << (got->y & 7))) != 0;
}

static bool isOnBlankScreen(const Trial *trial) {
    return trial->example.oldByte == 0;
}

static const Diagnosis DIAGNOSES[] = {
    {"guard-missing", THIS_ACCIDENT, NULL, isOffScreen,
     "This pixel is outside the screen. Which four questions must come first?"},
    {"wrong-byte", THIS_ACCIDENT, isOnScreen, leftTheArray,
     "This pixel is on the screen, but your byte is not. How many stripes lie above the pixel, and "
     "how many bytes has each?"},
    {"guard-missing", THIS_CALL, NULL, isOffScreen,
     "This pixel is outside the screen, yet you drew one. Which x and y are the first and the last "
     "that exist?"},
    {"wrong-byte", THIS_CALL, NULL, changedAnotherByte,
     "You changed a byte that does not hold this pixel. How many stripes lie above the pixel, and "
     "how many bytes has each?"},
    {"wrong-bit", THIS_CALL, isOnBlankScreen, changedAnotherBit,
     "The byte is right, but not the bit. How far down its stripe is the pixel, and which mask has "
     "just that bit?"},
    {"wipes-neighbours", THIS_CALL, NULL, changedAnotherBit,
     "Other pixels of this byte have changed. How do you change one bit and keep the other seven?"},
    {"edge-left-out", EVERY_FAILURE, changedNothing, isAtAnEdge,
     "You go wrong only at the screen's edge. Which x and y are the first and the last that "
     "exist?"},
    {"draws-nothing", THIS_CALL, isOnBlankScreen, changedNothing,
     "The pixel stayed light. Does your guard let it through, and does the byte get its new "
     "value?"},
    {"wrong-ink", THIS_CALL, NULL, hasFailed,
     "The pixel has the wrong shade. What does this ink do to a dark pixel, and to a light one?"},
    END_OF_DIAGNOSES,
};

static const Subject PLOT_PIXEL = {.call = "plotPixel(&screen, $x, $y, $text)",
                                   .given =
                                       "Before the call, every byte of the screen is $oldByte.",
                                   .run = runPlotPixel,
                                   .oracle = plotRightPixel,
                                   .answerName = "bytes",
                                   .diagnoses = DIAGNOSES};

static void expectPixel(int x, int y, int fill, Ink ink) {
    Example example = {.x = x, .y = y, .oldByte = fill, .ink = (int)ink};
    snprintf(example.text, sizeof example.text, "%s", ink == DARK_INK ? "DARK_INK" : "FLIP_INK");
    expectRight(&example);
}

START_TEST(a_pixel_is_one_bit_of_one_byte) {
    expectPixel(5, 2, 0, DARK_INK);
    expectPixel(5, 10, 0, DARK_INK);
    expectPixel(5, 10, 0, FLIP_INK);
    expectPixel(5, 10, 255, DARK_INK);
    expectPixel(5, 10, 255, FLIP_INK);
    for (int x = 0; x < SCREEN_WIDTH; x++) {
        expectPixel(x, x % SCREEN_HEIGHT, 0, (Ink)(x % 2));
    }
    Random random = seedRandom();
    for (int i = 0; i < 200; i++) {
        int oldByte = pickBelow(&random, 256);
        int y = pickBelow(&random, SCREEN_HEIGHT);
        expectPixel(pickBelow(&random, SCREEN_WIDTH), y, oldByte, (Ink)(i % 2));
    }
}
END_TEST

START_TEST(drawing_stops_at_the_edges_of_the_screen) {
    static const int XS[] = {0, 40, 83, 84, -1, 85, 256, -1000, 1000};
    static const int YS[] = {20, 0, 47, 48, -1, -8, 256, -1000, 1000};
    for (int i = 0; i < COUNT_OF(XS) * COUNT_OF(YS); i++) {
        expectPixel(XS[i % COUNT_OF(XS)], YS[i / COUNT_OF(XS)], 0, DARK_INK);
        expectPixel(XS[i % COUNT_OF(XS)], YS[i / COUNT_OF(XS)], 255, FLIP_INK);
    }
}
END_TEST

void addPixelTests(Suite *suite) {
    TCase *tests = addSubject(suite, &PLOT_PIXEL);
    tcase_add_test(tests, a_pixel_is_one_bit_of_one_byte);
    tcase_add_test(tests, drawing_stops_at_the_edges_of_the_screen);
}
