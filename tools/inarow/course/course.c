#include "course.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "config.h"

enum { USUAL_CPU_SECONDS = 3 };

Path findPart(const Course *course, const Lesson *lesson, Part part) {
    return makePath("%s/%s", course->root.text, namePart(lesson, part).text);
}

Path findText(const Course *course, const char *path) {
    Path mirrored = makePath("%s/%s", findParent(course->build.text).text, nameText(path).text);
    return nameText("").text[0] != '\0' && isFile(mirrored.text)
               ? mirrored
               : makePath("%s/%s", course->root.text, path);
}

bool hasAllSolutions(const Course *course) {
    for (int i = 0; i < course->count; i++) {
        if (!course->lessons[i].hasSolution) {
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
    bool isCpu = strcmp(key, "cpu_seconds") == 0;
    if (isCpu || strcmp(key, "wait_seconds") == 0) {
        long seconds = 0;
        bool isGood = readWholeNumber(value, 1, 600, &seconds);
        *(isCpu ? &lesson->limits.cpuSeconds : &lesson->limits.waitSeconds) = (int)seconds;
        return isGood ? NULL : N_("give 1 to 600 seconds");
    }
    if (strcmp(key, "gives_way") == 0) {
        lesson->givesWay = strcmp(value, "yes") == 0;
        return lesson->givesWay ? NULL : N_("write yes, or leave the line out");
    }
    if (strcmp(key, "steps") == 0) {
        return readWholeNumber(value, 1000, 2000000000, &lesson->limits.steps)
                   ? NULL
                   : N_("give 1000 to 2000000000 steps");
    }
    for (Kind kind = FUNCTIONS; kind <= SUITE && strcmp(key, "kind") == 0; kind++) {
        if (strcmp(value, KINDS[kind]) == 0) {
            lesson->kind = kind;
            return NULL;
        }
    }
    return N_("docs/lesson-reference.md lists the settings");
}

static int isLessonName(const struct dirent *entry) {
    const char *name = entry->d_name;
    return (isdigit((unsigned char)name[0]) || name[0] == 'x') && isdigit((unsigned char)name[1]) &&
           name[2 + (name[0] == 'x' && isdigit((unsigned char)name[2]))] == '-';
}

/** Puts x10 after x9. */
static int compareLessons(const struct dirent **first, const struct dirent **second) {
    int longer = (int)strcspn((*first)->d_name, "-") - (int)strcspn((*second)->d_name, "-");
    return longer != 0 ? longer : strcmp((*first)->d_name, (*second)->d_name);
}

static bool addLesson(Course *course, const char *folder) {
    if (course->count == MAX_LESSONS) {
        complain("A course has at most %d lessons.", MAX_LESSONS);
        return false;
    }
    Lesson *lesson = &course->lessons[course->count++];
    *lesson = (Lesson){.limits.cpuSeconds = USUAL_CPU_SECONDS};
    SET_TEXT(lesson->folder, "%s", folder);
    SET_TEXT(lesson->number, "%.*s", (int)strcspn(folder, "-"), folder);
    SET_TEXT(lesson->name, "%s", strchr(folder, '-') + 1);
    for (char *dash = lesson->name; (dash = strchr(dash, '-')) != NULL;) {
        *dash = '_';
    }
    readTitle(course, lesson);
    Path settings = makePath("%s/lesson.ini", findPart(course, lesson, TESTS_FOLDER).text);
    bool isGood = readSettings(settings.text, applySetting, lesson);
    if (lesson->limits.waitSeconds == 0) {
        lesson->limits.waitSeconds = lesson->limits.cpuSeconds;
    }
    lesson->hasSolution = isFile(findPart(course, lesson, SOLUTION_FILE).text);
    lesson->hasReference = lesson->hasSolution || isFile(findPart(course, lesson, GIVEN_FILE).text);
    lesson->hasAnswers = isFile(findPart(course, lesson, ANSWERS_TEXT).text);
    struct stat stub;
    lesson->isWithheld = stat(findPart(course, lesson, STUB_FILE).text, &stub) == 0 &&
                         stub.st_size == 0 && !isFile(findPart(course, lesson, LESSON_TEXT).text);
    char *header = readFile(findPart(course, lesson, HEADER_FILE).text, NULL);
    lesson->contract = parseContract(lesson->kind, header != NULL ? header : "");
    free(header);
    if (course->count > 1 && strcmp(lesson[-1].number, lesson->number) == 0 &&
        (lesson->givesWay || lesson[-1].givesWay)) {
        lesson[-1] = lesson->givesWay ? lesson[-1] : *lesson;
        course->count--;
    }
    return isGood;
}

bool loadCourse(Course *course, const char *root, const char *build) {
    course->root = makePath("%s", root);
    course->build = makePath("%s", build);
    course->count = 0;
    // A student's spare copy of a folder under lessons/ has no suite, and so is no lesson.
    struct dirent **entries = NULL;
    int count =
        scandir(makePath("%s/tests/lessons", root).text, &entries, isLessonName, compareLessons);
    bool isGood = true;
    for (int i = 0; i < count; i++) {
        isGood = isGood && addLesson(course, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    setOwnFile(course, "", PLAYGROUND);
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

bool requirePart(const Course *course, const char *part) {
    if (isFile(makePath("%s/kit/%s.ready", course->build.text, part).text)) {
        return true;
    }
    Command build = {0};
    addArgument(&build, "sh");
    addArgument(&build, "%s/tools/make/build.sh", course->root.text);
    addArgument(&build, "%s", part);
    return runCommand(&build) == 0;
}

Path makeScratchFolder(const Course *course) {
    Path parent = makePath("%s/scratch", course->build.text);
    Path folder = makePath("%s/XXXXXX", parent.text);
    if (makeFolders(parent.text) && mkdtemp(folder.text) != NULL) {
        return folder;
    }
    int cause = errno;
    complain("Cannot make a folder in %s: %s.", parent.text, strerror(cause));
    errno = cause;
    return (Path){""};
}
