/**
 * @file
 * What the game and the firmware share in a browser: the guard of engine/host/wasm, without a
 * suite.
 */
#ifndef GUARDED_H
#define GUARDED_H

#include "wasm.h"

/** From now on the lessons' code may compute for this long. */
void allowTime(int milliseconds);

#endif
