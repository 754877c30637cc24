#include <stdlib.h>
#include <string.h>

#include "command_line.h"

typedef struct {
    const char *name;
    int rows, cols, needed;
} Rules;

static const Rules RULES[4] = {
    {"drop", 6, 7, 4}, {"matrix", 8, 8, 4}, {"tictactoe", 3, 3, 3}, {"five", 15, 15, 5}};

bool chooseGame(Field *field, const char *name) {
    for (int i = 0; i < 4; i++) {
        if (!strcmp(RULES[i].name, name)) {
            field->rows = RULES[i].rows;
            field->cols = RULES[i].cols;
            field->needed = RULES[i].needed;
            field->gravity = i == 0;
            return true;
        }
    }
    return false;
}

bool playText(Game *game, const char *text) {
    while (*text) {
        Position where = {0, *text - '1'};
        if (game->field.gravity) {
            text++;
        } else {
            char *end = NULL;
            if (text[1] < '1' || text[1] > '9') {
                return false;
            }
            long row = strtol(text + 1, &end, 10);
            if (row > 15) {
                return false;
            }
            where = (Position){(int)row - 1, *text - 'a'};
            text = end;
        }
        if (!playMove(game, where)) {
            return false;
        }
    }
    return true;
}

bool readArguments(Game *game, int argc, char *argv[]) {
    int movesAt = 0;
    bool second = false;
    chooseGame(&game->field, "drop");
    for (int i = 1; i < argc; i++) {
        if (!strcmp(argv[i], "--o-starts")) {
            second = true;
        } else if (i + 1 < argc && !strcmp(argv[i], "--moves")) {
            movesAt = ++i;
        } else if (i + 1 == argc || strcmp(argv[i], "--game") != 0 ||
                   !chooseGame(&game->field, argv[++i])) {
            return false;
        }
    }
    startGame(game, second ? PLAYER_2 : PLAYER_1);
    return movesAt == 0 || playText(game, argv[movesAt]);
}
