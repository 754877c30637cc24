#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "commands.h"

static bool exists(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0;
}

/** Moves the student's file to a name under backups/ that nothing has yet. */
static bool keepOldFile(const Course *course, const Lesson *lesson) {
    Path start = makePath("%s/backups/%s/%s.", course->root.text, lesson->folder, lesson->name);
    Path backup = findFreePath(start.text, ".c");
    Path name = makePath("%s", backup.text + strlen(course->root.text) + 1);
    if (!makeFolders(findParent(backup.text).text) ||
        rename(findPart(course, lesson, STUDENT_FILE).text, backup.text) != 0) {
        complain("Nothing was reset, since your file cannot be kept as %s: %s", name.text,
                 strerror(errno));
        return false;
    }
    printWrapped(stdout, 0, "Your file is kept as %s", name.text);
    return true;
}

ExitCode runReset(Context *context) {
    const Course *course = context->course;
    const Lesson *lesson = chooseLesson(context);
    printWrapped(stdout, 0, "%s", writeNotice(context->progress).text);
    if (lesson == NULL) {
        complain("Name the lesson to reset, as in: make reset LESSON=09");
        return WRONG_CALL;
    }
    if (context->named == NULL && findUnfinished(context->progress, NULL) == NULL) {
        complain("Every lesson passes. To do one again, name it: make reset LESSON=%s",
                 lesson->number);
        return WRONG_CALL;
    }
    Path file = findPart(course, lesson, STUDENT_FILE);
    Path stub = findPart(course, lesson, STUB_FILE);
    if (!isFile(stub.text)) {
        complain("Nothing was reset, since %s is missing.", namePart(lesson, STUB_FILE).text);
        return WRONG_CALL;
    }
    if (hashFile(0, file.text) == hashFile(0, stub.text)) {
        printWrapped(stdout, 0, "%s is the stub already.", namePart(lesson, STUDENT_FILE).text);
        return SUCCESS;
    }
    if (exists(file.text) && !keepOldFile(course, lesson)) {
        return WRONG_CALL;
    }
    if (!copyFile(stub.text, file.text)) {
        complain("Cannot write %s: %s", namePart(lesson, STUDENT_FILE).text, strerror(errno));
        return WRONG_CALL;
    }
    printWrapped(stdout, 0, "%s is the stub again.\nIf it is open in your editor, load it anew.",
                 namePart(lesson, STUDENT_FILE).text);
    return SUCCESS;
}
