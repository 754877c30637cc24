/**
 * @file
 * What a lesson must be like. `make test LESSON=` asks it of one, and the kit's tests of all.
 */
#ifndef REVIEW_H
#define REVIEW_H

#include "attempts.h"
#include "workshop.h"

typedef struct {
    const Course *course;
    const Lesson *lesson;
    FILE *out; /**< for the faults */
    int faultCount;
} Review;

/** @name What the reviews share (review.c) @{ */

/** Gives `isTrue`. If it is not, prints a fault of a file, and counts it. */
bool demand(Review *review, bool isTrue, const char *file, const char *form, ...) LIKE_PRINTF(4, 5);

/** Gives a verdict on the lesson as a student sees it. The caller frees it. */
char *writeVerdict(const Review *review, const Verdict *verdict);

/** Runs a shell script in a workshop, with `$SOURCE`, `$BUILD` and `$FOLDER`, the lesson's. */
bool runScript(const Review *review, Workshop *shop, const char *script);

/** Links the suite with the reference, as the plain Check program `build/suites/FOLDER`. */
bool buildSuiteProgram(Review *review, Workshop *shop);

/** @} @name The parts (parts.c) @{ */

/** The only review that needs nothing built. */
void reviewParts(Review *review);
void reviewStub(Review *review);

/** Returns false if it could not even be run. */
bool reviewReference(Review *review);

/** Runs the suite on its own, which also finds calls that the contract does not allow. */
void reviewSuite(Review *review);

/** @} @name The attempts (catalogue.c) @{ */

/** Adds all of the lesson's attempts to a list. Returns false at a bad edit. */
bool reviewCatalogue(Review *review, Attempts *list);
void reviewAttempt(Review *review, const Attempt *attempt);

/** Looks for diagnoses that none of the lesson's attempts in the list reaches. */
void reviewDiagnoses(Review *review, const Attempts *list);

/** @} @name The languages (languages.c) @{ */

/** Shows a verdict in each language of `po`. It must fit, and be translated if its lesson is. */
void reviewLanguages(Review *review, const char *file, const Verdict *verdict);

/** @} @name The texts (texts.c) @{ */

/** Builds and runs the code and the boards of a text, as if it were that part of the lesson. */
void reviewText(Review *review, Part part, const char *text);
/** `after` is the rest of the text (examples.c). */
void reviewExample(Review *review, const char *file, const char *code, const char *after);
void reviewTexts(Review *review);

/** @} */

#endif
