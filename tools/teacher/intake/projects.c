#include <string.h>

#include "intake.h"

bool mayBeProjectFile(const char *path) {
    Path folder = findParent(path);
    return isProjectFile(findBaseName(path)) && isProjectName(findBaseName(folder.text)) &&
           strcmp(findBaseName(findParent(folder.text).text), PROJECTS) == 0;
}

/** Tells whether a course's folder ends `length` bytes into a path. */
static bool hasLessons(const Class *class, const char *path, size_t length) {
    bool isFound = false;
    for (const Find *find = class->finds; find < class->finds + class->findCount && !isFound;
         find++) {
        isFound =
            strncmp(find->path, path, length) == 0 && startsWith(find->path + length, "lessons/");
    }
    return isFound;
}

static bool isOwnProgram(const Class *class, const char *path) {
    const char *name = findBaseName(path);
    if (mayBeProjectFile(path)) {
        size_t folders = strlen(findBaseName(findParent(path).text)) + strlen(PROJECTS "//");
        return hasLessons(class, path, (size_t)(name - path) - folders);
    }
    return strcmp(name, PLAYGROUND ".c") == 0 && hasLessons(class, path, (size_t)(name - path));
}

void settleProjects(Class *class) {
    // What is moved down is only ever doubled, so the lessons' folders can still be found.
    int count = 0;
    for (int i = 0; i < class->findCount; i++) {
        Find find = class->finds[i];
        if (find.kind == TROUBLE || (find.kind == PROJECT_FILE) == isOwnProgram(class, find.path)) {
            class->finds[count++] = find;
        }
    }
    class->findCount = count;
}

static bool hasFile(const Project *project, const char *name) {
    bool isFound = false;
    for (int i = 0; i < project->count; i++) {
        isFound |= strcmp(project->files[i].name, name) == 0;
    }
    return isFound;
}

bool findProject(const Class *class, const Student *student, int index, Project *project) {
    Text names = {" "};
    int count = 0;
    project->count = 0;
    // From the end, so that the later of two submissions counts.
    for (int i = class->findCount - 1; i >= 0 && index < MOST_PROJECTS; i--) {
        const Find *find = &class->finds[i];
        if (find->kind != PROJECT_FILE || !isWorkOf(class, find, student)) {
            continue;
        }
        Path name = makePath("%s", findBaseName(findParent(find->path).text));
        if (count <= index && !contains(names.text, makeText(" %s ", name.text).text)) {
            names = makeText("%s%s ", names.text, name.text);
            SET_TEXT(project->name, "%s", name.text);
            count++;
        }
        if (count > index && strcmp(name.text, project->name) == 0 &&
            !hasFile(project, findBaseName(find->path))) {
            addProjectFile(project, findBaseName(find->path), find->stored);
        }
    }
    return project->count > 0;
}
