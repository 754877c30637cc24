// What differs in the edition for the browser.
#include <string.h>

#include "site.h"

#define TERMINAL_MARK "<!-- terminal -->"
#define BROWSER_MARK "<!-- browser:"
#define END_MARK "-->"

/** This page of the manual is read as a lesson is. */
#define PROJECT_GUIDE "docs/your-own-project.md"

static void cutOut(char *start, const char *end) {
    memmove(start, end, strlen(end) + 1);
}

void chooseVariants(const Draft *draft, char *text) {
    for (char *own; (own = strstr(text, BROWSER_MARK)) != NULL;) {
        char *end = strstr(own, END_MARK);
        char *other = strstr(text, TERMINAL_MARK);
        other = other != NULL && other < own ? other : own;
        const char *inner = strstr(other + 1, TERMINAL_MARK);
        if (end == NULL || (inner != NULL && inner < end)) {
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
        complain("%s: a variant must end with %s ... %s before the next begins", draft->source,
                 BROWSER_MARK, END_MARK);
        draft->site->hasFault = true;
    }
}

/** What stands for a command. web/page/main.ts does what its link asks for. */
typedef struct {
    const char *command, *action;
    const char *word;  /**< in a sentence */
    const char *label; /**< on a button */
    const char *page;  /**< NULL for the lesson's */
} Action;

static const Action ACTIONS[] = {
    {"check", "check", N_("Check"), N_("Check your code"), NULL},
    {"hint", "hint", N_("Hints"), N_("Show a hint"), NULL},
    {"trace", "trace", N_("Trace"), N_("Trace"), NULL},
    {"debug", "trace", N_("Trace"), N_("Trace"), NULL},
    {"solution", "solution", N_("Solution"), N_("Show the solution"), NULL},
    {"reset", "reset", N_("Reset"), N_("Reset the lesson"), NULL},
    {"list", "list", N_("Menu"), N_("Show all lessons"), NULL},
    {"run", "playground", N_("Run"), N_("Run the playground"), NULL},
    {"project", "project", N_("New project"), N_("Start the project"), "nano"},
    {"play", "play", N_("Play"), N_("Play"), "play"},
    // Translators: it stands for a command inside any sentence, so use a name without an article.
    {"arena", "arena", N_("the arena"), N_("Go to the arena"), "play"},
    // Translators: it stands for a command inside any sentence, so use a name without an article.
    {"sim", "sim", N_("the drawn Nano"), N_("Run it on the drawn Nano"), "nano"},
    {"flash", "flash", N_("Flash"), N_("Flash a real board"), "nano"},
};

static const Action *findAction(const Draft *draft, const char *line) {
    char command[16] = "";
    if (draft->site->hasWorkbench && startsWith(line, "make ") &&
        (draft->page->lesson != NULL || strcmp(draft->page->source, PROJECT_GUIDE) == 0)) {
        sscanf(line, "make %15[a-z]", command);
    }
    // An exam has only the first.
    for (int i = 0; i < (draft->site->isExam ? 1 : COUNT_OF(ACTIONS)); i++) {
        if (strcmp(command, ACTIONS[i].command) == 0 &&
            (draft->page->lesson != NULL || ACTIONS[i].page != NULL)) {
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
        if (startsWith(word, "EXAMPLE=") && action->page != NULL) {
            continue;
        }
        if (!startsWith(word, "LESSON=")) {
            details = makeText("%s, %s", details.text, value + 1);
        } else if (strcmp(action->command, "play") == 0) {
            // Translators: %s is the number of a lesson.
            details = makeText("%s, %s", details.text,
                               makeText(translate("with your %s"), value + 1).text);
        }
        for (const Page *other = draft->site->pages;
             other < draft->site->pages + draft->site->count && startsWith(word, "LESSON=") &&
             action->page == NULL;
             other++) {
            if (other->kind == LESSON_PAGE && other->lesson != draft->page->lesson &&
                strcmp(other->lesson->number, value + 1) == 0) {
                page = other;
                details = makeText("%s, %s", details.text,
                                   makeText(translate("lesson %s"), value + 1).text);
            }
        }
    }
    Text target = action->page != NULL
                      ? makeText("%s%s", action->page, draft->site->current->suffix)
                      : makeText("%s", page->name);
    fprintf(out, "<a class=\"%s\" href=\"%s.html#do=%s", isButton ? "action" : "command",
            target.text, action->action);
    printEscaped(out, options.text);
    fprintf(out, "\">%s", translate(isButton ? action->label : action->word));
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
    } else if (strcmp(file, PLAYGROUND ".c") == 0) {
        fputs("<a class=\"name\" href=\"#do=read&amp;FILE=" PLAYGROUND ".c\"><code>" PLAYGROUND
              ".c</code></a>",
              out);
    } else if (strcmp(file, "answers.md") == 0) {
        // Translators: it stands for answers.md inside any sentence, mostly after "in".
        fprintf(out, "<a href=\"#answers\">%s</a>", translate("the answer box"));
    } else if (strcmp(file, findBaseName(own.text)) == 0) {
        fprintf(out, "<a class=\"name\" href=\"#do=edit\"><code>%s</code></a>", file);
    } else if ((endsWith(file, ".h") &&
                findExplanation(draft, file, strlen(file)).text[0] != '\0') ||
               (startsWith(file, "firmware/programs/") && endsWith(file, "/main.c"))) {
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

void printExampleAction(FILE *out, const Draft *draft, const char *code) {
    Text name = findExampleName(code);
    if (draft->site->hasWorkbench && !draft->site->isExam && draft->page->kind == LESSON_PAGE &&
        !isForGadget(code) && name.text[0] != '\0') {
        fprintf(out,
                "<p class=\"actions\"><a class=\"action\" "
                "href=\"#do=playground&amp;EXAMPLE=%s\">%s</a></p>\n",
                name.text, makeText(translate("Run example %s"), name.text).text);
    }
}
