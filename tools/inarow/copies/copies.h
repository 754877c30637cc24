/**
 * @file
 * Fresh copies of the course, and zip files.
 */
#ifndef COPIES_H
#define COPIES_H

#include "rubric.h"

/** Marks a folder that copyCourse has filled, and so may fill again. */
#define COPY_MARK ".course"

/** What a copy has of each lesson. */
typedef struct {
    bool isHandout; /**< it then gives no verdict while one of the kit's files is changed */
    Selection solutions, answers;
    Selection given; /**< skipped, and so there only for other lessons to be linked with */
    Selection withheld;
} Edition;

Edition planWholeCourse(void);

/** Gives a handout with no solutions, in which each of the rubric's lessons can be done. */
Edition planHandout(const Rubric *rubric);
bool isHandout(const char *folder);

/**
 * Copies what a student needs into a folder. Each lesson's C file starts as its stub; one that is
 * there already stays as it is. Any other file that differs goes to backups/course first. Complains
 * on failure.
 */
bool copyCourse(const Course *course, const char *folder, const Edition *edition);

/** Copies only the edition's solutions and answers. */
bool copySolutions(const Course *course, const char *folder, const Edition *edition);

/** Runs one of the scripts in a copy's tools/make. */
bool runScript(const char *folder, const char *script, const char *action);

/** Tells whether a folder is new, empty or a copy of the course. Complains if not. */
bool mayHoldCopy(const Course *course, const char *folder);

/** Copies a file or a folder, leaving out any with a name in `skipped`, as in `/wrong/right/`. */
bool copyTree(const char *from, const char *to, const char *skipped);

/** Likewise. `backup` is where a file goes that is about to be replaced by another, or NULL. */
bool copyAndKeep(const char *from, const char *to, const char *skipped, const char *backup);

/**
 * Removes the drafts of a copying that was killed. The tool's files of an earlier release go to the
 * backups, since CMake would take them for part of this one.
 */
void clearLeftovers(const Course *course, const char *folder, const char *part);

/** Packs all that is in a folder, with CMake, which every student has. Complains on failure. */
bool packZip(const char *folder, const char *zipPath);

#endif
