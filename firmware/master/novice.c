#include "master.h"

/** It is careless in one move of this many. */
enum { LAPSE = 2 };

Position chooseNovice(Field *field, Cell player, Search *search) {
    Search glance = {search->random, 0, 0};
    Position move = chooseMaster(field, player, &glance);
    if (move.row < 0 || rollDie(search, LAPSE) != 0) {
        return move;
    }
    // It strays a little from the cell that it should have seen.
    Position near = {move.row + rollDie(search, 3) - 1, move.col + rollDie(search, 5) - 2};
    if (near.col < 0 || near.col >= field->cols) {
        return move;
    }
    for (near.row = field->gravity ? 0 : near.row; near.row >= 0 && near.row < field->rows;
         near.row++) {
        if (field->cells[near.row][near.col] == EMPTY) {
            return near;
        }
    }
    return move;
}
