// trace and debug: two ways to look at one call.
#include "board.h"
#include "commands.h"

typedef struct {
    const Lesson *lesson;
    int subject;
    Example example;
} Case;

/** Returns true if there is a call to look at. Otherwise `code` says how the command ends. */
static bool chooseCase(Context *context, Case *chosen, ExitCode *code) {
    *code = WRONG_CALL;
    *chosen = (Case){.subject = EVERY_SUBJECT};
    Example *example = &chosen->example;
    if (!readGame(context, &example->field) || (chosen->lesson = chooseLesson(context)) == NULL ||
        !judgeLesson(context->progress, chosen->lesson)) {
        return false;
    }
    const Verdict *verdict = getVerdict(context->progress, chosen->lesson);
    if (verdict->status != LESSON_PASSED && verdict->status != LESSON_FAILED) {
        printWrapped(stdout, 0, "Your file does not build yet. See make check LESSON=%s.",
                     chosen->lesson->number);
        *code = NOT_PASSING;
        return false;
    }
    if (context->options[MOVES] != NULL) {
        example->position = example->field.last;
        example->player = peekCell(&example->field, example->field.last);
        return true;
    }
    if (verdict->report.call.text[0] == '\0') {
        printWrapped(stdout, 0,
                     "Lesson %s has no failing call to replay. To look at a game instead, add "
                     "something like MOVES=4455667.",
                     translate(chosen->lesson->title));
        *code = verdict->status == LESSON_PASSED ? SUCCESS : NOT_PASSING;
        return false;
    }
    chosen->subject = verdict->report.call.subject;
    *example = verdict->report.call.example;
    return true;
}

/** Returns false if the student has seen enough. */
static bool stepThrough(const Replay *replay, bool hasMore) {
    int last = replay->trace.count;
    for (int step = last > 0; !wasInterrupted();) {
        clearScreen();
        printTraceStep(stdout, replay, step);
        printIn(
            stdout, FAINT,
            hasMore
                // Translators: The keys stay the same. At most 79 characters.
                ? N_("space or right: on   b or left: back   e: end   f: next function   q: quit")
                : N_("space or right: on   b or left: back   e: end   q: quit"));
        printf("\n");
        int key = readKey(-1);
        if (key == 'q' || key == END_OF_KEYS || (key == 'f' && hasMore)) {
            return key == 'f';
        }
        step += (key == NEXT_KEY || key == ' ' || key == 'n' || key == '\n') && step < last;
        step -= (key == PREVIOUS_KEY || key == 'b' || key == 'p') && step > 0;
        step = key == LAST_KEY || key == 'e' ? last : step;
        step = key == FIRST_KEY ? 0 : step;
    }
    return false;
}

ExitCode runTrace(Context *context) {
    Case chosen;
    ExitCode code;
    if (!chooseCase(context, &chosen, &code)) {
        return code;
    }
    static Replay replays[MAX_FUNCTIONS];
    int count =
        traceCalls(context->course, chosen.lesson, chosen.subject, &chosen.example, replays);
    if (count == 0) {
        complain(chosen.subject == EVERY_SUBJECT
                     ? N_("No function of this lesson takes that board.")
                     : N_("This call has no board to trace. Try make debug."));
    }
    for (int i = 0; i < count; i++) {
        if (!isOnTerminal()) {
            fputs(i > 0 ? "\n" : "", stdout);
            printWholeTrace(stdout, &replays[i]);
        } else if (!stepThrough(&replays[i], i + 1 < count)) {
            break;
        }
    }
    return count > 0 ? SUCCESS : WRONG_CALL;
}

ExitCode runDebug(Context *context) {
    if (!requirePackages(context, "debug", isInstalled("gdb") || isInstalled("lldb"))) {
        return WRONG_CALL;
    }
    Case chosen;
    ExitCode code;
    if (!chooseCase(context, &chosen, &code)) {
        return code;
    }
    if (chosen.subject != EVERY_SUBJECT) {
        const Call *call = &getVerdict(context->progress, chosen.lesson)->report.call;
        printWrapped(stdout, 0, "The debugger stops at the start of %s.", call->text);
    }
    printf("\n%s\n\n",
           // Translators: The debugger's six commands stay English. Keep the columns, within 79.
           translate("  next       runs one line         print x   shows a variable\n"
                     "  step       goes into a call      board     draws the field\n"
                     "  continue   runs on               quit      leaves the debugger"));
    return debugCall(context->course, chosen.lesson, chosen.subject, &chosen.example) ? SUCCESS
                                                                                      : WRONG_CALL;
}
