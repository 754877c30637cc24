#include <stdlib.h>

#include "undo_and_redo.h"

struct History {
    Game *games;
    int room, count, place;
};

History *createHistory(const Game *start) {
    History *history = malloc(sizeof *history);
    Game *games = malloc(sizeof *games);
    if (history == NULL || games == NULL) {
        free(history);
        free(games);
        return NULL;
    }
    games[0] = *start;
    *history = (History){games, 1, 1, 0};
    return history;
}

const Game *getCurrentGame(const History *history) {
    return history->games + history->place;
}

bool recordGame(History *history, const Game *game) {
    Game copy = *game;
    if (history->place + 1 == history->room) {
        Game *larger = realloc(history->games, 2 * (size_t)history->room * sizeof(Game));
        if (larger == NULL) {
            return false;
        }
        history->games = larger;
        history->room *= 2;
    }
    history->games[++history->place] = copy;
    history->count = history->place + 1;
    return true;
}

bool undoGame(History *history) {
    bool can = history->place > 0;
    history->place -= can;
    return can;
}

bool redoGame(History *history) {
    bool can = history->place + 1 < history->count;
    history->place += can;
    return can;
}

void destroyHistory(History *history) {
    free(history != NULL ? history->games : NULL);
    free(history);
}
