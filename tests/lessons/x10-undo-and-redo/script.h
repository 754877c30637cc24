/**
 * @file
 * An example's text is a script, such as `create A, record B, undo`, in which a letter stands for a
 * game. The answer has a line for each step: what it returned, and which game is current after it.
 */
#ifndef SCRIPT_H
#define SCRIPT_H

#include "harness.h"
#include "undo_and_redo.h"

typedef enum {
    CREATE,
    RECORD,
    UNDO,
    REDO,
    DESTROY,
    LOOK,
    CREATE_SECOND,
    RECORD_MANY,
    UNDO_ALL,
    VERB_COUNT
} Verb;

/** In the place of a letter. */
enum { NO_GAME = '-', STRANGE_GAME = '?', CALLERS_GAME = '!' };

/** The places in `Example.numbers`. All but the first are findings on the first step that is wrong.
 */
enum { BLOCKS_GRANTED, WRONG_VERB, GOT_RESULT, RIGHT_RESULT, GOT_GAME, RIGHT_GAME, IS_SHORT };

/** A step that ends in this has only `BLOCKS_GRANTED` blocks to take. */
#define SHORT_OF_MEMORY " with too little memory"

Value runScript(Example *example);
Value followScript(Example *example);

#endif
