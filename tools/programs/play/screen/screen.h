/**
 * @file
 * Draws a match with ncurses. Nothing here changes one.
 */
#ifndef SCREEN_H
#define SCREEN_H

#include "display.h"
#include "match.h"
#include "stones.h"

/** @name Ink and pixels (canvas.c) @{ */

typedef enum { PAPER, FRAME, SHADE, HOLE, STONE_1, STONE_2, BRIGHT, INK_COUNT } Ink;

/** Takes over the terminal. What the lessons' code prints goes to the file `log` from now on. */
bool openScreen(void);
void chooseColours(const Settings *settings);

/** Tells whether there are both colours and block characters, so that areas can be filled. */
bool canPaint(void);

/** Tells whether a stone is drawn as a heap of its letter, for want of block characters. */
bool drawsWithLetters(void);
attr_t mixInks(Ink front, Ink back);
Ink getInkOf(Cell player);

/** Draws one character as two pixels, one above the other. */
void drawPixels(int y, int x, Ink upper, Ink lower);

/** @} @name Stones (sprites.c) @{ */

/** A player's stone: a disc or a ring, so that it can be told without colour; or else a cross. */
void drawSprite(Bitmap *sprite, int diameter, Cell player, bool asCrossAndRing);
Position findCellAt(const Field *field, Grid grid, int x, int y);

/** @} @name The board (board_view.c) @{ */

typedef struct {
    Grid grid;    /**< in characters; its `cellHeight` is 0 if the window is too small */
    int diameter; /**< in pixels; 0 if there is room only for letters */
    int panel;    /**< the side panel's first column, or 0 if there is no room for it */
    int leastLines, leastColumns;
} Layout;

Layout findLayout(const Match *match);

/** Gives the cell that a click means, or `NOWHERE`. With gravity, any height will do. */
Position findClick(const Match *match, const Layout *layout, int x, int y);

/** @param fall how many pixels the last stone still has to fall */
void drawBoard(const Match *match, const Layout *layout, int fall);

/** @} @name Whole pages (pages.c) @{ */

enum { NAME_1 = CHOICE_COUNT, NAME_2, SETTING_COUNT };

/** Says so on the screen, and returns false, if the window is too small. */
bool hasRoom(const Layout *layout);
void drawMatch(const Match *match, const Launch *launch, int fall);
void drawHelp(const Launch *launch);
void drawSettings(const Settings *settings, int selected);

/** Gives the setting that is drawn on a line of the screen, or -1. */
int findSettingAt(int y);

/** @} */

#endif
