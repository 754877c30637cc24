// Looks the symbols and the names up in tables.
#include "print_field.h"

#include <stdio.h>

static const char SYMBOLS[] = {[EMPTY] = '.', [PLAYER_1] = 'X', [PLAYER_2] = 'O'};
static const char *const NAMES[] = {[PLAYER_1] = "Red", [PLAYER_2] = "Yellow"};

char getSymbol(Cell cell) {
    return SYMBOLS[cell];
}

void printPlayer(Cell player) {
    printf("%s (%c)\n", NAMES[player], getSymbol(player));
}

void printField(const Field *field) {
    // A terminal prints from the top down, and row 0 is the bottom.
    for (int row = field->rows - 1; row >= 0; row--) {
        for (int col = 0; col < field->cols; col++) {
            printf("%c ", getSymbol(field->cells[row][col]));
        }
        printf("\n");
    }
}
