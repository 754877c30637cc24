#include "harness.h"

bool hasFailed(const Trial *trial) {
    return !trial->passed;
}

bool saidTrue(const Trial *trial) {
    return trial->got.value.number != 0;
}

bool saidFalse(const Trial *trial) {
    return !saidTrue(trial);
}

bool shouldBeTrue(const Trial *trial) {
    return trial->right.value.number != 0;
}

bool shouldBeFalse(const Trial *trial) {
    return !shouldBeTrue(trial);
}

bool saidTheOpposite(const Trial *trial) {
    return saidTrue(trial) != shouldBeTrue(trial);
}

bool leftTheArray(const Trial *trial) {
    return trial->leftArray;
}

bool neverReturned(const Trial *trial) {
    return trial->timedOut;
}

bool readUnusedCells(const Trial *trial) {
    return trial->passesWithOtherBait;
}
