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
    char size[96];
    char rules[96];
    Position marked = findMarkedCell(call);
    int hidden = mostRows > 0 ? field->rows - cropRows(field, marked, mostRows).count : 0;
    if (hidden > 0) {
        // Translators: Beside a board, with the Field's names. At most 22 characters.
        SET_TEXT(size, translate("rows %d (%d not shown)"), field->rows, hidden);
    } else {
        // Translators: Beside a board, with the Field's names. At most 22 characters.
        SET_TEXT(size, translate("rows %d, cols %d"), field->rows, field->cols);
    }
    if (field->gravity) {
        // Translators: Beside a board, with the Field's names. At most 22 characters.
        SET_TEXT(rules, translate("needed %d, gravity"), field->needed);
    } else {
        // Translators: Beside a board, with the Field's names. At most 22 characters.
        SET_TEXT(rules, translate("needed %d, no gravity"), field->needed);
    }
    PictureStyle style = {marked, mostRows, {NULL}};
    int count = 0;
    if (isOnField(field, style.marked)) {
        style.remarks[count++] = call->scene == BOARD_WITH_LAST
                                     // Translators: Beside a board. At most 22 characters.
                                     ? translate("[ ] is the last stone")
                                     // Translators: Beside a board. At most 22 characters.
                                     : translate("[ ] is the position");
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
        fprintf(out, "%*s%s\n", indent, "", clipLine(line, SCREEN_COLUMNS - indent).text);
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
    // Translators: Above the student's output, which stands beside the correct one.
    Text yours = padText(translate("yours"), -WIDTH);
    // Translators: Above the correct output, beside "yours". It is not the direction.
    printIn(out, STRONG, "      %s  right", yours.text);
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
                     call->comparesResult ? N_("%s did the right thing and returned %s.")
                                          : N_("%s did the right thing."),
                     call->text, got.text);
    } else if (call->comparesResult) {
        printWrapped(out, 4,
                     call->hasChoices ? N_("%s returned %s; one right answer is %s.")
                                      : N_("%s returned %s; the right answer is %s."),
                     call->text, got.text, right.text);
    } else if (contains(got.text, "\n") || contains(right.text, "\n")) {
        // Translators: A call, and a noun such as "output".
        printWrapped(out, 4, "%s gave the wrong %s (> marks the first difference):", call->text,
                     WORDS(call->aspect));
        printSideBySide(out, got.text, right.text, maxLines);
    } else {
        // Translators: A call, what was compared, its value, and the correct value.
        printWrapped(out, 4, "After %s, %s is %s; it should be %s.", call->text,
                     WORDS(call->aspect), got.text, right.text);
    }
}
