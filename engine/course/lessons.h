/**
 * @file
 * The lessons, as data.
 */
#ifndef LESSONS_H
#define LESSONS_H

#include "report.h"
#include "text.h"

enum { MAX_LESSONS = 64, MAX_FUNCTIONS = 12 };

/** What the student writes. Only `FUNCTIONS` can be used by later lessons. */
typedef enum { FUNCTIONS, PROGRAM, SUITE } Kind;

/** The functions that a lesson's file must define. Those marked `extern` are the kit's. */
typedef struct {
    int count;
    struct {
        char name[48];
        char prototype[200];
    } functions[MAX_FUNCTIONS];
    /** Its types and constants, and each member with its type: `Field`, `Field.last Position`. */
    char names[1200];
} Contract;

typedef struct {
    Kind kind;
    char folder[64]; /**< `09-row-search` */
    char number[8];  /**< `09`, or `x1` for an extra */
    char name[64];   /**< `row_search` */
    char title[64];  /**< `09 Row search` */
    bool hasSolution;
    bool hasReference; /**< that others are linked with: the solution, or else `GIVEN_FILE` */
    bool hasAnswers;   /**< to its Think first, even without the solution */
    bool isWithheld;   /**< this copy has only its place, and what other lessons need of it */
    bool givesWay;     /**< to a teacher's lesson that had its number first */
    TimeLimits limits;
    Contract contract;
} Lesson;

typedef struct {
    Path root, build; /**< for whoever reads and builds its files; the engine does neither */
    bool isInstalled; /**< then `root` is read-only, and `build` holds only the tool */
    int count;
    /** In order; the extras come last. The place after them is for setOwnFile. */
    Lesson lessons[MAX_LESSONS + 1];
} Course;

typedef struct {
    bool has[MAX_LESSONS];
} Selection;

typedef enum {
    STUDENT_FILE,
    HEADER_FILE,
    LESSON_TEXT,
    HINTS_TEXT,
    SOLUTION_FILE,
    SOLUTION_TEXT,
    ANSWERS_TEXT,
    GIVEN_FILE, /**< the reference, scrambled, of a lesson that a handout skips */
    STUB_FILE,
    TESTS_FOLDER
} Part;

/** Gives a part's path from the course's root, as messages show it. */
Path namePart(const Lesson *lesson, Part part);
bool isExtra(const Lesson *lesson);

#define PLAYGROUND "playground"

/**
 * Lets a file of the student's own, `<folder>/<name>.c`, stand as a program after the last lesson,
 * so that it gets the same advice. It has no number and no header. At first it is the playground.
 */
const Lesson *setOwnFile(Course *course, const char *folder, const char *name);
bool isOwnFile(const Lesson *lesson);

/** Tells whether a file is a stub but for spacing, and for the language that its comments are in.
 */
bool isSameStub(const char *source, const char *stub);
Contract parseContract(Kind kind, const char *header);

/** Gives the lesson whose header declares a function, or NULL. */
const Lesson *findOwner(const Course *course, const char *function);

/** Tells that a function which a lesson calls keeps nothing from one call to the next. */
bool isWithoutMemory(const Course *course, const char *name);

#endif
