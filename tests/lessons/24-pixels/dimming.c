#include "pixel_subjects.h"

static Value writeColour(Colour colour) {
    noteAnswerEvent(RED, colour.red, 0);
    noteAnswerEvent(GREEN, colour.green, 0);
    noteAnswerEvent(BLUE, colour.blue, 0);
    writeAnswer("red %d, green %d, blue %d", colour.red, colour.green, colour.blue);
    return asNothing();
}

static Value runDimColour(Example *example) {
    return writeColour(dimColour(getColour(example), example->brightness));
}

static int scaleChannel(const Example *example, int channel) {
    return example->channels[channel] * example->brightness / UINT8_MAX;
}

static Value scaleColour(Example *example) {
    return writeColour((Colour){scaleChannel(example, RED), scaleChannel(example, GREEN),
                                scaleChannel(example, BLUE)});
}

static int readChannel(const Trial *trial, int channel) {
    return trial->got.events[channel].number;
}

/** Counts the channels whose error lies in a range. */
static int countErrors(const Trial *trial, int least, int most) {
    int count = 0;
    for (int channel = RED; channel <= BLUE; channel++) {
        int error = readChannel(trial, channel) - scaleChannel(&trial->example, channel);
        count += error >= least && error <= most;
    }
    return count;
}

static bool isBlackOrOne(const Trial *trial) {
    return (readChannel(trial, RED) | readChannel(trial, GREEN) | readChannel(trial, BLUE)) <= 1;
}

static bool isUnchanged(const Trial *trial) {
    const int *given = trial->example.channels;
    return readChannel(trial, RED) == given[RED] && readChannel(trial, GREEN) == given[GREEN] &&
           readChannel(trial, BLUE) == given[BLUE];
}

static bool hasSwappedChannels(const Trial *trial) {
    int count = 0;
    for (int channel = RED; channel <= BLUE; channel++) {
        int got = readChannel(trial, channel);
        count += got == scaleChannel(&trial->example, RED) ||
                 got == scaleChannel(&trial->example, GREEN) ||
                 got == scaleChannel(&trial->example, BLUE);
    }
    return count == 3;
}

static bool isOneTooLow(const Trial *trial) {
    return countErrors(trial, -1, 0) == 3;
}

static bool isOneTooHigh(const Trial *trial) {
    return countErrors(trial, 0, 1) == 3;
}

static bool isPartlyRight(const Trial *trial) {
    return countErrors(trial, 0, 0) > 0;
}

static const Diagnosis DIAGNOSES[] = {
    {"one-too-low", THIS_CALL, NULL, isOneTooLow,
     "You are out by just 1, downwards. Do you divide by exactly 255, and in whole numbers?"},
    {"one-too-high", THIS_CALL, NULL, isOneTooHigh,
     "You are out by just 1, upwards. Which way does the contract round, and what does it divide "
     "by?"},
    {"dims-to-black", THIS_CALL, NULL, isBlackOrOne,
     "Next to no light is left. Do you divide before you multiply, or keep the product in a type "
     "that ends at 255?"},
    {"not-dimmed", THIS_CALL, NULL, isUnchanged,
     "The colour has come back as it was. Do you return the one that you worked out?"},
    {"channels-mixed-up", THIS_CALL, NULL, hasSwappedChannels,
     "A channel has the value that belongs to another. In which order does a Colour list them?"},
    {"channel-differs", THIS_CALL, NULL, isPartlyRight,
     "Not all of the channels are wrong. Do all three get the same treatment?"},
    END_OF_DIAGNOSES,
};

const Subject DIM_COLOUR = {.call = "dimColour(colour, $brightness)",
                            .given = "The colour is red $red, green $green, blue $blue.",
                            .run = runDimColour,
                            .oracle = scaleColour,
                            .diagnoses = DIAGNOSES,
                            .answerName = "result"};
