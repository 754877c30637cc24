// The cells that a call touched, numbered on its board.
#include "board.h"
#include "view.h"

/** Gives the number of the first, or the latest, access to a cell among the first `step`; or 0. */
static int findAccess(const Trace *trace, Position cell, int step, bool latest) {
    int found = 0;
    for (int i = 0; i < step && (found == 0 || latest); i++) {
        found = isSamePlace(trace->accesses[i].cell, cell) ? i + 1 : found;
    }
    return found;
}

/** The drawing has a margin of one cell on each side on which an access lies that close. */
static void findCorners(const Replay *replay, Position *low, Position *high) {
    const Field *field = &replay->call.example.field;
    *low = (Position){0, 0};
    *high = (Position){field->rows - 1, field->cols - 1};
    for (int i = 0; i < replay->trace.count; i++) {
        Position cell = replay->trace.accesses[i].cell;
        if (cell.row >= -1 && cell.row <= field->rows && cell.col >= -1 &&
            cell.col <= field->cols) {
            *low = (Position){cell.row < 0 ? -1 : low->row, cell.col < 0 ? -1 : low->col};
            high->row = cell.row > high->row ? cell.row : high->row;
            high->col = cell.col > high->col ? cell.col : high->col;
        }
    }
}

static void printCell(FILE *out, const Replay *replay, Position cell, int step, bool isStepping) {
    const Field *field = &replay->call.example.field;
    int number = findAccess(&replay->trace, cell, step, isStepping);
    bool isOutside = !isOnField(field, cell);
    char symbol = getPictureSymbol(peekCell(field, cell));
    if (isOutside) {
        symbol = number > 0 ? '!' : ' ';
    }
    bool isCurrent = isStepping && number == step && number > 0;
    bool isMarked = !isOutside && isSamePlace(cell, findMarkedCell(&replay->call));
    const char *frame = isMarked ? "[]" : "  ";
    frame = isCurrent ? "><" : frame;
    char text[16];
    // Wide fields have no room for the brackets.
    bool isRoomy = field->cols <= 10;
    if (isRoomy) {
        SET_TEXT(text, "%c%c%c%-3.0d", frame[0], symbol, frame[1], number % 1000);
    } else {
        SET_TEXT(text, "%c%-3.0d", isCurrent ? '>' : symbol, number % 1000);
    }
    if (number == 0) {
        fputs(text, out);
    } else {
        Colour colour = isOutside ? BAD : NOTABLE;
        printIn(out, isCurrent ? INVERSE : colour, "%s", text);
    }
}

static void printNumberedBoard(FILE *out, const Replay *replay, int step, bool isStepping) {
    Position low;
    Position high;
    findCorners(replay, &low, &high);
    for (int row = high.row; row >= low.row; row--) {
        fprintf(out, "row %-3d", row);
        for (int col = low.col; col <= high.col; col++) {
            printCell(out, replay, (Position){row, col}, step, isStepping);
        }
        fputc('\n', out);
    }
    bool isRoomy = replay->call.example.field.cols <= 10;
    fputs(isRoomy ? "col     " : "col    ", out);
    for (int col = low.col; col <= high.col; col++) {
        fprintf(out, "%-*d", isRoomy ? 6 : 4, col);
    }
    fputc('\n', out);
}

void printTraceEnding(FILE *out, const Replay *replay) {
    const Trace *trace = &replay->trace;
    if (trace->copiedField) {
        printWrapped(out, 4,
                     "Your code copies the field. What it does with the copy is not shown.");
    }
    if (trace->cutShort) {
        printWrapped(out, 4,
                     trace->count == MAX_ACCESSES
                         ? N_("The call was stopped after %d steps.")
                         : N_("The call goes on, but the trace ends here."),
                     trace->count);
    } else if (replay->ending == PASSED || replay->ending == WRONG_ANSWER) {
        printCallOutcome(out, &replay->call, 4);
    } else {
        printWrapped(out, 4,
                     replay->ending == CRASHED ? N_("Here the call crashed.")
                                               : N_("Here the call was stopped."));
    }
}

static void printAccess(FILE *out, const Replay *replay, int index) {
    const Access *access = &replay->trace.accesses[index];
    const Field *field = &replay->call.example.field;
    fprintf(out,
            access->isWrite ? translate("writes row %d, col %d")
                            : translate("reads row %d, col %d"),
            access->cell.row, access->cell.col);
    if (!isOnField(field, access->cell)) {
        printIn(out, BAD, "  ! %s", translate("outside the field"));
    }
    fputc('\n', out);
}

void printTraceStep(FILE *out, const Replay *replay, int step) {
    printWrapped(out, 0, "%s",
                 replay->call.example.field.rows < MAX_ROWS ? WORDS(replay->call.given) : "");
    printIn(out, STRONG, "%s", replay->call.text);
    fputc('\n', out);
    printNumberedBoard(out, replay, step, true);
    // Translators: "reads row 1, col 2" or the like follows.
    fprintf(out, translate("Step %d of %d: "), step, replay->trace.count);
    if (step > 0) {
        printAccess(out, replay, step - 1);
    } else {
        fprintf(out, "%s\n", translate("no cell has been touched"));
    }
    if (step == replay->trace.count) {
        printTraceEnding(out, replay);
    }
}

void printWholeTrace(FILE *out, const Replay *replay) {
    enum { MOST_LISTED = 30 };
    const Trace *trace = &replay->trace;
    int writes = 0;
    int outside = 0;
    for (int i = 0; i < trace->count; i++) {
        writes += trace->accesses[i].isWrite;
        outside += !isOnField(&replay->call.example.field, trace->accesses[i].cell);
    }
    printWrapped(out, 0, "%s", WORDS(replay->call.given));
    printIn(out, STRONG, "%s", replay->call.text);
    fprintf(out, "\n\n");
    printNumberedBoard(out, replay, trace->count, false);
    fputc('\n', out);
    printWrapped(out, 0, "Cells read: %d. Written: %d. Outside the field: %d.",
                 trace->count - writes, writes, outside);
    if (trace->count > 0) {
        printWrapped(out, 0, "A number is the step that first touched the cell.");
    }
    for (int i = 0, strays = 0; i < trace->count; i++) {
        bool isOutside = !isOnField(&replay->call.example.field, trace->accesses[i].cell);
        if (i < MOST_LISTED || (isOutside && strays++ < MOST_LISTED / 3)) {
            fprintf(out, "%6d  ", i + 1);
            printAccess(out, replay, i);
        } else if (i == MOST_LISTED) {
            fputs("   ...\n", out);
        }
    }
    printTraceEnding(out, replay);
}
