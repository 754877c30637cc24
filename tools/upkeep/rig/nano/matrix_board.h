/**
 * @file
 * The matrix board with a person in front of it, who has only the buttons and the lights.
 */
#ifndef MATRIX_BOARD_H
#define MATRIX_BOARD_H

#include "board.h"
#include "hex.h"
#include "panel.h"

/** The menu's rows, with the chosen cell of each, counted from 0. */
typedef struct {
    uint8_t game, level, humans, starter, palette, brightness;
} MenuValues;

/** The novice comes after the levels that never overlook a win. */
enum { RECORD_SIZE = 9, LEVEL_COUNT = 4, NOVICE_LEVEL = LEVEL_COUNT };
extern const MenuValues DEFAULT_VALUES;
extern const Shape PANEL_GAMES[3];

/** A matrix game that ends in a tie. */
extern const char FILLS_THE_PANEL[];

/** A drop game in which the default level, at its first start, opens and only ties. */
extern const char DROP_TIE[];

typedef struct {
    uint8_t bytes[EEPROM_SIZE];
} Eeprom;

/** A board must stay where it is while it has power. */
typedef struct {
    LedChain chain;
    Chip chip;
    bool hasStopped; /**< the program has ended or crashed */
    bool isLedOn;
    uint64_t ledChangedAt;
    int mostMilliamps;
} MatrixBoard;

/** @name Power and time @{ */

Eeprom makeEmptyEeprom(void);

/** Gives an EEPROM with a whole record in it, as docs/hardware.md describes it. */
Eeprom makeEeprom(uint8_t version, MenuValues values);
Eeprom readEeprom(const MatrixBoard *board);

/** No time has gone by afterwards. Exits on failure. */
void powerOn(MatrixBoard *board, const char *hexPath, Eeprom eeprom);

/** Powers the reference game on with these settings, and waits for the human's turn. */
bool startMatrixGame(MatrixBoard *board, MenuValues values);

void waitCycles(MatrixBoard *board, uint64_t cycles);
void waitMs(MatrixBoard *board, int milliseconds);
double toMilliseconds(uint64_t cycles);

/** @} @name Fingers @{ */

/** Closes or opens a button. Its contact chatters for 3 ms, which this call takes. */
void moveButton(MatrixBoard *board, MatrixPin pin, bool isClosed);

/** Presses a button for 30 ms, and then leaves it alone for as long. */
void tapButton(MatrixBoard *board, MatrixPin pin);

/** Presses left and right, the one a little after the other, and lets go. */
void openMenu(MatrixBoard *board);

/** Takes the cursor to a cell with the arrows. Fails if it never gets there. */
bool steerTo(MatrixBoard *board, Position cell);

/** @} @name Eyes, for the default colours @{ */

/** Gives the red stones as `PLAYER_1`, and the green ones as `PLAYER_2`. */
Field seeField(const MatrixBoard *board, Shape shape);
int countStonesSeen(const MatrixBoard *board);

/** Gives the one cell that has blue in it and is not grey, or `NOWHERE`. */
Position seeCursor(const MatrixBoard *board);

/** Waits until this many stones show. Fails after five seconds. */
bool awaitStones(MatrixBoard *board, int count);

/** @} */

#endif
