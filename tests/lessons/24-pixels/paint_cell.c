#include <stdlib.h>
#include <string.h>

#include "message.h"
#include "pixel_subjects.h"

/** What the frame holds before the call. No test's colour has it in a channel. */
enum { OLD_BYTE = 238 };

/** The event for each byte that has changed. Its number is the index, its detail the value. */
enum { CHANGED_BYTE };

static Message nameByte(int byte, Colour colour) {
    if (byte == colour.red) {
        return makeMessage(" (red)");
    }
    if (byte == colour.green) {
        return makeMessage(" (green)");
    }
    return byte == colour.blue ? makeMessage(" (blue)") : (Message){""};
}

static Value writeChanges(const Example *example,
                          void (*paint)(Frame *, const Panel *, Position, Colour)) {
    Frame *frame = malloc(sizeof *frame);
    memset(frame, OLD_BYTE, sizeof *frame);
    const Panel panel = getPanel(example);
    Colour colour = getColour(example);
    paint(frame, &panel, example->position, colour);
    int count = 0;
    for (int i = 0; i < FRAME_SIZE; i++) {
        int byte = frame->bytes[i];
        if (byte != OLD_BYTE) {
            noteAnswerEvent(CHANGED_BYTE, i, byte);
            writeAnswer("LED %d, bytes[%d] = %d%s\n", i / 3, i, byte,
                        nameByte(byte, colour).packed);
            count++;
        }
    }
    if (count == 0) {
        writeAnswer("no byte has changed\n");
    }
    free(frame);
    return asNothing();
}

static Value runPaintCell(Example *example) {
    return writeChanges(example, paintCell);
}

static Value putCell(Example *example) {
    return writeChanges(example, putColour);
}

static bool changedTooFew(const Trial *trial) {
    return trial->got.eventCount < 3;
}

static bool changedTooMany(const Trial *trial) {
    return trial->got.eventCount > 3;
}

static bool tookLedForByte(const Trial *trial) {
    int first = trial->got.events[0].number;
    return first > 0 && 3 * first == trial->right.events[0].number;
}

static bool missedTheLed(const Trial *trial) {
    const AnswerEvent *got = trial->got.events;
    const AnswerEvent *right = trial->right.events;
    return got[0].number != right[0].number || got[2].number != right[2].number;
}

static bool swappedRedAndGreen(const Trial *trial) {
    const AnswerEvent *got = trial->got.events;
    const AnswerEvent *right = trial->right.events;
    return got[0].detail == right[1].detail && got[1].detail == right[0].detail;
}

static bool isRgb(const Trial *trial) {
    return getPanel(&trial->example).isRgb;
}

static const Diagnosis DIAGNOSES[] = {
    {"outside-the-frame", THIS_ACCIDENT, NULL, leftTheArray,
     "Which three bytes belong to LED 0, and which to LED 63?"},
    {"byte-left-out", THIS_CALL, NULL, changedTooFew,
     "Fewer than three bytes have changed. Does each channel, even a 0, go into a byte of its own "
     "in the caller's frame?"},
    {"other-bytes-changed", THIS_CALL, NULL, changedTooMany,
     "More than three bytes have changed. What should become of the other LEDs?"},
    {"led-for-byte", THIS_CALL, NULL, tookLedForByte,
     "Your first byte has the number of the LED. How many bytes do the LEDs before it take?"},
    {"wrong-bytes", THIS_CALL, NULL, missedTheLed,
     "These are not the bytes of this cell's LED. Which function knows the LED, and where do its "
     "bytes begin?"},
    {"grb-for-rgb", THIS_CALL, isRgb, swappedRedAndGreen,
     "You put green first, but this panel wants red first. Do you ask the panel?"},
    {"rgb-for-grb", THIS_CALL, NULL, swappedRedAndGreen,
     "You put red first, so red stones would shine green. What comes first if isRgb is false?"},
    {"wrong-channels", THIS_CALL, NULL, hasFailed,
     "You change the right bytes, but to other values. Which channel belongs in each, whatever "
     "it held before?"},
    END_OF_DIAGNOSES,
};

const Subject PAINT_CELL = {.call = "paintCell(&frame, &panel, $position, colour)",
                            .given = "$text The colour is red $red, green $green, blue $blue.",
                            .run = runPaintCell,
                            .oracle = putCell,
                            .diagnoses = DIAGNOSES,
                            .answerName = "changes"};
