#include <stdlib.h>
#include <string.h>

#include "config.h"
#include "view.h"
#include "workshop.h"

static int compileForNano(Workshop *shop, const Lesson *file, const char *source) {
    if (!writeText(makePath("%s/%s.c", shop->folder.text, file->name).text, source)) {
        return CANNOT_START;
    }
    Command command;
    startCompiler(&command, shop, file);
    addArguments(&command,
                 (const char *[]){"-Wall", "-Wextra", "-Wshadow", "-Werror=return-type",
                                  "-Werror=implicit-function-declaration", "-Werror=int-conversion",
                                  "-Werror=incompatible-pointer-types", "-c", "-o", NULL});
    addArgument(&command, "%s.o", file->name);
    return runInWorkshop(shop, &command);
}

bool compileOwnFile(Workshop *shop, const Lesson *file, const char *path, FILE *out) {
    static Verdict verdict;
    verdict = (Verdict){.status = LESSON_NOT_BUILT};
    char *source = readSource(path, &verdict.problem);
    if (source != NULL) {
        int status = (shop->flavour == NANO ? compileForNano : compileLesson)(shop, file, source);
        explainCompilation(shop->course, file, source, shop->log, status == 0, &verdict);
        if (status == 0) {
            findRefusal(source, &verdict.problem);
        }
    }
    free(source);
    printOwnFile(out, file, &verdict);
    fflush(out);
    return verdict.problem.kind[0] == '\0';
}

void findCalledLessons(Workshop *shop, Recipe *recipe) {
    const Course *course = shop->course;
    Command command;
    startTool(&command, shop->flavour == NANO ? "avr-nm" : NM);
    addArgument(&command, "-P");
    addArguments(&command, recipe->objects);
    command.needsKit = true;
    runInWorkshop(shop, &command);
    Text numbers = {""};
    for (const Lesson *lesson = course->lessons; lesson < course->lessons + course->count;
         lesson++) {
        bool isCalled = false;
        for (int i = 0; i < lesson->contract.count && lesson->kind == FUNCTIONS; i++) {
            const char *name = lesson->contract.functions[i].name;
            isCalled |= contains(shop->log, makeText("%s U", name).text) &&
                        !contains(shop->log, makeText("%s T", name).text);
        }
        numbers = isCalled ? makeText("%s %s", numbers.text, lesson->number) : numbers;
    }
    SET_TEXT(recipe->needs, "%s", numbers.text);
}
