#include <string.h>

#include "programs.h"

static const char *applySetting(void *target, const char *key, const char *value) {
    Recipe *recipe = target;
    if (strcmp(key, "needs") == 0) {
        SET_TEXT(recipe->needs, "%s", value);
    } else if (strcmp(key, "may_use") == 0) {
        SET_TEXT(recipe->mayUse, "%s", value);
    } else if (strcmp(key, "stack_bytes") != 0 ||
               !readWholeNumber(value, 0, RAM_BYTES, &recipe->stackBytes)) {
        return N_("a program has needs, may_use and stack_bytes");
    }
    return NULL;
}

bool readRecipe(const Course *course, const char *folder, const char *name, Recipe *recipe) {
    Path path = makePath("%s/%s/%s/program.ini", course->root.text, folder, name);
    *recipe = (Recipe){.name = name};
    return isFile(path.text) && readSettings(path.text, applySetting, recipe);
}

bool needsLesson(const Course *course, const Recipe *recipe, const Lesson *lesson) {
    Selection needs;
    return isLessonList(course, recipe->needs, &needs) && needs.has[lesson - course->lessons];
}
