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

enum { REPEATS = 5 };

static const char BARE_TEST[] = "#include <check.h>\n"
                                "START_TEST(one) { ck_assert_int_eq(1 + 1, 2); } END_TEST\n"
                                "int main(void) {\n"
                                "    Suite *suite = suite_create(\"bare\");\n"
                                "    TCase *tests = tcase_create(\"bare\");\n"
                                "    tcase_add_test(tests, one);\n"
                                "    suite_add_tcase(suite, tests);\n"
                                "    SRunner *runner = srunner_create(suite);\n"
                                "    srunner_run_all(runner, CK_SILENT);\n"
                                "    return srunner_ntests_failed(runner);\n"
                                "}\n";

static double timeBareRun(void) {
    return timeCommand((const char *[]){COMPILER,
                                        LESSON_FLAGS SANITIZER_FLAGS CHECK_COMPILE_FLAGS "-g", "-c",
                                        "bare.c", NULL},
                       0) +
           timeCommand((const char *[]){COMPILER, SANITIZER_FLAGS "bare.o", "-o", "bare",
                                        CHECK_LINK_FLAGS NULL},
                       0) +
           timeCommand((const char *[]){"./bare", NULL}, 0);
}

/** Saves a file as the student's, with a comment that makes it new to the cache. */
static void save(const Lesson *lesson, const char *path) {
    static int saves;
    static char text[32768];
    char *code = readFile(path, NULL);
    SET_TEXT(text, "%s// %d\n", code != NULL ? code : "", saves++);
    writeText(namePart(lesson, STUDENT_FILE).text, text);
    free(code);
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

static double findMedian(double *times) {
    qsort(times, REPEATS, sizeof *times, compareNumbers);
    return times[REPEATS / 2];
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
static bool measure(const Lesson *lesson, const char *path, int status) {
    Path choice = makePath("LESSON=%s", lesson->number);
    const char *const check[] = {"make", "check", choice.text, NULL};
    double bare[REPEATS];
    double saved[REPEATS];
    double idle[REPEATS];
    double watched[REPEATS];
    for (int i = 0; i < REPEATS; i++) {
        bare[i] = timeBareRun();
        save(lesson, path);
        saved[i] = timeCommand(check, status);
        idle[i] = timeCommand(check, status);
        FILE *output = NULL;
        pid_t watch = startWatch(lesson, &output);
        double start = readWallClock();
        save(lesson, path); // Just after a poll, which is the worst moment.
        awaitVerdict(output);
        watched[i] = readWallClock() - start - POLL_MILLISECONDS;
        kill(watch, SIGTERM);
        waitpid(watch, NULL, 0);
        fclose(output);
    }
    double unit = findMedian(bare);
    double ratios[] = {findMedian(saved) / unit, findMedian(idle) / unit,
                       findMedian(watched) / unit};
    bool isFast = ratios[0] <= 2 && ratios[1] < 1 && ratios[2] <= 1.5;
    printf("%-24s %-7s %5.0f ms %7.2f %7.2f %7.2f%s\n", lesson->folder,
           status == 0 ? "passes" : "fails", unit, ratios[0], ratios[1], ratios[2],
           isFast ? "" : "  TOO SLOW");
    fflush(stdout);
    return isFast;
}

static bool measureLesson(const Lesson *lesson) {
    Attempts wrong = getAttempts(lesson, false);
    const Attempt *first = wrong.items;
    while (isEndless(first)) {
        first++;
    }
    bool isFast = measure(lesson, first->file.text, 2);
    free(wrong.items);
    return measure(lesson, namePart(lesson, SOLUTION_FILE).text, 0) && isFast;
}

int main(int argc, char **argv) {
    const Course *course = getCourse();
    Selection selection;
    if (!selectLessons(course, argc > 1 ? argv[1] : "all", &selection)) {
        return 2;
    }
    openScratch();
    setenv("ASAN_OPTIONS", "detect_leaks=0", 1);
    bool isFast = enterCopy(false) && writeText("bare.c", BARE_TEST);
    for (int i = 0; i < course->count; i++) {
        save(&course->lessons[i], namePart(&course->lessons[i], SOLUTION_FILE).text);
    }
    timeCommand((const char *[]){"make", "check", NULL}, 0);
    printf("Waiting times, as ratios to a bare compile, link and run (medians of %d)\n"
           "%41s %7s %7s %7s\n%41s %7s %7s %7s\n",
           REPEATS, "bare", "saved", "idle", "watch", "target", "2", "1", "1.5");
    for (int i = 0; i < course->count; i++) {
        isFast = (!selection.has[i] || measureLesson(&course->lessons[i])) && isFast;
    }
    closeScratch();
    return isFast ? 0 : 1;
}
