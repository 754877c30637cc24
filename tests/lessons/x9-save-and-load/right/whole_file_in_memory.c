#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "print_field.h"
#include "save_and_load.h"

bool saveGame(const Game *game, const char *path) {
    char text[400];
    const Field *field = &game->field;
    int used = snprintf(text, sizeof text, "%d %d %d %d\n%d %d\n%d %d %d %d\n", field->rows,
                        field->cols, field->needed, field->gravity, field->last.row,
                        field->last.col, game->starter, game->turn, game->isOver, game->winner);
    for (int row = field->rows; row-- > 0; text[used++] = '\n') {
        for (int col = 0; col < field->cols; col++) {
            text[used++] = getSymbol(field->cells[row][col]);
        }
    }
    FILE *file = fopen(path, "wb");
    if (file != NULL) {
        fwrite(text, 1, (size_t)used, file);
        fclose(file);
        return true;
    }
    return false;
}

static bool parse(char *text, Game *game) {
    long v[10];
    for (int i = 0; i < 10; i++) {
        char *start = text;
        v[i] = strtol(start, &text, 10);
        if (text == start || v[i] < -1 || v[i] > 15 || (v[i] < 0 && i != 4 && i != 5)) {
            return false;
        }
    }
    if (v[0] < 1 || v[1] < 1 || v[2] < 2 || v[3] > 1 || v[4] >= v[0] || v[5] >= v[1] ||
        (v[4] == -1) != (v[5] == -1) || v[6] < 1 || v[6] > 2 || v[7] < 1 || v[7] > 2 || v[8] > 1 ||
        v[9] > 2) {
        return false;
    }
    *game = (Game){{(int)v[0], (int)v[1], (int)v[2], v[3], {{EMPTY}}, {(int)v[4], (int)v[5]}},
                   v[6],
                   v[7],
                   v[8],
                   v[9]};
    long count = 0;
    for (; *text != '\0'; text++) {
        const char *symbols = ".XO \r\n\t";
        const char *found = strchr(symbols, *text);
        if (found == NULL || (found - symbols < 3 && count == v[0] * v[1])) {
            return false;
        }
        if (found - symbols < 3) {
            game->field.cells[v[0] - 1 - count / v[1]][count % v[1]] = (Cell)(found - symbols);
            count++;
        }
    }
    return count == v[0] * v[1];
}

LoadResult loadGame(Game *game, const char *path) {
    char text[4000] = "";
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        return NO_FILE;
    }
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    Game before = *game;
    if (parse(text, game)) {
        return LOADED;
    }
    *game = before;
    return DAMAGED;
}
