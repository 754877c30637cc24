#include "catalogue.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_FILES = 4 };

/** Its forms follow each other, each with a zero byte at its end. */
typedef struct {
    const char *id, *forms;
    int formCount;
} Entry;

static char *stores[MOST_FILES];
static int storeCount;
static Entry *entries;
static size_t entryCount;
static bool isPaused;
static char untranslated[MESSAGE_SIZE], textsFolder[64];

static int compareEntries(const void *first, const void *second) {
    return strcmp(((const Entry *)first)->id, ((const Entry *)second)->id);
}

/** Adds what stands in a line's quotes to the string that ends at `end`, and gives its new end. */
static char *unquote(const char *line, char *end) {
    static const char ESCAPES[] = "n\nt\tr\r";
    const char *next = line + strcspn(line, "\"\n");
    for (next += *next == '"'; strchr("\"\n", *next) == NULL; next++) {
        bool isEscaped = *next == '\\' && next[1] != '\0';
        next += isEscaped;
        const char *escape = isEscaped && *next > ' ' ? strchr(ESCAPES, *next) : NULL;
        *end++ = *(escape != NULL ? escape + 1 : next);
    }
    *end = '\0';
    return end;
}

static void keepEntry(Entry entry) {
    if (entry.id != NULL && entry.formCount > 0 && *entry.forms != '\0') {
        entries[entryCount++] = entry;
    }
}

void addTranslations(const char *po) {
    // An entry has at least two lines, and no string is longer than it is written.
    Entry *more = realloc(entries, (entryCount + (size_t)countLines(po) / 2 + 1) * sizeof *more);
    entries = more != NULL ? more : entries;
    char *end = more != NULL && storeCount < MOST_FILES ? calloc(strlen(po) + 2, 1) : NULL;
    if (end == NULL) {
        return;
    }
    stores[storeCount++] = end;
    Entry entry = {0};
    bool isFuzzy = false;
    for (const char *line = po; *line != '\0'; line = skipLine(line)) {
        if (startsWith(line, "#,")) {
            isFuzzy = contains(makeText("%.*s", measureLine(line), line).text, "fuzzy");
        } else if (startsWith(line, "msgid ")) {
            keepEntry(entry);
            entry = (Entry){isFuzzy ? NULL : end + 1, NULL, 0};
            isFuzzy = false;
        } else if (startsWith(line, "msgstr") && entry.formCount++ == 0) {
            entry.forms = end + 1;
        }
        if (*line == '"' || startsWith(line, "msg")) {
            end = unquote(line, end + (*line != '"'));
        }
    }
    keepEntry(entry);
    qsort(entries, entryCount, sizeof *entries, compareEntries);
}

void forgetTranslations(void) {
    while (storeCount > 0) {
        free(stores[--storeCount]);
    }
    entryCount = 0;
    untranslated[0] = textsFolder[0] = '\0';
}

bool pauseTranslations(bool arePaused) {
    bool before = isPaused;
    isPaused = arePaused;
    return before;
}

static const Entry *findEntry(const char *id) {
    if (entryCount == 0 || isPaused) {
        return NULL;
    }
    const Entry *found =
        bsearch(&(Entry){.id = id}, entries, entryCount, sizeof *entries, compareEntries);
    for (const char *next = id; found == NULL && *next != '\0'; next++) {
        if (strspn(next, "abcdefghijklmnopqrstuvwxyz") >= strlen("the")) {
            SET_TEXT(untranslated, "%s", id);
            break;
        }
    }
    return found;
}

const char *translate(const char *id) {
    // The entry of the empty id is the file's header.
    const Entry *entry = *id != '\0' ? findEntry(id) : NULL;
    return entry != NULL ? entry->forms : id;
}

/** From the loosest to the tightest, and each before those that it starts with. */
static const struct {
    const char *sign;
    int strength;
} OPERATORS[] = {{"?", 0},  {"||", 1}, {"&&", 2}, {"==", 3}, {"!=", 3},
                 {"<=", 4}, {">=", 4}, {"<", 4},  {">", 4},  {"%", 5}};

/** Works out a rule such as `(n != 1)`, as far as its operators have at least this strength. */
static long evaluate(const char **rule, long count, int strength) {
    *rule += strspn(*rule, " ");
    char *end = NULL;
    long left = **rule == 'n' ? count : strtol(*rule, &end, 10);
    *rule = end != NULL ? end : *rule + 1;
    if (**rule == '(') {
        ++*rule;
        left = evaluate(rule, count, 0);
        *rule += **rule == ')';
    }
    for (int i = 0; i < COUNT_OF(OPERATORS); i++) {
        *rule += strspn(*rule, " ");
        if (OPERATORS[i].strength >= strength && startsWith(*rule, OPERATORS[i].sign)) {
            *rule += strlen(OPERATORS[i].sign);
            long right = evaluate(rule, count, OPERATORS[i].strength + (i > 0));
            *rule += i == 0 && **rule == ':';
            long otherwise = i == 0 ? evaluate(rule, count, 0) : 0;
            const long results[] = {left ? right : otherwise,
                                    left || right,
                                    left && right,
                                    left == right,
                                    left != right,
                                    left <= right,
                                    left >= right,
                                    (left < right),
                                    (left > right),
                                    right != 0 ? left % right : 0};
            left = results[i];
            i = -1;
        }
    }
    return left;
}

const char *translatePlural(const char *one, const char *many, long count) {
    const Entry *entry = findEntry(one);
    if (entry == NULL) {
        return count == 1 ? one : many;
    }
    const Entry *header = findEntry("");
    const char *rule = header != NULL ? strstr(header->forms, " plural=") : NULL;
    rule = rule != NULL ? rule + strlen(" plural=") : "n != 1";
    long index = evaluate(&rule, count, 0);
    const char *form = entry->forms;
    for (int i = 0; i < index && i + 1 < entry->formCount; i++) {
        form += strlen(form) + 1;
    }
    return *form != '\0' ? form : many;
}

const char *findOriginal(const char *words) {
    for (size_t i = 0; i < entryCount; i++) {
        if (strcmp(entries[i].forms, words) == 0) {
            return entries[i].id;
        }
    }
    return words;
}

const char *takeUntranslated(void) {
    static char taken[sizeof untranslated];
    memcpy(taken, untranslated, sizeof taken);
    untranslated[0] = '\0';
    return *taken != '\0' ? taken : NULL;
}

void placeTexts(const char *folder) {
    SET_TEXT(textsFolder, "%s", folder);
}

Path nameText(const char *path) {
    return makePath("%s%s", isPaused ? "" : textsFolder, path);
}
