#include "look_ahead.h"

static Position getChoice(const Trial *trial) {
    return trial->got.value.position;
}

static int scoreMove(const Trial *trial, Position move, int depth) {
    return walkBranch(&trial->example.field, move, trial->example.player, depth).score;
}

static bool hasNoMove(const Trial *trial) {
    return isOver(&trial->example.field);
}

static bool choseNoMove(const Trial *trial) {
    return isSamePlace(getChoice(trial), NOWHERE);
}

static bool hasNoGoodMove(const Trial *trial) {
    return !hasNoMove(trial) && walkExample(&trial->example).score <= 0;
}

static bool swappedRowAndColumn(const Trial *trial) {
    Position choice = getChoice(trial);
    return isSamePlace((Position){choice.col, choice.row}, trial->right.value.position);
}

static bool choseIllegalMove(const Trial *trial) {
    return !isPlayable(&trial->example.field, getChoice(trial));
}

static bool hasGravity(const Trial *trial) {
    return trial->example.field.gravity;
}

static bool looksOneMoveAhead(const Trial *trial) {
    return trial->example.depth == 1;
}

static bool choseWorstMove(const Trial *trial) {
    Position moves[MAX_MOVES];
    int score = scoreMove(trial, getChoice(trial), 1);
    for (int i = findMoves(&trial->example.field, moves) - 1; i >= 0; i--) {
        if (scoreMove(trial, moves[i], 1) < score) {
            return false;
        }
    }
    return true;
}

static bool choseAsIfDeeper(const Trial *trial) {
    const Example *example = &trial->example;
    int freeCells = countCellsWith(&example->field, EMPTY);
    for (int depth = 2; depth <= freeCells && freeCells <= 7; depth++) {
        if (scoreMove(trial, getChoice(trial), depth) ==
            walkTree(&example->field, example->player, depth).score) {
            return true;
        }
    }
    return false;
}

static bool putOffTheWin(const Trial *trial) {
    return scoreMove(trial, getChoice(trial), trial->example.depth) >= WIN_SCORE;
}

// From "illegal-move" on, a pattern may rely on a legal choice.
const Diagnosis CHOOSER_DIAGNOSES[] = {
    {"move-on-a-full-field", THIS_CALL, hasNoMove, hasFailed,
     "The field is full. What does your choice hold before any move has been tried?"},
    {"start-score-too-high", THIS_CALL, hasNoGoodMove, choseNoMove,
     "No move scores above 0 here, and you choose none. What must the best score start at, so "
     "that even a bad move beats it?"},
    {"chooses-nothing", THIS_CALL, NULL, choseNoMove,
     "There is a legal move, and you choose none. When a move beats the best score so far, which "
     "two things must you note?"},
    {"row-column-confused", THIS_CALL, choseIllegalMove, swappedRowAndColumn,
     "Your row and column have changed places. Which comes first in a Position?"},
    {"not-the-landing-cell", THIS_CALL, hasGravity, choseIllegalMove,
     "No stone can land on that cell. With gravity, which cell of a column is the legal one?"},
    {"illegal-move", THIS_CALL, NULL, choseIllegalMove,
     "That is not a free cell. Is your answer one of the moves that you tried, or has a score got "
     "into its place?"},
    {"wrong-sign", THIS_CALL, looksOneMoveAhead, choseWorstMove,
     "No move scores lower than yours. Whose turn is it after your move, and what is their score "
     "worth to you?"},
    {"looks-too-far", THIS_CALL, looksOneMoveAhead, choseAsIfDeeper,
     "Your move is the best one only if you look further than the limit allows. You have tried "
     "one move yourself. How much depth is left?"},
    {"not-the-best-move", THIS_CALL, looksOneMoveAhead, hasFailed,
     "Another move scores higher. Do you try them all, and keep both the best score so far and "
     "the move that earned it?"},
    {"puts-off-the-win", THIS_CALL, NULL, putOffTheWin,
     "Your move wins too, but later. Do you go on comparing scores once you have found a win?"},
    END_OF_DIAGNOSES,
};
