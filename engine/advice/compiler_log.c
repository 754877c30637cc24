// Reads what gcc or clang said.
#include <stdlib.h>
#include <string.h>

#include "advice.h"

/** Reads `file:line:column: severity: message`, if the log's line has that form. */
static bool readMessage(const char *line, const char *severity, Text *message) {
    char text[1024];
    SET_TEXT(text, "%.*s", measureLine(line), line);
    const char *found = strstr(text, severity);
    if (text[0] == ' ' || found == NULL || contains(text, ": note: ") ||
        strspn(text + strcspn(text, ":"), ":0123456789") < 3) {
        return false;
    }
    *message = makeText("%.299s", found + strlen(severity));
    makePrintable(message->text);
    return true;
}

/** Gives the lines between a message and the next. */
static Text readNotes(const char *line) {
    Text ignored;
    const char *end = line = skipLine(line);
    while (*end != '\0' && !readMessage(end, " error: ", &ignored) &&
           !readMessage(end, " warning: ", &ignored)) {
        end = skipLine(end);
    }
    return makeText("%.*s", (int)(end - line), line);
}

/** Reads the first `fix-it:"row_search.c":{8:20-8:20}:";"`. */
static Fix readFix(const char *notes, const Lesson *lesson) {
    const char *range = strstr(notes, makeText("fix-it:\"%s.c\":{", lesson->name).text);
    char *next = range != NULL ? strchr(range, '{') : NULL;
    int numbers[4] = {0};
    for (int i = 0; i < COUNT_OF(numbers) && next != NULL; i++) {
        numbers[i] = (int)strtol(next + (*next != '\0'), &next, 10);
    }
    Text text = next != NULL ? makeText("%.*s", measureLine(next), next) : (Text){""};
    Fix fix = {0};
    if (startsWith(text.text, "}:\"") && numbers[0] == numbers[2] && !contains(text.text, "\\")) {
        fix = (Fix){numbers[0], numbers[1], numbers[3], ""};
        SET_TEXT(fix.text, "%.*s", (int)strcspn(text.text + 3, "\""), text.text + 3);
    }
    return fix;
}

/** A message about a header's macro is followed by a note with the student's line. */
static void findPlace(Complaint *complaint, const char *log) {
    int number = findLineNumber(log, complaint->lesson);
    const char *file = strstr(log, makeText("%s.c:%d:", complaint->lesson->name, number).text);
    long column = file != NULL ? strtol(strchr(strchr(file, ':') + 1, ':') + 1, NULL, 10) : 0;
    quoteLine(complaint->remark, complaint->source, number);
    complaint->line = skipToLine(complaint->source, number);
    complaint->place = complaint->line +
                       (column > 0 && column <= measureLine(complaint->line) + 1 ? column - 1 : 0);
    for (int i = 0; i < complaint->outline->count; i++) {
        const Definition *next = &complaint->outline->definitions[i];
        complaint->function = next->start <= complaint->place && complaint->place < next->end
                                  ? next
                                  : complaint->function;
    }
}

/** Leaves out the option, which is of no use to a beginner, and the guess, which is often wrong. */
static void setMessage(Remark *remark, const char *message) {
    static const char *const ENDS[] = {" [-W",      "; did you mean",     " (first use in",
                                       "; ISO C99", " is invalid in C99", "; take the address",
                                       "; remove ", "; dereference with"};
    char plain[300];
    SET_TEXT(plain, "%s", message);
    for (int i = 0; i < COUNT_OF(ENDS); i++) {
        char *end = strstr(plain, ENDS[i]);
        if (end != NULL) {
            *end = '\0';
        }
    }
    for (size_t length = strlen(plain); length > 0 && plain[length - 1] == '.';) {
        plain[--length] = '\0';
    }
    remark->isCompilers = true;
    packVerbatim(remark->message.packed, MESSAGE_SIZE, plain);
}

/** Gives a warning's place among the others: likely causes first, and those without advice last. */
static int rankWarning(const Remark *warning) {
    return warning->isCause ? 0 : 1 + (warning->advice.packed[0] == '\0');
}

static void addWarning(Verdict *verdict, const Remark *warning) {
    int place = 0;
    for (int i = 0; i < verdict->warningCount; i++) {
        const Remark *known = &verdict->warnings[i];
        bool isNear = known->line == warning->line ||
                      (known->line + 1 == warning->line && strcmp(known->kind, "empty-body") == 0);
        if (isNear && ((known->isCause && warning->isCause) ||
                       strcmp(known->message.packed, warning->message.packed) == 0)) {
            return;
        }
        place += rankWarning(known) <= rankWarning(warning);
    }
    verdict->warningCount += verdict->warningCount < MAX_WARNINGS;
    if (place < MAX_WARNINGS) {
        memmove(&verdict->warnings[place + 1], &verdict->warnings[place],
                (size_t)(verdict->warningCount - 1 - place) * sizeof *warning);
        verdict->warnings[place] = *warning;
    }
}

void explainCompilerLog(const Course *course, const Lesson *lesson, const char *source,
                        const char *log, Verdict *verdict) {
    static bool (*const ADVISERS[])(const Complaint *) = {
        adviseOnHeader,     adviseOnHabit, adviseOnPunctuation, adviseOnName,   adviseOnMember,
        adviseOnDefinition, adviseOnType,  adviseOnOperation,   adviseOnWarning};
    enum { MOST_READ = 40 };
    static Outline outline;
    outlineSource(source, &outline);
    int count = 0;
    for (const char *line = log; *line != '\0'; line = skipLine(line)) {
        Text message;
        bool isWarning = readMessage(line, " warning: ", &message);
        if (isWarning
                ? ++count > MOST_READ
                : !readMessage(line, " error: ", &message) || verdict->status != LESSON_NOT_BUILT) {
            continue;
        }
        Text notes = readNotes(line);
        Remark remark = {.kind = "other",
                         .isWarning = contains(message.text, " [-W"),
                         .fix = readFix(notes.text, lesson)};
        Complaint complaint = {course,       lesson,     source,           &outline,
                               message.text, notes.text, .remark = &remark};
        // The advice goes by the code, and that of an own file's header is not at hand.
        if (isOwnFile(lesson) && !startsWith(line, makeText("%s.c:", lesson->name).text)) {
            message = makeText("%.*s: %s", (int)(strchr(strchr(line, ':') + 1, ':') - line), line,
                               message.text);
        } else {
            findPlace(&complaint, line);
        }
        setMessage(&remark, message.text);
        for (int i = isWarning ? COUNT_OF(ADVISERS) - 1 : 0;
             i < COUNT_OF(ADVISERS) && remark.line > 0 && !ADVISERS[i](&complaint);) {
            i++;
        }
        if (!isWarning) {
            verdict->problem = remark;
            return;
        }
        addWarning(verdict, &remark);
    }
}

void explainCompilation(const Course *course, const Lesson *lesson, const char *source,
                        const char *log, bool hasSucceeded, Verdict *verdict) {
    Remark suspicion;
    for (const char *place = source; hasSucceeded && verdict->warningCount < MAX_WARNINGS &&
                                     findSuspicion(source, &place, &suspicion);) {
        addWarning(verdict, &suspicion);
    }
    explainCompilerLog(course, lesson, source, log, verdict);
    if (!hasSucceeded && verdict->problem.kind[0] == '\0') {
        verdict->problem = makeRemark(
            "compiler-gave-up", N_("The compiler gave up on this file."),
            N_("Does it include something that is not a header, or hold a giant array?"));
    }
}

void chooseCause(const Lesson *lesson, const char *source, Verdict *verdict) {
    static Outline outline;
    outlineSource(source, &outline);
    const TestReport *failure = findFailure(&verdict->report);
    for (int i = 0; i < verdict->warningCount && failure != NULL && !verdict->untouched; i++) {
        Remark warning = verdict->warnings[i];
        const char *line = skipToLine(source, warning.line);
        // One in another of the lesson's functions counts only if the failing one calls that.
        const Definition *failing = findDefinition(&outline, failure->function);
        bool isElsewhere = false;
        for (int j = 0; j < lesson->contract.count && failing != NULL; j++) {
            const Definition *other = findDefinition(&outline, lesson->contract.functions[j].name);
            isElsewhere |= other != NULL && other != failing && other->start < skipLine(line) &&
                           line < other->end && !hasWord(failing->body, failing->end, other->name);
        }
        if (warning.isCause && !isElsewhere) {
            memmove(&verdict->warnings[1], &verdict->warnings[0], (size_t)i * sizeof warning);
            verdict->warnings[0] = warning;
            verdict->hasCause = true;
            verdict->report.diagnosis.packed[0] = '\0';
            verdict->problem.advice.packed[0] = '\0';
            return;
        }
    }
}
