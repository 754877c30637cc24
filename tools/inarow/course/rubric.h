/**
 * @file
 * What a teacher's course.ini says. docs/grading.md describes it.
 */
#ifndef RUBRIC_H
#define RUBRIC_H

#include "course.h"
#include "language.h"

enum { MAX_GRADES = 40, MAX_PRICES = 100, USUAL_POINTS = 10 };

typedef struct {
    char name[32];
    double percent; /**< the least that earns it */
} Grade;

/** How a file that fails gets its points. A folder of results keeps the scheme that it has. */
typedef enum { NO_SCHEME, BY_MISTAKES, BY_TESTS, SCHEME_COUNT } Scheme;
extern const char *const SCHEMES[SCHEME_COUNT];

typedef enum { SLIP, MISSED_CASE, MISSED_IDEA, MENDED, KIND_COUNT } MistakeKind;
extern const char *const MISTAKE_KINDS[KIND_COUNT];

/** What one diagnosis costs, in percent of its function's points. */
typedef struct {
    char name[48];
    double cost;
} Price;

typedef struct {
    const Course *course;
    Path folder;                     /**< of the file */
    char lessons[256];               /**< those that count; empty for the numbered ones */
    Selection withheld;              /**< from the students, and from the lessons that count */
    bool isExam;                     /**< then `lessons` are its tasks */
    char examples[MAX_LESSONS][400]; /**< for each task, as its line says */
    bool countsNano;
    Language language; /**< empty if the file names none */
    Path privateTests; /**< a folder; empty for none */
    double points[MAX_LESSONS];
    double answerPoints; /**< for the written answers, which only the teacher awards */
    Scheme scheme;
    double costs[KIND_COUNT]; /**< in percent */
    int priceCount;
    Price prices[MAX_PRICES];
    int gradeCount;
    Grade scale[MAX_GRADES];
} Rubric;

/** Gives the defaults if there is no such file. Complains about a bad one. */
bool readRubric(const Course *course, const char *path, Rubric *rubric);

/** Takes a list as selectLessons does, or NULL for the lessons that count. Leaves out any that
 * this copy lacks. */
bool selectCounted(const Rubric *rubric, const char *list, Selection *selection);
double getPoints(const Rubric *rubric, const Lesson *lesson);

/**
 * Gives the language of what is written for others: results, handouts and exams. It never goes by
 * the locale, so while those are written, call `pauseTranslations(isInEnglish(rubric))`.
 */
const char *getCourseLanguage(const Rubric *rubric);
bool isInEnglish(const Rubric *rubric);

/** Gives NULL unless the teacher has priced that diagnosis. */
const Price *findPrice(const Rubric *rubric, const char *name);

/** Gives the best grade that a percentage reaches; an empty text if there is none. */
const char *findGrade(const Rubric *rubric, double percent);

#endif
