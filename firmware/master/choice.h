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

/** Gives bits that depend on the seed and on `occasion`, in less flash than a die. The seed stays.
 */
static inline uint8_t readSeed(const Search *search, uint8_t occasion) {
    uint8_t bits = (uint8_t)(search->random + (search->random >> 16));
    bits = (uint8_t)(157U * bits + 59U * occasion);
    return (uint8_t)(bits ^ bits >> 4);
}

#endif
