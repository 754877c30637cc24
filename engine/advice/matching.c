// Patterns of tokens, and the rules that are made of them.
#include <ctype.h>
#include <stdarg.h>
#include <string.h>

#include "advice.h"

static const char TYPES[] = " bool char double float int long short signed unsigned void size_t ";
static const char KEYWORDS[] =
    " auto break case const continue default do else enum extern for goto if "
    "register return sizeof static struct switch typedef union volatile while ";

bool isTypeWord(const char *text) {
    size_t length = measureWord(text);
    return isOneOfWords(text, TYPES) || (length > 2 && startsWith(text + length - 2, "_t")) ||
           (isupper((unsigned char)text[0]) && islower((unsigned char)text[1]));
}

bool isNameWord(const char *text) {
    return measureWord(text) > 0 && !isdigit((unsigned char)*text) && !isOneOfWords(text, TYPES) &&
           !isOneOfWords(text, KEYWORDS);
}

Name copyName(const char *start, const char *end) {
    Name name;
    SET_TEXT(name.text, "%.*s", end > start ? (int)(end - start) : 0, start);
    for (char *next = name.text; (next = strchr(next, '\n')) != NULL;) {
        *next = ' ';
    }
    makePrintable(name.text);
    return name;
}

const char *skipGroup(const char *open) {
    int depth = 0;
    for (const char *next = open; *next != '\0'; next = skipToken(next)) {
        depth += (strchr("([{", *next) != NULL) - (strchr(")]}", *next) != NULL);
        if (depth == 0) {
            return next + 1;
        }
    }
    return NULL;
}

/** Unlike measureToken, this keeps the two signs of an operator together. */
static size_t measureWhole(const char *text) {
    char pair[5];
    SET_TEXT(pair, " %.2s ", text);
    return contains(" == != <= >= && || -> ++ -- += -= *= /= %= |= &= ^= << >> :: ", pair)
               ? 2
               : measureToken(text);
}

static const char *skipValue(const char *text) {
    const char *end =
        isNameWord(text) || isdigit((unsigned char)*text) ? text + measureWord(text) : NULL;
    while (end != NULL) {
        const char *member = end + (*end == '.') + 2 * startsWith(end, "->");
        if (member > end && measureWord(member) > 0) {
            end = member + measureWord(member);
        } else if ((*end == '[' || *end == '(') && skipGroup(end) != NULL) {
            end = skipGroup(end);
        } else {
            break;
        }
    }
    return end;
}

static bool isOneOf(const char *token, size_t length, const char *choices) {
    for (; *choices != '\0'; choices += strcspn(choices, "|") + (strchr(choices, '|') != NULL)) {
        if (strcspn(choices, "|") == length && strncmp(choices, token, length) == 0) {
            return true;
        }
    }
    return false;
}

/** Gives the end of what a word of a pattern matches at `token`, or NULL. */
static const char *matchWord(const char *token, const char *word) {
    size_t length = measureWhole(token);
    if (strcmp(word, "$value") == 0) {
        return skipValue(token);
    }
    if (strcmp(word, "$group") == 0 || strcmp(word, "$index") == 0) {
        return *token == (word[1] == 'g' ? '(' : '[') ? skipGroup(token) : NULL;
    }
    const struct {
        const char *word;
        bool fits;
    } classes[] = {{"$name", isNameWord(token)},
                   {"$type", isTypeWord(token)},
                   {"$keyword", measureWord(token) > 0 && isOneOfWords(token, KEYWORDS)},
                   {"$NAME", isupper((unsigned char)token[0]) && isupper((unsigned char)token[1])},
                   {"$number", isdigit((unsigned char)*token) != 0},
                   {"$string", *token == '"' && length > 1},
                   {"$char", *token == '\'' && length > 1},
                   {"$any", true}};
    bool fits = word[0] == '|' ? strlen(word) == length && startsWith(token, word)
                               : isOneOf(token, length, word);
    for (int i = 0; i < COUNT_OF(classes); i++) {
        fits = strcmp(word, classes[i].word) == 0 ? classes[i].fits : fits;
    }
    return fits ? token + length : NULL;
}

/** `end` is that of the previous token. */
static bool matchRest(const char *end, const char *pattern, Match *match) {
    char word[100];
    SET_TEXT(word, "%.*s", (int)strcspn(pattern, " "), pattern);
    const char *rest = pattern + strlen(word) + (pattern[strlen(word)] == ' ');
    const char *token = skipBlanks(end);
    bool isAtEnd = *token == '\0' || memchr(end, '\n', (size_t)(token - end)) != NULL;
    match->end = end;
    if (*word == '\0' || strcmp(word, "$end") == 0) {
        return *word == '\0' || isAtEnd;
    }
    int count = match->count;
    if (strcmp(word, "...") == 0) {
        bool isFound = matchRest(end, rest, match);
        match->count = isFound ? match->count : count;
        return isFound || (!isAtEnd && matchRest(token + measureWhole(token), pattern, match));
    }
    const char *after = isAtEnd ? NULL : matchWord(token, word);
    if (after != NULL && count < MOST_PARTS &&
        (word[0] == '$' || (word[0] != '|' && strchr(word, '|') != NULL))) {
        match->parts[match->count++] = copyName(token, after);
    }
    return after != NULL && matchRest(after, rest, match);
}

bool matchAt(const char *token, const char *pattern, Match *match) {
    *match = (Match){.start = token};
    return matchRest(token, pattern, match);
}

bool matchLine(const char *line, const char *pattern, Match *match) {
    // The work grows with the square of a line's length, and nobody types a longer one.
    enum { LONGEST_LINE = 400 };
    const char *end = measureLine(line) <= LONGEST_LINE ? line + measureLine(line) : line;
    bool isAnchored = startsWith(pattern, "^ ");
    for (const char *token = skipBlanks(line); token < end;
         token = skipBlanks(token + measureWhole(token))) {
        if (matchAt(token, pattern + 2 * isAnchored, match)) {
            return true;
        }
        if (isAnchored) {
            break;
        }
    }
    return false;
}

static void writePart(char *text, size_t size, const char *number, const void *match) {
    formatText(text, size, "%s",
               ((const Match *)match)->parts[(unsigned)(*number - '1') % MOST_PARTS].text);
}

Message fillAdvice(const char *advice, const Match *match) {
    return fillGaps(advice, writePart, match);
}

bool says(const Complaint *complaint, const char *signs) {
    for (; *signs != '\0'; signs += strcspn(signs, "|") + (strchr(signs, '|') != NULL)) {
        if (contains(complaint->message, makeText("%.*s", (int)strcspn(signs, "|"), signs).text)) {
            return true;
        }
    }
    return false;
}

bool applyRules(const Complaint *complaint, const Rule *rules, int count) {
    for (const Rule *rule = rules; rule < rules + count; rule++) {
        Match match = {0};
        if ((rule->signs == NULL || says(complaint, rule->signs)) &&
            (rule->pattern == NULL || matchLine(complaint->line, rule->pattern, &match))) {
            SET_TEXT(complaint->remark->kind, "%s", rule->kind);
            complaint->remark->advice = fillAdvice(rule->advice, &match);
            return true;
        }
    }
    return false;
}

bool advise(const Complaint *complaint, const char *kind, const char *form, ...) {
    va_list values;
    va_start(values, form);
    packMessage(complaint->remark->advice.packed, MESSAGE_SIZE, form, values);
    va_end(values);
    SET_TEXT(complaint->remark->kind, "%s", kind);
    return true;
}

Name readQuoted(const char *message, int index) {
    for (const char *open = message; (open = strchr(open, '\'')) != NULL;) {
        const char *close = strchr(open + 1, '\'');
        bool isAside = open - message > 4 && startsWith(open - 4, "aka ");
        if (close != NULL && !isAside && index-- == 0) {
            return copyName(open + 1, close);
        }
        open = close != NULL ? close + 1 : "";
    }
    return (Name){""};
}

int countLinesUpTo(const char *source, const char *place) {
    int count = 1;
    for (; source < place; source++) {
        count += *source == '\n';
    }
    return count;
}

void moveRemark(const Complaint *complaint, const char *place) {
    quoteLine(complaint->remark, complaint->source, countLinesUpTo(complaint->source, place));
}

Fix replaceAt(const char *source, const char *place, size_t length, const char *text) {
    Fix fix = {.line = countLinesUpTo(source, place)};
    fix.from = (int)(place - skipToLine(source, fix.line)) + 1;
    fix.to = fix.from + (int)length;
    SET_TEXT(fix.text, "%s", text);
    return fix;
}

const char *findTokenBefore(const char *source, const char *place) {
    const char *found = NULL;
    for (const char *next = skipBlanks(source); next < place && *next != '\0';
         next = skipToken(next)) {
        found = next;
    }
    return found;
}

Name findValueBefore(const Complaint *complaint, const char *place) {
    for (const char *next = skipBlanks(complaint->line); next < place; next = skipToken(next)) {
        const char *end = skipValue(next);
        const char *open = end != NULL ? next + strcspn(next, "([") : NULL;
        const char *close = open != NULL && open < place && open < end ? skipGroup(open) : NULL;
        // A value inside another's brackets comes later.
        if (end != NULL && skipBlanks(end) >= place && (close == NULL || close <= place)) {
            return copyName(next, end < place ? end : place);
        }
    }
    return (Name){""};
}
