/**
 * @file
 * The lessons, as found in the course's folders.
 */
#ifndef COURSE_H
#define COURSE_H

#include "base.h"
#include "lessons.h"

/** @name Finding things (course.c) @{ */

/** Gives the build folder of a program, and the course that it belongs to. Complains on failure. */
bool openCourse(Course *course, const char *programPath);
bool loadCourse(Course *course, const char *root, const char *build);

Path findPart(const Course *course, const Lesson *lesson, Part part);

/** Complains if not. */
bool hasAllSolutions(const Course *course);

/** Tells whether a file in a lesson's folder is a text that the student wrote, such as answers.md.
 */
bool isOwnNote(const char *name);

/** Builds `games`, `nano` or `teacher` if this is its first use. Complains on failure. */
bool requirePart(const Course *course, const char *part);

/** Makes a folder in the build folder, for the caller to remove. Complains and gives "" on failure.
 */
Path makeScratchFolder(const Course *course);

/** @} @name Choosing lessons (selection.c) @{ */

/** Takes `9`, `09`, `row-search`, the folder or the file. Complains and returns NULL otherwise. */
const Lesson *findLesson(const Course *course, const char *name);

/** Takes a list such as `06-13,x1`, or `all`, or NULL for the numbered lessons. */
bool selectLessons(const Course *course, const char *list, Selection *selection);

/** Tells, without complaining, whether a text is such a list. */
bool isLessonList(const Course *course, const char *text, Selection *selection);

/** @} @name Misplaced work (strays.c) @{ */

/** Gives another file that defines one of a lesson's functions, or an empty path. */
Path findStrayWork(const Course *course, const Lesson *lesson);

/** @} */

#endif
