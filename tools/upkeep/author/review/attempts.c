#include "attempts.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

enum { CODE_SIZE = 32768 };

static Attempt *addAttempt(Attempts *list, const Lesson *lesson, bool isRight) {
    list->items = resize(list->items, (size_t)list->count + 1, sizeof *list->items);
    list->items[list->count] = (Attempt){.lesson = lesson, .isRight = isRight};
    return &list->items[list->count++];
}

static bool isInHunk(const char *line) {
    return *line == ' ' || *line == '-' || *line == '+';
}

/** Gives the end of the code that the hunk's old lines cover from here on, or NULL. */
static const char *fitHunk(const char *hunk, const char *code) {
    bool isSkipping = false;
    for (const char *line = hunk; isInHunk(line); line = skipLine(line)) {
        if (startsWith(line, "-...\n")) {
            isSkipping = true;
        } else if (*line != '+') {
            int length = measureLine(line + 1);
            while (*code == '\0' || measureLine(code) != length ||
                   strncmp(code, line + 1, (size_t)length) != 0) {
                if (!isSkipping || *code == '\0') {
                    return NULL;
                }
                code = skipLine(code);
            }
            code = skipLine(code);
            isSkipping = false;
        }
    }
    return code;
}

/** Returns NULL, or else says what is wrong with the hunk. */
static const char *applyHunk(const char *hunk, char *code) {
    const char *place = NULL;
    for (const char *line = code; *line != '\0'; line = skipLine(line)) {
        if (fitHunk(hunk, line) != NULL) {
            if (place != NULL) {
                return "this edit fits in more than one place";
            }
            place = line;
        }
    }
    if (place == NULL) {
        return "this edit fits nowhere";
    }
    char rest[CODE_SIZE];
    SET_TEXT(rest, "%s", fitHunk(hunk, place));
    code[place - code] = '\0';
    for (const char *line = hunk; isInHunk(line); line = skipLine(line)) {
        if (*line != '-') {
            formatText(code + strlen(code), CODE_SIZE - strlen(code), "%.*s\n",
                       measureLine(line + 1), line + 1);
        }
    }
    formatText(code + strlen(code), CODE_SIZE - strlen(code), "%s", rest);
    return NULL;
}

/** Applies the hunks up to the next heading. Returns as applyHunk does, and stops at that line. */
static const char *applyHunks(const char **line, char *code) {
    for (bool wasInHunk = false; **line != '\0' && **line != '='; *line = skipLine(*line)) {
        if (!isInHunk(*line) && **line != '#' && **line != '\n') {
            return "a line must start with ==, #, -, + or a space";
        }
        const char *problem = isInHunk(*line) && !wasInHunk ? applyHunk(*line, code) : NULL;
        if (problem != NULL) {
            return problem;
        }
        wasInHunk = isInHunk(*line);
    }
    return NULL;
}

static const Attempt *findWrong(const Attempts *list, const Lesson *lesson, const char *name) {
    for (int i = 0; i < list->count; i++) {
        const Attempt *attempt = &list->items[i];
        if (attempt->lesson == lesson && !attempt->isRight && strcmp(attempt->name, name) == 0) {
            return attempt;
        }
    }
    return NULL;
}

/** Gives the file that an edit starts from: the reference, unless it names an attempt. */
static Path findBase(const Course *course, const Lesson *lesson, const Attempts *list,
                     const char *name) {
    if (*name == '\0') {
        return findPart(course, lesson, SOLUTION_FILE);
    }
    const Attempt *wrong = findWrong(list, lesson, name);
    return wrong != NULL ? wrong->file
                         : makePath("%s/%s.c", findPart(course, lesson, TESTS_FOLDER).text, name);
}

/** Makes the list's last attempt from the heading at `*line`. Returns as applyHunks does. */
static const char *expandEdit(const Course *course, const char **line, const Attempts *list) {
    Attempt *attempt = &list->items[list->count - 1];
    const Lesson *lesson = attempt->lesson;
    char baseName[sizeof attempt->name] = "";
    if (sscanf(makeText("%.*s", measureLine(*line), *line).text, "== %63[^:/ ]: %47s from %63s",
               attempt->name, attempt->diagnosis, baseName) < 2) {
        return "expected a heading, as in \"== name: diagnosis\"";
    }
    if (findWrong(list, lesson, attempt->name) != attempt) {
        return "another attempt has this name";
    }
    char *start = readTextFile(findBase(course, lesson, list, baseName).text);
    if (start == NULL) {
        return "there is no such code to start from";
    }
    char code[CODE_SIZE];
    SET_TEXT(code, "%s", start);
    free(start);
    *line = skipLine(*line);
    const char *problem = applyHunks(line, code);
    // The same path in every run lets the judge recall its verdict.
    attempt->file =
        makePath("%s/attempts/%s/%s.c", course->build.text, lesson->folder, attempt->name);
    return problem != NULL || writeText(attempt->file.text, code)
               ? problem
               : "it cannot be written to the build folder";
}

static bool addEdits(const Course *course, const Lesson *lesson, const char *path, Attempts *list) {
    char *edits = readTextFile(path);
    if (edits == NULL) {
        complain("%s cannot be read.", path);
        return false;
    }
    const char *problem = NULL;
    for (const char *line = edits; problem == NULL && *line != '\0';) {
        const Attempt *attempt = addAttempt(list, lesson, false);
        problem = expandEdit(course, &line, list);
        if (problem != NULL) {
            complain("%s:%d: %s: %s", path, countLines(edits) - countLines(line) + 1, attempt->name,
                     problem);
        }
    }
    free(edits);
    return problem == NULL;
}

bool addAttempts(const Course *course, const Lesson *lesson, bool isRight, Attempts *list) {
    Path folder =
        makePath("%s/%s", findPart(course, lesson, TESTS_FOLDER).text, isRight ? "right" : "wrong");
    glob_t files = {0};
    glob(makePath("%s/*.c", folder.text).text, 0, NULL, &files);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        Attempt *attempt = addAttempt(list, lesson, isRight);
        attempt->file = makePath("%s", files.gl_pathv[i]);
        const char *name = findBaseName(attempt->file.text);
        SET_TEXT(attempt->name, "%.*s", (int)(strlen(name) - strlen(".c")), name);
        char label[100];
        readLine(attempt->file.text, label, sizeof label);
        sscanf(label, "// Diagnosis: %47s", attempt->diagnosis);
    }
    globfree(&files);
    Path edits = makePath("%s/edits.txt", folder.text);
    return isRight || !isFile(edits.text) || addEdits(course, lesson, edits.text, list);
}
