/**
 * @file
 * From a platform's download to a list of students and their files. Nothing is ever unpacked under
 * its own name: the few files that matter are kept in build/grading, named by their content.
 */
#ifndef INTAKE_H
#define INTAKE_H

#include <jansson.h>
#include <time.h>

#include "code.h"
#include "course.h"

typedef enum {
    LESSON_FILE,
    ANSWERS_FILE,
    PROJECT_FILE,
    OTHER_FILE,
    CONTAINER,
    TROUBLE,
    FAULT
} FindKind;

/** Something in the download. `TROUBLE` is the student's doing, and a `FAULT` the machine's. */
typedef struct {
    FindKind kind;
    char *path; /**< printable; an archive in it counts as a folder */
    char
        *stored; /**< where a lesson's file or answers are kept; else what is wrong, as a message */
    const Lesson *lesson; /**< that it belongs to, or NULL */
    bool isRepaired;      /**< it had curly quotes or odd spaces in its code */
    bool isAttempt;       /**< it has one of the lesson's functions, and other code than the stub */
    int placedBy; /**< how many of those functions, if they and not its name make it the lesson's */
    int64_t handedIn; /**< grows with the date in its folder's name; 0 if there is none */
    int archives;     /**< how many lie around it */
    time_t date;
    int owner;      /**< its student's place in the class, or -1 */
    size_t ownPart; /**< where in `path` the student's own names begin */
} Find;

/** A line for each note, or NULL. JSON needs them in English, whatever the pages are in. */
typedef struct {
    char *english, *translated;
} Notes;

typedef struct {
    char name[200];
    char label[240];   /**< the name, with more if a classmate has the same */
    char id[24];       /**< the platform's, or empty */
    char fileName[80]; /**< safe in any file system, and unique in the class */
    bool isFromMoodle;
    char *key;                       /**< what tells their files from the others' */
    int arrival;                     /**< their place before the class was sorted */
    bool hasLoss;                    /**< some of their submission could not be read */
    const Find *files[MAX_LESSONS];  /**< the one that is graded, or NULL */
    const char *faults[MAX_LESSONS]; /**< why the machine may have lost that file, or NULL */
    char *team; /**< the path of the folder that they share with teammates, or NULL */
    Notes notes;
    const json_t *earlier; /**< their record in the results that are there, or NULL */
    bool isKept;           /**< they are not in this download, and come from that record */
} Student;

typedef struct {
    Message layout; /**< how the download was read */
    Find *finds;
    int findCount;
    Student *students; /**< by name */
    int count;
    Notes notes; /**< on what belongs to nobody */
} Class;

/** @name Reading (download.c) @{ */

enum {
    MOST_NESTED_ARCHIVES = 5,
    MOST_ENTRIES = 200000,
    MOST_UNPACKED_MB = 2000,
    MOST_KEPT_FILES = 20000
};

/** Lists a folder or an archive, leaving out the folder `skipped`. Complains on failure. */
bool readDownload(const Course *course, const char *path, const char *skipped, Class *class);

/** @} @name Names (names.c) @{ */

bool isArchiveName(const char *name);

/** Tells whether a path is the litter of a system or an editor, such as `__MACOSX/` or `.git/`. */
bool isLitter(const char *path);

/** Tells whether a path goes through one of the folders that the course brings, other than
 * lessons/. */
bool isInKitFolder(const char *path);

/** Tells whether a file is one that a course folder has anyway, such as a header. */
bool isCourseFile(const Course *course, const char *path);
const Lesson *findLessonOfFolder(const Course *course, const char *name, size_t length);
FindKind classifyFile(const Course *course, const char *path, const Lesson **lesson);

/** Tells whether a file may hold C, going by its ending. */
bool isSourceName(const char *path);

/** Tells whether a name has more before the lesson's name than a number, as `old_field.c` has. */
bool hasOddName(const char *path, const Lesson *lesson);

/** Adds up the marks of a later copy in a path, such as ` (2)` and `-1`. */
int countCopyMarks(const char *path);

/** @} @name Projects (projects.c) @{ */

/** Tells whether a path ends as that of a project's file does. */
bool mayBeProjectFile(const char *path);

/**
 * A project, and a playground, lie beside a folder lessons/. Their files are then nobody's lesson,
 * and any other folder that is called projects is just a folder.
 */
void settleProjects(Class *class);

enum { MOST_PROJECTS = 10 };

/** Gives one of a student's projects, counted from 0. Returns false after the last. */
bool findProject(const Class *class, const Student *student, int index, Project *project);

/** @} @name Text (source_text.c) @{ */

/** Makes no-break spaces and curly quotes plain, outside comments and strings. Tells if there were
 * any. */
bool repairPasted(char *source);

/** Takes the comments and all spacing out. */
void stripSource(char *source);

/** @} @name Functions (definitions.c) @{ */

/** Counts, for each lesson, how many of its functions a file defines. */
void countDefinitions(const Course *course, const char *source, int *counts);

/** Tells whether a file differs from the lesson's stub in more than comments and spacing. */
bool hasOwnCode(const Course *course, const Lesson *lesson, const char *source);

/** @} @name The platforms' names (platforms.c) @{ */

typedef enum { MOODLE, ILIAS, CANVAS, BRIGHTSPACE, OWN_FOLDER, ALONE, LAYOUT_COUNT } Layout;

typedef struct {
    Layout layout;
    char name[200], id[24];
    size_t ownPart;
    bool isLate;
    int64_t handedIn;
} Owner;

/** Moodle's and ILIAS's names cannot be taken for anything else, and so count at any depth. */
bool matchPlatform(const char *title, const Find *find, Owner *owner);

/** Tries the names that count only where a student's can stand, which is at `path + level`. */
bool matchAtLevel(const Find *find, size_t level, Owner *owner);

/** @} @name Folders of several students (classes.c) @{ */

/** Tells whether a folder's name is that of a piece of work, such as `week 2` or `old`. */
bool isStageName(const char *name);

/** Tells whether a find is a lesson's file, or would be if the machine had not failed. */
bool isLessonWork(const Find *find);

/** Tells whether one of the folders in a path may be named after a person. */
bool hasPersonInPath(const Course *course, const char *path);

/**
 * Adds a line to `folders` for each folder or archive below `level` that holds a class: its path,
 * with a final slash. Notes those of which that is not certain.
 */
void findClasses(const Course *course, const char *title, Class *class, const char *level,
                 char **folders);

/** @} @name Students (layouts.c, choice.c, roster.c) @{ */

/** Gives each find its owner, and sorts the students. `title` is the download's own name. */
void findStudents(const Course *course, const char *title, bool isOneStudent, Class *class);

/** Picks each student's file for each lesson, and notes whatever else there is. */
void chooseFiles(const Course *course, const Selection *lessons, Class *class);

void sortStudents(Class *class);
bool areTeammates(const Student *student, const Student *other);

/** Tells whether a find is a student's own, or a teammate's. */
bool isWorkOf(const Class *class, const Find *find, const Student *student);

/** @} @name Notes (notes.c) @{ */

void addLine(char **lines, const char *line);

/** Takes an id and its arguments, as makeMessage does. */
void addNote(Notes *notes, const char *id, ...) LIKE_PRINTF(2, 3);

/** Adds notes that are in words already. Each of the two texts may be NULL. */
void appendNotes(Notes *notes, const char *english, const char *translated);

/** Tells whether a note has these words in it. */
bool hasNote(const Notes *notes, Message words);

/** Gives them in English while translations are paused, and an empty text if there are none. */
const char *getNotes(const Notes *notes);

/** @} */

#endif
