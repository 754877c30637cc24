// The lessons' examples, and the folders of projects.
#include <ctype.h>
#include <dirent.h>
#include <stdlib.h>
#include <string.h>

#include "course.h"

#define PLAIN "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-"

Text findExampleName(const char *code) {
    Text name = {""};
    char end = '\0';
    bool isExample = sscanf(code, "//%*[ ]%*[^ \n]%*[ ]%15[a-z0-9]%c", name.text, &end) == 2 &&
                     end == '\n' && isdigit((unsigned char)name.text[1]) &&
                     islower((unsigned char)name.text[strlen(name.text) - 1]);
    return isExample ? name : (Text){""};
}

char *readExample(const Course *course, const char *name) {
    char *code = NULL;
    for (int i = 0; i < course->count && code == NULL && *name != '\0'; i++) {
        char *text =
            readTextFile(findText(course, namePart(&course->lessons[i], LESSON_TEXT).text).text);
        const char *start = text;
        while (start != NULL && strcmp(findExampleName(start).text, name) != 0) {
            start = strstr(start, "```c\n");
            start = start != NULL ? skipLine(start) : NULL;
        }
        const char *end = start != NULL ? strstr(start, "\n```\n") : NULL;
        code = end != NULL ? strndup(start, (size_t)(end + 1 - start)) : NULL;
        free(text);
    }
    return code;
}

bool isForGadget(const char *source) {
    return contains(source, "#include \"gadget.h\"");
}

bool isProjectName(const char *name) {
    // The kit's hex files, and the folders that grading passes over, have these.
    const char *taken =
        " nano-matrix nano-lcd lessons build engine tests tools firmware docs cmake "
        "solutions backups ";
    return isalpha((unsigned char)*name) && name[strspn(name, PLAIN)] == '\0' &&
           strlen(name) <= LONGEST_NAME && !contains(taken, makeText(" %s ", name).text);
}

bool isProjectFile(const char *name) {
    const char *ending = name + strspn(name, PLAIN);
    return isalnum((unsigned char)*name) && strlen(name) <= LONGEST_NAME &&
           contains("/.c/.h/.md/.txt/", makeText("/%s/", ending).text);
}

bool addProjectFile(Project *project, const char *name, const char *path) {
    if (project->count == MOST_PROJECT_FILES) {
        return false;
    }
    SET_TEXT(project->files[project->count].name, "%s", name);
    project->files[project->count++].path = makePath("%s", path);
    return true;
}

static bool takeFile(Project *project, const char *folder, const char *name) {
    if (isProjectFile(name) &&
        !addProjectFile(project, name, makePath("%s/%s", folder, name).text)) {
        complain("The project %s has more than %d files.", project->name, MOST_PROJECT_FILES);
        return false;
    }
    if (!isProjectFile(name) && *name != '.' && (endsWith(name, ".c") || endsWith(name, ".h"))) {
        complain("Rename \"%s\" in the project %s. A name has up to %d letters, digits, - and _, "
                 "and\nends "
                 "in .c or .h.",
                 name, project->name, LONGEST_NAME);
        return false;
    }
    return true;
}

bool readProject(const Course *course, const char *name, Project *project) {
    Path folder = makePath("%s/" PROJECTS "/%s", course->root.text, name);
    struct dirent **files = NULL;
    int count = isProjectName(name) ? scandir(folder.text, &files, NULL, alphasort) : -1;
    if (count < 0) {
        complain("There is no project \"%s\". make project NAME=snake starts one in %s.", name,
                 PROJECTS "/snake");
    }
    project->count = 0;
    SET_TEXT(project->name, "%s", name);
    bool isRead = count >= 0;
    for (int i = 0; i < count; i++) {
        isRead = isRead && takeFile(project, folder.text, files[i]->d_name);
        free(files[i]);
    }
    free(files);
    return isRead;
}
