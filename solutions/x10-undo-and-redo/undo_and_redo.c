#include "undo_and_redo.h"

#include <stdlib.h>

typedef struct Link {
    Game game;
    struct Link *earlier;
    struct Link *later;
} Link;

struct History {
    Link *first;
    Link *current;
};

static Link *createLink(const Game *game, Link *earlier) {
    Link *link = malloc(sizeof *link);
    if (link != NULL) {
        link->game = *game;
        link->earlier = earlier;
        link->later = NULL;
    }
    return link;
}

static void freeFrom(Link *link) {
    while (link != NULL) {
        Link *later = link->later;
        free(link);
        link = later;
    }
}

History *createHistory(const Game *start) {
    History *history = malloc(sizeof *history);
    if (history == NULL) {
        return NULL;
    }
    history->first = createLink(start, NULL);
    if (history->first == NULL) {
        free(history);
        return NULL;
    }
    history->current = history->first;
    return history;
}

const Game *getCurrentGame(const History *history) {
    return &history->current->game;
}

bool recordGame(History *history, const Game *game) {
    Link *link = createLink(game, history->current);
    if (link == NULL) {
        return false;
    }
    freeFrom(history->current->later);
    history->current->later = link;
    history->current = link;
    return true;
}

bool undoGame(History *history) {
    if (history->current->earlier == NULL) {
        return false;
    }
    history->current = history->current->earlier;
    return true;
}

bool redoGame(History *history) {
    if (history->current->later == NULL) {
        return false;
    }
    history->current = history->current->later;
    return true;
}

void destroyHistory(History *history) {
    if (history != NULL) {
        freeFrom(history->first);
        free(history);
    }
}
