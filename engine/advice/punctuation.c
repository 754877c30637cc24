// Lost and stray semicolons, brackets and braces. A compiler notices them late, so the place of the
// cause is worked out from the code, and from its indentation.
#include <ctype.h>
#include <string.h>

#include "advice.h"

enum { DEEPEST = 40 };

static int measureIndent(const char *source, const char *place) {
    while (place > source && place[-1] != '\n') {
        place--;
    }
    int indent = 0;
    for (; *place == ' ' || *place == '\t'; place++) {
        indent += *place == '\t' ? 4 : 1;
    }
    return indent;
}

static bool isFirstInLine(const char *source, const char *token) {
    while (token > source && (token[-1] == ' ' || token[-1] == '\t')) {
        token--;
    }
    return token == source || token[-1] == '\n';
}

static int countOpenBraces(const char *source) {
    int depth = 0;
    for (const char *next = skipBlanks(source); *next != '\0'; next = skipToken(next)) {
        depth += (*next == '{') - (*next == '}');
    }
    return depth;
}

static bool adviseOnOpenBrace(const Complaint *complaint, const char *open, const char *next) {
    const char *source = complaint->source;
    const char *last = findTokenBefore(source, next);
    moveRemark(complaint, open);
    complaint->remark->fix = *next != '\0' ? replaceAt(source, next, 0, "} ")
                                           : replaceAt(source, last + measureToken(last), 0, " }");
    return advise(complaint, "missing-brace",
                  "A closing brace is missing. By the indentation, the block that opens in line %d "
                  "should end after line %d.",
                  countLinesUpTo(source, open), countLinesUpTo(source, last));
}

static bool adviseOnStrayBrace(const Complaint *complaint, const char *close) {
    const char *source = complaint->source;
    int number = countLinesUpTo(source, close);
    int indent = measureIndent(source, close);
    int above = number - 1;
    Match match;
    while (above > 1 && (measureIndent(source, skipToLine(source, above)) > indent ||
                         !matchLine(skipToLine(source, above), "$any", &match))) {
        above--;
    }
    const char *line = skipToLine(source, above);
    if (above < number - 1 &&
        (matchLine(line, ") $end", &match) || matchLine(line, "else $end", &match))) {
        moveRemark(complaint, line);
        complaint->remark->fix = replaceAt(source, match.end, 0, " {");
        return advise(complaint, "missing-brace",
                      "An opening brace is missing at the end of this line. Line %d has the one "
                      "that closes it.",
                      number);
    }
    moveRemark(complaint, close);
    complaint->remark->fix = replaceAt(source, close, 1, "");
    return advise(complaint, "extra-brace",
                  "The file has a closing brace too many. By the indentation, it is this one.");
}

/** Looks for the first place at which the braces and the indentation disagree. */
static bool adviseOnBraces(const Complaint *complaint) {
    const char *source = complaint->source;
    int surplus = countOpenBraces(source);
    const char *opens[DEEPEST];
    int indents[DEEPEST];
    int depth = 0;
    int brackets = 0;
    int indent = 0;
    for (const char *next = skipBlanks(source); surplus != 0 && depth < DEEPEST;
         next = skipToken(next)) {
        bool isFirst = isFirstInLine(source, next) && brackets == 0 && *next != '#';
        indent = isFirst ? measureIndent(source, next) : indent;
        bool isLabel = isOneOfWords(next, " case default ");
        if (surplus > 0 && depth > 0 &&
            (*next == '\0' ||
             (isFirst && !isLabel && indent + (*next == '}') <= indents[depth - 1]))) {
            // An error further up has nothing to do with it, and code without indentation says
            // nothing.
            const char *last = findTokenBefore(source, next);
            return last < skipLine(complaint->line) && last != opens[depth - 1] &&
                   adviseOnOpenBrace(complaint, opens[depth - 1], next);
        }
        if (surplus < 0 && *next == '}' &&
            (depth == 0 || (isFirst && indent > indents[depth - 1]))) {
            return adviseOnStrayBrace(complaint, next);
        }
        if (*next == '\0') {
            break;
        }
        opens[depth] = next;
        indents[depth] = indent;
        depth += (*next == '{') - (*next == '}' && depth > 0);
        brackets += (*next == '(') - (*next == ')' && brackets > 0);
    }
    return false;
}

/** Goes through the brackets of the statement that the complaint is about. */
static bool adviseOnBrackets(const Complaint *complaint) {
    const char *opens[DEEPEST];
    int depth = 0;
    const char *start = complaint->function != NULL ? complaint->function->start : complaint->line;
    const char *before = start;
    const char *statement = start;
    for (const char *next = skipBlanks(start);
         *next != '\0' && depth < DEEPEST && (depth > 0 || next < skipLine(complaint->line));
         before = next, next = skipToken(next)) {
        statement = depth == 0 && strchr(";{}", *before) != NULL ? next : statement;
        const char *open = depth > 0 ? opens[depth - 1] : " ";
        const char *word = depth > 0 ? findTokenBefore(start, open) : NULL;
        bool isInFor = *next == ';' && word != NULL && isWord(word, "for");
        bool isBlock =
            *next == '{' && *before == ')' && *skipToken(next) != '.' && measureLine(next) < 3;
        if (*next == '{' && depth > 0 && !isBlock && skipGroup(next) != NULL) {
            next = skipGroup(next) - 1;
        } else if (*next == '(' || *next == '[') {
            opens[depth++] = next;
        } else if ((*next == ')' && *open == '(') || (*next == ']' && *open == '[')) {
            depth--;
        } else if (depth == 0 && (*next == ')' || *next == ']')) {
            moveRemark(complaint, next);
            int first = countLinesUpTo(complaint->source, statement);
            if (first < complaint->remark->line) {
                return advise(complaint, "stray-bracket",
                              "The %c here closes nothing. Count the brackets from line %d on: one "
                              "closes too early, or an opening one is missing.",
                              *next, first);
            }
            return advise(complaint, "stray-bracket",
                          "This line has a %c that closes nothing. Is it one too many, or is its "
                          "partner missing further left?",
                          *next);
        } else if (depth > 0 && *next == ';' && !isInFor && skipGroup(open) != NULL &&
                   skipGroup(open) <= skipLine(next)) {
            moveRemark(complaint, next);
            complaint->remark->fix = (Fix){0};
            return advise(complaint, "stray-semicolon",
                          "There is a semicolon inside the brackets of this line. Values have "
                          "commas between them, and the semicolon comes at the very end.");
        } else if (depth > 0 && strchr(";{})]", *next) != NULL && !isInFor) {
            Name opening = copyName(word != NULL && measureWord(word) > 0 ? word : open, open + 1);
            moveRemark(complaint, open);
            return advise(complaint, "missing-bracket",
                          "The bracket of %s is still open at the %c. Its %c is missing, or is of "
                          "the wrong kind.",
                          opening.text, *next, *open == '(' ? ')' : ']');
        }
    }
    return false;
}

static bool adviseOnFor(const Complaint *complaint) {
    Match match;
    if (!matchLine(complaint->line, "for $group", &match) || complaint->place <= match.start ||
        complaint->place > match.end) {
        return false;
    }
    int count = 0;
    for (const char *next = match.start; next < match.end; next = skipToken(next)) {
        count += *next == ';';
    }
    complaint->remark->fix = count != 2 ? (Fix){0} : complaint->remark->fix;
    return count != 2 && advise(complaint, "for-semicolons",
                                "A for loop has three parts, with two semicolons between them, and "
                                "this one has %d:\n"
                                "for (int index = 0; index < 5; index++) {",
                                count);
}

static bool adviseOnElse(const Complaint *complaint) {
    const char *before = findTokenBefore(complaint->source, complaint->place);
    if (!isWord(complaint->place, "else") || before == NULL) {
        return false;
    }
    for (const char *line = complaint->function != NULL ? complaint->function->body
                                                        : complaint->line;
         line <= complaint->line && *line != '\0'; line = skipLine(line)) {
        Match match;
        if (matchLine(line, "if $group ;", &match) ||
            (matchLine(line, "} ;", &match) && match.end - 1 == before)) {
            moveRemark(complaint, line);
            return advise(complaint, "lone-else",
                          "The semicolon in this line ends the if, so the else has none to belong "
                          "to. Take it out.");
        }
    }
    return advise(complaint, "lone-else",
                  *before == ';' ? N_("An else must come straight after its if. Without braces, an "
                                      "if has only one statement: put all of them in { }.")
                                 : N_("An else must come straight after the closing brace of its "
                                      "if, and an if has only one else."));
}

static bool adviseOnGap(const Complaint *complaint) {
    const char *source = complaint->source;
    const char *before = findTokenBefore(source, complaint->place);
    if (before == NULL ||
        !says(complaint,
              "';'|expected ')'|expected ']'|expected '}'|expected declaration specifiers")) {
        return false;
    }
    const char *end = before + measureToken(before);
    const char *next = skipBlanks(end);
    bool isAfterValue = measureToken(before) > 1 || isalnum((unsigned char)*before) ||
                        strchr(")]}", *before) != NULL ||
                        startsWith(before - (before > source), "++") ||
                        startsWith(before - (before > source), "--");
    Name comment = copyName(end + strspn(end, " "), end + measureLine(end));
    if (startsWith(comment.text, "//") &&
        strchr(";{", comment.text[strlen(comment.text) - 1]) != NULL) {
        moveRemark(complaint, before);
        complaint->remark->fix = (Fix){0};
        return advise(complaint, "python-division",
                      "In C, // starts a comment, so the rest of this line is lost. A single / "
                      "divides whole numbers, and drops the remainder.");
    }
    Name type = copyName(before, end);
    type.text[0] = (char)toupper((unsigned char)type.text[0]);
    if (isFirstInLine(source, before) && isNameWord(next) && !isFirstInLine(source, next) &&
        *listMembers(complaint->course, type.text).text != '\0') {
        complaint->remark->fix = replaceAt(source, before, strlen(type.text), type.text);
        return advise(complaint, "unknown-type", "The type is called %s, with a capital.",
                      type.text);
    }
    // A line that is indented further goes on with the statement.
    bool goesOn =
        isNameWord(next) && measureIndent(source, next) > measureIndent(source, before) + 4;
    if (isAfterValue && says(complaint, "';'") && !goesOn &&
        (isFirstInLine(source, next) || *next == '}' || *next == '\0')) {
        moveRemark(complaint, before);
        complaint->remark->fix = replaceAt(source, end, 0, ";");
        return advise(complaint, "missing-semicolon",
                      "A semicolon is missing at the end of this statement, after %s.",
                      copyName(before, end).text);
    }
    if (isAfterValue &&
        isNameWord(before) + isNameWord(next) + (isdigit((unsigned char)*next) != 0) > 0 &&
        measureWord(next) > 0) {
        complaint->remark->fix = (Fix){0};
        return advise(complaint, "missing-operator",
                      "C cannot read %s straight after %s. Something belongs between them: an "
                      "operator such as * or &&, a comma or a semicolon.",
                      copyName(next, next + measureToken(next)).text, copyName(before, end).text);
    }
    return false;
}

#define LOST_BRACE                                                                                 \
    N_("A closing brace is missing somewhere above. Indent each block, and look for one that "     \
       "never ends.")

static const Rule RULES[] = {
    {"open-comment", NULL, "unterminated comment|unterminated /*",
     N_("The comment that starts here never ends. Close it with */.")},
    {"missing-operator", "$number", "invalid suffix",
     N_("$1 is neither a number nor a name. A name cannot begin with a digit, a number has no "
        "unit, and a product needs a *.")},
    {"missing-brace", NULL, "at end of input|function definition is not allowed", LOST_BRACE},
    {"missing-brace", "^ } $end", "expected '}'", LOST_BRACE},
    {"missing-value", "=|==|!=|<|>|<=|>=|+|-|*|/|,|&&|+=|-= ;|)|,|]", "expected expression",
     N_("A value is missing between $1 and $2.")},
    {"missing-value", "if|while ( )", NULL, N_("The brackets of $1 need a condition.")},
};

bool adviseOnPunctuation(const Complaint *complaint) {
    if (!says(complaint, "unterminated") &&
        (adviseOnBrackets(complaint) || adviseOnBraces(complaint) || adviseOnFor(complaint) ||
         adviseOnElse(complaint))) {
        return true;
    }
    const char *before = findTokenBefore(complaint->source, complaint->place);
    Match match;
    if (complaint->function == NULL && *complaint->place == '{' && before != NULL &&
        *before == ';') {
        moveRemark(complaint, before);
        return advise(complaint, "function-semicolon",
                      "The semicolon at the end of this line ends the function before its body. "
                      "Take it out.");
    }
    bool isStatement = matchLine(complaint->line, "^ $value =|+=|++|;", &match) ||
                       matchLine(complaint->line, "^ if|for|while|return", &match);
    if (complaint->function == NULL && isStatement && complaint->place <= match.end + 1 &&
        before != NULL && !says(complaint, "';' before")) {
        complaint->remark->fix = (Fix){0};
        return advise(complaint, "outside-function",
                      "This statement stands outside any function. There, C allows only the making "
                      "of variables, types and functions.");
    }
    return applyRules(complaint, RULES, COUNT_OF(RULES)) || adviseOnGap(complaint);
}
