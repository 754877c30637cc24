#include "undo_and_redo.h"

#include <stdlib.h>

// TODO: define a struct for one link of the list here, and then struct History.

History *createHistory(const Game *start) {
    // TODO: replace the lines below with your own code.
    (void)start;
    return NULL;
}

const Game *getCurrentGame(const History *history) {
    // TODO: replace the lines below with your own code.
    (void)history;
    return NULL;
}

bool recordGame(History *history, const Game *game) {
    // TODO: replace the lines below with your own code.
    (void)history;
    (void)game;
    return false;
}

bool undoGame(History *history) {
    // TODO: replace the lines below with your own code.
    (void)history;
    return false;
}

bool redoGame(History *history) {
    // TODO: replace the lines below with your own code.
    (void)history;
    return false;
}

void destroyHistory(History *history) {
    // TODO: replace the line below with your own code.
    (void)history;
}
