// Times and spans that do not fit into the Nano's int.
#include "buttons.h"
#include "cases.h"

static void noteElapsed(uint32_t since, uint32_t now, uint32_t span) {
    NOTE_CASE(hasElapsed(since, now, span), "hasElapsed(%u, %u, %u)", since, now, span);
}

/** Presses a new button that repeats, and looks at it again after a pause. */
static void noteSecondLook(uint32_t start, uint32_t pause, bool isClosed) {
    Button button = {.repeats = true};
    uint32_t now = start + pause;
    updateButton(&button, true, start);
    NOTE_CASE(updateButton(&button, isClosed, now),
              "updateButton(&arrow, %s, %u) after a press at %u", isClosed ? "true" : "false", now,
              start);
    NOTE_CASE(button.isDown,
              isClosed ? "isDown after a press at %u and a closed contact at %u"
                       : "isDown after a press at %u and an open contact at %u",
              start, now);
}

/** Lets a button repeat once, and looks at it again after a pause. */
static void noteThirdLook(uint32_t start, uint32_t pause) {
    Button button = {.repeats = true};
    updateButton(&button, true, start - FIRST_REPEAT_MS);
    updateButton(&button, true, start);
    NOTE_CASE(updateButton(&button, true, start + pause),
              "updateButton(&arrow, true, %u) after a repeat at %u", start + pause, start);
}

void runCases(void) {
    static const uint32_t STARTS[] = {1000, 40000, 100000, 4294967290};
    static const uint32_t PAUSES[] = {10, 200, 500, 40000, 65540};
    for (unsigned i = 0; i < sizeof STARTS / sizeof STARTS[0]; i++) {
        for (unsigned j = 0; j < sizeof PAUSES / sizeof PAUSES[0]; j++) {
            noteElapsed(STARTS[i], STARTS[i] + PAUSES[j], 20);
            noteElapsed(STARTS[i], STARTS[i] + PAUSES[j], 65550);
            noteSecondLook(STARTS[i], PAUSES[j], false);
            noteSecondLook(STARTS[i], PAUSES[j], true);
            noteThirdLook(STARTS[i], PAUSES[j]);
        }
    }
}
