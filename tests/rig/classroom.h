/**
 * @file
 * Downloads for the tests of grading. They are made in the folder `in` of the current copy.
 */
#ifndef CLASSROOM_H
#define CLASSROOM_H

#include "rig.h"

/** Puts a lesson's reference at a path below `in`. */
void handInReference(const char *lesson, const char *path);
void handInStub(const char *lesson, const char *path);

/** Likewise, with the first `before` made `after`. */
void handInVariant(const char *lesson, const char *path, const char *before, const char *after);
void handInText(const char *path, const char *text);

/** Runs `inarow grade` on `in`, which must succeed, and gives what it printed. */
const char *gradeClass(const char *options);

/** Gives the total in grades/students/NAME.json. */
double readPoints(const char *name);

/** Gives the line of grades/grades.csv that starts so, without its end. There must be one. */
const char *findGrades(const char *start);

#endif
