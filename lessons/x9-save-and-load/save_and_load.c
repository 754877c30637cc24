#include "save_and_load.h"

#include <stdio.h>

#include "print_field.h"

bool saveGame(const Game *game, const char *path) {
    // TODO: replace the lines below with your own code.
    (void)game;
    (void)path;
    return false;
}

LoadResult loadGame(Game *game, const char *path) {
    // TODO: replace the lines below with your own code.
    (void)game;
    (void)path;
    return NO_FILE;
}
