#include "command_line.h"

#include <ctype.h>
#include <string.h>

typedef enum { GAME_OPTION, MOVES_OPTION, STARTER_OPTION, NO_OPTION } Option;

static void setRules(Field *field, int rows, int cols, int needed, bool gravity) {
    field->rows = rows;
    field->cols = cols;
    field->needed = needed;
    field->gravity = gravity;
}

bool chooseGame(Field *field, const char *name) {
    if (strcmp(name, "drop") == 0) {
        setRules(field, 6, 7, 4, true);
    } else if (strcmp(name, "matrix") == 0) {
        setRules(field, 8, 8, 4, false);
    } else if (strcmp(name, "tictactoe") == 0) {
        setRules(field, 3, 3, 3, false);
    } else if (strcmp(name, "five") == 0) {
        setRules(field, 15, 15, 5, false);
    } else {
        return false;
    }
    return true;
}

bool playText(Game *game, const char *text) {
    int index = 0;
    while (text[index] != '\0') {
        // A character that is no digit, or no letter, gives a column that playMove refuses.
        Position move = {0, text[index] - (game->field.gravity ? '1' : 'a')};
        index++;
        if (!game->field.gravity) {
            int number = 0;
            while (isdigit((unsigned char)text[index]) && number <= MAX_ROWS) {
                number = 10 * number + (text[index] - '0');
                index++;
            }
            move.row = number - 1;
        }
        if (!playMove(game, move)) {
            return false;
        }
    }
    return true;
}

static Option findOption(const char *word) {
    if (strcmp(word, "--game") == 0) {
        return GAME_OPTION;
    }
    if (strcmp(word, "--moves") == 0) {
        return MOVES_OPTION;
    }
    return strcmp(word, "--o-starts") == 0 ? STARTER_OPTION : NO_OPTION;
}

bool readArguments(Game *game, int argc, char *argv[]) {
    const char *name = "drop";
    const char *moves = "";
    Cell starter = PLAYER_1;
    for (int index = 1; index < argc; index++) {
        switch (findOption(argv[index])) {
        case GAME_OPTION:
            index++;
            name = argv[index];
            break;
        case MOVES_OPTION:
            index++;
            moves = argv[index];
            break;
        case STARTER_OPTION:
            starter = PLAYER_2;
            break;
        default:
            return false;
        }
    }
    // A value that is missing was read from argv[argc], which is NULL.
    if (name == NULL || moves == NULL || !chooseGame(&game->field, name)) {
        return false;
    }
    startGame(game, starter);
    return playText(game, moves);
}
