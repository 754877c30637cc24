// Things that a teacher may want to look at. None of them changes a grade.
#include <stdlib.h>
#include <string.h>

#include "grading.h"

/** Answers with fewer semicolons than this are equal by chance. */
enum { LONG_ANSWER = 7, MOST_TWINS_NAMED = 3 };

static bool isLongAnswer(const char *source) {
    int count = 0;
    for (; *source != '\0'; source++) {
        count += *source == ';';
    }
    return count >= LONG_ANSWER;
}

static char *readStripped(const char *path) {
    char *source = readTextFile(path);
    source = source != NULL ? source : strdup("");
    stripSource(source);
    return source;
}

static void remarkOnSystem(const Lesson *lesson, const char *source, char **remarks) {
    static const char *const SIGNS[] = {
        "__attribute", "##",       "_Pragma", "asm(",   "__asm",  "/proc/",     "fork(",
        "mmap(",       "syscall(", "system(", "fopen(", "dlsym(", "<unistd.h>", "<sys/"};
    for (int i = 0; i < COUNT_OF(SIGNS); i++) {
        if (contains(source, SIGNS[i])) {
            addNote(remarks, "%s: has %.*s, which no lesson needs.", lesson->number,
                    (int)strcspn(SIGNS[i], "("), SIGNS[i]);
            return;
        }
    }
}

static void remarkOnTwins(const Run *run, const Lesson *lesson, const uint64_t *prints,
                          int student) {
    Text twins = {""};
    int count = 0;
    for (int other = 0; other < run->class.count; other++) {
        if (other != student && prints[other] == prints[student] &&
            !areTeammates(&run->class.students[student], &run->class.students[other]) &&
            ++count <= MOST_TWINS_NAMED) {
            twins = makeText("%s%s%s", twins.text, count > 1 ? ", " : "",
                             run->class.students[other].label);
        }
    }
    if (count > MOST_TWINS_NAMED) {
        twins = makeText("%s and %d more", twins.text, count - MOST_TWINS_NAMED);
    }
    if (count > 0) {
        addNote(&run->results[student].remarks, "%s: same code as %s.", lesson->number, twins.text);
    }
}

static void remarkOnLesson(Run *run, int index, uint64_t *prints) {
    const Lesson *lesson = &run->course->lessons[index];
    char *reference = readStripped(findPart(run->course, lesson, SOLUTION_FILE).text);
    char *stub = readStripped(findPart(run->course, lesson, STUB_FILE).text);
    // Where the task is to mend given code, everyone ends up with the same.
    bool isLong = isLongAnswer(reference) && 5 * strlen(stub) < 4 * strlen(reference);
    for (int student = 0; student < run->class.count; student++) {
        const Find *file = run->class.students[student].files[index];
        char *source = file != NULL ? readStripped(file->stored) : strdup("");
        char **remarks = &run->results[student].remarks;
        remarkOnSystem(lesson, source, remarks);
        char *whole = file != NULL ? readTextFile(file->stored) : NULL;
        if (whole != NULL && countLines(whole) > MOST_LINES_SHOWN) {
            addNote(remarks, "%s: is longer than the student's page shows.", lesson->number);
        }
        free(whole);
        prints[student] = 0;
        if (isLong && strcmp(source, reference) == 0) {
            addNote(remarks, "%s: same code as the reference.", lesson->number);
        } else if (isLong && isLongAnswer(source) && strcmp(source, stub) != 0) {
            prints[student] = hashBytes(run->judge.seed, source, strlen(source));
        }
        free(source);
    }
    for (int student = 0; student < run->class.count; student++) {
        if (prints[student] != 0) {
            remarkOnTwins(run, lesson, prints, student);
        }
    }
    free(reference);
    free(stub);
}

void addRemarks(Run *run) {
    uint64_t *prints = resize(NULL, (size_t)run->class.count, sizeof *prints);
    for (int i = 0; i < run->course->count; i++) {
        if (run->lessons.has[i]) {
            remarkOnLesson(run, i, prints);
        }
    }
    free(prints);
}
