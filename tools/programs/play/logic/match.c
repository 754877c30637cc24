#include "match.h"

#include <string.h>

#include "base.h"
#include "opponents.h"

// Without lesson 17 the game works, and only leaves the winning line unmarked.
#pragma weak findWinningLine

void writeMoves(const Match *match, int count, char *text) {
    *text = '\0';
    for (int i = 0; i < count; i++) {
        writeMove(match->shape.gravity, match->moves[i], text + strlen(text));
    }
}

static void recordMoves(const Match *match, int count) {
    char moves[MOVES_SIZE];
    writeMoves(match, count, moves);
    writeText(
        MOVES_FILE,
        makeText("GAME=%s MOVES=%s", GAMES[match->settings.choices[WHICH_GAME]].name, moves).text);
}

static void settle(Match *match) {
    bool isWin = match->game.isOver && match->game.winner != EMPTY;
    match->line =
        isWin && findWinningLine != NULL ? findWinningLine(&match->game.field) : (Line){0};
    match->isComputerStuck = false;
    match->message[0] = '\0';
    recordMoves(match, match->moveCount);
}

static void beginRound(Match *match, bool isFirst) {
    Starter starter = (Starter)match->settings.choices[STARTER];
    if (starter == TAKE_TURNS && !isFirst) {
        openNextRound(&match->game);
    } else {
        openRound(&match->game, starter == SECOND_STARTS ? PLAYER_2 : PLAYER_1);
    }
    match->moveCount = 0;
    match->random = (uint32_t)hashBytes(match->random, "next", 4); // The master goes by it.
    settle(match);
}

void startMatch(Match *match) {
    match->shape = *GAMES[match->settings.choices[WHICH_GAME]].shape;
    match->game = (Game){.field = makeField(match->shape)};
    match->cursor = (Position){match->shape.rows / 2, match->shape.cols / 2};
    memset(match->results, 0, sizeof match->results);
    beginRound(match, true);
}

int countResults(const Match *match, Cell winner) {
    return match->results[winner] + (match->game.isOver && match->game.winner == winner);
}

void startRound(Match *match) {
    for (Cell winner = EMPTY; winner <= PLAYER_2; winner++) {
        match->results[winner] = countResults(match, winner);
    }
    beginRound(match, false);
}

static void explainRefusal(Match *match, Position position) {
    const Field *field = &match->game.field;
    if (match->game.isOver) {
        SET_TEXT(match->message, "%s", translate("This round is over. Press n for the next."));
    } else if (field->gravity && !isOnField(field, findLanding(field, position.col))) {
        SET_TEXT(match->message, translate("Column %d is full. Choose another."), position.col + 1);
    } else if (!field->gravity && peekCell(field, position) != EMPTY) {
        SET_TEXT(match->message, "%s", translate("That cell is taken. Choose another."));
    } else {
        // Translators: The game's status line. At most 76 characters.
        SET_TEXT(match->message, "%s",
                 translate("The rules refused that move, though there is room. A bug?"));
    }
}

bool tryMove(Match *match, Position position) {
    if (match->moveCount == MOST_MOVES) {
        // Translators: The game's status line. At most 76 characters.
        SET_TEXT(match->message, "%s",
                 translate("This round has had more moves than any field has cells."));
        return false;
    }
    match->earlier[match->moveCount] = match->game;
    match->moves[match->moveCount] = position;
    recordMoves(match, match->moveCount + 1);
    bool isAccepted = offerMove(&match->game, position);
    match->moveCount += isAccepted;
    settle(match);
    if (!isAccepted) {
        explainRefusal(match, position);
    }
    return isAccepted;
}

void replayMoves(Match *match, const char *moves) {
    Position move;
    while (takeMove(&match->game.field, &moves, &move) && tryMove(match, move)) {
    }
}

static bool isComputer(const Match *match, Cell player) {
    return match->settings.choices[OPPONENT] > 0 && player == PLAYER_2;
}

void undoMove(Match *match) {
    int count = match->moveCount - 1;
    while (count >= 0 && isComputer(match, match->earlier[count].turn)) {
        count--;
    }
    if (count < 0) {
        SET_TEXT(match->message, "%s", translate("There is no move to take back."));
        return;
    }
    match->game = match->earlier[count];
    match->moveCount = count;
    settle(match);
}

void moveCursor(Match *match, int rowStep, int colStep) {
    const Shape *shape = &match->shape;
    match->cursor.row = (match->cursor.row + rowStep + shape->rows) % shape->rows;
    match->cursor.col = (match->cursor.col + colStep + shape->cols) % shape->cols;
}

bool isComputersTurn(const Match *match) {
    return isComputer(match, match->game.turn) && !match->game.isOver && !match->isComputerStuck;
}

bool playComputersMove(Match *match) {
    const Opponent *opponent = &OPPONENTS[match->settings.choices[OPPONENT] - 1];
    Position move = askOpponent(opponent, &match->game.field, PLAYER_2, &match->random, 0);
    if (isPlayable(&match->game.field, move) && tryMove(match, move)) {
        return true;
    }
    match->isComputerStuck = true;
    SET_TEXT(match->message,
             // Translators: The game's status line. At most 76 characters.
             translate("%s chose {%d, %d}, which was refused. Move for it, or press u."),
             opponent->name, move.row, move.col);
    return false;
}

const char *namePlayer(const Match *match, Cell player) {
    const Settings *settings = &match->settings;
    int index = player == PLAYER_2;
    if (isComputer(match, player)) {
        return nameOption(OPPONENT, settings->choices[OPPONENT]);
    }
    return settings->names[index][0] != '\0'
               ? settings->names[index]
               : showOption(COLOUR_1, settings->choices[COLOUR_1 + index]);
}
