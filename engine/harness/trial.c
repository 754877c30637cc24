// One call of the student's function, compared with the oracle's.
#include <stdlib.h>
#include <string.h>

#include "inside.h"

Value asNothing(void) {
    return (Value){.kind = IS_NOTHING};
}

Value asBool(bool truth) {
    return (Value){.kind = IS_BOOL, .number = truth};
}

Value asInt(int number) {
    return (Value){.kind = IS_INT, .number = number};
}

Value asChar(char character) {
    return (Value){.kind = IS_CHAR, .number = (unsigned char)character};
}

Value asPosition(Position position) {
    return (Value){.kind = IS_POSITION, .position = position};
}

bool isSameValue(Value first, Value second) {
    return first.number == second.number && isSamePlace(first.position, second.position);
}

Example *getLiveExample(void) {
    // On the heap, where AddressSanitizer fences it in.
    static Example *live;
    if (live == NULL) {
        live = malloc(sizeof *live);
    }
    return live;
}

static bool isSameField(const Field *first, const Field *second) {
    return first->rows == second->rows && first->cols == second->cols &&
           first->needed == second->needed && first->gravity == second->gravity &&
           isSamePlace(first->last, second->last) &&
           memcmp(first->cells, second->cells, sizeof first->cells) == 0;
}

bool isSameOutcome(const Outcome *got, const Outcome *right) {
    return isSameValue(got->value, right->value) && strcmp(got->output, right->output) == 0 &&
           isSamePlace(got->after.position, right->after.position) &&
           isSamePlace(got->after.other, right->after.other) &&
           isSameField(&got->after.field, &right->after.field);
}

/** Spaces at the end of a line cannot be seen, so they do not count. */
static void trimLines(char *text) {
    char *end = text;
    for (const char *next = text; *next != '\0'; next++) {
        char following = next[strspn(next, " \r")];
        if ((*next != ' ' && *next != '\r') || (following != '\n' && following != '\0')) {
            *end++ = *next;
        }
    }
    *end = '\0';
}

static void takeOutput(const Subject *subject, char *output) {
    flushPrints();
    if (subject->prints) {
        takeAnswer(output);
        trimLines(output);
    }
}

void runTrial(Trial *trial, const Subject *subject, const Example *example) {
    trial->subject = subject;
    trial->example = *example;
    trial->passed = false;

    beginAnswer(&trial->right);
    trial->right.after = *example;
    trial->right.value = subject->oracle(&trial->right.after);
    takeOutput(subject, trial->right.output);

    Example *live = getLiveExample();
    *live = *example;
    beginAnswer(&trial->got);
    traceField(&live->field);
    beginCall();
    trial->got.value = subject->run(live);
    endCall();
    traceField(NULL);
    takeOutput(subject, trial->got.output);
    stopIfInputWasRead(false);
    trial->got.after = *live;
    if (subject->mayChangeUnused) {
        copyUnusedCells(&trial->got.after.field, &example->field);
    }
    if (subject->isAlsoRight != NULL && subject->isAlsoRight(trial)) {
        trial->right.value = trial->got.value;
        copyAnswer(&trial->right, &trial->got);
    }
    trial->passed = isSameOutcome(&trial->got, &trial->right);
}

bool changedTheField(const Trial *trial) {
    return !isSameField(&trial->got.after.field, &trial->example.field);
}
