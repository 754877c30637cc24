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
    ExitCode failure = recipe->objects != NULL ? NOT_PASSING : WRONG_CALL;
    return linkProgram(shop, cast, recipe) ? SUCCESS : failure;
}

bool isNamedFailing(const Context *context) {
    return context->named != NULL && context->progress->source == STUDENT_FILE &&
           getVerdict(context->progress, context->named)->status != LESSON_PASSED;
}

void printStandIns(const Context *context, const Cast *cast) {
    Text numbers = {""};
    for (int i = 0; i < cast->course->count && context->progress->source == STUDENT_FILE; i++) {
        if (cast->used.has[i] && cast->parts[i] == SOLUTION_FILE) {
            numbers = makeText("%s %s", numbers.text, cast->course->lessons[i].number);
        }
    }
    if (numbers.text[0] != '\0') {
        printWrapped(stdout, 0, "Until your lessons pass, the reference stands in for:%s",
                     numbers.text);
    }
    if (isNamedFailing(context)) {
        printWrapped(stdout, 0, "Your lesson %s is in it, although it does not pass yet.",
                     context->named->number);
    }
    fflush(stdout);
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
        printf("\n");
        printWrapped(stdout, 0,
                     "Welcome! If the terminal is new to you, read %s first.\n"
                     "make play starts the game, and make run your first program. make check tests "
                     "your code, and make help lists the other commands.",
                     nameText("lessons/README.md").text);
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
