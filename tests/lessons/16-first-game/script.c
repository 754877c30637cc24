// Scripts, and the oracle that says what a program should make of one.
#include <stdlib.h>
#include <string.h>

#include "message.h"
#include "session.h"

void readScript(const char *text, Script *script) {
    char plain[sizeof((Example){0}.text)];
    unpackMessage(plain, sizeof plain, text, NULL);
    text = strcmp(plain, NO_LINES) == 0 ? "" : plain;
    for (script->count = 0; *text != '\0' && script->count < MAX_LINES; script->count++) {
        int length = (int)strcspn(text, ",");
        snprintf(script->lines[script->count], LINE_SIZE, "%.*s", length, text);
        text += length + strspn(text + length, ", ");
    }
}

bool readNumber(const char *line, long *number) {
    char *end = NULL;
    *number = strtol(line, &end, 10);
    return end != line && *end == '\0';
}

static void endRound(Screen *screen, const char *result) {
    snprintf(screen->result, sizeof screen->result, "%s", result);
    screen->resultCount = 1;
    screen->fate = ENDS;
}

static void predictLine(Screen *screen, const char *line) {
    Field *field = &screen->field;
    long number = 0;
    if (strcmp(line, END_OF_INPUT) == 0) {
        screen->fate = ENDS;
    }
    if (screen->fate == ENDS || !readNumber(line, &number) || number < 1 || number > field->cols) {
        return;
    }
    Position landing = findLanding(field, (int)number - 1);
    if (!isOnField(field, landing)) {
        return;
    }
    bool isRedsTurn = countCellsWith(field, PLAYER_1) == countCellsWith(field, PLAYER_2);
    putStone(field, landing, isRedsTurn ? PLAYER_1 : PLAYER_2);
    if (isWon(field)) {
        endRound(screen, isRedsTurn ? "Red (X)" : "Yellow (O)");
    } else if (countCellsWith(field, EMPTY) == 0) {
        endRound(screen, "nobody");
    }
}

void predictSession(const char *script, Session *session) {
    readScript(script, &session->script);
    session->screens[0] = (Screen){.hasField = true, .field = makeField(DROP)};
    for (int i = 0; i < session->script.count; i++) {
        session->screens[i + 1] = session->screens[i];
        predictLine(&session->screens[i + 1], session->script.lines[i]);
    }
}
