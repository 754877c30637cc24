#include "rig.h"

#include <stdarg.h>

static void enterCopyWithKit(void) {
    ck_assert(enterCopy(true));
}

void useCopies(TCase *tests) {
    tcase_add_checked_fixture(tests, enterCopyWithKit, NULL);
}

const char *expectStatus(int status, const char *form, ...) {
    char command[8192];
    va_list values;
    va_start(values, form);
    vsnprintf(command, sizeof command, form, values);
    va_end(values);
    int actual = 0;
    const char *output = runShell(&actual, command);
    ck_assert_msg(actual == status, "%.300s\nended with %d, not %d:\n%.2500s", command, actual,
                  status, output);
    return output;
}

const char *readText(const char *path) {
    const char *text = readFile(path, NULL);
    ck_assert_msg(text != NULL, "%s is missing", path);
    return text;
}

void writeLesson(const char *lesson, const char *code) {
    Text text = makeText("#include \"%s.h\"\n%s\n", getLesson(lesson)->name, code);
    ck_assert(writeText(namePart(getLesson(lesson), STUDENT_FILE).text, text.text));
}

void solveLessons(const char *list) {
    const Course *course = getCourse();
    Selection selection;
    ck_assert(selectLessons(course, list, &selection));
    for (int i = 0; i < course->count; i++) {
        const Lesson *lesson = &course->lessons[i];
        ck_assert(!selection.has[i] || copyFile(findPart(course, lesson, SOLUTION_FILE).text,
                                                namePart(lesson, STUDENT_FILE).text));
    }
}

void writeVariant(const char *lesson, const char *before, const char *after) {
    const char *reference = readText(findPart(getCourse(), getLesson(lesson), SOLUTION_FILE).text);
    const char *found = strstr(reference, before);
    ck_assert_msg(found != NULL, "The reference of %s has no \"%s\"", lesson, before);
    char *text = NULL;
    ck_assert(asprintf(&text, "%.*s%s%s", (int)(found - reference), reference, after,
                       found + strlen(before)) > 0);
    ck_assert(writeText(namePart(getLesson(lesson), STUDENT_FILE).text, text));
    free(text);
}

const char *checkLesson(const char *lesson, int status) {
    Path file = namePart(getLesson(lesson), STUDENT_FILE);
    uint64_t before = hashFile(0, file.text);
    const char *verdict = expectStatus(status, "build/inarow check --lesson %s", lesson);
    ck_assert_msg(hashFile(0, file.text) == before, "The student's file has changed");
    ck_assert_msg(countLines(verdict) <= 22, "Too many lines:\n%.2500s", verdict);
    for (const char *line = verdict; *line != '\0'; line = skipLine(line)) {
        ck_assert_msg(measureLine(line) <= 80, "Too wide:\n%.2500s", verdict);
    }
    return verdict;
}

void expectNoFault(void (*examine)(Review *review), const Lesson *lesson) {
    Review review = {getCourse(), lesson, stdout, 0};
    examine(&review);
    ck_assert_msg(review.faultCount == 0, "%s has the faults printed above", lesson->folder);
}

json_t *parseJson(const char *text) {
    json_error_t error;
    json_t *json = json_loads(text, JSON_REJECT_DUPLICATES, &error);
    ck_assert_msg(json != NULL, "%s in:\n%.2500s", error.text, text);
    return json;
}

const char *pickJson(const json_t *json, const char *path) {
    Text steps = makeText("%s", path);
    for (char *step = strtok(steps.text, "/"); step != NULL; step = strtok(NULL, "/")) {
        json = json_is_array(json) ? json_array_get(json, strtoul(step, NULL, 10))
                                   : json_object_get(json, step);
    }
    ck_assert_msg(json != NULL, "The JSON has no %s", path);
    return json_is_string(json) ? json_string_value(json) : json_dumps(json, JSON_ENCODE_ANY);
}

int main(int argc, char **argv) {
    openScratch();
    Suite *suite = suite_create(argc > 0 ? argv[0] : "kit");
    TCase *tests = tcase_create("kit");
    tcase_set_timeout(tests, 900); // Only a net under a hang: no test depends on the clock.
    addTests(tests);
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    bool hasPassed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    closeTerminals();
    closeScratch();
    return hasPassed ? 0 : 1;
}
