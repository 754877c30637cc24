#include <string.h>

#include "command_line.h"

bool chooseGame(Field *field, const char *name) {
    int side = 0;
    side += strcmp(name, "tictactoe") == 0 ? 3 : 0;
    side += strcmp(name, "drop") == 0 ? 7 : 0;
    side += strcmp(name, "matrix") == 0 ? 8 : 0;
    side += strcmp(name, "five") == 0 ? 15 : 0;
    switch (side) {
    case 0:
        return false;
    case 3:
        field->needed = 3;
        break;
    case 15:
        field->needed = 5;
        break;
    default:
        field->needed = 4;
    }
    field->gravity = side == 7;
    field->cols = side;
    field->rows = side - field->gravity;
    return true;
}

bool playText(Game *game, const char *text) {
    if (strlen(text) == 0) {
        return true;
    }
    if (game->field.gravity) {
        return playMove(game, (Position){0, text[0] - '1'}) && playText(game, text + 1);
    }
    size_t digits = strspn(text + 1, "0123456789");
    if (digits < 1 || digits > 2) {
        return false;
    }
    int row = digits == 1 ? text[1] - '1' : (text[1] - '0') * 10 + text[2] - '1';
    return playMove(game, (Position){row, text[0] - 'a'}) && playText(game, text + 1 + digits);
}

static int find(int argc, char *argv[], const char *option) {
    while (--argc > 0 && strcmp(argv[argc], option) != 0) {
    }
    return argc;
}

bool readArguments(Game *game, int argc, char *argv[]) {
    int name = find(argc, argv, "--game");
    int moves = find(argc, argv, "--moves");
    int second = find(argc, argv, "--o-starts");
    if (argc != 1 + 2 * (name > 0) + 2 * (moves > 0) + (second > 0) ||
        !chooseGame(&game->field, name > 0 ? argv[name + 1] : "drop")) {
        return false;
    }
    startGame(game, second > 0 ? PLAYER_2 : PLAYER_1);
    return playText(game, moves > 0 ? argv[moves + 1] : "");
}
