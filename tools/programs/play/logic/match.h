/**
 * @file
 * A series of rounds: moves, undo, the score and the computer's turn. It draws nothing, and leaves
 * every question of the rules to rules.h.
 */
#ifndef MATCH_H
#define MATCH_H

#include "launch.h"
#include "rules.h"
#include "settings.h"
#include "winning_line.h"

enum { MOST_MOVES = MAX_ROWS * MAX_COLS };

typedef struct {
    Settings settings;
    Shape shape;
    Game game;
    Line line;
    Position cursor;
    int moveCount;
    Position moves[MOST_MOVES + 1];
    Game earlier[MOST_MOVES]; /**< before each move */
    int results[3];           /**< of the rounds before this one, by winner; `EMPTY` for ties */
    uint32_t random;
    bool isComputerStuck; /**< it has made an illegal move, so a person must move for it */
    char message[160];    /**< why the latest action was refused, or empty */
} Match;

/** Begins at 0 : 0, with the game that the settings name. */
void startMatch(Match *match);
void startRound(Match *match);

/** Plays a written game, which must be legal. Stops early if the lessons' rules refuse a move. */
void replayMoves(Match *match, const char *moves);

/** Returns false, and sets the message, if the move is refused. */
bool tryMove(Match *match, Position position);

/** Takes back a move; against the computer, also its reply. */
void undoMove(Match *match);
void moveCursor(Match *match, int rowStep, int colStep);
bool isComputersTurn(const Match *match);
bool playComputersMove(Match *match);

/** Gives a player's wins, or the ties for `EMPTY`, with this round if it is over. */
int countResults(const Match *match, Cell winner);
const char *namePlayer(const Match *match, Cell player);

/** Writes the first `count` moves as `MOVES=` takes them. `text` has room for `MOVES_SIZE`. */
void writeMoves(const Match *match, int count, char *text);

#endif
