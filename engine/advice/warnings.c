// What a compiler warns of.
#include "advice.h"

#define FORMAT "format '%|format specifies"
#define UNUSED "no effect|result unused|is not used|ignoring return value"

/** Each of these is nearly always a bug, and so the likely cause if a test fails. */
// clang-format off
static const Rule BUGS[] = {
    {"wrong-format", "scanf|sscanf ( ... , $name", "argument has type 'int'|has type 'int'|has type 'long",
     N_("$1 stores what it reads, so it needs the address of $2: put & before it.")},
    {"wrong-format", "scanf|sscanf", FORMAT,
     // xgettext:no-c-format
     N_("Each gap in $1's string must fit the variable: %d for an int, %ld for a long, %c for a char. The variable has an & before it.")},
    {"wrong-format", NULL, "expects a matching|more '%' conversions",
     // xgettext:no-c-format
     N_("The string has more gaps, such as %d, than there are values after it. Each gap needs one.")},
    {"wrong-format", NULL, "too many arguments for format|not used by format",
     // xgettext:no-c-format
     N_("There are more values than gaps in the string. printf's gaps are %d, %c and %s.")},
    {"wrong-format", NULL, "has type 'double'|has type 'float'",
     // xgettext:no-c-format
     N_("This value can have a fraction, so its gap in printf is %f. %d is only for whole numbers.")},
    {"wrong-format", "sizeof", FORMAT,
     // xgettext:no-c-format
     N_("What sizeof gives is no int. For a %d, write (int) before it.")},
    {"wrong-format", NULL, FORMAT,
     // xgettext:no-c-format
     N_("A gap does not fit its value. In printf, %d is for a whole number, %c for one character, and %s for a string.")},
    {"character-or-string", NULL, "multi-character", N_("Single quotes hold just one character. A text has double quotes.")},
    {"compares-strings", "$value ==|!= $string", "string literal|between pointer and integer",
     N_("$2 cannot compare texts; that needs strcmp. If $1 is one character or a cell, it is compared with 'X' or EMPTY, without double quotes.")},
    {"compares-whole-array", "$value ==|!=|<|>|<=|>=", "between pointer and integer|will never be NULL|comparison of array",
     N_("This compares a whole array, a row or a pointer with one value. Which element do you mean?")},
    {"call-without-brackets", NULL, "will always evaluate", N_("A function's name alone does not call it. A call has round brackets, with the arguments.")},
    {"no-start-value", NULL, "uninitialized", N_("A variable without a start value holds whatever was lying in memory.")},
    {"second-variable", "$type $name", "shadows", N_("$1 before $2 makes a second variable, which hides the first. To use the first one, leave the type out.")},
    {"assignment-as-condition", "= !", "as truth value|as a condition", N_("Not equal is written !=, with the ! first. This stores a value.")},
    {"assignment-as-condition", NULL, "as truth value|as a condition", N_("A single = stores a value. To compare, write ==.")},
    {"outside-the-block", NULL, "does not guard|misleading indentation",
     N_("Without braces, an if or a loop has only one statement. The indented line after that one is not part of it.")},
    {"empty-body", NULL, "empty body", N_("A semicolon right after the condition ends the statement there.")},
    {"bit-operator-order", NULL, "in operand of '&'|in operand of '^'|has lower precedence|around comparison in operand",
     N_("C works out == before & and the other bit operators, so put round brackets around those.")},
    {"bit-operator-order", NULL, "parentheses around '+' inside|parentheses around '-' inside", N_("C works out + and - before a shift, so put round brackets around that.")},
    {"negates-left-side", NULL, "logical not is only applied", N_("The ! works only on the value right after it. Put the whole comparison in brackets, or turn it round.")},
    {"changed-twice", NULL, "may be undefined|unsequenced", N_("++ and -- change the variable by themselves, so they need no = beside them.")},
    {"compares-with-itself", NULL, "self-comparison", N_("Both sides of this comparison are the same. Which other value do you mean?")},
    {"never-negative", NULL, "unsigned expression in", N_("An unsigned number is never below 0: after 0 it jumps to its highest value. Would an int do?")},
    {"size-of-pointer", NULL, "on array function parameter|does not compute the number", N_("sizeof cannot measure an array that comes in as a parameter. Which parameter or counter tells how much of it is in use?")},
    {"calls-itself", NULL, "infinite recursion|will call itself", N_("This function calls itself every time. Which other function do you mean, or when should it stop?")},
    {"test-not-added", "START_TEST ( $name )", "defined but not used|unused variable", N_("The test $1 never runs. Add it to the test case, with tcase_add_test.")},
    {"falls-through", NULL, "may fall through", N_("Without a break, the code runs on into the next case.")},
    {"array-too-short", NULL, "excess elements", N_("There are more values in the braces than there is room for.")},
    {"array-too-short", NULL, "in a region of size|array argument is too small", N_("This array is shorter than the function's header asks for.")},
    {"text-as-number", NULL, "cast from pointer to integer|cast to smaller integer type", N_("A cast does not turn a text into a number; it gives the text's address. strtol reads the number.")},
    {"dangling-pointer", NULL, "address of local|address of stack", N_("A variable ends with its function, and a pointer to it is useless after that.")},
    {"comma-for-operator", NULL, "operand of comma", N_("A comma does not join values here: C throws the left one away. Conditions are joined by && or ||, and a struct's values stand in curly braces.")},
    {"compares-for-nothing", "^ $value == $any", UNUSED, N_("Two = signs only compare. To store a value in $1, write one.")},
    {"no-effect", "for ( ... ; ... ; $name +|- $number )", UNUSED, N_("$1 $2 $3 works out a number and drops it, so $1 never changes. Write $1$2$2.")},
    {"call-without-brackets", "^ $name ;", UNUSED, N_("$1 alone does nothing. A call has round brackets.")},
    {"no-effect", NULL, UNUSED, N_("This works something out and then drops it. Should it be stored, or returned?")},
};

static const Rule DOUBTS[] = {
    {"no-start-value", NULL, "may be uninitialized when", N_("A variable without a start value holds whatever was lying in memory.")},
    {"drops-const", NULL, "discards 'const'|discards qualifiers",
     N_("Through this pointer, something that is const could be changed. Should it be const too, or a copy?")},
    {"mixed-signs", NULL, "different signedness|different signs", N_("One side can be negative and the other cannot. Should both have the same type?")},
    {"mixed-conditions", NULL, "parentheses around '&&'|'&&' within", N_("C works out && before ||. Add round brackets to show which parts belong together.")},
};
// clang-format on

bool adviseOnWarning(const Complaint *complaint) {
    if (applyRules(complaint, DOUBTS, COUNT_OF(DOUBTS))) {
        return true;
    }
    Name name = readQuoted(complaint->message, 0);
    Declaration own =
        findDeclaration(complaint->function != NULL ? complaint->function->body : complaint->line,
                        skipLine(complaint->line), name.text);
    if (says(complaint, "uninitialized") && own.place != NULL) {
        complaint->remark->isCause = true;
        return own.isPointer ? advise(complaint, "no-start-value",
                                      "%s is a pointer that points nowhere yet. Do you want a %s "
                                      "of your own, without the *?",
                                      name.text, own.type.text)
                             : advise(complaint, "no-start-value",
                                      "%s gets no value where it is made, in line %d, so it holds "
                                      "whatever was lying in memory.",
                                      name.text, countLinesUpTo(complaint->source, own.place));
    }
    complaint->remark->isCause = applyRules(complaint, BUGS, COUNT_OF(BUGS));
    return complaint->remark->isCause;
}
