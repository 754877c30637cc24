// The mistakes of lesson 15. Each diagnosis relies on those before it not holding.
#include "game_example.h"

/** Defines a Pattern from a condition on what the two calls left in their examples. */
#define DEFINE_PATTERN(name, condition)                                                            \
    static bool name(const Trial *trial) {                                                         \
        const Example *got = &trial->got.after;                                                    \
        const Example *right = &trial->right.after;                                                \
        (void)got;                                                                                 \
        (void)right;                                                                               \
        return condition;                                                                          \
    }

DEFINE_PATTERN(hasWrongStarter, got->starterAfter != right->starterAfter)
DEFINE_PATTERN(hasWrongTurn, got->turnAfter != right->turnAfter)
DEFINE_PATTERN(hasWrongEnd, got->isOverAfter != right->isOverAfter)
DEFINE_PATTERN(hasWrongWinner, got->winnerAfter != right->winnerAfter)
DEFINE_PATTERN(hasWrongResult, hasWrongEnd(trial) || hasWrongWinner(trial))
DEFINE_PATTERN(leftTheMoveUnfinished,
               hasWrongResult(trial) || (!right->isOverAfter && hasWrongTurn(trial)))
DEFINE_PATTERN(shouldGoOn, !right->isOverAfter)
DEFINE_PATTERN(shouldWin, shouldBeTrue(trial) && right->winnerAfter != EMPTY)
DEFINE_PATTERN(shouldTie, shouldBeTrue(trial) && right->isOverAfter && !shouldWin(trial))
DEFINE_PATTERN(saidTie, got->isOverAfter && got->winnerAfter == EMPTY)
DEFINE_PATTERN(sawNoEnd, !got->isOverAfter && got->winnerAfter == EMPTY)

static bool gaveSamePlayer(const Trial *trial) {
    return trial->got.value.number == (int)trial->example.player;
}

const Diagnosis OPPONENT_DIAGNOSES[] = {
    {"same-player", THIS_CALL, NULL, gaveSamePlayer,
     "You give back the player that you were given. Follow your code with this player: which "
     "return does it reach?"},
    {"no-player", THIS_CALL, NULL, hasFailed,
     "Your answer is neither of the players. Which two values may it have?"},
    END_OF_DIAGNOSES,
};

static bool changedTheRules(const Trial *trial) {
    const Field *before = &trial->example.field;
    const Field *after = &trial->got.after.field;
    return !hasShape(after, (Shape){before->rows, before->cols, before->needed, false}) ||
           after->gravity != before->gravity;
}

static bool leftOldStones(const Trial *trial) {
    const Field *after = &trial->got.after.field;
    return countCellsWith(after, EMPTY) < after->rows * after->cols ||
           !isSamePlace(after->last, NOWHERE);
}

// clang-format off
#define NEW_ROUND_DIAGNOSES                                                                        \
    {"changes-the-rules", THIS_CALL, NULL, changedTheRules,                                        \
     "The field's size or its rules have changed. Which of its members must a new round keep?"},   \
    {"field-not-cleared", THIS_CALL, NULL, leftOldStones,                                          \
     "The field is not ready for a new round. Which function of yours sees to that, and does it "  \
     "get the game's own field or a copy?"},                                                       \
    {"old-result-stays", THIS_CALL, NULL, hasWrongResult,                                          \
     "The new round has a result before its first move. What should isOver and winner say now, "   \
     "and who sets them?"}
// clang-format on

const Diagnosis START_DIAGNOSES[] = {
    NEW_ROUND_DIAGNOSES,
    {"starter-not-noted", THIS_CALL, NULL, hasWrongStarter,
     "game.starter does not name this round's starter. The parameter is gone after the call: how "
     "will the game remember it?"},
    {"wrong-first-turn", THIS_CALL, NULL, hasWrongTurn,
     "It is not the starter's turn. Where does your code get the first turn from?"},
    END_OF_DIAGNOSES,
};

const Diagnosis NEXT_ROUND_DIAGNOSES[] = {
    NEW_ROUND_DIAGNOSES,
    {"starter-not-swapped", THIS_CALL, NULL, hasWrongStarter,
     "game.starter should now name the player who did not start the old round. Which member tells "
     "you who did, however that round went?"},
    {"wrong-first-turn", THIS_CALL, NULL, hasWrongTurn,
     "The starter is right, but it is not their turn. Which function of yours sets both?"},
    END_OF_DIAGNOSES,
};

static bool hasNoStoneYet(const Trial *trial) {
    return isSamePlace(trial->example.field.last, NOWHERE);
}

static bool wasOver(const Trial *trial) {
    return readGame(&trial->example).isOver;
}

static bool madeAMove(const Trial *trial) {
    return saidTrue(trial) || changedTheField(trial);
}

static bool changedNothing(const Trial *trial) {
    return !changedTheField(trial);
}

static bool missedTheCell(const Trial *trial) {
    return shouldBeTrue(trial) &&
           peekCell(&trial->got.after.field, trial->right.after.field.last) == EMPTY;
}

static bool placedOpposingStone(const Trial *trial) {
    return peekCell(&trial->got.after.field, trial->right.after.field.last) ==
           getOpponentOf(readGame(&trial->example).turn);
}

static bool isDropWithOtherRow(const Trial *trial) {
    return trial->example.field.gravity &&
           trial->example.position.row != trial->right.after.field.last.row;
}

static bool droppedWithoutGravity(const Trial *trial) {
    return !trial->example.field.gravity && changedTheField(trial) &&
           trial->got.after.field.last.col == trial->example.position.col &&
           trial->got.after.field.last.row != trial->example.position.row;
}

static bool shouldWinOnLastCell(const Trial *trial) {
    return shouldWin(trial) && countCellsWith(&trial->right.after.field, EMPTY) == 0;
}

const Diagnosis MOVE_DIAGNOSES[] = {
    {"searches-without-a-stone", THIS_ACCIDENT, hasNoStoneYet, leftTheArray,
     "The field is empty, so last is {-1, -1}. Can your code get to the search for a win before a "
     "stone has been placed?"},
    {"guard-missing", THIS_ACCIDENT, NULL, leftTheArray,
     "The position may hold any numbers. Do you use them as indices yourself? Which functions of "
     "yours check them first?"},
    {"moves-after-the-end", THIS_CALL, wasOver, madeAMove,
     "This round was over, yet you do not turn the move away. What must you ask before anything "
     "else?"},
    {"result-changes-after-the-end", THIS_CALL, wasOver, hasWrongResult,
     "This round was over, and its result has changed. What may a refused move change?"},
    {"drops-without-gravity", THIS_CALL, NULL, droppedWithoutGravity,
     "This field has no gravity, yet the stone went into another row. How does your code choose "
     "between dropping and placing?"},
    {"accepts-impossible-move", THIS_CALL, shouldBeFalse, saidTrue,
     "No stone can go there, yet you say true. dropStone and placeStone tell you whether they "
     "refused: what becomes of their answer?"},
    {"refused-move-loses-turn", THIS_CALL, shouldBeFalse, hasWrongTurn,
     "You refuse the move, but the player has lost the turn. What happens before your code knows "
     "that the stone is in?"},
    {"refused-move-changes-game", THIS_CALL, shouldBeFalse, hasFailed,
     "You refuse the move, but the game has changed. Do you write anything before you know that "
     "the stone is in?"},
    {"row-counts-with-gravity", THIS_CALL, isDropWithOtherRow, missedTheCell,
     "With gravity the position's row means nothing, and the stone should fall. Yours did not "
     "arrive. Does your code use that row, or play on a copy of the field?"},
    {"places-nothing", THIS_CALL, NULL, changedNothing,
     "The move is allowed, but the field has not changed. Does a guard turn it away, or does the "
     "stone go into a copy of the field?"},
    {"wrong-cell", THIS_CALL, NULL, missedTheCell,
     "The stone went into another cell. Which part of the position do you hand on?"},
    {"wrong-player", THIS_CALL, NULL, placedOpposingStone,
     "The cell is right, but it holds the other player's stone. Whose turn is it at the moment "
     "when you place it?"},
    {"refuses-after-placing", THIS_CALL, saidFalse, leftTheMoveUnfinished,
     "The stone is in, but then you give up and answer false. Do you try to put it in a second "
     "time? Or does the answer of dropStone or placeStone get lost, or turned round?"},
    {"tie-before-win", THIS_CALL, shouldWinOnLastCell, saidTie,
     "This stone fills the field and completes a line, and you call it a tie. Which of the two "
     "questions has the last word in your code?"},
    {"win-missed", THIS_CALL, shouldWin, sawNoEnd,
     "This stone completes a line, but your round goes on. Which function do you ask, "
     "about which player, and is the stone already in by then?"},
    {"wrong-winner", THIS_CALL, shouldWin, hasWrongWinner,
     "This stone wins, but winner does not name its owner. Do you set it, and whose turn is it at "
     "that moment?"},
    {"win-does-not-end", THIS_CALL, shouldWin, hasWrongEnd,
     "You name the winner, but isOver is false. Do you set it after a win, and does a later line "
     "overwrite it?"},
    {"tie-has-winner", THIS_CALL, shouldTie, hasWrongWinner,
     "The field is full and has no line, yet you name a winner. What does winner hold after a "
     "tie?"},
    {"tie-missed", THIS_CALL, shouldTie, hasWrongEnd,
     "This stone fills the field, but your round goes on. Do you ask whether it is full, after "
     "the stone is in?"},
    {"ends-too-early", THIS_CALL, shouldGoOn, hasWrongResult,
     "There is no line and there is still room, yet you note a result. Under which conditions do "
     "you set isOver and winner?"},
    {"starter-changes", THIS_CALL, NULL, hasWrongStarter,
     "The move has changed starter. Which member says who moves next, and which who moved first?"},
    {"turn-does-not-pass", THIS_CALL, shouldGoOn, hasWrongTurn,
     "The stone is in, but it is not the other player's turn. Do you store the new turn in the "
     "game, and just once?"},
    {"wrong-answer-only", THIS_CALL, NULL, saidFalse,
     "The move was made, yet you answer false. What is the answer meant to tell the caller?"},
    END_OF_DIAGNOSES,
};
