// How well the opponents play, and what the master takes on a simulated Nano.
#include "master.h"

#include <stdlib.h>
#include <string.h>

#include "copy.h"
#include "trials.h"

enum { MOST_POSITIONS = 1000, LEAST_KEPT = 88, LATEST_MATRIX_WIN = 6, RANDOM_FIELDS = 12 };

/** Indexed like `GAMES`: the slowest positions that a search for such has turned up. */
static const char *const SLOW_GAMES[GAME_COUNT][3] = {
    {"14554425552274", "446316476434", "556427715245152"},
    {"c7f8a4h8", "e8a6h5"},
    {""},
    {"e8h5d7b3d8a6g7a5", "d7a6h7a5e7h8"}};

typedef struct {
    char moves[43];
    int scores[7];
} Solved;

static Solved solved[MOST_POSITIONS];
static int solvedCount;

static bool readPositions(void) {
    char *text = readFile(makePath("%s/tests/positions/drop-7x6.txt", getenv("SOURCE")).text, NULL);
    FILE *games = fopen(makePath("%s/games", getenv("SCRATCH")).text, "w");
    for (char *next = text;
         text != NULL && games != NULL && *next != '\0' && solvedCount < MOST_POSITIONS;) {
        Solved *position = &solved[solvedCount++];
        int length = (int)strcspn(next, " ");
        SET_TEXT(position->moves, "%.*s", length, next);
        fprintf(games, "%s\n", position->moves);
        next += length;
        for (int col = 0; col < DROP.cols; col++) {
            position->scores[col] = (int)strtol(next, &next, 10);
        }
        next += strspn(next, "\r\n");
    }
    free(text);
    return games != NULL && fclose(games) == 0 && solvedCount > 0;
}

static int findSign(int score) {
    return (score > 0) - (score < 0);
}

static bool keepsValue(const Solved *position, int col) {
    bool keeps = col >= 0 && col < DROP.cols;
    for (int other = 0; other < DROP.cols && keeps; other++) {
        keeps = findSign(position->scores[col]) >= findSign(position->scores[other]);
    }
    return keeps;
}

/** Prints an opponent's kept shares, and gives the lower one. */
static double measureShares(const char *opponent, const char *options) {
    char command[256];
    SET_TEXT(command,
             "cd \"$SOURCE\" && \"$BUILD/inarow\" move --game drop --from solutions "
             "--opponent %s %s < \"$SCRATCH/games\"",
             opponent, options);
    int status = 0;
    const char *line = runShell(&status, command);
    if (status != 0 || countLines(line) != solvedCount) {
        complain("%s did not answer every position:\n%.500s", opponent, line);
        exit(2);
    }
    int kept[2] = {0, 0};
    int all[2] = {0, 0};
    for (int i = 0; i < solvedCount; i++, line = skipLine(line)) {
        kept[i % 2] += keepsValue(&solved[i], line[0] - '1');
        all[i % 2]++;
    }
    double odd = 100.0 * kept[0] / all[0];
    double even = 100.0 * kept[1] / all[1];
    printf("  %-15s %-10s %9.1f%% %9.1f%%\n", opponent, options, even, odd);
    return even < odd ? even : odd;
}

static Field setUpGame(Shape shape, const char *moves) {
    Field field = makeField(shape);
    char problem[200];
    if (!playMoves(&field, moves, problem, sizeof problem)) {
        complain("%s", problem);
        exit(2);
    }
    return field;
}

/** Raises `worst` to this move's figures. Tells whether all moves so far were in time. */
static bool noteWorst(ChipMove *worst, const char *probe, Field field, long limit) {
    ChipMove move = askProbe(probe, &field, limit);
    worst->hasAnswered = worst->hasAnswered && move.hasAnswered;
    worst->milliseconds =
        move.milliseconds > worst->milliseconds ? move.milliseconds : worst->milliseconds;
    worst->ram = move.ram > worst->ram ? move.ram : worst->ram;
    worst->flash = move.flash;
    return worst->hasAnswered && worst->milliseconds <= MOST_MILLISECONDS;
}

/** Stops at the first move that takes too long, and then gives a `hasAnswered` of false. */
static ChipMove findWorst(const char *probe, int game, long limit) {
    Shape shape = getNanoShape(game);
    ChipMove worst = {.hasAnswered = true};
    bool isInTime = true;
    for (int i = 0; i < COUNT_OF(SLOW_GAMES[game]) && SLOW_GAMES[game][i] != NULL && isInTime;
         i++) {
        isInTime = noteWorst(&worst, probe, setUpGame(shape, SLOW_GAMES[game][i]), limit);
    }
    Random random = {1};
    for (int i = 0; i < RANDOM_FIELDS && isInTime; i++) {
        int stones = i * shape.rows * shape.cols * 3 / 4 / RANDOM_FIELDS;
        isInTime = noteWorst(&worst, probe, makeCalmField(shape, stones, &random), limit);
    }
    worst.hasAnswered = isInTime;
    return worst;
}

static void printWorst(const char *probe, int game, long limit, ChipMove worst) {
    printf("  %-11s %-10s %6ld %6.0f %6d %6d\n", probe, GAMES[game].name, limit, worst.milliseconds,
           worst.flash, worst.ram);
}

static bool measureMasterOnChip(void) {
    printf("The worst case on a simulated Nano, for the whole probe\n%31s %6s %6s %6s\n"
           "  %-29s %6d %6d %6d\n",
           "limit", "ms", "flash", "RAM", "target", MOST_MILLISECONDS, MOST_FLASH, MOST_RAM);
    bool fits = true;
    for (int game = 0; game < GAME_COUNT; game++) {
        Field field = makeField(getNanoShape(game));
        ChipMove worst = findWorst("master", game, findNanoEffort(&field));
        printWorst("master", game, findNanoEffort(&field), worst);
        fits = fits && worst.hasAnswered && worst.flash <= MOST_FLASH && worst.ram <= MOST_RAM;
    }
    return fits;
}

/** Gives the greatest depth at which alpha-beta answers in `drop` within the master's time. */
static int measureAlphaBetaOnChip(void) {
    int depth = 0;
    ChipMove deepest = {0};
    for (ChipMove worst; (worst = findWorst("alpha-beta", 0, depth + 1)).hasAnswered; depth++) {
        deepest = worst;
    }
    printWorst("alpha-beta", 0, depth, deepest);
    return depth;
}

static bool measureStrength(int depth) {
    static const char *const OTHERS[] = {"random",         "blocker", "open-lines", "ladder",
                                         "ladder-defence", "negamax", "alpha-beta"};
    printf("\nMoves that keep the value, in %d solved positions of drop\n%39s %10s\n", solvedCount,
           "even lines", "odd lines");
    for (int i = 0; i < COUNT_OF(OTHERS); i++) {
        measureShares(OTHERS[i], "");
    }
    printf("In the Nano's time; the master's target is %d%%, and it was tuned on the odd lines\n",
           LEAST_KEPT);
    char options[32];
    SET_TEXT(options, "--limit %d", depth);
    measureShares("alpha-beta", options);
    return measureShares("master", "") >= LEAST_KEPT;
}

static bool proveMatrix(void) {
    Record record = walkDefences(MATRIX, PLAYER_1, LATEST_MATRIX_WIN);
    printf("\nThe master moves first in matrix, against every defence; the target is stone %d\n"
           "  %ld games won, the longest by stone %d; %ld not won by then\n",
           LATEST_MATRIX_WIN, record.won, record.latestWin, record.lost + record.undecided);
    return record.lost + record.undecided == 0;
}

int main(void) {
    openScratch();
    if (!readPositions()) {
        complain("tests/positions/drop-7x6.txt cannot be read.");
        return 2;
    }
    bool fits = measureMasterOnChip();
    bool isStrong = measureStrength(measureAlphaBetaOnChip());
    bool isProved = proveMatrix();
    closeScratch();
    printf("%s%s%s", fits ? "" : "MISSED: the master does not fit the Nano.\n",
           isStrong ? "" : "MISSED: the master keeps too few values.\n",
           isProved ? "" : "MISSED: the master can be held off in matrix.\n");
    return fits && isStrong && isProved ? 0 : 1;
}
