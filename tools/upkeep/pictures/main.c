// Makes the README's pictures from real runs: each is a tmux screen, written out as SVG.
#include <stdlib.h>
#include <string.h>

#include "board.h"
#include "config.h"
#include "copy.h"

enum { CELL_WIDTH = 9, CELL_HEIGHT = 18, MARGIN = 12, COLUMNS = 80, PAPER = 234, INK = 253 };

static const struct {
    const char *name, *command, *awaited, *keys;
} PICTURES[] = {
    {"verdict",
     "for n in $(ls solutions | sed /row-search/,\\$d); do cp solutions/$n/*.c lessons/$n; done; "
     "sed \"s/< field->cols/& - 1/\" solutions/*/row_search.c >$(ls lessons/*/row_search.c); "
     "build/inarow check",
     "tests pass", ""},
    {"game",
     "cp solutions/*/row_search.c lessons/*-row-search; build/inarow play --moves 4453566727732",
     "to move", ""},
    {"nano", "build/inarow sim", "D8: off", "Enter Left Enter Up"},
};

typedef struct {
    int front, back;
    bool isBold, isFaint, isInverse;
} Pen;

static const Pen PLAIN = {INK, PAPER, false, false, false};

static int findRgb(int colour) {
    static const int BASIC[] = {0x000000, 0xFF6B6B, 0x5FD787, 0xFFD75F,
                                0x5F87FF, 0xFF87FF, 0x5FFFFF, 0xE4E4E4};
    if (colour < 16 || colour >= 232) {
        return colour < 16 ? BASIC[colour % 8] : 0x010101 * (8 + 10 * (colour - 232));
    }
    int rgb = 0;
    for (int place = 36; place > 0; place /= 6) {
        int level = (colour - 16) / place % 6;
        rgb = 256 * rgb + (level > 0 ? 55 + 40 * level : 0);
    }
    return rgb;
}

/** Obeys the escape sequence at `text`, and gives its end. */
static const char *changePen(const char *text, Pen *pen) {
    char *next = strchr(text, '[');
    while (*next != 'm') {
        long code = strtol(next + 1, &next, 10);
        int *colour = code / 10 == 3 ? &pen->front : &pen->back;
        if (code == 38 || code == 48) {
            *colour = (int)strtol(next + strlen(";5;"), &next, 10);
        } else if (code == 39 || code == 49) {
            *colour = code == 39 ? INK : PAPER;
        } else if (code >= 30) {
            *colour = (int)(code % 10);
        }
        *pen = code == 0 ? PLAIN : *pen;
        pen->isBold |= code == 1;
        pen->isFaint |= code == 2;
        pen->isInverse |= code == 7;
    }
    return next + 1;
}

static void printBox(FILE *out, int x, int y, int height, int colour) {
    fprintf(out, "<path d=\"M%d %dh%dv%dh-%dz\" fill=\"#%06x\"/>", x, y, CELL_WIDTH, height,
            CELL_WIDTH, findRgb(colour));
}

static void printCell(FILE *out, int x, int y, const char *character, Pen pen) {
    int front = pen.isInverse ? pen.back : pen.front;
    int back = pen.isInverse ? pen.front : pen.back;
    bool hasTop = startsWith(character, "▀") || startsWith(character, "█");
    bool hasBottom = startsWith(character, "▄") || startsWith(character, "█");
    if (back != PAPER) {
        printBox(out, x, y, CELL_HEIGHT, back);
    }
    if (hasTop || hasBottom) {
        printBox(out, x, y + (hasTop ? 0 : CELL_HEIGHT / 2), (hasTop + hasBottom) * CELL_HEIGHT / 2,
                 front);
    } else if (*character != ' ') {
        fprintf(out, "<text x=\"%d\" y=\"%d\" fill=\"#%06x\"%s%s>&#%d;</text>", x,
                y + CELL_HEIGHT - 5, findRgb(front), pen.isBold ? " font-weight=\"bold\"" : "",
                pen.isFaint ? " opacity=\".6\"" : "", *character);
    }
}

static void printScreen(FILE *out, const char *screen) {
    int lines = countLines(screen);
    for (const char *end = screen + strlen(screen); end - 2 > screen && end[-2] == '\n'; end--) {
        lines--;
    }
    int width = COLUMNS * CELL_WIDTH + 2 * MARGIN;
    int height = lines * CELL_HEIGHT + 2 * MARGIN;
    fprintf(out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"0 0 %d "
            "%d\" "
            "font-family=\"monospace\" font-size=\"15\" shape-rendering=\"crispEdges\">\n"
            "<rect width=\"100%%\" height=\"100%%\" rx=\"8\" fill=\"#%06x\"/>\n",
            width, height, width, height, findRgb(PAPER));
    Pen pen = PLAIN;
    for (int x = MARGIN, y = MARGIN; *screen != '\0';) {
        if (*screen == '\033') {
            screen = changePen(screen, &pen);
        } else if (*screen == '\n') {
            fputc(*screen++, out);
            x = MARGIN;
            y += CELL_HEIGHT;
        } else {
            printCell(out, x, y, screen, pen);
            x += CELL_WIDTH;
            screen += measureCharacter(screen);
        }
    }
    fputs("</svg>\n", out);
}

int main(void) {
    openScratch();
    int status = !enterCopy(true);
    for (int i = 0; i < COUNT_OF(PICTURES) && status == 0; i++) {
        setenv("COMMAND", PICTURES[i].command, 1);
        const char *screen =
            runShell(&status, makeText("t() { tmux -u -f /dev/null -S \"$SCRATCH/%d\" \"$@\"; }; "
                                       "t new-session -d -x 80 -y 24 \"export LC_ALL=C.UTF-8 "
                                       "TERM=xterm-256color; $COMMAND; sleep 60\"; "
                                       "until t capture-pane -p | grep -q '%s'; do sleep 0.2; "
                                       "[ $((n += 1)) -lt 200 ] || exit 1; done; "
                                       "for key in %s; do sleep 1; t send-keys $key; done; sleep "
                                       "1; t capture-pane -e -N -p; t kill-server",
                                       i, PICTURES[i].awaited, PICTURES[i].keys)
                                  .text);
        FILE *out =
            status == 0
                ? fopen(makePath(SOURCE_FOLDER "/docs/images/%s.svg", PICTURES[i].name).text, "w")
                : NULL;
        if (out == NULL) {
            complain("The picture %s could not be made: %s", PICTURES[i].name, screen);
            return 1;
        }
        printScreen(out, screen);
        status = fclose(out);
    }
    closeScratch();
    return status != 0;
}
