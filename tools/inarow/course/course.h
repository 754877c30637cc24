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

/** Gives a file such as `docs/help.txt` in the language that the tool speaks, if there is one. */
Path findText(const Course *course, const char *path);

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

/** @} @name Parts of lessons, for the students' editions (excerpts.c) @{ */

/** Cuts a text down to its title and the sections whose headings start so, if it has any. */
void keepSections(char *text, const char *heading);

#define TASK_HEADING "## Your task"
#define ANSWERS_HEADING "## Think first"

/** Adds the lessons whose headers the chosen ones include, directly or not. */
void addIncluded(const Course *course, Selection *chosen);

/** Tells whether any other lesson, or any program, is built with this one. */
bool isUsedElsewhere(const Course *course, const Lesson *lesson);

/** Turns a reference into a `GIVEN_FILE`, and back. That stops a glance or a search, and no more.
 */
void scramble(char *bytes, size_t size);

/** @} @name The student's own programs (own_programs.c) @{ */

#define TEMPLATES "tools/inarow/templates"
#define PROJECTS "projects"

/** Gives `03a` for code that begins `// Example 03a`, in any language; or else an empty text. */
Text findExampleName(const char *code);

/** Gives the code of an example, for the caller to free; or NULL. */
char *readExample(const Course *course, const char *name);

/** Tells a program for the Nano from one for the playground. */
bool isForGadget(const char *source);

enum { MOST_PROJECT_FILES = 40, LONGEST_NAME = 40 };

typedef struct {
    char name[LONGEST_NAME + 1];
    int count;
    struct {
        char name[LONGEST_NAME + 1];
        Path path;
    } files[MOST_PROJECT_FILES];
} Project;

bool isProjectName(const char *name);

/** Tells whether a project may have a file of this name: C, a header or a text. */
bool isProjectFile(const char *name);

/** Returns false if there is no room. */
bool addProjectFile(Project *project, const char *name, const char *path);

/** Lists the files of `projects/<name>`. Complains on failure. */
bool readProject(const Course *course, const char *name, Project *project);

/** @} @name Misplaced work (strays.c) @{ */

/** Gives another file that defines one of a lesson's functions, or an empty path. */
Path findStrayWork(const Course *course, const Lesson *lesson);

/** @} */

#endif
