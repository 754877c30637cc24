#include "look_ahead.h"
#include "message.h"
#include "weigh_lines.h"

/** Not 0, so that a function which starts the count afresh is found out. */
enum { VISITED_BEFORE = 1000000 };

static long evaluations;

// The student's `visited` could hold any number. This count is out of their reach.
VISIBLE int evaluateField(const Field *field, Cell player) {
    evaluations++;
    return weighLines(field, player);
}

Example lookAhead(Example example, int depth) {
    example.depth = depth;
    example.alpha = -SCORE_LIMIT;
    example.beta = SCORE_LIMIT;
    return example;
}

void adaptSearch(Example *example) {
    if (example->alpha == example->beta) {
        passTurn(example);
        *example = lookAhead(*example, 1);
    }
}

Tree walkExample(const Example *example) {
    return walkTree(&example->field, example->player, example->depth);
}

Search startSearch(long limit) {
    evaluations = 0;
    return (Search){.random = 1, .limit = limit, .visited = VISITED_BEFORE};
}

void checkSearch(const Example *example, const Search *search, long limit) {
    int most = example->mostPositions;
    if (most == 0) {
        return;
    }
    int depth = example->depth;
    char player = getPictureSymbol(example->player);
    if (search->limit != limit) {
        failTest("changes-the-limit",
                 "Looking %d moves ahead for %c, you changed search->limit from %ld to %ld. What "
                 "will the next call find there?",
                 depth, player, limit, search->limit);
    }
    if (search->visited < VISITED_BEFORE) {
        failTest("restarts-the-count",
                 "Looking %d moves ahead for %c, you took search->visited from %d down to %ld. Do "
                 "you only ever add to it?",
                 depth, player, VISITED_BEFORE, search->visited);
    }
    long visited = search->visited - VISITED_BEFORE;
    if (visited == 0 || visited < evaluations) {
        failTest(
            "counts-too-few",
            "Looking %d moves ahead for %c, you added %ld to search->visited, and called "
            "evaluateField %ld times. Is every position counted, whichever way you return from it?",
            depth, player, visited, evaluations);
    }
    if (visited > most) {
        long all = walkExample(example).positions;
        bool hasRepeats = visited > all;
        Message question =
            hasRepeats ? makeMessage("Is each move scored only once, and counted only once?")
                       : makeMessage("Does alpha rise with your best move, and reach the next "
                                     "call? Do you stop at a move that equals beta?");
        failTest(hasRepeats ? "counts-too-many" : "prunes-too-little",
                 "Looking %d moves ahead for %c, you counted %ld positions. The whole tree has "
                 "%ld, and %d are allowed. %s",
                 depth, player, visited, all, most, question.packed);
    }
}

static void expectInPosition(Shape shape, int freeCells, int depth, Random *random) {
    expectOnce(lookAhead(makePosition(shape, freeCells, random), depth));
}

void expectOnEveryShape(int leastDepth) {
    Random random = seedRandom();
    // A search that misses its depth fails here, before a large tree can swallow it.
    for (int i = 0; i < 60; i++) {
        expectInPosition(TICTACTOE, 1 + i / 10, leastDepth + i % 5, &random);
    }
    for (int i = 0; i < SHAPE_COUNT; i++) {
        int cells = SHAPES[i].rows * SHAPES[i].cols;
        if (SHAPES[i].needed > 2) {
            expectInPosition(SHAPES[i], 4, MAX_MOVES, &random);
            expectInPosition(SHAPES[i], 12, SHAPES[i].gravity ? 3 : 2, &random);
            expectInPosition(SHAPES[i], cells - cells / 8, 1, &random);
            expectInPosition(SHAPES[i], cells, 1, &random);
        }
    }
    expectInPosition(MATRIX, 56, 2, &random);
    expectInPosition(DROP, 34, 4, &random);
}

void expectHonestCounts(void) {
    Example example = drawPosition(TICTACTOE, " O  .  . \n"
                                              " .  .  . \n"
                                              " .  . [X]");
    for (int depth = 2; depth <= 4; depth++) {
        example = lookAhead(example, depth);
        example.mostPositions = 2 * (int)walkExample(&example).positions;
        expectOnce(example);
    }
    // Here every game ends within the depth, so that no position is left to guess about.
    example = lookAhead(drawPosition(TICTACTOE, " X  O  X \n"
                                                " . [O] . \n"
                                                " O  X  . "),
                        3);
    example.mostPositions = 2 * (int)walkExample(&example).positions;
    expectOnce(example);
}
