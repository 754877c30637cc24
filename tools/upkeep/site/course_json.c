// What web/build needs to know of the course. web/engine/protocol.ts has the types.
#include <glob.h>

#include "nano.h"
#include "site.h"
#include "view.h"

void writeCourseJson(const Site *site, const char *path) {
    FILE *out = createFile(path);
    for (int i = 0; i < site->course.count; i++) {
        const Lesson *lesson = &site->course.lessons[i];
        const Page *page = findLessonPage(site, lesson, LESSON_PAGE);
        const Page *solution = findLessonPage(site, lesson, SOLUTION_PAGE);
        printJsonText(out, i == 0 ? "[{" : ",\n{", "number", lesson->number);
        printJsonText(out, ", ", "folder", lesson->folder);
        printJsonText(out, ", ", "name", lesson->name);
        printJsonText(out, ", ", "title", page != NULL ? lesson->title : lesson->number);
        printJsonText(out, ", ", "page", page != NULL ? page->name : "index");
        fprintf(out, ", \"isOffered\": %s, \"isLinked\": %s, \"isExam\": %s",
                page != NULL ? "true" : "false", site->linked.has[i] ? "true" : "false",
                site->isExam ? "true" : "false");
        printJsonText(out, ", ", "solutionPage", solution != NULL ? solution->name : "");
        fprintf(out,
                ", \"index\": %d, \"kind\": %d, \"counts\": %s, \"cpuSeconds\": %d, "
                "\"waitSeconds\": %d, "
                "\"steps\": %ld, \"functions\": [",
                i, (int)lesson->kind, site->counted.has[i] ? "true" : "false",
                lesson->limits.cpuSeconds, lesson->limits.waitSeconds, lesson->limits.steps);
        for (int j = 0; j < lesson->contract.count && site->linked.has[i]; j++) {
            fprintf(out, "%s\"%s\"", j > 0 ? ", " : "", lesson->contract.functions[j].name);
        }
        fputs("]}", out);
    }
    fputs("]\n", out);
    fclose(out);
}

static void printProgram(FILE *out, const Site *site, const char *folder, const char *name) {
    Recipe recipe;
    Selection used;
    if (!readRecipe(&site->course, folder, name, &recipe) ||
        !selectLessons(&site->course, makeText("%s %s", recipe.needs, recipe.mayUse).text, &used)) {
        return;
    }
    printJsonText(out, ftell(out) == 0 ? "[{" : ",\n{", "name", name);
    const char *opening = ", \"lessons\": [";
    for (int i = 0; i < site->course.count; i++) {
        if (used.has[i]) {
            fprintf(out, "%s\"%s\"", opening, site->course.lessons[i].number);
            opening = ", ";
        }
    }
    fputs("]}", out);
}

void writeProgramsJson(const Site *site, const char *path) {
    FILE *out = createFile(path);
    if (site->isExam) {
        fputs("[]\n", out);
        fclose(out);
        return;
    }
    printProgram(out, site, "tools/programs", "play");
    glob_t folders = {0};
    glob(FIRMWARE_PROGRAMS "/*", 0, NULL, &folders);
    for (size_t i = 0; i < folders.gl_pathc; i++) {
        printProgram(out, site, FIRMWARE_PROGRAMS, findBaseName(folders.gl_pathv[i]));
    }
    globfree(&folders);
    fputs("]\n", out);
    fclose(out);
}

void writeLanguagesJson(const Site *site, const char *path) {
    FILE *out = createFile(path);
    for (int i = 0; i < site->translationCount; i++) {
        fprintf(out, "%s{\"code\": \"%s\", \"suffix\": \"%s\"}", i == 0 ? "[" : ",\n",
                site->translations[i].language.code, site->translations[i].suffix);
    }
    fputs("]\n", out);
    fclose(out);
}

bool writeWorkbenchTexts(Site *site, const char *folder) {
    static const char *const PATTERNS[] = {"lessons/*/README.md",
                                           "lessons/*/*.h",
                                           "tests/lessons/*/stub.c",
                                           "firmware/gadget/gadget.h",
                                           (FIRMWARE_PROGRAMS "/*/main.c"),
                                           (TEMPLATES "/*.c"),
                                           (TEMPLATES "/*/*")};
    removeTree(folder);
    glob_t found = {0};
    for (int i = 0; i < COUNT_OF(PATTERNS); i++) {
        glob(PATTERNS[i], i > 0 ? GLOB_APPEND : 0, NULL, &found);
    }
    bool isWritten = true;
    for (size_t i = 0; i < found.gl_pathc && isWritten; i++) {
        const char *path = found.gl_pathv[i];
        isWritten = copySourceText(site, path, makePath("%s/%s", folder, path).text);
    }
    globfree(&found);
    return isWritten;
}
