/**
 * @file
 * Programs that are made of the kit's code and one file for each lesson that they use.
 */
#ifndef PROGRAMS_H
#define PROGRAMS_H

#include "judge.h"

/** workshop.h has its parts. */
typedef struct Workshop Workshop;

/** For a caller that does not know those: gives one that is not open yet. */
Workshop *createWorkshop(void);

/** Closes such a one, if it is open, and frees it. */
void destroyWorkshop(Workshop *shop);

typedef enum {
    CHECKED, /**< with the sanitizers */
    TRACED,  /**< with a call before each access to memory */
    NANO     /**< with avr-gcc */
} Flavour;

/** What the bootloader leaves of the ATmega328P's flash, and all of its RAM. */
enum { FLASH_BYTES = 30720, RAM_BYTES = 2048 };

/** The lists of lessons are written as for `LESSONS=`, or are empty. */
typedef struct {
    const char *name; /**< of its object in kit/programs, or its archive in kit/nano */
    char needs[200];  /**< the lessons that it cannot do without */
    char mayUse[200]; /**< those that it uses if they can be had */
    long stackBytes;  /**< on the Nano, what its variables must leave free */
    Flavour flavour;
    const char *const *linkFlags; /**< a list that ends with NULL, or NULL */
    const char *const *objects;   /**< likewise: of the student's own files */
} Recipe;

/** Reads `<folder>/<name>/program.ini` (recipes.c). Returns false if there is no such program. */
bool readRecipe(const Course *course, const char *folder, const char *name, Recipe *recipe);
bool needsLesson(const Course *course, const Recipe *recipe, const Lesson *lesson);

/** Which file stands for each lesson. */
typedef struct {
    const Course *course;
    Selection used;
    Selection missing;       /**< those that are needed, but neither pass nor have a reference */
    Part parts[MAX_LESSONS]; /**< `STUDENT_FILE` or `SOLUTION_FILE` */
    /** For a student's files that are not the course folder's own: where they lie, and how they are
     * compiled. */
    const char *files[MAX_LESSONS];
    const JudgeOptions *options;
} Cast;

/**
 * Takes the student's file for each lesson that passes, and the reference for the rest.
 *
 * @param forced a lesson whose student file is taken even if it fails, or NULL
 * @return `LESSON_PASSED`; or, after a complaint, `LESSON_FAILED` if lessons are missing
 */
Status chooseCast(Progress *progress, const Recipe *recipe, const Lesson *forced, Cast *cast);

/** Does the same without complaining of missing lessons. Returns false if the kit is broken. */
bool findCast(Progress *progress, const Recipe *recipe, const Lesson *forced, Cast *cast);

/** Counts the lessons in use, or only those with the student's file, and lists their numbers. */
int countCast(const Cast *cast, bool onlyOwn, Text *numbers);

/** Opens a workshop and links `EXECUTABLE` in it. Complains, and closes it again, on failure. */
bool linkProgram(Workshop *shop, const Cast *cast, const Recipe *recipe);

/** @name A program of the student's own files (own_code.c) @{ */

/**
 * Compiles the file at `path` into `<name>.o`, and prints the advice.
 * A playground's names are hidden, and a project's stay as they are.
 */
bool compileOwnFile(Workshop *shop, const Lesson *file, const char *path, FILE *out);

/** Makes a recipe need the lessons whose functions its `objects` call. */
void findCalledLessons(Workshop *shop, Recipe *recipe);

/** @} */

/** Says where and why the student's code crashed, from what the program printed. */
Text explainProgramCrash(const Cast *cast, const char *log);

#endif
