#include <stdlib.h>

#include "undo_and_redo.h"

struct Card {
    struct Card *below;
    Game game;
};

struct History {
    Game start;
    struct Card *done, *undone;
};

History *createHistory(const Game *start) {
    History *made = calloc(1, sizeof(History));
    if (made) {
        made->start = *start;
    }
    return made;
}

const Game *getCurrentGame(const History *history) {
    return history->done ? &history->done->game : &history->start;
}

static void discard(struct Card *card) {
    if (card) {
        discard(card->below);
        free(card);
    }
}

bool recordGame(History *history, const Game *game) {
    struct Card *card = malloc(sizeof(struct Card));
    if (!card) {
        return false;
    }
    *card = (struct Card){history->done, *game};
    history->done = card;
    discard(history->undone);
    history->undone = NULL;
    return true;
}

static bool shift(struct Card **from, struct Card **to) {
    struct Card *card = *from;
    if (!card) {
        return false;
    }
    *from = card->below;
    card->below = *to;
    *to = card;
    return true;
}

bool undoGame(History *history) {
    return shift(&history->done, &history->undone);
}

bool redoGame(History *history) {
    return shift(&history->undone, &history->done);
}

void destroyHistory(History *history) {
    if (!history) {
        return;
    }
    discard(history->done);
    discard(history->undone);
    free(history);
}
