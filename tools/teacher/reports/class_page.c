// index.html: who stands where, and what to teach again.
#include <stdlib.h>
#include <string.h>

#include "reports.h"

enum { MOST_MISTAKES_SHOWN = 15, MOST_NAMES_SHOWN = 8 };

typedef struct {
    int lesson, count;
    const Mark *example;
} Mistake;

static bool isAttempt(const Mark *mark) {
    return strcmp(mark->status, "missing") != 0 && strcmp(mark->status, "not-started") != 0;
}

static void printMark(FILE *out, const Run *run, const Lesson *lesson, const Student *student,
                      const Mark *mark) {
    if (mark->isUnjudged) {
        printMarkup(out,
                    "<td class=\"cell\"><a href=\"#notes-%s\" title=\"%s: not graded\">?</a></td>",
                    student->fileName, lesson->title);
        return;
    }
    const char *shade = "none";
    if (strcmp(mark->status, "passed") == 0 || !isAttempt(mark)) {
        shade = isAttempt(mark) ? "passed" : "absent";
    } else if (mark->points > 0) {
        shade = 2 * mark->points >= getPoints(run->rubric, lesson) ? "most" : "some";
    }
    printMarkup(
        out,
        "<td class=\"cell %s\"><a href=\"students/%s.html#lesson-%s\" title=\"%s: %s "
        "%s\">%s</a></td>",
        shade, student->fileName, lesson->number, lesson->title, mark->status, mark->mistake,
        isAttempt(mark) ? writeNumber((double)(long)(10 * mark->points) / 10, '.').text : "–");
}

static void printStudentRow(FILE *out, const Run *run, int index) {
    const Course *course = run->course;
    const Student *student = &run->class.students[index];
    const Result *result = &run->results[index];
    double percent = findPercent(run, result);
    printMarkup(out,
                "<tr><td class=\"name\"><a href=\"students/%s.html\">%s</a> <span "
                "class=\"faint\">%s</span></td>",
                student->fileName, student->name, student->id);
    if (result->isUnjudged) {
        fputs("<td colspan=\"3\"><b>not graded</b></td>", out);
    } else {
        printMarkup(out, "<td class=\"number\">%s</td><td class=\"number\">%s %%</td><td>%s</td>",
                    writeNumber(result->points, '.').text, writeNumber(percent, '.').text,
                    nameGrade(run, result));
    }
    for (int i = 0; i < course->count; i++) {
        if (run->lessons.has[i]) {
            printMark(out, run, &course->lessons[i], student, &result->marks[i]);
        }
    }
    bool hasNotes = student->notes != NULL || result->remarks != NULL;
    printMarkup(out, hasNotes ? "<td><a href=\"#notes-%s\">notes</a></td></tr>\n" : "</tr>\n",
                student->fileName);
}

static void printHeatMap(FILE *out, const Run *run) {
    const Course *course = run->course;
    printMarkup(out,
                "<h2>Points</h2>\n<div class=\"scroll\"><table class=\"map\">\n<tr><th "
                "class=\"name\">Student</th><th class=\"number\">of %s</th><th></th><th>%s</th>",
                writeNumber(run->maxPoints, '.').text, run->rubric->gradeCount > 0 ? "Grade" : "");
    for (int i = 0; i < course->count; i++) {
        if (run->lessons.has[i]) {
            printMarkup(out, "<th class=\"cell\" title=\"%s\">%s</th>", course->lessons[i].title,
                        course->lessons[i].number);
        }
    }
    fputs("</tr>\n", out);
    for (int index = 0; index < run->class.count; index++) {
        printStudentRow(out, run, index);
    }
    fputs("<tr><th class=\"name\">Passed by</th><td></td><td></td><td></td>", out);
    for (int i = 0; i < course->count; i++) {
        int passed = 0;
        for (int index = 0; index < run->class.count && run->lessons.has[i]; index++) {
            passed += strcmp(run->results[index].marks[i].status, "passed") == 0;
        }
        if (run->lessons.has[i]) {
            printMarkup(out, "<th class=\"cell\">%d</th>", passed);
        }
    }
    fputs("</tr>\n</table></div>\n<p class=\"key\"><span class=\"passed\">passed</span> <span "
          "class=\"most\">half or more</span> <span class=\"some\">less than half</span> <span "
          "class=\"none\">nothing earned</span> <span class=\"absent\">– not started</span></p>\n",
          out);
}

static int compareMistakes(const void *first, const void *second) {
    const Mistake *one = first;
    const Mistake *other = second;
    if (one->count != other->count || one->lesson != other->lesson) {
        return one->count != other->count ? other->count - one->count : one->lesson - other->lesson;
    }
    return strcmp(one->example->mistake, other->example->mistake);
}

static Mistake *tallyMistakes(const Run *run, int *count) {
    Mistake *mistakes = resize(NULL, 1, sizeof *mistakes);
    for (int i = 0; i < run->course->count; i++) {
        int first = *count;
        for (int index = 0; index < run->class.count && run->lessons.has[i]; index++) {
            const Mark *mark = &run->results[index].marks[i];
            int place = first;
            while (place < *count && strcmp(mistakes[place].example->mistake, mark->mistake) != 0) {
                place++;
            }
            if (place == *count && mark->mistake[0] != '\0') {
                (*count)++;
                mistakes = resize(mistakes, (size_t)place + 1, sizeof *mistakes);
                mistakes[place] = (Mistake){i, 0, mark};
            }
            if (place < *count) {
                mistakes[place].count++;
            }
        }
    }
    qsort(mistakes, (size_t)*count, sizeof *mistakes, compareMistakes);
    return mistakes;
}

static void printMistakes(FILE *out, const Run *run) {
    int count = 0;
    Mistake *mistakes = tallyMistakes(run, &count);
    fputs("<h2>What to teach again</h2>\n", out);
    fputs(count == 0 ? "<p>No file has a mistake that the checker can name.</p>\n<table>"
                     : "<table class=\"list\">\n<tr><th>Students</th><th>Lesson</th><th>Mistake, "
                       "and what one of them was told</th></tr>\n",
          out);
    for (const Mistake *next = mistakes;
         next < mistakes + count && next < mistakes + MOST_MISTAKES_SHOWN; next++) {
        const Lesson *lesson = &run->course->lessons[next->lesson];
        printMarkup(out, "<tr><td class=\"number\">%d</td><td>%s</td><td><b>%s</b><br>%s<br>",
                    next->count, lesson->title, next->example->mistake, next->example->explanation);
        for (int index = 0, shown = 0; index < run->class.count && shown < MOST_NAMES_SHOWN;
             index++) {
            const Student *student = &run->class.students[index];
            if (strcmp(run->results[index].marks[next->lesson].mistake, next->example->mistake) ==
                0) {
                printMarkup(out, "%s<a href=\"students/%s.html#lesson-%s\">%s</a>",
                            shown++ > 0 ? ", " : "", student->fileName, lesson->number,
                            student->label);
            }
        }
        fputs(next->count > MOST_NAMES_SHOWN ? " and others</td></tr>\n" : "</td></tr>\n", out);
    }
    fputs("</table>\n", out);
    free(mistakes);
}

static void printAllNotes(FILE *out, const Run *run) {
    fputs("<h2>Notes</h2>\n<p class=\"faint\">“Same code” means equal but for comments and "
          "spacing; it changes no grade, and what it means is for you to decide.</p>\n<ul>\n",
          out);
    printNotes(out, run->class.notes);
    fputs("</ul>\n", out);
    for (int index = 0; index < run->class.count; index++) {
        const Student *student = &run->class.students[index];
        if (student->notes != NULL || run->results[index].remarks != NULL) {
            printMarkup(out, "<h3 id=\"notes-%s\">%s <span class=\"faint\">%s</span></h3>\n<ul>\n",
                        student->fileName, student->name, student->id);
            printNotes(out, student->notes);
            printNotes(out, run->results[index].remarks);
            fputs("</ul>\n", out);
        }
    }
}

void printClassPage(FILE *out, const Run *run, const char *download) {
    printPageHead(out, "Grades");
    printMarkup(out,
                "<body class=\"wide\">\n<h1>Grades</h1>\n<p class=\"faint\">%s was read as %s. "
                "Students: %d. Seed: %d. This page is for the teacher alone.</p>\n",
                download, run->class.layout, run->class.count, (int)run->judge.seed);
    printHeatMap(out, run);
    printMistakes(out, run);
    printAllNotes(out, run);
    fputs("</body>\n</html>\n", out);
}
