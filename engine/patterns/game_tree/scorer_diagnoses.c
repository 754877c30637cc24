// The tests go from a finished game to depth 0, 1 and more, so each rule fails first on its own.
#include <stdlib.h>

#include "look_ahead.h"

static int getGot(const Trial *trial) {
    return trial->got.value.number;
}

bool isInWindow(const Trial *trial) {
    int right = trial->right.value.number;
    return right > trial->example.alpha && right < trial->example.beta;
}

static bool isLost(const Trial *trial) {
    return isWon(&trial->example.field);
}

static bool isTied(const Trial *trial) {
    return isOver(&trial->example.field) && !isLost(trial);
}

static bool needsGuess(const Trial *trial) {
    return !isOver(&trial->example.field) && trial->example.depth == 0;
}

static bool needsMoves(const Trial *trial) {
    return !isOver(&trial->example.field) && !needsGuess(trial) && isInWindow(trial);
}

static bool needsOneMove(const Trial *trial) {
    return needsMoves(trial) && trial->example.depth == 1;
}

static bool hasWrongSign(const Trial *trial) {
    return getGot(trial) == -trial->right.value.number;
}

static bool isNoScore(const Trial *trial) {
    return getGot(trial) <= -SCORE_LIMIT || getGot(trial) >= SCORE_LIMIT;
}

static bool isAnotherLoss(const Trial *trial) {
    return !isNoScore(trial) && getGot(trial) <= -WIN_SCORE / 2;
}

static bool stayedAtZero(const Trial *trial) {
    return getGot(trial) == 0 && trial->right.value.number < 0;
}

static bool fitsDeeperSearch(const Trial *trial) {
    const Example *example = &trial->example;
    int freeCells = countCellsWith(&example->field, EMPTY);
    for (int depth = 2; depth <= freeCells && freeCells <= 7; depth++) {
        int score = walkTree(&example->field, example->player, depth).score;
        if (abs(score) >= WIN_SCORE / 2 && labs((long)score - getGot(trial)) <= freeCells) {
            return abs(trial->right.value.number) < WIN_SCORE;
        }
    }
    return false;
}

static int findWorstScore(const Example *example) {
    Position moves[MAX_MOVES];
    int worst = SCORE_LIMIT;
    for (int i = findMoves(&example->field, moves) - 1; i >= 0; i--) {
        int score = walkBranch(&example->field, moves[i], example->player, 1).score;
        worst = score < worst ? score : worst;
    }
    return worst;
}

static bool isBestForOpponent(const Trial *trial) {
    return getGot(trial) == -findWorstScore(&trial->example);
}

static bool isScoreOfSomeMove(const Trial *trial) {
    const Example *example = &trial->example;
    Position moves[MAX_MOVES];
    for (int i = findMoves(&example->field, moves) - 1; i >= 0; i--) {
        if (walkBranch(&example->field, moves[i], example->player, 1).score == getGot(trial)) {
            return true;
        }
    }
    return false;
}

static bool couldNumberAMove(const Trial *trial) {
    return getGot(trial) >= 0 && getGot(trial) < countCellsWith(&trial->example.field, EMPTY);
}

static bool fitsWithoutGravity(const Trial *trial) {
    Tree tree;
    return walkWithoutGravity(&trial->example, 1, &tree) && tree.score == getGot(trial);
}

const Diagnosis SCORER_DIAGNOSES[] = {
    {"wrong-sign", THIS_CALL, isLost, hasWrongSign,
     "The other player has won, and you score that as good news. For whom is the score?"},
    {"win-at-any-depth", THIS_CALL, isLost, isAnotherLoss,
     "You see the loss, but the number is off. What makes an early win worth more than a late "
     "one?"},
    {"misses-the-win", THIS_CALL, isLost, hasFailed,
     "The last stone has won this game. Whose stone is it? And is that the first thing you ask, "
     "before the depth and before a full field?"},
    {"tie-is-not-0", THIS_CALL, isTied, hasFailed,
     "The field is full and nobody has won. What do you return when there is no move to try?"},
    {"wrong-sign", THIS_CALL, needsGuess, hasWrongSign,
     "That is how the field looks to the other player. Whose view do you ask evaluateField for?"},
    {"no-guess-at-depth-0", THIS_CALL, needsGuess, hasFailed,
     "At depth 0 no move may be tried. Which function can say how good the field looks?"},
    // Deeper down, such a number more likely comes from bounds that were handed on wrongly.
    {"returns-the-start-score", THIS_CALL, needsOneMove, isNoScore,
     "No position scores that much, or that little. Where does your best score start, when is it "
     "replaced, and is it what you return?"},
    {"start-score-too-high", THIS_CALL, needsOneMove, stayedAtZero,
     "Every move scores below 0 here, yet you answer 0. What must the best score start at, so that "
     "even a bad move beats it?"},
    {"wrong-sign", THIS_CALL, needsOneMove, hasWrongSign,
     "You have found the best move's score, as the other player sees it. For whom is the score?"},
    {"wrong-sign", THIS_CALL, needsOneMove, isBestForOpponent,
     "That is what your worst move is worth to the other player. Whose turn is it after a move, "
     "and what is their score worth to you?"},
    {"looks-too-far", THIS_CALL, needsOneMove, fitsDeeperSearch,
     "Your score says that the game is decided, but no single move decides it. Which depth does "
     "the next call get?"},
    {"ignores-gravity", THIS_CALL, needsOneMove, fitsWithoutGravity,
     "That score needs a stone in mid-air. Which moves are legal on this field?"},
    {"move-for-score", EVERY_CALL, needsMoves, couldNumberAMove,
     "Wherever there are moves to try, your answer is small enough to be the number of one. Do "
     "you keep the best move's score, or its place in the list?"},
    {"not-the-best-move", THIS_CALL, needsOneMove, isScoreOfSomeMove,
     "That is the score of one of the moves, but not of the best. Do you try them all, and keep "
     "the highest?"},
    END_OF_DIAGNOSES,
};
