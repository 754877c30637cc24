// Four in a row on the 8 x 8 panel. The game's loop is lesson 25. This file gives it what its
// header marks as `extern`, and adds the menu and the wiring test.
#include <string.h>

#include "arrows.h"
#include "clock.h"
#include "master.h"
#include "matrix.h"
#include "storage.h"
#include "window_ladder.h"
#include "ws2812.h"

enum { SHALLOW_DIVISOR = 20 };

static Console console;
static Choices choices;
static Search search;

uint32_t readClock(void) {
    return readMilliseconds();
}

bool isArrowPressed(Arrow arrow) {
    return isArrowClosed(arrow);
}

static bool hasStone(const Field *field, Cell player) {
    bool isFound = false;
    for (int cell = 0; cell < field->rows * field->cols; cell++) {
        isFound |= field->cells[cell / field->cols][cell % field->cols] == player;
    }
    return isFound;
}

Position chooseComputerMove(Field *field, Cell player) {
    Level level = choices.values[LEVEL];
    if (level == LADDER) {
        return chooseLadder(field, player, &search);
    }
    if (level == LADDER_DEFENCE) {
        return chooseLadderDefence(field, player, &search);
    }
    if (level == NOVICE) {
        return chooseNovice(field, player, &search);
    }
    if (!hasStone(field, player)) {
        rollDie(&search, 2); // So that each round is another game.
    }
    search.limit = findNanoEffort(field) / (level == SHALLOW_MASTER ? SHALLOW_DIVISOR : 1);
    search.visited = 0;
    return chooseMaster(field, player, &search);
}

void showFrame(Frame *frame) {
    startEffects(&console, frame, dimAsChosen(&choices, FAINT_WHITE));
}

static void showInChosenColours(void) {
    applyColours(&choices, &console);
    showConsole(&console);
}

static bool hasChanged(const Choices *before, Setting setting) {
    return before->values[setting] != choices.values[setting];
}

static void visitMenu(void) {
    Choices before = choices;
    runMenu(&choices);
    // The EEPROM wears out a little with each write.
    if (memcmp(&before, &choices, sizeof choices) != 0) {
        saveChoices(&choices);
    }
    if (hasChanged(&before, GAME) || hasChanged(&before, HUMANS) || hasChanged(&before, STARTER)) {
        startAsChosen(&choices, &console);
    } else {
        ignorePresses(&console);
        showInChosenColours();
    }
}

int main(void) {
    setUpPins();
    setUpArrows();
    setUpPanel(); // Its wait also gives the pull-ups time to raise the pins.
    startClock();
    if (isEnterPressed() || isAnyArrowClosed()) {
        runWiringTest();
    }
    search.random = takeSeed();
    choices = loadChoices();
    startAsChosen(&choices, &console);
    while (true) {
        Cell turn = console.game.isOver ? EMPTY : console.game.turn;
        updateConsole(&console);
        if (console.computer == EMPTY && !console.game.isOver && console.game.turn != turn) {
            showInChosenColours();
        }
        if (isArrowPressed(ARROW_LEFT) && isArrowPressed(ARROW_RIGHT)) {
            visitMenu();
        }
        updateEffects(&console);
        doze();
    }
}
