// One call of a student's function, as text.
#include <stdlib.h>
#include <string.h>

#include "board.h"
#include "view.h"

Position findMarkedCell(const Call *call) {
    if (call->scene == BOARD_WITH_POSITION) {
        return call->example.position;
    }
    return call->scene == BOARD_WITH_LAST ? call->example.field.last : NOWHERE;
}

void printCallBoard(FILE *out, const Call *call, int mostRows) {
    const Field *field = &call->example.field;
    char size[48];
    char rules[48];
    Position marked = findMarkedCell(call);
    int hidden = mostRows > 0 ? field->rows - cropRows(field, marked, mostRows).count : 0;
    if (hidden > 0) {
        SET_TEXT(size, "rows %d (%d not shown)", field->rows, hidden);
    } else {
        SET_TEXT(size, "rows %d, cols %d", field->rows, field->cols);
    }
    SET_TEXT(rules, "needed %d, %s", field->needed, field->gravity ? "gravity" : "no gravity");
    PictureStyle style = {marked, mostRows, {NULL}};
    int count = 0;
    if (isOnField(field, style.marked)) {
        style.remarks[count++] =
            call->scene == BOARD_WITH_LAST ? "[ ] is the last stone" : "[ ] is the position";
    }
    if (call->scene != ONE_ROW) {
        style.remarks[count++] = rules;
        style.remarks[count] = size;
    }
    char *picture = NULL;
    size_t length = 0;
    FILE *draft = open_memstream(&picture, &length);
    printPicture(draft, field, style);
    fclose(draft);
    // The widest field leaves no room for a margin.
    int indent = field->cols < MAX_COLS ? 4 : 2;
    for (const char *line = picture; *line != '\0'; line = skipLine(line)) {
        fprintf(out, "%*s%.*s\n", indent, "", measureLine(line), line);
    }
    free(picture);
}

static bool isSameLine(const char *first, const char *second) {
    return strncmp(first, second, (size_t)measureLine(first) + 1) == 0;
}

static void printSideBySide(FILE *out, const char *got, const char *right, int maxLines) {
    enum { WIDTH = 35 };
    int same = 0;
    for (const char *a = got, *b = right; *a != '\0' && isSameLine(a, b);
         a = skipLine(a), b = skipLine(b)) {
        same++;
    }
    printIn(out, STRONG, "      %-*s  %s", WIDTH, "yours", "right");
    fputc('\n', out);
    for (int line = 0, shown = 0; (*got != '\0' || *right != '\0') && shown < maxLines; line++) {
        if (line > same - maxLines) {
            fputs(line == same ? "    > " : "      ", out);
            int width = printClipped(out, got, WIDTH);
            fprintf(out, "%*s", *right != '\0' ? WIDTH - width + 2 : 0, "");
            printClipped(out, right, WIDTH);
            fputc('\n', out);
            shown++;
        }
        got = skipLine(got);
        right = skipLine(right);
    }
}

void printCallOutcome(FILE *out, const Call *call, int maxLines) {
    Text got = putIntoWords(call->got.packed);
    Text right = putIntoWords(call->right.packed);
    if (strcmp(call->got.packed, call->right.packed) == 0) {
        printWrapped(out, 4,
                     call->comparesResult ? "%s did the right thing and returned %s."
                                          : "%s did the right thing.",
                     call->text, got.text);
    } else if (call->comparesResult) {
        printWrapped(out, 4,
                     call->hasChoices ? "%s returned %s; one right answer is %s."
                                      : "%s returned %s; the right answer is %s.",
                     call->text, got.text, right.text);
    } else if (contains(got.text, "\n") || contains(right.text, "\n")) {
        printWrapped(out, 4, "%s gave the wrong %s (> marks the first difference):", call->text,
                     WORDS(call->aspect));
        printSideBySide(out, got.text, right.text, maxLines);
    } else {
        printWrapped(out, 4, "After %s, %s is %s; it should be %s.", call->text,
                     WORDS(call->aspect), got.text, right.text);
    }
}
