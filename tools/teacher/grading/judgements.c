// Keeps what the workers find, in memory that they share, so that no full disk can lose any of it.
// A judgement is mostly zeros. These are left out, and so most of its room is never touched.
#include <stdatomic.h>
#include <string.h>
#include <sys/mman.h>

#include "grading.h"

enum { BLOCK_SIZE = 256, BLOCK_COUNT = sizeof(Judgement) / BLOCK_SIZE + 1 };

typedef struct {
    atomic_bool isWhole;
    bool isKept[BLOCK_COUNT];
    char kept[BLOCK_COUNT][BLOCK_SIZE]; /**< one after the other */
} Slot;

static Slot *slots;

static union {
    Judgement judgement;
    char blocks[BLOCK_COUNT][BLOCK_SIZE];
} plain;

bool reserveJudgements(int count) {
    slots = mmap(NULL, (size_t)(count + 1) * sizeof *slots, PROT_READ | PROT_WRITE,
                 MAP_SHARED | MAP_ANON, -1, 0);
    return slots != MAP_FAILED;
}

void storeJudgement(int index, const Judgement *judgement) {
    static const char ZEROS[BLOCK_SIZE];
    Slot *slot = &slots[index];
    slot->isWhole = false;
    plain.judgement = *judgement;
    for (int i = 0, count = 0; i < BLOCK_COUNT; i++) {
        slot->isKept[i] = memcmp(plain.blocks[i], ZEROS, BLOCK_SIZE) != 0;
        if (slot->isKept[i]) {
            memcpy(slot->kept[count++], plain.blocks[i], BLOCK_SIZE);
        }
    }
    slot->isWhole = true;
}

bool loadJudgement(int index, Judgement *judgement) {
    const Slot *slot = &slots[index];
    memset(&plain, 0, sizeof plain);
    for (int i = 0, count = 0; i < BLOCK_COUNT && slot->isWhole; i++) {
        if (slot->isKept[i]) {
            memcpy(plain.blocks[i], slot->kept[count++], BLOCK_SIZE);
        }
    }
    *judgement = plain.judgement;
    return slot->isWhole;
}
