// cmark-gfm reads a text as a git host does. Here its tree is changed into the site's.
#include <cmark-gfm-core-extensions.h>
#include <stdlib.h>
#include <string.h>

#include "site.h"

static cmark_node *makeHtml(cmark_node_type type, const char *html) {
    cmark_node *node = cmark_node_new(type);
    cmark_node_set_literal(node, html);
    return node;
}

/** Puts HTML in the place of a node, and the node's children after that. */
static void replaceNode(cmark_node *node, cmark_node_type type, const char *opening,
                        const char *closing) {
    cmark_node_insert_before(node, makeHtml(type, opening));
    while (cmark_node_first_child(node) != NULL) {
        cmark_node_insert_before(node, cmark_node_first_child(node));
    }
    cmark_node_insert_before(node, makeHtml(type, closing));
    cmark_node_free(node);
}

static void printInlineCode(FILE *out, const Draft *draft, const char *code, bool mayLink) {
    if (mayLink && printInlineAction(out, draft, code)) {
        return;
    }
    Path address = findExplanation(draft, code, strcspn(code, "("));
    bool isLink = mayLink && address.text[0] != '\0';
    fprintf(out, isLink ? "<a class=\"name\" href=\"%s\"><code>" : "<code>", address.text);
    printEscaped(out, code);
    fputs(isLink ? "</code></a>" : "</code>", out);
}

static void dressCode(const Draft *draft, cmark_node *node, bool mayLink) {
    const char *code = cmark_node_get_literal(node);
    const char *language = cmark_node_get_fence_info(node);
    char *html = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&html, &length);
    if (language == NULL) {
        printInlineCode(out, draft, code, mayLink);
    } else if (strcmp(language, "c") == 0) {
        printColouredCode(out, draft, code);
        printExampleAction(out, draft, code);
    } else if (!printFenceActions(out, draft, code)) {
        printPlainFence(out, code);
    }
    fclose(out);
    replaceNode(node, language == NULL ? CMARK_NODE_HTML_INLINE : CMARK_NODE_HTML_BLOCK, html, "");
    free(html);
}

static void dressLink(const Draft *draft, cmark_node *node) {
    Path address = findAddress(draft, cmark_node_get_url(node));
    const char *title = cmark_node_get_title(node);
    cmark_node_set_url(node, address.text);
    if (address.text[0] == '\0') {
        replaceNode(node, CMARK_NODE_HTML_INLINE, "", "");
    } else if (strcmp(title, "start") == 0) {
        const Lesson *first = draft->site->course.lessons;
        while (!draft->site->counted.has[first - draft->site->course.lessons]) {
            first++;
        }
        Text opening = makeText("<a id=\"start\" class=\"action\" href=\"%s.html\">",
                                findLessonPage(draft->site, first, LESSON_PAGE)->name);
        replaceNode(node, CMARK_NODE_HTML_INLINE, opening.text, "</a>");
    }
}

static void dress(const Draft *draft, cmark_node *node, bool mayLink) {
    cmark_node_type type = cmark_node_get_type(node);
    bool isLink = type == CMARK_NODE_LINK || type == CMARK_NODE_IMAGE;
    for (cmark_node *child = cmark_node_first_child(node), *next = NULL; child != NULL;
         child = next) {
        next = cmark_node_next(child);
        dress(draft, child, mayLink && !isLink && type != CMARK_NODE_HEADING);
    }
    if (type == CMARK_NODE_CODE || type == CMARK_NODE_CODE_BLOCK) {
        dressCode(draft, node, mayLink);
    } else if (isLink) {
        dressLink(draft, node);
    }
}

static Text readPlainText(cmark_node *node) {
    Text text = {""};
    FILE *out = fmemopen(text.text, sizeof text.text - 1, "w");
    printPlainText(out, node);
    fclose(out);
    return text;
}

/** As on a git host, where a heading that comes a second time gets `-1` after its anchor. */
static Text nameAnchor(cmark_node *heading) {
    Text title = readPlainText(heading);
    Text anchor = makeAnchor(title.text);
    int repeats = 0;
    for (cmark_node *node = heading; (node = cmark_node_previous(node)) != NULL;) {
        repeats += cmark_node_get_type(node) == CMARK_NODE_HEADING &&
                   strcmp(readPlainText(node).text, title.text) == 0;
    }
    return repeats > 0 ? makeText("%s-%d", anchor.text, repeats) : anchor;
}

/** Tells whether a block is `Next: ` in any language and a link to the next page, as all here have.
 */
static bool isNextLink(const Draft *draft, cmark_node *block) {
    const Page *next = draft->page + 1;
    cmark_node *label = cmark_node_first_child(block);
    cmark_node *link = cmark_node_last_child(block);
    return next < draft->site->pages + draft->site->count &&
           cmark_node_get_type(link) == CMARK_NODE_LINK && cmark_node_next(label) == link &&
           endsWith(readPlainText(label).text, ": ") &&
           strcmp(findAddress(draft, cmark_node_get_url(link)).text,
                  makeText("%s.html", next->name).text) == 0;
}

/** Gives a heading its anchor, or makes it the beginning of a hint. */
static void dressHeading(cmark_node *heading, const char *anchor, TextKind kind, bool isFirst) {
    int level = cmark_node_get_heading_level(heading);
    cmark_node *block = cmark_node_new(CMARK_NODE_CUSTOM_BLOCK);
    Text hint = makeText("%s<details class=\"hint\"><summary>", isFirst ? "" : "</details>\n");
    Text opening = kind == HINTS ? hint : makeText("<h%d id=\"%s\">", level, anchor);
    Text closing = kind == HINTS ? makeText("</summary>") : makeText("</h%d>", level);
    cmark_node_append_child(block, makeHtml(CMARK_NODE_HTML_INLINE, opening.text));
    while (cmark_node_first_child(heading) != NULL) {
        cmark_node_append_child(block, cmark_node_first_child(heading));
    }
    cmark_node_append_child(block, makeHtml(CMARK_NODE_HTML_INLINE, closing.text));
    cmark_node_replace(heading, block);
    cmark_node_free(heading);
}

/** The search and the anchors go by the text as it was written. Counts the headings. */
static int dressSections(const Draft *draft, cmark_node *document, TextKind kind) {
    enum { MOST = 200 };
    cmark_node *headings[MOST];
    int count = 0;
    for (cmark_node *node = cmark_node_first_child(document); node != NULL && count < MOST;
         node = cmark_node_next(node)) {
        headings[count] = node;
        count += cmark_node_get_type(node) == CMARK_NODE_HEADING;
    }
    static Text anchors[MOST];
    for (int i = 0; i < count && kind == PROSE; i++) {
        Text title = readPlainText(headings[i]);
        anchors[i] = draft->page->kind == REFERENCE_PAGE ? title : nameAnchor(headings[i]);
        addToSearch(draft, anchors[i].text, title.text, cmark_node_next(headings[i]));
    }
    dress(draft, document, true);
    for (int i = 0; i < count; i++) {
        dressHeading(headings[i], anchors[i].text, kind, i == 0);
    }
    return count;
}

void addMarkdown(Draft *draft, const char *source, TextKind kind) {
    char *text = readSourceText(draft->site, source);
    draft->source = source;
    chooseVariants(draft, text);
    if (draft->page->kind == ANSWERS_PAGE || draft->site->isExam) {
        const char *heading = draft->site->isExam ? TASK_HEADING : ANSWERS_HEADING;
        keepSections(text, makeText("## %s", translate(strchr(heading, ' ') + 1)).text);
    }
    cmark_gfm_core_extensions_ensure_registered();
    cmark_parser *parser = cmark_parser_new(CMARK_OPT_UNSAFE);
    cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension("table"));
    cmark_parser_feed(parser, text, strlen(text));
    cmark_node *document = cmark_parser_finish(parser);
    cmark_node_own(document); // Or a heading's words would end with the heading.
    if (cmark_node_get_heading_level(cmark_node_first_child(document)) == 1) {
        cmark_node_free(cmark_node_first_child(document));
    }
    if (cmark_node_last_child(document) != NULL &&
        isNextLink(draft, cmark_node_last_child(document))) {
        cmark_node_free(cmark_node_last_child(document));
    }
    if (kind == PROSE) {
        addToSearch(draft, "", "", cmark_node_first_child(document));
    }
    int headingCount = dressSections(draft, document, kind);
    char *html =
        cmark_render_html(document, CMARK_OPT_UNSAFE, cmark_parser_get_syntax_extensions(parser));
    fprintf(draft->html, "%s%s", html, kind == HINTS && headingCount > 0 ? "</details>\n" : "");
    free(html);
    cmark_node_free(document);
    cmark_parser_free(parser);
    free(text);
}
