// Doxygen reads the headers, and docs/site/reference.xsl turns what it has found into Markdown.
#include <stdlib.h>
#include <string.h>

#include "site.h"

Path nameReference(const Lesson *lesson) {
    Path name = {""};
    for (const char *letter = lesson->name; *letter != '\0'; letter++) {
        name = makePath("%s%c%s", name.text, *letter, *letter == '_' ? "_" : "");
    }
    return makePath("%s_8h", name.text);
}

/** Each name is a heading, except that the constants of an enum are a list below theirs. */
static void collectNames(Site *site, const Page *page, FILE *index) {
    char *text = readSourceText(site, page->source);
    Name name = {.page = page};
    fprintf(index, "| `%s` |", page->title);
    const char *separator = " ";
    for (const char *line = text; *line != '\0'; line = skipLine(line)) {
        bool isHeading = startsWith(line, "## ") && sscanf(line, "## %47s", name.name) == 1;
        if (isHeading) {
            SET_TEXT(name.anchor, "%s", name.name);
            fprintf(index, "%s`%s`", separator, name.name);
            separator = ", ";
        }
        bool isConstant = startsWith(line, "* `") && sscanf(line, "* `%47[^`]", name.name) == 1;
        if ((isHeading || isConstant) && site->nameCount < MAX_NAMES) {
            site->names[site->nameCount++] = name;
        }
    }
    fputs(" |\n", index);
    free(text);
}

bool writeReference(Site *site) {
    removeTree(INPUT_FOLDER);
    removeTree(XML_FOLDER);
    // Doxygen reads copies of the headers, and so never sees a file of the student's.
    for (int i = 0; i < site->course.count; i++) {
        const Lesson *lesson = &site->course.lessons[i];
        copySourceText(site, namePart(lesson, HEADER_FILE).text,
                       makePath(INPUT_FOLDER "/%s.h", lesson->name).text);
    }
    static Command command;
    command = (Command){.hasLargeFiles = true};
    addArguments(&command, (const char *[]){"doxygen", "Doxyfile", NULL});
    bool isDone = runCommand(&command) == 0;
    FILE *index = createFile(INPUT_FOLDER "/reference.md");
    fprintf(index, "# %s\n\n%s\n\n| %s | %s |\n|---|---|\n", translate("All names"),
            translate("These are the functions, types and constants of the lessons' headers."),
            translate("Header"), translate("Names"));
    // Translators: it stands before the text of a header's @return.
    const char *returns = translate("Returns");
    for (const Page *page = site->pages; page < site->pages + site->count && isDone; page++) {
        if (page->kind == REFERENCE_PAGE) {
            command = (Command){0};
            addArguments(&command, (const char *[]){"xsltproc", "--nonet", "--stringparam",
                                                    "returns", returns, "-o", page->source,
                                                    "docs/site/reference.xsl", NULL});
            addArgument(&command, XML_FOLDER "/%s.xml", nameReference(page->lesson).text);
            isDone = runCommand(&command) == 0;
            collectNames(site, page, index);
        }
    }
    return fclose(index) == 0 && isDone;
}
