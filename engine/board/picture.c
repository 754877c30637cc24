#include <string.h>

#include "board.h"

static const char SYMBOLS[] = ".XO";

char getPictureSymbol(Cell cell) {
    return (char)(cell <= PLAYER_2 ? SYMBOLS[cell] : '?');
}

/** Reads one line of a picture. What follows the row's last cell after two spaces is a remark. */
static bool readRow(Field *field, int row, const char *text) {
    if (strncmp(text, "row", 3) == 0) {
        text += 3 + strspn(text + 3, " 0123456789");
    }
    for (int col = 0; col < field->cols; col++) {
        text += strspn(text, " ");
        bool isMarked = *text == '[';
        text += isMarked;
        const char *symbol = *text != '\0' ? strchr(SYMBOLS, *text) : NULL;
        if (symbol == NULL || (isMarked && (text[1] != ']' || field->last.row >= 0))) {
            return false;
        }
        field->cells[row][col] = (Cell)(symbol - SYMBOLS);
        if (isMarked) {
            field->last = (Position){row, col};
        }
        text += 1 + isMarked;
    }
    size_t spaces = strspn(text, " ");
    return text[spaces] == '\n' || text[spaces] == '\0' || spaces > 2;
}

bool readPicture(Field *field, const char *picture) {
    const char *lines[MAX_ROWS];
    int count = 0;
    for (const char *line = picture + strspn(picture, " \n"); *line != '\0';
         line += strspn(line, " \n")) {
        if (strncmp(line, "col", 3) == 0) {
            break;
        }
        if (count == field->rows) {
            return false;
        }
        lines[count++] = line;
        line += strcspn(line, "\n");
    }
    for (int i = 0; i < count; i++) {
        if (!readRow(field, count - 1 - i, lines[i])) {
            return false;
        }
    }
    return true;
}

static bool isBlankRow(const Field *field, int row, Position marked) {
    for (int col = 0; col < field->cols; col++) {
        if (field->cells[row][col] != EMPTY) {
            return false;
        }
    }
    return row != marked.row;
}

static void printRow(FILE *out, const Field *field, int row, Position marked, const char *remark) {
    fprintf(out, "row %-2d ", row);
    for (int col = 0; col < field->cols; col++) {
        char symbol = getPictureSymbol(field->cells[row][col]);
        if (isSamePlace(marked, (Position){row, col})) {
            fprintf(out, "[%c]", symbol);
        } else {
            fprintf(out, col + 1 < field->cols || remark != NULL ? " %c " : " %c", symbol);
        }
    }
    fprintf(out, "%s%s\n", remark != NULL ? "    " : "", remark != NULL ? remark : "");
}

RowRange cropRows(const Field *field, Position marked, int mostRows) {
    int bottom = 0;
    int top = field->rows - 1;
    while (top > 0 && isBlankRow(field, top, marked)) {
        top--;
    }
    while (bottom < top && isBlankRow(field, bottom, marked)) {
        bottom++;
    }
    int centre = isOnField(field, marked) ? marked.row : top;
    while (top - bottom >= mostRows) {
        if (top - centre > centre - bottom) {
            top--;
        } else {
            bottom++;
        }
    }
    return (RowRange){bottom, top - bottom + 1};
}

void printPicture(FILE *out, const Field *field, PictureStyle style) {
    RowRange rows = style.mostRows > 0 ? cropRows(field, style.marked, style.mostRows)
                                       : (RowRange){0, field->rows};
    int bottom = rows.bottom;
    int top = bottom + rows.count - 1;
    for (int above = COUNT_OF(style.remarks) - 1; above > top - bottom; above--) {
        if (style.remarks[above] != NULL) {
            fprintf(out, "%*s%s\n", 7 + 3 * field->cols + 4, "", style.remarks[above]);
        }
    }
    for (int row = top; row >= bottom; row--) {
        bool hasRemark = row - bottom < COUNT_OF(style.remarks);
        printRow(out, field, row, style.marked, hasRemark ? style.remarks[row - bottom] : NULL);
    }
    fprintf(out, "col   ");
    for (int col = 0; col < field->cols; col++) {
        fprintf(out, "%3d", col);
    }
    fprintf(out, "\n");
}
