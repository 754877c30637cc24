#include <stdlib.h>
#include <string.h>

#include "commands.h"

static bool meansYes(const char *answer) {
    // Translators: The answers that mean yes, with spaces between them. y and yes always do.
    Text words = makeText(" y yes %s ", translate("y yes"));
    return strcasestr(words.text, makeText(" %s ", answer).text) != NULL;
}

static bool askFirst(const Context *context, const Lesson *lesson) {
    printWrapped(stdout, 0, "Lesson %s does not pass yet, and a solution cannot be unseen.",
                 translate(lesson->title));
    if (context->named == NULL && lesson > context->course->lessons) {
        printWrapped(stdout, 0, "(For the lesson before it: make solution LESSON=%s)",
                     lesson[-1].number);
    }
    // Translators: The letter for yes must be among those of "y yes".
    printf("%s ", translate("Show it anyway? [y/N]"));
    fflush(stdout);
    char line[64] = "";
    char answer[8] = "";
    bool isYes = fgets(line, sizeof line, stdin) != NULL && sscanf(line, "%7s", answer) == 1 &&
                 meansYes(answer);
    printf("\n");
    if (!isYes) {
        printWrapped(stdout, 0, "Not shown. make hint gives smaller steps.");
    }
    return isYes;
}

static char *readPart(const Course *course, const Lesson *lesson, Part part) {
    return readFile(findText(course, namePart(lesson, part).text).text, NULL);
}

ExitCode runSolution(Context *context) {
    const Course *course = context->course;
    const Lesson *lesson = chooseLesson(context);
    if (lesson == NULL || !judgeLesson(context->progress, lesson)) {
        return WRONG_CALL;
    }
    if (!lesson->hasSolution && !lesson->hasAnswers) {
        complain("This copy of the course has no solution for lesson %s. Your teacher can\nrelease "
                 "it. Meanwhile, make hint gives smaller steps.",
                 lesson->number);
        return WRONG_CALL;
    }
    if (getVerdict(context->progress, lesson)->status != LESSON_PASSED &&
        !askFirst(context, lesson)) {
        return NOT_PASSING;
    }
    if (!lesson->hasSolution) {
        char *answers = readPart(course, lesson, ANSWERS_TEXT);
        printMarkdown(stdout, answers != NULL ? answers : "",
                      answers != NULL ? strlen(answers) : 0);
        printf("\n");
        printWrapped(stdout, 0, "Your teacher has released these answers, and not yet the code.");
        free(answers);
        return SUCCESS;
    }
    char *code = readPart(course, lesson, SOLUTION_FILE);
    char *discussion = readPart(course, lesson, SOLUTION_TEXT);
    Path file = nameText(namePart(lesson, SOLUTION_FILE).text);
    printIn(stdout, STRONG, "%s", file.text);
    printf("\n\n%s\n", code != NULL ? code : "");
    if (discussion != NULL) {
        printMarkdown(stdout, discussion, strlen(discussion));
        printf("\n");
        printWrapped(stdout, 0, "The code is at the top. Both texts are in %s.",
                     findParent(file.text).text);
    }
    free(code);
    free(discussion);
    return SUCCESS;
}
