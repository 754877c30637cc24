// The small changes that make a file compile.
#include <stdlib.h>
#include <string.h>

#include "marks.h"

static Fix insertAt(const char *source, const char *place, const char *text) {
    Fix fix = {.line = 1, .from = 1};
    for (const char *next = source; next < place; next++) {
        fix.line += *next == '\n';
        fix.from = *next == '\n' ? 1 : fix.from + 1;
    }
    fix.to = fix.from;
    SET_TEXT(fix.text, "%s", text);
    return fix;
}

/** gcc often names only the token before which it has missed a semicolon. */
static Fix addSemicolon(const char *source, const Remark *problem) {
    const char *line = skipToLine(source, problem->line);
    const char *token = line + (problem->column <= measureLine(line) ? problem->column - 1 : 0);
    const char *end = source;
    while (skipBlanks(end) < token) {
        end = skipBlanks(end) + measureToken(skipBlanks(end));
    }
    return insertAt(source, end, ";");
}

/** A compiler only misses the brace at the end. The indentation shows where it belongs. */
static Fix addBrace(const char *source) {
    enum { DEEPEST = 32 };
    static Outline outline;
    outlineSource(source, &outline);
    const Definition *open = outline.definitions;
    while (open < outline.definitions + outline.count && !open->isOpen) {
        open++;
    }
    if (open == outline.definitions + outline.count) {
        return (Fix){0};
    }
    int indents[DEEPEST];
    int depth = 0;
    int indent = 0;
    for (const char *next = open->body, *end = next; next < open->end && depth < DEEPEST;
         next = skipBlanks(end)) {
        const char *line = next;
        while (line > end && line[-1] != '\n') {
            line--;
        }
        bool isFirst = line > end;
        indent = isFirst ? (int)(next - line) : indent;
        if (isFirst && depth > 1 && indent + (*next == '}') <= indents[depth - 1]) {
            return insertAt(source, next, "} ");
        }
        indents[depth] = indent;
        depth += (*next == '{') - (*next == '}');
        end = next + measureToken(next);
    }
    return insertAt(source, open->end, " }");
}

static Fix chooseFix(const char *source, const Remark *problem) {
    if (strcmp(problem->kind, "python-words") == 0 && !contains(source, "iso646")) {
        return insertAt(source, source, "#include <iso646.h>\n");
    }
    if (problem->fix.line == 0 && strcmp(problem->kind, "missing-semicolon") == 0 &&
        problem->column > 0) {
        return addSemicolon(source, problem);
    }
    return problem->fix.line == 0 && strcmp(problem->kind, "missing-brace") == 0 ? addBrace(source)
                                                                                 : problem->fix;
}

char *mendSource(const char *source, const Remark *problem, Mend *mend) {
    Fix fix = chooseFix(source, problem);
    const char *line = skipToLine(source, fix.line);
    if (fix.line == 0 || fix.from < 1 || fix.to < fix.from || fix.to > measureLine(line) + 1) {
        return NULL;
    }
    size_t size = strlen(source) + sizeof fix.text;
    char *mended = resize(NULL, size, 1);
    formatText(mended, size, "%.*s%s%s", (int)(line - source) + fix.from - 1, source, fix.text,
               line + fix.to - 1);
    Remark before;
    Remark after;
    quoteLine(&before, contains(fix.text, "\n") ? "" : source, fix.line);
    quoteLine(&after, mended, fix.line);
    mend->line = fix.line;
    SET_TEXT(mend->before, "%s", before.code);
    SET_TEXT(mend->after, "%s", after.code);
    return mended;
}
