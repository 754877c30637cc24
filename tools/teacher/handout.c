// make handout and make gradescope.
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "commands.h"
#include "config.h"
#include "copies.h"
#include "nano.h"

static Path findTemplate(const Course *course, const char *name) {
    return makePath("%s/tools/teacher/templates/%s", course->root.text, name);
}

static bool copyRubric(const Context *context, const char *folder) {
    Path own = makePath("%s/course.ini", context->course->root.text);
    const char *given = context->options[COURSE];
    return copyTree(given != NULL ? given : own.text, makePath("%s/course.ini", folder).text, "");
}

static bool addFinishedGames(Context *context, const char *folder) {
    static const char *const GAMES_FOR_BOARDS[] = {"nano-matrix", "nano-lcd"};
    const Course *course = context->course;
    context->progress->source = SOLUTION_FILE;
    bool isAdded = true;
    for (int i = 0; i < COUNT_OF(GAMES_FOR_BOARDS) && isAdded; i++) {
        Recipe program;
        Firmware firmware;
        isAdded = readRecipe(course, FIRMWARE_PROGRAMS, GAMES_FOR_BOARDS[i], &program) &&
                  buildFirmware(context->progress, &program, NULL, &(PanelOptions){0}, &firmware) ==
                      LESSON_PASSED &&
                  copyTree(firmware.hex.text,
                           makePath("%s/firmware/finished/%s.hex", folder, program.name).text, "");
    }
    return isAdded;
}

static bool fillHandout(Context *context, const char *folder, const Selection *released) {
    const Course *course = context->course;
    return copyCourse(course, folder, released, true) && copyRubric(context, folder) &&
           copyTree(findTemplate(course, "check.yml").text,
                    makePath("%s/.github/workflows/check.yml", folder).text, "") &&
           addFinishedGames(context, folder);
}

/** Removes a solution that an earlier handout had, unless someone has changed it there. */
static void takeBack(const Course *course, const Lesson *lesson, const char *folder) {
    for (Part part = SOLUTION_FILE; part <= SOLUTION_TEXT; part++) {
        Path copy = makePath("%s/%s", folder, namePart(lesson, part).text);
        if (hashFile(0, copy.text) == hashFile(0, findPart(course, lesson, part).text)) {
            remove(copy.text);
        }
    }
    rmdir(makePath("%s/solutions/%s", folder, lesson->folder).text);
    rmdir(makePath("%s/solutions", folder).text);
}

ExitCode runHandout(Context *context) {
    const Course *course = context->course;
    const char *list = context->options[SOLUTIONS];
    Path folder = makePath("%s", context->options[OUT] != NULL ? context->options[OUT] : "handout");
    for (size_t length = strlen(folder.text); length > 1 && folder.text[length - 1] == '/';) {
        folder.text[--length] = '\0';
    }
    Selection released = {0};
    Path scratch;
    if ((list != NULL && !selectLessons(course, list, &released)) || !hasAllSolutions(course) ||
        !mayHoldCopy(course, folder.text) || !requirePackages(context, "nano", HAS_NANO) ||
        (scratch = makeScratchFolder(course)).text[0] == '\0') {
        return WRONG_CALL;
    }
    // The zip is made afresh, so that it holds nothing that anyone has done in the folder.
    Path fresh = makePath("%s/whole/inarow", scratch.text);
    bool isDone = fillHandout(context, fresh.text, &released);
    for (int i = 0; i < course->count && isDone; i++) {
        if (!released.has[i]) {
            takeBack(course, &course->lessons[i], folder.text);
        }
    }
    isDone = isDone && fillHandout(context, folder.text, &released) &&
             packZip(findParent(fresh.text).text, makePath("%s.zip", folder.text).text);
    if (isDone) {
        printf("The students' copy is in %s/, and a fresh one in %s.zip.\n", folder.text,
               folder.text);
    }
    if (isDone && list != NULL) {
        Path answers = makePath("%s/answers", scratch.text);
        Path zip = makePath("%s-solutions.zip", folder.text);
        isDone = copySolutions(course, answers.text, &released) && packZip(answers.text, zip.text);
        if (isDone) {
            printf("%s has only the solutions of %s. Students who have the\ncourse already unpack "
                   "it in their course folder; it replaces none of their files.\n",
                   zip.text, list);
        }
    }
    removeTree(scratch.text);
    return isDone ? SUCCESS : WRONG_CALL;
}

ExitCode runGradescope(Context *context) {
    const Course *course = context->course;
    const char *zip = context->options[OUT] != NULL ? context->options[OUT] : "autograder.zip";
    const char *tests = context->options[PRIVATE] != NULL ? context->options[PRIVATE]
                                                          : context->rubric->privateTests.text;
    Selection all;
    Path scratch;
    if (*tests != '\0' && !isFolder(tests)) {
        complain("There is no folder %s with private tests.", tests);
        return WRONG_CALL;
    }
    if (!hasAllSolutions(course) || !selectLessons(course, "all", &all) ||
        (scratch = makeScratchFolder(course)).text[0] == '\0') {
        return WRONG_CALL;
    }
    Path folder = makePath("%s/autograder", scratch.text);
    Path copy = makePath("%s/course", folder.text);
    const char *lessons = context->options[LESSONS];
    bool isDone =
        copyTree(findTemplate(course, "gradescope").text, folder.text, "") &&
        copyCourse(course, copy.text, &all, false) && copyRubric(context, copy.text) &&
        writeText(makePath("%s/lessons", folder.text).text, lessons != NULL ? lessons : "") &&
        writeText(makePath("%s/packages", folder.text).text, context->rubric->countsNano
                                                                 ? "student teacher sandbox nano"
                                                                 : "student teacher sandbox") &&
        writeText(makePath("%s/private/README", folder.text).text,
                  "The teacher's private tests, if there are any.\n") &&
        copyTree(tests, makePath("%s/private", folder.text).text, "/.git/") &&
        packZip(folder.text, zip);
    removeTree(scratch.text);
    if (isDone) {
        printf("Upload %s to Gradescope. It has the solutions, so keep it from the students.\n",
               zip);
    }
    return isDone ? SUCCESS : WRONG_CALL;
}
