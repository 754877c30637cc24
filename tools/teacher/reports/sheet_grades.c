// Enters the grades and the feedback in Moodle's worksheet. Nothing else changes in it.
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "reports.h"

#define FEEDBACK_MARK "[inarow: "

/** Our part stands in brackets, so that the next run replaces it and none of the teacher's words.
 */
static void enterFeedback(const Worksheet *sheet, Row *row, const Run *run, int index) {
    const Result *result = &run->results[index];
    int column = sheet->table.columns[FEEDBACK_COLUMN];
    const char *before = column < row->count ? row->cells[column] : "";
    const char *start = strstr(before, FEEDBACK_MARK);
    const char *end = start != NULL ? strchr(start, ']') : NULL;
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    fprintf(out, "%.*s%s" FEEDBACK_MARK, end != NULL ? (int)(start - before) : (int)strlen(before),
            before, end == NULL && *before != '\0' ? " " : "");
    // Translators: to the student. Keep the order, since the next run reads the numbers back.
    fprintf(out, translate("%s of %s points."),
            writeNumber(result->points, sheet->decimalMark).text,
            writeNumber(run->maxPoints, sheet->decimalMark).text);
    for (int i = 0; i < run->course->count; i++) {
        const Mark *mark = &result->marks[i];
        if (run->lessons.has[i] && strcmp(mark->status, "passed") != 0) {
            fprintf(out, " %s: %s (%s).", translate(run->course->lessons[i].title),
                    writeNumber(mark->points, sheet->decimalMark).text,
                    run->scheme == BY_MISTAKES && *getText(mark->page, "reason") != '\0'
                        ? makeText("%.*s", (int)strlen(getText(mark->page, "reason")) - 1,
                                   getText(mark->page, "reason"))
                              .text
                        : describeStatus(mark->status));
        }
    }
    if (run->class.students[index].hasLoss) {
        fprintf(out, " %s", translate("Part of the submission could not be read."));
    }
    fprintf(out, "]%s", end != NULL ? end + 1 : "");
    fclose(out);
    setCell(&sheet->table, row, FEEDBACK_COLUMN, text);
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

static double findSheetGrade(const Rubric *rubric, double maximum, double points, double most) {
    double grade = 0;
    if (isScaleUpTo(rubric, maximum) &&
        readAmount(findGrade(rubric, findPercent(points, most)), maximum, &grade)) {
        return grade;
    }
    return most > 0 ? maximum * (points < most ? points : most) / most : 0;
}

static void noteOtherScale(Run *run, double maximum) {
    Message note = makeMessage(
        "The worksheet has each student's share of its maximum, %s, and not the grade in "
        "grades.csv. It can take the scale's grades only if they are numbers, and the best (now "
        "%s) is that maximum.",
        writeNumber(maximum, '.').text, findGrade(run->rubric, 100));
    if (run->rubric->gradeCount > 0 && !isScaleUpTo(run->rubric, maximum) &&
        !hasNote(&run->class.notes, note)) {
        addNote(&run->class.notes, "%s", note.packed);
    }
}

/** Notes a grade as one that grading has given to a participant, now or earlier. */
static void claimGrade(json_t *own, double grade) {
    json_object_set_new(own, makeText("%.2f", grade).text, json_true());
}

/** Results that keep no list of their grades still have their points, as does our comment. */
static json_t *listOwnGrades(const Worksheet *sheet, const Row *row, const Run *run, int index,
                             double maximum) {
    json_t *own = json_object_get(run->entered, readId(sheet, row).text);
    if (own == NULL) {
        json_object_set_new(run->entered, readId(sheet, row).text, own = json_object());
    }
    const json_t *earlier = run->class.students[index].earlier;
    if (json_is_number(json_object_get(earlier, "points"))) {
        claimGrade(own, findSheetGrade(run->rubric, maximum, getNumber(earlier, "points"),
                                       getNumber(earlier, "max_points")));
    }
    Text feedback = getCell(&sheet->table, row, FEEDBACK_COLUMN);
    const char *comment = strstr(feedback.text, FEEDBACK_MARK);
    char words[2][16];
    double points = 0;
    double most = 0;
    // Its words may be in any language.
    if (comment != NULL &&
        sscanf(comment, "%*[^]0-9]%15[0-9.,]%*[^]0-9]%15[0-9.,]", words[0], words[1]) == 2 &&
        readAmount(words[0], 1e6, &points) && readAmount(words[1], 1e6, &most)) {
        claimGrade(own, findSheetGrade(run->rubric, maximum, points, most));
    }
    return own;
}

static bool isTeachersGrade(const char *cell, const json_t *own) {
    double grade = 0;
    return readAmount(cell, 1e6, &grade) &&
           json_object_get(own, makeText("%.2f", grade).text) == NULL;
}

/** The teacher may have changed the worksheet that we wrote, and then given us another. */
static void takeOverChange(const Worksheet *sheet, Row *row, const Worksheet *written,
                           const json_t *own) {
    const Table *table = &sheet->table;
    for (int i = written->table.header + 1; i < written->table.rowCount; i++) {
        const Row *other = &written->table.rows[i];
        Text grade = getCell(&written->table, other, GRADE_COLUMN);
        if (strcmp(readId(written, other).text, readId(sheet, row).text) != 0 ||
            strcmp(getCell(&written->table, other, MAXIMUM_COLUMN).text,
                   getCell(table, row, MAXIMUM_COLUMN).text) != 0 ||
            !isTeachersGrade(grade.text, own)) {
            continue;
        }
        setCell(table, row, GRADE_COLUMN, grade.text);
        if (table->columns[FEEDBACK_COLUMN] >= 0 &&
            getCell(table, row, FEEDBACK_COLUMN).text[0] == '\0') {
            setCell(table, row, FEEDBACK_COLUMN,
                    getCell(&written->table, other, FEEDBACK_COLUMN).text);
        }
    }
}

static void enterGrade(const Worksheet *sheet, Row *row, const Worksheet *written, Run *run,
                       int index) {
    const Student *student = &run->class.students[index];
    Text label = strcmp(readId(sheet, row).text, student->id) == 0
                     ? makeText("%s", student->label)
                     : makeText("%s, %s", student->label, nameRow(sheet, row).text);
    Text isOpen = getCell(&sheet->table, row, OPEN_COLUMN);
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
    double maximum = 0;
    readAmount(getCell(&sheet->table, row, MAXIMUM_COLUMN).text, 1e6, &maximum);
    noteOtherScale(run, maximum);
    double number =
        findSheetGrade(run->rubric, maximum, run->results[index].points, run->maxPoints);
    Text grade = makeText("%.2f", number);
    *strchr(grade.text, '.') = sheet->decimalMark;
    json_t *own = listOwnGrades(sheet, row, run, index, maximum);
    if (!isTeachersGrade(getCell(&sheet->table, row, GRADE_COLUMN).text, own)) {
        takeOverChange(sheet, row, written, own);
    }
    Text before = getCell(&sheet->table, row, GRADE_COLUMN);
    double old = number;
    bool differs =
        readAmount(before.text, 1e6, &old) && (old - number > 0.005 || number - old > 0.005);
    if (differs && isTeachersGrade(before.text, own)) {
        addNote(&run->class.notes,
                // Translators: to the teacher (Sie)
                "%s: your grade %s in the worksheet was kept. The points give %s; to take that, "
                "empty the cell, in the results' %s too.",
                label.text, before.text, grade.text, SHEET_FILE);
        if (strcmp(readId(sheet, row).text, student->id) == 0) {
            json_object_set_new(run->results[index].page, "sheetGrade",
                                json_sprintf(translate("%s of %s"), writeNumber(old, '.').text,
                                             writeNumber(maximum, '.').text));
        }
        return;
    }
    if (differs) {
        addNote(&run->class.notes, "%s: the worksheet's grade %s is now %s.", label.text,
                before.text, grade.text);
    }
    claimGrade(own, number);
    setCell(&sheet->table, row, GRADE_COLUMN, grade.text);
    if (sheet->table.columns[FEEDBACK_COLUMN] >= 0) {
        enterFeedback(sheet, row, run, index);
    }
}

static void noteLateness(const Worksheet *sheet, const Row *row, Student *student) {
    Text status = getCell(&sheet->table, row, STATUS_COLUMN);
    Message note = makeMessage("Moodle reports it as late: %s.", status.text);
    if ((contains(status.text, " late") || contains(status.text, "spät")) &&
        !hasNote(&student->notes, note)) {
        addNote(&student->notes, "%s", note.packed);
    }
}

void fillWorksheet(Worksheet *sheet, const Worksheet *written, Run *run) {
    matchRows(sheet, run);
    for (int i = sheet->table.header + 1; i < sheet->table.rowCount; i++) {
        if (sheet->owners[i] != NULL) {
            int index = (int)(sheet->owners[i] - run->class.students);
            noteLateness(sheet, &sheet->table.rows[i], &run->class.students[index]);
            enterGrade(sheet, &sheet->table.rows[i], written, run, index);
        }
    }
}
