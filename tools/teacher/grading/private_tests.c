#include <dirent.h>
#include <string.h>

#include "grading.h"

static bool addSuite(Run *run, const Lesson *lesson, const char *file) {
    static Verdict verdict;
    Path reference = findPart(run->course, lesson, SOLUTION_FILE);
    judgeFile(run->course, lesson, reference.text, &run->judge, &verdict);
    int before = verdict.report.testCount;
    Text log;
    if (!extendSuite(run->course, lesson, &run->judge, file, &log)) {
        complain("The private tests in %s do not build:\n%.1500s", file, log.text);
        return false;
    }
    judgeFile(run->course, lesson, reference.text, &run->judge, &verdict);
    const TestReport *failure = findFailure(&verdict.report);
    if (verdict.status != LESSON_PASSED) {
        complain("With %s, even the reference fails: %s\n%.300s", file,
                 failure != NULL
                     ? translate(failure->name)
                     : translate("is each name given to findTests a function of the lesson?"),
                 verdict.report.log);
    } else if (verdict.report.testCount == before) {
        complain("%s adds no test. It needs a function addPrivateTests.", file);
    } else {
        printf(translate("Private tests for lesson %s: %d\n"), lesson->number,
               verdict.report.testCount - before);
    }
    return verdict.status == LESSON_PASSED && verdict.report.testCount > before;
}

bool buildPrivateSuites(Run *run, const char *folder) {
    const Course *course = run->course;
    DIR *files = opendir(folder);
    if (files == NULL) {
        complain("There is no folder %s with private tests.", folder);
        return false;
    }
    bool isGood = true;
    for (const struct dirent *file = NULL; isGood && (file = readdir(files)) != NULL;) {
        const char *ending = strrchr(file->d_name, '.');
        if (ending == NULL || strcmp(ending, ".c") != 0 || file->d_name[0] == '.') {
            continue;
        }
        const Lesson *lesson =
            findLessonOfFolder(course, file->d_name, (size_t)(ending - file->d_name));
        Path path = makePath("%s/%s", folder, file->d_name);
        if (lesson == NULL) {
            complain("%s is not named after a lesson's folder, as 09-row-search.c is.", path.text);
        }
        isGood = lesson != NULL &&
                 (!run->lessons.has[lesson - course->lessons] || addSuite(run, lesson, path.text));
    }
    closedir(files);
    return isGood;
}
