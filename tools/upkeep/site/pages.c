#include <stdlib.h>
#include <string.h>

#include "site.h"

FILE *createInput(const char *name) {
    Path path = makePath(INPUT_FOLDER "/%s", name);
    FILE *file = fopen(path.text, "w");
    if (file == NULL) {
        perror(path.text);
        exit(2);
    }
    return file;
}

static FILE *createPiece(Draft *draft, const char *command, const char *ending) {
    Path name = makePath("%s.%d.%s", draft->page->name, ++draft->pieces, ending);
    fprintf(draft->site->commands, "\\%s %s\n", command, name.text);
    return createInput(name.text);
}

static void startHtml(Draft *draft) {
    draft->html = createPiece(draft, "htmlinclude[block]", "html");
}

void addCode(Draft *draft, const char *code) {
    fclose(draft->html);
    FILE *piece = createPiece(draft, "include", "c");
    fputs(code, piece);
    fclose(piece);
    startHtml(draft);
}

static char *readPart(Site *site, const Lesson *lesson, Part part) {
    char *text = readTextFile(namePart(lesson, part).text);
    if (text == NULL) {
        complain("%s: %s", namePart(lesson, part).text, describeTextError());
        site->hasFault = true;
    }
    return text != NULL ? text : strdup("");
}

static void addShortcut(const Draft *draft, Part part, const char *label) {
    const Page *page = findPage(draft->site, namePart(draft->page->lesson, part).text);
    if (page != NULL && page != draft->page) {
        fprintf(draft->html, "<a href=\"%s.html\">%s</a>\n", page->name, label);
    }
}

static void addShortcuts(const Draft *draft) {
    const Lesson *lesson = draft->page->lesson;
    fputs("<nav class=\"shortcuts\" aria-label=\"This lesson\">\n", draft->html);
    addShortcut(draft, LESSON_TEXT, "The lesson");
    fprintf(draft->html, "<a href=\"%s\">Contract: %s.h</a>\n", nameReference(lesson).text,
            lesson->name);
    if (!draft->page->isSolution) {
        fputs("<a href=\"#hints\">Hints</a>\n", draft->html);
    }
    addShortcut(draft, SOLUTION_TEXT, "Solution");
    fputs("</nav>\n", draft->html);
}

/** Doxygen reads a copy of the header, and so never sees a file of the student's. */
static void writeReference(const Draft *draft) {
    const Lesson *lesson = draft->page->lesson;
    Path name = makePath("%s.h", lesson->name);
    char *header = readPart(draft->site, lesson, HEADER_FILE);
    FILE *copy = createInput(name.text);
    fputs(header, copy);
    fclose(copy);
    fprintf(draft->site->commands, "/** \\file %s\n\\par Lesson\n\\ref %s */\n", name.text,
            draft->page->name);
    addToSearch(draft->site, nameReference(lesson).text, "Reference", name.text, header);
    free(header);
}

static void addHints(Draft *draft) {
    fputs("<h2 id=\"hints\">Hints</h2>\n<p>Each gives away more than the one before. Open one, "
          "and go back to your code before you open the next.</p>\n",
          draft->html);
    addMarkdown(draft, namePart(draft->page->lesson, HINTS_TEXT).text, HINTS);
}

static void addNeighbour(const Draft *draft, int step) {
    long index = draft->page - draft->site->pages + step;
    if (index >= 0 && index < draft->site->count) {
        const Page *page = &draft->site->pages[index];
        fprintf(draft->html, "<a rel=\"%s\" href=\"%s.html\"><small>%s</small> ",
                step < 0 ? "prev" : "next", page->name, step < 0 ? "Previous" : "Next");
        printEscaped(draft->html, page->title);
        fputs("</a>\n", draft->html);
    }
}

static void startPage(Draft *draft) {
    const Page *page = draft->page;
    bool isFront = strcmp(page->source, FRONT_PAGE) == 0;
    fprintf(draft->site->commands, "/** \\%s %s ", isFront ? "mainpage" : "page",
            isFront ? "" : page->name);
    for (const char *letter = page->title; *letter != '\0'; letter++) {
        fprintf(draft->site->commands, "%s%c", strchr("\\@&<>#%$", *letter) != NULL ? "\\" : "",
                *letter);
    }
    fputc('\n', draft->site->commands);
    startHtml(draft);
}

void writePage(Site *site, const Page *page) {
    Draft draft = {site, page, NULL, 0};
    bool isLesson = page->lesson != NULL && !page->isSolution;
    if (isLesson) {
        writeReference(&draft);
    }
    startPage(&draft);
    if (page->lesson != NULL) {
        addShortcuts(&draft);
    }
    if (page->isSolution) {
        char *code = readPart(site, page->lesson, SOLUTION_FILE);
        addCode(&draft, code);
        free(code);
    }
    addMarkdown(&draft, page->source, PROSE);
    if (isLesson) {
        addHints(&draft);
    }
    fputs("<nav class=\"neighbours\" aria-label=\"Previous and next\">\n", draft.html);
    addNeighbour(&draft, -1);
    addNeighbour(&draft, 1);
    fputs("</nav>\n", draft.html);
    fputs("*/\n", site->commands);
    fclose(draft.html);
}
