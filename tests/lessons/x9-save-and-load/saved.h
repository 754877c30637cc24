/**
 * @file
 * What the tests of saving and of loading share.
 */
#ifndef SAVED_H
#define SAVED_H

#include "harness.h"
#include "save_and_load.h"

#define PATH "saved-game.txt"
#define PATH_TO_NOWHERE "no-such-folder/" PATH

enum { FILE_SIZE = 1000 };

/** The places in `Example.numbers`. The last two are findings. */
enum { HAS_NO_FILE, HAS_O_STARTED, HAS_OLD_FILE, FLAW, IS_LEFT_OPEN, RESULT };

/** Gives the game that an example's field stands for. */
Game makeGame(const Example *example);
void writeSaved(const Game *game, char text[FILE_SIZE]);
void putFile(const char *text);

/** Gives a mark for isLeftOpen, which tells whether a file has been opened since, and not closed.
 */
int markFiles(void);
bool isLeftOpen(int mark);

bool leftItOpen(const Trial *trial);
bool hasNoFile(const Trial *trial);

/** Plays random games of every shape, and hands some of their positions to `expect`. */
void visitRandomGames(void (*expect)(Example example));

void addSaving(Suite *suite);
void addLoading(Suite *suite);

#endif
