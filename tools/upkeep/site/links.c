#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

#include "site.h"

/** Gives the path from the course's root of what a link in `source` names. */
static Path followLink(const char *source, const char *link) {
    const char *slash = strrchr(source, '/');
    Path steps = makePath("%.*s/%.*s", slash != NULL ? (int)(slash - source) : 0, source,
                          (int)strcspn(link, "#"), link);
    Path path = {""};
    for (char *step = strtok(steps.text, "/"); step != NULL; step = strtok(NULL, "/")) {
        char *last = strrchr(path.text, '/');
        if (strcmp(step, "..") == 0 && last != NULL) {
            *last = '\0';
        } else if (strcmp(step, ".") != 0) {
            path = makePath("%s/%s", path.text, step);
        }
    }
    return makePath("%s", path.text + (path.text[0] == '/'));
}

static bool isImage(const char *path) {
    static const char *const PATTERNS[] = {"*.svg", "*.png", "*.jpg", "*.gif"};
    bool isFound = false;
    for (int i = 0; i < COUNT_OF(PATTERNS); i++) {
        isFound = isFound || fnmatch(PATTERNS[i], path, 0) == 0;
    }
    return isFound;
}

/** A drawing has labels, and so a copy in each language. Gives an empty address on failure. */
static Path publishImage(Site *site, const char *path) {
    bool isDrawing = endsWith(path, ".svg");
    Path address = isDrawing ? makePath("%.*s%s.svg", (int)(strlen(path) - strlen(".svg")), path,
                                        site->current->suffix)
                             : makePath("%s", path);
    Path copy = makePath("%s/%s", site->folder, address.text);
    bool isCopied = isDrawing ? copySourceText(site, path, copy.text) : copyFile(path, copy.text);
    return isCopied ? address : makePath("%s", "");
}

static Path findLessonPart(const Site *site, const char *path) {
    for (const Page *page = site->pages; page < site->pages + site->count; page++) {
        if (page->kind == REFERENCE_PAGE &&
            strcmp(path, namePart(page->lesson, HEADER_FILE).text) == 0) {
            return makePath("%s.html", page->name);
        }
        if (page->kind == LESSON_PAGE &&
            strcmp(path, namePart(page->lesson, HINTS_TEXT).text) == 0) {
            return makePath("%s.html#hints", page->name);
        }
    }
    return makePath("%s", "");
}

Path findAddress(const Draft *draft, const char *link) {
    Site *site = draft->site;
    const char *source = draft->source;
    if (link[0] == '#' || link[strcspn(link, ":/")] == ':') {
        return makePath("%s", link);
    }
    Path path = followLink(source, link);
    const Page *page = findPage(site, path.text);
    page = page != NULL ? page : findPage(site, makePath("%s/README.md", path.text).text);
    if (page != NULL) {
        return makePath("%s.html%s", page->name, link + strcspn(link, "#"));
    }
    if (isImage(path.text) && !startsWith(path.text, "..") && isFile(path.text)) {
        return publishImage(site, path.text);
    }
    // A handout lacks files on purpose, the kit's own tests among them.
    bool isHandout = !isFolder("tests/rig");
    if (!isFile(path.text) && !isFolder(path.text) && !isHandout) {
        complain("%s: the link to %s leads nowhere.", source, link);
        site->hasFault = true;
    }
    return findLessonPart(site, path.text);
}

static bool isCalled(const char *known, const char *name, size_t length) {
    return strncmp(known, name, length) == 0 && known[length] == '\0';
}

Path findExplanation(const Draft *draft, const char *name, size_t length) {
    const Site *site = draft->site;
    // A text may use a later lesson's name for an example of its own.
    const Lesson *last =
        draft->page->lesson != NULL ? draft->page->lesson : &site->course.lessons[MAX_LESSONS - 1];
    for (const Name *known = site->names; known < site->names + site->nameCount; known++) {
        if (known->page->lesson <= last && isCalled(known->name, name, length)) {
            return makePath("%s.html#%s", known->page->name, known->anchor);
        }
    }
    for (const Page *page = site->pages; page < site->pages + site->count; page++) {
        if (page->kind == REFERENCE_PAGE && isCalled(page->title, name, length)) {
            return makePath("%s.html", page->name);
        }
    }
    return makePath("%s", "");
}
