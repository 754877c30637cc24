// How long grading takes, as a ratio to compiling, linking and running the same files by hand.
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "config.h"
#include "timing.h"

enum { SMALL_CLASS = 30, LARGE_CLASS = 300, MOST_MEGABYTES = 200 };

static Selection selection;
static Text lessons;

/** Two files in three are right. An attempt that runs into the time limit would only measure that.
 */
static void handIn(int student, const Lesson *lesson) {
    bool isWrong = (student + (lesson - getCourse()->lessons)) % 3 == 0;
    Attempts attempts = getAttempts(lesson, !isWrong);
    int chosen = student;
    while (isEndless(&attempts.items[chosen % attempts.count])) {
        chosen++;
    }
    char *code = readFile(attempts.items[chosen % attempts.count].file.text, NULL);
    static char text[32768];
    SET_TEXT(text, "%s// %d\n", code, student);
    writeText(makePath("class/%d/%s.c", student, lesson->name).text, text);
    free(code);
    free(attempts.items);
}

static double timeBareRun(int student, const Lesson *lesson) {
    Path source = makePath("class/%d/%s.c", student, lesson->name);
    Path suite = makePath("build/kit/suites/%s.o", lesson->folder);
    return timeCommand((const char *[]){COMPILER,
                                        LESSON_FLAGS SANITIZER_FLAGS "-Ibuild/kit/include", "-g",
                                        "-c", source.text, "-o", "bare.o", NULL},
                       0) +
           timeCommand((const char *[]){COMPILER, SANITIZER_FLAGS suite.text, "bare.o",
                                        "references.a", "-o", "bare", CHECK_LINK_FLAGS NULL},
                       0) +
           timeCommand((const char *[]){"./bare", NULL}, ANY_STATUS);
}

static double makeClass(int size, bool isTimed) {
    double bare = 0;
    for (int student = 0; student < size; student++) {
        for (int i = 0; i < getCourse()->count; i++) {
            if (selection.has[i]) {
                handIn(student, &getCourse()->lessons[i]);
                bare += isTimed ? timeBareRun(student, &getCourse()->lessons[i]) : 0;
            }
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
    int status = !selectLessons(getCourse(), lessons.text, &selection) || !enterCopy(true);
    if (status == 0) {
        runShell(&status, AR " rcs references.a build/kit/reference/*.o");
    }
    if (status != 0) {
        return 2;
    }
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    double bare = makeClass(SMALL_CLASS, true) / (double)cores;
    double small = timeGrading("small");
    double again = timeGrading("small");
    printf("Grading lessons %s, all files different, on %ld cores\n"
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
