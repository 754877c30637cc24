// Partial credit: the tests passed beyond those that the stub or a constant answer passes.
#include <stdlib.h>
#include <string.h>

#include "grading.h"
#include "view.h"

Path findConstantAttempt(const Run *run, const Lesson *lesson) {
    return makePath("%s/grading/%s-constant", run->course->build.text, lesson->number);
}

Path writeConstantAttempt(const Run *run, const Lesson *lesson) {
    // A stub says false, so this says true. The harness itself notices any other constant.
    Contract contract = lesson->contract;
    Text text = {""};
    for (int i = 0; i < contract.count; i++) {
        const char *prototype = contract.functions[i].prototype;
        int typeLength = (int)(strstr(prototype, contract.functions[i].name) - prototype);
        Text answer =
            makeText("return (%.*s){%d};", typeLength, prototype, startsWith(prototype, "bool "));
        text = makeText("%s%s {\n%s\n}\n", text.text, prototype,
                        startsWith(prototype, "void ") ? "" : answer.text);
    }
    Path path = findConstantAttempt(run, lesson);
    writeText(path.text, text.text);
    return path;
}

static bool isFirstOfFunction(const Report *report, int index) {
    return index == 0 ||
           strcmp(report->tests[index].function, report->tests[index - 1].function) != 0;
}

static void countFreeTests(Run *run, const Lesson *lesson) {
    static Verdict verdict;
    FreeTests *given = run->free[lesson - run->course->lessons];
    Path attempts[] = {findPart(run->course, lesson, STUB_FILE), findConstantAttempt(run, lesson)};
    for (int attempt = 0; attempt < 2; attempt++) {
        recallFile(run, lesson, attempts[attempt].text, &verdict);
        const Report *report = &verdict.report;
        for (int i = 0, function = 0; i < report->testCount; i++) {
            if (isFirstOfFunction(report, i)) {
                int passed = countTests(report, report->tests[i].function, true);
                SET_TEXT(given[function].function, "%s", report->tests[i].function);
                given[function].count =
                    passed > given[function].count ? passed : given[function].count;
                function++;
            }
        }
    }
}

static double findShare(const Run *run, const Lesson *lesson, const Verdict *verdict, Mark *mark) {
    if (verdict->status != LESSON_FAILED || verdict->untouched) {
        return verdict->status == LESSON_PASSED;
    }
    // The part on the Nano weighs as much as one more test.
    const Report *report = &verdict->report;
    int earned = 0;
    int possible = run->rubric->countsNano && verdict->nano != NO_NANO_PART;
    const FreeTests *all = run->free[lesson - run->course->lessons];
    for (const FreeTests *given = all; given < all + MAX_FUNCTIONS && given->function[0] != '\0';
         given++) {
        bool isConstant = false;
        for (int i = 0; i < report->testCount; i++) {
            isConstant |= report->tests[i].isFromConstant &&
                          strcmp(report->tests[i].function, given->function) == 0;
        }
        int beyond = countTests(report, given->function, true) - given->count;
        earned += beyond > 0 && !isConstant ? beyond : 0;
        possible += countTests(report, given->function, false) - given->count;
    }
    mark->earned = earned;
    mark->possible = possible;
    return possible > earned ? (double)earned / possible : 0;
}

static Mark giveMark(const Run *run, const Lesson *lesson, const Verdict *verdict) {
    Mark mark = {.status = nameStatus(verdict)};
    double share = findShare(run, lesson, verdict, &mark);
    // Rounded here, so that the columns add up to the total.
    mark.points = (double)(long)(100 * getPoints(run->rubric, lesson) * share + 0.5) / 100;
    const char *mistake = nameMistake(verdict);
    if (verdict->status != LESSON_PASSED && !verdict->untouched && strcmp(mistake, "none") != 0) {
        const Remark *problem = &verdict->problem;
        Message text = problem->advice.packed[0] != '\0' ? problem->advice : problem->message;
        text = verdict->report.diagnosis.packed[0] != '\0' ? verdict->report.diagnosis : text;
        SET_TEXT(mark.mistake, "%s", mistake);
        mark.explanation = strdup(WORDS(text));
    }
    return mark;
}

/** The note comes before the others, where no limit cuts it off. */
static void noteUnjudged(Student *student, const Lesson *lesson, const Mark *mark) {
    char *others = student->notes;
    student->notes = NULL;
    addNote(&student->notes, "%s: NOT GRADED, through a fault of the grading machine. %s",
            lesson->number, mark->explanation);
    for (const char *note = others; note != NULL && *note != '\0'; note = skipLine(note)) {
        addNote(&student->notes, "%.*s", measureLine(note), note);
    }
    free(others);
}

void awardPoints(Run *run) {
    static Verdict verdict;
    const Course *course = run->course;
    run->results = memset(resize(NULL, (size_t)run->class.count, sizeof(Result)), 0,
                          (size_t)run->class.count * sizeof(Result));
    for (int i = 0; i < course->count; i++) {
        const Lesson *lesson = &course->lessons[i];
        run->maxPoints += run->lessons.has[i] ? getPoints(run->rubric, lesson) : 0;
        for (int student = 0; student < run->class.count && run->lessons.has[i]; student++) {
            const Find *file = run->class.students[student].files[i];
            Mark *mark = &run->results[student].marks[i];
            *mark = (Mark){.status = "missing"};
            recallWork(run, &run->class.students[student], i, &verdict);
            if (verdict.status == KIT_BROKEN) {
                *mark = (Mark){.status = nameStatus(&verdict),
                               .isUnjudged = true,
                               .explanation = strdup(WORDS(verdict.problem.message))};
                run->results[student].isUnjudged = true;
                noteUnjudged(&run->class.students[student], lesson, mark);
            }
            if (file == NULL || mark->isUnjudged) {
                continue;
            }
            if (!verdict.untouched && run->free[i][0].function[0] == '\0') {
                countFreeTests(run, lesson);
            }
            *mark = giveMark(run, lesson, &verdict);
            if (verdict.isFleeting) {
                addNote(&run->results[student].remarks,
                        "%s: was not judged to its end (%s). That may be the machine's fault; the "
                        "next run tries again.",
                        lesson->number,
                        verdict.problem.kind[0] != '\0' ? verdict.problem.kind
                                                        : "the Nano's part did not run");
            }
            run->results[student].points += mark->points;
        }
    }
}

double findPercent(const Run *run, const Result *result) {
    // The grade goes by the figure that is shown.
    return run->maxPoints > 0 ? (double)(long)(1000 * result->points / run->maxPoints + 0.5) / 10
                              : 0;
}

const char *nameGrade(const Run *run, const Result *result) {
    return result->isUnjudged ? "" : findGrade(run->rubric, findPercent(run, result));
}
