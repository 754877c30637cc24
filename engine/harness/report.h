/**
 * @file
 * What a suite's program and the judge tell each other. Both are built together, so these structs
 * travel as they are, in files in the program's working folder.
 */
#ifndef REPORT_H
#define REPORT_H

#include <stdint.h>

#include "example.h"
#include "message.h"

#define REQUEST_FILE "request"
#define REPORT_FILE "report"
#define TRACE_FILE "trace"
#define CASES_FILE "cases"
#define EXAMPLES_FILE "examples"
#define TYPED_FILE "typed"
#define SCREEN_FILE "screen"

/** Marks a name that the lesson's file may use. The suite's other names are hidden from it. */
#define VISIBLE __attribute__((visibility("default"), used))

/** What the `main` of a lesson that is a program is called, once it is linked with its suite. */
#define LESSON_MAIN "runLessonProgram"

enum {
    EVERY_SUBJECT = -1,
    MAX_TESTS = 64,
    MAX_ACCESSES = 2000,
    ANSWER_SIZE = 1200,
    OUTPUT_LIMIT_KB = 1024, /**< what one call may print */
    MEMORY_LIMIT_MB = 256,
    /** A browser's log ends with `@` and a place: this times the lesson's index, plus the line. */
    LINES_PER_LESSON = 1000000
};

/** How a test ended. */
typedef enum {
    NOT_RUN,
    PASSED,
    WRONG_ANSWER,
    ASSERTION_FAILED, /**< one of Check's own assertions; `Report.log` has its message */
    CRASHED,          /**< `Report.log` has the sanitizer's words */
    ABORTED,
    EXITED,
    TIMED_OUT,
    STALLED,
    FLOODED,
    OUT_OF_MEMORY,
    READ_INPUT,
    ENDING_COUNT
} Ending;

/** Which board belongs to a call. */
typedef enum {
    NO_BOARD,
    UNDRAWN_BOARD, /**< the right answer shows the field already */
    ONE_ROW,
    PLAIN_BOARD,
    BOARD_WITH_LAST,
    BOARD_WITH_POSITION
} Scene;

/** A message that may have many lines. */
typedef struct {
    char packed[4 * ANSWER_SIZE];
} LongMessage;

/** One call of a student's function. */
typedef struct {
    int subject; /**< the function's place in the suite, from 0 */
    Example example;
    Scene scene;
    bool hasChoices;     /**< `right` is one of several right answers */
    bool comparesResult; /**< what it returned, and not something that it did */
    char text[200];      /**< `checkRow(&field, PLAYER_1)`; empty if no call is known */
    Message given;       /**< on what the call does not show */
    Message aspect;      /**< names what is compared */
    LongMessage got;     /**< empty if the call did not return */
    LongMessage right;
} Call;

typedef struct {
    char function[48];
    char name[120];
    Ending ending;
    bool isFromConstant; /**< its function gave one answer to all calls, and changed nothing */
} TestReport;

/** How far the first function that fails is from right. Both go from 0 to 100. */
typedef struct {
    int right;     /**< of its calls, beyond those that a fixed answer gets right */
    int explained; /**< of its failures, by the diagnosis */
} Extent;

/** All tests' endings, and the details of the first one that failed. */
typedef struct {
    uint64_t token; /**< the request's */
    int testCount;
    TestReport tests[MAX_TESTS];
    Call call;
    bool shrunk;
    bool wasDisturbed; /**< a process was killed from outside, so none of this can be trusted */
    char diagnosisName[48];
    Message diagnosis;
    Extent extent;      /**< only if the request asks for it */
    char printed[2000]; /**< the beginning of what the call printed */
    char log[8000];
} Report;

typedef enum {
    RUN_TESTS,   /**< writes a Report */
    TRACE_CALL,  /**< makes one call; writes a Report and a Trace */
    REPLAY_CALL, /**< makes one call, with no limits and no fork, for a debugger */
    STEP_CALL,   /**< as `TRACE_CALL`, for a call that has failed, even one without a board */
    WRITE_OUT,  /**< writes a Report, and in `EXAMPLES_FILE` the tests as C that needs no harness */
    RUN_PROGRAM /**< in a browser: runs `main` on `TYPED_FILE`; writes a Report and `SCREEN_FILE` */
} Job;

/** From a lesson's lesson.ini. */
typedef struct {
    int cpuSeconds, waitSeconds; /**< for all tests together */
    long steps;                  /**< for one call; 0 for no such limit */
} TimeLimits;

typedef struct {
    uint64_t token; /**< the program empties the file early, so a lesson cannot just read it */
    Job job;
    unsigned seed;
    TimeLimits limits;
    bool isStateless; /**< the file remembers nothing from one call to the next */
    bool wantsCases;  /**< if all tests pass, `CASES_FILE` gets the results of nano_cases.c */
    bool wantsExtent;
    int subject;
    Example example;
} Request;

typedef struct {
    Position cell; /**< may lie outside the field, and outside the array */
    bool isWrite;
} Access;

/** The cells that one call touched, in order. */
typedef struct {
    int count;
    bool cutShort;    /**< there were more than `MAX_ACCESSES` */
    bool copiedField; /**< what the code did with its copy is not recorded */
    Access accesses[MAX_ACCESSES];
} Trace;

#endif
