// The data of index.html: how the class did, who needs help, and what to teach again.
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "reports.h"
#include "view.h"

enum { MISTAKES_AT_TOP = 3, HELP_BELOW_PERCENT = 50 };

static void insertInOrder(json_t *list, json_t *item, const char *key, int direction) {
    size_t place = json_array_size(list);
    while (place > 0 && direction * getNumber(json_array_get(list, place - 1), key) >
                            direction * getNumber(item, key)) {
        place--;
    }
    json_array_insert(list, place, item);
}

static const char *chooseShade(const Run *run, const Lesson *lesson, const Mark *mark) {
    if (mark->points >= getPoints(run->rubric, lesson) && isWork(mark)) {
        return "passed";
    }
    if (mark->points > 0) {
        return 2 * mark->points >= getPoints(run->rubric, lesson) ? "most" : "some";
    }
    return isWork(mark) && !mark->isUnjudged ? "none" : "absent";
}

static json_t *describeMark(const Run *run, int index, int lessonIndex) {
    const Student *student = &run->class.students[index];
    const Lesson *lesson = &run->course->lessons[lessonIndex];
    const Mark *mark = &run->results[index].marks[lessonIndex];
    bool isMissing = strcmp(mark->status, "missing") == 0;
    const char *reason = getText(mark->page, "reason");
    return json_pack(
        "{ss ss sb sf sb sb sb ss ss}", "lesson", translate(lesson->title), "shade",
        chooseShade(run, lesson, mark), "isMissing", isMissing && mark->points == 0, "points",
        mark->points, "isUnjudged", mark->isUnjudged, "isAdjusted",
        mark->points != getNumber(mark->record, "points"), "isWork", isWork(mark), "words",
        *reason != '\0'
            ? reason
            : (isMissing ? translate("nothing handed in") : describeStatus(mark->status)),
        "anchor", isWork(mark) || !isWithoutPage(student) ? lesson->number : "");
}

static json_t *describeRow(const Run *run, int index) {
    const Student *student = &run->class.students[index];
    const Result *result = &run->results[index];
    json_t *marks = json_array();
    int counts[3] = {0};
    for (int i = 0; i < run->course->count; i++) {
        if (run->lessons.has[i]) {
            const Mark *mark = &result->marks[i];
            json_array_append_new(marks, describeMark(run, index, i));
            counts[strcmp(mark->status, "missing") == 0 ? 0 : 1 + isWork(mark)] +=
                strcmp(mark->status, "passed") != 0;
        }
    }
    json_t *notes = describeLines(getNotes(&student->notes));
    json_t *remarks = describeLines(getNotes(&result->remarks));
    json_array_extend(notes, remarks);
    json_decref(remarks);
    json_t *row =
        json_pack("{ss ss ss ss sb sf sf ss so sb so}", "name", student->name, "label",
                  student->label, "id", student->id, "page", student->fileName, "isUnjudged",
                  result->isUnjudged, "points", result->points, "percent",
                  findPercent(result->points, run->maxPoints), "grade", nameGrade(run, result),
                  "marks", marks, "hasNotes", json_array_size(notes) > 0, "notes", notes);
    static const char *const KEYS[] = {"missing", "unstarted", "failing"};
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        json_object_set_new(row, KEYS[i], counts[i] > 0 ? json_integer(counts[i]) : NULL);
    }
    return row;
}

static json_t *listLessons(const Run *run) {
    json_t *lessons = json_array();
    for (int i = 0; i < run->course->count; i++) {
        int passed = 0;
        for (int index = 0; index < run->class.count && run->lessons.has[i]; index++) {
            passed += strcmp(run->results[index].marks[i].status, "passed") == 0;
        }
        if (run->lessons.has[i]) {
            json_array_append_new(
                lessons, json_pack("{ss ss si}", "number", run->course->lessons[i].number, "lesson",
                                   translate(run->course->lessons[i].title), "passed", passed));
        }
    }
    return lessons;
}

/** `places` gets each lesson with its students; `who` counts a student once for all of them. */
static void tallyMistake(json_t *tallies, const char *name, const char *text, const Lesson *lesson,
                         const Student *student) {
    json_t *tally = json_object_get(tallies, name);
    if (tally == NULL) {
        Text title = makeText("%c%s", toupper((unsigned char)*name), name + 1);
        for (char *dash = title.text; (dash = strchr(dash, '-')) != NULL;) {
            *dash = ' ';
        }
        tally = json_pack("{ss ss ss s[] s{}}", "mistake", name, "title", title.text, "text", text,
                          "places", "who");
        json_object_set_new(tallies, name, tally);
    }
    json_t *places = json_object_get(tally, "places");
    if (strcmp(getText(json_array_get(places, json_array_size(places) - 1), "number"),
               lesson->number) != 0) {
        json_array_append_new(places, json_pack("{ss ss s[] sb}", "number", lesson->number,
                                                "lesson", translate(lesson->title), "students",
                                                "isLater", json_array_size(places) > 0));
    }
    json_t *students =
        json_object_get(json_array_get(places, json_array_size(places) - 1), "students");
    if (strcmp(getText(json_array_get(students, json_array_size(students) - 1), "page"),
               student->fileName) != 0) {
        json_array_append_new(students,
                              json_pack("{ss ss sb}", "page", student->fileName, "label",
                                        student->label, "isLater", json_array_size(students) > 0));
    }
    json_t *who = json_object_get(tally, "who");
    json_object_set_new(who, student->fileName, json_true());
    json_object_set_new(tally, "count", json_integer((json_int_t)json_object_size(who)));
}

static json_t *listMistakes(const Run *run) {
    json_t *tallies = json_object();
    for (int i = 0; i < run->course->count; i++) {
        for (int index = 0; index < run->class.count && run->lessons.has[i]; index++) {
            const Mark *mark = &run->results[index].marks[i];
            const Student *student = &run->class.students[index];
            const json_t *mistakes = json_object_get(mark->page, "mistakes");
            for (size_t next = 0; next < json_array_size(mistakes); next++) {
                const json_t *mistake = json_array_get(mistakes, next);
                tallyMistake(tallies, getText(mistake, "name"), getText(mistake, "text"),
                             &run->course->lessons[i], student);
            }
            const json_t *failure = json_object_get(mark->record, "failure");
            if (mistakes == NULL && *getText(failure, "diagnosis") != '\0') {
                tallyMistake(tallies, getText(failure, "diagnosis"),
                             getText(failure, "diagnosis_text"), &run->course->lessons[i], student);
            }
        }
    }
    json_t *list = json_array();
    const char *name = NULL;
    json_t *tally = NULL;
    json_object_foreach(tallies, name, tally) {
        // Amid another language, a name that is made to look like English words would only confuse.
        if (!isInEnglish(run->rubric)) {
            json_object_set_new(tally, "title", json_string(name));
        }
        insertInOrder(list, tally, "count", -1);
    }
    json_decref(tallies);
    for (size_t i = 0; i < MISTAKES_AT_TOP; i++) {
        json_object_set_new(json_array_get(list, i), "isCommon", json_true());
    }
    return list;
}

static json_t *describeSide(const Run *run, int lesson, int index) {
    json_t *side = describeCode(getText(run->results[index].marks[lesson].page, "code"));
    json_object_set_new(side, "label", json_string(run->class.students[index].label));
    return side;
}

static json_t *listPairs(const Run *run) {
    json_t *pairs = json_array();
    for (const Pair *pair = run->pairs; pair < run->pairs + run->pairCount; pair++) {
        json_array_append_new(pairs,
                              json_pack("{ss ss ss s[oo]}", "lesson",
                                        translate(run->course->lessons[pair->lesson].title),
                                        "first", run->class.students[pair->first].label, "second",
                                        run->class.students[pair->second].label, "sides",
                                        describeSide(run, pair->lesson, pair->first),
                                        describeSide(run, pair->lesson, pair->second)));
    }
    return pairs;
}

json_t *describeClass(const Run *run, const char *download) {
    json_t *rows = json_array();
    json_t *weak = json_array();
    double sum = 0;
    int graded = 0;
    bool hasNotes = run->class.notes.english != NULL;
    for (int index = 0; index < run->class.count; index++) {
        json_t *row = describeRow(run, index);
        json_array_append_new(rows, row);
        hasNotes |= json_is_true(json_object_get(row, "hasNotes"));
        if (!run->results[index].isUnjudged) {
            sum += run->results[index].points;
            graded++;
        }
        if (!run->results[index].isUnjudged && getNumber(row, "percent") < HELP_BELOW_PERCENT) {
            insertInOrder(weak, row, "percent", 1);
        }
    }
    double average = graded > 0 ? sum / graded : 0;
    json_t *mistakes = listMistakes(run);
    return json_pack("{ss so ss si si sf sf sf sb sb sb sb so so so so so so}", "title",
                     translate("Grades"), "download", describeText(download), "layout",
                     WORDS(run->class.layout), "size", run->class.count, "seed",
                     (int)run->judge.seed, "average", average, "averagePercent",
                     findPercent(average, run->maxPoints), "most", run->maxPoints, "hasScale",
                     run->rubric->gradeCount > 0, "hasAnyNotes", hasNotes, "hasPairs",
                     run->pairCount > 0, "hasMistakes", json_array_size(mistakes) > 0, "rows", rows,
                     "weak", weak, "lessons", listLessons(run), "mistakes", mistakes, "pairs",
                     listPairs(run), "classNotes", describeLines(getNotes(&run->class.notes)));
}
