// One student's results for programs: JUnit XML, and what Gradescope reads.
#include <string.h>

#include "reports.h"

void printAndFree(FILE *out, json_t *json) {
    json_dumpf(json, out, JSON_INDENT(1) | JSON_REAL_PRECISION(10));
    fputc('\n', out);
    json_decref(json);
}

static void printJunitCase(FILE *out, const Lesson *lesson, const char *name, const char *failure,
                           const char *details) {
    printMarkup(out, "    <testcase classname=\"%s\" name=\"%s\">", lesson->folder, name);
    if (failure != NULL) {
        printMarkup(out, "<failure message=\"%s\">%s</failure>", failure, details);
    }
    fputs("</testcase>\n", out);
}

static void printJunitSuite(FILE *out, const Lesson *lesson, const Mark *mark) {
    if (mark->isUnjudged) {
        printMarkup(out,
                    "  <testsuite name=\"%s\" tests=\"1\" failures=\"0\" errors=\"1\">\n"
                    "    <testcase classname=\"%s\" name=\"the file is judged\">"
                    "<error message=\"not graded, through a fault of the grading "
                    "machine\">%s</error></testcase>\n  </testsuite>\n",
                    lesson->folder, lesson->folder,
                    getText(json_object_get(mark->record, "problem"), "message"));
        return;
    }
    const json_t *tests = json_object_get(mark->record, "tests");
    int passed = (int)getNumber(mark->record, "tests_passed");
    int count = (int)json_array_size(tests);
    // Where no test is to blame, one case stands for the lesson.
    bool failsOtherwise = strcmp(mark->status, "passed") != 0 && passed == count;
    printMarkup(out, "  <testsuite name=\"%s\" tests=\"%d\" failures=\"%d\" errors=\"0\">\n",
                lesson->folder, count + failsOtherwise, count + failsOtherwise - passed);
    const char *details = getText(mark->page, "details");
    for (size_t i = 0; i < json_array_size(tests); i++) {
        const json_t *test = json_array_get(tests, i);
        bool hasPassed = strcmp(getText(test, "result"), "passed") == 0;
        printJunitCase(out, lesson,
                       makeText("%s: %s", getText(test, "function"), getText(test, "name")).text,
                       hasPassed ? NULL : getText(test, "result"), details);
        details = hasPassed ? details : "";
    }
    if (failsOtherwise) {
        bool isNanos = strcmp(getText(mark->record, "nano"), "failed") == 0;
        printJunitCase(out, lesson, isNanos ? "on the Nano" : "the file builds", mark->status,
                       details);
    }
    fputs("  </testsuite>\n", out);
}

void printStudentJunit(FILE *out, const Run *run, int index) {
    printMarkup(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"%s\">\n",
                run->class.students[index].name);
    for (int i = 0; i < run->course->count; i++) {
        if (run->lessons.has[i]) {
            printJunitSuite(out, &run->course->lessons[i], &run->results[index].marks[i]);
        }
    }
    fputs("</testsuites>\n", out);
}

void printGradescopeResults(FILE *out, const Run *run, int index) {
    const char *notes = getNotes(&run->class.students[index].notes);
    bool isEnglish = isInEnglish(run->rubric);
    const Result *result = &run->results[index];
    // Gradescope would add up any scores that it finds, and take the sum for the grade.
    if (result->isUnjudged) {
        printAndFree(
            out, json_pack("{ss+ ss s{si}}", "output", notes,
                           // Translators: to the student (du)
                           translate("There is no score yet. Hand in again, or tell your teacher."),
                           "output_format", "text", "extra_data", "seed", (int)run->judge.seed));
        return;
    }
    json_t *tests = json_array();
    for (int i = 0; i < run->course->count; i++) {
        const Lesson *lesson = &run->course->lessons[i];
        const Mark *mark = &result->marks[i];
        if (!run->lessons.has[i]) {
            continue;
        }
        bool hasPassed = strcmp(mark->status, "passed") == 0;
        json_t *output =
            isWork(mark) && !hasPassed
                ? json_sprintf("%s\n%s",
                               getText(mark->page, isEnglish ? "details" : "translatedDetails"),
                               getText(mark->page, "reason"))
                : json_string(isEnglish ? mark->status : describeStatus(mark->status));
        json_array_append_new(tests,
                              json_pack("{ss ss sf sf ss so ss ss}", "name",
                                        translate(lesson->title), "number", lesson->number, "score",
                                        mark->points, "max_score", getPoints(run->rubric, lesson),
                                        "status", hasPassed ? "passed" : "failed", "output", output,
                                        "output_format", "text", "visibility", "visible"));
    }
    printAndFree(out, json_pack("{sf ss ss s{si} so}", "score", result->points, "output", notes,
                                "output_format", "text", "extra_data", "seed", (int)run->judge.seed,
                                "tests", tests));
}
