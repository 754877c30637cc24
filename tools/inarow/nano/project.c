#include <stdlib.h>
#include <string.h>

#include "nano.h"
#include "workshop.h"

enum { STACK_BYTES = 400 };

static bool layOutHeaders(const Workshop *shop, const Project *project, FILE *out) {
    bool isLaid = true;
    for (int i = 0; i < project->count && isLaid; i++) {
        const char *name = project->files[i].name;
        char *text = endsWith(name, ".h") ? readTextFile(project->files[i].path.text) : strdup("");
        isLaid =
            text != NULL && (!endsWith(name, ".h") || writeText(inWorkshop(shop, name).text, text));
        if (!isLaid) {
            const char *reason = describeTextError();
            fprintf(out, translate("%s cannot be used: %s.\n"),
                    makePath(PROJECTS "/%s/%s", project->name, name).text, reason);
        }
        free(text);
    }
    return isLaid;
}

bool compileProject(Workshop *shop, const Course *course, const JudgeOptions *options,
                    const Project *project, Parts *parts, FILE *out) {
    parts->course = *course;
    parts->objects = (Command){0};
    if (!openWorkshop(shop, &parts->course, NANO)) {
        return false;
    }
    shop->options = options;
    bool isCompiled = layOutHeaders(shop, project, out);
    for (int i = 0; i < project->count && isCompiled; i++) {
        const char *name = project->files[i].name;
        if (endsWith(name, ".c")) {
            const Lesson *file =
                setOwnFile(&parts->course, makePath(PROJECTS "/%s", project->name).text,
                           makePath("%.*s", (int)strcspn(name, "."), name).text);
            isCompiled = compileOwnFile(shop, file, project->files[i].path.text, out);
            addArgument(&parts->objects, "%s/%s.o", shop->folder.text, file->name);
        }
    }
    parts->recipe = (Recipe){.name = project->name,
                             .stackBytes = STACK_BYTES,
                             .objects = (const char *const *)parts->objects.arguments};
    if (isCompiled) {
        findCalledLessons(shop, &parts->recipe);
    }
    return isCompiled;
}
