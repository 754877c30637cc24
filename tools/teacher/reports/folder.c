// The folder of results.
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "board.h"
#include "reports.h"

static const char *takeSeed(void *seed, const char *key, const char *value) {
    return strcmp(key, "seed") != 0 || readWholeNumber(value, 0, INT_MAX, seed) ? NULL
                                                                                : "that is no seed";
}

bool inspectOutput(const char *folder, long *seed) {
    Path record = makePath("%s/run.ini", folder);
    static const char *const OURS[] = {"students", "index.html", "grades.csv", SHEET_FILE};
    for (int i = 0; i < COUNT_OF(OURS) && !isFile(record.text); i++) {
        if (resolvePath(makePath("%s/%s", folder, OURS[i]).text).text[0] != '\0') {
            complain("%s has a %s that is not from make grade. Choose another OUT=.", folder,
                     OURS[i]);
            return false;
        }
    }
    if (isFile(folder)) {
        complain("%s is a file. OUT= names a folder.", folder);
    }
    return !isFile(folder) && readSettings(record.text, takeSeed, seed);
}

static bool isWritten;

/** If the file cannot be made, the printing goes nowhere and `isWritten` tells. */
static FILE *create(const char *folder, const char *name) {
    FILE *file = fopen(makePath("%s/%s", folder, name).text, "w");
    isWritten = isWritten && file != NULL;
    return file != NULL ? file : fopen("/dev/null", "w");
}

static void finish(FILE *file) {
    isWritten = ferror(file) == 0 && isWritten;
    isWritten = fclose(file) == 0 && isWritten;
}

static void writeStudent(const Run *run, const Output *output, int index, const char *draft) {
    static const struct {
        const char *ending;
        void (*print)(FILE *out, const Dossier *dossier);
    } VIEWS[] = {
        {"html", printStudentPage}, {"json", printStudentJson}, {"xml", printStudentJunit}};
    static Dossier dossier;
    dossier.run = run;
    dossier.student = &run->class.students[index];
    dossier.result = &run->results[index];
    for (int i = 0; i < run->course->count; i++) {
        if (run->lessons.has[i]) {
            recallWork(run, dossier.student, i, &dossier.verdicts[i]);
        }
    }
    for (int i = 0; i < COUNT_OF(VIEWS); i++) {
        FILE *file = create(
            draft, makePath("students/%s.%s", dossier.student->fileName, VIEWS[i].ending).text);
        VIEWS[i].print(file, &dossier);
        finish(file);
    }
    Path hex = findFirmware(run, dossier.student, "hex");
    Path own = makePath("%s/students/%s.hex", draft, dossier.student->fileName);
    isWritten = isWritten && (!isFile(hex.text) || copyFile(hex.text, own.text));
    if (output->isForGradescope) {
        FILE *file = create(draft, "results.json");
        printGradescopeResults(file, &dossier);
        finish(file);
    }
}

static void writeDraft(const Run *run, const Output *output, const char *draft) {
    isWritten = makeFolders(makePath("%s/students", draft).text);
    for (int i = 0; i < run->class.count && isWritten && !wasInterrupted(); i++) {
        writeStudent(run, output, i, draft);
    }
    FILE *file = create(draft, "grades.csv");
    printGrades(file, run, output->usesSemicolons);
    finish(file);
    printClassPage(file = create(draft, "index.html"), run, output->download);
    finish(file);
    if (output->sheet != NULL) {
        printWorksheet(file = create(draft, SHEET_FILE), output->sheet);
        finish(file);
    }
    fprintf(file = create(draft, "run.ini"),
            "# Keep this from the students. The next run into this folder takes the same "
            "seed.\nformat = 1\nseed = %u\n",
            run->judge.seed);
    finish(file);
}

/** A teacher may have edited the tables, so one that is replaced by another stays, under a number.
 */
static void keepEarlier(const char *folder, const char *draft, const char *name) {
    Path earlier = makePath("%s/%s", folder, name);
    if (!isFile(earlier.text) || !isFile(makePath("%s/%s", draft, name).text) ||
        hashFile(0, earlier.text) == hashFile(0, makePath("%s/%s", draft, name).text)) {
        return;
    }
    Path kept =
        keepCopy(earlier.text, makePath("%s/earlier/", folder).text, makePath("-%s", name).text);
    isWritten = isWritten && kept.text[0] != '\0';
}

bool writeReports(const Run *run, const Output *output) {
    static const char *const NAMES[] = {"run.ini", "grades.csv", SHEET_FILE, "index.html",
                                        "results.json"};
    const char *folder = output->folder;
    Path draft = makePath("%s/.draft", folder);
    removeTree(draft.text);
    writeDraft(run, output, draft.text);
    bool isComplete = isWritten && !wasInterrupted();
    if (isComplete) {
        keepEarlier(folder, draft.text, "grades.csv");
        keepEarlier(folder, draft.text, SHEET_FILE);
    }
    if (isComplete && isWritten) {
        for (int i = 0; i < COUNT_OF(NAMES) && isWritten; i++) {
            Path file = makePath("%s/%s", draft.text, NAMES[i]);
            isWritten =
                rename(file.text, makePath("%s/%s", folder, NAMES[i]).text) == 0 || errno == ENOENT;
        }
        isWritten = isWritten && replacePages(folder, draft.text);
    }
    if (!isWritten) {
        complain("The results could not be written to %s: %s.", folder, strerror(errno));
    }
    removeTree(draft.text);
    return isComplete && isWritten;
}
