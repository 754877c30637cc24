// An operator on something that it does not work on, and definitions that clash.
#include <string.h>

#include "advice.h"

/** Gives the operator of the complaint. Compilers point at it, or at the value before it. */
static const char *findOperator(const Complaint *complaint, const char *sign) {
    const char *found = strstr(complaint->place, sign);
    return found != NULL && found < skipLine(complaint->line) ? found : complaint->place;
}

static bool adviseOnDot(const Complaint *complaint) {
    bool wantsDot = says(complaint, "invalid type argument of '->'|is not a pointer");
    if (!wantsDot && !says(complaint, "is a pointer; did you mean|not a structure or union")) {
        return false;
    }
    const char *sign = findOperator(complaint, wantsDot ? "->" : ".");
    sign = startsWith(complaint->place, "->") ? complaint->place : sign;
    Name value = findValueBefore(complaint, sign);
    const char *after = skipBlanks(sign + 1 + (*sign == '-'));
    Name member = copyName(after, after + measureWord(after));
    Declaration own = findVisible(complaint, value.text);
    if (wantsDot &&
        *listMembers(complaint->course,
                     readQuoted(complaint->message, says(complaint, "argument of")).text)
                .text != '\0') {
        complaint->remark->fix = replaceAt(complaint->source, sign, 2, ".");
        return advise(
            complaint, "arrow-for-dot",
            "%s is the struct itself, and no pointer. So its members come after a dot: %s.%s",
            value.text, value.text, member.text);
    }
    if (own.isArray || says(complaint, ")&")) {
        return advise(complaint, "unknown-member",
                      "%s is an array, which has no members. Say first which element you mean, in "
                      "square brackets.",
                      value.text);
    }
    if (wantsDot || says(complaint, "not a structure")) {
        return advise(complaint, "unknown-member", "%s is no struct, so it has no member %s.",
                      value.text, member.text);
    }
    if (own.place != NULL && !own.hasValue) {
        moveRemark(complaint, own.place);
        complaint->remark->fix = (Fix){0};
        return advise(complaint, "pointer-to-nothing",
                      "The * makes %s a pointer, and there is no %s for it to point to. Leave the "
                      "* out to get a %s of your own, and hand that on with &.",
                      value.text, own.type.text, own.type.text);
    }
    Match match;
    bool hasStar = matchLine(complaint->line, makeText("* %s .", value.text).text, &match);
    return advise(complaint, "dot-for-arrow",
                  hasStar ? N_("C works out the dot before the *. %s is a pointer, so drop the * "
                               "and write -> for the dot: %s->%s")
                          : N_("%s is a pointer, so write -> in place of the dot: %s->%s"),
                  value.text, value.text, member.text);
}

static bool adviseOnIndex(const Complaint *complaint) {
    if (!says(complaint, "subscripted value")) {
        return false;
    }
    Name value = findValueBefore(complaint, findOperator(complaint, "["));
    Declaration own =
        findVisible(complaint, copyName(value.text, value.text + measureWord(value.text)).text);
    Text members = listMembers(complaint->course, own.type.text);
    bool isWhole = strchr("[", value.text[measureWord(value.text)]) != NULL;
    if (isWhole && *findMemberPath(complaint->course, own.type.text, "cells").text != '\0') {
        return advise(complaint, "not-an-array",
                      "%s is a whole %s, and not its array. That is the member %s%s%s.",
                      own.name.text, own.type.text, own.name.text, own.isPointer ? "->" : ".",
                      findMemberPath(complaint->course, own.type.text, "cells").text);
    }
    if (isWhole && *members.text != '\0' && !own.isArray) {
        return advise(complaint, "not-an-array",
                      "%s is a struct. Its parts have names, and no indexes: %s.", own.name.text,
                      members.text);
    }
    if (isOneOfWords(value.text, " PORTB PORTD DDRB DDRD PIND ")) {
        return advise(
            complaint, "not-an-array",
            "%s is one number, and no array of bits. A bit is reached with a mask, such as 1 << 3.",
            value.text);
    }
    return advise(complaint, "not-an-array", "%s is no array, so no square brackets can follow it.",
                  value.text);
}

static bool adviseOnOperands(const Complaint *complaint) {
    if (!says(complaint, "invalid operands to binary")) {
        return false;
    }
    Match sign;
    matchAt(complaint->place, "$any", &sign);
    const char *name = sign.parts[0].text;
    Name types[] = {readQuoted(complaint->message, 0), readQuoted(complaint->message, 1)};
    for (int i = 0; i < 2; i++) {
        Text members = contains(types[i].text, "*") ? (Text){""}
                                                    : listMembers(complaint->course, types[i].text);
        if (*members.text != '\0') {
            return advise(
                complaint, "compares-structs",
                "%s does not work on a whole %s. Work with its members one by one: %s.", name,
                types[i].text + (startsWith(types[i].text, "const ") ? strlen("const ") : 0),
                members.text);
        }
    }
    if (says(complaint, "'double'|'float'")) {
        return advise(complaint, "not-whole-numbers",
                      *name == '^' ? N_("%s is no power in C. A square is a number times itself.")
                                   : N_("%s works only on whole numbers, and one side here is a "
                                        "float or a double. Can all of it be an int?"),
                      name);
    }
    return advise(complaint, "bad-operands",
                  "%s does not work on %s and %s. A * in a type is a pointer or an array, and not "
                  "the number in it.",
                  name, types[0].text, types[1].text);
}

#define NOT_ASSIGNABLE "lvalue required|expression is not assignable"
#define READ_ONLY "read-only|const-qualified"
#define WHOLE_ARRAY "with array type|array type '"
#define NOT_A_FUNCTION "called object"

// clang-format off
static const Rule RULES[] = {
    {"assignment-as-condition", "if|while ( ... = $any", NOT_ASSIGNABLE "|" READ_ONLY, N_("A single = stores a value. To compare with $2, write ==.")},
    {"assignment-as-condition", "return ... = $any", NOT_ASSIGNABLE "|" READ_ONLY, N_("A single = stores a value. To compare with $1, write ==.")},
    {"assignment-as-condition", "= ... && ... = $any", NOT_ASSIGNABLE, N_("A single = stores a value. To compare with $1, write ==.")},
    {"not-assignable", "$NAME =|++|+=", NOT_ASSIGNABLE "|" READ_ONLY, N_("$1 is a constant, so nothing can be stored in it. The variable that changes stands on the left of the =.")},
    {"not-assignable", "& $value", "unary '&'|address of an rvalue", N_("Only a variable has an address. Store $1 in one first.")},
    {"not-assignable", NULL, NOT_ASSIGNABLE, N_("On the left of = must stand one variable, which gets the value on the right. A sum, a number or a call cannot be changed.")},
    {"read-only", "$value =|+=|-=|++|--", READ_ONLY, N_("$1 is const here: you may look at it, but not change it. Should something else change, or do you need a copy of your own?")},
    {"read-only", NULL, READ_ONLY, N_("This is const: you may look at it, but not change it. Do you need a copy of your own?")},
    {"bad-index", "[ $value , $value ]", NULL, N_("Each index has square brackets of its own: [$1][$2]")},
    {"bad-index", "[ $value ]", "subscript is not an integer",
     N_("Each pair of square brackets takes one whole number. A cell needs two pairs: one for the row, then one for the column. A Position has both as members.")},
    {"assigns-array", "$value = $string", WHOLE_ARRAY, N_("$1 is an array, which cannot be given a new text with =. A const char * can point to one text now, and another later.")},
    {"bad-index", "$value =", WHOLE_ARRAY, N_("$1 is a whole array, or a whole row of one. Values are stored element by element, and a cell needs two pairs of square brackets.")},
    {"not-a-function", "->|. $name ( )", NOT_A_FUNCTION, N_("$2 is a member, and no function. Leave its round brackets out.")},
    {"missing-operator", "$number (", NOT_A_FUNCTION, N_("C needs a * to multiply $1 with the bracket after it.")},
    {"not-a-function", NULL, NOT_A_FUNCTION, N_("Round brackets after a name call a function, and this is a variable. An array's index goes in square brackets, and a product needs its *.")},
    {"struct-as-condition", "if|while ( ... $value )", "scalar is required|of scalar type|exclamation mark|to unary expression",
     N_("$2 is a whole struct, which is neither true nor false. Ask about one of its members.")},
    {"compares-structs", NULL, "argument to decrement|argument to increment|cannot decrement|cannot increment|unary minus|to unary expression",
     N_("This works on one number, and not on a whole struct. Which of its members do you mean?")},
    {"star-too-many", "* $value", "unary '*'|indirection requires", N_("A * before a value follows a pointer, and this is none. If there is a -> here, it has done that already.")},
    {"nothing-returned", "=|(|!|return $name (", "void expression|void value not ignored|type 'void'",
     N_("$2 is void: it does its work, and hands nothing back. Call it on a line of its own.")},
    {"needless-return", NULL, "in function returning void|should not return a value",
     N_("void means that this function gives no answer. It does its work by changing or printing something.")},
    {"missing-return", NULL, "with no value|should return a value", N_("This function owes its caller an answer, so each return needs a value after it.")},
    {"stray-break", "break|continue", "not within|not in loop", N_("$1 works only inside a loop, and this one is outside. To leave a function, write return.")},
    {"duplicate-case", "case $any", "duplicate case", N_("This switch has a case $1 already. Which one is this meant to be?")},
    {"array-size", "$name [ ]", "size missing|needs an explicit size", N_("C must know how long $1 is when it makes it. Put a number between the square brackets.")},
    {"array-size", "$name [ $value ] =", "variable-sized object", N_("An array whose size is a variable cannot get start values. Give $1 a fixed size.")},
    {"not-constant", NULL, "not constant|not a compile-time constant|does not reduce to an integer|not an integer constant",
     N_("Only a fixed value can stand here, and no variable or call.")},
    {"label-declaration", NULL, "a label can only be part", N_("To make a variable straight after a case, put that case's lines in curly braces.")},
};
// clang-format on

bool adviseOnOperation(const Complaint *complaint) {
    return adviseOnDot(complaint) || adviseOnIndex(complaint) || adviseOnOperands(complaint) ||
           applyRules(complaint, RULES, COUNT_OF(RULES));
}

static bool adviseOnLostReturn(const Complaint *complaint) {
    const Definition *own = complaint->function;
    if (own == NULL || !says(complaint, "control reaches end|does not return a value")) {
        return false;
    }
    if (!hasWord(own->body, own->end, "return")) {
        return advise(complaint, "missing-return",
                      hasWord(own->body, own->end, "printf")
                          ? N_("%s ends without an answer. printf only shows a value; return hands "
                               "it to the caller.")
                          : N_("%s ends without an answer, since it has no return. Which value "
                               "should the caller get?"),
                      own->name);
    }
    return advise(complaint, "missing-return",
                  "There is a way through %s that ends without an answer. What should it return "
                  "when no if applies, or when the loop is over?",
                  own->name);
}

bool adviseOnDefinition(const Complaint *complaint) {
    if (!says(complaint, "conflicting types|follows non-static|redeclar|redefinition")) {
        return adviseOnLostReturn(complaint);
    }
    Name name = readQuoted(complaint->message, 0);
    Match match;
    name = matchLine(complaint->line, "^ } $type ;", &match) ? match.parts[0] : name;
    const Lesson *owner = findOwner(complaint->course, name.text);
    const Definition *first = findDefinition(complaint->outline, name.text);
    Declaration earlier = findVisible(&(Complaint){.source = complaint->source,
                                                   .outline = complaint->outline,
                                                   .function = complaint->function,
                                                   .place = complaint->line},
                                      name.text);
    if (first != NULL && first->body < complaint->line) {
        return advise(complaint, "name-taken",
                      "%s is written in line %d already. If this one is a copy, give it its own "
                      "name; if that one is the stub, delete it.",
                      name.text, countLinesUpTo(complaint->source, first->parameters));
    }
    for (int i = 0; owner == complaint->lesson && first != NULL && i < owner->contract.count; i++) {
        if (strcmp(owner->contract.functions[i].name, name.text) == 0) {
            return advise(complaint, "changed-signature",
                          "The function's first line must stay as the header has it:\n%s",
                          owner->contract.functions[i].prototype);
        }
    }
    if (earlier.place != NULL) {
        return advise(complaint, "name-taken",
                      "%s exists already, since line %d. A type before a name makes a new "
                      "variable. Leave it out to use that one, or choose another name.",
                      name.text, countLinesUpTo(complaint->source, earlier.place));
    }
    return advise(complaint, "name-taken",
                  "%s is made already, by a header or further up. Take this one out, or give it "
                  "another name.",
                  name.text);
}
