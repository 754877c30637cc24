// An extra draws the discs and finds the clicks. In a program without it, plainer ways stand in.
#include <stdlib.h>

#include "screen.h"

#pragma weak drawStone
#pragma weak findClickedCell

static void drawDisc(Bitmap *bitmap, int diameter, Cell player) {
    if (drawStone != NULL) {
        drawStone(bitmap, diameter, player);
        return;
    }
    // A square with its corners cut off.
    for (int y = 0; y < diameter; y++) {
        for (int x = 0; x < diameter; x++) {
            int distance = abs(2 * x + 1 - diameter) + abs(2 * y + 1 - diameter);
            bitmap->pixels[y][x] = 5 * distance <= 7 * diameter ? RED_PAINT : NO_PAINT;
        }
    }
}

static void drawCross(Bitmap *bitmap, int size) {
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) {
            bool isOnArm = abs(x - y) <= size / 10 || abs(x + y + 1 - size) <= size / 10;
            bitmap->pixels[y][x] = isOnArm ? RED_PAINT : NO_PAINT;
        }
    }
}

void drawSprite(Bitmap *sprite, int diameter, Cell player, bool asCrossAndRing) {
    if (asCrossAndRing && player == PLAYER_1) {
        drawCross(sprite, diameter);
        return;
    }
    drawDisc(sprite, diameter, player);
    int rim = asCrossAndRing ? 1 + diameter / 8 : (2 * diameter + 1) / 5;
    // The hole tells the players apart without colour. Letters do that better.
    if (player == PLAYER_2 && diameter > 2 * rim && (asCrossAndRing || !drawsWithLetters())) {
        Bitmap hole = {0};
        drawDisc(&hole, diameter - 2 * rim, player);
        for (int y = 0; y < diameter - 2 * rim; y++) {
            for (int x = 0; x < diameter - 2 * rim; x++) {
                if (hole.pixels[y][x] != NO_PAINT) {
                    sprite->pixels[rim + y][rim + x] = NO_PAINT;
                }
            }
        }
    }
}

Position findCellAt(const Field *field, Grid grid, int x, int y) {
    if (findClickedCell != NULL) {
        return findClickedCell(field, grid, x, y);
    }
    for (int i = 0; i < field->rows * field->cols; i++) {
        int across = x - grid.left - i % field->cols * grid.cellWidth;
        int down = y - grid.top - i / field->cols * grid.cellHeight;
        if (across >= 0 && across < grid.cellWidth && down >= 0 && down < grid.cellHeight) {
            return (Position){field->rows - 1 - i / field->cols, i % field->cols};
        }
    }
    return NOWHERE;
}
