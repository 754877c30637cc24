/**
 * @file
 * For functions that must tell whether a column or a position exists: numbers to try them with,
 * and the usual mistakes. The patterns look at `Example.position` and at a true or false answer.
 */
#ifndef LIMITS_OF_FIELD_H
#define LIMITS_OF_FIELD_H

#include "harness.h"

/** 0 to 17, small negative numbers, and huge ones that look small in a narrower type. */
enum { TRICKY_NUMBER_COUNT = 28 };
int getTrickyNumber(int index);

/** Tries every tricky column, or position, on a field. Calls that the contract forbids are left
 * out. */
void expectInEveryColumn(Example example);
void expectAtEveryPosition(Example example);

/** Piles up each column of each shape, with gravity, and tries that column at every height. */
void expectAtEveryHeight(void);
bool hasGravity(const Example *example);

bool isCountedFromOne(const Trial *trial);
bool isJustBeyondField(const Trial *trial);
bool isFarBeyondField(const Trial *trial);
bool isEmptyFirstColumn(const Trial *trial);
bool hasUsualSize(const Trial *trial);
bool isNegative(const Trial *trial);
bool isOnFirstLane(const Trial *trial);
bool isOnLastLane(const Trial *trial);
bool passesOnSquareFields(const Trial *trial);
bool passesOnUsualSize(const Trial *trial);
bool isOutsideTheField(const Trial *trial);

/** Calls the oracle, so it is not for a function that prints. */
bool confusesWidthAndHeight(const Trial *trial);

// clang-format off
/** For a function that takes a field. */
#define SIZE_DIAGNOSES                                                                             \
    {"size-written-in", ONLY_OTHER_SIZES, NULL, passesOnUsualSize,                                       \
     "You are right on the usual field, but not on this one. Where does your code get the size "   \
     "from?"},                                                                                     \
    {"width-height-confused", EVERY_CALL, NULL, confusesWidthAndHeight,                            \
     "Your mistakes fit a mix-up of width and height. Which size limits the row, and which the "   \
     "column?"}

/**
 * For a function that takes a column. The example's `position.row` is 0.
 *
 * The suite must try a column in the middle before column 0.
 */
#define COLUMN_REFUSAL_DIAGNOSES                                                                   \
    {"refuses-the-first", THIS_CALL, saidFalse, isEmptyFirstColumn,                                \
     "You refuse column 0. Which is the lowest number that a column can have?"},                   \
    {"refuses-the-last", EVERY_FAILURE, shouldBeTrue, isOnLastLane,                                \
     "The only column that you wrongly refuse is the last. What does your comparison say to its "  \
     "number?"}

/**
 * Adds the numbers that are wrongly accepted.
 *
 * The suite must try a number far past the edge before the one just past it. A single call then
 * tells a slip by one from a missing limit, even in code that crashes on other calls.
 */
#define COLUMN_LIMIT_DIAGNOSES                                                                     \
    {"counted-from-1", EVERY_CALL, NULL, isCountedFromOne,                                         \
     "Your answers would be right if the leftmost column were number 1. Which number has it?"},    \
    COLUMN_REFUSAL_DIAGNOSES,                                                                      \
    {"accepts-far-beyond", THIS_CALL, saidTrue, isFarBeyondField,                                  \
     "You accept a number well past the last column. What tells your code where this field "       \
     "ends?"},                                                                                     \
    {"accepts-one-beyond", THIS_CALL, saidTrue, isJustBeyondField,                                 \
     "You accept the number just after the last column. If the first column is 0, which is the "   \
     "last?"},                                                                                     \
    {"accepts-negative", THIS_CALL, saidTrue, isNegative,                                          \
     "You accept a negative number as a column. A range has two ends: do you test both?"}
// clang-format on

#endif
