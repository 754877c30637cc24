/**
 * @file
 * What the suites of all win searches share: one oracle, the sweeps and the diagnoses.
 */
#ifndef LINE_SEARCH_H
#define LINE_SEARCH_H

#include "harness.h"

/** Defines the Subject for `bool function(const Field *, Cell player)`. */
#define DEFINE_LINE_SEARCH(name, function, directions)                                             \
    static Value run_##function(Example *example) {                                                \
        return asBool(function(&example->field, example->player));                                 \
    }                                                                                              \
    static const Subject name = {.call = #function "(&field, $player)",                            \
                                 .scene = BOARD_WITH_LAST,                                         \
                                 .run = run_##function,                                            \
                                 .oracle = findLine,                                               \
                                 .isAllowed = isAfterOwnMove,                                      \
                                 .diagnoses = LINE_DIAGNOSES,                                      \
                                 .directionMask = (directions)}

/** Tells whether a search is meant to look in a direction. */
bool looksAlong(const Subject *subject, Direction direction);

Value findLine(Example *example);
bool isAfterOwnMove(const Example *example);
extern const Diagnosis LINE_DIAGNOSES[];

/** The stone in brackets is the last one, and its owner is the player. */
void expectWin(Shape shape, const char *picture);
void expectNoWin(Shape shape, const char *picture);

/** Adds the tests that go through every line of every shape, and the random games. */
void addLineSweeps(TCase *tests, const Subject *subject);

/** Adds a sample of those as one test, for a lesson that is about something else. */
void addQuickLineSweep(TCase *tests);

#endif
