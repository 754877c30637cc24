/**
 * @file
 * How the game and the simulator start ncurses.
 */
#ifndef DISPLAY_H
#define DISPLAY_H

#include <curses.h>
#include <stdbool.h>

/** Takes over the terminal, and finds out what it can show. Fails if it cannot place a cursor. */
bool openDisplay(FILE *terminal, FILE *keys, bool *hasColour, bool *hasUnicode);

#endif
