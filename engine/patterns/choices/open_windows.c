// The solutions try one window after another. The oracle measures the room on both sides of the
// cell instead, so that one wrong idea cannot hide in both.
#include "open_windows.h"

/** Counts the cells on one side that a window may use, up to `most`. */
static int measureRoom(const Field *field, Position from, Position step, int most, Cell opponent,
                       Slip slip) {
    int room = 0;
    for (; room < most; room++) {
        from = (Position){from.row + step.row, from.col + step.col};
        if ((slip != HANGS_OVER && !isOnField(field, from)) ||
            (slip != IGNORES_OPPONENT && peekCell(field, from) == opponent)) {
            break;
        }
    }
    return room;
}

OpenWindows findOpenWindows(const Field *field, Position position, Cell player, Direction direction,
                            Slip slip) {
    OpenWindows windows = {0, 0};
    if ((int)slip == 1 + (int)direction) {
        return windows;
    }
    player = slip == SWAPS_PLAYERS ? getOpponentOf(player) : player;
    player = slip == ALWAYS_PLAYER_1 ? PLAYER_1 : player;
    int length = field->needed;
    int mostBehind = length - 1 - (slip == LACKS_FIRST_WINDOW) + (slip == HAS_EXTRA_WINDOW);
    int mostAhead = length - 1 - (slip == LACKS_LAST_WINDOW);
    Position origin = {0, 0};
    int behind = measureRoom(field, position, moveAlong(origin, direction, -1),
                             slip == STARTS_AT_CELL ? 0 : mostBehind, getOpponentOf(player), slip);
    int ahead = measureRoom(field, position, moveAlong(origin, direction, 1), mostAhead,
                            getOpponentOf(player), slip);
    int stones = 0;
    for (int end = -behind; end <= ahead; end++) {
        stones += peekCell(field, moveAlong(position, direction, end)) == player;
        int start = end - length + 1;
        if (start >= -behind) {
            if (windows.count++ == 0 || length - stones < windows.fewestFree) {
                windows.fewestFree = length - stones;
            }
            stones -= peekCell(field, moveAlong(position, direction, start)) == player;
        }
    }
    return windows;
}

bool isFreeCellOfGame(const Example *example) {
    return isOnField(&example->field, example->position) &&
           peekCell(&example->field, example->position) == EMPTY && isStillUndecided(example);
}

void expectForCell(Shape shape, const char *picture, Position position, int answer) {
    Field field = drawField(shape, picture);
    expectAnswer((Example){.field = field, .position = position, .player = PLAYER_1},
                 asInt(answer));
}

void expectForRandomCells(int count) {
    Random random = seedRandom();
    for (int i = 0; i < 3 * SHAPE_COUNT; i++) {
        Shape shape = SHAPES[i % SHAPE_COUNT];
        int cells = shape.rows * shape.cols;
        Example example = makeUndecidedExample(shape, cells * (1 + i / SHAPE_COUNT) / 4, &random);
        for (int tries = 0; tries < count && tries < cells / 2 + 1; tries++) {
            example.position.row = pickBelow(&random, shape.rows);
            example.position.col = pickBelow(&random, shape.cols);
            example.player = getOpponentOf(example.player);
            if (peekCell(&example.field, example.position) == EMPTY) {
                expectRandom(&example);
            }
        }
    }
}

bool answeredTooHigh(const Trial *trial) {
    return trial->got.value.number > trial->right.value.number;
}

bool answeredTooLow(const Trial *trial) {
    return trial->got.value.number < trial->right.value.number;
}

static bool fitsSlip(const Trial *trial, Slip slip) {
    Example example = trial->example;
    example.slip = (int)slip;
    return trial->subject->oracle(&example).number == trial->got.value.number;
}

#define DEFINE_FIT(name, slip)                                                                     \
    bool name(const Trial *trial) {                                                                \
        return fitsSlip(trial, slip);                                                              \
    }
DEFINE_FIT(fitsSkippedRow, SKIPS_ROW)
DEFINE_FIT(fitsSkippedColumn, SKIPS_COLUMN)
DEFINE_FIT(fitsSkippedRising, SKIPS_RISING)
DEFINE_FIT(fitsSkippedFalling, SKIPS_FALLING)
DEFINE_FIT(fitsOverhang, HANGS_OVER)
DEFINE_FIT(fitsIgnoredOpponent, IGNORES_OPPONENT)
DEFINE_FIT(fitsSwappedPlayers, SWAPS_PLAYERS)
DEFINE_FIT(fitsFixedPlayer, ALWAYS_PLAYER_1)
DEFINE_FIT(fitsStartAtCell, STARTS_AT_CELL)
DEFINE_FIT(fitsExtraWindow, HAS_EXTRA_WINDOW)

bool fitsLackingWindow(const Trial *trial) {
    return fitsSlip(trial, LACKS_FIRST_WINDOW) || fitsSlip(trial, LACKS_LAST_WINDOW);
}

bool fitsFixedLength(const Trial *trial) {
    return trial->passed || trial->example.field.needed != 4;
}
