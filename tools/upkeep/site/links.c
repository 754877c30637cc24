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

static Path findLessonPart(const Site *site, const char *path) {
    for (int i = 0; i < site->count; i++) {
        const Page *page = &site->pages[i];
        if (page->lesson == NULL) {
            continue;
        }
        if (strcmp(path, namePart(page->lesson, HEADER_FILE).text) == 0) {
            return nameReference(page->lesson);
        }
        if (strcmp(path, namePart(page->lesson, HINTS_TEXT).text) == 0) {
            return makePath("%s.html#hints", page->name);
        }
    }
    return makePath("%s", "");
}

/** Gives a link's address on the site, or an empty one if the site leaves that file out. */
static Path findAddress(Site *site, const char *source, const char *link) {
    if (link[0] == '#' || link[strcspn(link, ":/")] == ':') {
        return makePath("%s", link);
    }
    Path path = followLink(source, link);
    const Page *page = findPage(site, path.text);
    page = page != NULL ? page : findPage(site, makePath("%s/README.md", path.text).text);
    if (page != NULL) {
        return makePath("%s.html%s", page->name, link + strcspn(link, "#"));
    }
    if (isImage(path.text) && !startsWith(path.text, "..") &&
        copyFile(path.text, makePath(HTML_FOLDER "/%s", path.text).text)) {
        return path;
    }
    // A handout lacks files on purpose, the kit's own tests among them.
    bool isHandout = !isFolder("tests/rig");
    if (!isFile(path.text) && !isFolder(path.text) && !isHandout) {
        complain("%s: the link to %s leads nowhere.", source, link);
        site->hasFault = true;
    }
    return findLessonPart(site, path.text);
}

void addLinkedLine(Draft *draft, const char *source, const char *line) {
    while (*line != '\0') {
        if (!startsWith(line, " href=\"") && !startsWith(line, " src=\"")) {
            fputc(*line++, draft->html);
            continue;
        }
        const char *start = strchr(line, '"') + 1;
        Path link = makePath("%.*s", (int)strcspn(start, "\""), start);
        Path address = findAddress(draft->site, source, link.text);
        if (address.text[0] != '\0') {
            fprintf(draft->html, "%.*s%s\"", (int)(start - line), line, address.text);
        }
        line = start + strlen(link.text);
        line += *line == '"';
    }
    fputc('\n', draft->html);
}
