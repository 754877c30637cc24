// The data of a page to hand back to one student.
#include <string.h>

#include "reports.h"

const char *describeStatus(const char *status) {
    static const char *const WORDS[][2] = {{"failed", N_("some tests fail")},
                                           {"not-started", N_("not started")},
                                           {"compile-error", N_("does not compile")},
                                           {"unreadable", N_("is not plain text")},
                                           {"broken-set-up", N_("not graded")},
                                           {"missing", N_("no file found")},
                                           {"passed", N_("passed")}};
    for (int i = 0; i < COUNT_OF(WORDS); i++) {
        if (strcmp(status, WORDS[i][0]) == 0) {
            return translate(WORDS[i][1]);
        }
    }
    return status;
}

json_t *describeCode(const char *code) {
    json_t *lines = json_array();
    for (; *code != '\0' && json_array_size(lines) < MOST_LINES_SHOWN; code = skipLine(code)) {
        json_array_append_new(lines, json_stringn(code, (size_t)measureLine(code)));
    }
    return json_pack("{so sb}", "lines", lines, "isCut", *code != '\0');
}

/** Takes a list of files, each with its name and its text. */
static json_t *listFiles(const json_t *page, const char *key) {
    json_t *list = json_array();
    const json_t *answers = json_object_get(page, key);
    for (size_t i = 0; i < json_array_size(answers); i++) {
        json_t *answer = describeCode(getText(json_array_get(answers, i), "text"));
        json_object_set(answer, "file", json_object_get(json_array_get(answers, i), "file"));
        json_array_append_new(list, answer);
    }
    return list;
}

/** The first mistake is shown with its board, and a mend with its change. These are the others. */
static json_t *listFurtherMistakes(const json_t *page) {
    json_t *list = json_array();
    const json_t *mistakes = json_object_get(page, "mistakes");
    const char *shown = getText(json_object_get(page, "failure"), "function");
    for (size_t i = *shown == '\0'; i < json_array_size(mistakes); i++) {
        json_t *mistake = json_array_get(mistakes, i);
        if (*getText(mistake, "function") != '\0' &&
            strcmp(getText(mistake, "function"), shown) != 0) {
            json_array_append(list, mistake);
        }
    }
    return list;
}

static json_t *describeLesson(const Run *run, const Lesson *lesson, const Mark *mark) {
    const char *mended = getText(mark->page, "mended");
    const char *code = *mended != '\0' ? mended : getText(mark->page, "code");
    json_t *answers = listFiles(mark->page, "answers");
    json_t *data = json_copy(mark->page);
    json_object_update_new(
        data, json_pack("{ss ss ss sf sf ss sb ss? ss sb so? sb sb so so}", "number",
                        lesson->number, "title", translate(lesson->title), "points",
                        mark->isUnjudged ? "?" : writeNumber(mark->points, '.').text, "ownPoints",
                        getNumber(mark->record, "points"), "most", getPoints(run->rubric, lesson),
                        "status", describeStatus(mark->status), "isOverruled",
                        mark->points != getNumber(mark->record, "points"), "comment", mark->comment,
                        "file", findBaseName(getText(mark->record, "file")), "hasSection",
                        *code != '\0' || json_array_size(answers) > 0, "code",
                        *code != '\0' ? describeCode(code) : NULL, "isMended", *mended != '\0',
                        "hasPassed", strcmp(mark->status, "passed") == 0, "further",
                        listFurtherMistakes(mark->page), "answers", answers));
    return data;
}

json_t *describeStudent(const Run *run, int index) {
    const Student *student = &run->class.students[index];
    const Result *result = &run->results[index];
    json_t *lessons = json_array();
    for (int i = 0; i < run->course->count; i++) {
        if (run->lessons.has[i]) {
            json_array_append_new(lessons,
                                  describeLesson(run, &run->course->lessons[i], &result->marks[i]));
        }
    }
    json_t *data = json_copy(result->page);
    json_t *answers = listFiles(result->page, "answers");
    json_t *projects = json_deep_copy(json_object_get(result->page, "projects"));
    for (size_t i = 0; i < json_array_size(projects); i++) {
        json_t *project = json_array_get(projects, i);
        json_object_set_new(project, "files", listFiles(project, "files"));
    }
    json_object_set_new(data, "projects", projects);
    json_object_update_new(
        data,
        json_pack("{ss sb sf sf sf ss so so sO sb sb so}", "title", student->label, "isUnjudged",
                  result->isUnjudged, "points", result->points, "most", run->maxPoints, "percent",
                  findPercent(result->points, run->maxPoints), "grade", nameGrade(run, result),
                  "notes", describeLines(getNotes(&student->notes)), "lessons", lessons, "extras",
                  result->extras, "isByMistakes", run->scheme == BY_MISTAKES, "hasAnswers",
                  json_array_size(answers) > 0, "answers", answers));
    return data;
}
