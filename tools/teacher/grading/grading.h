/**
 * @file
 * From a class's files to verdicts and points.
 */
#ifndef GRADING_H
#define GRADING_H

#include "marks.h"
#include "nano.h"
#include "table.h"

enum { MOST_LINES_SHOWN = 1500 };

/** How one student did in one lesson. */
typedef struct {
    double points;       /**< with the teacher's adjustment */
    const char *status;  /**< as nameStatus gives it, or `missing` */
    bool isUnjudged;     /**< the machine failed, so `points` means nothing */
    json_t *record;      /**< the lesson's part of the student's JSON, without an adjustment */
    json_t *page;        /**< what only the pages show of it; records.c makes both */
    const char *comment; /**< the teacher's, or NULL unless there is an adjustment */
} Mark;

typedef struct {
    double points;
    bool isUnjudged; /**< one of the marks is, so there is no total and no grade */
    bool isAdjusted;
    Mark marks[MAX_LESSONS];
    Notes remarks;  /**< for the teacher alone, since they may name classmates */
    json_t *page;   /**< `answers` that name no lesson, `projects`, and words on their `firmware` */
    json_t *extras; /**< the teacher's points for written answers */
} Result;

/** Two files that are alike. */
typedef struct {
    int lesson, first, second;
} Pair;

/** How many of a function's tests can be passed without any work. */
typedef struct {
    char function[48];
    int count;
} FreeTests;

typedef struct {
    const Course *course;
    const Rubric *rubric;
    Selection lessons;
    Class class;
    JudgeOptions judge;
    Scheme scheme;
    bool isAdding;   /**< what is in the results already stays */
    json_t *earlier; /**< their records */
    json_t *known;   /**< whoever has ever been in them */
    json_t *entered; /**< the grades that each row of the worksheet has had from us */
    FreeTests free[MAX_LESSONS][MAX_FUNCTIONS];
    double maxPoints;
    Result *results; /**< one for each student */
    Pair *pairs;
    int pairCount;
} Run;

/** Checks that the judge's isolation can be had here, by judging a reference. Complains if not
 * (trust.c). */
bool proveJudge(Run *run);

/** Builds the suites that have private tests, and tries them on the reference (private_tests.c). */
bool buildPrivateSuites(Run *run, const char *folder);

/** What is known of one file. */
typedef struct {
    Verdict verdict;
    Assessment assessment;
} Judgement;

/** Makes room that later workers share (judgements.c). Sets `errno` on failure. */
bool reserveJudgements(int count);
void storeJudgement(int index, const Judgement *judgement);

/** Returns false if none was stored whole. */
bool loadJudgement(int index, Judgement *judgement);

/** Judges each distinct file once, on all cores (judging.c). Complains on failure. */
bool judgeClass(Run *run);

/** Gives the verdict on a file that judgeClass has been through. */
void recallFile(const Run *run, const Lesson *lesson, const char *path, Verdict *verdict);

/** Likewise for the facts about a student's file that fails, if the scheme goes by them. They hold
 * until anything else is recalled. */
const Assessment *recallAssessment(const Lesson *lesson, const char *path);

/** Likewise for a student's lesson. It is `KIT_BROKEN` unless all that it rests on was judged. */
void recallWork(const Run *run, const Student *student, int index, Verdict *verdict);

/** Writes an attempt whose functions ignore their arguments (by_tests.c). Gives its path. */
Path writeConstantAttempt(const Run *run, const Lesson *lesson);
Path findConstantAttempt(const Run *run, const Lesson *lesson);

/** Gives a failing file's share of the points under `BY_TESTS`, and says why. */
double shareByTests(Run *run, const Lesson *lesson, const Verdict *verdict, Text *reason);

/** Tells that a file was handed in, and is not the stub (credit.c). */
bool isWork(const Mark *mark);

/** Fills in `maxPoints` and `results`. */
void awardPoints(Run *run);
double findPercent(double points, double most);

/** Gives an empty text if there is no scale, or if a lesson was not judged. */
const char *nameGrade(const Run *run, const Result *result);

/** @name What is kept of a student's work (records.c, earlier.c) @{ */

#define RECORDS_FILE ".records.json"

/** These give an empty text, or 0, for a member that is not there. */
const char *getText(const json_t *object, const char *key);
double getNumber(const json_t *object, const char *key);

/** Makes a JSON string of any bytes. */
json_t *describeText(const char *text);

json_t *describeLines(const char *text);

/** Tells that a student is kept from results that have only their JSON, and so not their code. */
bool isWithoutPage(const Student *student);

/** Fills in a mark's `record` and `page`. `assessment` may be NULL. */
void recordLesson(const Run *run, const Student *student, const Lesson *lesson,
                  const Verdict *verdict, const Assessment *assessment, Mark *mark);

/** Gives a student's answers to one lesson, or for NULL those that belong to no graded one. */
json_t *recordAnswers(const Run *run, const Student *student, const Lesson *lesson);

/** Gives a student's projects, each with its `name` and its `files`. */
json_t *recordProjects(const Run *run, const Student *student);

/** Gives a student's JSON: as they get it, or `isWhole` for `RECORDS_FILE`. */
json_t *recordStudent(const Run *run, int index, bool isWhole);

/** Reads the results that are in a folder. To add to them, takes their lessons. Complains on
 * failure. */
bool readEarlier(Run *run, const char *folder, bool areLessonsGiven);

/** Finds each student's earlier record. To add, makes a student of each record that is left. */
void meetEarlier(Run *run);

/** Gives the part of a student's record that is about a lesson, or NULL. */
json_t *findEarlierLesson(const json_t *record, const Lesson *lesson);

/** @} @name The teacher's last word (adjustments.c) @{ */

#define ADJUSTMENTS_FILE "adjustments.csv"

/** Reads the file if it is there, and finds its students. Complains about the first bad row. */
bool readAdjustments(Run *run, const char *folder);
void applyAdjustments(Run *run);

/** @} */

/** Adds remarks on files that reach for the system, or are too long to show (remarks.c). */
void addRemarks(Run *run);

/** Adds remarks on files that are like the reference or each other, and lists `pairs` (twins.c). */
void findTwins(Run *run);

/** Builds each student's matrix game and projects, once there are `results` (firmware.c). Complains
 * on failure.
 */
bool buildClassFirmware(Run *run, const PanelOptions *panel);

/** Gives the place of a student's `hex` file until the results are written. */
Path findFirmware(const Run *run, const Student *student, const char *ending);

#endif
