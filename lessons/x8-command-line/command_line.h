/**
 * @file
 * Extra x8: from the words of a command line to a game.
 */
#ifndef COMMAND_LINE_H
#define COMMAND_LINE_H

#include "turns.h"

/**
 * Gives a field the rules of a game. Its cells and its `last` stay as they are.
 *
 *     name         rows   cols   needed   gravity
 *     drop            6      7        4   yes
 *     matrix          8      8        4   no
 *     tictactoe       3      3        3   no
 *     five           15     15        5   no
 *
 * @param field any field
 * @param name any string; only the whole name counts, in small letters
 * @return false if there is no such game; then nothing changes
 */
bool chooseGame(Field *field, const char *name);

/**
 * Plays the moves of a text, up to the first that is malformed or refused.
 *
 * With gravity a move is one digit, for its column: `4453`. Without, it is a small letter for its
 * column and a whole number for its row: `e4d10`. `1` is column 0 or row 0, and `a` is column 0.
 * Nothing else belongs in the text, not even a space.
 *
 * @param game a game that `startGame` has begun
 * @param text any string of up to 200 characters, whose numbers have no 0 in front
 * @return true if all of the text was played, as an empty one is
 */
bool playText(Game *game, const char *text);

/**
 * Sets a game up as a command line says. It may have these, in any order:
 *
 *     --game NAME     as for chooseGame; otherwise it is drop
 *     --moves TEXT    as for playText; otherwise the field is empty
 *     --o-starts      PLAYER_2 has the first move; otherwise PLAYER_1
 *
 * @param game may hold anything before, and after a failure
 * @param argc how many words there are; at least 1
 * @param argv the words; the first is the program's name, and no option is given twice
 * @return false if a word is unknown, a value is missing, or the name or the moves are refused
 */
bool readArguments(Game *game, int argc, char *argv[]);

#endif
