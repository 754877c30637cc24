#include "progress.h"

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
