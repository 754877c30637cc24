// Builds the site: `site` for the students' edition, or `site 00-08` for one with those solutions.
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "site.h"

#define THEME "doxygen-awesome.css"

static bool copyTheme(void) {
    const char *folder = getenv("THEME_FOLDER");
    folder = folder != NULL ? folder : "/usr/share/doxygen-awesome-css";
    if (copyFile(makePath("%s/" THEME, folder).text, INPUT_FOLDER "/" THEME)) {
        return true;
    }
    complain("The site will look plainer, since %s has no " THEME ".\n"
             "Install the package doxygen-awesome-css, or add THEME_FOLDER= with your copy of it.",
             folder);
    return writeText(INPUT_FOLDER "/" THEME, "");
}

static bool writeHeader(const Site *site) {
    static const char SLOT[] = "<!-- contents -->\n";
    char *header = readTextFile("docs/site/header.html");
    const char *slot = header != NULL ? strstr(header, SLOT) : NULL;
    if (slot != NULL) {
        FILE *out = createInput("header.html");
        fprintf(out, "%.*s", (int)(slot - header), header);
        printSidebar(out, site);
        fputs(slot + strlen(SLOT), out);
        fclose(out);
    } else {
        complain("docs/site/header.html is missing, or has no place for the contents.");
    }
    free(header);
    return slot != NULL;
}

static bool writePages(Site *site) {
    site->commands = createInput("pages.dox");
    site->searchIndex = createInput("search-index.js");
    fputs("const SEARCH_INDEX = [\n", site->searchIndex);
    for (int i = 0; i < site->count; i++) {
        writePage(site, &site->pages[i]);
    }
    fputs("];\n", site->searchIndex);
    fclose(site->searchIndex);
    return fclose(site->commands) == 0 && !site->hasFault;
}

static bool runDoxygen(void) {
    Command command = {.hasLargeFiles = true};
    addArguments(&command, (const char *[]){"doxygen", "Doxyfile", NULL});
    return runCommand(&command) == 0;
}

int main(int count, char **arguments) {
    static Site site;
    Selection solutions = {0};
    bool hasList = count > 1 && arguments[1][0] != '\0';
    if (!openCourse(&site.course, arguments[0]) || chdir(site.course.root.text) != 0 ||
        (hasList && !selectLessons(&site.course, arguments[1], &solutions)) ||
        !listPages(&site, &solutions)) {
        return 2;
    }
    // Doxygen removes nothing, and the last edition may have had solutions.
    removeTree(SITE_FOLDER);
    if (!makeFolders(INPUT_FOLDER) || !copyTheme() || !writeHeader(&site) || !writePages(&site) ||
        !runDoxygen()) {
        complain("The site could not be built.");
        return 2;
    }
    printf("Open " HTML_FOLDER "/index.html in a browser. It shows %s%s.\n",
           hasList ? "these solutions: " : "no solutions", hasList ? arguments[1] : "");
    return 0;
}
