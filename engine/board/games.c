#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "board.h"
#include "catalogue.h"

int pickBelow(Random *random, int limit) {
    // Knuth's MMIX constants. rand() would give other games on another system.
    random->state = random->state * 6364136223846793005U + 1442695040888963407U;
    return (int)((random->state >> 33U) % (uint64_t)limit);
}

bool isPlayable(const Field *field, Position position) {
    return isOnField(field, position) && peekCell(field, position) == EMPTY &&
           (!field->gravity || position.row == findLanding(field, position.col).row);
}

Position findLanding(const Field *field, int col) {
    Position landing = {field->rows, col};
    while (landing.row > 0 && peekCell(field, moveAlong(landing, ALONG_COLUMN, -1)) == EMPTY) {
        landing.row--;
    }
    return landing;
}

bool playRandomMove(Field *field, Cell player, Random *random) {
    if (countCellsWith(field, EMPTY) == 0) {
        return false;
    }
    Position move = NOWHERE;
    while (!isPlayable(field, move)) {
        move.row = pickBelow(random, field->rows);
        move.col = pickBelow(random, field->cols);
    }
    putStone(field, move, player);
    return true;
}

static Field playRandomMoves(Shape shape, int count, Random *random) {
    Field field = makeField(shape);
    for (int i = 0; i < count; i++) {
        playRandomMove(&field, i % 2 == 0 ? PLAYER_1 : PLAYER_2, random);
    }
    return field;
}

Field makeFullField(Shape shape, Random *random) {
    return playRandomMoves(shape, shape.rows * shape.cols, random);
}

Field makeHalfFullField(Shape shape, Random *random) {
    return playRandomMoves(shape, shape.rows * shape.cols / 2, random);
}

const NamedGame GAMES[GAME_COUNT] = {
    {"drop", &DROP}, {"matrix", &MATRIX}, {"tictactoe", &TICTACTOE}, {"five", &FIVE}};

bool findGame(const char *name, Shape *shape) {
    for (int i = 0; i < COUNT_OF(GAMES); i++) {
        if (strcmp(name, GAMES[i].name) == 0) {
            *shape = *GAMES[i].shape;
            return true;
        }
    }
    return false;
}

/** Reads the move at the start of `text`, and returns how many characters it takes up. */
static int readMove(const Field *field, const char *text, Position *move) {
    *move = NOWHERE;
    int length = 1;
    if (field->gravity) {
        *move = findLanding(field, text[0] - '1');
    } else if (isalpha((unsigned char)text[0]) && isdigit((unsigned char)text[1])) {
        length += (int)strspn(text + 1, "0123456789");
        if (length <= 3) {
            move->row = (int)strtol(text + 1, NULL, 10) - 1;
            move->col = tolower((unsigned char)text[0]) - 'a';
        }
    }
    while (((unsigned char)text[length] & 0xC0U) == 0x80U) {
        length++; // The rest of a UTF-8 character.
    }
    return length;
}

Cell findMover(const Field *field) {
    return countCellsWith(field, PLAYER_1) > countCellsWith(field, PLAYER_2) ? PLAYER_2 : PLAYER_1;
}

bool takeMove(const Field *field, const char **moves, Position *move) {
    *moves += strspn(*moves, " \t\r");
    if (**moves == '\0') {
        return false;
    }
    *moves += readMove(field, *moves, move);
    return true;
}

void writeMove(bool gravity, Position move, char *text) {
    if (gravity) {
        snprintf(text, MOVE_SIZE, "%c", '1' + move.col);
    } else {
        snprintf(text, MOVE_SIZE, "%c%u", 'a' + move.col, (unsigned)(move.row + 1) % 100);
    }
}

/** `name` is the move as it is written, and `number` its place in the game. */
static bool isRefused(const Field *field, Position move, int number, const char *name,
                      char *problem, size_t size) {
    if (isWon(field) || countCellsWith(field, EMPTY) == 0) {
        snprintf(problem, size, translate("Move %d, \"%s\", comes after the end of the game."),
                 number, name);
    } else if (field->gravity && (move.col < 0 || move.col >= field->cols)) {
        snprintf(problem, size,
                 translate("Move %d, \"%s\", is not a column; use the digits 1 to %d."), number,
                 name, field->cols);
    } else if (field->gravity && !isOnField(field, move)) {
        snprintf(problem, size, translate("Move %d, \"%s\", goes into a full column."), number,
                 name);
    } else if (!isOnField(field, move)) {
        snprintf(problem, size, translate("Move %d, \"%s\", is not a cell; use a1 to %c%d."),
                 number, name, 'a' + field->cols - 1, field->rows);
    } else if (!isPlayable(field, move)) {
        snprintf(problem, size, translate("Move %d, \"%s\", goes onto a taken cell."), number,
                 name);
    } else {
        return false;
    }
    return true;
}

bool playMoves(Field *field, const char *moves, char *problem, size_t size) {
    int number = 0;
    for (moves += strspn(moves, " \t\r"); *moves != '\0'; moves += strspn(moves, " \t\r")) {
        Position move;
        int length = readMove(field, moves, &move);
        char name[64];
        snprintf(name, sizeof name, "%.*s", length, moves);
        number++;
        if (isRefused(field, move, number, name, problem, size)) {
            return false;
        }
        putStone(field, move, number % 2 == 1 ? PLAYER_1 : PLAYER_2);
        moves += length;
    }
    return true;
}
