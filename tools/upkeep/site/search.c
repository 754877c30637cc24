// The index of the search: an entry for each section of each page.
#include <ctype.h>
#include <stdlib.h>

#include "site.h"
#include "view.h"

void printPlainText(FILE *out, cmark_node *node) {
    cmark_node_type type = cmark_node_get_type(node);
    const char *literal = cmark_node_get_literal(node);
    if (literal != NULL && type != CMARK_NODE_HTML_BLOCK && type != CMARK_NODE_HTML_INLINE) {
        fputs(literal, out);
    }
    for (cmark_node *child = cmark_node_first_child(node); child != NULL;
         child = cmark_node_next(child)) {
        printPlainText(out, child);
    }
    bool isBlock = (type & CMARK_NODE_TYPE_MASK) == CMARK_NODE_TYPE_BLOCK;
    if ((isBlock && type != CMARK_NODE_HEADING) || type == CMARK_NODE_SOFTBREAK) {
        fputc(' ', out);
    }
}

static void squeezeSpaces(char *text) {
    char *end = text;
    for (const char *next = text; *next != '\0'; next++) {
        if (!isspace((unsigned char)*next)) {
            *end++ = *next;
        } else if (next[1] != '\0' && !isspace((unsigned char)next[1])) {
            *end++ = ' ';
        }
    }
    *end = '\0';
}

void addToSearch(const Draft *draft, const char *anchor, const char *heading, cmark_node *first) {
    char *text = NULL;
    size_t length = 0;
    FILE *words = open_memstream(&text, &length);
    for (cmark_node *node = first; node != NULL && cmark_node_get_type(node) != CMARK_NODE_HEADING;
         node = cmark_node_next(node)) {
        printPlainText(words, node);
    }
    fclose(words);
    squeezeSpaces(text);
    FILE *out = draft->site->searchIndex;
    printJsonText(
        out, "{", "address",
        makeText("%s.html%s%s", draft->page->name, *anchor != '\0' ? "#" : "", anchor).text);
    printJsonText(out, ", ", "title", draft->page->title);
    printJsonText(out, ", ", "heading", heading);
    printJsonText(out, ", ", "text", text);
    fputs("},\n", out);
    free(text);
}
