// Draws the boards of a text as SVG. docs/site/site.css has their colours.
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "board.h"
#include "site.h"

enum { CELL = 40, MARGIN = 6, LABEL_WIDTH = 52, LABEL_HEIGHT = 26, LETTER_WIDTH = 8 };

static bool isRow(const char *line) {
    return startsWith(line, "row ") && isdigit((unsigned char)line[4]);
}

/** Reads the board that starts here, and takes its size from its labels. */
static bool readBoard(Field *field, const char *text) {
    Shape shape = {0};
    const char *line = text;
    for (; isRow(line); line = skipLine(line)) {
        shape.rows++;
    }
    if (!startsWith(line, "col ") || strtol(text + strlen("row"), NULL, 10) != shape.rows - 1) {
        return false;
    }
    Text labels = makeText("%.*s", measureLine(line), line);
    char *rest = labels.text + strlen("col");
    while (isdigit((unsigned char)rest[strspn(rest, " ")]) &&
           strtol(rest, &rest, 10) == shape.cols) {
        shape.cols++;
    }
    if (shape.rows > MAX_ROWS || shape.cols == 0 || shape.cols > MAX_COLS) {
        return false;
    }
    *field = makeField(shape);
    return readPicture(field, text);
}

/** Gives what stands in a line after its label and its cells. */
static Text findRemark(const Field *field, const char *line) {
    int words = field->cols + (isRow(line) ? 2 : 1);
    for (int i = 0; i < words; i++) {
        line += strcspn(line, " \n");
        line += strspn(line, " ");
    }
    return makeText("%.*s", measureLine(line), line);
}

static void drawCell(FILE *out, Cell cell, bool isMarked, int x, int y) {
    static const char *const SHAPES_OF_CELLS[] = {
        [EMPTY] = "<circle class=\"hole\" r=\"14\"/>",
        [PLAYER_1] = "<circle class=\"x\" r=\"15\"/><path d=\"M-6-6 6 6M-6 6 6-6\"/>",
        [PLAYER_2] = "<circle class=\"o\" r=\"15\"/><circle class=\"ring\" r=\"7\"/>"};
    fprintf(out, "<g transform=\"translate(%d %d)\">%s%s</g>", x, y, SHAPES_OF_CELLS[cell],
            isMarked ? "<path class=\"mark\" d=\"M-12-18h-7v36h7M12-18h7v36h-7\"/>" : "");
}

static int findCentre(int index) {
    return MARGIN + index * CELL + CELL / 2;
}

/** Draws one line of a board's text: a row or, below the last of them, the column numbers. */
static void drawLine(FILE *out, const Field *field, int index, const char *remark) {
    int row = field->rows - 1 - index;
    int y = row >= 0 ? findCentre(index) : 2 * MARGIN + index * CELL + LABEL_HEIGHT / 2;
    Text label = row >= 0 ? makeText("row %d", row) : makeText("col");
    fprintf(out, "<text x=\"%d\" y=\"%d\">%s</text>", -LABEL_WIDTH, y, label.text);
    for (int col = 0; col < field->cols; col++) {
        if (row >= 0) {
            drawCell(out, field->cells[row][col], isSamePlace(field->last, (Position){row, col}),
                     findCentre(col), y);
        } else {
            fprintf(out, "<text x=\"%d\" y=\"%d\" text-anchor=\"middle\">%d</text>",
                    findCentre(col), y, col);
        }
    }
    if (*remark != '\0') {
        fprintf(out, "<text class=\"remark\" x=\"%d\" y=\"%d\">", findCentre(field->cols), y);
        printEscaped(out, remark);
        fputs("</text>", out);
    }
    fputc('\n', out);
}

/** Gives the line after the board. */
static const char *drawBoard(FILE *out, const Field *field, const char *text) {
    int frameWidth = 2 * MARGIN + field->cols * CELL;
    int frameHeight = 2 * MARGIN + field->rows * CELL;
    int width = LABEL_WIDTH + frameWidth;
    const char *end = text;
    for (int index = 0; index <= field->rows; index++, end = skipLine(end)) {
        int letters = (int)strlen(findRemark(field, end).text);
        int needed = LABEL_WIDTH + findCentre(field->cols) + letters * LETTER_WIDTH;
        width = letters > 0 && needed > width ? needed : width;
    }
    fprintf(out,
            "<svg class=\"board\" role=\"img\" width=\"%d\" viewBox=\"%d 0 %d %d\" aria-label=\"",
            width, -LABEL_WIDTH, width, frameHeight + LABEL_HEIGHT);
    printEscaped(out, makeText("%.*s", (int)(end - text), text).text);
    fprintf(out, "\">\n<rect width=\"%d\" height=\"%d\" rx=\"12\"/>\n", frameWidth, frameHeight);
    for (int index = 0; index <= field->rows; index++, text = skipLine(text)) {
        drawLine(out, field, index, findRemark(field, text).text);
    }
    fputs("</svg>\n", out);
    return end;
}

static void printText(FILE *out, const char *start, const char *end) {
    start += strspn(start, "\n");
    while (end > start && end[-1] == '\n') {
        end--;
    }
    if (end > start) {
        char *text = strndup(start, (size_t)(end - start));
        fputs("<pre tabindex=\"0\">", out);
        printEscaped(out, text);
        fputs("</pre>\n", out);
        free(text);
    }
}

void printPlainFence(FILE *out, const char *text) {
    const char *line = text;
    while (*line != '\0') {
        Field field;
        if (isRow(line) && readBoard(&field, line)) {
            printText(out, text, line);
            text = line = drawBoard(out, &field, line);
        } else {
            line = skipLine(line);
        }
    }
    printText(out, text, line);
}
