#include "copy.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "board.h"
#include "config.h"

static char scratch[] = "/tmp/inarow-XXXXXX";

const Course *getCourse(void) {
    static Course course;
    if (course.count == 0 && !loadCourse(&course, SOURCE_FOLDER, BUILD_FOLDER)) {
        exit(2);
    }
    return &course;
}

const Lesson *getLesson(const char *name) {
    const Lesson *lesson = findLesson(getCourse(), name);
    if (lesson == NULL) {
        exit(2);
    }
    return lesson;
}

Attempts getAttempts(const Lesson *lesson, bool isRight) {
    Attempts list = {0};
    if (!addAttempts(getCourse(), lesson, isRight, &list)) {
        exit(2);
    }
    return list;
}

void openScratch(void) {
    static const char *const INHERITED[] = {
        "MAKEFLAGS", "MFLAGS", "MAKELEVEL", "LESSON",  "LESSONS", "FROM",     "JSON",
        "MOVES",     "GAME",   "OPPONENT",  "ROUNDS",  "SEED",    "LIMIT",    "BOARD",
        "IN",        "OUT",    "SHEET",     "COURSE",  "PRIVATE", "CSV",      "SANDBOX",
        "SOLUTIONS", "LAYOUT", "ORDER",     "PORT",    "TMUX",    "NO_COLOR", "INAROW_WORDS",
        "NAME",      "ADD",    "ANSWERS",   "EXAMPLE", "ARGS",    "PROJECT"};
    for (int i = 0; i < COUNT_OF(INHERITED); i++) {
        unsetenv(INHERITED[i]);
    }
    if (mkdtemp(scratch) == NULL) {
        perror(scratch);
        exit(2);
    }
    setenv("LANGUAGE", "en", 1);
    setenv("SCRATCH", scratch, 1);
    setenv("SOURCE", SOURCE_FOLDER, 1);
    setenv("BUILD", BUILD_FOLDER, 1);
}

void closeScratch(void) {
    removeTree(scratch);
}

bool enterCopy(bool withKit) {
    Path root = makePath("%s/Übung %ld-XXXXXX", scratch, (long)getpid());
    if (mkdtemp(root.text) == NULL || chdir(root.text) != 0) {
        return false;
    }
    int status = 0;
    runShell(&status, "tar -C \"$SOURCE\" --exclude=wrong --exclude=right -cf - CMakeLists.txt "
                      "GNUmakefile Doxyfile LICENSE README.md .gitignore .gitattributes cmake docs "
                      "engine firmware "
                      "lessons po solutions tests tools | tar -xf - && "
                      "find lessons -type f ! -name README.md ! -name hints.md ! -name '*.h' "
                      "! -name GNUmakefile -exec rm {} +");
    if (status == 0 && withKit) {
        runShell(&status, "mkdir build && cp \"$BUILD/inarow\" \"$BUILD/inarow-teacher\" build && "
                          "ln -s \"$BUILD/kit\" build");
    }
    for (int i = 0; i < getCourse()->count && status == 0; i++) {
        const Lesson *lesson = &getCourse()->lessons[i];
        status = !copyFile(namePart(lesson, STUB_FILE).text, namePart(lesson, STUDENT_FILE).text);
    }
    return status == 0;
}

const char *runShell(int *status, const char *command) {
    static char *output;
    Path log = makePath("%s/output-%ld", scratch, (long)getpid());
    Command shell = {.output = log.text, .hasLargeFiles = true};
    addArguments(&shell, (const char *[]){"sh", "-c", command, NULL});
    *status = runCommand(&shell);
    free(output);
    output = readFile(log.text, NULL);
    return output != NULL ? output : "";
}
