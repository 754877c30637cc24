/**
 * @file
 * The lessons' catalogues of attempts. docs/lesson-reference.md describes their files.
 */
#ifndef ATTEMPTS_H
#define ATTEMPTS_H

#include "course.h"

typedef struct {
    const Lesson *lesson;
    bool isRight;
    char name[64];
    char diagnosis[48]; /**< the one that it must get; empty if it names none */
    Path file;          /**< its whole code: for an edit, in the build folder under attempts/ */
} Attempt;

typedef struct {
    int count;
    Attempt *items; /**< the caller frees them */
} Attempts;

/** Adds a lesson's right attempts to a list, or its wrong ones. Complains about a bad edit. */
bool addAttempts(const Course *course, const Lesson *lesson, bool isRight, Attempts *list);

#endif
