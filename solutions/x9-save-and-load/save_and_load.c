#include "save_and_load.h"

#include <stdio.h>

#include "print_field.h"

bool saveGame(const Game *game, const char *path) {
    FILE *file = fopen(path, "w");
    if (file == NULL) {
        return false;
    }
    const Field *field = &game->field;
    fprintf(file, "%d %d %d %d\n", field->rows, field->cols, field->needed, field->gravity);
    fprintf(file, "%d %d\n", field->last.row, field->last.col);
    fprintf(file, "%d %d %d %d\n", game->starter, game->turn, game->isOver, game->winner);
    for (int row = field->rows - 1; row >= 0; row--) {
        for (int col = 0; col < field->cols; col++) {
            fprintf(file, "%c", getSymbol(field->cells[row][col]));
        }
        fprintf(file, "\n");
    }
    return fclose(file) == 0;
}

/** A fault clears `isGood`, so one look at it does for many numbers. */
static int readNumber(FILE *file, int least, int most, bool *isGood) {
    int number = 0;
    if (fscanf(file, "%d", &number) != 1 || number < least || number > most) {
        *isGood = false;
    }
    return number;
}

static bool readCell(FILE *file, Cell *cell) {
    char symbol = '?';
    if (fscanf(file, " %c", &symbol) != 1) {
        return false;
    }
    *cell = symbol == 'X' ? PLAYER_1 : (symbol == 'O' ? PLAYER_2 : EMPTY);
    return getSymbol(*cell) == symbol;
}

static bool readGame(FILE *file, Game *game) {
    bool isGood = true;
    Field *field = &game->field;
    field->rows = readNumber(file, 1, MAX_ROWS, &isGood);
    field->cols = readNumber(file, 1, MAX_COLS, &isGood);
    field->needed = readNumber(file, 2, MAX_COLS, &isGood);
    field->gravity = readNumber(file, 0, 1, &isGood);
    field->last.row = readNumber(file, -1, field->rows - 1, &isGood);
    field->last.col = readNumber(file, -1, field->cols - 1, &isGood);
    game->starter = readNumber(file, PLAYER_1, PLAYER_2, &isGood);
    game->turn = readNumber(file, PLAYER_1, PLAYER_2, &isGood);
    game->isOver = readNumber(file, 0, 1, &isGood);
    game->winner = readNumber(file, EMPTY, PLAYER_2, &isGood);
    if (!isGood || (field->last.row < 0) != (field->last.col < 0)) {
        return false;
    }
    for (int row = field->rows - 1; row >= 0; row--) {
        for (int col = 0; col < field->cols; col++) {
            if (!readCell(file, &field->cells[row][col])) {
                return false;
            }
        }
    }
    char more = '?';
    return fscanf(file, " %c", &more) == EOF;
}

LoadResult loadGame(Game *game, const char *path) {
    FILE *file = fopen(path, "r");
    if (file == NULL) {
        return NO_FILE;
    }
    Game loaded = {0};
    bool isWhole = readGame(file, &loaded);
    fclose(file);
    if (!isWhole) {
        return DAMAGED;
    }
    *game = loaded;
    return LOADED;
}
