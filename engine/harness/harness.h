/**
 * @file
 * What a lesson's Check suite is written with. docs/lesson-reference.md explains the parts.
 *
 * A suite describes each function under test as a Subject. Its tests hand Examples to the
 * `expect` functions, which make the call, compare, and keep what a verdict needs to show.
 */
#ifndef HARNESS_H
#define HARNESS_H

#include <check.h>

#include "board.h"
#include "report.h"

typedef enum { IS_NOTHING, IS_BOOL, IS_INT, IS_CHAR, IS_POSITION } ValueKind;

/** What a function returned. */
typedef struct {
    ValueKind kind;
    int number;
    Position position;
} Value;

Value asNothing(void);
Value asBool(bool truth);
Value asInt(int number);
Value asChar(char character);
Value asPosition(Position position);

/** Something that a call did, as data for the diagnoses. */
typedef struct {
    short kind;  /**< from an enum of the suite's */
    short place; /**< where in `Outcome.output` the words on it begin */
    int number, detail;
} AnswerEvent;

/** All that a call did. */
typedef struct {
    Value value;
    Example after;
    char output[ANSWER_SIZE];     /**< what it printed, or what went to writeAnswer, in English */
    char packed[4 * ANSWER_SIZE]; /**< what went to writeAnswer, as messages; empty if too long */
    int eventCount;
    AnswerEvent events[ANSWER_SIZE];
} Outcome;

typedef struct Subject Subject;

/** One call, with what it did and what it should have done. */
typedef struct {
    const Subject *subject;
    Example example;
    Outcome got;
    Outcome right;
    bool passed;
    /** These are known only for the failure that the verdict shows. */
    bool leftArray, readUnset, passesWithOtherBait, timedOut;
    bool misusedHeap; /**< by a leak, a wrong free or a use after one */
} Trial;

typedef bool (*Pattern)(const Trial *trial);

/** How much a diagnosis claims. Each claim is tested before it is made. */
typedef enum {
    THIS_CALL,     /**< the failure that is shown fits the pattern, a wrong answer */
    THIS_ACCIDENT, /**< likewise, for a call that crashed or was stopped */
    EVERY_FAILURE, /**< all failures fit, and at least a fifth of the calls that fit fail */
    EVERY_CALL,    /**< all calls fit, passed or failed */
    /** Likewise, and no failure stays one when only its field's size is made the usual one. */
    ONLY_OTHER_SIZES,
    ONLY_OTHER_NUMBERS /**< likewise, when `needed` is made 4 as well */
} Claim;

/** A kind of mistake. The first one in a Subject's list whose claim holds is given. */
typedef struct {
    const char *name; /**< for the catalogue in wrong/ and for scripts */
    Claim claim;
    Pattern among; /**< the calls that the claim is about; NULL for all */
    Pattern pattern;
    const char *text; /**< what the results show, then a question; never the code */
} Diagnosis;

#define END_OF_DIAGNOSES                                                                           \
    { NULL, THIS_CALL, NULL, NULL, NULL }

#define LOOKS(direction) (1U << (unsigned)(direction))
#define LOOKS_EVERYWHERE (LOOKS(DIRECTION_COUNT) - 1U)

/** A function under test. */
struct Subject {
    /** The call as shown. describe.c lists the placeholders, such as $player and $position. */
    const char *call;
    const char *given; /**< an optional sentence before it, filled in likewise */
    Scene scene;
    Value (*run)(Example *example);            /**< calls the student's function */
    Value (*oracle)(Example *example);         /**< does the right thing, in its own way */
    bool (*isAllowed)(const Example *example); /**< the contract's demands on a caller, or NULL */
    /** Optional: makes a call of `MOVES=`, whose `player` placed `last`. Must keep other calls. */
    void (*adaptGame)(Example *example);
    /** Where several answers are right, accepts a value and output other than the oracle's. */
    bool (*isAlsoRight)(const Trial *trial);
    const Diagnosis *diagnoses;
    const char
        *answerName;      /**< what the text from writeAnswer is, as in "gave the wrong picture" */
    bool prints;          /**< standard output is part of the answer */
    bool mayChangeUnused; /**< the cells outside the field are not compared afterwards */
    unsigned directionMask; /**< for a function that follows lines: LOOKS(RISING) and so on */
};

/** The `main` of a lesson whose kind is `program`. */
VISIBLE int runLessonProgram(void);

/** Each lesson's suite.c defines this. */
Suite *createSuite(void);

/** Adds the test case for one function to a suite. */
TCase *addSubject(Suite *suite, const Subject *subject);

/** A file of private tests defines this, and adds them to the test cases that findTests gives. */
void addPrivateTests(void);
TCase *findTests(const char *function);

/** Gives the Subject whose test is running. */
const Subject *getSubject(void);

/** Tells whether the contract of the running test's Subject allows a call. */
bool isAllowed(const Example *example);

/** Makes a field from a picture (see readPicture). A bad picture fails the test. */
Field drawField(Shape shape, const char *picture);

/** Expects the stated answer, and the oracle's effects, with each bait in the unused cells. */
void expectAnswer(Example example, Value answer);

/** Expects what the oracle does, with each bait in the unused cells. */
void expectWithAnyBait(Example example);

/** Expects what the oracle does, on the example just as it is. */
void expectRight(const Example *example);

/** Like expectRight, but a failing field is shrunk before it is shown. */
void expectRandom(const Example *example);

/** Gives a stream that depends on the run's seed. */
Random seedRandom(void);

/**
 * Plays random games on every shape, and tries the position after each move with expectRandom.
 *
 * @param games how many on each shape of up to 64 cells; a larger shape gets fewer
 * @param stopAtWin false plays on until the field is full
 */
void expectInRandomGames(int games, bool stopAtWin);

/**
 * For results that are more than a Value. A Subject's `run` and its `oracle` each put theirs into
 * words with this, and the two texts are compared and shown side by side.
 *
 * The form is what gets translated, so words go into a `%s` only as a message of message.h.
 */
void writeAnswer(const char *form, ...) __attribute__((format(printf, 1, 2)));

/** Notes what the answer's next words are about, so that no diagnosis has to read them. */
void noteAnswerEvent(int kind, int number, int detail);

/** Gives the first event with this kind and number, or NULL. */
const AnswerEvent *findAnswerEvent(const Outcome *outcome, int kind, int number);

/** Gives the event in whose words `outcome` first differs from `other`. Kind -1 is none. */
AnswerEvent findDifferingEvent(const Outcome *outcome, const Outcome *other);

/** Sets the words that `$text` stands for. The form is like writeAnswer's. */
void writeExampleText(Example *example, const char *form, ...)
    __attribute__((format(printf, 2, 3)));

/** Fails the test with a diagnosis of its own, where there is no single right answer to show. */
_Noreturn void failTest(const char *diagnosis, const char *form, ...)
    __attribute__((format(printf, 2, 3)));

/**
 * Runs `work` in a process of its own, which may read `input` and may exit. A crash or a limit in
 * there ends the test. Gives the exit status, and the beginning of what it printed.
 */
int runChild(int (*work)(void), const char *input, char *output, size_t size);

/** Tells `make trace` and `make debug` where the field lies, if the function gets a copy of it. */
void traceField(const Field *field);

/** Tells `make trace` where row 0 lies, if the student's function gets a copy of it. */
void traceRowAt(const int *row);

/** @name The heap, for a lesson whose header has the lines that x10's has (ledger.c) @{ */

/** Opens a new account of the lesson's blocks, without a limit. */
void forgetBlocks(void);

/** Lets only so many more requests for memory succeed; all of them for -1. */
void limitBlocks(int count);
bool wasBlockRefused(void);

/** Ends the test, and names the line that took it, if a block has not been freed. */
void expectNoLeak(void);

/** @} */

/** @name Patterns for any lesson @{ */
bool hasFailed(const Trial *trial);
bool saidTrue(const Trial *trial);
bool saidFalse(const Trial *trial);
bool shouldBeTrue(const Trial *trial);
bool shouldBeFalse(const Trial *trial);
bool saidTheOpposite(const Trial *trial);
bool leftTheArray(const Trial *trial);
bool neverReturned(const Trial *trial);
bool readUnusedCells(const Trial *trial);
bool changedTheField(const Trial *trial);
/** @} */

#endif
