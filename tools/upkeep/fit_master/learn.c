// Gradient descent: guess at an example as drop_guess.c would, but with fractions, and then move
// each weight a little in the direction that would have made the guess better.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "board.h"
#include "drop_guess.h"
#include "fit.h"

enum { PASSES = 10, MOST_EXAMPLES = 4000000, SCORE_UNIT = 64, OUTPUT_UNIT = 1 << OUTPUT_SHIFT };

static const float FIRST_RATE = 0.015F;

typedef struct {
    char moves[DROP_CELLS + 1];
    float prospect; /**< for the side to move: 0 for a loss, 0.5 for a tie and 1 for a win */
} Example;

typedef struct {
    float lines[2][LINE_KINDS][PATTERNS];
    float inputs[INPUTS][NEURONS];
    float outputs[2][NEURONS];
} Model;

static float clamp(float value, float least, float most) {
    return value < least ? least : value > most ? most : value;
}

/** Changes a weight, but only as far as a byte can hold it later. */
static void nudge(float *weight, float change, float unit) {
    *weight = clamp(*weight + change, -INT8_MAX / unit, INT8_MAX / unit);
}

/** Gives the square of the error before learning. */
static float learnPosition(Model *model, const DropBoard *board, float prospect, float rate) {
    int mover = getSideToMove(board);
    uint16_t inputs[MOST_INPUTS];
    int count = listInputs(board, inputs);
    float neurons[NEURONS] = {0};
    for (int i = 0; i < count; i++) {
        for (int neuron = 0; neuron < NEURONS; neuron++) {
            neurons[neuron] += model->inputs[inputs[i]][neuron];
        }
    }
    float score = 0;
    float activities[NEURONS];
    for (int neuron = 0; neuron < NEURONS; neuron++) {
        activities[neuron] = clamp(neurons[neuron], 0, (float)MOST_ACTIVITY / SCORE_UNIT);
        score += activities[neuron] * model->outputs[mover][neuron];
    }
    float *lines[DROP_LINES];
    float signs[DROP_LINES];
    int lineCount = 0;
    for (int line = 0; line < DROP_LINES; line++) {
        const uint8_t *patterns = board->patterns[line];
        if ((patterns[0] == 0) != (patterns[1] == 0)) {
            int side = patterns[0] == 0;
            lines[lineCount] = &model->lines[side][ALL_LINES[line].kind][patterns[side]];
            signs[lineCount] = side == mover ? 1 : -1;
            score += signs[lineCount] * *lines[lineCount];
            lineCount++;
        }
    }

    float error = prospect - 1 / (1 + expf(-score));
    float change = rate * error;
    for (int i = 0; i < lineCount; i++) {
        nudge(lines[i], signs[i] * change, SCORE_UNIT);
    }
    float changes[NEURONS];
    for (int neuron = 0; neuron < NEURONS; neuron++) {
        bool isClamped = activities[neuron] != neurons[neuron];
        changes[neuron] = isClamped ? 0 : change * model->outputs[mover][neuron];
        nudge(&model->outputs[mover][neuron], change * activities[neuron], OUTPUT_UNIT);
    }
    for (int i = 0; i < count; i++) {
        for (int neuron = 0; neuron < NEURONS; neuron++) {
            nudge(&model->inputs[inputs[i]][neuron], changes[neuron], SCORE_UNIT);
        }
    }
    return error * error;
}

static DropBoard setUp(const char *moves, bool isMirrored) {
    DropBoard board = {0};
    for (const char *move = moves; *move != '\0'; move++) {
        addStone(&board, (uint8_t)(isMirrored ? '7' - *move : *move - '1'), getSideToMove(&board));
    }
    return board;
}

static bool isLegal(const char *moves) {
    int heights[DROP_COLS] = {0};
    const char *move = moves;
    while (*move >= '1' && *move <= '7' && ++heights[*move - '1'] <= DROP_ROWS) {
        move++;
    }
    return *move == '\0';
}

/** Gives 0 if a line is malformed. */
static int readExamples(Example *examples) {
    int count = 0;
    char value[3];
    for (; count < MOST_EXAMPLES && scanf("%42s %2s", examples[count].moves, value) == 2; count++) {
        examples[count].prospect = strcmp(value, "1") == 0 ? 1 : strcmp(value, "0") == 0 ? 0.5F : 0;
        if (!isLegal(examples[count].moves) ||
            (examples[count].prospect == 0 && strcmp(value, "-1") != 0)) {
            return 0;
        }
    }
    return count;
}

static void roundAll(int8_t *weights, const float *fractions, size_t count, float unit) {
    for (size_t i = 0; i < count; i++) {
        weights[i] = (int8_t)lroundf(fractions[i] * unit);
    }
}

bool learnWeights(Weights *weights) {
    static Example examples[MOST_EXAMPLES];
    static Model model;
    int count = readExamples(examples);
    if (count == 0) {
        fprintf(stderr, "The input must be what `fit_master examples` prints.\n");
        return false;
    }
    // Neurons that began alike would stay alike.
    Random random = {1};
    for (int neuron = 0; neuron < NEURONS; neuron++) {
        for (int input = 0; input < INPUTS; input++) {
            model.inputs[input][neuron] = (float)(pickBelow(&random, 101) - 50) / 1000;
        }
        model.outputs[0][neuron] = neuron % 2 == 0 ? 0.3F : -0.3F;
        model.outputs[1][neuron] = -model.outputs[0][neuron];
    }
    for (int pass = 0; pass < PASSES; pass++) {
        double errors = 0;
        for (int i = 0; i < count; i++) {
            const Example *example = &examples[pickBelow(&random, count)];
            DropBoard board = setUp(example->moves, i % 2 == 0);
            float progress = ((float)pass + (float)i / (float)count) / PASSES;
            errors += learnPosition(&model, &board, example->prospect, FIRST_RATE * (1 - progress));
        }
        fprintf(stderr, "Pass %d: the mean square error is %.4f.\n", pass + 1, errors / count);
    }
    roundAll((int8_t *)weights->lines, (float *)model.lines, sizeof weights->lines, SCORE_UNIT);
    roundAll((int8_t *)weights->inputs, (float *)model.inputs, sizeof weights->inputs, SCORE_UNIT);
    roundAll((int8_t *)weights->outputs, (float *)model.outputs, sizeof weights->outputs,
             OUTPUT_UNIT);
    return true;
}
