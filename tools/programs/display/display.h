/**
 * @file
 * How the game and the simulator start ncurses, and write words.
 */
#ifndef DISPLAY_H
#define DISPLAY_H

#include <curses.h>
#include <stdbool.h>

/** Takes over the terminal, and finds out what it can show. Fails if it cannot place a cursor. */
bool openDisplay(FILE *terminal, FILE *keys, bool *hasColour, bool *hasUnicode);

/**
 * Prints a line of UTF-8, cut to the window, with a plain sign for each that the terminal cannot
 * show. It translates `form`, and returns the column after the text.
 */
int drawText(int y, int x, attr_t style, const char *form, ...)
    __attribute__((format(printf, 4, 5)));

#endif
