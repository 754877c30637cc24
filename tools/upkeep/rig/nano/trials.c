#include "trials.h"

#include <stdlib.h>
#include <string.h>

#include "../../probes/master/question.h"
#include "hex.h"
#include "master.h"

Shape getNanoShape(int game) {
    Shape shape = *GAMES[game].shape;
    shape.rows = shape.rows < NANO_SIDE ? shape.rows : NANO_SIDE;
    shape.cols = shape.cols < NANO_SIDE ? shape.cols : NANO_SIDE;
    return shape;
}

bool winsAt(const Field *field, Position move, Cell player) {
    if (!isPlayable(field, move)) {
        return false;
    }
    Field next = *field;
    putStone(&next, move, player);
    return isWon(&next);
}

static bool isCalm(const Field *field) {
    for (int cell = 0; cell < field->rows * field->cols; cell++) {
        Position move = {cell / field->cols, cell % field->cols};
        if (winsAt(field, move, PLAYER_1) || winsAt(field, move, PLAYER_2)) {
            return false;
        }
    }
    return true;
}

Field makeCalmField(Shape shape, int stones, Random *random) {
    Field field = makeField(shape);
    for (int placed = 0, tries = 0; placed < stones && tries < 10 * stones; tries++) {
        Field next = field;
        if (playRandomMove(&next, findMover(&field), random) && isCalm(&next)) {
            field = next;
            placed++;
        }
    }
    return field;
}

static void postQuestion(Mail *mail, const Field *field, long limit) {
    Question question = {.limit = (int32_t)limit,
                         .rows = (uint8_t)field->rows,
                         .cols = (uint8_t)field->cols,
                         .needed = (uint8_t)field->needed,
                         .gravity = field->gravity,
                         .lastRow = (int8_t)field->last.row,
                         .lastCol = (int8_t)field->last.col,
                         .player = findMover(field)};
    memcpy(mail->bytes, &question, sizeof question);
    mail->count = sizeof question;
    for (int cell = 0; cell < NANO_SIDE * NANO_SIDE; cell++) {
        mail->bytes[mail->count++] = field->cells[cell / NANO_SIDE][cell % NANO_SIDE];
    }
}

ChipMove askProbe(const char *probe, const Field *field, long limit) {
    static Chip chip;
    if (!openChip(&chip, buildHex(probe).text)) {
        exit(2);
    }
    postQuestion(&chip.toChip, field, limit);
    runChip(&chip, 2ULL * MOST_MILLISECONDS * CYCLES_PER_MILLISECOND);
    Reply reply;
    memcpy(&reply, chip.fromChip.bytes, sizeof reply);
    ChipMove result = {.hasAnswered = hasEndedWell(&chip) && chip.fromChip.count == sizeof reply,
                       .move = {reply.row, reply.col},
                       .visited = reply.visited,
                       .milliseconds = (double)chip.avr->cycle / CYCLES_PER_MILLISECOND,
                       .flash = chip.flashUsed,
                       .ram = RAM_SIZE - measureFreeRam(&chip)};
    closeChip(&chip);
    return result;
}

typedef struct {
    Cell master;
    int mostStones;
    Record record;
} Walk;

static void walkMastersMove(Walk *walk, Field field, int stones);

static void walkReplies(Walk *walk, const Field *field, int stones) {
    bool canMove = false;
    for (int cell = 0; cell < field->rows * field->cols && stones < walk->mostStones; cell++) {
        Position move = {cell / field->cols, cell % field->cols};
        if (isPlayable(field, move)) {
            canMove = true;
            Field next = *field;
            putStone(&next, move, getOpponentOf(walk->master));
            if (isWon(&next)) {
                walk->record.lost++;
            } else {
                walkMastersMove(walk, next, stones);
            }
        }
    }
    walk->record.undecided += !canMove;
}

static void walkMastersMove(Walk *walk, Field field, int stones) {
    Search search = {.random = 1, .limit = findNanoEffort(&field)};
    Position move = chooseMaster(&field, walk->master, &search);
    if (!isPlayable(&field, move)) {
        *(countCellsWith(&field, EMPTY) == 0 ? &walk->record.undecided : &walk->record.lost) += 1;
        return;
    }
    putStone(&field, move, walk->master);
    stones++;
    if (isWon(&field)) {
        walk->record.won++;
        walk->record.latestWin = stones > walk->record.latestWin ? stones : walk->record.latestWin;
    } else {
        walkReplies(walk, &field, stones);
    }
}

Record walkDefences(Shape shape, Cell master, int mostStones) {
    Walk walk = {.master = master, .mostStones = mostStones};
    Field field = makeField(shape);
    if (master == PLAYER_1) {
        walkMastersMove(&walk, field, 0);
    } else {
        walkReplies(&walk, &field, 0);
    }
    return walk.record;
}
