#include <stdlib.h>

#include "config.h"
#include "workshop.h"

char *writeOutSuite(const Course *course, const Lesson *lesson, Report *report) {
    Workshop shop;
    if (!openWorkshop(&shop, course, CHECKED)) {
        return NULL;
    }
    char *source = readTextFile(findPart(course, lesson, SOLUTION_FILE).text);
    Request request = {.job = WRITE_OUT, .seed = HOME_SEED, .limits = lesson->limits};
    bool hasRun = source != NULL && prepareSuite(&shop, lesson) &&
                  compileLesson(&shop, lesson, source) == 0 && linkSuite(&shop, lesson) == 0 &&
                  runRequest(&shop, &request, report);
    char *text = hasRun ? readFile(inWorkshop(&shop, EXAMPLES_FILE).text, NULL) : NULL;
    if (text == NULL) {
        complain("The tests of lesson %s could not be run:\n%.600s", lesson->number, shop.log);
    }
    free(source);
    closeWorkshop(&shop);
    return text;
}

bool packReferences(const Course *course, const Selection *chosen, const char *library) {
    Workshop shop;
    if (!openWorkshop(&shop, course, CHECKED)) {
        return false;
    }
    static Command archive;
    static Command compiler;
    startTool(&archive, AR);
    addArguments(&archive, (const char *[]){"rcs", "given.a", NULL});
    bool isPacked = true;
    for (int i = 0; i < course->count && isPacked; i++) {
        const Lesson *lesson = &course->lessons[i];
        if (chosen->has[i]) {
            startTool(&compiler, COMPILER);
            addArguments(&compiler, (const char *[]){"-std=c11", "-O2", "-fPIC", "-c", NULL});
            addArgument(&compiler, "-I%s/kit/include", course->build.text);
            addArgument(&compiler, "%s", findPart(course, lesson, SOLUTION_FILE).text);
            addArgument(&archive, "%s.o", lesson->name);
            isPacked = runInWorkshop(&shop, &compiler) == 0;
        }
    }
    isPacked = isPacked && runInWorkshop(&shop, &archive) == 0 &&
               copyFile(inWorkshop(&shop, "given.a").text, library);
    if (!isPacked) {
        complain("%s could not be made:\n%.600s", library, shop.log);
    }
    closeWorkshop(&shop);
    return isPacked;
}
