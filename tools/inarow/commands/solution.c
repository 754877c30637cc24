#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "commands.h"

static bool askFirst(const Context *context, const Lesson *lesson) {
    printf("Lesson %s does not pass yet, and a solution cannot be unseen.\n", lesson->title);
    if (context->named == NULL && lesson > context->course->lessons) {
        printf("(For the lesson before it: make solution LESSON=%s)\n", lesson[-1].number);
    }
    printf("Show it anyway? [y/N] ");
    fflush(stdout);
    char line[64] = "";
    char answer[8] = "";
    bool isYes = fgets(line, sizeof line, stdin) != NULL && sscanf(line, "%7s", answer) == 1 &&
                 (strcasecmp(answer, "y") == 0 || strcasecmp(answer, "yes") == 0);
    printf(isYes ? "\n" : "\nNot shown. make hint gives smaller steps.\n");
    return isYes;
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
        char *answers = readFile(findPart(course, lesson, ANSWERS_TEXT).text, NULL);
        printMarkdown(stdout, answers != NULL ? answers : "",
                      answers != NULL ? strlen(answers) : 0);
        printf("\nYour teacher has released these answers, and not yet the code.\n");
        free(answers);
        return SUCCESS;
    }
    char *code = readFile(findPart(course, lesson, SOLUTION_FILE).text, NULL);
    char *discussion = readFile(findPart(course, lesson, SOLUTION_TEXT).text, NULL);
    printIn(stdout, STRONG, "%s", namePart(lesson, SOLUTION_FILE).text);
    printf("\n\n%s\n", code != NULL ? code : "");
    if (discussion != NULL) {
        printMarkdown(stdout, discussion, strlen(discussion));
        printf("\nThe code is at the top. Both texts are in solutions/%s.\n", lesson->folder);
    }
    free(code);
    free(discussion);
    return SUCCESS;
}
