// Verdicts for scripts. Written out by hand, so that a student needs no JSON library.
#include "board.h"
#include "view.h"

const char *nameStatus(const Verdict *verdict) {
    static const char *const NAMES[] = {[LESSON_FAILED] = "failed",
                                        [LESSON_PASSED] = "passed",
                                        [LESSON_NOT_BUILT] = "compile-error",
                                        [LESSON_UNREADABLE] = "unreadable",
                                        [KIT_BROKEN] = "broken-set-up"};
    return verdict->untouched ? "not-started" : NAMES[verdict->status];
}

static const char *const ENDING_NAMES[ENDING_COUNT] = {[NOT_RUN] = "not-run",
                                                       [PASSED] = "passed",
                                                       [WRONG_ANSWER] = "wrong-answer",
                                                       [ASSERTION_FAILED] = "assertion-failed",
                                                       [CRASHED] = "crashed",
                                                       [ABORTED] = "aborted",
                                                       [EXITED] = "exited",
                                                       [TIMED_OUT] = "timed-out",
                                                       [STALLED] = "stalled",
                                                       [FLOODED] = "output-flood",
                                                       [OUT_OF_MEMORY] = "out-of-memory",
                                                       [READ_INPUT] = "reads-input"};

const char *nameEnding(Ending ending) {
    return ENDING_NAMES[ending];
}

const char *nameMistake(const Verdict *verdict) {
    if (verdict->report.diagnosisName[0] != '\0') {
        return verdict->report.diagnosisName;
    }
    return verdict->problem.kind[0] != '\0' ? verdict->problem.kind : "none";
}

Message explainMistake(const Verdict *verdict) {
    const Remark *problem = &verdict->problem;
    if (verdict->hasCause) {
        return verdict->warnings[0].advice;
    }
    if (verdict->report.diagnosis.packed[0] != '\0') {
        return verdict->report.diagnosis;
    }
    return problem->advice.packed[0] != '\0' ? problem->advice : problem->message;
}

static const char *const NANO_NAMES[] = {[NO_NANO_PART] = "",
                                         [NANO_NOT_RUN] = "not-run",
                                         [NANO_PASSED] = "passed",
                                         [NANO_FAILED] = "failed"};

void printJsonText(FILE *out, const char *opening, const char *key, const char *text) {
    fprintf(out, "%s\"%s\": %s", opening, key, *text == '\0' ? "null" : "\"");
    for (const char *next = text; *next != '\0';) {
        int length = measureCharacter(next);
        if (*next == '"' || *next == '\\' || *next == '\n') {
            fprintf(out, "\\%c", *next == '\n' ? 'n' : *next);
        } else if (length == 0 || (unsigned char)*next < ' ') {
            fputc('?', out);
        } else {
            fprintf(out, "%.*s", length, next);
        }
        next += length > 0 ? length : 1;
    }
    fputs(*text == '\0' ? "" : "\"", out);
}

static void printRemark(FILE *out, const Remark *remark) {
    if (remark->kind[0] == '\0') {
        fputs("null", out);
        return;
    }
    printJsonText(out, "{", "kind", remark->kind);
    fprintf(out, ", \"line\": %s", remark->line > 0 ? makeText("%d", remark->line).text : "null");
    printJsonText(out, ", ", "code", remark->code);
    printJsonText(out, ", ", "message", WORDS(remark->message));
    printJsonText(out, ", ", "advice", WORDS(remark->advice));
    fputc('}', out);
}

void printBoardJson(FILE *out, const Field *field) {
    fprintf(out, "{\"rows\": %d, \"cols\": %d, \"needed\": %d, \"gravity\": %s, ", field->rows,
            field->cols, field->needed, field->gravity ? "true" : "false");
    fprintf(out, "\"last\": {\"row\": %d, \"col\": %d}, \"cells\": [", field->last.row,
            field->last.col);
    for (int row = 0; row < field->rows; row++) {
        fputs(row > 0 ? ", \"" : "\"", out);
        for (int col = 0; col < field->cols; col++) {
            fputc(getPictureSymbol(field->cells[row][col]), out);
        }
        fputc('"', out);
    }
    fputs("]}", out);
}

static void printTest(FILE *out, const TestReport *test) {
    printJsonText(out, "{", "function", test->function);
    printJsonText(out, ", ", "name", translate(test->name));
    printJsonText(out, ", ", "result", ENDING_NAMES[test->ending]);
}

static void printFailure(FILE *out, const Report *report) {
    const TestReport *failure = findFailure(report);
    if (failure == NULL) {
        fputs("null", out);
        return;
    }
    const Call *call = &report->call;
    printTest(out, failure);
    printJsonText(out, ",\n    ", "call", call->text);
    printJsonText(out, ", ", "given", WORDS(call->given));
    printJsonText(out, ", ", "compared", WORDS(call->aspect));
    printJsonText(out, ", ", "got", WORDS(call->got));
    printJsonText(out, ", ", "expected", WORDS(call->right));
    printJsonText(out, ",\n    ", "assertion",
                  failure->ending == ASSERTION_FAILED ? report->log : "");
    printJsonText(out, ", ", "printed", report->printed);
    printJsonText(out, ",\n    ", "diagnosis", report->diagnosisName);
    printJsonText(out, ", ", "diagnosis_text", WORDS(report->diagnosis));
    fprintf(out, ",\n    \"shrunk\": %s, \"board\": ", report->shrunk ? "true" : "false");
    if (call->scene != NO_BOARD) {
        printBoardJson(out, &call->example.field);
    } else {
        fputs("null", out);
    }
    fputc('}', out);
}

void printLessonJson(FILE *out, const Lesson *lesson, const char *file, const Verdict *verdict) {
    const Report *report = &verdict->report;
    printJsonText(out, "\n  {", "lesson", lesson->folder);
    // A translated handout has only the translated title.
    printJsonText(out, ", ", "title", translate(findOriginal(lesson->title)));
    printJsonText(out, ", ", "file", file);
    printJsonText(out, ",\n   ", "status", nameStatus(verdict));
    fprintf(out, ", \"tests_passed\": %d, \"tests_total\": %d,\n   \"tests\": [",
            countTests(report, NULL, true), report->testCount);
    for (int i = 0; i < report->testCount; i++) {
        fputs(i > 0 ? ",\n    " : "\n    ", out);
        printTest(out, &report->tests[i]);
        fputc('}', out);
    }
    fputs("],\n   \"failure\": ", out);
    printFailure(out, report);
    fputs(",\n   \"problem\": ", out);
    printRemark(out, &verdict->problem);
    fputs(", \"cause\": ", out);
    printRemark(out, verdict->hasCause ? &verdict->warnings[0] : &(Remark){0});
    printJsonText(out, ", ", "suspect", verdict->suspect);
    printJsonText(out, ", ", "nano", NANO_NAMES[verdict->nano]);
    fputs(",\n   \"warnings\": [", out);
    for (int i = 0; i < verdict->warningCount; i++) {
        fputs(i > 0 ? ", " : "", out);
        printRemark(out, &verdict->warnings[i]);
    }
    fputs("]}", out);
}

void printJson(FILE *out, const Progress *progress, const Lesson *first, const Lesson *last) {
    fprintf(out, "{\"format\": 1, \"done\": %d, \"total\": %d", countSelected(progress, true),
            countSelected(progress, false));
    printJsonText(out, ", ", "notice", writeNotice(progress).text);
    fputs(", \"lessons\": [", out);
    bool hasPassed = true;
    const char *separator = "";
    for (const Lesson *lesson = first; lesson <= last; lesson++) {
        if (first == last || progress->selection.has[lesson - progress->course->lessons]) {
            fputs(separator, out);
            printLessonJson(out, lesson, namePart(lesson, progress->source).text,
                            getVerdict(progress, lesson));
            separator = ",";
            hasPassed = hasPassed && getVerdict(progress, lesson)->status == LESSON_PASSED;
        }
    }
    fprintf(out, "],\n \"passed\": %s}\n", hasPassed ? "true" : "false");
}
