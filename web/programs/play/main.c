// The game and the arena, for web/engine/game.ts. The match is the terminal game's.
#include <stdlib.h>

#include "base.h"
#include "duel.h"
#include "guarded.h"
#include "match.h"
#include "opponents.h"
#include "stones.h"

#define COMMAND(type, name, ...)                                                                   \
    EXPORT(name) type name(__VA_ARGS__);                                                           \
    type name(__VA_ARGS__)

enum { RULES_MS = 200, MOVE_MS = 1500, DIAMETER = 15 };

static Match match;
static Bitmap stones[2];
static uint32_t chance;

/** Moves come in through this, and answers go out. It is shared, and so outlasts an accident. */
static char *text;

COMMAND(char *, getText, void) {
    return text = text != NULL ? text : shareMemory(sizeof(Text));
}

/** This is how match.c notes the move that it is about to try. */
bool writeText(const char *path, const char *content) {
    (void)path;
    formatText(text, sizeof(Text), "%s", content);
    return true;
}

COMMAND(void, learnWords, void) {
    enum { LONGEST = 1 << 16 };
    char *po = calloc(LONGEST, 1);
    FILE *file = fopen("game.po", "rb");
    fread(po, 1, LONGEST - 1, file);
    fclose(file);
    addTranslations(po);
    free(po);
}

COMMAND(void, begin, int game, int opponent, int starter, uint32_t seed) {
    allowTime(MOVE_MS);
    Text moves = makeText("%s", text);
    match.settings = (Settings){.choices = {game, opponent, starter, RED, YELLOW}};
    match.random = seed;
    startMatch(&match);
    Field field = makeField(match.shape);
    if (playMoves(&field, moves.text, match.message, sizeof match.message)) {
        replayMoves(&match, moves.text);
    }
    drawStone(&stones[0], DIAMETER, PLAYER_1);
    drawStone(&stones[1], DIAMETER, PLAYER_2);
}

COMMAND(void, move, int row, int col) {
    allowTime(RULES_MS);
    tryMove(&match, (Position){row, col});
}

COMMAND(void, click, int x, int y, int cellSize) {
    allowTime(RULES_MS);
    Position cell = findClickedCell(&match.game.field, (Grid){0, 0, cellSize, cellSize}, x, y);
    if (isOnField(&match.game.field, cell)) {
        tryMove(&match, cell);
    }
}

COMMAND(void, reply, void) {
    allowTime(MOVE_MS);
    playComputersMove(&match);
}

COMMAND(void, undo, void) {
    allowTime(RULES_MS);
    undoMove(&match);
}

COMMAND(void, next, void) {
    allowTime(RULES_MS);
    startRound(&match);
}

/** Prints a list of strings, one for each row of an array of enums. */
static void printRows(FILE *out, const int *first, int stride, int rows, int cols) {
    for (int row = 0; row < rows; row++) {
        fputs(row == 0 ? "[\"" : "\", \"", out);
        for (int col = 0; col < cols; col++) {
            int content = first[row * stride + col];
            fputc(content >= 0 && content <= 2 ? ".XO"[content] : '?', out);
        }
    }
    fputs("\"]", out);
}

/** Goes by the match's own shape, since a lesson's bug may have changed the field's. */
COMMAND(void, describe, void) {
    const Game *game = &match.game;
    const Shape *shape = &match.shape;
    FILE *out = fmemopen(text, sizeof(Text), "w");
    fprintf(out,
            "{\"board\": {\"rows\": %d, \"cols\": %d, \"needed\": %d, \"gravity\": %s, \"cells\": ",
            shape->rows, shape->cols, shape->needed, shape->gravity ? "true" : "false");
    printRows(out, (const int *)game->field.cells, MAX_COLS, shape->rows, shape->cols);
    fprintf(out, "}, \"last\": {\"row\": %d, \"col\": %d}, \"line\": [", game->field.last.row,
            game->field.last.col);
    for (int i = 0; i < match.line.length && i < MAX_COLS; i++) {
        fprintf(out, "%s{\"row\": %d, \"col\": %d}", i > 0 ? ", " : "", match.line.cells[i].row,
                match.line.cells[i].col);
    }
    for (int i = 0; i < COUNT_OF(stones); i++) {
        fputs(i == 0 ? "], \"stones\": [" : ", ", out);
        printRows(out, (const int *)stones[i].pixels, MAX_DIAMETER, DIAMETER, DIAMETER);
    }
    char moves[MOVES_SIZE];
    writeMoves(&match, match.moveCount, moves);
    fprintf(out, "], \"moves\": \"%s\", \"turn\": %d, \"winner\": %d, \"results\": [%d, %d, %d], ",
            moves, (int)game->turn, game->isOver ? (int)game->winner : -1,
            countResults(&match, EMPTY), countResults(&match, PLAYER_1),
            countResults(&match, PLAYER_2));
    fprintf(out, "\"isComputersTurn\": %s, \"message\": \"",
            isComputersTurn(&match) ? "true" : "false");
    for (const char *letter = match.message; *letter != '\0'; letter++) {
        fputc((unsigned char)*letter < ' ' || *letter == '"' || *letter == '\\' ? '\'' : *letter,
              out);
    }
    fputs("\"}", out);
    fclose(out);
}

// In the arena, the program with the references is the referee and the rival. Another, with the
// student's files, is the challenger.

/** `starts` counts how often the player has been started before, as a terminal's process is. */
COMMAND(void, startPlayer, long seed, bool isRival, unsigned starts) {
    chance = findPlayersSeed(seed, isRival) + starts;
}

/** Gives the move that follows those in `text`. */
COMMAND(const Position *, choose, int game, int opponent) {
    static Position chosen;
    allowTime(MOVE_MS);
    Field field = makeField(*GAMES[game].shape);
    playMoves(&field, text, NULL, 0);
    chosen = askOpponent(&OPPONENTS[opponent], &field, findMover(&field), &chance, 0);
    return &chosen;
}

IMPORT(askChallenger) void askChallenger(const char *moves, Position *chosen);

typedef struct {
    int game, opponent;
} Rival;

static Position askForMove(void *player, const Field *field, const char *moves) {
    (void)field;
    const Rival *rival = player;
    Position chosen = NOWHERE;
    if (rival == NULL) {
        askChallenger(moves, &chosen);
        return chosen;
    }
    writeText(NULL, moves);
    return *choose(rival->game, rival->opponent);
}

COMMAND(void, referee, int game, int opponent, long seed, long round) {
    Duel duel =
        playDuel(askForMove, NULL, &(Rival){game, opponent}, *GAMES[game].shape, seed, round);
    const char *result = duel.winner == findChallengersStone(round) ? "win" : "loss";
    formatText(text, sizeof(Text), "{\"result\": \"%s\", \"isForfeited\": %s, \"moves\": \"%s\"}",
               duel.winner == EMPTY ? "tie" : result, duel.isForfeited ? "true" : "false",
               duel.moves);
}
