#include "champion.h"

#include "blocker.h"
#include "drop_stone.h"
#include "turns.h"

Position chooseChampion(Field *field, Cell player, Search *search) {
    // TODO: replace the lines below with your own code.
    (void)field;
    (void)player;
    (void)search;
    Position none = {-1, -1};
    return none;
}
