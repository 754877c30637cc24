// start, check and list.
#include "commands.h"

/** make's own last line and the next prompt need room too. */
enum { VERDICT_LINES = SCREEN_LINES - 2 };

const Lesson *chooseLesson(Context *context) {
    if (context->named != NULL) {
        return context->named;
    }
    return measureProgress(context->progress) ? findCurrent(context->progress) : NULL;
}

ExitCode buildProgram(Context *context, const Recipe *recipe, Cast *cast, Workshop *shop) {
    Status status = chooseCast(context->progress, recipe, context->named, cast);
    if (status != LESSON_PASSED) {
        return status == LESSON_FAILED ? NOT_PASSING : WRONG_CALL;
    }
    return linkProgram(shop, cast, recipe) ? SUCCESS : WRONG_CALL;
}

bool isNamedFailing(const Context *context) {
    return context->named != NULL && context->progress->source == STUDENT_FILE &&
           getVerdict(context->progress, context->named)->status != LESSON_PASSED;
}

ExitCode runCheck(Context *context) {
    Progress *progress = context->progress;
    if (!measureProgress(progress)) {
        return WRONG_CALL;
    }
    const Lesson *shown = context->named != NULL ? context->named : findCurrent(progress);
    if (!judgeLesson(progress, shown)) {
        return WRONG_CALL;
    }
    lookForStrayWork(progress, shown);
    if (context->options[JSON] != NULL) {
        printJson(stdout, progress, context->named != NULL ? shown : context->course->lessons,
                  shown);
    } else {
        printCheck(stdout, progress, NULL, shown, VERDICT_LINES);
    }
    return getVerdict(progress, shown)->status == LESSON_PASSED ? SUCCESS : NOT_PASSING;
}

ExitCode runStart(Context *context) {
    if (runCheck(context) == WRONG_CALL) {
        return WRONG_CALL;
    }
    const Progress *progress = context->progress;
    if (countSelected(progress, true) == 0 &&
        getVerdict(progress, findCurrent(progress))->untouched) {
        printf("\nWelcome! If the terminal is new to you, read lessons/README.md first.\n"
               "make check tests your code, and make help lists the other commands.\n");
    }
    return SUCCESS;
}

ExitCode runList(Context *context) {
    const Course *course = context->course;
    if (context->options[LESSONS] == NULL && context->rubric->lessons[0] == '\0') {
        selectCounted(context->rubric, "all", &context->progress->selection);
    }
    if (!measureProgress(context->progress)) {
        return WRONG_CALL;
    }
    if (context->options[JSON] != NULL) {
        printJson(stdout, context->progress, course->lessons, course->lessons + course->count - 1);
    } else {
        printList(stdout, context->progress);
    }
    return SUCCESS;
}
