// The assertions that tests are written with.
#include <stdarg.h>
#include <stdlib.h>

#include "catalogue.h"
#include "inside.h"

Field drawField(Shape shape, const char *picture) {
    Field field = makeField(shape);
    ck_assert_msg(readPicture(&field, picture), "The suite has a malformed picture:\n%s", picture);
    return field;
}

Random seedRandom(void) {
    return (Random){request.seed};
}

bool isAllowed(const Example *example) {
    return getSubject()->isAllowed == NULL || getSubject()->isAllowed(example);
}

/** For Check's own output, which is English, and for the debugger, which has the translations. */
static const char *spellOut(const char *packed) {
    static char words[3 * ANSWER_SIZE];
    unpackMessage(words, sizeof words, packed, translate);
    return words;
}

static void expect(const Example *example, bool isRandom) {
    // Check writes to a file for each assertion that holds, which is too slow for this loop.
    if (mode == ON_ITS_OWN && !isAllowed(example)) {
        ck_abort_msg("The suite makes a call that the contract does not allow.");
    }
    static Trial unheard;
    Trial *trial = shared->isLoud ? &shared->trial : &unheard;
    if (shared->isLoud) {
        shared->isCalling = true;
        shared->isRandom = isRandom;
    }
    shared->isMuted |= forgetPrints();
    runTrial(trial, getSubject(), example);
    if (mode == JUDGING) {
        noteAnswer(trial);
    }
    if (mode == SURVEYING) {
        tallyTrial(trial);
    } else if (mode == MEASURING) {
        countTrial(trial);
    } else if (mode == WRITING) {
        writeTrial(trial);
    } else if (!trial->passed) {
        static Call call;
        describeTrial(trial, true, &call);
        noteEnding(WRONG_ANSWER);
        static char packed[sizeof call];
        snprintf(packed, sizeof packed, "%s: the %s is %s, not %s", call.text, call.aspect.packed,
                 call.got.packed, call.right.packed);
        ck_abort_msg("%s", spellOut(packed));
    }
    if (shared->isLoud) {
        shared->isCalling = false;
    }
}

void failTest(const char *diagnosis, const char *form, ...) {
    Message message;
    va_list values;
    va_start(values, form);
    packMessage(message.packed, sizeof message.packed, form, values);
    va_end(values);
    if (request.job == REPLAY_CALL) {
        puts(spellOut(message.packed));
        exit(0);
    }
    countOwnFailure(diagnosis);
    if (shared->isLoud) {
        snprintf(shared->diagnosisName, sizeof shared->diagnosisName, "%s", diagnosis);
        shared->diagnosis = message;
    }
    flushPrints();
    ck_abort_msg("%s", spellOut(message.packed));
    abort();
}

void expectRight(const Example *example) {
    expect(example, false);
}

void expectRandom(const Example *example) {
    expect(example, true);
}

void expectWithAnyBait(Example example) {
    for (Cell bait = EMPTY; bait <= (mode == WRITING ? EMPTY : PLAYER_2); bait++) {
        layBait(&example.field, bait);
        expectRight(&example);
    }
}

void expectAnswer(Example example, Value answer) {
    Example copy = example;
    if (!isSameValue(getSubject()->oracle(&copy), answer)) {
        ck_abort_msg("The test expects another answer than the contract gives for this call.");
    }
    expectWithAnyBait(example);
}

static void expectInOneGame(Shape shape, bool stopAtWin, Random *random) {
    Example example = {.field = makeField(shape), .player = PLAYER_1 + pickBelow(random, 2)};
    layBait(&example.field, (Cell)pickBelow(random, 3));
    while (playRandomMove(&example.field, example.player, random)) {
        bool takesRow = getSubject()->scene == BOARD_WITH_POSITION;
        example.position.row = takesRow ? pickBelow(random, shape.rows) : 0;
        example.position.col = pickBelow(random, shape.cols);
        if (stopAtWin || isAllowed(&example)) {
            expectRandom(&example);
        }
        if (stopAtWin && isWon(&example.field)) {
            return;
        }
        example.player = getOpponentOf(example.player);
    }
}

void expectInRandomGames(int games, bool stopAtWin) {
    Random random = seedRandom();
    for (int i = 0; i < SHAPE_COUNT; i++) {
        int count = SHAPES[i].rows * SHAPES[i].cols <= 64 ? games : 1 + games / 8;
        for (int game = 0; game < count; game++) {
            expectInOneGame(SHAPES[i], stopAtWin, &random);
        }
    }
}
