// Names that C does not know: variables, functions, types, members and headers.
#include <ctype.h>
#include <string.h>

#include "advice.h"

static const char *const LIBRARY[][2] = {
    {"stdio.h", " printf fprintf sprintf puts putchar scanf sscanf getchar fgets snprintf fflush "
                "stderr stdin stdout EOF NULL "},
    {"stdlib.h", " abs labs exit malloc free rand srand strtol atoi "},
    {"string.h", " memset memcpy memcmp strlen strcmp strcpy strcat strchr strstr "},
    {"stdbool.h", " bool true false "},
    {"stdint.h", " uint8_t uint16_t uint32_t int8_t int16_t int32_t "},
    {"ctype.h", " isdigit isalpha tolower toupper "},
    {"limits.h", " INT_MAX INT_MIN "},
    {"math.h", " pow sqrt fabs floor ceil round "},
    {"time.h", " time "}};

static const char C_WORDS[] =
    " return while for else break continue switch case default const static sizeof unsigned "
    "int char long void double float struct typedef ";

/** The advice has `$1` for the word. */
static const struct {
    const char *kind, *words, *advice;
} FOREIGN[] = {
    {"python-truth", " True False TRUE FALSE ",
     N_("In C, true and false are written in small letters.")},
    {"foreign-word", " None null nil Null nullptr undefined ",
     N_("C has no $1. A pointer to nothing is NULL, in capitals, and a cell without a stone is "
        "EMPTY. The contract says what else stands for nothing.")},
    {"foreign-word", " this self ",
     N_("C has no $1. A function reaches its data through its parameters, by their names.")},
    {"foreign-word", " pass ", N_("C has no pass. A block with nothing to do is just { }.")},
    {"foreign-word", " boolean Boolean ", N_("C calls this type bool.")},
    {"foreign-word", " String string str ",
     N_("C has no type $1. A fixed text is a const char *, and one that you read is an array of "
        "char.")},
    {"foreign-word", " byte word ",
     N_("$1 is a type of the Arduino's library. C has uint8_t, uint16_t and int.")},
    {"foreign-word", " var let auto val Integer integer ",
     N_("C has no $1. Write the variable's type in its place, such as int.")},
    {"foreign-word", " len length size count_of ",
     N_("C has no function $1, and an array does not know how much of it is in use. Which "
        "parameter or member holds that number?")},
    {"foreign-word", " print println Print writeln ",
     N_("C has no $1. It prints with printf, from <stdio.h>, and a line ends with \\n.")},
    {"foreign-word", " input readline readLine Scanner ",
     N_("C has no $1. It reads a line with fgets, into an array of char.")},
    {"foreign-word", " range enumerate sum all any zip list ",
     N_("C has no function $1. Write a for loop that does its work.")},
    {"foreign-word", " min max ",
     N_("C has no $1. Compare the two numbers with an if, or write that function yourself.")},
    {"foreign-word", " random randint randrange choice ",
     N_("This course has no $1. rollDie, of lesson 18, gives its random numbers.")},
    {"foreign-word", " endl ", N_("C has no endl. A line ends with \\n, inside printf's string.")},
    {"arduino-word",
     " pinMode digitalWrite digitalRead bitSet bitClear bitRead bitWrite HIGH LOW OUTPUT INPUT "
     "INPUT_PULLUP LED_BUILTIN ",
     N_("$1 belongs to the Arduino's library, which this course does not use. Work with the bits "
        "of the registers, as lesson 21 shows.")},
    {"arduino-word", " millis micros delay analogRead map constrain ",
     N_("$1 belongs to the Arduino's library, which this course does not use. What your function "
        "needs, such as the time, is in its parameters or its header.")},
};

static bool adviseOnForeign(const Complaint *complaint, const char *name, bool isCalled) {
    if (name[0] == 'B' && name[1] != '\0' && name[1 + strspn(name + 1, "01")] == '\0') {
        return advise(complaint, "arduino-word",
                      "%s is a name from the Arduino's library. In plain C, make the mask by "
                      "shifting a 1, as in 1 << 5.",
                      name);
    }
    // Many of these are good names for a variable of one's own.
    bool isPlain =
        !isCalled && isOneOfWords(name, " len length size range sum all any list min max "
                                        "input random choice word val map delay ");
    for (int i = 0; i < COUNT_OF(FOREIGN) && !isPlain; i++) {
        if (isOneOfWords(name, FOREIGN[i].words)) {
            Match match = {.parts = {copyName(name, strchr(name, '\0'))}};
            return advise(complaint, FOREIGN[i].kind, "%s",
                          fillAdvice(FOREIGN[i].advice, &match).packed);
        }
    }
    return false;
}

static const Lesson *findHome(const Course *course, const char *name) {
    for (int i = 0; i < course->count; i++) {
        if (contains(makeText("\n%s", course->lessons[i].contract.names).text,
                     makeText("\n%s\n", name).text)) {
            return &course->lessons[i];
        }
    }
    return findOwner(course, name);
}

static bool adviseOnInclude(const Complaint *complaint, const char *name, const char *kind) {
    const Lesson *home = findHome(complaint->course, name);
    Text line = home != NULL ? makeText("#include \"%s.h\"", home->name) : (Text){""};
    for (int i = 0; i < COUNT_OF(LIBRARY) && home == NULL; i++) {
        line = isOneOfWords(name, LIBRARY[i][1]) ? makeText("#include <%s>", LIBRARY[i][0]) : line;
    }
    if (home != NULL && home >= complaint->lesson) {
        return home > complaint->lesson &&
               advise(complaint, kind,
                      "%s belongs to lesson %s. A lesson can use only earlier ones.", name,
                      home->number);
    }
    complaint->remark->fix = *line.text == '\0' ? (Fix){0}
                                                : replaceAt(complaint->source, complaint->source, 0,
                                                            makeText("%s\n", line.text).text);
    return *line.text != '\0' &&
           advise(complaint, kind, "To use %s, put %s at the top of your file.", name, line.text);
}

typedef struct {
    const char *word;
    int slips;
    Name nearest;
} Search;

static void consider(Search *search, const char *start) {
    Name other = copyName(start, start + measureWord(start));
    int slips = measureSlip(search->word, other.text);
    // Whoever types a capital is after a constant or a type, and not after a variable.
    bool isAlike = !isupper((unsigned char)*search->word) == !isupper((unsigned char)*start);
    if (slips >= 0 && slips < search->slips && (isAlike || slips == 0 || strlen(other.text) > 6)) {
        search->slips = slips;
        search->nearest = other;
    }
}

static void considerAll(Search *search, const char *words) {
    for (const char *next = skipBlanks(words); *next != '\0'; next = skipToken(next)) {
        consider(search, next);
    }
}

typedef enum { VARIABLE, FUNCTION, TYPE } Role;

static Search findNearest(const Complaint *complaint, const char *name, Role role) {
    Search search = {name, 100, {""}};
    const char *start =
        complaint->function != NULL ? complaint->function->parameters : complaint->place;
    for (Declaration next = findNextDeclaration(start, complaint->place);
         role == VARIABLE && next.place != NULL;
         next = findNextDeclaration(next.place, complaint->place)) {
        consider(&search, next.place);
    }
    for (int i = 0; i < complaint->outline->count && role == FUNCTION; i++) {
        consider(&search, complaint->outline->definitions[i].name);
    }
    for (const Lesson *lesson = complaint->course->lessons; lesson <= complaint->lesson; lesson++) {
        for (int i = 0; i < lesson->contract.count && role == FUNCTION; i++) {
            consider(&search, lesson->contract.functions[i].name);
        }
        for (const char *line = lesson->contract.names; *line != '\0' && role != FUNCTION;
             line = skipLine(line)) {
            consider(&search, isTypeWord(line) == (role == TYPE) ? line : "");
        }
    }
    for (int i = 0; i < COUNT_OF(LIBRARY); i++) {
        considerAll(&search, strlen(name) > 3 || role == FUNCTION ? LIBRARY[i][1] : "");
    }
    considerAll(&search, role != VARIABLE || strlen(name) > 4 ? C_WORDS : "");
    considerAll(&search, role == FUNCTION ? "if" : "");
    return search;
}

static bool adviseOnMemberAlone(const Complaint *complaint, const char *name) {
    Name best = {""};
    const char *start =
        complaint->function != NULL ? complaint->function->parameters : complaint->place;
    int count = 0;
    for (Declaration next = findNextDeclaration(start, complaint->place); next.place != NULL;
         next = findNextDeclaration(next.place, complaint->place)) {
        Name path = findMemberPath(complaint->course, next.type.text, name);
        // The row of the last stone is seldom the one that is meant.
        if (*path.text != '\0' && !next.isArray && !contains(path.text, "last.") && count++ == 0) {
            SET_TEXT(best.text, "%s%s%s", next.name.text, next.isPointer ? "->" : ".", path.text);
        }
    }
    if (count == 1) {
        complaint->remark->fix =
            replaceAt(complaint->source, complaint->place, strlen(name), best.text);
    }
    return count > 0 &&
           advise(complaint, "undeclared-name",
                  "There is no variable %s here. A member needs its struct before it, as in %s.",
                  name, best.text);
}

/** Knows `RIGHT` for `ARROW_RIGHT`, and `PLAYER_ONE` for one of the `PLAYER_` names. */
static bool adviseOnConstant(const Complaint *complaint, const char *name) {
    Text ending = makeText("_%s", name);
    Text family = makeText("%.*s_", (int)strcspn(name, "_"), name);
    Text known = {""};
    for (const Lesson *lesson = complaint->course->lessons; lesson <= complaint->lesson; lesson++) {
        for (const char *line = lesson->contract.names; *line != '\0'; line = skipLine(line)) {
            Name other = copyName(line, line + measureWord(line));
            if (isupper((unsigned char)*name) &&
                (endsWith(other.text, ending.text) || startsWith(other.text, family.text))) {
                known = makeText("%s%s%s", known.text, *known.text != '\0' ? ", " : "", other.text);
            }
        }
    }
    return *known.text != '\0' && advise(complaint, "undeclared-name",
                                         "C knows no %s. The headers have: %s.", name, known.text);
}

static bool adviseOnNull(const Complaint *complaint) {
    Match match;
    Declaration own = matchLine(complaint->line, "$value ==|!= NULL", &match)
                          ? findVisible(complaint, match.parts[0].text)
                          : (Declaration){0};
    const Definition *function = complaint->function;
    if (function != NULL && matchLine(complaint->line, "return NULL", &match) &&
        memchr(function->start, '*', (size_t)(function->parameters - function->start)) == NULL) {
        return advise(complaint, "null-for-value",
                      "NULL is only for pointers, and %s returns none. What does the contract say "
                      "to return for nothing?",
                      function->name);
    }
    return own.place != NULL && !own.isPointer && !own.isArray &&
           advise(complaint, "null-for-value",
                  "NULL is only for pointers, and %s is none. What does the contract say that such "
                  "a %s holds when there is nothing?",
                  own.name.text, own.type.text);
}

static bool adviseOnScope(const Complaint *complaint, const char *name) {
    const char *source = complaint->source;
    const Definition *function = complaint->function;
    Declaration before = function != NULL ? findDeclaration(function->body, complaint->place, name)
                                          : (Declaration){0};
    Declaration after = function != NULL ? findDeclaration(complaint->place, function->end, name)
                                         : (Declaration){0};
    int number = before.place != NULL ? countLinesUpTo(source, before.place) : 0;
    Match match;
    if (before.place != NULL && matchLine(skipToLine(source, number), "for $group ;", &match)) {
        moveRemark(complaint, before.place);
        complaint->remark->fix = replaceAt(source, match.end - 1, 1, "");
        return advise(complaint, "empty-body",
                      "The semicolon after the brackets ends this loop, so the block below is not "
                      "part of it, and %s is gone there. Take it out.",
                      name);
    }
    if (before.place != NULL && matchLine(skipToLine(source, number), "for $group $end", &match) &&
        *skipBlanks(match.end) != '{') {
        return advise(complaint, "undeclared-name",
                      "%s belongs to the loop in line %d. That has no braces, so it ends after one "
                      "statement.",
                      name, number);
    }
    if (before.place != NULL) {
        return advise(complaint, "undeclared-name",
                      "%s is made in line %d, and is gone when that loop or block ends. To use it "
                      "here, make it before the block.",
                      name, number);
    }
    return after.place != NULL &&
           !matchLine(complaint->line, makeText("for ( %s =", name).text, &match) &&
           advise(complaint, "undeclared-name",
                  "%s is made only further down, in line %d. A variable must be made before it is "
                  "used.",
                  name, countLinesUpTo(source, after.place));
}

static bool adviseOnVariable(const Complaint *complaint, const char *name, const Search *near) {
    Match match;
    const char *before = findTokenBefore(complaint->source, complaint->place);
    bool isSet = matchAt(complaint->place, "$name =", &match) && before != NULL;
    if (isSet && (*before == ',' || *before == '(') &&
        !matchLine(complaint->line, "for|if|while", &match)) {
        return advise(complaint, "named-argument",
                      "C has no named arguments. Give the value alone, without %s =, at its place "
                      "in the call.",
                      name);
    }
    bool isUsedLater = complaint->function != NULL &&
                       hasWord(complaint->place + strlen(name), complaint->function->end, name);
    if (isSet && (isUsedLater || *near->nearest.text == '\0')) {
        return advise(complaint, "undeclared-name",
                      "%s has not been made yet. A new variable needs its type before its name, as "
                      "in int %s = ...",
                      name, name);
    }
    if (!isSet && adviseOnMemberAlone(complaint, name)) {
        return true;
    }
    for (int i = 0; i < complaint->outline->count && !islower((unsigned char)*near->nearest.text);
         i++) {
        const Definition *other = &complaint->outline->definitions[i];
        if (other != complaint->function &&
            findDeclaration(other->parameters, other->end, name).place != NULL) {
            return advise(complaint, "undeclared-name",
                          "%s belongs to %s, and no other function can see it. What is it called "
                          "here, or should it be a parameter?",
                          name, other->name);
        }
    }
    return false;
}

bool adviseOnName(const Complaint *complaint) {
    static const char *const KINDS[] = {"undeclared-name", "unknown-function", "unknown-type"};
    bool isCalled = says(complaint, "implicit declaration of function|undeclared "
                                    "function|undeclared library|implicitly declaring");
    if (!isCalled && !says(complaint, "undeclared|unknown type name")) {
        return false;
    }
    Name quoted = readQuoted(complaint->message, 0);
    const char *name = quoted.text;
    const char *next = skipToken(complaint->place);
    bool isType =
        says(complaint, "unknown type name") ||
        (isWord(complaint->place, name) && isNameWord(next) && next < skipLine(complaint->line));
    Role role = isCalled ? FUNCTION : (isType ? TYPE : VARIABLE);
    const char *kind = KINDS[role];
    const Definition *own = isCalled ? findDefinition(complaint->outline, name) : NULL;
    Fix suggestion = complaint->remark->fix;
    complaint->remark->fix = (Fix){0};
    if (own != NULL) {
        return advise(complaint, kind,
                      "C reads from the top, and meets %s only in line %d. Move that function "
                      "above this one.",
                      name, countLinesUpTo(complaint->source, own->parameters));
    }
    if (role == TYPE && (*next == ',' || *next == ')')) {
        return advise(complaint, kind,
                      "Each parameter needs a type of its own before its name, and %s has none.",
                      name);
    }
    if ((role == VARIABLE && adviseOnScope(complaint, name)) ||
        (strcmp(name, "NULL") == 0 && adviseOnNull(complaint)) ||
        adviseOnInclude(complaint, name, kind)) {
        return true;
    }
    Search near = findNearest(complaint, name, role);
    if (adviseOnForeign(complaint, name, isCalled)) {
        complaint->remark->fix = near.slips == 0 ? replaceAt(complaint->source, complaint->place,
                                                             strlen(name), near.nearest.text)
                                                 : suggestion;
        return true;
    }
    if (role == VARIABLE && near.slips > 0 && adviseOnVariable(complaint, name, &near)) {
        return true;
    }
    if (*near.nearest.text != '\0') {
        complaint->remark->fix =
            isWord(complaint->place, name)
                ? replaceAt(complaint->source, complaint->place, strlen(name), near.nearest.text)
                : (Fix){0};
        return advise(complaint, kind,
                      near.slips == 0
                          ? N_("C knows no %s, but it knows %s. Capital and small letters count.")
                          : N_("C knows no %s here, but it knows %s. Is the spelling the same?"),
                      name, near.nearest.text);
    }
    if (role == VARIABLE && adviseOnConstant(complaint, name)) {
        return true;
    }
    static const char *const FORMS[] = {
        N_("Nothing in this file or its headers is called %s. A variable or a table must be made "
           "before it is used, and a character or a text needs quotes."),
        N_("No function is called %s. The headers show those that there are, and one of your own "
           "must stand in this file, above its first call."),
        N_("No type is called %s. The headers show those that there are.")};
    return advise(complaint, kind, FORMS[role], name);
}

bool adviseOnMember(const Complaint *complaint) {
    if (!says(complaint, "no member named")) {
        return false;
    }
    bool isTypeFirst = says(complaint, "has no member");
    Name type = readQuoted(complaint->message, !isTypeFirst);
    Name member = readQuoted(complaint->message, isTypeFirst);
    const char *plain = type.text + (startsWith(type.text, "const ") ? strlen("const ") : 0);
    Name path = findMemberPath(complaint->course, plain, member.text);
    Text members = listMembers(complaint->course, plain);
    Match match;
    if (matchLine(complaint->line, makeText(".|-> %s (", member.text).text, &match)) {
        return advise(complaint, "foreign-method",
                      "A struct has no functions inside it. Call %s by its name alone, and give it "
                      "the %s as an argument.",
                      member.text, plain);
    }
    if (*path.text != '\0') {
        return advise(complaint, "unknown-member",
                      "A %s has no %s of its own. The way to it is %s.", plain, member.text,
                      path.text);
    }
    return *members.text != '\0'
               ? advise(complaint, "unknown-member", "A %s has no %s. Its members are: %s.", plain,
                        member.text, members.text)
               : advise(complaint, "unknown-member",
                        "%s has no member %s. Look at the place where that type is made.", plain,
                        member.text);
}

bool adviseOnHeader(const Complaint *complaint) {
    const char *open = complaint->line + strcspn(complaint->line, "<\"\n");
    if (!says(complaint, "No such file|file not found") || *open == '\n' || *open == '\0') {
        return false;
    }
    Path path = makePath("%.*s", (int)strcspn(open + 1, ">\"\n"), open + 1);
    const char *file = findBaseName(path.text);
    Name stem = copyName(file, file + strcspn(file, "."));
    const char *kind = "missing-header";
    if (isOneOfWords(stem.text, " conio windows Windows dos graphics ")) {
        return advise(complaint, kind,
                      "%s exists only on Windows, and is not part of C. No lesson needs it, so "
                      "take this line out.",
                      file);
    }
    if (isOneOfWords(stem.text, " Arduino arduino FastLED Adafruit_NeoPixel ") ||
        startsWith(path.text, "avr/") || startsWith(path.text, "util/")) {
        return advise(complaint, kind,
                      "%s is for the Arduino's tools, and the tests also run on this computer. The "
                      "lesson's header brings all that you need, so take this line out.",
                      path.text);
    }
    if (isOneOfWords(stem.text, " iostream vector algorithm array map stdc ") ||
        strcmp(file, "string") == 0) {
        return advise(complaint, kind,
                      "%s belongs to C++. This is C, which prints with printf from <stdio.h>, and "
                      "has plain arrays.",
                      file);
    }
    for (int i = 0; i < COUNT_OF(LIBRARY); i++) {
        Name known = copyName(LIBRARY[i][0], strchr(LIBRARY[i][0], '.'));
        if (stem.text[0] == 'c' && strcmp(stem.text + 1, known.text) == 0) {
            return advise(complaint, kind, "<%s> is C++'s name for it. In C it is <%s>.", file,
                          LIBRARY[i][0]);
        }
        if (strcmp(stem.text, known.text) == 0 || measureSlip(stem.text, known.text) >= 0) {
            complaint->remark->fix =
                replaceAt(complaint->source, open + 1, strlen(path.text), LIBRARY[i][0]);
            return advise(complaint, kind, "There is no %s. The library's header is called <%s>.",
                          file, LIBRARY[i][0]);
        }
    }
    const Lesson *nearest = NULL;
    for (const Lesson *lesson = complaint->course->lessons;
         lesson <= complaint->lesson && !isOwnFile(lesson); lesson++) {
        nearest = strcmp(stem.text, lesson->name) == 0 || measureSlip(stem.text, lesson->name) >= 0
                      ? lesson
                      : nearest;
    }
    if (nearest != NULL) {
        complaint->remark->fix = replaceAt(complaint->source, open + 1, strlen(path.text),
                                           makeText("%s.h", nearest->name).text);
        return advise(complaint, kind,
                      "That lesson's header is called \"%s.h\". Include it by this bare name, "
                      "letter for letter.",
                      nearest->name);
    }
    return advise(complaint, kind,
                  isOwnFile(complaint->lesson)
                      ? N_("There is no header %s. Is its name spelt just so?")
                      : N_("The course has no header %s. Only this one file is checked, so helpers "
                           "of your own belong in it too."),
                  file);
}
