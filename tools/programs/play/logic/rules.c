#include "rules.h"

#include "check_draw.h"
#include "check_game_over.h"
#include "column_search.h"
#include "diagonal_search.h"
#include "drop_stone.h"
#include "player_won.h"
#include "print_field.h"
#include "row_search.h"

#pragma weak clearField
#pragma weak getSymbol
#pragma weak checkDraw
#pragma weak checkGameOver
#pragma weak placeStone
#pragma weak dropStone
#pragma weak checkRow
#pragma weak checkColumn
#pragma weak checkRisingDiagonal
#pragma weak checkFallingDiagonal
#pragma weak checkPlayerWon
#pragma weak startGame
#pragma weak playMove
#pragma weak startNextRound

char findSymbol(Cell cell) {
    return (getSymbol != NULL ? getSymbol : getPictureSymbol)(cell);
}

void openRound(Game *game, Cell starter) {
    if (startGame != NULL) {
        startGame(game, starter);
        return;
    }
    Field field = game->field;
    if (clearField != NULL) {
        clearField(&field);
    } else {
        field = makeField((Shape){field.rows, field.cols, field.needed, field.gravity});
    }
    *game = (Game){field, starter, starter, false, EMPTY};
}

void openNextRound(Game *game) {
    if (startNextRound != NULL) {
        startNextRound(game);
    } else {
        openRound(game, getOpponentOf(game->starter));
    }
}

static bool admitStone(Field *field, Position position, Cell player) {
    if (dropStone != NULL) {
        return field->gravity ? dropStone(field, position.col, player)
                              : placeStone(field, position, player);
    }
    Position cell = field->gravity ? findLanding(field, position.col) : position;
    bool isAllowed =
        field->gravity && checkDraw != NULL ? checkDraw(field, cell.col) : isPlayable(field, cell);
    if (isAllowed && isOnField(field, cell)) {
        putStone(field, cell, player);
    }
    return isAllowed;
}

static bool seesLine(const Field *field, Cell player) {
    static bool (*const SEARCHES[DIRECTION_COUNT])(const Field *, Cell) = {
        checkRow, checkColumn, checkRisingDiagonal, checkFallingDiagonal};
    bool isFound = false;
    for (Direction direction = ALONG_ROW; direction < DIRECTION_COUNT; direction++) {
        isFound |= SEARCHES[direction] != NULL
                       ? SEARCHES[direction](field, player)
                       : hasLineThrough(field, field->last, direction, field->needed);
    }
    return isFound;
}

bool offerMove(Game *game, Position position) {
    if (playMove != NULL) {
        return playMove(game, position);
    }
    Field *field = &game->field;
    if (game->isOver || !admitStone(field, position, game->turn)) {
        return false;
    }
    bool hasWon = (checkPlayerWon != NULL ? checkPlayerWon : seesLine)(field, game->turn);
    bool isFull = checkGameOver != NULL ? checkGameOver(field) : countCellsWith(field, EMPTY) == 0;
    *game = (Game){*field, game->starter, getOpponentOf(game->turn), hasWon || isFull,
                   hasWon ? game->turn : EMPTY};
    return true;
}
