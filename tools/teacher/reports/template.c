// The part of Mustache that the pages use, for which Debian has no C library:
//   {{name}}               a text or a number, escaped; {{.}} is the item of a list
//   {{#name}}...{{/name}}  for each item of a list, or once for anything else but nothing
//   {{^name}}...{{/name}}  for nothing: no such member, false, or an empty text or list
//   {{>path}}              another template; a path with a slash starts at the course's root
// In HTML, a phrase in [[double brackets]] is translated first, and {{language}} is its language.
#include <stdlib.h>
#include <string.h>

#include "reports.h"

typedef struct Scope {
    const json_t *data;
    const struct Scope *outer;
} Scope;

typedef struct {
    FILE *out;
    const Course *course;
    bool isWhole;
} Printer;

static const json_t *lookUp(const Scope *scope, const char *name) {
    const json_t *found = strcmp(name, ".") == 0 ? scope->data : json_object_get(scope->data, name);
    return found == NULL && scope->outer != NULL ? lookUp(scope->outer, name) : found;
}

static bool isNothing(const json_t *value) {
    return value == NULL || json_is_null(value) || json_is_false(value) ||
           (json_is_string(value) && json_string_length(value) == 0) ||
           (json_is_array(value) && json_array_size(value) == 0);
}

static void printFile(Printer *printer, const char *path, const Scope *scope);
static void printPart(Printer *printer, const char *next, const char *end, const Scope *scope);

/** Gives what follows the section. */
static const char *printSection(Printer *printer, const char *tag, const char *start,
                                const Scope *scope) {
    Text closing = makeText("{{/%s}}", tag + 1);
    const char *end = strstr(start, closing.text);
    const json_t *value = lookUp(scope, tag + 1);
    if (end == NULL) {
        complain("A template lacks its %s.", closing.text);
        printer->isWhole = false;
        return start;
    }
    if (*tag == '#' && json_is_array(value)) {
        for (size_t i = 0; i < json_array_size(value); i++) {
            printPart(printer, start, end, &(Scope){json_array_get(value, i), scope});
        }
    } else if ((*tag == '^') == isNothing(value)) {
        printPart(printer, start, end, &(Scope){value, scope});
    }
    return end + strlen(closing.text);
}

static void printPart(Printer *printer, const char *next, const char *end, const Scope *scope) {
    while (next < end) {
        char tag[100];
        int length = 0;
        if (!startsWith(next, "{{") || sscanf(next, "{{%99[^{}]}}%n", tag, &length) != 1 ||
            length == 0) {
            fputc(*next++, printer->out);
            continue;
        }
        next += length;
        const json_t *value = lookUp(scope, tag);
        if (*tag == '#' || *tag == '^') {
            next = printSection(printer, tag, next, scope);
        } else if (*tag == '>') {
            printFile(printer, tag + 1, scope);
        } else if (json_is_string(value)) {
            printEscaped(printer->out, json_string_value(value));
        } else if (json_is_number(value)) {
            // Translators: One half, with your decimal sign.
            char sign = contains(translate("0.5"), ",") ? ',' : '.';
            fputs(writeNumber(json_number_value(value), sign).text, printer->out);
        }
    }
}

static void printFile(Printer *printer, const char *path, const Scope *scope) {
    const char *folder = contains(path, "/") ? "" : "tools/teacher/templates/pages/";
    char *text = readTextFile(makePath("%s/%s%s", printer->course->root.text, folder, path).text);
    if (text != NULL && endsWith(path, ".html")) {
        char *english = text;
        text = replacePhrases(path, english, translate);
        free(english);
    }
    if (text != NULL) {
        printPart(printer, text, strchr(text, '\0'), scope);
    } else {
        complain("%s%s cannot be read: %s.", folder, path, describeTextError());
        printer->isWhole = false;
    }
    free(text);
}

bool printTemplate(FILE *out, const Rubric *rubric, const char *name, const json_t *data) {
    Printer printer = {out, rubric->course, true};
    Text language = makeText("%s", getCourseLanguage(rubric));
    for (char *gap = language.text; (gap = strchr(gap, '_')) != NULL;) {
        *gap = '-';
    }
    json_t *common = json_pack("{ss}", "language", language.text);
    printFile(&printer, name, &(Scope){data, &(Scope){common, NULL}});
    json_decref(common);
    return printer.isWhole;
}
