// Moodle's offline grading worksheet. Only the grade and the feedback change in it.
#include <csv.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "reports.h"

#define FEEDBACK_MARK "[inarow: "

/** In English and in German. */
static const char *const HEADINGS[COLUMN_COUNT][2] = {
    [ID_COLUMN] = {"Identifier", "ID"},
    [GRADE_COLUMN] = {"Grade", "Bewertung"},
    [MAXIMUM_COLUMN] = {"Maximum Grade", "Bestwertung"},
    [NAME_COLUMN] = {"Full name", "Vollständiger Name"},
    [GROUP_COLUMN] = {"Group", "Gruppe"},
    [FEEDBACK_COLUMN] = {"Feedback comments", "Feedback als Kommentar"},
    [OPEN_COLUMN] = {"Grade can be changed", "Bewertung kann geändert werden"},
};

static void addCell(Row *row, char *text) {
    row->cells = resize(row->cells, (size_t)row->count + 1, sizeof *row->cells);
    row->cells[row->count++] = text;
}

static void takeCell(void *text, size_t length, void *target) {
    Worksheet *sheet = target;
    addCell(&sheet->rows[sheet->rowCount], strndup(text != NULL ? text : "", length));
}

static void takeRow(int ending, void *target) {
    (void)ending;
    Worksheet *sheet = target;
    sheet->rows = resize(sheet->rows, (size_t)++sheet->rowCount + 1, sizeof *sheet->rows);
    sheet->rows[sheet->rowCount] = (Row){0};
}

static int isNeverSpace(unsigned char character) {
    (void)character;
    return 0;
}

static void splitRows(const char *text, char separator, Worksheet *sheet) {
    *sheet = (Worksheet){.rowCount = -1, .separator = separator};
    takeRow(0, sheet);
    struct csv_parser parser;
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)separator);
    csv_set_space_func(&parser, isNeverSpace);
    csv_parse(&parser, text, strlen(text), takeCell, takeRow, sheet);
    csv_fini(&parser, takeCell, takeRow, sheet);
    csv_free(&parser);
}

/** Gives a cell without the blanks and quotes around it. */
static Text trimCell(const Row *row, int column) {
    Text text = makeText("%s", column >= 0 && column < row->count ? row->cells[column] : "");
    for (char *space = text.text; (space = strstr(space, "\u00A0")) != NULL;) {
        space[0] = space[1] = ' ';
    }
    size_t length = strlen(text.text);
    while (length > 0 && strchr(" \t\"", text.text[length - 1]) != NULL) {
        text.text[--length] = '\0';
    }
    return makeText("%s", text.text + strspn(text.text, " \t\""));
}

Text getCell(const Worksheet *sheet, const Row *row, Column column) {
    return trimCell(row, sheet->columns[column]);
}

static bool findHeader(Worksheet *sheet) {
    for (sheet->header = 0; sheet->header < sheet->rowCount; sheet->header++) {
        const Row *row = &sheet->rows[sheet->header];
        for (Column column = ID_COLUMN; column < COLUMN_COUNT; column++) {
            sheet->columns[column] = -1;
            for (int i = row->count - 1; i >= 0; i--) {
                Text heading = trimCell(row, i);
                if (strcasecmp(heading.text, HEADINGS[column][0]) == 0 ||
                    strcasecmp(heading.text, HEADINGS[column][1]) == 0) {
                    sheet->columns[column] = i;
                }
            }
        }
        if (sheet->columns[ID_COLUMN] >= 0 && sheet->columns[GRADE_COLUMN] >= 0) {
            return true;
        }
    }
    return false;
}

Text readId(const Worksheet *sheet, const Row *row) {
    Text cell = getCell(sheet, row, ID_COLUMN);
    size_t start = strlen(cell.text);
    while (start > 0 && isdigit((unsigned char)cell.text[start - 1])) {
        start--;
    }
    return makeText("%s", cell.text + start);
}

/** A spreadsheet drops needless decimals. Then the mark is that of the sheet's language. */
static char findDecimalMark(const Worksheet *sheet) {
    for (const Row *row = sheet->rows + sheet->header + 1; row < sheet->rows + sheet->rowCount;
         row++) {
        Text numbers = makeText("%s%s", getCell(sheet, row, MAXIMUM_COLUMN).text,
                                getCell(sheet, row, GRADE_COLUMN).text);
        const char *mark = strpbrk(numbers.text, ".,");
        if (mark != NULL && readId(sheet, row).text[0] != '\0') {
            return *mark;
        }
    }
    return strcasecmp(getCell(sheet, &sheet->rows[sheet->header], GRADE_COLUMN).text,
                      HEADINGS[GRADE_COLUMN][1]) == 0
               ? ','
               : '.';
}

static bool checkMaxima(const char *path, const Worksheet *sheet) {
    for (int i = sheet->header + 1; i < sheet->rowCount; i++) {
        Text maximum = getCell(sheet, &sheet->rows[i], MAXIMUM_COLUMN);
        double number = 0;
        const char *mark = strpbrk(maximum.text, ".,");
        bool mayBeThousands = mark != NULL && strlen(mark) == 4;
        if (readId(sheet, &sheet->rows[i]).text[0] != '\0' &&
            (!readAmount(maximum.text, 1e6, &number) || number == 0 || mayBeThousands)) {
            complain(
                "%s, row %d: \"%s\" is no maximum grade such as 100.00. The assignment must be\n"
                "graded in points, not on a scale.",
                path, i + 1, maximum.text);
            return false;
        }
    }
    return true;
}

bool readWorksheet(const char *path, Worksheet *sheet) {
    size_t size = 0;
    char *bytes = readFile(path, &size);
    bool hasReturns = bytes != NULL && memchr(bytes, '\r', size) != NULL;
    char *text = bytes != NULL ? decodeText(bytes, size) : NULL;
    if (text == NULL) {
        complain("%s cannot be read: %s. The worksheet must be a CSV file.", path,
                 describeTextError());
    }
    bool isFound = false;
    for (const char *separator = ",;\t|"; text != NULL && *separator != '\0' && !isFound;
         separator++) {
        splitRows(text, *separator, sheet);
        isFound = findHeader(sheet);
    }
    if (text != NULL && !isFound) {
        complain("%s is not Moodle's grading worksheet, in English or German. It needs the\n"
                 "columns Identifier and Grade, or ID and Bewertung.",
                 path);
    }
    free(bytes);
    free(text);
    if (isFound) {
        sheet->hasReturns = hasReturns;
        sheet->decimalMark = findDecimalMark(sheet);
    }
    return isFound && checkMaxima(path, sheet);
}

static void setCell(const Worksheet *sheet, Row *row, Column column, const char *text) {
    while (row->count <= sheet->columns[column]) {
        addCell(row, strdup(""));
    }
    row->cells[sheet->columns[column]] = strdup(text);
}

/** Our part stands in brackets, so that the next run replaces it and none of the teacher's words.
 */
static void enterFeedback(const Worksheet *sheet, Row *row, const Run *run, int index) {
    const Result *result = &run->results[index];
    int column = sheet->columns[FEEDBACK_COLUMN];
    const char *before = column < row->count ? row->cells[column] : "";
    const char *start = strstr(before, FEEDBACK_MARK);
    const char *end = start != NULL ? strchr(start, ']') : NULL;
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    fprintf(out, "%.*s%s" FEEDBACK_MARK "%s of %s points.",
            end != NULL ? (int)(start - before) : (int)strlen(before), before,
            end == NULL && *before != '\0' ? " " : "",
            writeNumber(result->points, sheet->decimalMark).text,
            writeNumber(run->maxPoints, sheet->decimalMark).text);
    for (int i = 0; i < run->course->count; i++) {
        const Mark *mark = &result->marks[i];
        if (run->lessons.has[i] && strcmp(mark->status, "passed") != 0) {
            fprintf(out, " %s: %s (%s).", run->course->lessons[i].title,
                    writeNumber(mark->points, sheet->decimalMark).text,
                    describeStatus(mark->status));
        }
    }
    fprintf(out, "%s]%s",
            run->class.students[index].hasLoss ? " Part of the submission could not be read." : "",
            end != NULL ? end + 1 : "");
    fclose(out);
    setCell(sheet, row, FEEDBACK_COLUMN, text);
    free(text);
}

/** Tells whether the scale's grades are numbers that run up to a worksheet's maximum. */
static bool isScaleUpTo(const Rubric *rubric, double maximum) {
    double number = 0;
    for (int i = 0; i < rubric->gradeCount; i++) {
        if (!readAmount(rubric->scale[i].name, maximum, &number)) {
            return false;
        }
    }
    return readAmount(findGrade(rubric, 100), maximum, &number) && number == maximum;
}

static double findSheetGrade(const Worksheet *sheet, const Row *row, Run *run,
                             const Result *result) {
    const Rubric *rubric = run->rubric;
    double maximum = 0;
    readAmount(getCell(sheet, row, MAXIMUM_COLUMN).text, 1e6, &maximum);
    double grade = 0;
    if (isScaleUpTo(rubric, maximum) && readAmount(nameGrade(run, result), maximum, &grade)) {
        return grade;
    }
    Text note = makeText(
        "The worksheet has each student's share of its maximum, %s, and not the grade in "
        "grades.csv. It can take the scale's grades only if they are numbers, and the best (now "
        "%s) is that maximum.",
        writeNumber(maximum, '.').text, findGrade(rubric, 100));
    if (rubric->gradeCount > 0 &&
        (run->class.notes == NULL || !contains(run->class.notes, note.text))) {
        addNote(&run->class.notes, "%s", note.text);
    }
    return run->maxPoints > 0 ? maximum * result->points / run->maxPoints : 0;
}

static void enterGrade(const Worksheet *sheet, Row *row, Run *run, int index) {
    const Student *student = &run->class.students[index];
    Text label = strcmp(readId(sheet, row).text, student->id) == 0
                     ? makeText("%s", student->label)
                     : makeText("%s, %s", student->label, nameRow(sheet, row).text);
    Text isOpen = getCell(sheet, row, OPEN_COLUMN);
    if (strcasecmp(isOpen.text, "No") == 0 || strcasecmp(isOpen.text, "Nein") == 0) {
        addNote(&run->class.notes,
                "%s: the worksheet says that this grade cannot be changed, so it was left.",
                label.text);
        return;
    }
    if (run->results[index].isUnjudged) {
        addNote(&run->class.notes, "%s: was not graded, so the worksheet's row was left as it is.",
                label.text);
        return;
    }
    Text grade = makeText("%.2f", findSheetGrade(sheet, row, run, &run->results[index]));
    *strchr(grade.text, '.') = sheet->decimalMark;
    Text before = getCell(sheet, row, GRADE_COLUMN);
    if (before.text[0] != '\0' && strcmp(before.text, grade.text) != 0) {
        addNote(&run->class.notes, "%s: the worksheet's grade %s is now %s.", label.text,
                before.text, grade.text);
    }
    setCell(sheet, row, GRADE_COLUMN, grade.text);
    if (sheet->columns[FEEDBACK_COLUMN] >= 0) {
        enterFeedback(sheet, row, run, index);
    }
}

void fillWorksheet(Worksheet *sheet, Run *run) {
    matchRows(sheet, run);
    for (Row *row = sheet->rows + sheet->header + 1; row < sheet->rows + sheet->rowCount; row++) {
        if (row->owner != NULL) {
            enterGrade(sheet, row, run, (int)(row->owner - run->class.students));
        }
    }
}

void printWorksheet(FILE *out, const Worksheet *sheet) {
    fputs("\xEF\xBB\xBF", out);
    for (const Row *row = sheet->rows; row < sheet->rows + sheet->rowCount; row++) {
        for (int i = 0; i < row->count; i++) {
            fprintf(out, "%.*s", i > 0, &sheet->separator);
            printCell(out, row->cells[i], sheet->separator);
        }
        fputs(sheet->hasReturns ? "\r\n" : "\n", out);
    }
}
