// Each student's matrix game and projects, from their lessons that pass and the references for the
// rest.
#include <stdlib.h>

#include "grading.h"

static const Run *current;
static const PanelOptions *options;

Path findFirmware(const Run *run, const Student *student, const char *ending) {
    return makePath("%s/firmware-%s.%s", run->judge.ownSuites.text, student->fileName, ending);
}

/** Lessons that this run does not grade go in too, and all must pass on the Nano as well. */
static void castStudent(const Student *student, const Recipe *recipe, Cast *cast) {
    static JudgeOptions judge;
    static Verdict verdict;
    const Course *course = current->course;
    judge = current->judge;
    judge.skipsNano = false;
    *cast = (Cast){.course = course, .options = &judge};
    isLessonList(course, recipe->needs, &cast->used);
    for (int i = 0; i < course->count; i++) {
        const Find *file = cast->used.has[i] ? student->files[i] : NULL;
        bool isOwn = file != NULL && !isUntouched(course, &course->lessons[i], file->stored);
        if (isOwn) {
            judgeFile(course, &course->lessons[i], file->stored, &judge, &verdict);
            isOwn = verdict.status == LESSON_PASSED;
        }
        cast->parts[i] = isOwn ? STUDENT_FILE : SOLUTION_FILE;
        cast->files[i] = isOwn ? file->stored : NULL;
    }
}

/** What there is to say goes into a file of the project's name. */
static bool buildProject(const Student *student, const Project *project) {
    static Parts parts;
    static Firmware firmware;
    if (freopen(findFirmware(current, student, makePath("%s.txt", project->name).text).text, "w",
                stderr) == NULL) {
        return false;
    }
    Workshop *shop = createWorkshop();
    if (compileProject(shop, current->course, &current->judge, project, &parts, stderr)) {
        castStudent(student, &parts.recipe, &firmware.cast);
        firmware.hex = findFirmware(current, student, makePath("%s.hex", project->name).text);
        if (linkFirmware(&parts.recipe, options, &firmware) == LESSON_PASSED) {
            // Translators: to the student (du)
            complain("%s.%s.hex is this program for the Nano. Open it on the course's page \"The "
                     "Nano\", or "
                     "give it to make sim as HEX=.",
                     student->fileName, project->name);
        }
    }
    destroyWorkshop(shop);
    return fflush(stderr) == 0;
}

/** Runs in a process of its own, and leaves the student's words, and its complaints, in files. */
static bool buildOne(int index) {
    const Student *student = &current->class.students[index];
    static Firmware firmware;
    Recipe recipe;
    if (student->isKept) {
        return true;
    }
    // Complaints go onto the page here, and no pause would keep them in its language.
    if (isInEnglish(current->rubric)) {
        speak(current->course->root.text, ENGLISH);
    }
    static Project project;
    for (int i = 0; findProject(&current->class, student, i, &project); i++) {
        if (!buildProject(student, &project)) {
            return false;
        }
    }
    if (!readRecipe(current->course, FIRMWARE_PROGRAMS, MATRIX_PROGRAM, &recipe) ||
        freopen(findFirmware(current, student, "log").text, "w", stderr) == NULL) {
        return false;
    }
    castStudent(student, &recipe, &firmware.cast);
    firmware.hex = findFirmware(current, student, "hex");
    Status status = linkFirmware(&recipe, options, &firmware);
    fflush(stderr);
    char *log = readTextFile(findFirmware(current, student, "log").text);
    Text own;
    int ownCount = countCast(&firmware.cast, true, &own);
    int count = countCast(&firmware.cast, false, NULL);
    // Translators: to the student (du). %s is empty, or a colon and the lessons' numbers.
    Text share =
        makeText(translatePlural("Of its %d lessons, %d is yours%s.",
                                 "Of its %d lessons, %d are yours%s.", ownCount),
                 count, ownCount, makeText("%s%s", ownCount > 0 ? ":" : "", own.text).text);
    if (ownCount < count) {
        share = makeText("%s %s", share.text, translate("The rest is the reference."));
    }
    // Translators: to the student (du). The second %s is a sentence on whose lessons it has.
    Text words =
        makeText(translate("%s.hex is your game for the Nano. %s Open it on the course's page "
                           "\"The Nano\" to run it and to flash it."),
                 student->fileName, share.text);
    if (status != LESSON_PASSED) {
        // Translators: to the student (du)
        words = makeText(translate("Your game for the Nano could not be built. %s"),
                         log != NULL ? log : "");
    }
    free(log);
    return writeText(findFirmware(current, student, "txt").text, words.text);
}

bool buildClassFirmware(Run *run, const PanelOptions *panel) {
    current = run;
    options = panel;
    printf(translatePlural("Building the firmware of %d student.\n",
                           "Building the firmware of %d students.\n", run->class.count),
           run->class.count);
    fflush(stdout);
    if (!requirePart(run->course, "nano") || !runOnAllCores(run->class.count, buildOne, NULL)) {
        complain("The firmware could not be built, so no results were written.");
        return false;
    }
    for (int i = 0; i < run->class.count; i++) {
        const Student *student = &run->class.students[i];
        char *words = readTextFile(findFirmware(run, student, "txt").text);
        if (words != NULL) {
            json_object_set_new(run->results[i].page, "firmware", describeText(words));
        }
        free(words);
        const json_t *projects = json_object_get(run->results[i].page, "projects");
        for (size_t next = 0; next < json_array_size(projects) && !student->isKept; next++) {
            json_t *project = json_array_get(projects, next);
            words = readTextFile(
                findFirmware(run, student, makePath("%s.txt", getText(project, "name")).text).text);
            json_object_set_new(project, "built", describeText(words != NULL ? words : ""));
            free(words);
        }
        if (!student->isKept && !isFile(findFirmware(run, student, "hex").text)) {
            printf(translate("  %s has no hex file. Their page says why.\n"), student->label);
        }
    }
    return true;
}
