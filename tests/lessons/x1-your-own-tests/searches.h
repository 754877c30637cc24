/**
 * @file
 * The searches on which a student's suite is tried, and what comes of it.
 */
#ifndef SEARCHES_H
#define SEARCHES_H

#include "harness.h"
#include "message.h"

/** Every board that reaches a search keeps the contract, so its player is that of `last`. */
typedef bool (*WinSearch)(const Field *field);

typedef struct {
    WinSearch search;
    const char *name; /**< of the diagnosis */
    const char *clue;
} Fault;

enum { CORRECT_COUNT = 3, FAULT_COUNT = 12 };

// searches.c
extern const WinSearch CORRECT_SEARCHES[CORRECT_COUNT];
extern const Fault FAULTS[FAULT_COUNT];

enum { NAME_SIZE = 64 };

/** What all runs of the student's suite have shown. */
typedef struct {
    bool isComplete;
    char objectionName[48];       /**< the diagnosis, if the suite earns nothing */
    char objection[MESSAGE_SIZE]; /**< packed */
    bool isExposed[FAULT_COUNT];
    char misled[FAULT_COUNT][NAME_SIZE]; /**< a test that got a wrong answer, or nothing */
    char printed[2000];
} Findings;

// trials.c
/** Tries the student's suite on every search. `findings` must lie in shared memory. */
void tryAllSearches(Findings *findings);
/** Gives the running test's name, or NULL between tests. */
const char *getRunningTest(void);
/** Asks the search whose turn it is. */
bool askSearch(const Field *field);
/** Ends the trials: the student's suite earns nothing, for this reason. */
_Noreturn void object(const char *diagnosis, const char *form, ...)
    __attribute__((format(printf, 2, 3)));

#endif
