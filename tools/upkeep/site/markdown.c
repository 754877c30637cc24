// cmark-gfm starts each block on a line of its own, so its HTML can be taken line by line.
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "site.h"

static char *renderMarkdown(const char *source) {
    char *text = readTextFile(source);
    if (text == NULL) {
        complain("%s: %s", source, describeTextError());
        return NULL;
    }
    Command command = {.input = INPUT_FOLDER "/text.md", .output = INPUT_FOLDER "/text.html"};
    addArguments(&command, (const char *[]){"cmark-gfm", "--unsafe", "-e", "table", NULL});
    bool isDone = writeText(command.input, text) && runCommand(&command) == 0;
    free(text);
    if (!isDone) {
        complain("%s: cmark-gfm has failed. Does make doctor find it?", source);
    }
    return isDone ? readFile(command.output, NULL) : NULL;
}

static bool isHeading(const char *line) {
    return startsWith(line, "<h") && isdigit((unsigned char)line[2]) && line[3] == '>';
}

/** Gives the line after the fence. */
static const char *addFence(Draft *draft, const char *line) {
    const char *start = strchr(line + strlen("<pre>"), '>') + 1;
    const char *end = strstr(start, "</code></pre>");
    char *text = strndup(start, (size_t)(end - start));
    if (startsWith(line, "<pre><code class=\"language-c\">")) {
        char *code = stripMarkup(start, end);
        addCode(draft, code);
        free(code);
    } else if (startsWith(line, "<pre><code>")) {
        printPlainFence(draft->html, text);
    } else {
        fprintf(draft->html, "<pre>%s</pre>\n", text);
    }
    free(text);
    return skipLine(end);
}

/** Tells whether a line is a text's own link to the next page, which every page here has. */
static bool isNextLink(const Draft *draft, const char *line) {
    const Page *next = draft->page + 1;
    return next < draft->site->pages + draft->site->count && startsWith(line, "<p>Next: <a ") &&
           contains(line, makeText(">%s</a></p>", next->title).text);
}

/** Adds all up to the next heading, and gives that heading's line. */
static const char *addBlocks(Draft *draft, const char *source, const char *html) {
    while (*html != '\0' && !isHeading(html)) {
        if (startsWith(html, "<pre><code") && contains(html, "</code></pre>")) {
            html = addFence(draft, html);
            continue;
        }
        char *line = strndup(html, (size_t)measureLine(html));
        if (!isNextLink(draft, line)) {
            addLinkedLine(draft, source, line);
        }
        free(line);
        html = skipLine(html);
    }
    return html;
}

static const char *addHint(Draft *draft, const char *source, const char *html) {
    int length = measureLine(html) - (int)strlen("<h2></h2>");
    fprintf(draft->html, "<details class=\"hint\"><summary>%.*s</summary>\n", length,
            html + strlen("<h2>"));
    const char *end = addBlocks(draft, source, skipLine(html));
    fputs("</details>\n", draft->html);
    return end;
}

/** A heading that comes a second time gets `-1` after its anchor, as on a git host. */
static Text nameUniqueAnchor(const char *html, const char *heading, const char *title) {
    int repeats = 0;
    for (; html < heading; html = skipLine(html)) {
        repeats += strncmp(html, heading, (size_t)measureLine(heading)) == 0;
    }
    return repeats > 0 ? makeText("%s-%d", nameAnchor(title).text, repeats) : nameAnchor(title);
}

static const char *addSection(Draft *draft, const char *source, const char *html,
                              const char *start) {
    const char *body = isHeading(start) ? skipLine(start) : start;
    char *title = stripMarkup(start, body > start ? body - 1 : body);
    Text address = makeText("%s.html", draft->page->name);
    Text anchor = nameUniqueAnchor(html, start, title);
    bool isTop = start == html && (body == start || startsWith(start, "<h1>"));
    if (!isTop) {
        address = makeText("%s#%s", address.text, anchor.text);
        Text line =
            makeText("%.3s id=\"%s\"%.*s", start, anchor.text, measureLine(start + 3), start + 3);
        addLinkedLine(draft, source, line.text);
    }
    const char *end = addBlocks(draft, source, body);
    char *text = stripMarkup(body, end);
    addToSearch(draft->site, address.text, draft->page->title, isTop ? "" : title, text);
    free(text);
    free(title);
    return end;
}

void addMarkdown(Draft *draft, const char *source, TextKind kind) {
    char *html = renderMarkdown(source);
    if (html == NULL) {
        draft->site->hasFault = true;
        return;
    }
    for (const char *line = html; *line != '\0';) {
        if (kind == PROSE) {
            line = addSection(draft, source, html, line);
        } else if (startsWith(line, "<h1>")) {
            line = skipLine(line);
        } else {
            line = isHeading(line) ? addHint(draft, source, line) : addBlocks(draft, source, line);
        }
    }
    free(html);
}
