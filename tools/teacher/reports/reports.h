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

/** Prints a cell of a CSV file, in quotes if it needs them. */
void printCell(FILE *out, const char *text, char separator);

/** @} @name The class (grades_csv.c, class_page.c) @{ */

void printGrades(FILE *out, const Run *run, bool usesSemicolons);
void printClassPage(FILE *out, const Run *run, const char *download);

/** @} @name One student (student_page.c, student_data.c) @{ */

/** A student with the verdicts on their files. None of its views names anybody else. */
typedef struct {
    const Run *run;
    const Student *student;
    const Result *result;
    Verdict verdicts[MAX_LESSONS]; /**< for the lessons that count */
} Dossier;

void printStudentPage(FILE *out, const Dossier *dossier);
void printStudentJson(FILE *out, const Dossier *dossier);
void printStudentJunit(FILE *out, const Dossier *dossier);
void printGradescopeResults(FILE *out, const Dossier *dossier);

/** Puts a Mark's status into words for a student. */
const char *describeStatus(const char *status);

/** Gives what failed as plain text, with or without its board. The caller frees it. */
char *describeFailure(const Verdict *verdict, bool isWhole);

/** Both pages begin with this (page_style.c). */
void printPageHead(FILE *out, const char *title);
void printNotes(FILE *out, const char *notes);

/** @} @name Moodle's worksheet (worksheet.c, sheet_rows.c) @{ */

typedef struct {
    char **cells;
    int count;
    const Student *owner; /**< whose work this participant is graded on, or NULL */
} Row;

typedef enum {
    ID_COLUMN,
    GRADE_COLUMN,
    MAXIMUM_COLUMN,
    NAME_COLUMN,
    GROUP_COLUMN,
    FEEDBACK_COLUMN,
    OPEN_COLUMN,
    COLUMN_COUNT
} Column;

typedef struct {
    Row *rows;
    int rowCount;
    int header;                /**< its row */
    int columns[COLUMN_COUNT]; /**< -1 for one that is absent */
    char separator, decimalMark;
    bool hasReturns; /**< its lines end as on Windows */
} Worksheet;

/** Complains on failure. */
bool readWorksheet(const char *path, Worksheet *sheet);

/** Gives a cell without the blanks around it; an empty text if there is no such column. */
Text getCell(const Worksheet *sheet, const Row *row, Column column);

/** `Participant 123` and `Teilnehmer/in123` give `123`; a row of another kind gives nothing. */
Text readId(const Worksheet *sheet, const Row *row);

/** Gives a participant as notes name them: `Kim Roe (123)`. */
Text nameRow(const Worksheet *sheet, const Row *row);

/** Sets each row's `owner`. Adds a note to the class for whatever stays unmatched. */
void matchRows(Worksheet *sheet, Run *run);

/** Matches the rows, and enters the grades. */
void fillWorksheet(Worksheet *sheet, Run *run);
void printWorksheet(FILE *out, const Worksheet *sheet);

/** @} @name All of them (folder.c, pages.c) @{ */

#define SHEET_FILE "worksheet.csv"

typedef struct {
    const char *folder;
    const char *download;
    bool usesSemicolons;
    const Worksheet *sheet; /**< or NULL */
    bool isForGradescope;   /**< adds results.json */
} Output;

/** Moves the students' pages from a draft into the results. Deletes only what grading wrote. */
bool replacePages(const char *folder, const char *draft);

/** Checks that results may go into a folder, and gives the seed of those that are there, or 0. */
bool inspectOutput(const char *folder, long *seed);

/** Writes everything beside the earlier results, and only then replaces them. Complains on failure.
 */
bool writeReports(const Run *run, const Output *output);

/** @} */

#endif
