#include "progress.h"

bool judgeLesson(Progress *progress, const Lesson *lesson) {
    const Course *course = progress->course;
    if (progress->source == SOLUTION_FILE && !hasSolution(course, lesson)) {
        complain("This copy of the course has no solution for lesson %s.", lesson->number);
        return false;
    }
    Verdict *verdict = &progress->verdicts[lesson - course->lessons];
    judgeFile(course, lesson, findPart(course, lesson, progress->source).text, HOME_SEED, verdict);
    if (verdict->status == KIT_BROKEN && !wasInterrupted()) {
        complain("%s\n%s", verdict->problem.message, verdict->problem.advice);
    }
    return verdict->status != KIT_BROKEN;
}

bool measureProgress(Progress *progress) {
    const Course *course = progress->course;
    for (int i = 0; i < course->count; i++) {
        const Lesson *lesson = &course->lessons[i];
        if (!progress->selection.has[i]) {
            continue;
        }
        if (isUntouched(course, lesson, findPart(course, lesson, progress->source).text)) {
            progress->verdicts[i] = (Verdict){.status = LESSON_FAILED, .untouched = true};
        } else if (!judgeLesson(progress, lesson)) {
            return false;
        }
    }
    return true;
}

const Verdict *getVerdict(const Progress *progress, const Lesson *lesson) {
    return &progress->verdicts[lesson - progress->course->lessons];
}

int countSelected(const Progress *progress, bool onlyPassed) {
    int count = 0;
    for (int i = 0; i < progress->course->count; i++) {
        count += progress->selection.has[i] &&
                 (!onlyPassed || progress->verdicts[i].status == LESSON_PASSED);
    }
    return count;
}

const Lesson *findUnfinished(const Progress *progress, const Lesson *after) {
    const Course *course = progress->course;
    int start = after != NULL ? (int)(after - course->lessons) + 1 : 0;
    for (int i = 0; i < course->count; i++) {
        int index = (start + i) % course->count;
        if (progress->selection.has[index] && progress->verdicts[index].status != LESSON_PASSED) {
            return &course->lessons[index];
        }
    }
    return NULL;
}

const Lesson *findCurrent(const Progress *progress) {
    const Lesson *lesson = findUnfinished(progress, NULL);
    for (int i = progress->course->count - 1; lesson == NULL && i >= 0; i--) {
        lesson = progress->selection.has[i] ? &progress->course->lessons[i] : NULL;
    }
    return lesson;
}
