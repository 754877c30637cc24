#include <ctype.h>
#include <stdio.h>

#include "save_and_load.h"

bool saveGame(const Game *game, const char *path) {
    FILE *out = fopen(path, "w");
    if (!out) {
        return false;
    }
    Field f = game->field;
    fprintf(out, "%d %d %d %d\n%d %d\n%d %d %d %d\n", f.rows, f.cols, f.needed, f.gravity,
            f.last.row, f.last.col, game->starter, game->turn, game->isOver, game->winner);
    for (int top = 1; top <= f.rows; top++) {
        for (int col = 0; col < f.cols; col++) {
            fputc(".XO"[f.cells[f.rows - top][col]], out);
        }
        fputc('\n', out);
    }
    fclose(out);
    return true;
}

static int nextSign(FILE *in) {
    int sign;
    do {
        sign = fgetc(in);
    } while (isspace(sign));
    return sign;
}

LoadResult loadGame(Game *game, const char *path) {
    static const int LOW[10] = {1, 1, 2, 0, -1, -1, 1, 1, 0, 0};
    static const int HIGH[10] = {15, 15, 15, 1, 14, 14, 2, 2, 1, 2};
    FILE *in = fopen(path, "r");
    if (!in) {
        return NO_FILE;
    }
    int n[10] = {0};
    bool ok = true;
    for (int i = 0; i < 10 && ok; i++) {
        ok = fscanf(in, "%d", &n[i]) == 1 && n[i] >= LOW[i] && n[i] <= HIGH[i];
    }
    Game g = {{n[0], n[1], n[2], n[3], {{EMPTY}}, {n[4], n[5]}}, n[6], n[7], n[8], n[9]};
    ok = ok && (isInside(&g.field, g.field.last) || n[4] + n[5] == -2);
    for (int i = 0; ok && i < n[0] * n[1]; i++) {
        int sign = nextSign(in);
        g.field.cells[n[0] - 1 - i / n[1]][i % n[1]] = (sign == 'X') + 2 * (sign == 'O');
        ok = sign == 'X' || sign == 'O' || sign == '.';
    }
    ok = ok && nextSign(in) == EOF;
    fclose(in);
    if (ok) {
        *game = g;
    }
    return ok ? LOADED : DAMAGED;
}
