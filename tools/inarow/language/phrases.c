// Finds the phrases of a file. Code, commands and boards are none, and so cannot drift apart.
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "course.h"
#include "language.h"

enum { LINE_WIDTH = 100 };

typedef struct {
    const char *path;
    FILE *out;
    Translator lookUp;
} Walk;

static bool hasWord(const char *start, const char *end) {
    for (; start + 1 < end; start++) {
        if (isalpha((unsigned char)start[0]) && islower((unsigned char)start[1]) &&
            strchr("\\%", start[-1]) == NULL) {
            return true;
        }
    }
    return false;
}

/** These two give `end`. */
static const char *copy(const Walk *walk, const char *start, const char *end) {
    fwrite(start, 1, (size_t)(end - start), walk->out);
    return end;
}

static const char *replace(const Walk *walk, const char *start, const char *end) {
    char *id = strndup(start, (size_t)(end - start));
    fputs(walk->lookUp(id), walk->out);
    free(id);
    return end;
}

/** Gives the end of the comment, the run of comment lines or the literal that starts here. */
static const char *skipPiece(const char *code) {
    const char *end = code + 1;
    if (startsWith(code, "/*") && contains(end, "*/")) {
        return strstr(end, "*/") + 2;
    }
    for (const char *line = code; startsWith(line, "//"); line = end + 1 + strspn(end + 1, " ")) {
        end = line + measureLine(line);
        if (*end == '\0') {
            break;
        }
    }
    if (*code == '"' || *code == '\'') {
        for (; strchr("\n", *end) == NULL && *end != *code; end++) {
            end += end[0] == '\\' && end[1] != '\0';
        }
        end += *end == *code;
    }
    return end;
}

static void replaceInCode(const Walk *walk, const char *code, bool withStrings) {
    while (*code != '\0') {
        const char *end = startsWith(code, "#include") ? skipLine(code) : skipPiece(code);
        bool isPhrase = (*code == '/' || (*code == '"' && withStrings)) && hasWord(code + 1, end);
        code = (isPhrase ? replace : copy)(walk, code, end);
    }
}

static bool startsWithOneOf(const char *line, const char *const starts[]) {
    while (*starts != NULL && !startsWith(line, *starts)) {
        starts++;
    }
    return *starts != NULL;
}

/** Boards, commands and calls have no phrases. Any other line makes the whole fence one. */
static void replaceInPlainFence(const Walk *walk, const char *text) {
    static const char *const FIXED[] = {"row ", "col ", "make ", "cc ", "build/", "sh ", NULL};
    static const char VERB[] = ") returns ";
    for (const char *line = text; *line != '\0'; line = skipLine(line)) {
        Text own = makeText("%.*s", measureLine(line), line);
        bool isFixed = startsWithOneOf(line, FIXED) && !contains(own.text, " # ");
        if (!isFixed && !contains(own.text, VERB) && hasWord(line, skipLine(line))) {
            fputc(*replace(walk, text, text + strlen(text) - 1), walk->out);
            return;
        }
    }
    for (const char *verb = NULL; (verb = strstr(text, VERB)) != NULL;) {
        text = replace(walk, copy(walk, text, verb + strlen(") ")), verb + strlen(VERB) - 1);
    }
    fputs(text, walk->out);
}

static const char *replaceInFence(const Walk *walk, const char *fence) {
    const char *start = copy(walk, fence, skipLine(fence));
    const char *end = strstr(start - 1, "\n```");
    if (end == NULL) {
        return start;
    }
    char *text = strndup(fence, (size_t)(end + 1 - fence));
    const char *code = skipLine(text);
    if (!startsWith(fence, "```c\n")) {
        replaceInPlainFence(walk, code);
    } else if (findExampleName(code).text[0] != '\0') {
        const char *word = copy(walk, code, code + strlen("// "));
        code = copy(walk, replace(walk, word, strchr(word, ' ')), skipLine(code));
        replaceInCode(walk, code, true);
    } else {
        replaceInCode(walk, code, startsWith(walk->path, "docs/"));
    }
    free(text);
    return copy(walk, end + 1, skipLine(end + 1));
}

static bool isOutsideProse(const char *line) {
    static const char *const STARTS[] = {"\n",
                                         "```",
                                         "#",
                                         "<div",
                                         "<!-- terminal -->\n",
                                         "<!-- browser:\n",
                                         "<!-- browser: -->\n",
                                         "-->\n",
                                         NULL};
    return *line == '\0' || startsWithOneOf(line, STARTS) ||
           (*line == '[' && startsWith(line + strcspn(line, "]\n"), "]: "));
}

/** The marks of a variant are found only if they are whole. */
static bool splitsMark(const char *space) {
    return startsWith(space, " terminal -->") || startsWith(space, " browser:");
}

/** Breaks a line between words, but not in code, nor before what would start a new block. */
static void printFolded(FILE *out, const char *line, int indent) {
    const char *end = line + measureLine(line);
    int hanging = indent + measureListMarker(line);
    bool isFoldable = strchr("|>", *line) == NULL;
    bool isCode = false;
    for (const char *start = line, *space = NULL; start < end; indent = hanging) {
        const char *next = start;
        for (space = NULL; next < end; next++) {
            isCode ^= *next == '`';
            if (*next == ' ' && !isCode && isFoldable && strchr("<>-+*=|# ", next[1]) == NULL &&
                measureListMarker(next + 1) == 0 && !splitsMark(next)) {
                space = next;
            }
            if (space != NULL &&
                indent + countCharacters(start, (int)(next - start)) >= LINE_WIDTH) {
                next = space;
                isCode = false;
                break;
            }
        }
        fprintf(out, "%*s%.*s\n", indent, "", (int)(next - start), start);
        start = next + 1;
    }
}

/** A paragraph, a list or a table is one phrase, with a line for each item or row. */
static const char *replaceBlock(const Walk *walk, const char *start) {
    char *id = NULL;
    size_t length = 0;
    FILE *joined = open_memstream(&id, &length);
    const char *line = start;
    do {
        bool isItem = line > start && (measureListMarker(start) > 0 ? measureListMarker(line) > 0
                                                                    : strchr("|>", *line) != NULL);
        const char *words = isItem ? line : line + strspn(line, " ");
        fprintf(joined, "%s%.*s", line == start ? "" : (isItem ? "\n" : " "), measureLine(words),
                words);
        line = skipLine(line);
    } while (!isOutsideProse(line));
    fclose(joined);
    const char *words = walk->lookUp(id);
    if (words == id) {
        copy(walk, start, line);
    }
    for (const char *next = words; words != id && *next != '\0'; next = skipLine(next)) {
        printFolded(walk->out, next, (int)strspn(start, " "));
    }
    free(id);
    return line;
}

static void replaceInMarkdown(const Walk *walk, const char *line) {
    while (*line != '\0') {
        if (startsWith(line, "```")) {
            line = replaceInFence(walk, line);
        } else if (*line == '#') {
            const char *title = copy(walk, line, line + strspn(line, "# "));
            line = replace(walk, title, title + measureLine(title));
        } else if (isOutsideProse(line) || startsWith(line, "    ")) {
            line = copy(walk, line, skipLine(line));
        } else {
            line = replaceBlock(walk, line);
        }
    }
}

/** @param keepsMarks whether `opening` and `closing` belong to the file */
static void replaceBetween(const Walk *walk, const char *text, const char *opening,
                           const char *closing, bool keepsMarks) {
    for (const char *end = NULL; (end = strstr(text, closing)) != NULL;) {
        const char *start = end;
        while (start > text && !startsWith(start, opening)) {
            start--;
        }
        const char *words = start + strlen(opening);
        if (startsWith(start, opening) && (!keepsMarks || hasWord(words, end))) {
            copy(walk, text, keepsMarks ? words : start);
            replace(walk, words, end);
            fputs(keepsMarks ? closing : "", walk->out);
        } else {
            copy(walk, text, end + strlen(closing));
        }
        text = end + strlen(closing);
    }
    fputs(text, walk->out);
}

static void replaceParagraphs(const Walk *walk, const char *text) {
    while (*text != '\0') {
        const char *end = strstr(text, "\n\n");
        end = end != NULL ? end : text + strlen(text) - endsWith(text, "\n");
        text = copy(walk, end > text ? replace(walk, text, end) : end, end + strspn(end, "\n"));
    }
}

/** The maintainers' pages, and pictures of a terminal. */
static const char *const ONLY_ENGLISH[] = {"docs/architecture.md",    "docs/web-architecture.md",
                                           "docs/adding-a-lesson.md", "docs/lesson-reference.md",
                                           "docs/master.md",          "docs/figures.md",
                                           "docs/images/verdict.svg", "docs/images/game.svg",
                                           "docs/images/nano.svg",    NULL};

char *replacePhrases(const char *path, const char *text, Translator lookUp) {
    char *result = NULL;
    size_t length = 0;
    Walk walk = {path, open_memstream(&result, &length), lookUp};
    if (startsWithOneOf(path, ONLY_ENGLISH)) {
        fputs(text, walk.out);
    } else if (endsWith(path, ".md")) {
        replaceInMarkdown(&walk, text);
    } else if (endsWith(path, ".c") || endsWith(path, ".h")) {
        // A lesson's strings are part of its contract.
        replaceInCode(&walk, text, startsWith(path, TEMPLATES));
    } else if (endsWith(path, ".txt")) {
        replaceParagraphs(&walk, text);
    } else if (endsWith(path, ".svg")) {
        replaceBetween(&walk, text, ">", "</text>", true);
    } else {
        replaceBetween(&walk, text, "[[", "]]", false);
    }
    fclose(walk.out);
    return result;
}
