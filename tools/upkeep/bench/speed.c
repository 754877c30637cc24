// How long a student waits for a verdict, as a ratio to a bare Check program in the same run.
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "commands.h"
#include "config.h"
#include "timing.h"

enum { REPEATS = 3, SAVE_TARGET = 2, LOOP_TARGET = 10, CLONE_TARGET = 150, NO_TARGET = 0 };

static Course copy;

static bool isBetween(const Lesson *lesson, const char *firstFunction, const char *lastFunction) {
    return lesson >= findOwner(getCourse(), firstFunction) &&
           lesson <= findOwner(getCourse(), lastFunction);
}

/** Where a lesson walks game trees, that walk is part of the baseline. */
static double timeBaseline(const Lesson *lesson) {
    return isBetween(lesson, "countGames", "scoreAlphaBeta")
               ? timeByHand(lesson, namePart(lesson, SOLUTION_FILE).text)
               : timeBareRun();
}

static void save(const Lesson *lesson, const char *file) {
    saveAfresh(file, namePart(lesson, STUDENT_FILE).text);
}

static double timeCheck(const Lesson *lesson, int status) {
    Text choice = makeText("LESSON=%s", lesson->number);
    return timeCommand((const char *[]){"make", "check", choice.text, NULL}, status);
}

static void awaitVerdict(FILE *watch) {
    char line[256] = "";
    while (!startsWith(line, "Watching for saves")) {
        if (fgets(line, sizeof line, watch) == NULL) {
            exit(2);
        }
    }
}

static int compareNumbers(const void *first, const void *second) {
    return (*(const double *)first > *(const double *)second) -
           (*(const double *)first < *(const double *)second);
}

static double findMedian(double *times, int count) {
    qsort(times, (size_t)count, sizeof *times, compareNumbers);
    return times[count / 2];
}

static pid_t startWatch(const Lesson *lesson, FILE **output) {
    int ends[2];
    if (pipe(ends) != 0) {
        exit(2);
    }
    pid_t child = fork();
    if (child == 0) {
        dup2(ends[1], STDOUT_FILENO);
        if (freopen("/dev/null", "r", stdin) != NULL) {
            execl("build/inarow", "build/inarow", "watch", "--lesson", lesson->number,
                  (char *)NULL);
        }
        _exit(2);
    }
    close(ends[1]);
    *output = fdopen(ends[0], "r");
    awaitVerdict(*output);
    return child;
}

/** Bare runs and verdicts take turns, so that a busy moment slows both. */
static bool measure(const Attempt *attempt, int target) {
    const Lesson *lesson = attempt->lesson;
    enum { BARE, SAVED, WATCHED, IDLE, KINDS };
    double times[KINDS][REPEATS];
    for (int i = 0; i < REPEATS; i++) {
        times[BARE][i] = timeBaseline(lesson);
        save(lesson, attempt->file.text);
        times[SAVED][i] = timeCheck(lesson, attempt->isRight ? 0 : 2);
        times[IDLE][i] = timeCheck(lesson, attempt->isRight ? 0 : 2);
        FILE *output = NULL;
        pid_t watch = startWatch(lesson, &output);
        double start = readWallClock();
        save(lesson, attempt->file.text); // Just after a poll, which is the worst moment.
        awaitVerdict(output);
        times[WATCHED][i] = readWallClock() - start - POLL_MILLISECONDS;
        kill(watch, SIGTERM);
        waitpid(watch, NULL, 0);
        fclose(output);
    }
    double unit = findMedian(times[BARE], REPEATS);
    printf("%s %-36.36s %4.0f ms", lesson->number, attempt->name, unit);
    bool isFast = true;
    for (int kind = SAVED; kind < KINDS; kind++) {
        double ratio = findMedian(times[kind], REPEATS) / unit;
        printf(" %6.2f", ratio);
        isFast &= kind == IDLE ? ratio < 1 : target == NO_TARGET || ratio <= target;
    }
    printf(target == NO_TARGET ? "\n" : " %6d%s\n", target, isFast ? "" : "  TOO SLOW");
    fflush(stdout);
    return isFast;
}

/** Times every attempt once, and then the reference and the slowest ones with care. */
static bool measureLesson(const Lesson *lesson) {
    Attempts all = getAttempts(lesson, false);
    addAttempts(getCourse(), lesson, true, &all);
    const Attempt loops[] = {
        writeLoop(lesson, "loop in each function", ""),
        writeLoop(lesson, "printing loop in each function", "puts(\"here\");")};
    const Lesson *copied = &copy.lessons[lesson - getCourse()->lessons];
    struct {
        const Attempt *attempt;
        double time;
    } slowest[2] = {0};
    double *times = calloc((size_t)all.count + 2, sizeof *times);
    int count = 0;
    for (int i = 0; i < all.count + COUNT_OF(loops); i++) {
        const Attempt *attempt = i < all.count ? &all.items[i] : &loops[i - all.count];
        save(lesson, attempt->file.text);
        double time = timeCheck(lesson, ANY_STATUS);
        bool isLoop = isEndless(&copy, copied, findPart(&copy, copied, STUDENT_FILE).text);
        if (time > slowest[isLoop].time) {
            slowest[isLoop].attempt = attempt;
            slowest[isLoop].time = time;
        }
        times[count] = time;
        count += !isLoop;
    }
    Attempt reference = {lesson, true, "reference", "", namePart(lesson, SOLUTION_FILE)};
    bool isFast = slowest[false].attempt != NULL && measure(slowest[false].attempt, SAVE_TARGET);
    if (slowest[true].attempt != NULL) {
        isFast &= measure(slowest[true].attempt,
                          lesson <= findOwner(getCourse(), "rankCell") ? LOOP_TARGET : NO_TARGET);
    }
    isFast &= measure(&reference, SAVE_TARGET);
    double units[REPEATS];
    for (int i = 0; i < REPEATS; i++) {
        units[i] = timeBaseline(lesson);
    }
    printf("%s the median of %3d attempts that end %14.2f\n", lesson->number, count,
           findMedian(times, count) / findMedian(units, REPEATS));
    free(times);
    free(all.items);
    return isFast;
}

/** Leaves the last of its copies as the current folder. */
static bool measureFirstVerdict(void) {
    double ratios[3];
    for (int i = 0; i < COUNT_OF(ratios); i++) {
        if (!enterCopy(false)) {
            exit(2);
        }
        double units[REPEATS];
        for (int j = 0; j < REPEATS; j++) {
            units[j] = timeBareRun();
        }
        ratios[i] =
            timeCommand((const char *[]){"make", "check", NULL}, 2) / findMedian(units, REPEATS);
    }
    double ratio = findMedian(ratios, COUNT_OF(ratios));
    printf("A fresh copy to its first verdict: %.0f (target %d)\n", ratio, CLONE_TARGET);
    return ratio <= CLONE_TARGET;
}

int main(int argc, char **argv) {
    const Course *course = getCourse();
    Selection selection;
    if (!selectLessons(course, argc > 1 ? argv[1] : "all", &selection)) {
        return 2;
    }
    openScratch();
    setenv("ASAN_OPTIONS", "detect_leaks=0", 1);
    printf("Waiting times, as ratios to a bare compile, link and run\n");
    bool isFast = measureFirstVerdict();
    Path root;
    if (getcwd(root.text, sizeof root.text) == NULL ||
        !loadCourse(&copy, root.text, makePath("%s/build", root.text).text)) {
        return 2;
    }
    for (int i = 0; i < course->count; i++) {
        save(&course->lessons[i], namePart(&course->lessons[i], SOLUTION_FILE).text);
    }
    timeCommand((const char *[]){"make", "check", NULL}, 0);
    printf("%47s %6s %6s %6s %6s\n", "bare", "check", "watch", "idle", "target");
    for (int i = 0; i < course->count; i++) {
        const Lesson *lesson = &course->lessons[i];
        if (selection.has[i]) {
            static Verdict verdict; // This builds the suite, here and in the copy.
            judgeFile(course, lesson, findPart(course, lesson, SOLUTION_FILE).text, &AT_HOME,
                      &verdict);
            timeCheck(lesson, 0);
            isFast &= measureLesson(lesson);
        }
    }
    closeScratch();
    return isFast ? 0 : 1;
}
