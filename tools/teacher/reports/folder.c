// The folder of results.
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "board.h"
#include "reports.h"

typedef struct {
    long seed;
    Scheme scheme;
} Terms;

static const char *takeTerm(void *target, const char *key, const char *value) {
    Terms *terms = target;
    if (strcmp(key, "marks") == 0) {
        terms->scheme = strcmp(value, SCHEMES[BY_TESTS]) == 0 ? BY_TESTS : BY_MISTAKES;
        return strcmp(value, SCHEMES[terms->scheme]) == 0 ? NULL : N_("write mistakes or tests");
    }
    return strcmp(key, "seed") != 0 || readWholeNumber(value, 0, INT_MAX, &terms->seed)
               ? NULL
               : N_("that is no seed");
}

bool inspectOutput(const char *folder, long *seed, Scheme *scheme) {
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
    // Results that name no scheme are from before there was a choice.
    Terms terms = {*seed, isFile(record.text) ? BY_TESTS : NO_SCHEME};
    bool isGood = !isFile(folder) && readSettings(record.text, takeTerm, &terms);
    *seed = terms.seed;
    *scheme = terms.scheme;
    return isGood;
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

static void writePage(const Run *run, const char *draft, const char *name, const char *form,
                      json_t *data) {
    FILE *file = create(draft, name);
    isWritten = printTemplate(file, run->rubric, form, data) && isWritten;
    finish(file);
    json_decref(data);
}

static void takeIntoDraft(const char *from, const char *draft, const Student *student,
                          const char *ending) {
    Path own = makePath("%s/students/%s.%s", draft, student->fileName, ending);
    isWritten = isWritten && (!isFile(from) || copyFile(from, own.text));
}

static void keepEarlierFile(const Output *output, const char *draft, const Student *student,
                            const char *ending) {
    const char *name = findBaseName(getText(student->earlier, "fileName"));
    takeIntoDraft(makePath("%s/students/%s.%s", output->folder, name, ending).text, draft, student,
                  ending);
}

static void writeStudent(const Run *run, const Output *output, int index, const char *draft) {
    const Student *student = &run->class.students[index];
    writePage(run, draft, makePath("students/%s.html", student->fileName).text, "student.html",
              describeStudent(run, index));
    FILE *file = create(draft, makePath("students/%s.json", student->fileName).text);
    printAndFree(file, recordStudent(run, index, false));
    finish(file);
    printStudentJunit(file = create(draft, makePath("students/%s.xml", student->fileName).text),
                      run, index);
    finish(file);
    takeIntoDraft(findFirmware(run, student, "hex").text, draft, student, "hex");
    if (student->isKept) {
        keepEarlierFile(output, draft, student, "hex");
    }
    const json_t *projects = json_object_get(run->results[index].page, "projects");
    for (size_t i = 0; i < json_array_size(projects); i++) {
        Path ending =
            makePath("%s.hex", findBaseName(getText(json_array_get(projects, i), "name")));
        takeIntoDraft(findFirmware(run, student, ending.text).text, draft, student, ending.text);
        if (student->isKept) {
            keepEarlierFile(output, draft, student, ending.text);
        }
    }
    // Their own files say more than a record without code can.
    if (isWithoutPage(student) && !run->results[index].isAdjusted) {
        keepEarlierFile(output, draft, student, "html");
        keepEarlierFile(output, draft, student, "xml");
    }
    if (output->isForGradescope) {
        printGradescopeResults(file = create(draft, "results.json"), run, index);
        finish(file);
    }
}

static void writeDraft(const Run *run, const Output *output, const char *draft) {
    isWritten = makeFolders(makePath("%s/students", draft).text);
    json_t *records = json_array();
    for (int i = 0; i < run->class.count && isWritten && !wasInterrupted(); i++) {
        writeStudent(run, output, i, draft);
        json_array_append_new(records, recordStudent(run, i, true));
    }
    FILE *file = create(draft, RECORDS_FILE);
    printAndFree(file, json_pack("{si ss sO sO so}", "format", 1, "language",
                                 getCourseLanguage(run->rubric), "known", run->known, "entered",
                                 run->entered, "students", records));
    finish(file);
    printGrades(file = create(draft, "grades.csv"), run, output->usesSemicolons);
    finish(file);
    writePage(run, draft, "index.html", "class.html", describeClass(run, output->download));
    writePage(run, draft, "sort.js", "docs/site/sort.js", NULL);
    if (output->sheet != NULL) {
        printTable(file = create(draft, SHEET_FILE), &output->sheet->table);
        finish(file);
    }
    isWritten = isWritten && packFeedback(run, output->sheet, draft);
    if (!isFile(makePath("%s/" ADJUSTMENTS_FILE, output->folder).text)) {
        fputs(output->usesSemicolons ? "\xEF\xBB\xBFstudent;lesson;points;comment\r\n"
                                     : "\xEF\xBB\xBFstudent,lesson,points,comment\r\n",
              file = create(draft, ADJUSTMENTS_FILE));
        finish(file);
    }
    fprintf(file = create(draft, "run.ini"), "# %s\nformat = 1\nseed = %u\nmarks = %s\n",
            translate("Keep this from the students. The next run into this folder takes the same "
                      "seed and scheme."),
            run->judge.seed, SCHEMES[run->scheme]);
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
    static const char *const NAMES[] = {"run.ini",    "grades.csv",     SHEET_FILE,
                                        "index.html", "sort.js",        "results.json",
                                        RECORDS_FILE, ADJUSTMENTS_FILE, FEEDBACK_FILE};
    const char *folder = output->folder;
    Path draft = makePath("%s/.draft", folder);
    removeTree(draft.text);
    pauseTranslations(isInEnglish(run->rubric));
    writeDraft(run, output, draft.text);
    pauseTranslations(false);
    bool isComplete = isWritten && !wasInterrupted();
    if (isComplete) {
        keepEarlier(folder, draft.text, "grades.csv");
        keepEarlier(folder, draft.text, SHEET_FILE);
    }
    if (isComplete && isWritten) {
        remove(makePath("%s/" FEEDBACK_FILE, folder).text); // It must never be of an earlier run.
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
