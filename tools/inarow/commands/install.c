// init, and how the tool works when it is installed, far from any course folder.
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "commands.h"
#include "config.h"
#include "copies.h"

/** A handout stays one, whether it is the source or the target. It gets no solution that it lacks.
 */
static bool renewHandout(const Course *course, const char *folder) {
    static Rubric rubric;
    bool isSource = isHandout(course->root.text);
    Path settings = makePath("%s/course.ini", isSource ? course->root.text : folder);
    if (!readRubric(course, settings.text, &rubric)) {
        return false;
    }
    if (isSource && isInEnglish(&rubric) && isHandout(folder) &&
        isFolder(makePath("%s/po", folder).text)) {
        // Translators: to the student (du)
        complain("%s is in a language that this copy lacks. Unpack your teacher's update there.",
                 folder);
        return false;
    }
    Edition edition = planHandout(&rubric);
    for (int i = 0; i < course->count; i++) {
        Path solution =
            makePath("%s/%s", folder, namePart(&course->lessons[i], SOLUTION_FILE).text);
        edition.solutions.has[i] = isSource || isFile(solution.text);
    }
    return copyCourse(course, folder, &edition) && runScript(folder, "update.sh", "mark") &&
           copyAndKeep(settings.text, makePath("%s/course.ini", folder).text, "",
                       makePath("%s/backups/course/course.ini", folder).text, NULL);
}

ExitCode runInit(Context *context) {
    const Course *course = context->course;
    const char *folder = context->options[FOLDER];
    if (folder == NULL) {
        complain("Name the new course folder, as in: inarow init my-course");
        return WRONG_CALL;
    }
    Edition whole = planWholeCourse();
    if (!mayHoldCopy(course, folder) ||
        !(isHandout(folder) || isHandout(course->root.text) ? renewHandout(course, folder)
                                                            : copyCourse(course, folder, &whole))) {
        return WRONG_CALL;
    }
    printf(translate("The course is in %s. Go there, and type: make start\n"), folder);
    return SUCCESS;
}

static bool isCourseFolder(const char *folder) {
    return isFile(makePath("%s/GNUmakefile", folder).text) &&
           isFolder(makePath("%s/tests/lessons", folder).text);
}

/** The suites must fit this machine's compiler, so they are built here, once, in the user's cache.
 */
static Path prepareOwnCopy(const Course *installed) {
    const char *cache = getenv("XDG_CACHE_HOME");
    const char *home = getenv("HOME");
    bool hasCache = cache != NULL && *cache == '/';
    if (!hasCache && home == NULL) {
        complain("Set HOME or XDG_CACHE_HOME to a folder that you may write to.");
        return (Path){""};
    }
    uint64_t release = hashFile(0, makePath("%s/inarow", installed->build.text).text);
    Path folder = makePath("%s%s/inarow/" VERSION "-%08x", hasCache ? cache : home,
                           hasCache ? "" : "/.cache", (unsigned)release);
    Edition whole = planWholeCourse();
    return copyCourse(installed, folder.text, &whole) ? folder : (Path){""};
}

ExitCode forwardCommand(const Context *context, bool isTeachers) {
    // Never the current folder for a teacher, who may be standing in a student's submission.
    if (!isTeachers && !isCourseFolder(".")) {
        complain("This command works in a course folder. inarow init DIR makes one.");
        return WRONG_CALL;
    }
    if (isTeachers && !hasAllSolutions(context->course)) {
        return WRONG_CALL;
    }
    Path folder = isTeachers ? prepareOwnCopy(context->course) : makePath(".");
    Command command = {.folder = folder.text};
    addArguments(&command, (const char *[]){"make", "-s", "build/stamp", NULL});
    addArgument(&command, "FOR=%s", context->arguments[1]);
    if (folder.text[0] == '\0' || runCommand(&command) != 0) {
        return WRONG_CALL;
    }
    command = (Command){0};
    addArgument(&command, "%s/build/inarow", folder.text);
    addArguments(&command, (const char *const *)context->arguments + 1);
    if (isTeachers && context->options[COURSE] == NULL && isFile("course.ini")) {
        printf(translate("Going by the course.ini in this folder.\n"));
        addArguments(&command, (const char *[]){"--course", "course.ini", NULL});
    }
    fflush(stdout);
    execv(command.arguments[0], command.arguments);
    complain("Cannot run %s.", command.arguments[0]);
    return WRONG_CALL;
}
