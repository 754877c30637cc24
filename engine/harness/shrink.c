// Takes stones off a failing random field for as long as the call fails in the same way.
#include "inside.h"

/** A crash costs a process for each try, so shrinking one gives up after this many. */
enum { MAX_PROCESSES = 400 };

static const Subject *subject;
static Ending failure;
static int processes;

static bool stillFails(const Example *candidate) {
    if (!isAllowed(candidate)) {
        return false;
    }
    if (failure == CRASHED) {
        return processes++ < MAX_PROCESSES &&
               tryAlone(subject, candidate, PROBING, NULL) == CRASHED;
    }
    static Trial trial;
    forgetPrints();
    if (failure == TIMED_OUT) {
        return runsOutOfSteps(subject, candidate);
    }
    runTrial(&trial, subject, candidate);
    return !trial.passed && isSameValue(trial.right.value, shared->trial.right.value);
}

static bool adopt(const Example *candidate) {
    if (!stillFails(candidate)) {
        return false;
    }
    shared->smallest = *candidate;
    return true;
}

/** Removes the stone with this number, counted from the top. With gravity, those above it fall. */
static bool removeStone(Field *field, int number) {
    Position hole = {field->rows - 1 - number / field->cols, number % field->cols};
    if (peekCell(field, hole) == EMPTY) {
        return false;
    }
    if (isSamePlace(hole, field->last)) {
        field->last = NOWHERE;
    }
    for (; field->gravity && hole.row + 1 < field->rows; hole.row++) {
        field->cells[hole.row][hole.col] = field->cells[hole.row + 1][hole.col];
        if (isSamePlace((Position){hole.row + 1, hole.col}, field->last)) {
            field->last = hole;
        }
    }
    field->cells[hole.row][hole.col] = EMPTY;
    return true;
}

/** Tries to remove each stone; with `inPairs`, each two stones, for faults that need both gone. */
static bool removeSome(bool inPairs) {
    int cells = shared->smallest.field.rows * shared->smallest.field.cols;
    bool hasShrunk = false;
    for (int first = 0; first < cells; first++) {
        Example one = shared->smallest;
        if (!removeStone(&one.field, first)) {
            continue;
        }
        hasShrunk |= !inPairs && adopt(&one);
        for (int second = first + 1; inPairs && second < cells; second++) {
            Example two = one;
            if (removeStone(&two.field, second) && adopt(&two)) {
                return true;
            }
        }
    }
    return hasShrunk;
}

static bool switchGravity(bool gravity) {
    Example candidate = shared->smallest;
    if (candidate.field.gravity == gravity || (gravity && hasFloatingStone(&candidate.field))) {
        return false;
    }
    candidate.field.gravity = gravity;
    return adopt(&candidate);
}

static void shrink(void) {
    // Stones that only hold others up can go too, if the fault does not need gravity.
    while (removeSome(false) || switchGravity(false) || removeSome(true)) {
    }
    if (shared->trial.example.field.gravity) {
        switchGravity(true);
    }
}

bool shrinkFailure(Ending ending, Example *smallest) {
    subject = shared->trial.subject;
    chooseSubject(subject);
    failure = ending;
    shared->smallest = shared->trial.example;
    if (failure == CRASHED) {
        shrink();
    } else {
        runIsolated(subject, shrink, PROBING, NULL);
    }
    *smallest = shared->smallest;
    return countCellsWith(&smallest->field, EMPTY) >
           countCellsWith(&shared->trial.example.field, EMPTY);
}
