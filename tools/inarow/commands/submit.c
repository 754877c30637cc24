#include <dirent.h>
#include <string.h>

#include "commands.h"
#include "copies.h"

#define SUBMISSION "submission.zip"

typedef struct {
    int count;
    Text others; /**< the names of those that are no answers.md */
} Notes;

/** Copies the student's own texts from one folder of the course, and lists them. */
static bool gatherNotes(const Course *course, const char *place, const char *folder, Notes *notes) {
    DIR *files = opendir(makePath("%s/%s", course->root.text, place).text);
    bool isCopied = true;
    for (const struct dirent *file = NULL;
         isCopied && files != NULL && (file = readdir(files)) != NULL;) {
        if (isOwnNote(file->d_name) && strcmp(file->d_name, "CMakeLists.txt") != 0) {
            isCopied = copyTree(makePath("%s/%s/%s", course->root.text, place, file->d_name).text,
                                makePath("%s/%s/%s", folder, place, file->d_name).text, "");
            notes->count++;
            if (strcmp(file->d_name, "answers.md") != 0) {
                notes->others = makeText("%s %s", notes->others.text, file->d_name);
            }
        }
    }
    if (files != NULL) {
        closedir(files);
    }
    return isCopied;
}

static bool gatherLesson(const Course *course, const Lesson *lesson, const char *folder,
                         Notes *notes) {
    Path own = namePart(lesson, STUDENT_FILE);
    Path whole = findPart(course, lesson, STUDENT_FILE);
    if (!isFile(whole.text)) {
        printWrapped(stdout, 0, "%s is missing, and so is not in the zip.", own.text);
    }
    return copyTree(whole.text, makePath("%s/%s", folder, own.text).text, "") &&
           gatherNotes(course, findParent(own.text).text, folder, notes);
}

/** Copies the playground and the projects, and lists the latter. One that is amiss is left out. */
static bool gatherOwnPrograms(const Course *course, const char *folder, Text *names) {
    static Project project;
    bool isCopied = copyTree(makePath("%s/" PLAYGROUND ".c", course->root.text).text,
                             makePath("%s/" PLAYGROUND ".c", folder).text, "");
    Path home = makePath("%s/" PROJECTS, course->root.text);
    DIR *all = opendir(home.text);
    for (const struct dirent *next = NULL; all != NULL && (next = readdir(all)) != NULL;) {
        const char *name = next->d_name;
        if (*name == '.' || !isFolder(makePath("%s/%s", home.text, name).text)) {
            continue;
        }
        if (!isProjectName(name) || !readProject(course, name, &project)) {
            printf(translate("%s is NOT in the zip: it has a name, or a file, that a project "
                             "cannot have.\n"),
                   makePath(PROJECTS "/%s", name).text);
            continue;
        }
        *names = makeText("%s %s", names->text, name);
        for (int i = 0; i < project.count && isCopied; i++) {
            isCopied = copyTree(
                project.files[i].path.text,
                makePath("%s/" PROJECTS "/%s/%s", folder, name, project.files[i].name).text, "");
        }
    }
    if (all != NULL) {
        closedir(all);
    }
    return isCopied;
}

static void printNumbers(const Progress *progress, const char *form, bool isPassed,
                         bool isUntouched) {
    Text numbers = {""};
    for (int i = 0; i < progress->course->count; i++) {
        const Verdict *verdict = &progress->verdicts[i];
        if (progress->selection.has[i] && (verdict->status == LESSON_PASSED) == isPassed &&
            verdict->untouched == isUntouched) {
            numbers = makeText("%s %s", numbers.text, progress->course->lessons[i].number);
        }
    }
    if (numbers.text[0] != '\0') {
        printWrapped(stdout, 2, form, numbers.text);
    }
}

ExitCode runSubmit(Context *context) {
    const Course *course = context->course;
    Progress *progress = context->progress;
    Path scratch = makeScratchFolder(course);
    if (scratch.text[0] == '\0') {
        return WRONG_CALL;
    }
    // All lessons are packed, whichever count, so that nothing is left at home by mistake.
    Path folder = makePath("%s/submission", scratch.text);
    Notes notes = {0};
    Text projects = {""};
    bool isPacked = gatherNotes(course, ".", folder.text, &notes) &&
                    gatherOwnPrograms(course, folder.text, &projects);
    for (int i = 0; i < course->count && isPacked; i++) {
        const Lesson *lesson = &course->lessons[i];
        if (lesson->isWithheld) {
            continue;
        }
        isPacked = gatherLesson(course, lesson, folder.text, &notes);
        progress->selection.has[i] |=
            !isUntouched(course, lesson, findPart(course, lesson, STUDENT_FILE).text);
    }
    isPacked = isPacked && packZip(folder.text, makePath("%s/" SUBMISSION, course->root.text).text);
    removeTree(scratch.text);
    if (!isPacked) {
        return WRONG_CALL;
    }
    printf(translatePlural("Hand in %s. It has your lesson files, and %d file of written answers.",
                           "Hand in %s. It has your lesson files, and %d files of written answers.",
                           notes.count),
           SUBMISSION, notes.count);
    printf("\n");
    if (notes.others.text[0] != '\0') {
        printWrapped(stdout, 2, "Counted among them:%s", notes.others.text);
    }
    if (projects.text[0] != '\0') {
        printWrapped(stdout, 2, "Projects:%s", projects.text);
    }
    if (isFile(makePath("%s/kit/checksums", course->build.text).text) &&
        measureProgress(progress)) {
        // Translators: The %s is the lessons' numbers, each after a space.
        printNumbers(progress, N_("Passing:%s"), true, false);
        // Translators: The %s is the lessons' numbers, each after a space.
        printNumbers(progress, N_("Not passing yet:%s"), false, false);
        // Translators: The %s is the lessons' numbers, each after a space.
        printNumbers(progress, N_("Not started:%s"), false, true);
        for (int i = 0; i < course->count; i++) {
            lookForStrayWork(progress, &course->lessons[i]);
            printStrayWork(stdout, progress, &course->lessons[i]);
        }
    } else {
        printWrapped(stdout, 0,
                     "The zip is whole, but the checker could not tell which lessons pass.");
    }
    printWrapped(stdout, 0, "%s", writeNotice(progress).text);
    return SUCCESS;
}
