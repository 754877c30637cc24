#include "champion.h"
#include "window_ladder.h"

Position chooseChampion(Field *field, Cell player, Search *search) {
    return chooseLadderDefence(field, player, search);
}
