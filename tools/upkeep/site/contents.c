#include <ctype.h>
#include <glob.h>
#include <stdlib.h>
#include <string.h>

#include "site.h"

const Page *findPage(const Site *site, const char *source) {
    for (int i = 0; i < site->count; i++) {
        if (strcmp(site->pages[i].source, source) == 0) {
            return &site->pages[i];
        }
    }
    return NULL;
}

static void namePage(Page *page) {
    const char *readme = strstr(page->source, "/README.md");
    const char *end = readme != NULL ? readme : strrchr(page->source, '.');
    SET_TEXT(page->name, "%.*s", (int)(end - page->source), page->source);
    // Doxygen would spell any other character its own way.
    for (char *letter = page->name; *letter != '\0'; letter++) {
        *letter = (char)(isalnum((unsigned char)*letter) ? tolower((unsigned char)*letter) : '-');
    }
    if (strcmp(page->source, FRONT_PAGE) == 0) {
        SET_TEXT(page->name, "index");
    }
}

static void readTitle(Page *page) {
    char *text = readTextFile(page->source);
    const char *title = text != NULL && startsWith(text, "# ") ? text + 2 : page->name;
    // The README's heading is the project's name, which says nothing in a sidebar.
    title = strcmp(page->source, "README.md") == 0 ? "About the course" : title;
    for (size_t length = 0; strchr("\n", *title) == NULL && length + 1 < sizeof page->title;
         title++) {
        if (*title != '`') {
            page->title[length++] = *title;
        }
    }
    free(text);
}

static void addPage(Site *site, const char *section, const char *source, const Lesson *lesson) {
    if (findPage(site, source) != NULL) {
        return;
    }
    if (site->count == MAX_PAGES) {
        complain("%s: a site has at most %d pages.", source, MAX_PAGES);
        site->hasFault = true;
        return;
    }
    Page *page = &site->pages[site->count++];
    *page = (Page){.lesson = lesson, .isSolution = startsWith(source, "solutions/")};
    SET_TEXT(page->source, "%s", source);
    SET_TEXT(page->section, "%s", section);
    namePage(page);
    readTitle(page);
}

/** A folder counts only if it is a lesson's, and not a student's spare copy of one. */
static void addMatch(Site *site, const char *section, const char *path) {
    for (int i = 0; i < site->course.count; i++) {
        const Lesson *lesson = &site->course.lessons[i];
        if (strcmp(path, makePath("lessons/%s", lesson->folder).text) == 0) {
            addPage(site, section, namePart(lesson, LESSON_TEXT).text, lesson);
        }
    }
    const char *ending = strrchr(path, '.');
    if (ending != NULL && strcmp(ending, ".md") == 0 && isFile(path)) {
        addPage(site, section, path, NULL);
    }
}

static const char *addSection(void *target, const char *section, const char *patterns) {
    Text list = makeText("%s", patterns);
    for (char *pattern = strtok(list.text, " "); pattern != NULL; pattern = strtok(NULL, " ")) {
        glob_t found = {0};
        glob(pattern, 0, NULL, &found);
        for (size_t i = 0; i < found.gl_pathc; i++) {
            addMatch(target, section, found.gl_pathv[i]);
        }
        globfree(&found);
    }
    return NULL;
}

bool listPages(Site *site, const Selection *solutions) {
    if (!readSettings("docs/site/contents.ini", addSection, site)) {
        return false;
    }
    for (int i = 0; i < site->course.count; i++) {
        const Lesson *lesson = &site->course.lessons[i];
        if (solutions->has[i] && !lesson->hasSolution) {
            complain("This copy of the course has no solution for lesson %s.", lesson->number);
            return false;
        }
        if (solutions->has[i]) {
            addPage(site, "Solutions", namePart(lesson, SOLUTION_TEXT).text, lesson);
        }
    }
    return true;
}

Path nameReference(const Lesson *lesson) {
    Path name = {""};
    for (const char *letter = lesson->name; *letter != '\0'; letter++) {
        name = makePath("%s%c%s", name.text, *letter, *letter == '_' ? "_" : "");
    }
    return makePath("%s_8h.html", name.text);
}

static void printEntry(FILE *out, const char *address, const Lesson *lesson, const char *title) {
    fprintf(out, "<a href=\"%s\">", address);
    if (lesson != NULL) {
        fprintf(out, "<span>%s</span>", lesson->number);
        title += startsWith(title, lesson->number) ? strlen(lesson->number) : 0;
    }
    printEscaped(out, title);
    fputs("</a>\n", out);
}

void printSidebar(FILE *out, const Site *site) {
    for (int i = 0; i < site->count; i++) {
        const Page *page = &site->pages[i];
        if (i == 0 || strcmp(page->section, page[-1].section) != 0) {
            fprintf(out, "%s<details><summary>", i > 0 ? "</details>\n" : "");
            printEscaped(out, page->section);
            fputs("</summary>\n", out);
        }
        printEntry(out, makePath("%s.html", page->name).text, page->lesson, page->title);
    }
    fputs("</details>\n<details><summary>Reference</summary>\n", out);
    printEntry(out, "globals_func.html", NULL, "All functions");
    printEntry(out, "annotated.html", NULL, "All structs");
    for (int i = 0; i < site->course.count; i++) {
        const Lesson *lesson = &site->course.lessons[i];
        printEntry(out, nameReference(lesson).text, lesson, makeText(" %s.h", lesson->name).text);
    }
    fputs("</details>\n", out);
}
