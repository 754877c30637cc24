// How near the marks come to those of tests/blind/marks.txt. docs/figures.md has the method.
#include <stdlib.h>
#include <string.h>

#include "copy.h"

enum { MOST_FILES = 200, SLIP = 0, IDEA = 2, SEVERAL = 3, JUNK = 6 };

static const char *const KINDS[] = {"slip",    "case",    "idea", "several",
                                    "compile", "partial", "junk"};

typedef struct {
    double fair, given;
    int kind;
} Sample;

static Sample samples[MOST_FILES];

static int writeClass(const char *set) {
    int count = 0;
    for (const char *next = set; (next = strstr(next, "\n== ")) != NULL && count < MOST_FILES;
         count++) {
        char words[3][16];
        if (sscanf(next, " == %15s %15s %15s", words[0], words[1], words[2]) != 3) {
            break;
        }
        readAmount(words[1], 10, &samples[count].fair);
        for (int i = 0; i < COUNT_OF(KINDS); i++) {
            samples[count].kind = strcmp(words[2], KINDS[i]) == 0 ? i : samples[count].kind;
        }
        next = skipLine(next + 1);
        const char *end = strstr(next, "\n== ");
        writeFile(makePath("in/Student S%03d/%s.c", count, getLesson(words[0])->name).text, next,
                  end != NULL ? (size_t)(end + 1 - next) : strlen(next));
    }
    return count;
}

int main(void) {
    openScratch();
    char *set = readTextFile(makePath("%s/tests/blind/marks.txt", getCourse()->root.text).text);
    int count = set != NULL && enterCopy(true) ? writeClass(set) : 0;
    int status = 0;
    const char *points = runShell(&status, "build/inarow grade --in in --seed 7 >log && "
                                           "tail -n +2 grades/grades.csv | cut -d , -f 3");
    if (status != 0 || count == 0 || countLines(points) < count) {
        complain("The blind set could not be graded.\n%s", points);
        return 2;
    }
    double error = 0;
    double mostForJunk = 0;
    int zeros = 0;
    for (Sample *next = samples; next < samples + count; next++, points = skipLine(points)) {
        next->given = strtod(points, NULL);
        error += (next->given > next->fair ? next->given - next->fair : next->fair - next->given) /
                 count;
        zeros += next->given == 0 && next->fair >= 5;
        mostForJunk = next->kind == JUNK && next->given > mostForJunk ? next->given : mostForJunk;
    }
    printf("Marks for %d files of the blind set, out of 10\n  off by %.2f on average (target 1.5)\n"
           "  0 for work worth 5: %d files (target 0)\n  the most for junk: %.1f (target 3)\n",
           count, error, zeros, mostForJunk);
    double means[COUNT_OF(KINDS)] = {0};
    for (int kind = 0; kind < COUNT_OF(KINDS); kind++) {
        double fair = 0;
        int size = 0;
        for (const Sample *next = samples; next < samples + count; next++) {
            size += next->kind == kind;
            fair += next->kind == kind ? next->fair : 0;
            means[kind] += next->kind == kind ? next->given : 0;
        }
        means[kind] /= size;
        printf("  %-8s %2d files: %.1f on average, where %.1f is fair\n", KINDS[kind], size,
               means[kind], fair / size);
    }
    closeScratch();
    bool areApart = means[IDEA] + 2 <= means[SLIP] && means[SEVERAL] + 2 <= means[SLIP];
    return error <= 1.5 && zeros == 0 && mostForJunk <= 3 && areApart ? 0 : 1;
}
