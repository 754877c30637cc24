#include "print_field.h"

#include <stdio.h>

char getSymbol(Cell cell) {
    if (cell == PLAYER_1) {
        return 'X';
    }
    if (cell == PLAYER_2) {
        return 'O';
    }
    return '.';
}

void printPlayer(Cell player) {
    if (player == PLAYER_1) {
        printf("Red (%c)\n", getSymbol(player));
    } else {
        printf("Yellow (%c)\n", getSymbol(player));
    }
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
