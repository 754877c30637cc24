/**
 * @file
 * An exam: tasks, the headers that they need, and example tests. It has none of the checker.
 */
#ifndef EXAM_HANDOUT_H
#define EXAM_HANDOUT_H

#include "rubric.h"

/** Leaves the exam's files in build/exam, where make web finds them. Complains on failure. */
bool writeExam(const Rubric *rubric, const char *zip);

#endif
