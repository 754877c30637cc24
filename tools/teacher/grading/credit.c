// Gives each student a mark for each lesson.
#include <stdlib.h>
#include <string.h>

#include "grading.h"
#include "view.h"

/** The note comes before the others, where no limit cuts it off. */
static void noteUnjudged(Student *student, const Lesson *lesson, const Verdict *verdict) {
    Notes others = student->notes;
    student->notes = (Notes){0};
    addNote(&student->notes, "%s: NOT GRADED, through a fault of the grading machine. %s",
            lesson->number, verdict->problem.message.packed);
    appendNotes(&student->notes, others.english, others.translated);
    free(others.english);
    free(others.translated);
}

static Mark giveMark(Run *run, int index, const Lesson *lesson) {
    static Verdict verdict;
    Student *student = &run->class.students[index];
    const Find *file = student->files[lesson - run->course->lessons];
    recallWork(run, student, (int)(lesson - run->course->lessons), &verdict);
    Mark mark = {.isUnjudged = verdict.status == KIT_BROKEN};
    mark.status = file != NULL || mark.isUnjudged ? nameStatus(&verdict) : "missing";
    const Assessment *assessment = NULL;
    double share = verdict.status == LESSON_PASSED;
    Text reason = {""};
    if (mark.isUnjudged) {
        noteUnjudged(student, lesson, &verdict);
    } else if (file != NULL && !verdict.untouched && verdict.status != LESSON_PASSED) {
        assessment = recallAssessment(lesson, file->stored);
        share = assessment != NULL ? priceAssessment(run->rubric, lesson, assessment, &reason)
                                   : shareByTests(run, lesson, &verdict, &reason);
    }
    if (verdict.isFleeting) {
        addNote(&run->results[index].remarks,
                "%s: was not judged to its end (%s). That may be the machine's fault; the "
                "next run tries again.",
                lesson->number,
                verdict.problem.kind[0] != '\0'
                    ? verdict.problem.kind
                    : makeMessage("the Nano's part did not run").packed);
    }
    // Rounded here, so that the columns add up to the total.
    mark.points = (double)(long)(100 * getPoints(run->rubric, lesson) * share + 0.5) / 100;
    recordLesson(run, student, lesson, &verdict, assessment, &mark);
    json_object_set_new(mark.page, "reason", describeText(reason.text));
    return mark;
}

static Mark keepMark(json_t *record) {
    json_t *page = json_object_get(record, "page");
    Mark mark = {.points = getNumber(record, "points"),
                 .status = getText(record, "status"),
                 .isUnjudged = json_is_null(json_object_get(record, "points")),
                 .record = json_copy(record),
                 .page = page != NULL ? page : json_object()};
    json_object_del(mark.record, "page");
    return mark;
}

bool isWork(const Mark *mark) {
    return strcmp(mark->status, "missing") != 0 && strcmp(mark->status, "not-started") != 0;
}

/** When results are added to, a mark stays unless there is other work on its lesson. */
static Mark chooseMark(Run *run, int index, const Lesson *lesson) {
    Student *student = &run->class.students[index];
    Mark mark = giveMark(run, index, lesson);
    json_t *record = run->isAdding ? findEarlierLesson(student->earlier, lesson) : NULL;
    if (record == NULL) {
        return mark;
    }
    Mark kept = keepMark(record);
    if (isWork(&mark) && isWork(&kept) &&
        strcmp(getText(mark.page, "code"), getText(kept.page, "code")) != 0) {
        addNote(&student->notes, "%s: was handed in again. The earlier file had %g points.",
                lesson->number, kept.points);
        return mark;
    }
    bool isNews = isWork(&mark) && (!isWork(&kept) || kept.isUnjudged);
    if (!isNews && json_array_size(json_object_get(mark.page, "answers")) > 0) {
        json_object_set(kept.page, "answers", json_object_get(mark.page, "answers"));
    }
    return isNews ? mark : kept;
}

void awardPoints(Run *run) {
    const Course *course = run->course;
    run->results = memset(resize(NULL, (size_t)run->class.count, sizeof(Result)), 0,
                          (size_t)run->class.count * sizeof(Result));
    run->maxPoints = run->rubric->answerPoints;
    for (int i = 0; i < course->count; i++) {
        run->maxPoints += run->lessons.has[i] ? getPoints(run->rubric, &course->lessons[i]) : 0;
    }
    for (int index = 0; index < run->class.count; index++) {
        const Student *student = &run->class.students[index];
        Result *result = &run->results[index];
        const json_t *kept = student->isKept ? json_object_get(student->earlier, "page") : NULL;
        result->page = kept != NULL
                           ? json_deep_copy(kept)
                           : json_pack("{so so}", "answers", recordAnswers(run, student, NULL),
                                       "projects", recordProjects(run, student));
        json_object_del(result->page, "sheetGrade");
        result->extras = json_array();
        for (int i = 0; i < course->count; i++) {
            if (run->lessons.has[i]) {
                result->marks[i] = chooseMark(run, index, &course->lessons[i]);
                result->points += result->marks[i].points;
                result->isUnjudged |= result->marks[i].isUnjudged;
            }
        }
    }
}

double findPercent(double points, double most) {
    // The grade goes by the figure that is shown.
    return most > 0 ? (double)(long)(1000 * (points < most ? points : most) / most + 0.5) / 10 : 0;
}

const char *nameGrade(const Run *run, const Result *result) {
    return result->isUnjudged ? ""
                              : findGrade(run->rubric, findPercent(result->points, run->maxPoints));
}
