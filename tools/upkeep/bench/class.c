// How long grading takes, as a ratio to compiling, linking and running the same files by hand.
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

#include "timing.h"

enum { SMALL_CLASS = 30, LARGE_CLASS = 300, MOST_MEGABYTES = 200 };

static Selection selection;
static Text lessons;

/** For each lesson, its right attempts, its wrong ones, and those of them that never end. */
typedef enum { RIGHT, WRONG, ENDLESS, SORT_COUNT } Sort;
static Attempts attempts[MAX_LESSONS][SORT_COUNT];

static void sortAttempts(const Lesson *lesson, Attempts *sorted) {
    sorted[RIGHT] = getAttempts(lesson, true);
    sorted[WRONG] = getAttempts(lesson, false);
    sorted[ENDLESS] = getAttempts(lesson, false);
    int count = sorted[WRONG].count;
    sorted[WRONG].count = sorted[ENDLESS].count = 0;
    for (int i = 0; i < count; i++) {
        Attempt attempt = sorted[WRONG].items[i];
        Attempts *list =
            &sorted[isEndless(getCourse(), lesson, attempt.file.text) ? ENDLESS : WRONG];
        list->items[list->count++] = attempt;
    }
    // Not every lesson's catalogue has a loop.
    if (sorted[ENDLESS].count == 0) {
        sorted[ENDLESS].items[sorted[ENDLESS].count++] = writeLoop(lesson, "loop", "");
    }
}

/** Of ten files, six are right, three are wrong and one never ends. */
static double makeClass(int size, bool isTimed) {
    static const Sort SORTS[] = {RIGHT, WRONG, RIGHT, RIGHT, WRONG,
                                 RIGHT, RIGHT, WRONG, RIGHT, ENDLESS};
    double bare = 0;
    for (int student = 0; student < size; student++) {
        for (int i = 0; i < getCourse()->count; i++) {
            const Lesson *lesson = &getCourse()->lessons[i];
            Sort sort = SORTS[(student + i) % COUNT_OF(SORTS)];
            if (!selection.has[i]) {
                continue;
            }
            const char *file = attempts[i][sort].items[student % attempts[i][sort].count].file.text;
            saveAfresh(file, makePath("class/%d/%s.c", student, lesson->name).text);
            // By hand a loop would take as long as anyone cares to wait, so a right file stands in.
            file = sort == ENDLESS ? attempts[i][RIGHT].items[0].file.text : file;
            bare += isTimed ? timeByHand(lesson, file) : 0;
        }
    }
    return bare;
}

static double timeGrading(const char *out) {
    return timeCommand((const char *[]){"build/inarow", "grade", "--in", "class", "--lessons",
                                        lessons.text, "--out", out, NULL},
                       0);
}

int main(void) {
    openScratch();
    setenv("ASAN_OPTIONS", "detect_leaks=0", 1);
    lessons = makeText("%s-%s", findOwner(getCourse(), "checkDraw")->number,
                       findOwner(getCourse(), "checkPlayerWon")->number);
    if (!selectLessons(getCourse(), lessons.text, &selection) || !enterCopy(true)) {
        return 2;
    }
    for (int i = 0; i < getCourse()->count; i++) {
        if (selection.has[i]) {
            sortAttempts(&getCourse()->lessons[i], attempts[i]);
        }
    }
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    double bare = makeClass(SMALL_CLASS, true) / (double)cores;
    double small = timeGrading("small");
    double again = timeGrading("small");
    printf("Grading lessons %s, all files different and one in ten endless, on %ld cores\n"
           "  %d students: %.1f s, %.2f times their bare runs divided by the cores (target 1.5)\n"
           "  the same again: %.2f times the first run\n",
           lessons.text, cores, SMALL_CLASS, small / 1000, small / bare, again / small);
    fflush(stdout);
    makeClass(LARGE_CLASS, false);
    double perStudent = timeGrading("large") / LARGE_CLASS / (small / SMALL_CLASS);
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    long megabytes = usage.ru_maxrss / 1024;
    printf("  %d students: %.2f times as long for each (target 1)\n"
           "  the largest process of all: %ld MB (target %d)\n",
           LARGE_CLASS, perStudent, megabytes, MOST_MEGABYTES);
    closeScratch();
    return small / bare <= 1.5 && perStudent <= 1 && megabytes < MOST_MEGABYTES ? 0 : 1;
}
