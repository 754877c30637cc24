// Reads what gcc or clang said.
#include <stdlib.h>
#include <string.h>

#include "verdict.h"

static const char *findStandardHeader(const char *name) {
    static const char *const HEADERS[][2] = {
        {"stdio.h", " printf fprintf puts putchar scanf getchar fgets snprintf stderr stdin "},
        {"stdlib.h", " abs exit malloc free rand strtol "},
        {"string.h", " memset memcpy strlen strcmp strstr "},
        {"stdbool.h", " bool true false "}};
    for (int i = 0; i < COUNT_OF(HEADERS); i++) {
        if (contains(HEADERS[i][1], makeText(" %s ", name).text)) {
            return HEADERS[i][0];
        }
    }
    return NULL;
}

static Fix includeAtTop(bool isStandard, const char *header) {
    Fix fix = {.line = 1, .from = 1, .to = 1};
    SET_TEXT(fix.text, isStandard ? "#include <%s>\n" : "#include \"%s.h\"\n", header);
    return fix;
}

/** Gives better advice where the message names a function of the course or of the C library. */
static void adviseOnName(const Course *course, const Lesson *lesson, Remark *remark) {
    char name[48] = "";
    const char *quote = strchr(remark->message.packed, '\'');
    if (quote == NULL || sscanf(quote, "'%47[A-Za-z0-9_]", name) != 1) {
        return;
    }
    const Lesson *owner = findOwner(course, name);
    bool isUnknown = startsWith(remark->kind, "un");
    bool isTaken = strcmp(remark->kind, "name-taken") == 0;
    if (isUnknown && findStandardHeader(name) != NULL) {
        remark->advice = makeMessage("To use %s, put #include <%s> at the top of your file.", name,
                                     findStandardHeader(name));
        remark->fix = includeAtTop(true, findStandardHeader(name));
    } else if (isUnknown && owner != NULL && owner < lesson) {
        remark->advice = makeMessage("To use %s, put #include \"%s.h\" at the top of your file.",
                                     name, owner->name);
        remark->fix = includeAtTop(false, owner->name);
    } else if (isUnknown && owner != NULL) {
        remark->advice = makeMessage("%s belongs to lesson %s. A lesson can use only earlier ones.",
                                     name, owner->number);
    } else if (isTaken && owner != NULL && owner == lesson &&
               !contains(remark->message.packed, "redefinition")) {
        Contract contract = lesson->contract;
        for (int i = 0; i < contract.count; i++) {
            if (strcmp(contract.functions[i].name, name) == 0) {
                SET_TEXT(remark->kind, "changed-signature");
                remark->advice =
                    makeMessage("The function's first line must stay as the header has it:\n%s",
                                contract.functions[i].prototype);
            }
        }
    }
}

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

/** Reads the column of the message at `line`, and the first suggestion that comes with it. */
static void readPlace(const char *line, const Lesson *lesson, Remark *remark) {
    const char *file = strstr(line, makeText("%s.c:%d:", lesson->name, remark->line).text);
    if (file != NULL) {
        remark->column = (int)strtol(strchr(strchr(file, ':') + 1, ':') + 1, NULL, 10);
    }
    Text ignored;
    for (line = skipLine(line); *line != '\0' && !readMessage(line, " error: ", &ignored) &&
                                !readMessage(line, " warning: ", &ignored);
         line = skipLine(line)) {
        // fix-it:"row_search.c":{8:20-8:20}:";"
        const char *range = strstr(line, makeText("%s.c\":{", lesson->name).text);
        if (startsWith(line, "fix-it:") && range != NULL && range < skipLine(line)) {
            char *next = strchr(range, '{');
            int numbers[4];
            for (int i = 0; i < COUNT_OF(numbers); i++) {
                numbers[i] = (int)strtol(next + (*next != '\0'), &next, 10);
            }
            Text text = makeText("%.*s", measureLine(next), next);
            if (numbers[0] == numbers[2] && startsWith(text.text, "}:\"") &&
                !contains(text.text, "\\")) {
                remark->fix = (Fix){numbers[0], numbers[1], numbers[3], ""};
                SET_TEXT(remark->fix.text, "%.*s", (int)strcspn(text.text + 3, "\""),
                         text.text + 3);
            }
            return;
        }
    }
}

static bool isKnownWarning(const Verdict *verdict, const Remark *warning) {
    for (int i = 0; i < verdict->warningCount; i++) {
        if (verdict->warnings[i].line == warning->line &&
            strcmp(verdict->warnings[i].message.packed, warning->message.packed) == 0) {
            return true;
        }
    }
    return false;
}

static void addWarning(Verdict *verdict, const Remark *warning) {
    if (isKnownWarning(verdict, warning)) {
        return;
    }
    // The ones that come with advice are the likely bugs, so they go before the others.
    int place = 0;
    while (place < verdict->warningCount && (warning->advice.packed[0] == '\0' ||
                                             verdict->warnings[place].advice.packed[0] != '\0')) {
        place++;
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
    for (const char *line = log; *line != '\0'; line = skipLine(line)) {
        Text message;
        bool isWarning = readMessage(line, " warning: ", &message);
        if (!isWarning && !readMessage(line, " error: ", &message)) {
            continue;
        }
        Remark remark = {.kind = "other", .isWarning = contains(message.text, " [-W")};
        // A message about a header's macro is followed by a note with the student's line.
        quoteLine(&remark, source, findLineNumber(line, lesson));
        readPlace(line, lesson, &remark);
        adviseOnMessage(&remark, message.text, !isWarning);
        if (isWarning) {
            addWarning(verdict, &remark);
        } else if (verdict->status == LESSON_NOT_BUILT) {
            adviseOnName(course, lesson, &remark);
            verdict->problem = remark;
            return;
        }
    }
}

void explainCompilation(const Course *course, const Lesson *lesson, const char *source,
                        const char *log, bool hasSucceeded, Verdict *verdict) {
    explainCompilerLog(course, lesson, source, log, verdict);
    if (!hasSucceeded && verdict->problem.kind[0] == '\0') {
        verdict->problem = makeRemark("compiler-gave-up", "The compiler gave up on this file.",
                                      "Does it include something that is not a header, or "
                                      "hold a giant array?");
    }
}
