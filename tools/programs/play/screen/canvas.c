#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base.h"
#include "screen.h"

static bool hasColour, hasBlocks;

bool openScreen(void) {
    FILE *keys = fdopen(dup(STDIN_FILENO), "r");
    FILE *terminal = fdopen(dup(STDOUT_FILENO), "w");
    if (!openDisplay(terminal, keys, &hasColour, &hasBlocks)) {
        return false;
    }
    dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
    dup2(open("log", O_WRONLY | O_CREAT | O_TRUNC, 0666), STDERR_FILENO);
    dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
    signal(SIGINT, SIG_DFL); // `inarow play` restores the terminal, however this program ends.
    set_escdelay(50);
    mouseinterval(0);
    mousemask(BUTTON1_PRESSED, NULL);
    return true;
}

void chooseColours(const Settings *settings) {
    // For terminals with 8 colours, and with 256.
    static const short STONES[][2] = {
        [RED] = {COLOR_RED, 203},  [YELLOW] = {COLOR_YELLOW, 220},   [GREEN] = {COLOR_GREEN, 77},
        [CYAN] = {COLOR_CYAN, 87}, [MAGENTA] = {COLOR_MAGENTA, 207}, [WHITE] = {COLOR_WHITE, 252}};
    bool isRich = COLORS >= 256;
    const short colours[INK_COUNT] = {[PAPER] = -1,
                                      [FRAME] = isRich ? 25 : COLOR_BLUE,
                                      [SHADE] = isRich ? 237 : COLOR_BLUE,
                                      [HOLE] = isRich ? 234 : COLOR_BLACK,
                                      [STONE_1] = STONES[settings->choices[COLOUR_1]][isRich],
                                      [STONE_2] = STONES[settings->choices[COLOUR_2]][isRich],
                                      [BRIGHT] = isRich ? 231 : COLOR_WHITE};
    for (int pair = 1; pair < INK_COUNT * INK_COUNT && hasColour; pair++) {
        init_pair((short)pair, colours[pair / INK_COUNT], colours[pair % INK_COUNT]);
    }
}

bool canPaint(void) {
    return hasColour && hasBlocks;
}

bool drawsWithLetters(void) {
    return !hasBlocks;
}

attr_t mixInks(Ink front, Ink back) {
    return hasColour ? COLOR_PAIR(front * INK_COUNT + (hasBlocks ? back : PAPER)) : A_NORMAL;
}

Ink getInkOf(Cell player) {
    return player == PLAYER_1 ? STONE_1 : STONE_2;
}

void drawPixels(int y, int x, Ink upper, Ink lower) {
    if (canPaint()) {
        bool isLower = upper == PAPER;
        attrset(isLower ? mixInks(lower, PAPER) : mixInks(upper, lower));
        mvaddstr(y, x, upper == lower ? " " : (isLower ? "▄" : "▀"));
        return;
    }
    bool isUpper = upper == STONE_1 || upper == STONE_2;
    bool isLower = lower == STONE_1 || lower == STONE_2;
    Ink ink = isUpper ? upper : lower;
    char letter[] = {findSymbol(ink == STONE_1 ? PLAYER_1 : PLAYER_2), '\0'};
    const char *const shapes[2][4] = {{" ", ".", "'", letter}, {" ", "▄", "▀", "█"}};
    attrset(mixInks(isUpper || isLower ? ink : PAPER, PAPER));
    mvaddstr(y, x, shapes[hasBlocks][2 * isUpper + isLower]);
}
