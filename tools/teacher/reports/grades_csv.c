#include <stdlib.h>
#include <string.h>

#include "reports.h"

/** A spreadsheet would run a text that begins like a formula. */
static void printText(FILE *out, const char *text, char separator) {
    char first = text[strspn(text, " ")];
    bool isFormula = first != '\0' && strchr("=+-@", first) != NULL;
    size_t size = strlen(text) + 2;
    char *safe = resize(NULL, size, 1);
    formatText(safe, size, "%s%s", isFormula ? "'" : "", text);
    printCell(out, safe, separator);
    free(safe);
}

static void printNotesCell(FILE *out, const char *notes, const char *remarks, char separator) {
    enum { LONGEST_CELL = 30000 };
    static char text[LONGEST_CELL];
    SET_TEXT(text, "%s%s", notes, remarks);
    makePrintable(text);
    for (char *end = text; (end = strchr(end, '\n')) != NULL;) {
        *end = end[1] == '\0' ? '\0' : ' ';
    }
    printText(out, text, separator);
}

void printGrades(FILE *out, const Run *run, bool usesSemicolons) {
    const Course *course = run->course;
    char separator = usesSemicolons ? ';' : ',';
    char mark = usesSemicolons ? ',' : '.';
    fprintf(out, "\xEF\xBB\xBFstudent%cid%cpoints%cmax_points%cpercent%c", separator, separator,
            separator, separator, separator);
    for (int i = 0; i < course->count; i++) {
        if (run->lessons.has[i]) {
            fprintf(out, "%s%c", course->lessons[i].folder, separator);
        }
    }
    fprintf(out, run->rubric->gradeCount > 0 ? "notes%cgrade\r\n" : "notes\r\n", separator);
    for (int index = 0; index < run->class.count; index++) {
        const Student *student = &run->class.students[index];
        const Result *result = &run->results[index];
        printText(out, student->name, separator);
        fprintf(out, "%c%s%c", separator, student->id, separator);
        fprintf(
            out, "%s%c%s%c%s%c", writeEarned(result->points, result->isUnjudged, mark).text,
            separator, writeNumber(run->maxPoints, mark).text, separator,
            writeEarned(findPercent(result->points, run->maxPoints), result->isUnjudged, mark).text,
            separator);
        for (int i = 0; i < course->count; i++) {
            if (run->lessons.has[i]) {
                fprintf(
                    out, "%s%c",
                    writeEarned(result->marks[i].points, result->marks[i].isUnjudged, mark).text,
                    separator);
            }
        }
        printNotesCell(out, getNotes(&student->notes), getNotes(&result->remarks), separator);
        if (run->rubric->gradeCount > 0) {
            fputc(separator, out);
            printText(out, nameGrade(run, result), separator);
        }
        fputs("\r\n", out);
    }
}
