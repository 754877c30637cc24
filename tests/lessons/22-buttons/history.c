#include "history.h"

#include <stdlib.h>
#include <string.h>

#include "buttons.h"
#include "message.h"

static bool skipWord(const char **text, const char *word) {
    bool isThere = strncmp(*text, word, strlen(word)) == 0;
    *text += isThere ? strlen(word) : 0;
    return isThere;
}

History readStory(bool repeats, const char *story) {
    History history = {.repeats = repeats};
    do {
        Look *look = &history.looks[history.count++];
        char *end = NULL;
        look->time = strtoll(story, &end, 10);
        story = end;
        look->isClosed = skipWord(&story, " closed");
        skipWord(&story, " open");
        look->isEvent = skipWord(&story, " event");
    } while (history.count < MOST_LOOKS && skipWord(&story, ","));
    if (*story != '\0') {
        ck_abort_msg("The suite has a malformed story, at: %s", story);
    }
    return history;
}

bool wasDownBefore(const History *history, int index) {
    return index > 0 && history->looks[index - 1].isDown;
}

static bool isClosedAt(const History *history, int index) {
    return history->looks[index].isClosed;
}

static bool isPressAt(const History *history, int index) {
    return isClosedAt(history, index) && !wasDownBefore(history, index);
}

static bool isEventAt(const History *history, int index) {
    return history->looks[index].isEvent;
}

static int64_t measureSince(const History *history, int index,
                            bool (*isWanted)(const History *history, int index)) {
    for (int earlier = index - 1; earlier >= 0; earlier--) {
        if (isWanted(history, earlier)) {
            return history->looks[index].time - history->looks[earlier].time;
        }
    }
    return -1;
}

int64_t measureSinceClosed(const History *history, int index) {
    return measureSince(history, index, isClosedAt);
}

int64_t measureSincePress(const History *history, int index) {
    return measureSince(history, index, isPressAt);
}

int64_t measureSinceEvent(const History *history, int index) {
    return measureSince(history, index, isEventAt);
}

// Unlike the reference, it decides by searching the earlier looks.
void workOutHistory(History *history) {
    for (int i = 0; i < history->count; i++) {
        Look *look = &history->looks[i];
        bool isRepeatDue = history->repeats && measureSincePress(history, i) >= FIRST_REPEAT_MS &&
                           measureSinceEvent(history, i) >= NEXT_REPEAT_MS;
        look->isEvent = isPressAt(history, i) || (look->isClosed && isRepeatDue);
        look->isDown = look->isClosed ||
                       (wasDownBefore(history, i) && measureSinceClosed(history, i) < RELEASE_MS);
        history->closedAt = look->isClosed ? look->time : history->closedAt;
        history->pressedAt = isPressAt(history, i) ? look->time : history->pressedAt;
        history->firedAt = look->isEvent ? look->time : history->firedAt;
    }
}

// An Example has no member for a history. This lesson has no field, so the cells have room for it.
_Static_assert(sizeof(History) <= sizeof((Field){0}.cells), "A history must fit into the cells.");

void packHistory(Example *example, const History *history) {
    memcpy(example->field.cells, history, sizeof *history);
}

History unpackHistory(const Example *example) {
    History history;
    memcpy(&history, example->field.cells, sizeof history);
    return history;
}

static int countDigits(uint32_t number) {
    return number < 10 ? 1 : 1 + countDigits(number / 10);
}

void answerWithHistory(Example *example, const History *history) {
    // A history that rolls over has its longest number first.
    int first = countDigits((uint32_t)history->looks[0].time);
    int last = countDigits((uint32_t)history->looks[history->count - 1].time);
    for (int i = 0; i < history->count; i++) {
        const Look *look = &history->looks[i];
        // Translators: closed or open, event or -, down or up. Widen the columns to fit, up to 35
        // characters in all.
        writeAnswer(N_("%*u ms  %-6s  %-5s  %s"), first > last ? first : last, (unsigned)look->time,
                    // Translators: A button's contact.
                    makePlainMessage(look->isClosed ? N_("closed") : N_("open")).packed,
                    makePlainMessage(look->isEvent ? N_("event") : "-").packed,
                    // Translators: The button counts as pressed, or as released.
                    makePlainMessage(look->isDown ? N_("down\n") : N_("up\n")).packed);
        example->eventBits |= look->isEvent << i;
        example->downBits |= look->isDown << i;
    }
    if (history->showsStamps) {
        writeAnswer("then closedAt is %u\nand pressedAt is %u\nand firedAt is %u\n",
                    (unsigned)history->closedAt, (unsigned)history->pressedAt,
                    (unsigned)history->firedAt);
    }
    example->hasChangedRepeats = history->repeats != unpackHistory(example).repeats;
    if (example->hasChangedRepeats) {
        writeAnswer("repeats has changed\n");
    }
}
