// Finds work that a student has saved under the wrong name, or in the wrong folder.
#include <dirent.h>
#include <stdlib.h>
#include <string.h>

#include "course.h"

static bool holdsWork(const Course *course, const Lesson *lesson, const char *name) {
    char *text = readTextFile(makePath("%s/%s", course->root.text, name).text);
    Contract contract = lesson->contract;
    bool isWork = false;
    for (int i = 0; i < contract.count && text != NULL; i++) {
        // A definition has its brace before the next semicolon, and a call does not.
        const char *function = contract.functions[i].name;
        for (const char *found = text; (found = strstr(found, function)) != NULL; found++) {
            const char *rest = found + strlen(function);
            const char *bracket = rest + strcspn(rest, ")");
            isWork |= rest[strspn(rest, " ")] == '(' && *bracket == ')' &&
                      bracket[1 + strspn(bracket + 1, " \t\n")] == '{';
        }
    }
    char *stub = readTextFile(findPart(course, lesson, STUB_FILE).text);
    isWork = isWork && (stub == NULL || !isSameStub(text, stub));
    free(stub);
    free(text);
    return isWork;
}

static Path searchFolder(const Course *course, const Lesson *lesson, const char *folder) {
    DIR *files = opendir(makePath("%s/%s", course->root.text, folder).text);
    Path found = {""};
    for (const struct dirent *file = NULL;
         files != NULL && found.text[0] == '\0' && (file = readdir(files)) != NULL;) {
        Path name = makePath("%s%s", folder, file->d_name);
        // Hidden files, and those that end in ~, are an editor's. Any program has a main.
        bool mayBeWork = file->d_name[0] != '.' && !endsWith(name.text, "~") &&
                         !endsWith(name.text, ".md") && !endsWith(name.text, ".h") &&
                         strcmp(name.text, namePart(lesson, STUDENT_FILE).text) != 0 &&
                         (lesson->kind != PROGRAM || contains(name.text, lesson->name) ||
                          contains(name.text, lesson->folder));
        found = mayBeWork && holdsWork(course, lesson, name.text) ? name : found;
    }
    if (files != NULL) {
        closedir(files);
    }
    return found;
}

Path findStrayWork(const Course *course, const Lesson *lesson) {
    Path own = makePath("lessons/%s/", lesson->folder);
    const char *folders[] = {own.text, "lessons/", ""};
    Path found = {""};
    for (int i = 0; i < COUNT_OF(folders) && found.text[0] == '\0'; i++) {
        found = searchFolder(course, lesson, folders[i]);
    }
    makePrintable(found.text);
    return found;
}
