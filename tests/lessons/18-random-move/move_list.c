#include "move_list.h"

#include <stdlib.h>

#include "bad_choices.h"

/** The kinds of entry. A call counts the bad ones in `Example.badEntries`. */
enum { UNSET, OUTSIDE, TAKEN, IN_MID_AIR, TWICE, RIGHT_ENTRY = -1 };

static const Position UNSET_ENTRY = {-99, -99};

static void writeRightList(void) {
    writeAnswer("a list of the legal moves, each once");
}

static int judgeEntry(const Field *field, Position entry, bool listed[MAX_ROWS][MAX_COLS]) {
    if (!isOnField(field, entry)) {
        return isSamePlace(entry, UNSET_ENTRY) ? UNSET : OUTSIDE;
    }
    if (!isPlayable(field, entry)) {
        return peekCell(field, entry) != EMPTY ? TAKEN : IN_MID_AIR;
    }
    bool isKnown = listed[entry.row][entry.col];
    listed[entry.row][entry.col] = true;
    return isKnown ? TWICE : RIGHT_ENTRY;
}

static void judgeList(Example *example, const Position *moves, int count) {
    const Field *field = &example->field;
    bool listed[MAX_ROWS][MAX_COLS] = {{false}};
    int wrong = 0;
    for (int i = 0; i < count; i++) {
        int kind = judgeEntry(field, moves[i], listed);
        example->swappedEntries += isPlayable(field, (Position){moves[i].col, moves[i].row});
        if (kind == RIGHT_ENTRY) {
            continue;
        }
        if (wrong == 0 && kind == UNSET) {
            writeAnswer("a list with nothing at index %d", i);
        } else if (wrong == 0) {
            writeAnswer("a list with {%d, %d} at index %d", moves[i].row, moves[i].col, i);
        }
        wrong++;
        example->badEntries[kind]++;
    }
    for (int cell = 0; cell < field->rows * field->cols; cell++) {
        Position move = {cell / field->cols, cell % field->cols};
        if (!listed[move.row][move.col] && isPlayable(field, move)) {
            example->missingMoves++;
            example->missingInside += move.row > 0 && move.row < field->rows - 1 && move.col > 0 &&
                                      move.col < field->cols - 1;
        }
    }
    if (wrong == 0) {
        writeRightList();
    }
}

static Value runListMoves(Example *example) {
    // On the heap, where AddressSanitizer fences it in.
    static Position *moves;
    if (moves == NULL) {
        moves = malloc(MAX_MOVES * sizeof *moves);
    }
    for (int i = 0; i < MAX_MOVES; i++) {
        moves[i] = UNSET_ENTRY;
    }
    for (int i = 0; i < MAX_NUMBERS; i++) {
        example->numbers[i] = 0;
    }
    int count = listMoves(&example->field, moves);
    judgeList(example, moves, count < MAX_MOVES ? count : MAX_MOVES);
    return asInt(count);
}

static Value countMoves(Example *example) {
    const Field *field = &example->field;
    int count = 0;
    for (int cell = 0; cell < field->rows * field->cols; cell++) {
        count += isPlayable(field, (Position){cell / field->cols, cell % field->cols});
    }
    writeRightList();
    return asInt(count);
}

#define DEFINE_FINDING(name, kind)                                                                 \
    static bool name(const Trial *trial) {                                                         \
        return trial->got.after.badEntries[kind] > 0;                                              \
    }
DEFINE_FINDING(leftEntryUnset, UNSET)
DEFINE_FINDING(listedOutsideCell, OUTSIDE)
DEFINE_FINDING(listedTakenCell, TAKEN)
DEFINE_FINDING(listedCellInMidAir, IN_MID_AIR)
DEFINE_FINDING(listedMoveTwice, TWICE)

static bool missedMove(const Trial *trial) {
    return trial->got.after.missingMoves > 0;
}

static bool swappedEveryEntry(const Trial *trial) {
    return trial->got.value.number == trial->right.value.number &&
           trial->got.after.swappedEntries == trial->right.value.number;
}

static bool listedNothing(const Trial *trial) {
    return trial->got.value.number == 0;
}

static bool missedOnlyEdges(const Trial *trial) {
    return missedMove(trial) && trial->got.after.missingInside == 0;
}

static bool isOneShort(const Trial *trial) {
    return trial->got.value.number == trial->right.value.number - 1;
}

static bool hasMoves(const Trial *trial) {
    return trial->right.value.number > 0;
}

static const Diagnosis DIAGNOSES[] = {
    {"reads-outside", THIS_ACCIDENT, NULL, leftTheArray,
     "What does your code look at in the bottom row, and in a full column? And does the index "
     "into moves begin at 0?"},
    {"row-column-confused", THIS_CALL, NULL, swappedEveryEntry,
     "Each entry would be right with its two numbers swapped. Which comes first in a Position?"},
    {"gap-in-the-list", THIS_CALL, NULL, leftEntryUnset,
     "Your count takes in places of the array where you stored nothing. Where does the first move "
     "go, where the second, and when does the count grow?"},
    {"lists-outside-cell", THIS_CALL, NULL, listedOutsideCell,
     "Your list has a cell that is not on this field. Where do your loops get their limits from, "
     "and what do you list for a full column?"},
    {"lists-taken-cell", THIS_CALL, NULL, listedTakenCell,
     "Your list has a cell that is taken. What must a cell hold to be a move?"},
    {"ignores-gravity", THIS_CALL, NULL, listedCellInMidAir,
     "Your list has a cell in mid-air. With gravity, how many moves can one column offer?"},
    {"lists-move-twice", THIS_CALL, NULL, listedMoveTwice,
     "A move is in your list twice. Can two parts of your code both add it?"},
    {"lists-nothing", EVERY_CALL, NULL, listedNothing,
     "You answer 0 for every field. Does your count grow with each move, and do you return it?"},
    {"count-one-short", EVERY_CALL, hasMoves, isOneShort,
     "Your answer is always one too small. Is it the number of moves, or the index of the last?"},
    {"assumes-gravity", EVERY_CALL, NULL, failsOnlyWithoutGravity,
     "You miss moves, but only on fields without gravity. Which free cells are moves there?"},
    {"misses-an-edge", EVERY_FAILURE, NULL, missedOnlyEdges,
     "The moves that you miss all lie along an edge of the field. Where do your loops begin and "
     "end, and what holds up a stone in row 0?"},
    {"misses-moves", THIS_CALL, NULL, missedMove,
     "All that you list is legal, but there is more. Does your search reach every row and column "
     "of this field, and go on after it has found a move?"},
    END_OF_DIAGNOSES,
};

const Subject LIST_MOVES = {.call = "listMoves(&field, moves)",
                            .scene = PLAIN_BOARD,
                            .run = runListMoves,
                            .oracle = countMoves,
                            .answerName = "moves",
                            .diagnoses = DIAGNOSES};
