// The course at a glance.
#include "view.h"

void printProgressBar(FILE *out, const Progress *progress) {
    enum { WIDTH = 26 };
    int done = countSelected(progress, true);
    int total = countSelected(progress, false);
    int filled = total > 0 ? done * WIDTH / total : 0;
    fputc('[', out);
    printIn(out, GOOD, "%.*s", filled, "##########################");
    fprintf(out, "%.*s] ", WIDTH - filled, "--------------------------");
    fprintf(out, total == 1 ? "%d of %d lesson done\n" : "%d of %d lessons done\n", done, total);
}

static void printState(FILE *out, const Verdict *verdict) {
    enum { WIDTH = 21 };
    if (verdict->untouched) {
        printIn(out, FAINT, "%-*s", WIDTH, "not started");
    } else if (verdict->status == LESSON_PASSED) {
        printIn(out, GOOD, "%-*s", WIDTH,
                verdict->warningCount > 0 ? "done, with warnings" : "done");
    } else if (verdict->status == LESSON_FAILED) {
        Text score = makeText("%d of %d tests pass", countTests(&verdict->report, NULL, true),
                              verdict->report.testCount);
        printIn(out, NOTABLE, "%-*s", WIDTH, score.text);
    } else {
        printIn(out, BAD, "%-*s", WIDTH,
                verdict->status == LESSON_NOT_BUILT ? "does not compile" : "cannot be read");
    }
}

void printList(FILE *out, const Progress *progress) {
    printProgressBar(out, progress);
    fputc('\n', out);
    const Lesson *current = findUnfinished(progress, NULL);
    for (int i = 0; i < progress->course->count; i++) {
        const Lesson *lesson = &progress->course->lessons[i];
        if (progress->selection.has[i]) {
            fprintf(out, "%s %-24s ", lesson == current ? ">" : " ", lesson->title);
            printState(out, &progress->verdicts[i]);
            fprintf(out, " lessons/%s\n", lesson->folder);
        }
    }
}
