#include "course.h"

#include <ctype.h>
#include <dirent.h>
#include <stdlib.h>
#include <string.h>

#include "config.h"

enum { USUAL_CPU_SECONDS = 3 };

Path namePart(const Lesson *lesson, Part part) {
    switch (part) {
    case STUDENT_FILE:
        return makePath("lessons/%s/%s.c", lesson->folder, lesson->name);
    case HEADER_FILE:
        return makePath("lessons/%s/%s.h", lesson->folder, lesson->name);
    case LESSON_TEXT:
        return makePath("lessons/%s/README.md", lesson->folder);
    case HINTS_TEXT:
        return makePath("lessons/%s/hints.md", lesson->folder);
    case SOLUTION_FILE:
        return makePath("solutions/%s/%s.c", lesson->folder, lesson->name);
    case SOLUTION_TEXT:
        return makePath("solutions/%s/README.md", lesson->folder);
    case STUB_FILE:
        return makePath("tests/lessons/%s/stub.c", lesson->folder);
    default:
        return makePath("tests/lessons/%s", lesson->folder);
    }
}

Path findPart(const Course *course, const Lesson *lesson, Part part) {
    return makePath("%s/%s", course->root.text, namePart(lesson, part).text);
}

bool hasSolution(const Course *course, const Lesson *lesson) {
    return isFile(findPart(course, lesson, SOLUTION_FILE).text);
}

bool hasAllSolutions(const Course *course) {
    for (int i = 0; i < course->count; i++) {
        if (!hasSolution(course, &course->lessons[i])) {
            complain("This needs the whole course, and this copy has no solution for lesson %s.",
                     course->lessons[i].number);
            return false;
        }
    }
    return true;
}

bool isOwnNote(const char *name) {
    return (endsWith(name, ".md") || endsWith(name, ".txt")) && name[0] != '.' &&
           strcmp(name, "README.md") != 0 && strcmp(name, "hints.md") != 0;
}

bool isExtra(const Lesson *lesson) {
    return lesson->number[0] == 'x';
}

static void readTitle(const Course *course, Lesson *lesson) {
    char *text = readFile(findPart(course, lesson, LESSON_TEXT).text, NULL);
    const char *title = text != NULL && startsWith(text, "# ") ? text + 2 : lesson->folder;
    SET_TEXT(lesson->title, "%.*s", (int)strcspn(title, "\r\n"), title);
    makePrintable(lesson->title);
    free(text);
}

static const char *applySetting(void *target, const char *key, const char *value) {
    static const char *const KINDS[] = {"functions", "program", "suite"};
    Lesson *lesson = target;
    if (strcmp(key, "cpu_seconds") == 0) {
        long seconds = 0;
        bool isGood = readWholeNumber(value, 1, 600, &seconds);
        lesson->cpuSeconds = (int)seconds;
        return isGood ? NULL : "give 1 to 600 seconds";
    }
    for (Kind kind = FUNCTIONS; kind <= SUITE && strcmp(key, "kind") == 0; kind++) {
        if (strcmp(value, KINDS[kind]) == 0) {
            lesson->kind = kind;
            return NULL;
        }
    }
    return "docs/lesson-reference.md lists the settings";
}

static int isLessonName(const struct dirent *entry) {
    const char *name = entry->d_name;
    return (isdigit((unsigned char)name[0]) || name[0] == 'x') && isdigit((unsigned char)name[1]) &&
           name[2] == '-';
}

static bool addLesson(Course *course, const char *folder) {
    if (course->count == MAX_LESSONS) {
        complain("A course has at most %d lessons.", MAX_LESSONS);
        return false;
    }
    Lesson *lesson = &course->lessons[course->count++];
    *lesson = (Lesson){.cpuSeconds = USUAL_CPU_SECONDS};
    SET_TEXT(lesson->folder, "%s", folder);
    SET_TEXT(lesson->number, "%.2s", folder);
    SET_TEXT(lesson->name, "%s", folder + 3);
    for (char *dash = lesson->name; (dash = strchr(dash, '-')) != NULL;) {
        *dash = '_';
    }
    readTitle(course, lesson);
    Path settings = makePath("%s/lesson.ini", findPart(course, lesson, TESTS_FOLDER).text);
    return readSettings(settings.text, applySetting, lesson);
}

bool loadCourse(Course *course, const char *root, const char *build) {
    course->root = makePath("%s", root);
    course->build = makePath("%s", build);
    course->count = 0;
    // A student's spare copy of a folder under lessons/ has no suite, and so is no lesson.
    struct dirent **entries = NULL;
    int count = scandir(makePath("%s/tests/lessons", root).text, &entries, isLessonName, alphasort);
    bool isGood = true;
    for (int i = 0; i < count; i++) {
        isGood = isGood && addLesson(course, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    if (count <= 0) {
        complain("There are no lessons in %s.", root);
    }
    return count > 0 && isGood;
}

bool openCourse(Course *course, const char *programPath) {
    // Going by the program's own place keeps a copied course from working on the original's files.
    Path program = contains(programPath, "/") ? resolvePath(programPath)
                                              : resolvePath(findProgram(programPath).text);
    Path build = program.text[0] != '\0' ? findParent(program.text) : makePath("%s", BUILD_FOLDER);
    Path root = findParent(build.text);
    Path shared = makePath("%s/share/inarow", root.text);
    course->isInstalled = isFolder(makePath("%s/tests/lessons", shared.text).text);
    if (!course->isInstalled && !isFolder(makePath("%s/tests/lessons", root.text).text)) {
        root = makePath("%s", SOURCE_FOLDER);
    }
    return loadCourse(course, course->isInstalled ? shared.text : root.text, build.text);
}
