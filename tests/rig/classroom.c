#include "classroom.h"

void handInText(const char *path, const char *text) {
    ck_assert(writeText(makePath("in/%s", path).text, text));
}

void handInReference(const char *lesson, const char *path) {
    handInText(path, readText(findPart(getCourse(), getLesson(lesson), SOLUTION_FILE).text));
}

const char *gradeClass(const char *options) {
    return expectStatus(0, "build/inarow grade --in in %s", options);
}

const char *findGrades(const char *start) {
    const char *table = readText("grades/grades.csv");
    const char *line = strstr(table, makeText("\n%s", start).text);
    ck_assert_msg(line != NULL, "No line starts with %s:\n%.2000s", start, table);
    return strndup(line + 1, strcspn(line + 1, "\r"));
}

void handInStub(const char *lesson, const char *path) {
    handInText(path, readText(findPart(getCourse(), getLesson(lesson), STUB_FILE).text));
}

void handInVariant(const char *lesson, const char *path, const char *before, const char *after) {
    writeVariant(lesson, before, after);
    handInText(path, readText(namePart(getLesson(lesson), STUDENT_FILE).text));
}

double readPoints(const char *name) {
    return strtod(
        pickJson(parseJson(readText(makePath("grades/students/%s.json", name).text)), "points"),
        NULL);
}
