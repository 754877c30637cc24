#include "review.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "view.h"

bool demand(Review *review, bool isTrue, const char *file, const char *form, ...) {
    if (isTrue) {
        return true;
    }
    Text fault;
    va_list values;
    va_start(values, form);
    vsnprintf(fault.text, sizeof fault.text, form, values);
    va_end(values);
    Path root = makePath("%s/", review->course->root.text);
    fprintf(review->out, "%s\n", file + (startsWith(file, root.text) ? strlen(root.text) : 0));
    printWrapped(review->out, 2, "%.*s", measureLine(fault.text), fault.text);
    for (const char *line = skipLine(fault.text); *line != '\0'; line = skipLine(line)) {
        fprintf(review->out, "  | %.*s\n", measureLine(line), line);
    }
    fflush(review->out);
    review->faultCount++;
    return false;
}

char *writeVerdict(const Review *review, const Verdict *verdict) {
    static Progress progress;
    int index = (int)(review->lesson - review->course->lessons);
    progress.course = review->course;
    progress.selection = (Selection){0};
    progress.selection.has[index] = true;
    progress.verdicts[index] = *verdict;
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    printCheck(out, &progress, NULL, review->lesson, SCREEN_LINES - 2);
    fclose(out);
    return text;
}

bool runScript(const Review *review, Workshop *shop, const char *script) {
    Command command = {.hasLargeFiles = true};
    addArgument(&command, "env");
    addArgument(&command, "SOURCE=%s", review->course->root.text);
    addArgument(&command, "BUILD=%s", review->course->build.text);
    addArgument(&command, "FOLDER=%s", review->lesson->folder);
    addArguments(&command, (const char *[]){"sh", "-c", script, NULL});
    return runInWorkshop(shop, &command) == 0;
}

bool buildSuiteProgram(Review *review, Workshop *shop) {
    const Lesson *lesson = review->lesson;
    Path program = makePath("%s/suites/%s", review->course->build.text, lesson->folder);
    char *source = readTextFile(findPart(review->course, lesson, SOLUTION_FILE).text);
    bool isBuilt = source != NULL && prepareSuite(shop, lesson) &&
                   compileLesson(shop, lesson, source) == 0 && linkSuite(shop, lesson) == 0 &&
                   makeFolders(findParent(program.text).text) &&
                   rename(inWorkshop(shop, EXECUTABLE).text, program.text) == 0;
    free(source);
    return demand(review, isBuilt, program.text, "This could not be built:\n%.2000s", shop->log);
}
