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

const Page *findLessonPage(const Site *site, const Lesson *lesson, PageKind kind) {
    for (int i = 0; i < site->count; i++) {
        if (site->pages[i].lesson == lesson && site->pages[i].kind == kind) {
            return &site->pages[i];
        }
    }
    return NULL;
}

static void namePage(Page *page) {
    const char *readme = strstr(page->source, "/README.md");
    const char *end = readme != NULL ? readme : strrchr(page->source, '.');
    SET_TEXT(page->name, "%.*s", (int)(end - page->source), page->source);
    for (char *letter = page->name; *letter != '\0'; letter++) {
        *letter = (char)(isalnum((unsigned char)*letter) ? tolower((unsigned char)*letter) : '-');
    }
    if (strcmp(page->source, FRONT_PAGE) == 0 || strcmp(page->source, EXAM_PAGE) == 0) {
        SET_TEXT(page->name, "index");
    } else if (startsWith(page->source, WORKBENCH_PAGES)) {
        SET_TEXT(page->name, "%s", makeText("%s", page->name + strlen(WORKBENCH_PAGES)).text);
    }
}

static void readTitle(Site *site, Page *page) {
    char *text = isFile(page->source) ? readSourceText(site, page->source) : NULL;
    const char *title = text != NULL && startsWith(text, "# ") ? text + 2 : page->name;
    // The README's heading is the project's name, which says nothing in a sidebar.
    title = strcmp(page->source, "README.md") == 0 ? translate("About the course") : title;
    for (size_t length = 0; strchr("\n", *title) == NULL && length + 1 < sizeof page->title;
         title++) {
        if (*title != '`') {
            page->title[length++] = *title;
        }
    }
    free(text);
}

static void addPage(Site *site, const char *section, const char *source, const Lesson *lesson) {
    if (findPage(site, source) != NULL ||
        (!site->hasWorkbench && startsWith(source, WORKBENCH_PAGES))) {
        return;
    }
    if (site->count == MAX_PAGES) {
        complain("%s: a site has at most %d pages.", source, MAX_PAGES);
        site->hasFault = true;
        return;
    }
    Page *page = &site->pages[site->count++];
    *page = (Page){.lesson = lesson, .kind = lesson != NULL ? LESSON_PAGE : MANUAL_PAGE};
    page->kind = startsWith(source, "solutions/") ? SOLUTION_PAGE : page->kind;
    SET_TEXT(page->source, "%s", source);
    SET_TEXT(page->section, "%s", section);
    namePage(page);
    readTitle(site, page);
    SET_TEXT(page->name, "%s", makeText("%s%s", page->name, site->current->suffix).text);
}

/** A folder counts only if it is a lesson's, and not a student's spare copy of one. */
static void addMatch(Site *site, const char *section, const char *path) {
    for (int i = 0; i < site->course.count; i++) {
        const Lesson *lesson = &site->course.lessons[i];
        if (strcmp(path, makePath("lessons/%s", lesson->folder).text) == 0 &&
            site->offered.has[i]) {
            addPage(site, section, namePart(lesson, LESSON_TEXT).text, lesson);
        }
    }
    const char *ending = strrchr(path, '.');
    if (ending != NULL && strcmp(ending, ".md") == 0 && isFile(path) &&
        strcmp(path, EXAM_PAGE) != 0) {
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

/** These have no source until writeReference has run. */
static void addReferencePage(Site *site, const Lesson *lesson) {
    Path name = lesson != NULL ? nameReference(lesson) : makePath("reference");
    addPage(site, translate("Reference"), makePath(INPUT_FOLDER "/%s.md", name.text).text, lesson);
    Page *page = &site->pages[site->count - 1];
    page->kind = lesson != NULL ? REFERENCE_PAGE : MANUAL_PAGE;
    SET_TEXT(page->name, "%s%s", name.text, site->current->suffix);
    SET_TEXT(page->title, "%s",
             lesson != NULL ? makeText("%s.h", lesson->name).text : translate("All names"));
}

static bool addReleased(Site *site, const Lesson *lesson, bool isWhole) {
    if (!lesson->hasSolution || site->isExam) {
        complain(site->isExam ? N_("An exam cannot show the solution or the answers of lesson %s.")
                              : N_("This copy of the course has no solution for lesson %s."),
                 lesson->number);
        return false;
    }
    addPage(site, isWhole ? translate("Solutions") : translate("Answers to Think first"),
            namePart(lesson, SOLUTION_TEXT).text, lesson);
    if (!isWhole) {
        Page *page = &site->pages[site->count - 1];
        page->kind = ANSWERS_PAGE;
        SET_TEXT(page->title, translate("%s: the answers"), translate(lesson->title));
    }
    return true;
}

bool listPages(Site *site, const Selection *solutions, const Selection *answers) {
    const Course *course = &site->course;
    bool isListed = true;
    site->count = site->nameCount = 0;
    if (site->isExam) {
        addPage(site, translate("Exam"), EXAM_PAGE, NULL);
        addSection(site, translate("Exam"), "lessons/*-*");
    } else {
        const char *copy = "build/docs/contents.ini";
        isListed = copySourceText(site, "docs/site/contents.ini", copy) &&
                   readSettings(copy, addSection, site);
    }
    for (int i = 0; i < course->count && isListed; i++) {
        isListed = !solutions->has[i] || !site->offered.has[i] ||
                   addReleased(site, &course->lessons[i], true);
    }
    for (int i = 0; i < course->count && isListed; i++) {
        isListed = !answers->has[i] || solutions->has[i] || !site->offered.has[i] ||
                   addReleased(site, &course->lessons[i], false);
    }
    addReferencePage(site, NULL);
    for (int i = 0; i < course->count; i++) {
        if (site->linked.has[i]) {
            addReferencePage(site, &course->lessons[i]);
        }
    }
    return isListed && !site->hasFault;
}

static void printEntry(FILE *out, const Page *page, bool isCurrent) {
    const Lesson *lesson = page->lesson;
    const char *title = page->title;
    fprintf(out, "<a href=\"%s.html\"%s>", page->name, isCurrent ? " aria-current=\"page\"" : "");
    if (lesson != NULL) {
        fprintf(out, "<span>%s</span> ", lesson->number);
        title += startsWith(title, lesson->number) ? strlen(lesson->number) : 0;
    }
    printEscaped(out, title + strspn(title, " "));
    fputs("</a>\n", out);
}

void printSidebar(FILE *out, const Site *site, const Page *current) {
    for (int i = 0; i < site->count; i++) {
        const Page *page = &site->pages[i];
        if (i == 0 || strcmp(page->section, page[-1].section) != 0) {
            fprintf(out, "%s<details%s><summary>", i > 0 ? "</details>\n" : "",
                    strcmp(page->section, current->section) == 0 ? " open" : "");
            printEscaped(out, page->section);
            fputs("</summary>\n", out);
        }
        printEntry(out, page, page == current);
    }
    fputs("</details>\n", out);
}
