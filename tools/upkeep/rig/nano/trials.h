/**
 * @file
 * Trials for an opponent: on a simulated Nano, and against every defence.
 */
#ifndef TRIALS_H
#define TRIALS_H

#include "board.h"

/** What the master may take on the Nano. */
enum { MOST_MILLISECONDS = 950, MOST_FLASH = 12 * 1024, MOST_RAM = 900 };

/** The four games in the sizes that the Nano plays, in the order of `GAMES`. */
Shape getNanoShape(int game);

bool winsAt(const Field *field, Position move, Cell player);

/** Plays up to `stones` random moves, none of which gives a player a win in one. */
Field makeCalmField(Shape shape, int stones, Random *random);

/** The figures are those of the whole probe, with its field and its start-up code. */
typedef struct {
    bool hasAnswered; /**< false after a crash, or when twice `MOST_MILLISECONDS` were up */
    Position move;
    long visited;
    double milliseconds;
    int flash, ram;
} ChipMove;

/** Lets a probe of tools/upkeep/probes choose for the player to move. Exits if it cannot be built.
 */
ChipMove askProbe(const char *probe, const Field *field, long limit);

typedef struct {
    long won, lost, undecided;
    int latestWin; /**< the most stones that the master needed */
} Record;

/**
 * Plays every possible game against the master at the Nano's effort. `PLAYER_1` begins.
 *
 * @param mostStones a game is undecided if the master has not won with this many
 */
Record walkDefences(Shape shape, Cell master, int mostStones);

#endif
