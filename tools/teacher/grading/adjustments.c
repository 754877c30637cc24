// adjustments.csv, in which the teacher overrules marks and awards points for written answers.
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "grading.h"

enum { STUDENT, LESSON_NAME, POINTS, COMMENT, HEADING_COUNT, MOST_POINTS = 1000 };

static const Heading HEADINGS[HEADING_COUNT] = {
    {"student", "Schüler"}, {"lesson", "Lektion"}, {"points", "Punkte"}, {"comment", "Kommentar"}};

typedef struct {
    int student;          /**< -1 for one who is not in this run */
    const Lesson *lesson; /**< NULL for answers that name none */
    bool isForAnswers, hasPoints;
    double points;
    Text comment;
} Adjustment;

static Adjustment *adjustments;
static int adjustmentCount;

static bool isMeant(const Student *student, const char *cell, bool isExact) {
    return isExact ? strcmp(student->id, cell) == 0 || isSameName(student->name, cell) ||
                         isSameName(student->label, cell)
                   : doNamesAgree(student->name, cell) && !contains(cell, "(");
}

/** Each of these four gives what is wrong with a row, or an empty text. */
static Text findStudent(Run *run, const char *cell, int *index) {
    const Class *class = &run->class;
    Text labels = {""};
    int count = 0;
    for (int round = 0; round < 2 && count == 0 && *cell != '\0'; round++) {
        for (int i = 0; i < class->count; i++) {
            if (isMeant(&class->students[i], cell, round == 0)) {
                Text label = makeText("\"%s\"", class->students[i].label);
                labels =
                    count++ > 0 ? makeText(translate("%s or %s"), labels.text, label.text) : label;
                *index = i;
            }
        }
    }
    const char *name = NULL;
    const json_t *value = NULL;
    json_object_foreach(run->known, name, value) {
        if (count == 0 && doNamesAgree(name, cell)) {
            addNote(&run->class.notes, "%s names %s, who is not in this run.", ADJUSTMENTS_FILE,
                    cell);
            return (Text){""};
        }
    }
    if (count == 0) {
        return makeText(
            translate("no student has the name or id \"%s\". Spell it as in grades.csv"), cell);
    }
    return count > 1
               ? makeText(translate("\"%s\" fits %d students. Write %s"), cell, count, labels.text)
               : (Text){""};
}

static Text readLesson(const Run *run, const char *cell, Adjustment *adjustment) {
    Text rest = makeText("%s", cell);
    char *word = strcasestr(rest.text, "answers");
    adjustment->isForAnswers = word != NULL;
    if (word != NULL) {
        memset(word, ' ', strlen("answers"));
    }
    char name[100] = "";
    Selection chosen;
    int count = 0;
    // Only the first word counts, so that a title such as 09 Row search will do.
    bool isList = sscanf(rest.text, "%99s", name) == 1 && isLessonList(run->course, name, &chosen);
    for (int i = 0; i < run->course->count && isList; i++) {
        count += chosen.has[i];
        adjustment->lesson = chosen.has[i] ? &run->course->lessons[i] : adjustment->lesson;
    }
    bool isTitle = count == 1 && (strcasecmp(cell, adjustment->lesson->title) == 0 ||
                                  strcasecmp(cell, translate(adjustment->lesson->title)) == 0 ||
                                  sscanf(rest.text, "%*s %1s", name) != 1);
    return isTitle || (adjustment->isForAnswers && *name == '\0')
               ? (Text){""} // Translators: the word answers is typed like that, and stays.
               : makeText(translate("\"%s\" is not one lesson. Write 09, answers, or 09 answers"),
                          cell);
}

static Text readPoints(const Run *run, const Table *table, const Row *row, Adjustment *adjustment) {
    Text cell = getCell(table, row, POINTS);
    Text comment = getCell(table, row, COMMENT);
    // Whoever types the file by hand puts no quotes around a comment with a comma.
    for (int i = table->rows[table->header].count; i < row->count; i++) {
        comment = row->cells[i][0] != '\0'
                      ? makeText("%s%c%s", comment.text, table->separator, row->cells[i])
                      : comment;
    }
    size_t digits = strspn(comment.text, "0123456789");
    if (table->separator == ',' && digits > 0 && digits <= 2 &&
        strchr(",", comment.text[digits]) != NULL) {
        return makeText(translate("a comma parts the cells here. Write %s.%.*s"), cell.text,
                        (int)digits, comment.text);
    }
    makePrintable(comment.text);
    adjustment->comment = comment;
    adjustment->hasPoints = cell.text[0] != '\0';
    double most = run->rubric->answerPoints > 0 ? run->rubric->answerPoints : MOST_POINTS;
    most = adjustment->isForAnswers ? most : getPoints(run->rubric, adjustment->lesson);
    bool isGood =
        strpbrk(cell.text, "+%") == NULL && readAmount(cell.text, most, &adjustment->points);
    adjustment->points = (double)(long)(100 * adjustment->points + 0.5) / 100;
    return isGood || !adjustment->hasPoints
               ? (Text){""}
               : makeText(
                     translate("give the points that it is to have, from 0 to %g, and not \"%s\""),
                     most, cell.text);
}

static Text readRow(Run *run, const Table *table, const Row *row) {
    Adjustment own = {.student = -1};
    Text name = getCell(table, row, STUDENT);
    Text problem = findStudent(run, name.text, &own.student);
    problem = *problem.text != '\0' ? problem
                                    : readLesson(run, getCell(table, row, LESSON_NAME).text, &own);
    problem = *problem.text != '\0' ? problem : readPoints(run, table, row, &own);
    if (*problem.text != '\0' || own.student < 0) {
        return problem;
    }
    for (const Adjustment *other = adjustments; other < adjustments + adjustmentCount; other++) {
        if (other->student == own.student && other->lesson == own.lesson &&
            other->isForAnswers == own.isForAnswers) {
            return makeText(
                "%s",
                translate("an earlier row is about this student and lesson too. Keep one of them"));
        }
    }
    if (own.lesson != NULL && !run->lessons.has[own.lesson - run->course->lessons]) {
        addNote(&run->class.notes, "%s has lesson %s for %s, which this run does not grade.",
                ADJUSTMENTS_FILE, own.lesson->number, name.text);
    } else {
        adjustments = resize(adjustments, (size_t)adjustmentCount + 1, sizeof own);
        adjustments[adjustmentCount++] = own;
    }
    return problem;
}

bool readAdjustments(Run *run, const char *folder) {
    Path path = makePath("%s/" ADJUSTMENTS_FILE, folder);
    Table table = {0};
    TableReading reading =
        isFile(path.text) ? readTable(path.text, HEADINGS, HEADING_COUNT, &table) : TABLE_READ;
    if (reading == TABLE_OF_OTHER_KIND || (reading == TABLE_READ && table.columns[POINTS] < 0)) {
        // Translators: the names of the columns stay.
        complain("%s must begin with the row student,lesson,points,comment.", path.text);
        return false;
    }
    for (int i = table.header + 1; i < table.rowCount && reading == TABLE_READ; i++) {
        const Row *row = &table.rows[i];
        Text all =
            makeText("%s%s%s", getCell(&table, row, STUDENT).text,
                     getCell(&table, row, LESSON_NAME).text, getCell(&table, row, POINTS).text);
        Text problem =
            *all.text != '\0' && *all.text != '#' ? readRow(run, &table, row) : (Text){""};
        if (*problem.text != '\0') {
            makePrintable(problem.text);
            complain("%s, row %d: %s. Nothing was graded.", path.text, i + 1, problem.text);
            return false;
        }
    }
    return reading == TABLE_READ;
}

void applyAdjustments(Run *run) {
    for (const Adjustment *next = adjustments; next < adjustments + adjustmentCount; next++) {
        Result *result = &run->results[next->student];
        result->isAdjusted = true;
        if (next->isForAnswers) {
            result->points += next->points;
            json_array_append_new(
                result->extras,
                json_pack("{ss sf ss}", "lesson",
                          next->lesson != NULL ? translate(next->lesson->title) : "", "points",
                          next->points, "comment", next->comment.text));
            // Translators: to the teacher (Sie)
            addNote(&result->remarks, "You gave %g for written answers.", next->points);
            continue;
        }
        Mark *mark = &result->marks[next->lesson - run->course->lessons];
        mark->comment = next->comment.text;
        if (next->hasPoints && !mark->isUnjudged) {
            // Translators: to the teacher (Sie)
            addNote(&result->remarks, "%s: you gave %g in place of %g.", next->lesson->number,
                    next->points, mark->points);
            result->points += next->points - mark->points;
            mark->points = next->points;
        }
    }
}
