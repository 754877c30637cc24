// The matrix game's latency, reply time, flash and RAM, in the simulator. Times are the chip's.
#include <stdio.h>
#include <string.h>

#include "master.h"
#include "matrix_board.h"

enum { TOP_BRIGHTNESS = 5, PHASES = 24, STEP_CYCLES = 500, PULSE_MS = 125 };

static MatrixBoard board;
static int leastFreeRam = RAM_SIZE;
static bool isSound = true;

static double findLarger(double one, double other) {
    return one > other ? one : other;
}

static void powerOff(void) {
    int freeRam = measureFreeRam(&board.chip);
    leastFreeRam = freeRam < leastFreeRam ? freeRam : leastFreeRam;
    isSound = isSound && !board.hasStopped && board.chain.fault[0] == '\0';
    closeChip(&board.chip);
}

/** From a chattering press to the latch of the first frame with a new cursor or stone. */
static double timePress(MatrixPin pin) {
    uint64_t start = board.chip.avr->cycle;
    Position cursor = seeCursor(&board);
    int stones = countStonesSeen(&board);
    moveButton(&board, pin, true);
    while (isSamePlace(seeCursor(&board), cursor) && countStonesSeen(&board) == stones) {
        waitCycles(&board, STEP_CYCLES);
        if (board.hasStopped || toMilliseconds(board.chip.avr->cycle - start) > 1000) {
            return 1000;
        }
    }
    return toMilliseconds(board.chain.shownAt - start);
}

/** Times a press at the worst moments: before and during a frame of the cursor's pulse. */
static double timePressNearPulse(MatrixPin pin, int phase) {
    waitMs(&board, 40);
    for (long frames = board.chain.frameCount; board.chain.frameCount == frames;) {
        waitCycles(&board, CYCLES_PER_MILLISECOND / 4);
        if (board.hasStopped) {
            return 1000;
        }
    }
    waitCycles(&board,
               (uint64_t)((PULSE_MS - 6) * 4 + phase % PHASES) * CYCLES_PER_MILLISECOND / 4);
    double latency = timePress(pin);
    moveButton(&board, pin, false);
    return latency;
}

/** Fills a field, and times every stone and an arrow after each. */
static double measureLatency(uint8_t game, uint8_t brightness, const char *moves) {
    isSound = startMatrixGame(&board,
                              (MenuValues){.game = game, .humans = 1, .brightness = brightness}) &&
              isSound;
    Field field = makeField(PANEL_GAMES[game]);
    double worst = 0;
    Position move;
    for (int count = 0; takeMove(&field, &moves, &move); count++) {
        // Near the end, the cursor may have nowhere else to go.
        if (countCellsWith(&field, EMPTY) > field.rows) {
            worst = findLarger(worst, timePressNearPulse(count % 2 ? LEFT_PIN : UP_PIN, count));
        }
        waitMs(&board, 30);
        isSound = steerTo(&board, move) && isSound;
        worst = findLarger(worst, timePressNearPulse(ENTER_PIN, count));
        putStone(&field, move, PLAYER_1);
    }
    powerOff();
    return worst;
}

/** Plays a round against a level with the master's help, and gives the slowest reply. */
static double measureReply(uint8_t game, uint8_t level) {
    MenuValues values = {.game = game, .level = level, .starter = 1, .brightness = 2};
    isSound = startMatrixGame(&board, values) && isSound;
    Search search = {.random = game, .limit = 300};
    double worst = 0;
    while (isSound && !board.isLedOn) {
        Field field = seeField(&board, PANEL_GAMES[game]);
        int stones = countStonesSeen(&board);
        // On 8 x 8, the first player would win before the computer had much to think about.
        Position move = stones == 0 ? (Position){0, 0} : chooseMaster(&field, PLAYER_2, &search);
        isSound = steerTo(&board, move);
        uint64_t start = board.chip.avr->cycle;
        timePress(ENTER_PIN);
        holdPinLow(&board.chip, ENTER_PIN, false);
        if (!board.isLedOn) {
            isSound = awaitStones(&board, stones + 2) && isSound;
            worst = findLarger(worst, toMilliseconds(board.chain.shownAt - start));
        }
        waitMs(&board, 30);
    }
    powerOff();
    return worst;
}

static bool report(const char *what, double value, const char *unit, double target, bool isMost) {
    bool isMet = isMost ? value <= target : value >= target;
    printf("%-44s %8.*f %-5s at %s %5.0f%s\n", what, strcmp(unit, "ms") == 0, value, unit,
           isMost ? "most " : "least", target, isMet ? "" : "  MISSED");
    fflush(stdout);
    return isMet;
}

int main(void) {
    static const char *const levels[] = {"ladder", "ladder with defence", "shallow master",
                                         "full master", "novice"};
    openScratch();
    puts("The matrix game with the reference lessons, on a simulated Nano at 16 MHz");
    powerOn(&board, buildHex("nano-matrix").text, makeEmptyEeprom());
    isSound = awaitStones(&board, 1);
    bool isMet = report("flash", board.chip.flashUsed, "bytes", 24 * 1024, true);
    isMet &=
        report("reset to the first stone", toMilliseconds(board.chain.shownAt), "ms", 1000, true);
    powerOff();

    const uint8_t brightnesses[] = {DEFAULT_VALUES.brightness, TOP_BRIGHTNESS};
    for (int i = 0; i < COUNT_OF(brightnesses); i++) {
        double worst = findLarger(measureLatency(0, brightnesses[i], FILLS_THE_PANEL),
                                  measureLatency(1, brightnesses[i], DROP_TIE));
        isMet &= report(i == 0 ? "slowest press to frame, default brightness"
                               : "slowest press to frame, top brightness",
                        worst, "ms", 10, true);
    }
    for (int level = 0; level < COUNT_OF(levels); level++) {
        double worst = 0;
        for (int game = 0; game < COUNT_OF(PANEL_GAMES); game++) {
            worst = findLarger(worst, measureReply((uint8_t)game, (uint8_t)level));
        }
        isMet &= report(makeText("slowest reply, %s", levels[level]).text, worst, "ms", 1000, true);
    }
    isMet &= report("RAM free at the deepest stack", leastFreeRam, "bytes", 256, false);
    if (!isSound) {
        puts("A game did not run as it should, so these figures do not count.");
    }
    closeScratch();
    return isMet && isSound ? 0 : 1;
}
