#include "choices.h"

static const Chooser *getChooser(void) {
    return (const Chooser *)getSubject();
}

int listPlayable(const Field *field, Position *moves) {
    int count = 0;
    for (int cell = 0; cell < field->rows * field->cols; cell++) {
        moves[count] = (Position){cell / field->cols, cell % field->cols};
        count += isPlayable(field, moves[count]);
    }
    return count;
}

Position findBestRated(const Example *example, Rating rate) {
    Position moves[MAX_MOVES];
    Position best = NOWHERE;
    int highest = NEVER;
    for (int i = 0, count = listPlayable(&example->field, moves); i < count; i++) {
        int rating = rate(&example->field, moves[i], example->player);
        if (rating > highest) {
            highest = rating;
            best = moves[i];
        }
    }
    return best;
}

static bool isAsGoodAs(const Example *example, Position move, Position best, Rating rate) {
    const Field *field = &example->field;
    return isSamePlace(move, best) ||
           (isPlayable(field, move) && isPlayable(field, best) &&
            rate(field, move, example->player) == rate(field, best, example->player));
}

bool isBestRated(const Example *example, Position move, Rating rate) {
    return isAsGoodAs(example, move, findBestRated(example, rate), rate);
}

bool isEquallyGood(const Trial *trial) {
    return trial->example.repeats == 0 &&
           isAsGoodAs(&trial->example, trial->got.value.position, trial->right.value.position,
                      ((const Chooser *)trial->subject)->rate);
}

static void writeRightTally(const Example *example) {
    Position moves[MAX_MOVES];
    int repeats = example->repeats;
    if (example->keepsSeed) {
        writeAnswer("one move, %d times", repeats);
    } else {
        int count = listPlayable(&example->field, moves);
        writeAnswer("about %d times for each legal move", count > 0 ? repeats / count : 0);
    }
}

Value chooseByRating(Example *example) {
    if (example->repeats > 0) {
        writeRightTally(example);
        return asNothing();
    }
    return asPosition(findBestRated(example, getChooser()->rate));
}

/** Allows six standard deviations, so that no fair way of choosing fails by bad luck. */
static bool isFairShare(int times, int repeats, int moveCount) {
    long excess = (long)times * moveCount - repeats;
    return excess * excess <= 36L * repeats * (moveCount - 1);
}

/** Judges the tally of a repeated call, in which each move was legal, and writes down its flaw. */
static TallyFlaw judgeTally(const Example *example, int tally[MAX_ROWS][MAX_COLS]) {
    Position moves[MAX_MOVES];
    int count = listPlayable(&example->field, moves);
    int repeats = example->repeats;
    Position rarest = findBestRated(example, getChooser()->rate);
    Position commonest = rarest;
    int different = 0;
    for (int i = 0; i < count; i++) {
        int times = tally[moves[i].row][moves[i].col];
        rarest = times < tally[rarest.row][rarest.col] ? moves[i] : rarest;
        commonest = times > tally[commonest.row][commonest.col] ? moves[i] : commonest;
        different += times > 0;
    }
    if (example->keepsSeed && different > 1) {
        writeAnswer("%d different moves", different);
        return VARIES;
    }
    int fewest = tally[rarest.row][rarest.col];
    bool isTooRare = fewest == 0 || !isFairShare(fewest, repeats, count);
    bool isTooCommon = !isFairShare(tally[commonest.row][commonest.col], repeats, count);
    if (example->keepsSeed || (!isTooRare && !isTooCommon)) {
        writeRightTally(example);
        return NO_FLAW;
    }
    Position shown = different > 1 && (fewest == 0 || !isTooCommon) ? rarest : commonest;
    writeAnswer("%d times for {%d, %d}", tally[shown.row][shown.col], shown.row, shown.col);
    if (fewest > 0) {
        return UNEVEN;
    }
    return different > 1 ? NEVER_ONE : ALWAYS_ONE;
}

static TallyFlaw repeatCall(Example *example, Search search) {
    const Example before = *example;
    int tally[MAX_ROWS][MAX_COLS] = {{0}};
    for (int i = 0; i < example->repeats; i++) {
        if (example->keepsSeed) {
            search = (Search){.random = (unsigned long)example->seed};
        }
        Position move = getChooser()->choose(&example->field, example->player, &search);
        if (!isPlayable(&before.field, move)) {
            writeAnswer("spoilt by {%d, %d}", move.row, move.col);
            return NOT_LEGAL;
        }
        tally[move.row][move.col]++;
    }
    return judgeTally(&before, tally);
}

Value runChooser(Example *example) {
    Search search = {.random = (unsigned long)example->seed};
    if (example->repeats > 0) {
        example->tallyFlaw = (int)repeatCall(example, search);
        return asNothing();
    }
    return asPosition(getChooser()->choose(&example->field, example->player, &search));
}

void askMover(Example *example) {
    // The tests may ask about the last stone's owner too, but then they have set a seed.
    const Field *field = &example->field;
    if (example->seed == 0 && isSamePlace(example->position, field->last) &&
        example->player == peekCell(field, field->last)) {
        example->player = findMover(field);
    }
}

bool isStillUndecided(const Example *example) {
    const Field *field = &example->field;
    if (isSamePlace(field->last, NOWHERE)) {
        return countCellsWith(field, EMPTY) == field->rows * field->cols;
    }
    return isFreshPosition(field) && !isWon(field);
}

bool completesLine(const Field *field, Position move, Cell player) {
    for (Direction direction = ALONG_ROW; direction < DIRECTION_COUNT; direction++) {
        int length = 1;
        for (int side = -1; side <= 1; side += 2) {
            for (int steps = side; peekCell(field, moveAlong(move, direction, steps)) == player;
                 steps += side) {
                length++;
            }
        }
        if (length >= field->needed) {
            return true;
        }
    }
    return false;
}

int rateUrgency(const Field *field, Position move, Cell player) {
    if (completesLine(field, move, player)) {
        return 2;
    }
    return completesLine(field, move, getOpponentOf(player)) ? 1 : 0;
}
