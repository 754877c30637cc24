// Keeps account of the blocks that a lesson takes, if its header sends malloc and free here.
#include <stdlib.h>

#include "inside.h"

enum { MOST_BLOCKS = 4096 };

static void *blocks[MOST_BLOCKS];
static int blockCount;
static int grantsLeft = -1;
static bool hasRefused;

// The header's pragma takes these names as they stand, on any system.
VISIBLE void *watchMalloc(size_t size) __asm__("watchMalloc");
VISIBLE void *watchCalloc(size_t count, size_t size) __asm__("watchCalloc");
VISIBLE void *watchRealloc(void *block, size_t size) __asm__("watchRealloc");
VISIBLE void watchFree(void *block) __asm__("watchFree");

static bool mayGrant(void) {
    hasRefused |= grantsLeft == 0;
    return grantsLeft < 0 || (grantsLeft > 0 && grantsLeft-- > 0);
}

static void *enter(void *block) {
    if (block != NULL && blockCount < MOST_BLOCKS) {
        blocks[blockCount++] = block;
    }
    return block;
}

static void strike(const void *block) {
    for (int i = blockCount - 1; i >= 0; i--) {
        if (blocks[i] == block) {
            blocks[i] = blocks[--blockCount];
            return;
        }
    }
}

void *watchMalloc(size_t size) {
    return mayGrant() ? enter(malloc(size)) : NULL;
}

void *watchCalloc(size_t count, size_t size) {
    return mayGrant() ? enter(calloc(count, size)) : NULL;
}

void *watchRealloc(void *block, size_t size) {
    if (!mayGrant()) {
        return NULL;
    }
    strike(block);
    return enter(realloc(block, size));
}

void watchFree(void *block) {
    strike(block);
    free(block);
}

void forgetBlocks(void) {
    blockCount = 0;
    limitBlocks(-1);
}

void limitBlocks(int count) {
    grantsLeft = count;
    hasRefused = false;
}

bool wasBlockRefused(void) {
    return hasRefused;
}

void expectNoLeak(void) {
    if (blockCount > 0) {
        reportLeak(blocks[0]);
    }
}
