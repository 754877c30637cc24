// One student's results for programs: JSON, JUnit XML, and what Gradescope reads.
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "reports.h"
#include "view.h"

static void printAndFree(FILE *out, json_t *json) {
    json_dumpf(json, out, JSON_INDENT(1) | JSON_REAL_PRECISION(10));
    fputc('\n', out);
    json_decref(json);
}

static json_t *describeEarned(double number, bool isUnjudged) {
    return isUnjudged ? json_null() : json_real(number);
}

static json_t *describeLesson(const Dossier *dossier, int index) {
    const Lesson *lesson = &dossier->run->course->lessons[index];
    const Find *file = dossier->student->files[index];
    char *text = NULL;
    size_t length = 0;
    FILE *draft = open_memstream(&text, &length);
    printLessonJson(draft, lesson, file != NULL ? file->path + file->ownPart : "",
                    &dossier->verdicts[index]);
    fclose(draft);
    json_t *json = json_loads(text, 0, NULL);
    free(text);
    const Mark *mark = &dossier->result->marks[index];
    json_object_set_new(json, "status", json_string(mark->status));
    json_object_set_new(json, "points", describeEarned(mark->points, mark->isUnjudged));
    json_object_set_new(json, "max_points", json_real(getPoints(dossier->run->rubric, lesson)));
    return json;
}

void printStudentJson(FILE *out, const Dossier *dossier) {
    const Run *run = dossier->run;
    const Student *student = dossier->student;
    json_t *notes = json_array();
    for (const char *line = student->notes; line != NULL && *line != '\0'; line = skipLine(line)) {
        json_array_append_new(notes, json_stringn(line, (size_t)measureLine(line)));
    }
    json_t *lessons = json_array();
    for (int i = 0; i < run->course->count; i++) {
        if (run->lessons.has[i]) {
            json_array_append_new(lessons, describeLesson(dossier, i));
        }
    }
    const Result *result = dossier->result;
    json_t *percent = describeEarned(findPercent(run, result), result->isUnjudged);
    const char *grade = nameGrade(run, result);
    printAndFree(out, json_pack("{si ss ss? so sf so ss? so so}", "format", 1, "student",
                                student->name, "id", student->id[0] != '\0' ? student->id : NULL,
                                "points", describeEarned(result->points, result->isUnjudged),
                                "max_points", run->maxPoints, "percent", percent, "grade",
                                *grade != '\0' ? grade : NULL, "notes", notes, "lessons", lessons));
}

static void printJunitCase(FILE *out, const Lesson *lesson, const char *name, const char *failure,
                           const char *details) {
    printMarkup(out, "    <testcase classname=\"%s\" name=\"%s\">", lesson->folder, name);
    if (failure != NULL) {
        printMarkup(out, "<failure message=\"%s\">%s</failure>", failure, details);
    }
    fputs("</testcase>\n", out);
}

static void printJunitSuite(FILE *out, const Dossier *dossier, int index) {
    const Lesson *lesson = &dossier->run->course->lessons[index];
    const Verdict *verdict = &dossier->verdicts[index];
    const Report *report = &verdict->report;
    const char *status = dossier->result->marks[index].status;
    if (verdict->status == KIT_BROKEN) {
        printMarkup(out,
                    "  <testsuite name=\"%s\" tests=\"1\" failures=\"0\" errors=\"1\">\n"
                    "    <testcase classname=\"%s\" name=\"the file is judged\">"
                    "<error message=\"not graded, through a fault of the grading "
                    "machine\">%s</error></testcase>\n  </testsuite>\n",
                    lesson->folder, lesson->folder, WORDS(verdict->problem.message));
        return;
    }
    // Where no test is to blame, one case stands for the lesson.
    bool failsOtherwise = verdict->status != LESSON_PASSED && findFailure(report) == NULL;
    int count = report->testCount + failsOtherwise;
    printMarkup(out, "  <testsuite name=\"%s\" tests=\"%d\" failures=\"%d\" errors=\"0\">\n",
                lesson->folder, count, count - countTests(report, NULL, true));
    char *details = describeFailure(verdict, true);
    for (const TestReport *test = report->tests; test < report->tests + report->testCount; test++) {
        printJunitCase(out, lesson, makeText("%s: %s", test->function, test->name).text,
                       test->ending != PASSED ? nameEnding(test->ending) : NULL,
                       test == findFailure(report) ? details : "");
    }
    if (failsOtherwise) {
        printJunitCase(out, lesson,
                       verdict->nano == NANO_FAILED ? "on the Nano" : "the file builds", status,
                       details);
    }
    free(details);
    fputs("  </testsuite>\n", out);
}

void printStudentJunit(FILE *out, const Dossier *dossier) {
    printMarkup(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"%s\">\n",
                dossier->student->name);
    for (int i = 0; i < dossier->run->course->count; i++) {
        if (dossier->run->lessons.has[i]) {
            printJunitSuite(out, dossier, i);
        }
    }
    fputs("</testsuites>\n", out);
}

void printGradescopeResults(FILE *out, const Dossier *dossier) {
    const Run *run = dossier->run;
    const char *notes = dossier->student->notes;
    // Gradescope would add up any scores that it finds, and take the sum for the grade.
    if (dossier->result->isUnjudged) {
        printAndFree(out, json_pack("{ss+ ss s{si}}", "output", notes,
                                    "There is no score yet. Hand in again, or tell your teacher.",
                                    "output_format", "text", "extra_data", "seed",
                                    (int)run->judge.seed));
        return;
    }
    json_t *tests = json_array();
    for (int i = 0; i < run->course->count; i++) {
        const Lesson *lesson = &run->course->lessons[i];
        const Verdict *verdict = &dossier->verdicts[i];
        const Mark *mark = &dossier->result->marks[i];
        if (!run->lessons.has[i]) {
            continue;
        }
        bool hasPassed = verdict->status == LESSON_PASSED;
        bool isTried = dossier->student->files[i] != NULL && !verdict->untouched;
        char *details = describeFailure(verdict, true);
        makePrintable(details);
        json_array_append_new(tests, json_pack("{ss ss sf sf ss ss ss ss}", "name", lesson->title,
                                               "number", lesson->number, "score", mark->points,
                                               "max_score", getPoints(run->rubric, lesson),
                                               "status", hasPassed ? "passed" : "failed", "output",
                                               isTried && !hasPassed ? details : mark->status,
                                               "output_format", "text", "visibility", "visible"));
        free(details);
    }
    printAndFree(out, json_pack("{sf ss ss s{si} so}", "score", dossier->result->points, "output",
                                notes != NULL ? notes : "", "output_format", "text", "extra_data",
                                "seed", (int)run->judge.seed, "tests", tests));
}
