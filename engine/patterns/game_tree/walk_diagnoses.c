#include <assert.h>
#include <string.h>

#include "game_tree.h"

static bool hasNoLastStone(const Trial *trial) {
    return isSamePlace(trial->example.field.last, NOWHERE);
}

static bool changedCells(const Trial *trial) {
    return memcmp(trial->got.after.field.cells, trial->example.field.cells,
                  sizeof trial->example.field.cells) != 0;
}

static bool changedLast(const Trial *trial) {
    return !isSamePlace(trial->got.after.field.last, trial->example.field.last);
}

static const Diagnosis WALK_DIAGNOSES[] = {
    {"no-last-stone", THIS_ACCIDENT, hasNoLastStone, leftTheArray,
     "This field is empty, so last is {-1, -1}. Do you call a function that starts its work at "
     "the last stone?"},
    {"walk-too-long", THIS_ACCIDENT, NULL, neverReturned,
     "Does each call get a smaller task than its caller had? And is each move tried only once?"},
    {"move-not-taken-back", THIS_CALL, NULL, changedCells,
     "The stones are not as they were before the call. Is every move that you try taken back, "
     "whichever way the function ends?"},
    {"last-not-restored", THIS_CALL, NULL, changedLast,
     "The stones are as they were, but last is not. Which two things does a move change?"},
    END_OF_DIAGNOSES,
};

const Diagnosis *joinDiagnoses(DiagnosisList *list, const Diagnosis *first,
                               const Diagnosis *second) {
    const Diagnosis *parts[] = {WALK_DIAGNOSES, first, second};
    int count = 0;
    for (int i = 0; i < COUNT_OF(parts); i++) {
        for (const Diagnosis *next = parts[i]; next != NULL && next->name != NULL; next++) {
            assert(count + 1 < COUNT_OF(list->entries));
            list->entries[count++] = *next;
        }
    }
    list->entries[count] = (Diagnosis)END_OF_DIAGNOSES;
    return list->entries;
}

bool walkWithoutGravity(const Example *example, int depth, Tree *tree) {
    Field field = example->field;
    if (!field.gravity || countCellsWith(&field, EMPTY) > 8) {
        return false;
    }
    field.gravity = false;
    *tree = walkTree(&field, example->player, depth);
    return true;
}
