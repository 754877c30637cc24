// make grade: reads, judges, awards points, writes.
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <unistd.h>

#include "commands.h"
#include "config.h"
#include "reports.h"
#include "view.h"

enum { MOST_NOTES_PRINTED = 12 };

bool readIsolation(const Context *context, Isolation *isolation) {
    static const char *const NAMES[] = {"off", "on", "user"};
    static const Isolation KINDS[] = {LIMITS_ONLY, BUBBLEWRAP, OTHER_USER};
    int choice = 1;
    if (!readChoice(context, SANDBOX, NAMES, COUNT_OF(NAMES), &choice)) {
        return false;
    }
    *isolation = KINDS[choice];
    if (*isolation == OTHER_USER && geteuid() != 0) {
        complain(
            "SANDBOX=user runs the students' code as the user nobody, which only root can do.");
        return false;
    }
    if (*isolation == BUBBLEWRAP && !isInstalled("bwrap")) {
        complain("Without a sandbox nothing is graded, unless you add SANDBOX=off.");
        return requirePackages(context, "sandbox", false);
    }
    return true;
}

static bool chooseTerms(const Context *context, const char *folder, Run *run) {
    unsigned *seed = &run->judge.seed;
    if (getentropy(seed, sizeof *seed) != 0) {
        complain("The system has no random numbers: %s.", strerror(errno));
        return false;
    }
    long chosen = HOME_SEED + 1 + (long)(*seed % (INT_MAX - 2));
    Scheme kept = NO_SCHEME;
    if (!inspectOutput(folder, &chosen, &kept) || !readNumber(context, SEED, 0, INT_MAX, &chosen)) {
        return false;
    }
    *seed = (unsigned)chosen;
    Scheme asked = run->rubric->scheme;
    run->scheme = asked != NO_SCHEME ? asked : (kept != NO_SCHEME ? kept : BY_MISTAKES);
    run->judge.wantsExtent = run->scheme == BY_MISTAKES;
    if (run->isAdding && kept != NO_SCHEME && kept != run->scheme) {
        complain("The results in %s are marked by %s, and course.ini asks for %s. ADD=1 cannot mix "
                 "the two.",
                 folder, SCHEMES[kept], SCHEMES[asked]);
        return false;
    }
    if (asked == NO_SCHEME && kept == BY_TESTS) {
        addNote(&run->class.notes,
                // Translators: marks = mistakes is a line of course.ini, and stays.
                "These results go on counting tests, so that no mark changes unasked. "
                "For marks by the kind of mistake, put marks = mistakes in course.ini.");
    }
    return true;
}

static bool prepareRun(const Context *context, Run *run, Output *output) {
    static const char *const SEPARATORS[] = {"comma", "semicolon"};
    const char *const *options = context->options;
    const Course *course = run->course;
    if (options[IN] == NULL) {
        complain("Say what to grade, as in: make grade IN=download.zip");
        return false;
    }
    *output = (Output){.folder = options[OUT] != NULL ? options[OUT] : "grades",
                       .download = options[IN],
                       .isForGradescope = options[GRADESCOPE] != NULL};
    run->lessons = context->progress->selection;
    if (options[LESSON] != NULL) {
        selectLessons(course, context->named->number, &run->lessons);
    }
    if (run->rubric->gradeCount > 0 && *findGrade(run->rubric, 0) == '\0') {
        complain("The scale in course.ini needs a grade that begins at 0.");
        return false;
    }
    int separator = 0;
    run->isAdding = options[ADD] != NULL;
    run->judge = (JudgeOptions){.skipsNano = !run->rubric->countsNano, .hasOneCore = true};
    bool isGood =
        readChoice(context, CSV, SEPARATORS, COUNT_OF(SEPARATORS), &separator) &&
        hasAllSolutions(course) && readIsolation(context, &run->judge.isolation) &&
        requirePackages(context, "nano",
                        HAS_NANO || !(run->rubric->countsNano || options[FIRMWARE] != NULL)) &&
        readKinds(run->rubric) && chooseTerms(context, output->folder, run) &&
        readEarlier(run, output->folder, options[LESSON] != NULL || options[LESSONS] != NULL);
    output->usesSemicolons = separator == 1;
    return isGood;
}

static bool readClass(Run *run, const Output *output) {
    Class *class = &run->class;
    if (!readDownload(run->course, output->download, resolvePath(output->folder).text, class)) {
        return false;
    }
    Path title = resolvePath(output->download);
    makePrintable(title.text);
    findStudents(run->course, findBaseName(title.text), output->isForGradescope, class);
    chooseFiles(run->course, &run->lessons, class);
    if (class->count == 0) {
        complain("There is no submission in %s.", output->download);
        // Of all the ways in which a run can fail, only this one is the student's doing.
        if (output->isForGradescope) {
            // Translators: to the student (du)
            const char *words =
                N_("Nothing was handed in. Hand in the submission.zip that make submit writes.");
            char *quoted = json_dumps(
                json_string(isInEnglish(run->rubric) ? words : translate(words)), JSON_ENCODE_ANY);
            writeText(makePath("%s/results.json", output->folder).text,
                      makeText("{\"score\": 0, \"output\": %s}\n", quoted).text);
            free(quoted);
        }
        return false;
    }
    if (class->count > 1 && run->judge.isolation == OTHER_USER) {
        complain(
            "SANDBOX=user does not keep students from each other, so it takes only one at a time.");
        return false;
    }
    printWrapped(stdout, 0, "Read %s as %s. Students: %d.", findBaseName(title.text),
                 WORDS(class->layout), class->count);
    meetEarlier(run);
    if (run->isAdding) {
        printf(translate("With those who are in the results already: %d.\n"), class->count);
    }
    return readAdjustments(run, output->folder);
}

static void printSummary(const Run *run, const Output *output) {
    int count = 0;
    for (int i = 0; i < run->class.count; i++) {
        const Student *student = &run->class.students[i];
        for (const char *note = getNotes(&student->notes); *note != '\0'; note = skipLine(note)) {
            if (++count <= MOST_NOTES_PRINTED) {
                printWrapped(stdout, 2, "%s: %.*s", student->label, measureLine(note), note);
            }
        }
    }
    if (count > MOST_NOTES_PRINTED) {
        printf(translate("  index.html has %d more notes like these.\n"),
               count - MOST_NOTES_PRINTED);
    }
    for (const char *note = getNotes(&run->class.notes); *note != '\0'; note = skipLine(note)) {
        printWrapped(stdout, 2, "%.*s", measureLine(note), note);
    }
    const char *folder = output->folder;
    printf(
        translate("\nOpen %s/index.html. Beside it are grades.csv and a page for each student.\n"),
        folder);
    if (output->sheet != NULL) {
        printf(translate("Upload %s/%s to Moodle.\n"), folder, SHEET_FILE);
        printWrapped(stdout, 2,
                     "Tick \"Allow updating records that have been modified more recently in "
                     "Moodle than in the spreadsheet\" there, or Moodle skips whoever has a grade "
                     "from an earlier upload.");
    }
    if (output->sheet == NULL && isFile(makePath("%s/" SHEET_FILE, folder).text)) {
        printf(translate("%s/%s is from an earlier run. SHEET= brings it up to date.\n"), folder,
               SHEET_FILE);
    }
    if (isFile(makePath("%s/" FEEDBACK_FILE, folder).text)) {
        printWrapped(stdout, 0,
                     output->sheet != NULL
                         ? N_("%s/%s has the pages, for Moodle's \"Upload multiple feedback files "
                              "in a zip\".")
                         : N_("%s/%s has the pages, for Moodle's \"Upload multiple feedback files "
                              "in a zip\". If they handed in as groups, grade with SHEET= first, "
                              "or the pages go to the wrong students."),
                     folder, FEEDBACK_FILE);
    }
    printf(translate("To overrule a mark, add a row to %s/%s and grade again.\n"), folder,
           ADJUSTMENTS_FILE);
    printf(translate("The seed was %u; %s/run.ini keeps it.\n"), run->judge.seed, folder);
}

/** Complains about each student whom a fault of the machine has left without a grade. */
static bool areAllGraded(const Run *run) {
    int count = 0;
    for (int i = 0; i < run->class.count; i++) {
        const Student *student = &run->class.students[i];
        if (run->results[i].isUnjudged) {
            complain("%s%s: %.*s", count++ == 0 ? "\n" : "", student->label,
                     measureLine(getNotes(&student->notes)), getNotes(&student->notes));
        }
    }
    if (count > 0) {
        complain("Students whose grade was left empty: %d. Mend the fault, and grade again.",
                 count);
    }
    return count == 0;
}

/** The one in the results may have been saved in any way, and then only its changes are lost. */
static const Worksheet *readWrittenSheet(const char *folder) {
    static Worksheet written;
    Path path = makePath("%s/" SHEET_FILE, folder);
    if (isFile(path.text) && !readWorksheet(path.text, &written)) {
        written = (Worksheet){0};
    }
    return &written;
}

ExitCode runGrade(Context *context) {
    static Run run;
    static Worksheet sheet;
    run = (Run){.course = context->course, .rubric = context->rubric};
    Output output;
    const char *sheetPath = context->options[SHEET];
    PanelOptions panel;
    if (!readPanelOptions(context, &panel) || !prepareRun(context, &run, &output) ||
        (sheetPath != NULL && !readWorksheet(sheetPath, &sheet)) || !readClass(&run, &output)) {
        return WRONG_CALL;
    }
    run.judge.ownSuites = makeScratchFolder(run.course);
    if (run.judge.ownSuites.text[0] == '\0') {
        return WRONG_CALL;
    }
    const char *tests = context->options[PRIVATE] != NULL ? context->options[PRIVATE]
                                                          : run.rubric->privateTests.text;
    bool isDone =
        proveJudge(&run) && (*tests == '\0' || buildPrivateSuites(&run, tests)) && judgeClass(&run);
    if (isDone) {
        allowColours(false); // The reports quote the terminal's views.
        placeTexts("");      // Their readers have the texts under the usual names.
        pauseTranslations(isInEnglish(run.rubric));
        awardPoints(&run);
        applyAdjustments(&run);
        addRemarks(&run);
        findTwins(&run);
        if (sheetPath != NULL) {
            fillWorksheet(&sheet, readWrittenSheet(output.folder), &run);
            output.sheet = &sheet;
        }
        pauseTranslations(false);
        isDone = (context->options[FIRMWARE] == NULL || buildClassFirmware(&run, &panel)) &&
                 writeReports(&run, &output);
    }
    removeTree(run.judge.ownSuites.text);
    if (isDone) {
        printSummary(&run, &output);
    }
    return isDone && areAllGraded(&run) ? SUCCESS : WRONG_CALL;
}
