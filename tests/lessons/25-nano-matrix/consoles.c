#include <stdlib.h>
#include <string.h>

#include "console_test.h"
#include "message.h"

/** Not even an empty cell is black, so that it can be told from what lies outside the field. */
static const Ink INKS[] = {{'.', {48, 32, 64}}, {'X', {200, 30, 0}}, {'O', {10, 180, 70}},
                           {'+', {90, 0, 250}}, {'-', {0, 0, 0}},    {0}};

// Translators: The buttons of the console.
const char *const BUTTON_NAMES[BUTTON_COUNT] = {N_("left"), N_("right"), N_("up"), N_("down"),
                                                N_("Enter")};

Button *getButton(Console *console, int button) {
    return button == ENTER ? &console->enter : &console->arrows[button];
}

Console *setUpConsole(const Example *example) {
    // On the heap, where AddressSanitizer fences it in.
    static Console *console;
    if (console == NULL) {
        console = malloc(sizeof *console);
    }
    const Field *field = &example->field;
    Cell winner = isWon(field) ? peekCell(field, field->last) : EMPTY;
    *console = (Console){.panel = getPanel(example),
                         .colours = {INKS[0].colour, INKS[1].colour, INKS[2].colour},
                         .cursorColour = INKS[3].colour,
                         .computer = (Cell)example->computer,
                         .game = {.field = *field,
                                  .starter = (Cell)example->starter,
                                  .turn = example->player,
                                  .isOver = winner != EMPTY || countCellsWith(field, EMPTY) == 0,
                                  .winner = winner},
                         .cursor = example->position};
    for (int arrow = 0; arrow < ARROW_COUNT; arrow++) {
        console->arrows[arrow].repeats = true;
    }
    world = (World){.now = (uint32_t)example->clock};
    closeContacts(0);
    traceField(&console->game.field);
    return console;
}

void adaptToConsole(Example *example) {
    if (example->starter == EMPTY) {
        example->starter = PLAYER_1;
        example->milliamps = NO_LIMIT;
        example->player = findMover(&example->field);
        example->position = settleOnField(&example->field, (Position){0, 0});
    }
}

void writeShownFrame(const Example *example) {
    const Panel panel = getPanel(example);
    Sight best = seeFrame(&world.frame, &panel, INKS, 0);
    int bestHalvings = 0;
    for (int halvings = 1; halvings <= 8 && countSymbol(&best, '?') > 0; halvings++) {
        Sight sight = seeFrame(&world.frame, &panel, INKS, halvings);
        if (countSymbol(&sight, '?') < countSymbol(&best, '?')) {
            best = sight;
            bestHalvings = halvings;
        }
    }
    writeSight(&best);
    noteAnswerEvent(HALVINGS, bestHalvings, 0);
    writeAnswer("halvings: %d, which leaves %d mA\n", bestHalvings, measureCurrent(&world.frame));
}

enum { PROBE_STEP_MS = 10, PROBE_MS = 2 * FIRST_REPEAT_MS };

/** Only what a button does is judged. How it keeps its notes is lesson 22's business. */
static void writeButton(Button button, int which, bool (*update)(Button *, bool, uint32_t)) {
    Button held = button;
    int event = 0;
    while (event < PROBE_MS && !update(&held, true, world.now + (uint32_t)event)) {
        event += PROBE_STEP_MS;
    }
    int release = 0;
    for (; release < PROBE_MS; release += PROBE_STEP_MS) {
        update(&button, false, world.now + (uint32_t)release);
        if (!button.isDown) {
            break;
        }
    }
    ButtonState state = release == 0 ? IS_FREE : event == PROBE_MS ? IS_BUSY : WILL_REPEAT;
    noteAnswerEvent(BUTTON, (int)state, which);
    Message name = makePlainMessage(BUTTON_NAMES[which]);
    if (state == IS_FREE) {
        // Translators: This and the next two start with a button's name. Widen %-5s to fit. 35
        // characters are shown.
        writeAnswer("%-5s can be pressed at once\n", name.packed);
    } else if (state == IS_BUSY) {
        writeAnswer("%-5s busy %d ms, no repeat\n", name.packed, release);
    } else {
        writeAnswer("%-5s busy %d ms, repeat in %d ms\n", name.packed, release, event);
    }
}

void writeButtons(Console *console, bool (*update)(Button *, bool, uint32_t)) {
    for (int button = 0; button < BUTTON_COUNT; button++) {
        writeButton(*getButton(console, button), button, update);
    }
}

AnswerEvent findSlip(const Trial *trial) {
    return findDifferingEvent(&trial->got, &trial->right);
}
