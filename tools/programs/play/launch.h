/**
 * @file
 * What `inarow play` and the game's program tell each other, in files in the game's working folder.
 */
#ifndef LAUNCH_H
#define LAUNCH_H

#include "board.h"

#define LAUNCH_FILE "launch"

/** The round so far, with the move that is being tried. It is up to date even after a crash. */
#define MOVES_FILE "moves"

/** Exists once the player has quit, which tells that from an `exit` in a lesson's code. */
#define QUIT_FILE "quit"

typedef struct {
    char game[16];           /**< empty for the one in the settings */
    char opponent[32];       /**< likewise */
    char opponentsLesson[8]; /**< the number of the one that it comes from */
    char moves[MOVES_SIZE];
    char settingsPath[4096];
    int ownCount, lessonCount; /**< how much of the program is the student's */
    char ownLessons[200];      /**< their numbers */
    char failingLesson[8];     /**< the number of one that runs although it fails, or empty */
} Launch;

#endif
