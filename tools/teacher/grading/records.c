// A student's work and marks as JSON. The pages are made from this, and a later run adds to it.
#include <stdlib.h>
#include <string.h>

#include "board.h"
#include "grading.h"
#include "view.h"

const char *getText(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text != NULL ? text : "";
}

double getNumber(const json_t *object, const char *key) {
    return json_number_value(json_object_get(object, key));
}

json_t *describeText(const char *text) {
    char *copy = strdup(text);
    makePrintable(copy);
    json_t *json = json_string(copy);
    free(copy);
    return json;
}

/** Keeps the tabs, which describeText would not. */
static json_t *describeFile(const char *path) {
    char *text = readTextFile(path);
    json_t *json = json_string(text != NULL ? text : "");
    free(text);
    return json;
}

static json_t *describeFailure(const Verdict *verdict, bool isWhole) {
    char *text = NULL;
    size_t length = 0;
    FILE *draft = open_memstream(&text, &length);
    if (isWhole && verdict->report.call.scene >= ONE_ROW) {
        printCallBoard(draft, &verdict->report.call, 0);
    }
    printWhatFailed(draft, verdict);
    printWrapped(draft, 4, "%s", isWhole ? WORDS(verdict->report.diagnosis) : "");
    fclose(draft);
    json_t *json = describeText(text);
    free(text);
    return json;
}

static json_t *describeBoard(const Call *call) {
    const Field *field = &call->example.field;
    json_t *rows = json_array();
    json_t *cols = json_array();
    for (int row = field->rows - 1; row >= 0; row--) {
        json_t *cells = json_array();
        for (int col = 0; col < field->cols; col++) {
            Cell cell = field->cells[row][col];
            json_array_append_new(
                cells,
                json_pack("{sb sb sb}", "x", cell == PLAYER_1, "o", cell == PLAYER_2, "marked",
                          isSamePlace(findMarkedCell(call), (Position){row, col})));
        }
        json_array_append_new(rows, json_pack("{si so}", "row", row, "cells", cells));
    }
    for (int col = 0; col < field->cols; col++) {
        json_array_append_new(cols, json_integer(col));
    }
    bool isMarked = isOnField(field, findMarkedCell(call));
    return json_pack("{so so sb si sb sb sb}", "rows", rows, "cols", cols, "hasRules",
                     call->scene != ONE_ROW, "needed", field->needed, "gravity", field->gravity,
                     "marksLast", isMarked && call->scene == BOARD_WITH_LAST, "marksPosition",
                     isMarked && call->scene == BOARD_WITH_POSITION);
}

static void addMistake(json_t *mistakes, const char *function, const char *name, Message text) {
    if (*name != '\0' && strcmp(name, "none") != 0) {
        json_array_append_new(mistakes,
                              json_pack("{ss so so}", "function", function, "name",
                                        describeText(name), "text", describeText(WORDS(text))));
    }
}

static void recordFailure(json_t *page, const Verdict *verdict, const Assessment *assessment) {
    static const Assessment NONE;
    const Assessment *facts = assessment != NULL ? assessment : &NONE;
    const Verdict *shown = facts->mendCount > 0 ? &facts->verdict : verdict;
    json_t *mends = json_array();
    for (const Mend *mend = facts->mends; mend < facts->mends + facts->mendCount; mend++) {
        json_array_append_new(mends, json_pack("{si so ss ss sb}", "line", mend->line, "cause",
                                               describeText(WORDS(mend->cause)), "before",
                                               mend->before, "after", mend->after, "isChanged",
                                               strcmp(mend->before, mend->after) != 0));
    }
    json_t *mistakes = json_array();
    if (facts->mendCount > 0 || facts->count == 0 || facts->failsOnNano) {
        addMistake(mistakes, "", nameMistake(verdict), explainMistake(verdict));
    }
    for (const Finding *next = facts->findings; next < facts->findings + facts->count; next++) {
        addMistake(mistakes, next->function, next->mistake, next->explanation);
    }
    json_object_set_new(page, "mends", mends);
    json_object_set_new(page, "mistakes", mistakes);
    if (facts->mendCount > 0) {
        json_object_set_new(page, "mended", describeFile(facts->mended.text));
    }
    if (shown->status != LESSON_PASSED) {
        const Report *report = &shown->report;
        const TestReport *failure = findFailure(report);
        json_object_set_new(
            page, "failure",
            json_pack("{ss ss so so so?}", "test", failure != NULL ? translate(failure->name) : "",
                      "function", failure != NULL ? failure->function : "", "words",
                      describeFailure(shown, false), "diagnosis",
                      describeText(WORDS(report->diagnosis)), "board",
                      report->call.scene >= ONE_ROW ? describeBoard(&report->call) : NULL));
    }
}

json_t *recordAnswers(const Run *run, const Student *student, const Lesson *lesson) {
    json_t *answers = json_array();
    const char *previous = "";
    for (const Find *find = run->class.finds; find < run->class.finds + run->class.findCount;
         find++) {
        if (find->kind == ANSWERS_FILE && isWorkOf(&run->class, find, student) &&
            find->lesson == lesson && strcmp(find->stored, previous) != 0) {
            json_array_append_new(answers,
                                  json_pack("{so so}", "file",
                                            describeText(findBaseName(find->path + find->ownPart)),
                                            "text", describeFile(find->stored)));
            previous = find->stored;
        }
    }
    return answers;
}

json_t *recordProjects(const Run *run, const Student *student) {
    static Project project;
    json_t *projects = json_array();
    for (int index = 0; findProject(&run->class, student, index, &project); index++) {
        json_t *files = json_array();
        for (int i = 0; i < project.count; i++) {
            json_array_insert_new(files, 0,
                                  json_pack("{ss so}", "file", project.files[i].name, "text",
                                            describeFile(project.files[i].path.text)));
        }
        json_array_append_new(projects, json_pack("{ss so}", "name", project.name, "files", files));
    }
    return projects;
}

static json_t *describeEarned(double number, bool isUnjudged) {
    return isUnjudged ? json_null() : json_real(number);
}

void recordLesson(const Run *run, const Student *student, const Lesson *lesson,
                  const Verdict *verdict, const Assessment *assessment, Mark *mark) {
    const Find *file = student->files[lesson - run->course->lessons];
    char *text = NULL;
    size_t length = 0;
    FILE *draft = open_memstream(&text, &length);
    // JSON and JUnit are for programs, and stay English.
    bool wasPaused = pauseTranslations(true);
    printLessonJson(draft, lesson, file != NULL ? file->path + file->ownPart : "", verdict);
    json_t *details = describeFailure(verdict, true);
    pauseTranslations(wasPaused);
    fclose(draft);
    mark->record = json_loads(text, 0, NULL);
    free(text);
    json_object_set_new(mark->record, "status", json_string(mark->status));
    json_object_set_new(mark->record, "points", describeEarned(mark->points, mark->isUnjudged));
    json_object_set_new(mark->record, "max_points", json_real(getPoints(run->rubric, lesson)));
    mark->page =
        json_pack("{so so}", "answers", recordAnswers(run, student, lesson), "details", details);
    if (!isInEnglish(run->rubric)) {
        json_object_set_new(mark->page, "translatedDetails", describeFailure(verdict, true));
    }
    if (file != NULL && !verdict->untouched) {
        json_object_set_new(mark->page, "code", describeFile(file->stored));
        if (verdict->status != LESSON_PASSED && verdict->status != KIT_BROKEN) {
            recordFailure(mark->page, verdict, assessment);
        }
    }
}

static json_t *listLessons(const Run *run, const Result *result, bool isWhole) {
    json_t *lessons = json_array();
    for (int i = 0; i < run->course->count; i++) {
        const Mark *mark = &result->marks[i];
        if (!run->lessons.has[i]) {
            continue;
        }
        json_t *record = json_copy(mark->record);
        if (isWhole) {
            json_object_set(record, "page", mark->page);
        } else {
            json_object_set_new(record, "points", describeEarned(mark->points, mark->isUnjudged));
        }
        json_array_append_new(lessons, record);
    }
    return lessons;
}

json_t *recordStudent(const Run *run, int index, bool isWhole) {
    const Student *student = &run->class.students[index];
    const Result *result = &run->results[index];
    const char *grade = nameGrade(run, result);
    json_t *record = json_pack(
        "{si ss ss? so sf so ss? so so}", "format", 1, "student", student->name, "id",
        student->id[0] != '\0' ? student->id : NULL, "points",
        describeEarned(result->points, result->isUnjudged), "max_points", run->maxPoints, "percent",
        describeEarned(findPercent(result->points, run->maxPoints), result->isUnjudged), "grade",
        *grade != '\0' ? grade : NULL, "notes", describeLines(student->notes.english), "lessons",
        listLessons(run, result, isWhole));
    if (isWhole) {
        json_object_update_new(
            record, json_pack("{so ss so? sb sb sO*}", "key", describeText(student->key),
                              "fileName", student->fileName, "team",
                              student->team != NULL ? describeText(student->team) : NULL,
                              "isFromMoodle", student->isFromMoodle, "hasLoss", student->hasLoss,
                              "page", isWithoutPage(student) ? NULL : result->page));
    }
    if (isWhole && !isInEnglish(run->rubric)) {
        json_object_set_new(record, "translatedNotes", describeLines(student->notes.translated));
    }
    return record;
}

json_t *describeLines(const char *text) {
    json_t *lines = json_array();
    for (; text != NULL && *text != '\0'; text = skipLine(text)) {
        json_array_append_new(lines, json_stringn(text, (size_t)measureLine(text)));
    }
    return lines;
}

bool isWithoutPage(const Student *student) {
    return student->isKept && json_object_get(student->earlier, "page") == NULL;
}
