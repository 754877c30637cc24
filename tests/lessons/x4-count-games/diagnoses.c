#include "diagnoses.h"

long sumGames(Tree tree) {
    return tree.games[EMPTY] + tree.games[PLAYER_1] + tree.games[PLAYER_2];
}

static Tree walkAll(const Trial *trial) {
    return walkTree(&trial->example.field, trial->example.player, MAX_MOVES);
}

static long getAdded(const Outcome *outcome, const Trial *trial, Cell winner) {
    return (long)outcome->after.games[winner] - trial->example.games[winner];
}

/** Gives the number of games that either function has found. */
static long getTotal(const Trial *trial) {
    if (trial->got.value.kind == IS_INT) {
        return trial->got.value.number;
    }
    return getAdded(&trial->got, trial, EMPTY) + getAdded(&trial->got, trial, PLAYER_1) +
           getAdded(&trial->got, trial, PLAYER_2);
}

static bool hasEnded(const Trial *trial) {
    return isOver(&trial->example.field);
}

static bool hasWrongTotal(const Trial *trial) {
    return getTotal(trial) != sumGames(walkAll(trial));
}

static bool playedOn(const Trial *trial) {
    Field field = trial->example.field;
    field.needed = MAX_ROWS + 1;
    return getTotal(trial) == sumGames(walkTree(&field, trial->example.player, MAX_MOVES));
}

static bool ignoredGravity(const Trial *trial) {
    Tree tree;
    return walkWithoutGravity(&trial->example, MAX_MOVES, &tree) &&
           getTotal(trial) == sumGames(tree);
}

static bool countedPositions(const Trial *trial) {
    long positions = walkAll(trial).positions;
    return getTotal(trial) == positions || getTotal(trial) == positions - 1;
}

static bool foundOneGame(const Trial *trial) {
    return getTotal(trial) == 1;
}

static bool countedMoves(const Trial *trial) {
    Position moves[MAX_MOVES];
    return getTotal(trial) == findMoves(&trial->example.field, moves);
}

const Diagnosis COUNT_DIAGNOSES[] = {
    {"plays-on-after-a-win", THIS_CALL, hasWrongTotal, playedOn,
     "That is the number of games if nobody stops at a win. Who can have a line after a move, and "
     "whom do you ask about?"},
    {"ended-game-is-not-1", THIS_CALL, hasEnded, hasWrongTotal,
     "This game is over. In how many ways can it be played from here, and what are the two ways "
     "for a game to end?"},
    {"ignores-gravity", THIS_CALL, hasWrongTotal, ignoredGravity,
     "That is the number of games if stones can stay in mid-air. Which moves are legal here?"},
    {"counts-positions", THIS_CALL, hasWrongTotal, countedPositions,
     "That number includes the positions on the way. Which of them are whole games?"},
    {"follows-one-move", THIS_CALL, hasWrongTotal, foundOneGame,
     "You find just one game. Do you try every move, and add up what they all give?"},
    {"counts-moves", THIS_CALL, hasWrongTotal, countedMoves,
     "That is the number of legal moves. How many games does each of them lead to, and who can "
     "tell you?"},
    {"wrong-total", THIS_CALL, NULL, hasWrongTotal,
     "Draw the top of this tree. Where does your count start, is every move tried, and whose turn "
     "is it in the next call?"},
    END_OF_DIAGNOSES,
};

static bool restartedCounts(const Trial *trial) {
    const int *before = trial->example.games;
    const int *after = trial->got.after.games;
    return after[EMPTY] < before[EMPTY] || after[PLAYER_1] < before[PLAYER_1] ||
           after[PLAYER_2] < before[PLAYER_2];
}

static bool swappedWinners(const Trial *trial) {
    return getAdded(&trial->got, trial, PLAYER_1) == getAdded(&trial->right, trial, PLAYER_2) &&
           getAdded(&trial->got, trial, PLAYER_2) == getAdded(&trial->right, trial, PLAYER_1);
}

static bool hasRightTotal(const Trial *trial) {
    return !hasWrongTotal(trial);
}

static bool hasExtraTies(const Trial *trial) {
    return getAdded(&trial->got, trial, EMPTY) > getAdded(&trial->right, trial, EMPTY);
}

static bool isFull(const Trial *trial) {
    return countCellsWith(&trial->example.field, EMPTY) == 0;
}

const Diagnosis TALLY_DIAGNOSES[] = {
    {"restarts-the-counts", THIS_CALL, NULL, restartedCounts,
     "A count has gone down. Other calls have added to it before yours, so may you ever set it?"},
    {"winners-swapped", THIS_CALL, hasRightTotal, swappedWinners,
     "The wins have gone to the wrong player. When it is your turn and there is a line, who made "
     "it?"},
    {"last-cell-win-is-a-tie", THIS_CALL, isFull, hasExtraTies,
     "The last free cell can complete a line. Which question must come first, and may a game be "
     "counted twice?"},
    {"wrong-ending", THIS_CALL, NULL, hasRightTotal,
     "You find the right number of games, but not the right endings. Whose turn is it in the next "
     "call, and which count does each ending belong to?"},
    END_OF_DIAGNOSES,
};
