/**
 * @file
 * The files that grading writes. They are views of a Run, and judge nothing.
 */
#ifndef REPORTS_H
#define REPORTS_H

#include "grading.h"

/** @name Text that stays text (escape.c) @{ */

/** Prints like fprintf, knowing only `%d` and `%s`, and escapes each `%s`. */
void printMarkup(FILE *out, const char *form, ...) LIKE_PRINTF(2, 3);

typedef struct {
    char text[32];
} Number;

/** Writes a number with up to two decimals. */
Number writeNumber(double number, char decimalMark);

/** Likewise for what a student has earned, which is left empty if it was not judged. */
Number writeEarned(double number, bool isUnjudged, char decimalMark);

/**
 * Prints a file of tools/teacher/templates/pages, filled from `data` (template.c). Complains on
 * failure.
 */
bool printTemplate(FILE *out, const Rubric *rubric, const char *name, const json_t *data);

/** @} @name The class (grades_csv.c, class_page.c) @{ */

void printGrades(FILE *out, const Run *run, bool usesSemicolons);

/** Gives the data of class.html. */
json_t *describeClass(const Run *run, const char *download);

/** @} @name One student (student_page.c, student_data.c). None of these names anybody else. @{ */

/** Gives the data of student.html. */
json_t *describeStudent(const Run *run, int index);
void printAndFree(FILE *out, json_t *json);
void printStudentJunit(FILE *out, const Run *run, int index);
void printGradescopeResults(FILE *out, const Run *run, int index);

/** Puts a Mark's status into words for a student. */
const char *describeStatus(const char *status);

/** Gives the lines of a file that a page shows, and whether there are more. */
json_t *describeCode(const char *code);

/** @} @name Moodle's worksheet (worksheet.c, sheet_rows.c, sheet_grades.c) @{ */

typedef enum {
    ID_COLUMN,
    GRADE_COLUMN,
    MAXIMUM_COLUMN,
    NAME_COLUMN,
    GROUP_COLUMN,
    FEEDBACK_COLUMN,
    STATUS_COLUMN,
    OPEN_COLUMN,
    COLUMN_COUNT
} Column;

typedef struct {
    Table table;
    char decimalMark;
    const Student **owners; /**< for each row, whose work that participant is graded on, or NULL */
} Worksheet;

/** Complains on failure. */
bool readWorksheet(const char *path, Worksheet *sheet);

/** `Participant 123` and `Teilnehmer/in123` give `123`; a row of another kind gives nothing. */
Text readId(const Worksheet *sheet, const Row *row);

/** Gives a participant as notes name them: `Kim Roe (123)`. */
Text nameRow(const Worksheet *sheet, const Row *row);

/** Sets the `owners`. Adds a note to the class for whatever stays unmatched. */
void matchRows(Worksheet *sheet, Run *run);

/**
 * Matches the rows, and enters the grades, but for those that the teacher has set.
 *
 * @param written the one that is in the results already; it may have no rows
 */
void fillWorksheet(Worksheet *sheet, const Worksheet *written, Run *run);

/** @} @name All of them (folder.c, pages.c, feedback.c) @{ */

#define SHEET_FILE "worksheet.csv"
#define FEEDBACK_FILE "feedback.zip"

typedef struct {
    const char *folder;
    const char *download;
    bool usesSemicolons;
    const Worksheet *sheet; /**< or NULL */
    bool isForGradescope;   /**< adds results.json */
} Output;

/** Moves the students' pages from a draft into the results. What they push out goes to earlier/. */
bool replacePages(const char *folder, const char *draft);

/** Packs the draft's pages as Moodle takes them back, if the class is from there. */
bool packFeedback(const Run *run, const Worksheet *sheet, const char *draft);

/**
 * Checks that results may go into a folder. If some are there, gives their seed and their scheme.
 */
bool inspectOutput(const char *folder, long *seed, Scheme *scheme);

/** Writes everything beside the earlier results, and only then replaces them. Complains on failure.
 */
bool writeReports(const Run *run, const Output *output);

/** @} */

#endif
