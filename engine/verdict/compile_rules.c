// The usual compile errors and warnings, each with a sentence that a beginner can act on.
#include <ctype.h>
#include <string.h>

#include "verdict.h"

typedef struct {
    const char *kind;
    const char *signs[5]; /**< any one of them in the message; "" fits every message */
    const char *advice;
    const char *marks[5]; /**< if there are any, one of them must also be in the line's code */
} Rule;

/** An error's words may be far from its cause, so these go by what stands in the line. */
static const Rule SLIPS[] = {
    {"curly-quotes",
     {""},
     "This line has curly quotes, as web pages and word processors make them. Delete them and type "
     "straight ones: \" or '.",
     {"“", "”", "‘", "’", "„"}},
    {"invisible-character",
     {""},
     "This line has a special space that C cannot read, probably pasted from a web page. Delete "
     "the line and type it again.",
     {"\xC2\xA0", "\xE2\x80\x8B", "\xEF\xBB\xBF", "\xE2\x80\xAF"}},
    {"long-dash",
     {""},
     "This line has a long dash, probably pasted from a web page. Type a plain minus instead.",
     {"–", "—", "−"}},
    {"python-comment",
     {"preprocess", "missing binary operator", "stray '#'", "expected"},
     "In C a comment starts with //, and # starts an instruction such as #include.",
     {" # "}},
    {"python-for",
     {"expected", "undeclared"},
     "A for loop has three parts in round brackets, with semicolons between them:\n"
     "for (int index = 0; index < 5; index++) {",
     {" in "}},
    {"python-words",
     {"expected", "undeclared", "unknown type"},
     "C writes && for and, || for or, and ! for not.",
     {" and ", " or ", " not ", "(not "}},
    {"python-elif", {""}, "C writes elif as two words: else if.", {" elif ", " elif("}},
    {"python-truth", {"'True'", "'False'"}, "In C, true and false start with small letters.", {0}},
    {"python-colon",
     {"':'", "expected '('", "expected expression"},
     "In C a condition stands in round brackets, and its block in curly braces, with no colon.",
     {": \n"}},
    {"else-with-condition",
     {"expected"},
     "else takes no condition. To ask another question, write else if.",
     {" else (", " else("}},
    {"reversed-comparison",
     {"expected expression"},
     "In >= and <=, the = comes second, with no space before it.",
     {"=>", "=<", "> =", "< ="}},
    {"for-semicolons",
     {"redefinition of", "expected ';'", "or ';' before", "expected '=', ',', ';'"},
     "The three parts of a for loop have semicolons between them:\n"
     "for (int index = 0; index < 5; index++) {",
     {" for (", " for("}},
    {"compares-structs",
     {"expected expression"},
     "A struct cannot be compared as a whole. Compare its members, one by one.",
     {"== {", "!= {"}},
    {"braces-as-value",
     {"expected expression"},
     "Braces fill a struct only in the line that makes it, as in Position cell = {2, 3}; Make such "
     "a variable first, and use its name here.",
     {"= {", "={", "return {", ", {", "({"}},
    {"types-in-call",
     {"expected expression", "unexpected type name"},
     "A call has only values in its brackets. The types stand where the function is written.",
     {"(const ", ", Cell ", ", int ", ", Position "}},
    {"type-as-variable",
     {"expected", "unexpected type name"},
     "That is the name of a type. Before the dot or the arrow goes the name of a variable.",
     {"Position.", "Field->", "Field."}},
};

static const Rule RULES[] = {
    {"missing-semicolon",
     {"expected ';'", "or ';' before", "expected '=', ',', ';'"},
     "A semicolon is probably missing. Look at the end of this line, and of the one before it.",
     {0}},
    {"unknown-function",
     {"implicit declaration of function", "undeclared function", "undeclared library function",
      "implicitly declaring"},
     "C knows no function of that name here. Check the spelling. A function of your own, or one "
     "from a lesson's text, must stand in this file, above the first line that calls it.",
     {0}},
    {"undeclared-name",
     {"undeclared"},
     "C does not know this name here. Check its spelling and its capital letters. A variable needs "
     "a type before its first use, and is known only inside the braces around it.",
     {0}},
    {"unknown-type",
     {"unknown type name"},
     "C knows no type of that name. Check its spelling and its capital letters.",
     {0}},
    {"name-taken",
     {"conflicting types", "follows non-static", "redeclared as different", "redefinition of"},
     "That name is in use already, in this file or in a header. Remove one of the two, or choose "
     "another name.",
     {0}},
    {"missing-return",
     {"control reaches end", "does not return a value", "with no value", "should return a value"},
     "There is a way through this function that ends without an answer. What should it return when "
     "no if applies, or when the loop is over?",
     {0}},
    {"needless-return",
     {"in function returning void", "should not return a value"},
     "void means that this function gives no answer. It does its work by changing or printing "
     "something.",
     {0}},
    {"arrow-for-dot",
     {"invalid type argument of '->'", "is not a pointer"},
     "-> follows a pointer. On its left here is the struct itself, whose members you reach with a "
     "dot.",
     {0}},
    {"dot-for-arrow",
     {"is a pointer; did you mean"},
     "On the left of the dot is a pointer. To reach a member through a pointer, write -> instead.",
     {0}},
    {"star-too-many",
     {"unary '*'", "indirection requires"},
     "A * follows a pointer, and this is none. If there is a -> here, it has done that already.",
     {0}},
    {"unknown-member",
     {"no member named", "not a structure or union"},
     "That has no member of this name. The header shows which type it has, and that type's "
     "members.",
     {0}},
    {"bad-index",
     {"subscript is not an integer", "with array type", "is not assignable"},
     "Each pair of square brackets takes one whole number. A cell needs two pairs: one for the "
     "row, "
     "then one for the column.",
     {"["}},
    {"not-an-array",
     {"subscripted value"},
     "Square brackets work only on an array. A struct's parts have names, and a field's array is "
     "its member cells.",
     {0}},
    {"read-only",
     {"read-only", "const-qualified"},
     "This is const: you may look at it, but not change it. Did you write = for ==, or do you need "
     "a copy of your own?",
     {0}},
    {"wrong-argument-count",
     {"too few arguments", "too many arguments"},
     "Compare this call with the function's header: it takes another number of arguments.",
     {0}},
    {"wrong-format",
     {"format '%", "format specifies"},
     "In printf, %d is for a number, %c for one character, and %s for a string.",
     {0}},
    {"drops-const",
     {"discards 'const'", "discards qualifiers"},
     "Through this pointer, something that is const could be changed. Should it be const too, or a "
     "copy?",
     {0}},
    {"character-or-string",
     {"'char", "const char", "'printf'"},
     "Single quotes make one character, and double quotes a string; neither can stand in for the "
     "other. printf starts with a string, such as \"%c\". A table of strings needs char *.",
     {"\"", "'", "printf"}},
    {"call-without-brackets",
     {" (*)("},
     "A function's name alone does not call it. A call has round brackets, even if they are empty.",
     {0}},
    {"pointer-mismatch",
     {"incompatible pointer", "int-conversion", " *'"},
     "One of these is a pointer, and the other is not, or points to something else. Is there an & "
     "or a * too many or too few, or is an argument left out?",
     {0}},
    {"nothing-returned",
     {"void expression", "void value not ignored", "incomplete type 'void'"},
     "This function is void: it does its work, and hands nothing back. Call it on a line of its "
     "own.",
     {0}},
    {"array-too-short",
     {"in a region of size", "array argument is too small"},
     "This array is shorter than the function's header asks for.",
     {0}},
    {"bit-operator-order",
     {"in operand of '&'", "in operand of '|'", "in operand of '^'", "has lower precedence"},
     "C works out == and + before &, | and ^, so add round brackets. And ^ is no power: a square "
     "is a * a.",
     {0}},
    {"mixed-signs",
     {"different signedness", "different signs"},
     "One side can be negative and the other cannot. Should both have the same type?",
     {0}},
    {"mixed-conditions",
     {"parentheses around '&&'", "'&&' within '||'"},
     "C works out && before ||. Add round brackets to show which parts belong together.",
     {0}},
    {"wrong-result-type",
     {"when returning", "incompatible result type"},
     "This is not of the type that the function hands back. A struct is made as a variable first, "
     "and then returned.",
     {0}},
    {"wrong-type",
     {"incompatible type", "invalid initializer"},
     "The value is not of the type that is needed here. A pointer needs an &, and a whole array "
     "goes in by its name alone. A struct is made as a variable, member by member.",
     {0}},
    {"compares-structs",
     {"invalid operands to binary"},
     "This operator does not work on these values. A struct is compared or added member by member.",
     {0}},
    {"missing-brace",
     {"at end of input", "expected '}'", "function definition is not allowed"},
     "A closing brace is missing somewhere above. Indent each block, and look for one that never "
     "ends.",
     {0}},
    {"extra-brace",
     {"expected identifier or '('", "extraneous closing brace"},
     "This seems to stand outside any function. Is there a closing brace too many above it, or a "
     "semicolon after a function's first line?",
     {0}},
    {"missing-bracket",
     {"expected ')'", "expected '('", "expected ']'"},
     "Count the brackets on this line. A condition stands in round ones.",
     {0}},
    {"missing-header",
     {"No such file", "file not found"},
     "Include a lesson's header by its bare name, as in \"field.h\". Only this one file is "
     "checked, "
     "so helpers of your own belong in it too.",
     {0}},
    {"no-start-value",
     {"uninitialized"},
     "A variable without a start value holds whatever was lying in memory.",
     {0}},
    {"second-variable",
     {"shadows"},
     "A type before a name makes a second variable. To use the first one, leave the type out.",
     {0}},
    {"assignment-as-condition",
     {"assignment used as truth value", "assignment as a condition"},
     "A single = stores a value. To compare, write ==.",
     {0}},
    {"empty-body",
     {"empty body"},
     "A semicolon right after the condition ends the statement there.",
     {0}},
    {"outside-the-block",
     {"does not guard", "misleading indentation"},
     "The indented line is not part of it. Is there a semicolon right after the condition, or are "
     "the braces missing?",
     {0}},
    {"chained-comparison",
     {"X<=Y<=Z"},
     "C compares two values at a time. Ask two questions, one after the other.",
     {0}},
    {"call-without-brackets",
     {"will always evaluate"},
     "A function's name alone does not call it. A call has round brackets, with the arguments.",
     {0}},
    {"compares-whole-array",
     {"between pointer and integer"},
     "This compares a whole array, a string or a pointer with one value. Which element do you "
     "mean?",
     {0}},
    {"changed-twice",
     {"may be undefined", "unsequenced"},
     "++ and -- change the variable by themselves, so they need no = beside them.",
     {0}},
    {"compares-for-nothing",
     {"no effect", "result unused"},
     "Two = signs only compare. To store a value, write one.",
     {"=="}},
    {"no-effect",
     {"no effect", "result unused", "is not used", "ignoring return value"},
     "This works something out and then drops it. Should it be stored, or returned?",
     {0}},
};

static bool hasAny(const char *text, const char *const parts[5]) {
    for (int i = 0; i < 5 && parts[i] != NULL; i++) {
        if (contains(text, parts[i])) {
            return true;
        }
    }
    return parts[0] == NULL;
}

static bool applyFirst(const Rule *rules, int count, const char *message, Remark *remark) {
    // With a space at each end, a mark can ask for a whole word, or for the end of the line.
    const char *comment = strstr(remark->code, "//");
    int length = comment != NULL ? (int)(comment - remark->code) : (int)strlen(remark->code);
    Text code = makeText(" %.*s \n", length, remark->code);
    for (const Rule *rule = rules; rule < rules + count; rule++) {
        if (hasAny(message, rule->signs) && hasAny(code.text, rule->marks)) {
            SET_TEXT(remark->kind, "%s", rule->kind);
            remark->advice = makePlainMessage(rule->advice);
            return true;
        }
    }
    return false;
}

void adviseOnMessage(Remark *remark, const char *message, bool isError) {
    if (!isError || !applyFirst(SLIPS, COUNT_OF(SLIPS), message, remark)) {
        applyFirst(RULES, COUNT_OF(RULES), message, remark);
    }
    char plain[300];
    SET_TEXT(plain, "%s", message);
    // The option is of no use to a beginner. Nor is a type that gcc suggests for a variable.
    char *suggestion = strstr(plain, "; did you mean '");
    if (suggestion != NULL && isupper((unsigned char)suggestion[16]) &&
        islower((unsigned char)suggestion[17]) && contains(plain, "undeclared")) {
        *suggestion = '\0';
    }
    char *option = strstr(plain, " [-W");
    if (option != NULL) {
        *option = '\0';
    }
    size_t length = strlen(plain);
    while (length > 0 && plain[length - 1] == '.') {
        plain[--length] = '\0';
    }
    remark->isCompilers = true;
    packVerbatim(remark->message.packed, MESSAGE_SIZE, plain);
}
