#include "master.h"

#include "any_search.h"
#include "drop_search.h"
#include "drop_tables.h"

/** tools/upkeep/bench/strength.c times these on the simulated chip. */
enum { DROP_EFFORT = 1600, LARGE_FIELD_EFFORT = 370, SMALL_FIELD_EFFORT = 1500, SMALL_FIELD = 3 };

static bool isDropGame(const Field *field) {
    return field->gravity && field->rows == DROP_ROWS && field->cols == DROP_COLS &&
           field->needed == DROP_NEEDED;
}

long findNanoEffort(const Field *field) {
    if (isDropGame(field)) {
        return DROP_EFFORT;
    }
    bool isSmall = field->rows <= SMALL_FIELD && field->cols <= SMALL_FIELD;
    return isSmall ? SMALL_FIELD_EFFORT : LARGE_FIELD_EFFORT;
}

Position chooseMaster(Field *field, Cell player, Search *search) {
    return isDropGame(field) ? chooseInDrop(field, player, search)
                             : chooseInAnyGame(field, player, search);
}
