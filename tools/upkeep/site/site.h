/**
 * @file
 * Makes the site: the course's texts as cmark-gfm reads them, and the reference as Doxygen does.
 */
#ifndef SITE_H
#define SITE_H

#include <cmark-gfm.h>

#include "course.h"
#include "language.h"

/** The Doxyfile names these folders too. All paths here start at the course's root. */
#define INPUT_FOLDER "build/docs/input"
#define XML_FOLDER "build/docs/xml"

#define FRONT_PAGE "docs/site/front.md"
#define EXAM_PAGE "docs/site/exam.md"
#define WORKBENCH_PAGES "web/page/"

enum { MAX_PAGES = 256, MAX_NAMES = 1024, MAX_LANGUAGES = 32 };

typedef enum { MANUAL_PAGE, LESSON_PAGE, SOLUTION_PAGE, ANSWERS_PAGE, REFERENCE_PAGE } PageKind;

typedef struct {
    PageKind kind;
    char source[256]; /**< `lessons/09-row-search/README.md` */
    char name[256];   /**< `lessons-09-row-search` and the suffix, to which `.html` is added */
    char title[256];
    char section[128];    /**< of the sidebar */
    const Lesson *lesson; /**< NULL for a page of the manual */
} Page;

/** A function, type or constant of the lessons' headers. */
typedef struct {
    char name[48], anchor[48];
    const Page *page;
} Name;

/** The site in one language. The files of all languages lie side by side. */
typedef struct {
    Language language;
    char suffix[20]; /**< `.de` in `index.de.html`; empty for the primary language */
    char label[64];  /**< of the links that lead to it */
} Translation;

typedef struct {
    Course course;
    Selection counted;
    Selection offered; /**< these have a page */
    Selection linked;  /**< these have their header, and others can call their functions */
    bool isExam;
    bool hasWorkbench;  /**< this is the edition for `make web` */
    const char *folder; /**< that the pages go to */
    int translationCount;
    Translation translations[MAX_LANGUAGES]; /**< the primary one first */
    const Translation *current;
    int count, nameCount;
    Page pages[MAX_PAGES]; /**< in reading order */
    Name names[MAX_NAMES];
    FILE *searchIndex;
    bool hasFault; /**< it has been complained about; the work goes on, to find the others */
} Site;

/** A page in the making. */
typedef struct {
    Site *site;
    const Page *page;
    const char *source; /**< the file that is being added */
    FILE *html;
} Draft;

/** @name Its languages (languages.c) @{ */

/** @param primary as course.ini names it, or empty */
void listTranslations(Site *site, Language primary);

/** From now on, texts are read and pages are named in that language. */
void enterTranslation(Site *site, const Translation *translation);

/** Gives `pt-BR` for `pt_BR`. */
Language nameForBrowser(Language language);

/** Prints the links to a page in the other languages. */
void printSwitch(FILE *out, const Site *site, const Page *page);

/** @} @name Which pages there are (contents.c, reference.c) @{ */

bool listPages(Site *site, const Selection *solutions, const Selection *answers);

/** Returns NULL if this edition has no page for that file. */
const Page *findPage(const Site *site, const char *source);
const Page *findLessonPage(const Site *site, const Lesson *lesson, PageKind kind);
void printSidebar(FILE *out, const Site *site, const Page *current);

/** Gives the page that describes a lesson's header, without its ending. */
Path nameReference(const Lesson *lesson);

/** Has Doxygen read the headers, and writes the Markdown of their pages and of their index. */
bool writeReference(Site *site);

/** @} @name Writing them (pages.c, markdown.c, search.c) @{ */

void writePage(Site *site, const Page *page);

/** Gives a file in the current language, or an empty text after a complaint. The caller frees it.
 */
char *readSourceText(Site *site, const char *path);

/** Writes a file in the current language. */
bool copySourceText(Site *site, const char *path, const char *copy);

/** Opens a file for writing, or else ends the program. */
FILE *createFile(const char *path);

/** Hints are folded away, one under each heading, and the search does not give them away. */
typedef enum { PROSE, HINTS } TextKind;

/** Adds a Markdown file, without its title. */
void addMarkdown(Draft *draft, const char *source, TextKind kind);

/** Prints what a reader sees of a node. */
void printPlainText(FILE *out, cmark_node *node);

/** Adds the blocks from `first` up to the next heading to the index that web/site/search.ts reads.
 */
void addToSearch(const Draft *draft, const char *anchor, const char *heading, cmark_node *first);

/** @} @name Links, code and boards (links.c, code.c, board_picture.c) @{ */

/** Gives a link's address on the site, or an empty one if the site leaves that file out. */
Path findAddress(const Draft *draft, const char *link);

/** Gives the address that explains a name or a header of the course, or an empty one. */
Path findExplanation(const Draft *draft, const char *name, size_t length);

/** Prints C in colours, with the course's names as links. */
void printColouredCode(FILE *out, const Draft *draft, const char *code);

/** Prints the text of a plain fence, with its boards as pictures. */
void printPlainFence(FILE *out, const char *text);

/** @} @name The edition for the browser (browser.c, course_json.c) @{ */

/** Keeps this edition's half of each marked variant. docs/lesson-reference.md has their form. */
void chooseVariants(const Draft *draft, char *text);

/** If a lesson's code names a command or one of its files, prints what stands for that here. */
bool printInlineAction(FILE *out, const Draft *draft, const char *code);

/** Likewise for a fence in which each line is a command. */
bool printFenceActions(FILE *out, const Draft *draft, const char *text);

/** If a fence of C is an example for the playground, prints its button. */
void printExampleAction(FILE *out, const Draft *draft, const char *code);

void writeCourseJson(const Site *site, const char *path);
void writeProgramsJson(const Site *site, const char *path);
void writeLanguagesJson(const Site *site, const char *path);

/** Copies the files that the workbench shows or starts from, in the current language. */
bool writeWorkbenchTexts(Site *site, const char *folder);

/** @} */

#endif
