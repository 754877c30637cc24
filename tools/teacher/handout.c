// make handout and make gradescope.
#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "commands.h"
#include "config.h"
#include "copies.h"
#include "exam_handout.h"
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

static bool fillHandout(Context *context, const char *folder, const Edition *edition) {
    const Course *course = context->course;
    return copyCourse(course, folder, edition) && copyRubric(context, folder) &&
           copyTree(findTemplate(course, "check.yml").text,
                    makePath("%s/.github/workflows/check.yml", folder).text, "") &&
           addFinishedGames(context, folder) && runScript(folder, "update.sh", "mark");
}

static bool isAsHandedOut(const char *original, const char *copy, Rewriter rewrite) {
    char *words = rewrite != NULL ? rewrite(original) : NULL;
    bool isSame =
        hashFile(0, copy) == hashFile(0, original) || (words != NULL && hasText(copy, words));
    free(words);
    return isSame;
}

/** Removes a file that an earlier handout had, unless someone has changed it there. */
static void takeBack(const Course *course, const Lesson *lesson, Part part, Part original,
                     const char *folder, Rewriter rewrite) {
    Path copy = makePath("%s/%s", folder, namePart(lesson, part).text);
    if (part == ANSWERS_TEXT ||
        isAsHandedOut(findPart(course, lesson, original).text, copy.text, rewrite)) {
        remove(copy.text);
    }
}

static void takeAllBack(const Context *context, const Edition *edition, const char *folder) {
    const Course *course = context->course;
    Path catalogues = makePath("%s/po", folder);
    Edition earlier = {.language = findUsersLanguage(folder)};
    Language spoken;
    SET_TEXT(spoken.code, "%s", getLanguage());
    Rewriter rewrite = isFolder(catalogues.text) ? chooseRewriter(course, &earlier) : NULL;
    for (int i = 0; i < course->count; i++) {
        const Lesson *lesson = &course->lessons[i];
        bool isWithheld = edition->withheld.has[i];
        for (Part part = STUDENT_FILE; part <= ANSWERS_TEXT; part++) {
            if (isWithheld || (part >= SOLUTION_FILE && !edition->solutions.has[i])) {
                takeBack(course, lesson, part, part == STUDENT_FILE ? STUB_FILE : part, folder,
                         rewrite);
            }
        }
        if (isWithheld) {
            removeTree(makePath("%s/%s", folder, namePart(lesson, TESTS_FOLDER).text).text);
        }
        rmdir(makePath("%s/solutions/%s", folder, lesson->folder).text);
    }
    rmdir(makePath("%s/solutions", folder).text);
    if (rewrite != NULL) {
        // Its settings would ask for the catalogue.
        if (context->options[COURSE] == NULL &&
            !isFile(makePath("%s/course.ini", course->root.text).text)) {
            remove(makePath("%s/course.ini", folder).text);
        }
        removeTree(catalogues.text);
        speak(course->root.text, spoken.code);
    }
}

/** Gives false, and prints nothing, if no lesson is left. */
static bool printNumbers(const Course *course, const char *words, const Selection *chosen,
                         const Selection *without) {
    Text numbers = {""};
    for (int i = 0; i < course->count; i++) {
        if (chosen->has[i] && !without->has[i]) {
            numbers = makeText("%s %s", numbers.text, course->lessons[i].number);
        }
    }
    if (numbers.text[0] != '\0') {
        printWrapped(stdout, 0, "%s:%s", translate(words), numbers.text);
    }
    return numbers.text[0] != '\0';
}

static void describeEdition(const Course *course, const Edition *edition) {
    // Translators: this and its like are about the handout. A colon and lessons follow.
    if (!printNumbers(course, N_("It CONTAINS SOLUTIONS"), &edition->solutions,
                      &edition->withheld)) {
        fputs(translate("It has no solutions to read.\n"), stdout);
    }
    printNumbers(course, N_("It has answers to Think first"), &edition->answers,
                 &edition->withheld);
    printNumbers(course, N_("It leaves out"), &edition->withheld, &(Selection){0});
    printNumbers(course, N_("So that the other lessons work, it has scrambled references"),
                 &edition->given, &edition->solutions);
}

/** Takes the students' files out of a fresh copy, and packs the rest without a folder around it. */
static bool packUpdate(const Course *course, const char *fresh, const char *zip) {
    for (int i = 0; i < course->count; i++) {
        remove(makePath("%s/%s", fresh, namePart(&course->lessons[i], STUDENT_FILE).text).text);
    }
    return packZip(fresh, zip);
}

static bool writeHandout(Context *context, const Edition *edition, const char *folder,
                         const char *scratch) {
    const Course *course = context->course;
    // The zip is made afresh, so that it holds nothing that anyone has done in the folder.
    Path fresh = makePath("%s/whole/inarow", scratch);
    if (!fillHandout(context, fresh.text, edition)) {
        return false;
    }
    takeAllBack(context, edition, folder);
    if (!fillHandout(context, folder, edition) ||
        !packZip(findParent(fresh.text).text, makePath("%s.zip", folder).text) ||
        !packUpdate(course, fresh.text, makePath("%s-update.zip", folder).text)) {
        return false;
    }
    printf(translate("The students' copy is in %s/, and a fresh one in %s.zip.\n"), folder, folder);
    describeEdition(course, edition);
    printf(translate(
               "Students who have the course already unpack %s-update.zip in their course\nfolder. "
               "It replaces none of their work.\n"),
           folder);
    Path answers = makePath("%s/answers", scratch);
    Path zip = makePath("%s-solutions.zip", folder);
    bool isDone = copySolutions(course, answers.text, edition);
    if (isDone && isFolder(answers.text) && (isDone = packZip(answers.text, zip.text))) {
        printf(translate("%s has only what you have released, to be unpacked likewise.\n"),
               zip.text);
    }
    return isDone;
}

ExitCode runHandout(Context *context) {
    const Course *course = context->course;
    const char *const *options = context->options;
    bool isExam = context->rubric->isExam;
    Path folder =
        makePath("%s", options[OUT] != NULL ? options[OUT] : (isExam ? "exam" : "handout"));
    for (size_t length = strlen(folder.text); length > 1 && folder.text[length - 1] == '/';) {
        folder.text[--length] = '\0';
    }
    if (!hasAllSolutions(course)) {
        return WRONG_CALL;
    }
    if (isExam && (options[SOLUTIONS] != NULL || options[ANSWERS] != NULL)) {
        complain("An exam has no solutions or answers. Leave out SOLUTIONS= and ANSWERS=.");
        return WRONG_CALL;
    }
    if (isExam) {
        return writeExam(context->rubric, makePath("%s.zip", folder.text).text) ? SUCCESS
                                                                                : WRONG_CALL;
    }
    Edition edition = planHandout(context->rubric);
    bool releasesSolutions = options[SOLUTIONS] != NULL && strcmp(options[SOLUTIONS], "none") != 0;
    Path scratch;
    if ((releasesSolutions && !selectLessons(course, options[SOLUTIONS], &edition.solutions)) ||
        (options[ANSWERS] != NULL && !selectLessons(course, options[ANSWERS], &edition.answers)) ||
        !mayHoldCopy(course, folder.text) || !requirePackages(context, "nano", HAS_NANO) ||
        (scratch = makeScratchFolder(course)).text[0] == '\0') {
        return WRONG_CALL;
    }
    bool isDone = writeHandout(context, &edition, folder.text, scratch.text);
    removeTree(scratch.text);
    return isDone ? SUCCESS : WRONG_CALL;
}

/** run_autograder has these words in English. */
static bool writeUnjudged(const Rubric *rubric, const char *folder) {
    json_t *results =
        json_pack("{ss}", "output",
                  // Translators: to the student (du)
                  translate("NOT GRADED, through a fault of the grading machine. There is no score "
                            "yet. Hand in again, or tell your teacher."));
    bool isWritten = isInEnglish(rubric) ||
                     json_dump_file(results, makePath("%s/unjudged.json", folder).text, 0) == 0;
    json_decref(results);
    return isWritten;
}

ExitCode runGradescope(Context *context) {
    const Course *course = context->course;
    const char *zip = context->options[OUT] != NULL ? context->options[OUT] : "autograder.zip";
    const char *tests = context->options[PRIVATE] != NULL ? context->options[PRIVATE]
                                                          : context->rubric->privateTests.text;
    Edition whole = planWholeCourse();
    Path scratch;
    if (*tests != '\0' && !isFolder(tests)) {
        complain("There is no folder %s with private tests.", tests);
        return WRONG_CALL;
    }
    if (!hasAllSolutions(course) || (scratch = makeScratchFolder(course)).text[0] == '\0') {
        return WRONG_CALL;
    }
    Path folder = makePath("%s/autograder", scratch.text);
    Path copy = makePath("%s/course", folder.text);
    const char *lessons = context->options[LESSONS];
    bool isDone =
        copyTree(findTemplate(course, "gradescope").text, folder.text, "") &&
        copyCourse(course, copy.text, &whole) && copyRubric(context, copy.text) &&
        writeText(makePath("%s/lessons", folder.text).text, lessons != NULL ? lessons : "") &&
        writeText(makePath("%s/packages", folder.text).text, context->rubric->countsNano
                                                                 ? "student teacher sandbox nano"
                                                                 : "student teacher sandbox") &&
        writeText(makePath("%s/private/README", folder.text).text,
                  "The teacher's private tests, if there are any.\n") &&
        copyTree(tests, makePath("%s/private", folder.text).text, "/.git/") &&
        writeUnjudged(context->rubric, folder.text) && packZip(folder.text, zip);
    removeTree(scratch.text);
    if (isDone) {
        printf(
            translate(
                "Upload %s to Gradescope. It has the solutions, so keep it from the students.\n"),
            zip);
    }
    return isDone ? SUCCESS : WRONG_CALL;
}
