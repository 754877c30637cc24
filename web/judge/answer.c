// What the page shows: the JSON of make check, with the sentences of the terminal beside it.
#include <stdlib.h>
#include <string.h>

#include "board.h"
#include "desk.h"

/** Prints a string member, whose text a statement prints to `out`. */
#define PRINT_WORDS(key, statement)                                                                \
    do {                                                                                           \
        char *text = NULL;                                                                         \
        size_t length = 0;                                                                         \
        FILE *out = open_memstream(&text, &length);                                                \
        statement;                                                                                 \
        fclose(out);                                                                               \
        printJsonText(stdout, ", ", key, text);                                                    \
        free(text);                                                                                \
    } while (false)

static void printPicturedBoard(const Call *call) {
    static const char *const MARKS[] = {
        [BOARD_WITH_LAST] = "last", [BOARD_WITH_POSITION] = "position"};
    if (call->scene == NO_BOARD) {
        fputs("\"picture\": null", stdout);
        return;
    }
    Position marked = findMarkedCell(call);
    fputs("\"picture\": {\"board\": ", stdout);
    printBoardJson(stdout, &call->example.field);
    printf(", \"marked\": {\"row\": %d, \"col\": %d}", marked.row, marked.col);
    printJsonText(stdout, ", ", "mark",
                  isOnField(&call->example.field, marked) ? MARKS[call->scene] : "");
    printf(", \"hasRules\": %s, \"isInOutcome\": %s}", call->scene != ONE_ROW ? "true" : "false",
           call->scene == UNDRAWN_BOARD ? "true" : "false");
}

void printVerdictMembers(const Lesson *lesson, const Verdict *verdict) {
    fputs("\"verdict\": ", stdout);
    printLessonJson(stdout, lesson, namePart(lesson, STUDENT_FILE).text, verdict);
    bool hasFailure = findFailure(&verdict->report) != NULL;
    PRINT_WORDS("outcome",
                hasFailure ? printFailingCall(out, verdict) : printProblem(out, &verdict->problem));
    PRINT_WORDS("afterthought", printLaterLoop(out, &verdict->report));
    fputs(", ", stdout);
    printPicturedBoard(&verdict->report.call);
}

void printReplayJson(const Replay *replay, int run) {
    printf("{\"run\": %d, ", run);
    printPicturedBoard(&replay->call);
    printJsonText(stdout, ", ", "call", replay->call.text);
    printJsonText(stdout, ", ", "given", WORDS(replay->call.given));
    PRINT_WORDS("ending", printTraceEnding(out, replay));
    fputs(", \"accesses\": [", stdout);
    for (int i = 0; i < replay->trace.count; i++) {
        const Access *access = &replay->trace.accesses[i];
        printf("%s{\"row\": %d, \"col\": %d, \"isWrite\": %s}", i > 0 ? ", " : "", access->cell.row,
               access->cell.col, access->isWrite ? "true" : "false");
    }
    fputs("]}", stdout);
}

void printProblemMember(const char *opening, const Remark *problem) {
    fputs(opening, stdout);
    PRINT_WORDS("outcome", printProblem(out, problem));
}

void printConsoleMember(const char *screen, Ending ending, const Remark *problem) {
    enum { LONGEST = 30000 };
    size_t size = strlen(screen);
    printJsonText(stdout, "\"console\": {", "screen",
                  screen + (size > LONGEST ? size - LONGEST : 0));
    printJsonText(stdout, ", ", "ending", nameEnding(ending));
    printProblemMember("", problem);
    fputc('}', stdout);
}
