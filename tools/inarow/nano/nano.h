/**
 * @file
 * From lessons to a hex file, and from a hex file into a board.
 */
#ifndef NANO_H
#define NANO_H

#include "programs.h"

#define FIRMWARE_PROGRAMS "firmware/programs"
#define MATRIX_PROGRAM "nano-matrix"

/** @name Hex files (firmware.c) @{ */

typedef struct {
    bool isSerpentine, isRgb;
    long rotation;
    long milliamps; /**< 0 for the firmware's own default */
} PanelOptions;

typedef struct {
    Cast cast;
    Path hex;
    const char *shownHex; /**< the same from the course's root, if it lies below that */
    long flashBytes, variableBytes;
} Firmware;

/**
 * Builds `build/firmware/<name>.hex`. If that fails, no older file stays there.
 *
 * @return as chooseCast does; a program that is too large is `LESSON_FAILED`
 */
Status buildFirmware(Progress *progress, const Recipe *program, const Lesson *forced,
                     const PanelOptions *panel, Firmware *firmware);

/** The part of that which writes `hex`, from a `cast` that has been chosen. */
Status linkFirmware(const Recipe *program, const PanelOptions *panel, Firmware *firmware);

/** @} @name Projects (project.c) @{ */

/** A project's objects, and the recipe that has them. */
typedef struct {
    Course course; /**< a copy, with the file that is being compiled as its own file */
    Command objects;
    Recipe recipe;
} Parts;

/** Opens a workshop for the Nano, compiles a project's files in it, and prints the advice on them.
 */
bool compileProject(Workshop *shop, const Course *course, const JudgeOptions *options,
                    const Project *project, Parts *parts, FILE *out);

/** @} @name Boards (upload.c) @{ */

/** Checks the port that is given, or finds the only one if that is NULL. Complains on failure. */
bool choosePort(const char *given, Path *port);

/** Uploads with avrdude, and says what it is trying. Complains on failure. */
bool uploadHex(const Course *course, const char *hexPath, const char *port);

/** @} */

#endif
