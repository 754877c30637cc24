/**
 * @file
 * The truth about frames for the LED panel, and pictures of them. Nothing here calls a lesson.
 */
#ifndef FRAMES_H
#define FRAMES_H

#include "harness.h"
#include "pixels.h"

/** The places of an Example's `milliamps` and `panelKind`. Those below are the suite's own. */
enum { LIMIT_NUMBER = 6, PANEL_NUMBER = 7 };

/** The kinds of panel are the sums of these, from 0 to `PANEL_KINDS - 1`. */
enum { PLAIN = 0, SERPENTINE = 1, TURNED = 2, RGB = 8, PANEL_KINDS = 16 };

/** More than any picture draws. */
enum { NO_LIMIT = 4000 };

/** Gives an example a kind of panel, and describes that in its text. */
void setPanel(Example *example, int kind);
Panel getPanel(const Example *example);
bool fitsOnPanel(const Example *example);

int locateLed(const Panel *panel, Position position);
void putColour(Frame *frame, const Panel *panel, Position position, Colour colour);
Frame makeFrame(const Panel *panel, const Field *field, const Colour colours[3]);
int sumBytes(const Frame *frame);
int measureCurrent(const Frame *frame);
void halveFrame(Frame *frame);

/** Halves a frame until it draws no more than the limit, and tells how often. */
int halveToFit(Frame *frame, int milliamps);

/** The symbol that a colour has in a picture. A list of inks ends with the symbol `'\0'`. */
typedef struct {
    char symbol;
    Colour colour;
} Ink;

/** What a panel shows, as one symbol for each cell. `?` is a colour that no ink has. */
typedef struct {
    char symbols[PANEL_SIDE][PANEL_SIDE];
} Sight;

Sight seeFrame(const Frame *frame, const Panel *panel, const Ink *inks, int halvings);
int countSymbol(const Sight *sight, char symbol);

/** The event for each cell of a picture. Its number is the symbol. */
enum { SEEN_LED };

/** Adds a picture to the answer. */
void writeSight(const Sight *sight);

/** Reads back the picture in an answer. Without one, it has no symbols. */
Sight readSight(const char *answer);

#endif
