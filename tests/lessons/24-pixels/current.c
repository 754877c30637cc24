// estimateCurrent and limitCurrent.
#include <stdlib.h>
#include <string.h>

#include "pixel_subjects.h"

#define PICTURE                                                                                    \
    "LEDs $firstLit to $lastLit each have the bytes $red, $green, $blue. Any other byte is "       \
    "$otherBytes."

Frame getFrame(const Example *example) {
    Frame frame;
    for (int i = 0; i < FRAME_SIZE; i++) {
        bool isLit = i / 3 >= example->firstLit && i / 3 <= example->lastLit;
        frame.bytes[i] = isLit ? example->channels[i % 3] : example->otherBytes;
    }
    return frame;
}

/** On the heap, AddressSanitizer fences the frame in. */
static Frame *allocateFrame(const Example *example) {
    Frame *frame = malloc(sizeof *frame);
    *frame = getFrame(example);
    return frame;
}

static Value runEstimateCurrent(Example *example) {
    Frame *frame = allocateFrame(example);
    int milliamps = estimateCurrent(frame);
    free(frame);
    return asInt(milliamps);
}

static Value measureFrame(Example *example) {
    Frame frame = getFrame(example);
    return asInt(measureCurrent(&frame));
}

static int findError(const Trial *trial) {
    return trial->got.value.number - trial->right.value.number;
}

static bool forgotIdleCurrent(const Trial *trial) {
    return findError(trial) == -LED_COUNT * IDLE_MILLIAMPS;
}

static bool isDark(const Trial *trial) {
    Frame frame = getFrame(&trial->example);
    return sumBytes(&frame) == 0;
}

/** Tells whether the answer is what comes of counting only the first bytes, in a narrow type. */
static bool fitsSum(const Trial *trial, int byteCount, int sumLimit, int productLimit) {
    Frame frame = getFrame(&trial->example);
    memset(frame.bytes + byteCount, 0, (size_t)(FRAME_SIZE - byteCount));
    int product = sumBytes(&frame) % sumLimit * CHANNEL_MILLIAMPS % productLimit;
    return trial->got.value.number == product / 255 + LED_COUNT * IDLE_MILLIAMPS;
}

static bool stoppedEarly(const Trial *trial) {
    return fitsSum(trial, LED_COUNT, INT32_MAX, INT32_MAX) ||
           fitsSum(trial, FRAME_SIZE - 1, INT32_MAX, INT32_MAX);
}

static bool rolledOver(const Trial *trial) {
    return fitsSum(trial, FRAME_SIZE, UINT8_MAX + 1, INT32_MAX) ||
           fitsSum(trial, FRAME_SIZE, INT32_MAX, UINT16_MAX + 1);
}

/** Each division of a byte by 255 can lose less than 1 mA, and one of the sum less than 20. */
static bool isALittleLow(const Trial *trial) {
    return findError(trial) < 0 && findError(trial) > -FRAME_SIZE;
}

static bool isTooHigh(const Trial *trial) {
    return findError(trial) > 0;
}

static const Diagnosis ESTIMATE_DIAGNOSES[] = {
    {"outside-the-frame", THIS_ACCIDENT, NULL, leftTheArray, "Which is the frame's last byte?"},
    {"idle-current-missing", THIS_CALL, isDark, forgotIdleCurrent,
     "You say that a dark panel draws nothing. What does an LED need even when it is dark?"},
    {"idle-current-wrong", THIS_CALL, isDark, hasFailed,
     "All bytes are 0, so only the idle current counts. How many LEDs draw it, and what does your "
     "sum start from?"},
    {"bytes-left-out", EVERY_CALL, NULL, stoppedEarly,
     "Your answers are right for the first part of the frame alone. How many bytes does it have?"},
    {"type-too-narrow", EVERY_CALL, NULL, rolledOver,
     "Your answers are those of a number that has rolled over. How large can the sum get, and "
     "the sum times 20? Do your types hold that?"},
    {"estimate-too-low", THIS_CALL, NULL, isALittleLow,
     "Your answer is too low. Does every byte count? And each division throws a remainder away: "
     "do you divide only once, by 255, after adding and multiplying?"},
    {"estimate-too-high", THIS_CALL, NULL, isTooHigh,
     "Your answer is too high. Does each byte count once, and do you divide by 255 and round "
     "down?"},
    {"estimate-far-too-low", THIS_CALL, NULL, hasFailed,
     "Your answer is far too low. Does every byte count, does the sum fit its type, and do you "
     "divide last?"},
    END_OF_DIAGNOSES,
};

const Subject ESTIMATE_CURRENT = {.call = "estimateCurrent(&frame)",
                                  .given = PICTURE,
                                  .run = runEstimateCurrent,
                                  .oracle = measureFrame,
                                  .diagnoses = ESTIMATE_DIAGNOSES};

static Value writeFrame(const Frame *frame) {
    writeAnswer("draws %d mA\n", measureCurrent(frame));
    for (int first = 0, next = 1; first < LED_COUNT; next++) {
        const uint8_t *led = &frame->bytes[3 * first];
        if (next == LED_COUNT || memcmp(led, &frame->bytes[3 * next], 3) != 0) {
            writeAnswer("LEDs %d to %d: %d, %d, %d\n", first, next - 1, led[0], led[1], led[2]);
            first = next;
        }
    }
    return asNothing();
}

/** A call leaves the count of its halvings in its example, or else this. */
enum { UNEVEN = -1 };

static int countHalvings(Frame before, const Frame *after) {
    for (int halvings = 0; halvings <= 8; halvings++) {
        if (memcmp(&before, after, sizeof before) == 0) {
            return halvings;
        }
        halveFrame(&before);
    }
    return UNEVEN;
}

static Value runLimitCurrent(Example *example) {
    Frame *frame = allocateFrame(example);
    limitCurrent(frame, example->milliamps);
    writeFrame(frame);
    example->halvings = countHalvings(getFrame(example), frame);
    free(frame);
    return asNothing();
}

static Value limitFrame(Example *example) {
    Frame frame = getFrame(example);
    example->halvings = halveToFit(&frame, example->milliamps);
    return writeFrame(&frame);
}

static int getHalvings(const Outcome *outcome) {
    return outcome->after.halvings;
}

static bool halvedUnevenly(const Trial *trial) {
    return getHalvings(&trial->got) == UNEVEN;
}

static bool didNothing(const Trial *trial) {
    return getHalvings(&trial->got) == 0;
}

static bool halvedTooSeldom(const Trial *trial) {
    return getHalvings(&trial->got) < getHalvings(&trial->right);
}

static bool endsAtTheLimit(const Trial *trial) {
    Frame frame = getFrame(&trial->example);
    halveToFit(&frame, trial->example.milliamps);
    return measureCurrent(&frame) == trial->example.milliamps;
}

static const Diagnosis LIMIT_DIAGNOSES[] = {
    {"outside-the-frame", THIS_ACCIDENT, NULL, leftTheArray, "Which is the frame's last byte?"},
    {"loop-never-ends", THIS_ACCIDENT, NULL, neverReturned,
     "Do you estimate afresh after each halving? And does a picture that draws exactly the limit "
     "end your loop?"},
    {"not-halved-evenly", THIS_CALL, NULL, halvedUnevenly,
     "No number of halvings gives your bytes. Does each round divide all 192 by 2, rounding down?"},
    {"not-limited", THIS_CALL, NULL, didNothing,
     "The picture draws too much, and is as it was. Do you compare its estimate with milliamps, "
     "and store the halves in the frame?"},
    {"halves-too-seldom", THIS_CALL, NULL, halvedTooSeldom,
     "You have halved the picture, but it still draws too much. What if once more is needed?"},
    {"halves-at-the-limit", THIS_CALL, NULL, endsAtTheLimit,
     "You halve a picture that draws exactly the limit. Is that too much?"},
    {"halves-too-often", THIS_CALL, NULL, hasFailed,
     "You halve a picture that fits already. Do you compare a fresh estimate with milliamps before "
     "each round?"},
    END_OF_DIAGNOSES,
};

const Subject LIMIT_CURRENT = {.call = "limitCurrent(&frame, $milliamps)",
                               .given = PICTURE,
                               .run = runLimitCurrent,
                               .oracle = limitFrame,
                               .diagnoses = LIMIT_DIAGNOSES,
                               .answerName = "frame"};
