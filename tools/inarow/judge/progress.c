#include "judge.h"
#include "view.h"

bool judgeLesson(Progress *progress, const Lesson *lesson) {
    const Course *course = progress->course;
    if (progress->source == SOLUTION_FILE && !lesson->hasSolution) {
        complain("This copy of the course has no solution for lesson %s.", lesson->number);
        return false;
    }
    Verdict *verdict = &progress->verdicts[lesson - course->lessons];
    judgeFile(course, lesson, findPart(course, lesson, progress->source).text, &AT_HOME, verdict);
    // If a new handout is unpacked over this folder, tools/make/update.sh takes the file from
    // there.
    Path own = findPart(course, lesson, STUDENT_FILE);
    Path copy = makePath("%s/work/%s.c", course->build.text, lesson->folder);
    if (progress->source == STUDENT_FILE && !verdict->untouched &&
        hashFile(0, own.text) != hashFile(0, copy.text)) {
        copyFile(own.text, copy.text);
    }
    if (verdict->status == KIT_BROKEN && !wasInterrupted()) {
        complain("%s\n%s", WORDS(verdict->problem.message), WORDS(verdict->problem.advice));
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

void lookForStrayWork(Progress *progress, const Lesson *lesson) {
    const Verdict *verdict = getVerdict(progress, lesson);
    bool lacksWork = verdict->untouched || verdict->status == LESSON_UNREADABLE;
    SET_TEXT(progress->strays[lesson - progress->course->lessons], "%s",
             lacksWork ? findStrayWork(progress->course, lesson).text : "");
}
