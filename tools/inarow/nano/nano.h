/**
 * @file
 * From lessons to a hex file, and from a hex file into a board.
 */
#ifndef NANO_H
#define NANO_H

#include "programs.h"

/** What the bootloader leaves of the ATmega328P's flash, and all of its RAM. */
enum { FLASH_BYTES = 30720, RAM_BYTES = 2048 };

/** @name Hex files (firmware.c) @{ */

typedef struct {
    bool isSerpentine, isRgb;
    long rotation;
    long milliamps; /**< 0 for the firmware's own default */
} PanelOptions;

/** A folder under firmware/programs, as its program.ini describes it. */
typedef struct {
    char name[64];
    char needs[200]; /**< lessons, as for `LESSONS=` */
    long stackBytes; /**< what its variables must leave free */
} Program;

typedef struct {
    Cast cast;
    Path hex;
    const char *shownHex; /**< the same from the course's root, if it lies below that */
    long flashBytes, variableBytes;
} Firmware;

/** Returns false if there is no such program. */
bool readProgram(const Course *course, const char *name, Program *program);
bool needsLesson(const Course *course, const Program *program, const Lesson *lesson);

/**
 * Builds `build/firmware/<name>.hex`. If that fails, no older file stays there.
 *
 * @return as chooseCast does; a program that is too large is `LESSON_FAILED`
 */
Status buildFirmware(Progress *progress, const Program *program, const Lesson *forced,
                     const PanelOptions *panel, Firmware *firmware);

/** @} @name Boards (upload.c) @{ */

/** Checks the port that is given, or finds the only one if that is NULL. Complains on failure. */
bool choosePort(const char *given, Path *port);

/** Uploads with avrdude, and says what it is trying. Complains on failure. */
bool uploadHex(const Course *course, const char *hexPath, const char *port);

/** @} */

#endif
