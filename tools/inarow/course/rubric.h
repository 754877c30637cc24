/**
 * @file
 * What a teacher's course.ini says. docs/grading.md describes it.
 */
#ifndef RUBRIC_H
#define RUBRIC_H

#include "course.h"

enum { MAX_GRADES = 40, USUAL_POINTS = 10 };

typedef struct {
    char name[32];
    double percent; /**< the least that earns it */
} Grade;

typedef struct {
    const Course *course;
    char lessons[256]; /**< those that count; empty for the numbered ones */
    bool countsNano;
    Path privateTests; /**< a folder; empty for none */
    double points[MAX_LESSONS];
    int gradeCount;
    Grade scale[MAX_GRADES];
} Rubric;

/** Gives the defaults if there is no such file. Complains about a bad one. */
bool readRubric(const Course *course, const char *path, Rubric *rubric);

/** Takes a list as selectLessons does, or NULL for the lessons that count. */
bool selectCounted(const Rubric *rubric, const char *list, Selection *selection);
double getPoints(const Rubric *rubric, const Lesson *lesson);

/** Gives the best grade that a percentage reaches; an empty text if there is none. */
const char *findGrade(const Rubric *rubric, double percent);

#endif
