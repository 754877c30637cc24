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

static int drawButton(const Bench *bench, Control control, int y, int x, const char *label) {
    return drawText(y, x, (bench->pressed & control) != 0 ? A_REVERSE : A_NORMAL, "%s", label);
}

static void drawButtons(const Bench *bench, int x) {
    // Translators: A button. It, [enter] and [right] have 29 characters between them.
    int middle = drawButton(bench, LEFT, 9, x, translate("[left]")) + 1;
    int right = drawButton(bench, ENTER, 9, middle, translate("[enter]")) + 1;
    drawButton(bench, RIGHT, 9, right, translate("[right]"));
    drawButton(bench, UP, 7, middle + 1, translate("[ up ]"));
    drawButton(bench, DOWN, 11, middle + 1, translate("[down]"));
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
    attr_t style = isLit ? findStyle((Light){255, 0, 0}) | A_BOLD | A_REVERSE : A_NORMAL;
    // Translators: The LED at pin D8.
    drawText(2, x, style, " %s ",
             padText(isLit ? translate("D8: on") : translate("D8: off"), -7).text);
    if (bench->chain.frameCount > 0) {
        drawText(4, x + 1, A_NORMAL, "Panel: %d mA", measureMilliamps(&bench->chain));
    }
    drawButtons(bench, x);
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
    int end = drawText(2 + LCD_HEIGHT / height, 1, A_NORMAL, "Contrast %d", lcd->contrast);
    if (!isLarge) {
        drawText(2 + LCD_HEIGHT / height, end + 6, A_NORMAL,
                 // Translators: At most 52 characters.
                 "A window of 86 x 29 shows it larger.");
    }
}

static void drawKeys(const Bench *bench) {
    bool hasMenu = contains(bench->hexPath, "nano-matrix");
    int end = drawText(LINES - 2, 1, A_DIM,
                       bench->hasLcd
                           // Translators: At most 78 characters.
                           ? N_("arrows: the stick   Enter: a press   Space: hold Enter, let go")
                           // Translators: At most 66 characters.
                           : N_("arrows, Enter: a tap   Space: hold Enter, let go"));
    if (hasMenu) {
        // Translators: The key stays the same. At most 10 characters.
        drawText(LINES - 2, end + 3, A_DIM, "m: menu");
    }
    drawText(LINES - 1, 1, A_DIM,
             hasMenu
                 // Translators: The keys stay the same. At most 70 characters.
                 ? N_("p: power off and on   t: wiring test   q: quit")
                 : N_("p: power off and on   q: quit"));
}

void drawBench(const Bench *bench, int speedPercent) {
    erase();
    if (LINES < LEAST_LINES || COLS < LEAST_COLUMNS) {
        drawText(0, 0, A_BOLD, "Window too small");
        drawText(1, 0, A_BOLD, "Needs %d x %d", LEAST_COLUMNS, LEAST_LINES);
        drawText(2, 0, A_BOLD, "q quits");
        return;
    }
    int end = drawText(0, 1, A_BOLD, "%.30s on a simulated Nano", findBaseName(bench->hexPath));
    drawText(0, end + 3, A_DIM,
             // Translators: How long the chip has run. At most 28 characters.
             speedPercent < 90 ? N_("%.1f s at %d%% speed") : "%.1f s",
             (double)bench->elapsed / CYCLES_PER_MILLISECOND / 1000, speedPercent);
    if (contains(bench->hexPath, "firmware/finished/")) {
        drawText(LINES - 4, 1, A_DIM,
                 // Translators: At most 78 characters.
                 "This is the finished game from firmware/finished, not your code.");
    }
    if (bench->hasLcd) {
        drawLcd(&bench->lcd);
    } else {
        drawPanel(bench);
    }
    const char *fault = bench->hasLcd ? bench->lcd.fault : bench->chain.fault;
    if (bench->hasStopped) {
        // Translators: The key stays the same. At most 78 characters.
        fault = translate("The program has crashed or ended. p starts it again.");
    }
    drawText(LINES - 3, 1, A_REVERSE, "%s", fault != NULL ? fault : "");
    drawKeys(bench);
}
