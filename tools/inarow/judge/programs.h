/**
 * @file
 * Programs that are made of the kit's code and one file for each lesson that they use.
 */
#ifndef PROGRAMS_H
#define PROGRAMS_H

#include "judge.h"

/** workshop.h has its parts. */
typedef struct Workshop Workshop;

typedef enum {
    CHECKED, /**< with the sanitizers */
    TRACED,  /**< with a call before each access to memory */
    NANO     /**< with avr-gcc */
} Flavour;

/** The lists of lessons are written as for `LESSONS=`, or are NULL. */
typedef struct {
    const char *name;   /**< of its object in kit/programs, or its archive in kit/nano */
    const char *needs;  /**< the lessons that it cannot do without */
    const char *mayUse; /**< those that it uses if they can be had */
    Flavour flavour;
    const char *const *linkFlags; /**< a list that ends with NULL, or NULL */
} Recipe;

/** Which file stands for each lesson. */
typedef struct {
    const Course *course;
    Selection used;
    Part parts[MAX_LESSONS]; /**< `STUDENT_FILE` or `SOLUTION_FILE` */
} Cast;

/**
 * Takes the student's file for each lesson that passes, and the reference for the rest.
 *
 * @param forced a lesson whose student file is taken even if it fails, or NULL
 * @return `LESSON_PASSED`; or, after a complaint, `LESSON_FAILED` if lessons are missing
 */
Status chooseCast(Progress *progress, const Recipe *recipe, const Lesson *forced, Cast *cast);

/** Counts the lessons in use, or only those with the student's file, and lists their numbers. */
int countCast(const Cast *cast, bool onlyOwn, Path *numbers);

/** Opens a workshop and links `EXECUTABLE` in it. Complains, and closes it again, on failure. */
bool linkProgram(Workshop *shop, const Cast *cast, const Recipe *recipe);

/** Says where and why the student's code crashed, from what the program printed. */
Text explainProgramCrash(const Cast *cast, const char *log);

#endif
