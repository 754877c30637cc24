#include <stdlib.h>
#include <string.h>

#include "base.h"
#include "display.h"
#include "simulator.h"

enum { SIDE = 8, LED_WIDTH = 4, LEAST_LINES = 22, LEAST_COLUMNS = 72, LCD_PAIR = 255 };

static bool hasColour, hasUnicode;

bool openScreen(void) {
    if (!openDisplay(stdout, stdin, &hasColour, &hasUnicode)) {
        return false;
    }
    for (short colour = 0; hasColour && colour < COLORS && colour < 232; colour++) {
        init_pair((short)(colour + 1), colour, -1);
    }
    if (hasColour && COLORS >= 256) {
        init_pair(LCD_PAIR, 16, 151);
    }
    return true;
}

/** An eye finds even a faint LED bright, so the scale is steep at its dark end. */
static int findShade(uint8_t channel) {
    return (channel > 0) + (channel > 2) + (channel > 7) + (channel > 14) + (channel > 19);
}

/** Gives a bit for each strong channel, in the order of a terminal's eight colours. */
static int findHue(Light light) {
    int most = light.red > light.green ? light.red : light.green;
    most = light.blue > most ? light.blue : most;
    return (2 * light.red > most) + 2 * (2 * light.green > most) + 4 * (2 * light.blue > most);
}

static attr_t findStyle(Light light) {
    // Pure blue is hard to see on a dark screen, so it gets some green.
    int green =
        light.red == 0 && light.green == 0 ? findShade(light.blue) / 2 : findShade(light.green);
    int rich = 16 + 36 * findShade(light.red) + 6 * green + findShade(light.blue);
    return hasColour ? COLOR_PAIR(1 + (COLORS >= 256 ? rich : findHue(light))) : A_NORMAL;
}

/** Each LED carries the first letter of its colour, for those who cannot see that. */
static void drawLed(int y, int x, Light light) {
    char letter = ".RGYBMCW"[findHue(light)];
    attrset(letter == '.' ? A_DIM : findStyle(light));
    if (letter != '.' && hasUnicode) {
        mvaddstr(y, x, "███");
        mvaddstr(y + 1, x, "▀▀▀");
        attron(A_REVERSE);
    }
    mvaddch(y, x + 1, (chtype)letter);
}

static void drawPanel(const Bench *bench) {
    for (int row = 0; row < SIDE; row++) {
        int y = 2 + 2 * (SIDE - 1 - row);
        for (int col = 0; col < SIDE; col++) {
            drawLed(y, 5 + LED_WIDTH * col, seePanel(bench, row, col));
        }
        attrset(A_DIM);
        mvprintw(y, 2, "%d", row + 1);
        mvprintw(2 + 2 * SIDE, 6 + LED_WIDTH * row, "%c", 'a' + row);
    }
    int x = 9 + LED_WIDTH * SIDE;
    bool isLit = isOutput(&bench->chip, LED_PIN) && isPortBitSet(&bench->chip, LED_PIN);
    attrset(isLit ? findStyle((Light){255, 0, 0}) | A_BOLD | A_REVERSE : A_NORMAL);
    mvprintw(2, x, " D8: %s ", isLit ? "on " : "off");
    attrset(A_NORMAL);
    if (bench->chain.frameCount > 0) {
        mvprintw(4, x, " Panel: %d mA", measureMilliamps(&bench->chain));
    }
    static const struct {
        Control control;
        int y, x;
        const char *label;
    } BUTTONS[] = {{UP, 7, 8, "[ up ]"},
                   {LEFT, 9, 0, "[left]"},
                   {ENTER, 9, 7, "[enter]"},
                   {RIGHT, 9, 15, "[right]"},
                   {DOWN, 11, 8, "[down]"}};
    for (int i = 0; i < COUNT_OF(BUTTONS); i++) {
        attrset((bench->pressed & BUTTONS[i].control) != 0 ? A_REVERSE : A_NORMAL);
        mvaddstr(BUTTONS[i].y, x + BUTTONS[i].x, BUTTONS[i].label);
    }
}

/** Gives a bit for each dark pixel of a block, column by column. */
static unsigned readPixels(const Lcd *lcd, int x, int y, int width, int height) {
    unsigned bits = 0;
    for (int i = 0; i < width * height; i++) {
        bits |= (unsigned)isLcdPixelDark(lcd, x + i / height, y + i % height) << (unsigned)i;
    }
    return bits;
}

/** A character shows 1 x 2 pixels where there is room, else 2 x 4 as Braille, or 2 x 3 in ASCII. */
static void drawLcd(const Lcd *lcd) {
    static const char *const HALVES[] = {" ", "▀", "▄", "█"};
    bool isLarge = COLS >= LCD_WIDTH + 2 && LINES >= LCD_HEIGHT / 2 + 5;
    int width = isLarge ? 1 : 2;
    int height = isLarge ? 2 : 3 + hasUnicode;
    attrset(hasColour && COLORS >= 256 ? COLOR_PAIR(LCD_PAIR) : A_NORMAL);
    for (int y = 0; y < LCD_HEIGHT; y += height) {
        move(2 + y / height, 1);
        for (int x = 0; x < LCD_WIDTH; x += width) {
            unsigned bits = readPixels(lcd, x, y, width, height);
            unsigned dots = (bits & 0x87U) | (bits >> 1U & 0x38U) | (bits << 3U & 0x40U);
            if (!hasUnicode) {
                addch((chtype) " .+#"[(__builtin_popcount(bits) * 3 + width * height - 1) /
                                      (width * height)]);
            } else if (isLarge) {
                addstr(HALVES[bits]);
            } else {
                printw("\xE2%c%c", 0xA0U + dots / 64, 0x80U + dots % 64);
            }
        }
    }
    attrset(A_NORMAL);
    mvprintw(2 + LCD_HEIGHT / height, 1, "Contrast %d%s", lcd->contrast,
             isLarge ? "" : "      A window of 86 x 29 shows it larger.");
}

void drawBench(const Bench *bench, int speedPercent) {
    erase();
    attrset(A_BOLD);
    if (LINES < LEAST_LINES || COLS < LEAST_COLUMNS) {
        printw("Window too small\nNeeds %d x %d\nq quits", LEAST_COLUMNS, LEAST_LINES);
        return;
    }
    const char *name = strrchr(bench->hexPath, '/');
    mvprintw(0, 1, "%.30s on a simulated Nano", name != NULL ? name + 1 : bench->hexPath);
    attrset(A_DIM);
    printw("   %.1f s", (double)bench->elapsed / CYCLES_PER_MILLISECOND / 1000);
    if (speedPercent < 90) {
        printw(" at %d%% speed", speedPercent);
    }
    if (contains(bench->hexPath, "firmware/finished/")) {
        mvaddstr(LINES - 4, 1, "This is the finished game from firmware/finished, not your code.");
    }
    if (bench->hasLcd) {
        drawLcd(&bench->lcd);
    } else {
        drawPanel(bench);
    }
    const char *fault = bench->hasLcd ? bench->lcd.fault : bench->chain.fault;
    fault = bench->hasStopped ? "The program has crashed or ended. p starts it again." : fault;
    attrset(A_REVERSE);
    mvaddstr(LINES - 3, 1, fault != NULL ? fault : "");
    attrset(A_DIM);
    bool hasMenu = contains(bench->hexPath, "nano-matrix");
    mvprintw(LINES - 2, 1, "%s   Space: hold Enter, let go   %s",
             bench->hasLcd ? "arrows: the stick   Enter: a press" : "arrows, Enter: a tap",
             hasMenu ? "m: menu" : "");
    mvprintw(LINES - 1, 1, "p: power off and on   %sq: quit", hasMenu ? "t: wiring test   " : "");
}
