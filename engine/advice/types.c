// A value of one type where another is wanted: in a call, a variable or a result.
#include <string.h>

#include "advice.h"

enum { MOST_ARGUMENTS = 8 };

typedef struct {
    Name function;
    Text prototype; /**< empty if it is not known */
    int count, wantedCount;
    int index; /**< of the argument that the complaint is about */
    Name arguments[MOST_ARGUMENTS], parameters[MOST_ARGUMENTS];
} Invocation;

/** Gives how many items the brackets at `open` hold, and which of them has `place`. */
static int splitItems(const char *open, Name *items, const char *place, int *index) {
    int count = 0;
    const char *start = skipToken(open);
    const char *end = start;
    for (const char *next = start; *next != '\0' && count < MOST_ARGUMENTS;
         next = skipBlanks(end)) {
        if (*next == ',' || *next == ')') {
            *index = start <= place ? count : *index;
            items[count] = copyName(start, end);
            count += next > start && strcmp(items[count].text, "void") != 0;
            start = skipToken(next);
        }
        if (*next == ')') {
            break;
        }
        end = strchr("([{", *next) != NULL && skipGroup(next) != NULL ? skipGroup(next)
                                                                      : next + measureToken(next);
    }
    return count;
}

static Text findPrototype(const Complaint *complaint, const char *name) {
    static const char *const LIBRARY[] = {"char *fgets(char *line, int size, FILE *stream)",
                                          "long strtol(const char *text, char **end, int base)",
                                          "int atoi(const char *text)",
                                          "int abs(int number)",
                                          "int puts(const char *text)",
                                          "int putchar(int character)",
                                          "int strcmp(const char *first, const char *second)"};
    const Lesson *owner = findOwner(complaint->course, name);
    for (int i = 0; owner != NULL && i < owner->contract.count; i++) {
        if (strcmp(owner->contract.functions[i].name, name) == 0) {
            return makeText("%s", owner->contract.functions[i].prototype);
        }
    }
    const Definition *own = findDefinition(complaint->outline, name);
    if (own != NULL && skipGroup(skipBlanks(own->parameters)) != NULL) {
        Text text = makeText("%.*s", (int)(skipGroup(skipBlanks(own->parameters)) - own->start),
                             own->start);
        makePrintable(text.text);
        return text;
    }
    for (int i = 0; i < COUNT_OF(LIBRARY); i++) {
        if (hasWord(LIBRARY[i], strchr(LIBRARY[i], '('), name)) {
            return makeText("%s", LIBRARY[i]);
        }
    }
    return (Text){""};
}

/** Finds the call that the complaint's place is in. `name` is its function, or empty if not known.
 */
static bool findInvocation(const Complaint *complaint, const char *name, Invocation *call) {
    const char *found = NULL;
    const char *start = complaint->function != NULL ? complaint->function->body : complaint->line;
    for (const char *next = skipBlanks(start); *next != '\0' && next <= complaint->place;
         next = skipToken(next)) {
        const char *end =
            isNameWord(next) && *skipToken(next) == '(' ? skipGroup(skipToken(next)) : NULL;
        bool isMeant = *name != '\0' ? isWord(next, name) : next < complaint->place;
        found = end != NULL && end > complaint->place && isMeant ? next : found;
    }
    if (found == NULL) {
        return false;
    }
    *call = (Invocation){.function = copyName(found, found + measureWord(found))};
    call->prototype = findPrototype(complaint, call->function.text);
    call->count = splitItems(skipToken(found), call->arguments, complaint->place, &call->index);
    const char *open = strchr(call->prototype.text, '(');
    call->wantedCount =
        open != NULL ? splitItems(open, call->parameters, open, &(int){0}) : call->count;
    return true;
}

typedef struct {
    Name base;
    int stars;
    bool isStruct, isFunction, isArray;
} Type;

static Type readType(const Complaint *complaint, const char *text) {
    Type type = {.isFunction = contains(text, "(*)(") || contains(text, " ("),
                 .isArray = contains(text, "[")};
    type.isFunction &= !type.isArray;
    const char *base = text + (startsWith(text, "const ") ? strlen("const ") : 0);
    base += startsWith(base, "volatile ") ? strlen("volatile ") : 0;
    size_t length = strcspn(base, "*[(");
    type.base = copyName(base, base + length - (length > 0 && base[length - 1] == ' '));
    if (strcmp(type.base.text, "_Bool") == 0) {
        SET_TEXT(type.base.text, "bool");
    }
    for (; *text != '\0'; text++) {
        type.stars += *text == '*' || *text == '[';
    }
    type.isStruct = *listMembers(complaint->course, type.base.text).text != '\0' ||
                    startsWith(type.base.text, "struct");
    return type;
}

/** `value` is the code that has the type, or empty. */
static Message describeType(Type type, const char *value) {
    const char *base = type.base.text;
    if (type.isFunction || *value == '\'') {
        // Translators: This and the next name a type, as in "%s wants %s as argument %d, and %s is
        // %s."
        return type.isFunction ? makeMessage("a function") : makeMessage("one character");
    }
    if (type.stars == 0) {
        // Translators: %s is a type of C, such as int. The two differ only in English.
        return makeMessage(strchr("aeiouAEIO", *base) != NULL && !startsWith(base, "uint")
                               ? N_("an %s")
                               : N_("a %s"),
                           base);
    }
    if (type.stars == 1 && strcmp(base, "char") == 0) {
        return makeMessage("a string");
    }
    if (type.isArray) {
        return makeMessage("an array of %s", base);
    }
    return makeMessage(type.stars == 1 ? N_("a pointer to %s") : N_("a pointer to a pointer to %s"),
                       base);
}

/** Gives the question that leads from what is given to what is wanted, and the mistake's kind. */
static Message leadOn(const Complaint *complaint, Type given, Type wanted, const char *value,
                      const char **kind) {
    bool isSameBase = strcmp(given.base.text, wanted.base.text) == 0;
    *kind = given.stars + wanted.stars > 0 ? "pointer-mismatch" : "wrong-type";
    if (given.isFunction) {
        *kind = "call-without-brackets";
        return makeMessage("A function's name alone does not call it. A call has round brackets, "
                           "even if they are empty.");
    }
    if ((strcmp(given.base.text, "char") == 0 && given.stars == 1 && wanted.stars == 0) &&
        *value == '"') {
        *kind = "character-or-string";
        return makeMessage("Double quotes make a string. Single quotes make one character, and a "
                           "number or a name has none.");
    }
    if (strcmp(wanted.base.text, "char") == 0 && wanted.stars == 1 && given.stars == 0 &&
        !given.isStruct) {
        *kind = "character-or-string";
        return makeMessage(*value == '\''
                               ? N_("Single quotes make one character. A string has double quotes.")
                               : N_("To print a character or a number, printf needs a string with "
                                    "%%c or %%d first."));
    }
    if (isSameBase && given.stars > wanted.stars) {
        return makeMessage(
            *value == '&' ? N_("The & is one too many.")
                          : (given.isArray ? N_("Which of its elements do you mean?")
                                           : N_("How do you get at what a pointer points to?")));
    }
    if (isSameBase && given.stars < wanted.stars) {
        return makeMessage(*value == '*' ? N_("The * is one too many.")
                                         : N_("Which sign gives the address of a variable?"));
    }
    if (given.isStruct && given.stars <= 1 && !given.isArray && !wanted.isStruct &&
        wanted.stars == 0) {
        return makeMessage("If you mean one of its members, these are: %s.",
                           listMembers(complaint->course, given.base.text).text);
    }
    if (wanted.isStruct && wanted.stars == 0 && !given.isStruct) {
        return makeMessage(
            "Make a %s variable first, with its members (%s) in curly braces, and use that.",
            wanted.base.text, listMembers(complaint->course, wanted.base.text).text);
    }
    return (Message){""};
}

static bool adviseOnArgument(const Complaint *complaint) {
    static Invocation call;
    const char *message = complaint->message;
    bool isCount = says(complaint, "too few arguments to|too many arguments to");
    bool isNamed = says(complaint, "argument 1 of|argument 2 of|argument 3 of|argument 4 "
                                   "of|argument 5 of|argument 6 of") ||
                   isCount;
    if (!(isNamed || says(complaint, "to parameter of")) ||
        !findInvocation(complaint,
                        isNamed && says(complaint, "of '|function '") ? readQuoted(message, 0).text
                                                                      : "",
                        &call)) {
        return false;
    }
    const char *name = call.function.text;
    if (isCount || call.count != call.wantedCount) {
        return *call.prototype.text == '\0'
                   ? advise(complaint, "wrong-argument-count",
                            "%s takes another number of arguments. Its header shows which.", name)
                   : advise(complaint, "wrong-argument-count",
                            "The number of arguments for %s is %d, and this call has %d:\n%s", name,
                            call.wantedCount, call.count, call.prototype.text);
    }
    const char *note = strstr(complaint->notes, "note: expected '");
    Type given =
        readType(complaint, readQuoted(isNamed && note != NULL ? note : message, isNamed).text);
    Type wanted =
        readType(complaint, readQuoted(isNamed && note != NULL ? note : message, !isNamed).text);
    const char *value = call.arguments[call.index].text;
    given.isArray |= findVisible(complaint, value).isArray;
    const char *kind = NULL;
    Message question = leadOn(complaint, given, wanted, value, &kind);
    for (int i = 0; i < call.count && *call.prototype.text != '\0'; i++) {
        Declaration other = findVisible(complaint, call.arguments[i].text);
        if (i != call.index && strcmp(other.type.text, wanted.base.text) == 0 &&
            strcmp(given.base.text, wanted.base.text) != 0 &&
            contains(call.parameters[i].text, given.base.text)) {
            question = makeMessage("Compare the order of your arguments with the function's.");
        }
    }
    // Translators: A function, a type such as "a string", a number, code, its type; then a question
    // and the prototype.
    return advise(complaint, kind, "%s wants %s as argument %d, and %s is %s. %s%s%s", name,
                  describeType(wanted, "").packed, call.index + 1, value,
                  describeType(given, value).packed, question.packed,
                  *call.prototype.text != '\0' ? "\n" : "", call.prototype.text);
}

bool adviseOnType(const Complaint *complaint) {
    if (adviseOnArgument(complaint)) {
        return true;
    }
    Match match = {0};
    bool isResult = says(complaint, "returning");
    if (!says(complaint,
              "incompatible|makes integer from|makes pointer from|invalid initializer") ||
        says(complaint, "discards|type 'void'") ||
        !(matchLine(complaint->line, "return", &match) ||
          matchLine(complaint->line, "=", &match))) {
        return false;
    }
    const char *start = skipBlanks(match.end);
    Name value = copyName(start, start + strcspn(start, ";\n"));
    Type given = readType(complaint, readQuoted(complaint->message, !isResult).text);
    Type wanted = readType(complaint, readQuoted(complaint->message, isResult).text);
    Name target = isResult && complaint->function != NULL
                      ? copyName(complaint->function->name, strchr(complaint->function->name, '\0'))
                      : findValueBefore(complaint, match.start);
    if (says(complaint, "invalid initializer")) {
        // gcc names no types here.
        Declaration own = findNextDeclaration(complaint->line, match.start);
        Declaration other = findVisible(complaint, value.text);
        if (own.isArray || *value.text == '(' || (*value.text != '&' && other.place == NULL)) {
            return advise(complaint, "wrong-type",
                          "%s cannot start as %s. It gets its values in curly braces, one for each "
                          "member or element.",
                          own.name.text, value.text);
        }
        wanted = readType(complaint, own.type.text);
        given = readType(complaint,
                         makeText("%s%s", other.place != NULL ? other.type.text : own.type.text,
                                  other.place == NULL || other.isPointer ? " *" : "")
                             .text);
    }
    given.isArray |= findVisible(complaint, value.text).isArray;
    const char *kind = NULL;
    Message question = leadOn(complaint, given, wanted, value.text, &kind);
    kind = isResult && strcmp(kind, "wrong-type") == 0 ? "wrong-result-type" : kind;
    return advise(
        complaint, kind,
        // Translators: A name, a type such as "a string", code, its type; then a question.
        isResult ? N_("%s must return %s, and %s is %s. %s") : N_("%s is %s, and %s is %s. %s"),
        target.text, describeType(wanted, "").packed, value.text,
        describeType(given, value.text).packed, question.packed);
}
