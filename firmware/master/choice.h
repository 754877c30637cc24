/**
 * @file
 * What the master's two searches have in common.
 */
#ifndef CHOICE_H
#define CHOICE_H

#include <stdint.h>

#include "random_move.h"

/** A win scores `VICTORY`, less the moves that lead to it. No guess reaches `CERTAIN`, so every
 * score fits the Nano's 16-bit `int`. */
enum { VICTORY = 30000, CERTAIN = 29000 };

typedef struct {
    uint8_t move;
    int score; /**< for the side to move */
} Choice;

static inline long getEffort(const Search *search) {
    return search->limit > 0 ? search->limit : 0;
}

static inline void countVisits(Search *search, long effortLeft) {
    search->visited += getEffort(search) - (effortLeft > 0 ? effortLeft : 0);
}

/** Gives a number below `sides` that depends on the seed and on `occasion`. The seed stays. */
static inline uint8_t readSeed(const Search *search, uint8_t occasion, uint8_t sides) {
    Search dice = {search->random + occasion, 0, 0};
    return (uint8_t)rollDie(&dice, sides);
}

#endif
