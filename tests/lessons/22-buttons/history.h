/**
 * @file
 * One example for `updateButton` is a new button's whole history: a series of looks at its contact.
 */
#ifndef HISTORY_H
#define HISTORY_H

#include "harness.h"

/** So many lines of a time line fit into an answer. */
enum { MOST_LOOKS = 30 };

/** The number of milliseconds in one turn of the clock. */
#define CLOCK_TURN (INT64_C(1) << 32)

/** One call, and what came of it. */
typedef struct {
    int64_t time; /**< never rolls over; the student's function gets the low 32 bits */
    bool isClosed;
    bool isEvent, isDown;
} Look;

typedef struct {
    bool repeats;
    bool hasNeighbour; /**< a second button is updated between the looks */
    bool showsStamps;  /**< the answer ends with the button's three times */
    int64_t closedAt, pressedAt, firedAt;
    int count;
    Look looks[MOST_LOOKS];
} History;

/** Reads looks such as `1000 closed event, 1003 open`. A bad story fails the test. */
History readStory(bool repeats, const char *story);

/** Fills in what should come of each look, and the three times after the last. */
void workOutHistory(History *history);

/** Gives the milliseconds from the latest earlier look of a kind to this one; -1 without one. */
int64_t measureSinceClosed(const History *history, int index);
int64_t measureSincePress(const History *history, int index);
int64_t measureSinceEvent(const History *history, int index);

bool wasDownBefore(const History *history, int index);

/** Puts a history into an example, and takes it out again. */
void packHistory(Example *example, const History *history);
History unpackHistory(const Example *example);

/** Makes a history the answer: as a time line, and as bits, of which bit 0 is the first look. */
void answerWithHistory(Example *example, const History *history);

extern const Diagnosis UPDATE_DIAGNOSES[];

/** Adds the tests of `hasElapsed`. */
void addElapsedTests(Suite *suite);

#endif
