// Fills docs/site/page.html.
#include <stdlib.h>
#include <string.h>

#include "site.h"

FILE *createFile(const char *path) {
    FILE *file = makeFolders(findParent(path).text) ? fopen(path, "w") : NULL;
    if (file == NULL) {
        perror(path);
        exit(2);
    }
    return file;
}

char *readSourceText(Site *site, const char *path) {
    char *text = readTextFile(path);
    if (text == NULL) {
        complain("%s: %s", path, describeTextError());
        site->hasFault = true;
        return strdup("");
    }
    // The reference is made from headers that have been translated.
    if (startsWith(path, INPUT_FOLDER)) {
        return text;
    }
    char *words = translateDocument(".", path, text);
    free(text);
    return words;
}

bool copySourceText(Site *site, const char *path, const char *copy) {
    char *text = readSourceText(site, path);
    bool isWritten = writeText(copy, text);
    free(text);
    return isWritten;
}

static void addShortcut(const Draft *draft, PageKind kind, const char *label) {
    const Page *page = findLessonPage(draft->site, draft->page->lesson, kind);
    if (page != NULL && page != draft->page) {
        fprintf(draft->html, "<a href=\"%s.html\">%s</a>\n", page->name, label);
    }
}

static void addShortcuts(const Draft *draft) {
    fprintf(draft->html, "<nav class=\"shortcuts\" aria-label=\"%s\">\n", translate("This lesson"));
    addShortcut(draft, LESSON_PAGE, translate("The lesson"));
    addShortcut(
        draft, REFERENCE_PAGE,
        makeText(translate("Contract: %s"), makeText("%s.h", draft->page->lesson->name).text).text);
    if (draft->page->kind == LESSON_PAGE && !draft->site->isExam) {
        fprintf(draft->html, "<a href=\"#hints\">%s</a>\n", translate("Hints"));
    }
    addShortcut(draft, SOLUTION_PAGE, translate("Solution"));
    addShortcut(draft, ANSWERS_PAGE, translate("Answers to Think first"));
    fputs("</nav>\n", draft->html);
}

static void addHints(Draft *draft) {
    fprintf(draft->html, "<section class=\"hints\">\n<h2 id=\"hints\">%s</h2>\n<p>%s</p>\n",
            translate("Hints"),
            translate("Each gives away more than the one before. Open one, and go back to your "
                      "code before you open the next."));
    addMarkdown(draft, namePart(draft->page->lesson, HINTS_TEXT).text, HINTS);
    fputs("</section>\n", draft->html);
}

static void addNeighbour(const Draft *draft, int step) {
    long index = draft->page - draft->site->pages + step;
    if (index >= 0 && index < draft->site->count) {
        const Page *page = &draft->site->pages[index];
        fprintf(draft->html, "<a rel=\"%s\" href=\"%s.html\"><small>%s</small> ",
                step < 0 ? "prev" : "next", page->name,
                step < 0 ? translate("Previous") : translate("Next"));
        printEscaped(draft->html, page->title);
        fputs("</a>\n", draft->html);
    }
}

static void addText(Draft *draft) {
    const Page *page = draft->page;
    if (page->lesson != NULL) {
        addShortcuts(draft);
    }
    if (page->kind == SOLUTION_PAGE) {
        char *code = readSourceText(draft->site, namePart(page->lesson, SOLUTION_FILE).text);
        printColouredCode(draft->html, draft, code);
        free(code);
    }
    addMarkdown(draft, page->source, PROSE);
    if (page->kind == LESSON_PAGE && !draft->site->isExam) {
        addHints(draft);
    }
}

static void fillSlot(Draft *draft, const char *slot) {
    const Page *page = draft->page;
    if (strcmp(slot, "title") == 0) {
        printEscaped(draft->html, page->title);
    } else if (strcmp(slot, "language") == 0) {
        fputs(nameForBrowser(draft->site->current->language).code, draft->html);
    } else if (strcmp(slot, "suffix") == 0) {
        fputs(draft->site->current->suffix, draft->html);
    } else if (strcmp(slot, "languages") == 0) {
        printSwitch(draft->html, draft->site, page);
    } else if (strcmp(slot, "lesson") == 0) {
        fputs(page->kind == LESSON_PAGE ? page->lesson->number : "", draft->html);
    } else if (strcmp(slot, "contents") == 0) {
        printSidebar(draft->html, draft->site, page);
    } else if (strcmp(slot, "text") == 0) {
        addText(draft);
    } else if (strcmp(slot, "neighbours") == 0) {
        addNeighbour(draft, -1);
        addNeighbour(draft, 1);
    } else if (draft->site->hasWorkbench) {
        char *part = readSourceText(draft->site, makePath(WORKBENCH_PAGES "%s.html", slot).text);
        fputs(part, draft->html);
        free(part);
    }
}

void writePage(Site *site, const Page *page) {
    FILE *html = createFile(makePath("%s/%s.html", site->folder, page->name).text);
    Draft draft = {site, page, page->source, html};
    char *form = readSourceText(site, "docs/site/page.html");
    for (const char *next = form; *next != '\0';) {
        char slot[32];
        int length = 0;
        if (sscanf(next, "{{%31[a-z]}}%n", slot, &length) == 1 && length > 0) {
            fillSlot(&draft, slot);
            next += length;
        } else {
            fputc(*next++, html);
        }
    }
    free(form);
    site->hasFault |= fclose(html) != 0;
}
