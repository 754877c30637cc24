// Finds out why a file that compiles does not link.
#include <ctype.h>
#include <string.h>

#include "advice.h"

typedef struct {
    char name[64];
    char type; /**< as nm gives it: T or t for a function, U for a name from elsewhere */
} Symbol;

static bool readSymbol(const char *line, Symbol *symbol) {
#ifdef __APPLE__
    line += *line == '_';
#endif
    return sscanf(line, "%63[A-Za-z0-9_] %c", symbol->name, &symbol->type) == 2 &&
           symbol->name[0] != '_';
}

static bool isWordCharacter(char character) {
    return isalnum((unsigned char)character) || character == '_';
}

/** Gives the line on which a word first stands, or 0. */
static int findWord(const char *text, const char *word) {
    for (const char *found = text; (found = strstr(found, word)) != NULL; found++) {
        if ((found == text || !isalnum((unsigned char)found[-1])) &&
            !isWordCharacter(found[strlen(word)])) {
            return countLines(text) - countLines(found) + 1;
        }
    }
    return 0;
}

static bool explainIfMissing(const char *symbols, const char *source, const char *name,
                             const char *prototype, Remark *problem) {
    bool isMain = strcmp(name, "main") == 0;
    Symbol nearest = {"", ' '};
    for (const char *line = symbols; *line != '\0'; line = skipLine(line)) {
        Symbol symbol;
        if (!readSymbol(line, &symbol) || toupper((unsigned char)symbol.type) != 'T') {
            continue;
        }
        if (strcmp(symbol.name, name) == 0) {
            return false;
        }
        // A program's symbols are listed before its other names are hidden.
        if ((symbol.type == 't' || isMain) && measureSlip(symbol.name, name) >= 0) {
            nearest = symbol;
        }
    }
    problem->message = makeMessage("Your file has no function %s.", name);
    if (nearest.name[0] != '\0') {
        SET_TEXT(problem->kind, "misspelt-function");
        problem->advice = makeMessage(
            "It has %s. Is that misspelt? Every letter counts, and its case.", nearest.name);
        quoteLine(problem, source, findWord(source, nearest.name));
        const char *word = strstr(skipToLine(source, problem->line), nearest.name);
        problem->fix =
            word != NULL ? replaceAt(source, word, strlen(nearest.name), name) : (Fix){0};
    } else {
        SET_TEXT(problem->kind, "missing-function");
        problem->advice = makeMessage(
            isMain ? N_("Every program starts in main, so it must be there, outside any other "
                        "function:\n%s")
                   : N_("The tests call it, so it must be there, outside any other function:\n%s"),
            prototype);
    }
    return true;
}

static bool explainUndefined(const Course *course, const Lesson *lesson, const char *symbols,
                             const char *linkLog, const char *source, Remark *problem) {
    for (const char *line = symbols; *line != '\0'; line = skipLine(line)) {
        Symbol symbol;
        if (!readSymbol(line, &symbol) || symbol.type != 'U' ||
            findWord(linkLog, symbol.name) == 0) {
            continue;
        }
        const Lesson *owner = findOwner(course, symbol.name);
        if (owner != NULL && owner < lesson) {
            continue;
        }
        SET_TEXT(problem->kind, "undefined-function");
        problem->message = makeMessage("You use %s, but it is not defined.", symbol.name);
        quoteLine(problem, source, findWord(source, symbol.name));
        if (owner != NULL) {
            problem->advice = makeMessage(
                "It belongs to lesson %s. A lesson can use only earlier ones.", owner->number);
        } else {
            problem->advice =
                makeMessage("A prototype only promises a function. Its body must be in "
                            "this file too, under just the same name.");
        }
        return true;
    }
    return false;
}

/** Without its solution, an earlier lesson is linked from the student's own file. */
static bool explainEarlierLesson(const Course *course, const Lesson *lesson, const char *linkLog,
                                 Remark *problem) {
    for (const Lesson *earlier = course->lessons; earlier < lesson; earlier++) {
        Contract contract = earlier->contract;
        for (int i = 0; i < contract.count && !earlier->hasReference; i++) {
            if (findWord(linkLog, contract.functions[i].name) != 0) {
                SET_TEXT(problem->kind, "needs-earlier-lesson");
                problem->message =
                    makeMessage("This lesson needs %s, and your lesson %s does not build.",
                                contract.functions[i].name, earlier->number);
                problem->advice =
                    makeMessage("Mend that first: make check LESSON=%s", earlier->number);
                return true;
            }
        }
    }
    return false;
}

bool explainLinkError(const Course *course, const Lesson *lesson, const char *source,
                      const char *linkLog, const char *symbols, Remark *problem) {
    Contract contract = lesson->contract;
    bool isExplained = false;
    for (int i = 0; i < contract.count && !isExplained; i++) {
        isExplained = explainIfMissing(symbols, source, contract.functions[i].name,
                                       contract.functions[i].prototype, problem);
    }
    isExplained = isExplained ||
                  explainUndefined(course, lesson, symbols, linkLog, source, problem) ||
                  explainEarlierLesson(course, lesson, linkLog, problem);
    if (!isExplained && contains(linkLog, "relocation")) {
        *problem = makeRemark("out-of-memory",
                              N_("Your file has an array that is too large for any program."), "");
        isExplained = true;
    }
    return isExplained;
}

/** Gives the name after one of two signs, which are the words of two linkers; or an empty one. */
static Name readNameAfter(const char *log, const char *sign, const char *other) {
    const char *found = contains(log, sign)    ? strstr(log, sign) + strlen(sign)
                        : contains(log, other) ? strstr(log, other) + strlen(other)
                                               : "";
    found += strspn(found, " `'");
    return copyName(found, found + measureWord(found));
}

bool explainOwnLink(const char *linkLog, Remark *problem) {
    Name missing = readNameAfter(linkLog, "undefined reference to", "undefined symbol:");
    Name twice = readNameAfter(linkLog, "multiple definition of", "duplicate symbol:");
    if (isOneOfWords(missing.text, " main __main_void " LESSON_MAIN " ")) {
        *problem =
            makeRemark("missing-function", N_("Your program has no function main."),
                       N_("Every program starts there, so it must have this, outside any other "
                          "function:\nint main(void) { ... }"));
    } else if (*missing.text != '\0') {
        *problem =
            makeRemark("undefined-function", "",
                       N_("A prototype only promises a function. Is its body there, under just the "
                          "same name? One that is static serves only its own file."));
        problem->message = makeMessage("You use %s, but it is not defined.", missing.text);
    } else if (*twice.text != '\0') {
        *problem =
            makeRemark("defined-twice", "",
                       N_("Is it in a header that two files include, or has the course one of that "
                          "name? Keep it in one .c file, and rename it or make it static."));
        problem->message = makeMessage("%s is defined twice in your program.", twice.text);
    }
    return *missing.text != '\0' || *twice.text != '\0';
}
