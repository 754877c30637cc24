/**
 * @file
 * What the parts of the harness share. Suites do not include this.
 */
#ifndef INSIDE_H
#define INSIDE_H

#include "harness.h"
#include "host.h"

enum { MAX_SUBJECTS = 6, MAX_DIAGNOSES = 128 };

/** The calls that a claim is tested on. */
typedef enum { ALL_FIELDS, USUAL_FIELD, SCOPE_COUNT } Scope;

typedef struct {
    bool isOpen; /**< nothing has refuted the claim so far */
    int fitting, failing;
} Tally;

/** One test's calls. They are counted apart by whether doing nothing is the right answer. */
typedef struct {
    int made[2], right[2], explained;
} CallCounts;

/** Check runs each test in a child process. This memory is shared, so it outlives a crash. */
typedef struct {
    int started;
    Ending endings[MAX_TESTS];
    Allowance left;
    bool hasOverrun;   /**< a test has reached a limit */
    int64_t mostSteps; /**< that any call took which returned */
    bool isLoud;       /**< the running test's call, prints and crash are kept for the report */
    bool isCalling;    /**< `trial` is the call that ended the loud test */
    bool isRandom;
    bool isMuted;           /**< a test printed so much that its later prints were dropped */
    char diagnosisName[48]; /**< from failTest */
    Message diagnosis;
    Trial trial;
    Example smallest; /**< how far shrinking has come */
    Tally tallies[MAX_DIAGNOSES][SCOPE_COUNT];
    struct {
        bool isCalled, hasVaried;
        Outcome outcome;
    } answers[MAX_SUBJECTS]; /**< the first of each function */
    CallCounts counts[MAX_TESTS];
    Trace trace;
} Shared;

typedef enum {
    ON_ITS_OWN, /**< run by hand: Check's own output, and each example is held to the contract */
    JUDGING,    /**< a test stops at its first wrong answer */
    SURVEYING,  /**< a test goes on, and each call is tallied */
    MEASURING,  /**< likewise, for the extent of a failure */
    WRITING,    /**< a test's calls are written down */
    PROBING     /**< an experiment that leaves the report's details alone */
} Mode;

extern Shared *shared;
extern Mode mode;
extern Request request;

// subjects.c
Suite *buildSuite(void);
const Subject *findSubject(int index);
int getSubjectIndex(const Subject *subject);
const char *getSubjectName(const Subject *subject);
int countDiagnoses(const Subject *subject);
void chooseSubject(const Subject *subject);

// trial.c
void runTrial(Trial *trial, const Subject *subject, const Example *example);
bool isSameOutcome(const Outcome *got, const Outcome *right);
bool isSameValue(Value first, Value second);
/** Gives the copy of the arguments that the student's function works on. */
Example *getLiveExample(void);

// answers.c
/** Empties an outcome's answer, and makes it the one that writeAnswer adds to. */
void beginAnswer(Outcome *outcome);
void copyAnswer(Outcome *copy, const Outcome *original);

// constants.c
void noteAnswer(const Trial *trial);
void markConstants(Report *report);

// describe.c
void writeValue(char *text, size_t size, Value value);
void describeTrial(const Trial *trial, bool hasReturned, Call *call);

// limits.c
TCase *createGuardedCase(const char *name);
void renewAllowance(void);
/** Makes the limits short, for a run that is repeated if it reaches one. */
void hurry(bool isOn);
/** The student's code runs between these two. */
void beginCall(void);
void endCall(void);
/** Makes a call in this process, and gives up on it soon. */
bool runsOutOfSteps(const Subject *subject, const Example *example);

// runs.c
/** Runs the suite's tests, or only one function's. */
void runTests(const Subject *only, Mode runMode, Report *report);
/** Saves a process for each test. Gives the first ending other than `PASSED`, if any. */
Ending surveyInOneProcess(const Subject *subject);
/** Runs `work` in a guarded child process. `report` may be NULL. */
Ending runIsolated(const Subject *subject, void (*work)(void), Mode runMode, Report *report);
/** Makes one call in a guarded child process. `report` may be NULL. */
Ending tryAlone(const Subject *subject, const Example *example, Mode runMode, Report *report);

// shrink.c
/** Shrinks `shared->trial`. Returns true if `smallest` has fewer stones. */
bool shrinkFailure(Ending ending, Example *smallest);

// resize.c
/** Makes a failing call again on fields of the usual size, with as much else the same as can be. */
bool failsAtUsualSize(const Trial *failure, bool isNeededUsual);

// diagnose.c
void tallyTrial(const Trial *trial);
/** Gives the diagnosis that it has put into the report, or NULL. */
const Diagnosis *diagnoseFailure(Ending ending, bool failsAlone, Report *report);

// extent.c
void countTrial(const Trial *trial);
/** For a test that fails with a diagnosis of its own. */
void countOwnFailure(const char *diagnosis);
void measureExtent(const Diagnosis *diagnosis, Report *report);

// write_out.c
void writeTrial(const Trial *trial);
bool writeOutTests(Report *report);

// cases.c
void recordCases(void);

// trace.c
/** Gives the field that the running call works on, or NULL. */
const Field *getTracedField(void);

#endif
