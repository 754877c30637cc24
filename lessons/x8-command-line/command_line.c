#include "command_line.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

bool chooseGame(Field *field, const char *name) {
    // TODO: replace the lines below with your own code.
    (void)field;
    (void)name;
    return false;
}

bool playText(Game *game, const char *text) {
    // TODO: replace the lines below with your own code.
    (void)game;
    (void)text;
    return false;
}

bool readArguments(Game *game, int argc, char *argv[]) {
    // TODO: replace the lines below with your own code.
    (void)game;
    (void)argc;
    (void)argv;
    return false;
}
