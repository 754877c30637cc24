/**
 * @file
 * Prepares the course's texts for Doxygen, which makes the site of them.
 *
 * Doxygen's own Markdown takes `\n`, `#include` and `@param` for commands, and breaks `<details>`.
 * So cmark-gfm reads the texts, as on a git host, and Doxygen gets finished HTML and plain C.
 */
#ifndef SITE_H
#define SITE_H

#include "course.h"

/** The Doxyfile names these folders too. All paths here start at the course's root. */
#define SITE_FOLDER "build/docs"
#define INPUT_FOLDER SITE_FOLDER "/input"
#define HTML_FOLDER SITE_FOLDER "/html"

#define FRONT_PAGE "docs/site/front.md"

enum { MAX_PAGES = 256 };

typedef struct {
    char source[256]; /**< `lessons/09-row-search/README.md` */
    char name[256];   /**< `lessons-09-row-search`, to which Doxygen adds `.html` */
    char title[128];
    char section[64];     /**< of the sidebar */
    const Lesson *lesson; /**< NULL for a page of the manual */
    bool isSolution;
} Page;

typedef struct {
    Course course;
    int count;
    Page pages[MAX_PAGES]; /**< in reading order */
    FILE *commands;        /**< tells Doxygen the pages, and which pieces to include in each */
    FILE *searchIndex;
    bool hasFault; /**< it has been complained about; the work goes on, to find the others */
} Site;

/** @name Which pages there are (contents.c) @{ */

bool listPages(Site *site, const Selection *solutions);

/** Returns NULL if this edition has no page for that file. */
const Page *findPage(const Site *site, const char *source);

/** Gives the file in which Doxygen describes a lesson's header. */
Path nameReference(const Lesson *lesson);
void printSidebar(FILE *out, const Site *site);

/** @} @name Writing them (pages.c) @{ */

/** A page in the making. Doxygen joins its pieces, which are HTML and C in turn. */
typedef struct {
    Site *site;
    const Page *page;
    FILE *html; /**< the current piece */
    int pieces;
} Draft;

void writePage(Site *site, const Page *page);

/** Adds C code, which Doxygen colours and links to the reference. */
void addCode(Draft *draft, const char *code);

/** Opens a file in `INPUT_FOLDER` for writing, or else ends the program. */
FILE *createInput(const char *name);

/** @} @name Markdown (markdown.c, links.c, board_picture.c) @{ */

/** Hints are folded away, one under each heading, and the search does not give them away. */
typedef enum { PROSE, HINTS } TextKind;

/** Adds a Markdown file, without its title. */
void addMarkdown(Draft *draft, const char *source, TextKind kind);

/** Adds a line of HTML from `source`, with its links and images turned into the site's. */
void addLinkedLine(Draft *draft, const char *source, const char *line);

/** Prints the HTML text of a plain fence, with its boards as pictures. */
void printPlainFence(FILE *out, const char *text);

/** @} @name Text (html.c) @{ */

/** Gives what a reader sees of some HTML. The caller frees it. */
char *stripMarkup(const char *html, const char *end);

/** Gives the anchor that a git host makes of a heading. */
Text nameAnchor(const char *heading);

/** Adds an entry to the search index. docs/site/site.js reads it. */
void addToSearch(const Site *site, const char *address, const char *title, const char *heading,
                 const char *text);

/** @} */

#endif
