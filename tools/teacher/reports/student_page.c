// A page to hand back to one student.
#include <stdlib.h>
#include <string.h>

#include "board.h"
#include "reports.h"
#include "view.h"

char *describeFailure(const Verdict *verdict, bool isWhole) {
    char *text = NULL;
    size_t length = 0;
    FILE *draft = open_memstream(&text, &length);
    if (isWhole && verdict->report.call.scene >= ONE_ROW) {
        printCallBoard(draft, &verdict->report.call, 0);
    }
    printWhatFailed(draft, verdict);
    printWrapped(draft, 4, "%s", isWhole ? WORDS(verdict->report.diagnosis) : "");
    fclose(draft);
    return text;
}

static void printBoard(FILE *out, const Call *call) {
    const Field *field = &call->example.field;
    fputs("<table class=\"board\">\n", out);
    for (int row = field->rows - 1; row >= 0; row--) {
        fprintf(out, "<tr><th>%d</th>", row);
        for (int col = 0; col < field->cols; col++) {
            Cell cell = field->cells[row][col];
            fputs(isSamePlace(findMarkedCell(call), (Position){row, col}) ? "<td class=\"marked\">"
                                                                          : "<td>",
                  out);
            if (cell != EMPTY) {
                fputs(cell == PLAYER_1 ? "<b class=\"x\">X</b>" : "<b class=\"o\">O</b>", out);
            }
            fputs("</td>", out);
        }
        fputs("</tr>\n", out);
    }
    fputs("<tr><th></th>", out);
    for (int col = 0; col < field->cols; col++) {
        fprintf(out, "<th>%d</th>", col);
    }
    fputs("</tr>\n</table>\n", out);
    if (call->scene != ONE_ROW) {
        bool isMarked = isOnField(field, findMarkedCell(call));
        const char *meaning = call->scene == BOARD_WITH_LAST ? " The frame is the last stone."
                                                             : " The frame is the position.";
        printMarkup(out, "<p class=\"faint\">%d in a row, %s gravity.%s</p>\n", field->needed,
                    field->gravity ? "with" : "without", isMarked ? meaning : "");
    }
}

static void printFailure(FILE *out, const Verdict *verdict) {
    const Report *report = &verdict->report;
    const TestReport *failure = findFailure(report);
    fputs("<div class=\"failure\">\n", out);
    if (failure != NULL) {
        printMarkup(out, "<h3>%d of %d tests pass. The first that fails: %s</h3>\n",
                    countTests(report, NULL, true), report->testCount, failure->name);
    }
    if (report->call.scene >= ONE_ROW) {
        printBoard(out, &report->call);
    }
    char *text = describeFailure(verdict, false);
    printMarkup(out, "<pre>%s</pre>\n<p class=\"diagnosis\">%s</p>\n</div>\n", text,
                WORDS(report->diagnosis));
    free(text);
}

static void printFile(FILE *out, const Find *file, bool isCode) {
    char *text = readTextFile(file->stored);
    printMarkup(out, "<h3>%s <span class=\"faint\">%s</span></h3>\n<pre class=\"%s\">",
                isCode ? "Your code" : "Your answers", findBaseName(file->path + file->ownPart),
                isCode ? "code" : "");
    int count = 0;
    for (char *line = text; line != NULL && *line != '\0' && count++ < MOST_LINES_SHOWN;) {
        char *next = line + (skipLine(line) - line);
        line[measureLine(line)] = '\0';
        printMarkup(out, "<i></i>%s\n", line);
        line = next;
    }
    fputs(count > MOST_LINES_SHOWN ? "</pre>\n<p class=\"faint\">The rest is not shown.</p>\n"
                                   : "</pre>\n",
          out);
    free(text);
}

/** Prints the answers to one lesson, or for NULL those that belong to no graded one. */
static void printAnswers(FILE *out, const Dossier *dossier, const Lesson *lesson) {
    const Run *run = dossier->run;
    const char *previous = "";
    for (const Find *find = run->class.finds; find < run->class.finds + run->class.findCount;
         find++) {
        if (find->kind != ANSWERS_FILE || !isWorkOf(&run->class, find, dossier->student) ||
            find->lesson != lesson || strcmp(find->stored, previous) == 0) {
            continue;
        }
        fputs(lesson == NULL && *previous == '\0' ? "<h2>Answers that name no lesson</h2>\n" : "",
              out);
        printFile(out, find, false);
        previous = find->stored;
    }
}

const char *describeStatus(const char *status) {
    static const char *const WORDS[][2] = {
        {"failed", "some tests fail"},         {"not-started", "not started"},
        {"compile-error", "does not compile"}, {"unreadable", "is not plain text"},
        {"broken-set-up", "not graded"},       {"missing", "no file found"}};
    for (int i = 0; i < COUNT_OF(WORDS); i++) {
        if (strcmp(status, WORDS[i][0]) == 0) {
            return WORDS[i][1];
        }
    }
    return status;
}

static Number writePoints(const Mark *mark) {
    return mark->isUnjudged ? (Number){"?"} : writeNumber(mark->points, '.');
}

static void printLesson(FILE *out, const Dossier *dossier, int index) {
    const Lesson *lesson = &dossier->run->course->lessons[index];
    const Find *file = dossier->student->files[index];
    const Verdict *verdict = &dossier->verdicts[index];
    char *body = NULL;
    size_t length = 0;
    FILE *draft = open_memstream(&body, &length);
    if (file != NULL && !verdict->untouched) {
        if (verdict->status != LESSON_PASSED && verdict->status != KIT_BROKEN) {
            printFailure(draft, verdict);
        }
        const Mark *mark = &dossier->result->marks[index];
        if (mark->possible > 0) {
            printMarkup(draft,
                        "<p class=\"faint\">Of the %d tests that count for points, %d pass.</p>\n",
                        mark->possible, mark->earned);
        }
        printFile(draft, file, true);
    }
    printAnswers(draft, dossier, lesson);
    fclose(draft);
    if (length > 0) {
        printMarkup(out, "<h2 id=\"lesson-%s\">%s <span>%s of %s</span></h2>\n", lesson->number,
                    lesson->title, writePoints(&dossier->result->marks[index]).text,
                    writeNumber(getPoints(dossier->run->rubric, lesson), '.').text);
        fputs(body, out);
    }
    free(body);
}

void printStudentPage(FILE *out, const Dossier *dossier) {
    const Run *run = dossier->run;
    const Course *course = run->course;
    double percent = findPercent(run, dossier->result);
    const char *grade = nameGrade(run, dossier->result);
    printPageHead(out, dossier->student->label);
    printMarkup(out, "<body>\n<h1>%s</h1>\n", dossier->student->label);
    if (dossier->result->isUnjudged) {
        fputs("<p><b>No total yet: the grading has to be run again.</b></p>\n<ul>\n", out);
    } else {
        printMarkup(out, "<p><b>%s of %s points, %s %%%s%s</b></p>\n<ul>\n",
                    writeNumber(dossier->result->points, '.').text,
                    writeNumber(run->maxPoints, '.').text, writeNumber(percent, '.').text,
                    *grade != '\0' ? ", grade " : "", grade);
    }
    printNotes(out, dossier->student->notes);
    fputs("</ul>\n<table class=\"list\">\n", out);
    for (int i = 0; i < course->count; i++) {
        const Mark *mark = &dossier->result->marks[i];
        if (run->lessons.has[i]) {
            printMarkup(out, "<tr><td>%s</td><td class=\"number\">%s of %s</td><td>%s</td></tr>\n",
                        course->lessons[i].title, writePoints(mark).text,
                        writeNumber(run->rubric->points[i], '.').text,
                        describeStatus(mark->status));
        }
    }
    fputs("</table>\n<p class=\"faint\">Points are for the tests passed beyond those that the "
          "empty stub, or one "
          "fixed answer, would pass.</p>\n",
          out);
    for (int i = 0; i < course->count; i++) {
        if (run->lessons.has[i]) {
            printLesson(out, dossier, i);
        }
    }
    if (dossier->result->firmware != NULL) {
        printMarkup(out, "<h2 id=\"firmware\">Your game on the Nano</h2>\n<p>%s</p>\n",
                    dossier->result->firmware);
    }
    printAnswers(out, dossier, NULL);
    fputs("</body>\n</html>\n", out);
}
