// An answer that is more than a Value: in English to compare, packed to show, and as events.
#include <ctype.h>
#include <stdarg.h>
#include <string.h>

#include "inside.h"

static Outcome *current;
static size_t packedLength;

void beginAnswer(Outcome *outcome) {
    current = outcome;
    outcome->output[0] = outcome->packed[0] = '\0';
    outcome->eventCount = 0;
    packedLength = 0;
}

void copyAnswer(Outcome *copy, const Outcome *original) {
    memcpy(copy->output, original->output, strlen(original->output) + 1);
    memcpy(copy->packed, original->packed, strlen(original->packed) + 1);
    copy->eventCount = original->eventCount;
    memcpy(copy->events, original->events, (size_t)copy->eventCount * sizeof(AnswerEvent));
}

/** Tells whether there is anything to translate: a letter that is no part of a `%d` or the like. */
static bool hasWords(const char *form) {
    for (; *form != '\0'; form += *form != '\0') {
        if (*form == '%') {
            form += 1 + strspn(form + 1, "0123456789-+ #.*hljzt");
        } else if (isalpha((unsigned char)*form)) {
            return true;
        }
    }
    return false;
}

static void addPacked(const char *piece) {
    size_t length = strlen(piece);
    if (packedLength + length + 1 < sizeof current->packed) {
        memcpy(current->packed + packedLength, piece, length + 1);
    } else {
        current->packed[0] = '\0';
    }
    packedLength += length;
}

void writeAnswer(const char *form, ...) {
    if (current == NULL) {
        return;
    }
    char piece[sizeof current->packed];
    va_list values;
    va_start(values, form);
    // A column gets its width only when it is unpacked.
    if (strstr(form, "%-") != NULL) {
        packMessage(piece, sizeof piece, form, values);
    } else {
        vsnprintf(piece, sizeof piece, form, values);
    }
    va_end(values);
    size_t length = strlen(current->output);
    unpackMessage(current->output + length, sizeof current->output - length, piece, NULL);
    if (hasWords(form)) {
        va_start(values, form);
        packMessage(piece, sizeof piece, form, values);
        va_end(values);
    }
    addPacked(piece);
}

void noteAnswerEvent(int kind, int number, int detail) {
    if (current != NULL && current->eventCount < COUNT_OF(current->events)) {
        current->events[current->eventCount++] =
            (AnswerEvent){(short)kind, (short)strlen(current->output), number, detail};
    }
}

const AnswerEvent *findAnswerEvent(const Outcome *outcome, int kind, int number) {
    for (int i = 0; i < outcome->eventCount; i++) {
        if (outcome->events[i].kind == kind && outcome->events[i].number == number) {
            return &outcome->events[i];
        }
    }
    return NULL;
}

AnswerEvent findDifferingEvent(const Outcome *outcome, const Outcome *other) {
    int place = 0;
    while (outcome->output[place] != '\0' && outcome->output[place] == other->output[place]) {
        place++;
    }
    AnswerEvent found = {.kind = -1};
    for (int i = 0; i < outcome->eventCount && outcome->events[i].place <= place; i++) {
        found = outcome->events[i];
    }
    return found;
}

void writeExampleText(Example *example, const char *form, ...) {
    va_list values;
    va_start(values, form);
    packMessage(example->text, sizeof example->text, form, values);
    va_end(values);
}
