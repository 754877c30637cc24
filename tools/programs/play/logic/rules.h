/**
 * @file
 * The rules, from whichever lessons the program has. The checker's own stand in for the others.
 */
#ifndef RULES_H
#define RULES_H

#include "board.h"
#include "turns.h"

/** These do what startGame, startNextRound, playMove and getSymbol promise. */
void openRound(Game *game, Cell starter);
void openNextRound(Game *game);
bool offerMove(Game *game, Position position);
char findSymbol(Cell cell);

#endif
