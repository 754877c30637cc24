#include <stdlib.h>
#include <string.h>

#include "commands.h"

/** Gives the heading of a hint, counted from 1, or the end of the text if there is no such hint. */
static const char *findHint(const char *text, int number) {
    for (; *text != '\0'; text = skipLine(text)) {
        if (startsWith(text, "## ") && --number == 0) {
            break;
        }
    }
    return text;
}

bool printNextHint(const Course *course, const Lesson *lesson) {
    char *text = readFile(findText(course, namePart(lesson, HINTS_TEXT).text).text, NULL);
    if (text == NULL) {
        complain("The file %s is missing.", namePart(lesson, HINTS_TEXT).text);
        return false;
    }
    // Losing this count with the build folder only starts the hints over.
    Path counter = makePath("%s/hints/%s", course->build.text, lesson->folder);
    unsigned char given = 0;
    readStruct(counter.text, &given, sizeof given);
    const char *start = findHint(text, given + 1);
    const char *end = findHint(text, given + 2);
    if (*start != '\0') {
        given++;
        writeFile(counter.text, &given, sizeof given);
    } else {
        start = findHint(text, 1);
    }
    printf("%s\n\n", translate(lesson->title));
    printMarkdown(stdout, start, (size_t)(end - start));
    if (*end != '\0') {
        printWrapped(stdout, 0, "Try it. If you are still stuck, ask for the next hint.");
    } else if (lesson->hasSolution) {
        printf("\n");
        printWrapped(stdout, 0,
                     "There are no more hints. The last resort is make solution LESSON=%s.",
                     lesson->number);
    } else {
        printf("\n");
        printWrapped(stdout, 0, "There are no more hints.");
    }
    free(text);
    return true;
}

ExitCode runHint(Context *context) {
    const Lesson *lesson = chooseLesson(context);
    return lesson != NULL && printNextHint(context->course, lesson) ? SUCCESS : WRONG_CALL;
}
