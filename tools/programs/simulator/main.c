// Keeps the chip's time in step with the clock, and turns keys into presses.
//
//     simulator HEX matrix|lcd PANEL
//
// PANEL is three digits: serpentine or not, quarter turns, RGB or not.
#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base.h"
#include "simulator.h"

enum { FRAME_MILLISECONDS = 20, MOST_BEHIND = 100, LONG_PRESS_MILLISECONDS = 300 };

static long readClock(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static unsigned findControls(int key) {
    switch (key) {
    case KEY_LEFT:
        return LEFT;
    case KEY_RIGHT:
        return RIGHT;
    case KEY_UP:
        return UP;
    case KEY_DOWN:
        return DOWN;
    case 'm':
        return (unsigned)LEFT | RIGHT;
    default:
        return key == '\n' || key == '\r' || key == KEY_ENTER ? ENTER : 0;
    }
}

/** Returns false to quit. */
static bool obeyKey(Bench *bench, int key) {
    if (key == ' ') {
        bench->held ^= ENTER;
    } else if (findControls(key) != 0) {
        queueTap(bench, findControls(key), 0);
    } else if ((key == 'p' || key == 't') && !powerOn(bench)) {
        return false;
    }
    if (key == 't') {
        queueTap(bench, ENTER, LONG_PRESS_MILLISECONDS);
    }
    return key != 'q' && key != 'Q';
}

static void simulate(Bench *bench) {
    int speedPercent = 100;
    long reached = readClock();
    do {
        long behind = readClock() - reached;
        reached += behind;
        // On a slow machine the chip falls behind, and the keys still answer.
        long step = behind < MOST_BEHIND ? behind : MOST_BEHIND;
        runBench(bench, (int)step);
        speedPercent = (3 * speedPercent + (behind > 0 ? (int)(100 * step / behind) : 100) + 3) / 4;
        drawBench(bench, speedPercent);
        long rest = FRAME_MILLISECONDS - (readClock() - reached);
        timeout(rest > 0 ? (int)rest : 0);
    } while (obeyKey(bench, getch()));
}

int main(int argc, char **argv) {
    static Bench bench;
    readCatalogue(getenv(CATALOGUE_VARIABLE));
    if (argc != 4 || strlen(argv[3]) != 3) {
        complain("This program is started by make sim.");
        return 2;
    }
    bench.hexPath = argv[1];
    bench.hasLcd = strcmp(argv[2], "lcd") == 0;
    bench.isSerpentine = argv[3][0] == '1';
    bench.quarterTurns = argv[3][1] - '0';
    bench.isRgb = argv[3][2] == '1';
    if (!powerOn(&bench)) {
        return 2;
    }
    if (!openScreen()) {
        complain("This terminal is not known. Is the variable TERM set rightly?");
        return 2;
    }
    simulate(&bench);
    endwin();
    return 0;
}
