#include "opponents.h"

#include <strings.h>

#include "alpha_beta.h"
#include "base.h"
#include "blocker.h"
#include "champion.h"
#include "master.h"
#include "negamax.h"
#include "open_lines.h"
#include "window_ladder.h"

// A program does without the opponents whose lessons it has no file for.
#pragma weak chooseRandom
#pragma weak chooseBlocker
#pragma weak chooseOpenLines
#pragma weak chooseLadder
#pragma weak chooseLadderDefence
#pragma weak chooseNegamax
#pragma weak chooseAlphaBeta
#pragma weak chooseChampion

/** Gives one of these depths: the more moves a field offers, the less far ahead there is time for.
 */
static long pickDepth(const Field *field, int withGravity, int onPanel) {
    int cells = field->rows * field->cols;
    if (cells <= 9) {
        return cells;
    }
    if (field->gravity) {
        return withGravity;
    }
    return cells <= 64 ? onPanel : 2;
}

static long findNegamaxDepth(const Field *field) {
    return pickDepth(field, 4, 2);
}

static long findAlphaBetaDepth(const Field *field) {
    return pickDepth(field, 6, 3);
}

const Opponent OPPONENTS[OPPONENT_COUNT] = {
    {"random", "chooseRandom", chooseRandom, NULL},
    {"blocker", "chooseBlocker", chooseBlocker, NULL},
    {"open-lines", "chooseOpenLines", chooseOpenLines, NULL},
    {"ladder", "chooseLadder", chooseLadder, NULL},
    {"ladder-defence", "chooseLadderDefence", chooseLadderDefence, NULL},
    {"negamax", "chooseNegamax", chooseNegamax, findNegamaxDepth},
    {"alpha-beta", "chooseAlphaBeta", chooseAlphaBeta, findAlphaBetaDepth},
    {"master", NULL, chooseMaster, findNanoEffort},
    {"novice", NULL, chooseNovice, NULL},
    {"champion", "chooseChampion", chooseChampion, NULL},
};

Position askOpponent(const Opponent *opponent, const Field *field, Cell player, uint32_t *random,
                     long limit) {
    Field copy = *field;
    Search search = {.random = *random, .limit = limit};
    if (limit == 0 && opponent->findLimit != NULL) {
        search.limit = opponent->findLimit(field);
    }
    Position move = opponent->choose(&copy, player, &search);
    *random = (uint32_t)search.random;
    return move;
}

const Opponent *findOpponent(const char *name) {
    Text names = {""};
    for (int i = 0; i < OPPONENT_COUNT; i++) {
        if (strcasecmp(OPPONENTS[i].name, name) == 0) {
            return &OPPONENTS[i];
        }
        names = makeText("%s%s%s", names.text, i > 0 ? ", " : "", OPPONENTS[i].name);
    }
    complain("There is no opponent \"%s\". Choose one of these:\n%s", name, names.text);
    return NULL;
}
