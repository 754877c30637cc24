// Picks the fields and the result out of a transcript. All other wording is the student's own.
#include <string.h>

#include "message.h"
#include "session.h"

static bool isSymbol(char character) {
    return character == '.' || character == 'X' || character == 'O';
}

/** Counts the cells at a line's end. A prompt without a newline may stand before them. */
static int countCellsAtEnd(const char *line, int length) {
    int count = 0;
    for (int i = length - 1; i >= 0 && isSymbol(line[i]); i -= 2) {
        count++;
        if (i == 0 || line[i - 1] != ' ') {
            break;
        }
    }
    return count;
}

typedef struct {
    Field field;
    int rowCount; /**< how many rows of it have been printed */
} Draft;

static void readRow(Screen *screen, Draft *draft, const char *line, int length) {
    int cells = countCellsAtEnd(line, length);
    // The full stop of a prompt looks like one more cell in the top row.
    if (cells != DROP.cols && (cells < DROP.cols || draft->rowCount > 0)) {
        screen->hasMisfit |= draft->rowCount > 0 || (cells > 2 && !screen->hasField);
        draft->rowCount = 0;
        return;
    }
    Cell *row = draft->field.cells[DROP.rows - ++draft->rowCount];
    for (int col = 0; col < DROP.cols; col++) {
        char symbol = line[length + 1 - 2 * (DROP.cols - col)];
        row[col] = symbol == '.' ? EMPTY : symbol == 'X' ? PLAYER_1 : PLAYER_2;
    }
    if (draft->rowCount == DROP.rows) {
        screen->hasField = true;
        screen->hasMisfit = false;
        screen->field = draft->field;
        draft->rowCount = 0;
    }
}

static void readResult(Screen *screen, const char *line, int length) {
    const char *mark = memmem(line, (size_t)length, RESULT_MARK, strlen(RESULT_MARK));
    if (mark != NULL) {
        const char *result = mark + strlen(RESULT_MARK);
        result += strspn(result, " ");
        int rest = result < line + length ? (int)(line + length - result) : 0;
        snprintf(screen->result, sizeof screen->result, "%.*s", rest, result);
        screen->resultCount++;
    }
}

/** Reads up to the program's next request for a line. Gives the place of that, or of the end. */
static const char *readReply(Screen *screen, const char *text) {
    Draft draft = {makeField(DROP), 0};
    while (*text != '\0' && *text != ASKED) {
        int length = (int)strcspn(text, (const char[]){'\n', ASKED, '\0'});
        const char *next = text + length + (text[length] == '\n');
        while (length > 0 && (text[length - 1] == ' ' || text[length - 1] == '\r')) {
            length--;
        }
        readRow(screen, &draft, text, length);
        readResult(screen, text, length);
        text = next;
    }
    screen->hasMisfit |= draft.rowCount > 0;
    return text;
}

void recordSession(const char *script, Session *session) {
    readScript(script, &session->script);
    Screen screen = {.field = makeField(DROP)};
    Fate lastFate = ENDS;
    int status = 0;
    const char *text = typeScript(&session->script, &lastFate, &status);
    for (int i = 0; i <= session->script.count; i++) {
        text = readReply(&screen, text);
        screen.fate = *text == ASKED ? WAITS : lastFate;
        screen.status = screen.fate == ENDS ? status : 0;
        text += *text == ASKED;
        session->screens[i] = screen;
    }
}

bool isSameStones(const Field *first, const Field *second) {
    return memcmp(first->cells, second->cells, sizeof first->cells) == 0;
}

static bool isReadable(const Screen *screen) {
    return screen->hasField && !screen->hasMisfit;
}

bool isSameScreen(const Screen *first, const Screen *second) {
    return isReadable(first) == isReadable(second) && isSameStones(&first->field, &second->field) &&
           first->resultCount == second->resultCount &&
           strcmp(first->result, second->result) == 0 && first->fate == second->fate &&
           first->status == second->status;
}

void writeScreen(const Screen *screen) {
    for (int row = DROP.rows - 1; row >= 0 && isReadable(screen); row--) {
        for (int col = 0; col < DROP.cols; col++) {
            noteAnswerEvent(SHOWN_CELL, (int)screen->field.cells[row][col], row * DROP.cols + col);
            writeAnswer("%c%c", getPictureSymbol(screen->field.cells[row][col]),
                        col + 1 < DROP.cols ? ' ' : '\n');
        }
    }
    if (!isReadable(screen)) {
        writeAnswer("(no field of 6 by 7)\n");
    }
    if (screen->resultCount > 1) {
        writeAnswer("(%s %d times)\n", RESULT_MARK, screen->resultCount);
    } else if (screen->resultCount == 1) {
        char result[sizeof screen->result];
        packVerbatim(result, sizeof result, screen->result);
        writeAnswer("%s %s\n", RESULT_MARK, result);
    }
    if (screen->fate == ENDS) {
        writeAnswer("(ends, and returns %d)\n", screen->status);
    } else {
        writeAnswer(screen->fate == WAITS ? "(waits for input)\n" : "(prints without end)\n");
    }
}
