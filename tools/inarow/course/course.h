/**
 * @file
 * The lessons, as found in the course's folders.
 */
#ifndef COURSE_H
#define COURSE_H

#include "base.h"

enum { MAX_LESSONS = 64, MAX_FUNCTIONS = 12, MAX_GRADES = 40, USUAL_POINTS = 10 };

/** What the student writes. Only `FUNCTIONS` can be used by later lessons. */
typedef enum { FUNCTIONS, PROGRAM, SUITE } Kind;

typedef struct {
    Kind kind;
    char folder[64]; /**< `09-row-search` */
    char number[8];  /**< `09`, or `x1` for an extra */
    char name[64];   /**< `row_search` */
    char title[64];  /**< `09 Row search` */
    int cpuSeconds;
    double points;
} Lesson;

typedef struct {
    char name[32];
    double percent; /**< the least that earns it */
} Grade;

/** What a teacher's course.ini says, apart from the points. */
typedef struct {
    char lessons[256]; /**< those that count; empty for the numbered ones */
    bool countsNano;
    Path privateTests; /**< a folder; empty for none */
    int gradeCount;
    Grade scale[MAX_GRADES];
} Rubric;

typedef enum { NO_ISOLATION, BUBBLEWRAP, OTHER_USER } Isolation;

/** How the judge treats other people's files. All zero for a student's own. */
typedef struct {
    bool isOn;
    Isolation isolation;
    bool canSizeFolders; /**< bubblewrap is recent enough for that */
    Path privateSuites;  /**< a folder whose suites take the place of the kit's; empty for none */
} Grading;

typedef struct {
    Path root, build;
    bool isInstalled; /**< then `root` is read-only, and `build` holds only the tool */
    int count;
    Lesson lessons[MAX_LESSONS]; /**< in order; the extras come last */
    Rubric rubric;
    Grading grading;
} Course;

/** @name Finding things (course.c) @{ */

/** Gives the build folder of a program, and the course that it belongs to. Complains on failure. */
bool openCourse(Course *course, const char *programPath);
bool loadCourse(Course *course, const char *root, const char *build);

typedef enum {
    STUDENT_FILE,
    HEADER_FILE,
    LESSON_TEXT,
    HINTS_TEXT,
    SOLUTION_FILE,
    SOLUTION_TEXT,
    STUB_FILE,
    TESTS_FOLDER
} Part;

/** Gives a part's path from the course's root, as messages show it. */
Path namePart(const Lesson *lesson, Part part);
Path findPart(const Course *course, const Lesson *lesson, Part part);
bool hasSolution(const Course *course, const Lesson *lesson);

/** Complains if not. */
bool hasAllSolutions(const Course *course);

/** Tells whether a file in a lesson's folder is a text that the student wrote, such as answers.md.
 */
bool isOwnNote(const char *name);
bool isExtra(const Lesson *lesson);

/** @} @name course.ini (rubric.c) @{ */

/** Gives the defaults if there is no such file. Complains about a bad one. */
bool readRubric(Course *course, const char *path);

/** Gives the best grade that a percentage reaches; an empty text if there is none. */
const char *findGrade(const Rubric *rubric, double percent);

/** @} @name Choosing lessons (selection.c) @{ */

typedef struct {
    bool has[MAX_LESSONS];
} Selection;

/** Takes `9`, `09`, `row-search`, the folder or the file. Complains and returns NULL otherwise. */
const Lesson *findLesson(const Course *course, const char *name);

/** Takes a list such as `06-13,x1`, or `all`, or NULL for the lessons that count. */
bool selectLessons(const Course *course, const char *list, Selection *selection);

/** Tells, without complaining, whether a text is such a list. */
bool isLessonList(const Course *course, const char *text, Selection *selection);

/** @} @name Misplaced work (strays.c) @{ */

/** Gives another file that defines one of a lesson's functions, or an empty path. */
Path findStrayWork(const Course *course, const Lesson *lesson);

/** @} @name Headers (contract.c) @{ */

/** The functions that a lesson's file must define. Those marked `extern` are the kit's. */
typedef struct {
    int count;
    struct {
        char name[48];
        char prototype[200];
    } functions[MAX_FUNCTIONS];
} Contract;

Contract readContract(const Course *course, const Lesson *lesson);

/** Gives the lesson whose header declares a function, or NULL. */
const Lesson *findOwner(const Course *course, const char *function);

/** @} */

#endif
