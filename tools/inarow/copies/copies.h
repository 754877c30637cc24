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
    Language language; /**< of a handout that is not in English; else empty */
} Edition;

Edition planWholeCourse(void);

/** Gives a handout with no solutions, in which each of the rubric's lessons can be done. */
Edition planHandout(const Rubric *rubric);
bool isHandout(const char *folder);

/**
 * Copies what a student needs into a folder. Each lesson's C file starts as its stub; one that has
 * been changed there stays as it is. Any other file that differs goes to backups/course first. From
 * then on the tool speaks the edition's language, if that has one. Complains on failure.
 */
bool copyCourse(const Course *course, const char *folder, const Edition *edition);

/** Copies only the edition's solutions and answers. */
bool copySolutions(const Course *course, const char *folder, const Edition *edition);

/** Gives the text that a copy is to have of a file, for the caller to free; or NULL for the same.
 */
typedef char *(*Rewriter)(const char *path);

/** Runs one of the scripts in a copy's tools/make. */
bool runScript(const char *folder, const char *script, const char *action);

/** Tells whether a folder is new, empty or a copy of the course. Complains if not. */
bool mayHoldCopy(const Course *course, const char *folder);

/** Tells whether a file holds just this text. */
bool hasText(const char *path, const char *text);

/** Copies a file or a folder, leaving out any with a name in `skipped`, as in `/wrong/right/`. */
bool copyTree(const char *from, const char *to, const char *skipped);

/**
 * Likewise. `backup` is where a file goes that is about to be replaced by another. It may be NULL,
 * and so may `rewrite`.
 */
bool copyAndKeep(const char *from, const char *to, const char *skipped, const char *backup,
                 Rewriter rewrite);

/**
 * Gives the Rewriter of an edition (translations.c). Texts are translated on their way, and not in
 * the copy, so that what is there already can be compared with them, and no student's file is read.
 */
Rewriter chooseRewriter(const Course *course, const Edition *edition);

/**
 * Removes the drafts of a copying that was killed. The tool's files of an earlier release go to the
 * backups, since CMake would take them for part of this one.
 */
void clearLeftovers(const Course *course, const char *folder, const char *part);

/** Packs all that is in a folder, with CMake, which every student has. Complains on failure. */
bool packZip(const char *folder, const char *zipPath);

#endif
