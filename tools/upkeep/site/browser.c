// What differs in the edition for the browser.
#include <string.h>

#include "site.h"
#include "view.h"

#define TERMINAL_MARK "<!-- terminal -->"
#define BROWSER_MARK "<!-- browser:"
#define END_MARK "-->"

static void cutOut(char *start, const char *end) {
    memmove(start, end, strlen(end) + 1);
}

void chooseVariants(const Draft *draft, char *text) {
    for (char *own; (own = strstr(text, BROWSER_MARK)) != NULL;) {
        char *end = strstr(own, END_MARK);
        char *other = strstr(text, TERMINAL_MARK);
        other = other != NULL && other < own ? other : own;
        if (end == NULL) {
            break;
        }
        if (draft->site->hasWorkbench) {
            cutOut(end - (end[-1] == ' '), end + strlen(END_MARK));
            own += strlen(BROWSER_MARK);
            cutOut(other, own + (*own == ' '));
        } else {
            cutOut(own, end + strlen(END_MARK));
            cutOut(other, other < own ? other + strlen(TERMINAL_MARK) : other);
        }
    }
    if (contains(text, TERMINAL_MARK) || contains(text, BROWSER_MARK)) {
        complain("%s: a variant must end with " BROWSER_MARK " ... " END_MARK, draft->source);
        draft->site->hasFault = true;
    }
}

/** What stands for a command. web/page/actions.ts does what its link asks for. */
typedef struct {
    const char *command, *action;
    const char *word;  /**< in a sentence */
    const char *label; /**< on a button */
} Action;

static const Action ACTIONS[] = {
    {"check", "check", "Check", "Check your code"},
    {"hint", "hint", "Hints", "Show a hint"},
    {"trace", "trace", "Trace", "Trace"},
    {"debug", "trace", "Trace", "Trace"},
    {"solution", "solution", "Solution", "Show the solution"},
    {"reset", "reset", "Reset", "Reset the lesson"},
    {"list", "list", "Menu", "Show all lessons"},
};

static const Action *findAction(const Draft *draft, const char *line) {
    char command[16] = "";
    if (draft->site->hasWorkbench && draft->page->lesson != NULL && startsWith(line, "make ")) {
        sscanf(line, "make %15[a-z]", command);
    }
    for (int i = 0; i < COUNT_OF(ACTIONS); i++) {
        if (strcmp(command, ACTIONS[i].command) == 0) {
            return &ACTIONS[i];
        }
    }
    return NULL;
}

/** The command's options go into the address as they are: `#do=trace&MOVES=44`. */
static void printAction(FILE *out, const Draft *draft, const char *line, bool isButton) {
    const Action *action = findAction(draft, line);
    const Page *page = findLessonPage(draft->site, draft->page->lesson, LESSON_PAGE);
    Text words = makeText("%.*s", measureLine(line), line);
    Text options = {""};
    Text details = {""};
    for (char *word = strtok(words.text, " "); word != NULL; word = strtok(NULL, " ")) {
        const char *value = strchr(word, '=');
        if (value == NULL) {
            continue;
        }
        options = makeText("%s&%s", options.text, word);
        if (!startsWith(word, "LESSON=")) {
            details = makeText("%s, %s", details.text, value + 1);
        }
        for (const Page *other = draft->site->pages;
             other < draft->site->pages + draft->site->count && startsWith(word, "LESSON=");
             other++) {
            if (other->kind == LESSON_PAGE && other->lesson != draft->page->lesson &&
                strcmp(other->lesson->number, value + 1) == 0) {
                page = other;
                details = makeText("%s, lesson %s", details.text, value + 1);
            }
        }
    }
    fprintf(out, "<a class=\"%s\" href=\"%s.html#do=%s", isButton ? "action" : "command",
            page->name, action->action);
    printEscaped(out, options.text);
    fprintf(out, "\">%s", isButton ? action->label : action->word);
    printEscaped(out, details.text[0] != '\0' ? makeText(" (%s)", details.text + 2).text : "");
    fputs("</a>", out);
}

bool printInlineAction(FILE *out, const Draft *draft, const char *code) {
    const Lesson *lesson = draft->page->lesson;
    if (!draft->site->hasWorkbench || draft->page->kind != LESSON_PAGE) {
        return false;
    }
    Path own = namePart(lesson, STUDENT_FILE);
    const char *file = startsWith(code, "lessons/") ? findBaseName(code) : code;
    if (findAction(draft, code) != NULL) {
        printAction(out, draft, code, false);
    } else if (strcmp(file, "answers.md") == 0) {
        fputs("<a href=\"#answers\">the answer box</a>", out);
    } else if (strcmp(file, findBaseName(own.text)) == 0) {
        fprintf(out, "<a class=\"name\" href=\"#do=edit\"><code>%s</code></a>", file);
    } else if (endsWith(file, ".h") && findExplanation(draft, file, strlen(file)).text[0] != '\0') {
        fprintf(out, "<a class=\"name\" href=\"#do=read&amp;FILE=%s\"><code>%s</code></a>", file,
                file);
    } else {
        return false;
    }
    return true;
}

bool printFenceActions(FILE *out, const Draft *draft, const char *text) {
    for (const char *line = text; *line != '\0'; line = skipLine(line)) {
        if (findAction(draft, line) == NULL) {
            return false;
        }
    }
    fputs("<p class=\"actions\">", out);
    for (const char *line = text; *line != '\0'; line = skipLine(line)) {
        printAction(out, draft, line, true);
    }
    fputs("</p>\n", out);
    return true;
}

void writeCourseJson(const Site *site, const char *path) {
    FILE *out = createFile(path);
    for (int i = 0; i < site->course.count; i++) {
        const Lesson *lesson = &site->course.lessons[i];
        const Page *solution = findLessonPage(site, lesson, SOLUTION_PAGE);
        printJsonText(out, i == 0 ? "[{" : ",\n{", "number", lesson->number);
        printJsonText(out, ", ", "folder", lesson->folder);
        printJsonText(out, ", ", "name", lesson->name);
        printJsonText(out, ", ", "title", lesson->title);
        printJsonText(out, ", ", "page", findLessonPage(site, lesson, LESSON_PAGE)->name);
        printJsonText(out, ", ", "solutionPage", solution != NULL ? solution->name : "");
        fprintf(out,
                ", \"kind\": %d, \"counts\": %s, \"cpuSeconds\": %d, \"waitSeconds\": %d, "
                "\"steps\": %ld, \"functions\": [",
                (int)lesson->kind, site->counted.has[i] ? "true" : "false",
                lesson->limits.cpuSeconds, lesson->limits.waitSeconds, lesson->limits.steps);
        for (int j = 0; j < lesson->contract.count; j++) {
            fprintf(out, "%s\"%s\"", j > 0 ? ", " : "", lesson->contract.functions[j].name);
        }
        fputs("]}", out);
    }
    fputs("]\n", out);
    fclose(out);
}
