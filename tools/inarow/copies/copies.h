/**
 * @file
 * Fresh copies of the course, and zip files.
 */
#ifndef COPIES_H
#define COPIES_H

#include "course.h"

/** Marks a folder that copyCourse has filled, and so may fill again. */
#define COPY_MARK ".course"

/**
 * Copies what a student needs into a folder. Each lesson's C file starts as its stub; one that is
 * there already stays as it is. Any other file that differs goes to backups/course first. Complains
 * on failure.
 *
 * @param solutions the lessons whose solutions come along
 * @param isHandout the copy then gives no verdict while one of the kit's files is changed
 */
bool copyCourse(const Course *course, const char *folder, const Selection *solutions,
                bool isHandout);
bool copySolutions(const Course *course, const char *folder, const Selection *solutions);

/** Tells whether a folder is new, empty or a copy of the course. Complains if not. */
bool mayHoldCopy(const Course *course, const char *folder);

/** Copies a file or a folder, leaving out any with a name in `skipped`, as in `/wrong/right/`. */
bool copyTree(const char *from, const char *to, const char *skipped);

/** Packs all that is in a folder, with CMake, which every student has. Complains on failure. */
bool packZip(const char *folder, const char *zipPath);

#endif
