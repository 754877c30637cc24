// What a line that does not compile has from another language, or from a web page. C allows none of
// these patterns, so each is a mistake whatever the compiler has said.
#include <ctype.h>
#include <string.h>

#include "advice.h"

// clang-format off
static const Rule HABITS[] = {
    {"missing-hash", "^ include", NULL, N_("An include begins with #, as in #include \"field.h\".")},
    {"include-quotes", "^ # include $name", NULL,
     N_("A header's name needs quotes around it, or < > if it is the library's: #include \"$1.h\"")},
    {"foreign-import", "^ import|from|using|package $any", NULL,
     N_("C has no $1. A header comes in by #include, as in #include \"field.h\", and then its names need no prefix.")},
    {"python-comment", "^ #", "invalid preprocessing", N_("In C a comment starts with //, and # starts an instruction such as #include.")},
    {"python-comment", "$any #", NULL, N_("In C a comment starts with //, and # starts an instruction such as #include.")},
    {"half-comment", "^ / $name", NULL, N_("A comment starts with two slashes: //")},
    {"foreign-function", "^ def|function|func|fn|fun $name (", NULL,
     N_("C has no $1. Before the name $2 stands the type of its result, and before each parameter that one's type.")},
    {"foreign-modifier", "^ public|private|protected|final|class $any", NULL,
     N_("C has no $1, and no classes. A function begins with its type, as in int main(void), and a constant with const.")},
    {"python-for", "for $name in", NULL, N_("C has no for ... in. A for loop has three parts in round brackets:\nfor (int index = 0; index < 5; index++) {")},
    {"python-for", "for ( ... $name in|of|: $name", NULL,
     N_("C cannot take the elements one by one. Count through their indexes, with a for loop's three parts:\nfor (int index = 0; index < 5; index++) {")},
    {"python-elif", "elif|elsif|elseif", NULL, N_("C writes $1 as two words: else if.")},
    {"python-choice", "=|return $value if ... else", NULL,
     N_("In C an if cannot stand inside a value. Write an if and an else, each with a statement of its own.")},
    {"python-colon", "if|while|for|switch $group :", NULL,
     N_("C has no colon after $1 (...). The block stands in curly braces.")},
    {"python-colon", "else :", NULL, N_("C has no colon after else. The block stands in curly braces.")},
    {"python-colon", "^ $type ... $group :", NULL, N_("C has no colon here. A function's body stands in curly braces.")},
    {"colon-for-semicolon", "=|return|++|--|+=|-= ... : $end", "expected", N_("A statement ends with a semicolon, and this is a colon.")},
    {"colon-for-semicolon", "^ $name $group : $end", "expected", N_("A statement ends with a semicolon, and this is a colon.")},
    {"bare-condition", "if|while|for|switch $name", NULL, N_("In C, what follows $1 stands in round brackets: $1 (...) {")},
    {"bare-condition", "if|while !|*", NULL, N_("The whole condition stands in round brackets, with the $2 inside them: $1 ($2...) {")},
    {"bare-condition", "if|while $group &&|==|!=|<|>|<=|>=|and|or", NULL,
     N_("The condition of this $1 ends at the first closed pair of brackets, before $3. Put one more pair around the whole of it.")},
    {"bare-condition", "if|while $group ||", NULL,
     N_("The condition of this $1 ends at the first closed pair of brackets, before ||. Put one more pair around the whole of it.")},
    {"foreign-block", "if|while|for $group then|do|begin", NULL, N_("C has no $3 here. The block stands in curly braces.")},
    {"else-with-condition", "else $group {", NULL, N_("else takes no condition. To ask another question, write else if.")},
    {"else-with-condition", "else $group $end", NULL, N_("else takes no condition. To ask another question, write else if.")},
    {"python-words", "$any and|or|AND|OR $any", NULL, N_("C has no $2. It writes && for and, || for or, and ! for not.")},
    {"python-words", "$value is $any", NULL, N_("C has no is. It compares with == and !=.")},
    {"python-words", "not|NOT $any", NULL, N_("C has no $1. It writes ! for not, && for and, and || for or.")},
    {"python-words", "$any in $any", NULL, N_("C has no in. Compare with each end of the range, or look at each element in a loop.")},
    {"foreign-operator", "$value mod|MOD|div|xor $value", NULL,
     // xgettext:no-c-format
     N_("C has no $2. / divides, and % gives the remainder.")},
    {"foreign-operator", "==|!= =", NULL, N_("C compares with $1, and has no $1=.")},
    {"foreign-operator", "$any < >", NULL, N_("C writes != for not equal.")},
    {"foreign-operator", "$name : =", NULL, N_("C stores a value with a plain =.")},
    {"foreign-operator", "$any * * $number", NULL, N_("C has no ** for powers. A square is a number times itself.")},
    {"reversed-comparison", "= <|>", NULL, N_("In $1=, the = comes second.")},
    {"split-operator", "<|>|=|! =", NULL, N_("$1= is one sign, with no space in it.")},
    {"split-operator", "- >", NULL, N_("The arrow -> is one sign, with no space in it.")},
    {"half-condition", "&& <|>|<=|>=|==|!=", NULL, N_("Each side of && is a whole comparison. Say again what is to be $1 here.")},
    {"half-condition", "|| <|>|<=|>=|==|!=", NULL, N_("Each side of || is a whole comparison. Say again what is to be $1 here.")},
    {"foreign-output", "cout|cin|cerr|std|System|Serial|Console|console <<|>>|::|.", NULL,
     N_("$1 belongs to another language. C prints with printf, and reads a line with fgets.")},
    {"foreign-library", "Math|math|random|Random|Integer|np . $name", "undeclared|expected|unknown",
     N_("C has no $1.$2. Its functions have plain names, and a lesson's text says which ones it needs.")},
    {"foreign-new", "= new $type", NULL, N_("C has no new. A variable exists once it is declared, and braces give a struct its values: Position cell = {2, 3};")},
    {"foreign-type", "$name < $type > $name", NULL, N_("C has no $1<$2>. Use an array with a fixed size: $2 $3[10];")},
    {"foreign-length", ". length|size|len|count|Length", "member|pointer",
     N_("A C array has no .$1, and does not know how much of it is in use. Which parameter or variable holds that number?")},
    {"foreign-method", ". append|add|push|push_back|insert (", NULL,
     N_("A C array has no $1. Store the value at the next free index, and keep count of those in a variable.")},
    {"foreign-method", ". equals|compareTo (", NULL, N_("C has no methods. Compare numbers with ==, structs member by member, and strings with strcmp.")},
    {"foreign-string", "f $string", NULL,
     // xgettext:no-c-format
     N_("C has no f-strings. Put %d, %c or %s where a value belongs, and the values after the string.")},
    {"adds-strings", "$string +", NULL,
     // xgettext:no-c-format
     N_("+ does not join strings in C. Put %d, %c or %s where a value belongs, and the values after the string.")},
    {"adds-strings", "+ $string", NULL,
     // xgettext:no-c-format
     N_("+ does not join strings in C. Put %d, %c or %s where a value belongs, and the values after the string.")},
    {"python-format", "$string %", NULL,
     // xgettext:no-c-format
     N_("In C the values follow the string after a comma, not after %.")},
    {"inner-quotes", "$string $any $string", "expected ')'", N_("A \" inside a string ends it, so $2 is outside. Write \\\" there. If $2 is a value, it needs a comma before it.")},
    {"missing-comma", "$string $name", "expected", N_("A comma is missing between the string and $2.")},
    {"python-list", "=|return [", NULL, N_("In C the values of an array or a struct stand in curly braces: int steps[2] = {1, -1};")},
    {"python-slice", "[ ... : ... ]", "expected", N_("C has no slices. Square brackets take one index, and a whole array goes in by its name alone.")},
    {"java-array", "$type [ ... ] $name", NULL, N_("In C the square brackets come after the name: $1 $2[...]")},
    {"cpp-reference", "$type & $name ,|)|=", NULL, N_("C has no references. To change the caller's $1, take a pointer: $1 *$2")},
    {"python-conversion", "=|return|(|,|+|-|< int|float|double|char|bool|long (", NULL,
     N_("C has no function $2(...). A number is converted by ($2)number, and a text becomes a number through strtol.")},
    {"braces-as-value", "=|return|(|, $type $group", "expected expression|unexpected type name",
     N_("$2 is a type, and cannot be called. A struct gets its values in braces, where it is made: $2 name = {...};")},
    {"type-as-variable", "$type .|:: $NAME", NULL, N_("$3 needs no $1 before it. An enum's names stand on their own.")},
    {"type-as-variable", "$type .|-> $name", "expected|unexpected type name", N_("$1 is the name of a type. Before the $2 goes the name of a variable.")},
    {"compares-structs", "==|!= {", NULL, N_("A struct cannot be compared as a whole. Compare its members, one by one.")},
    {"braces-as-value", "^ $value = {", "expected expression",
     N_("Braces fill a struct only in the line that makes it, as in Position cell = {2, 3}; Set the members of $1 one by one, or make such a variable first.")},
    {"braces-as-value", ")|else $value = {", "expected expression",
     N_("Braces fill a struct only in the line that makes it, as in Position cell = {2, 3}; Set the members of $2 one by one, or make such a variable first.")},
    {"braces-as-value", "return|(|, {", "expected expression",
     N_("Braces fill a struct only in the line that makes it, as in Position cell = {2, 3}; Make such a variable first, and use its name here.")},
    {"types-in-call", "$name ( void )", "expected expression", N_("In a call, the brackets stay empty: $1(). void stands only where a function is written.")},
    {"types-in-call", "$name ( ... $type * $name", "expected expression|unexpected type name",
     N_("A call has only values in its brackets. The types stand where the function is written.")},
    {"types-in-call", "$name ( ... $type $name ,|)", "expected expression|unexpected type name",
     N_("A call has only values in its brackets. The types stand where the function is written.")},
    {"array-in-call", "$name [ ] ,|)|;", "expected expression", N_("A whole array goes by its name alone: $1, with no square brackets.")},
    {"default-argument", ",|( $type $name = ... ) {", "default arg|')' before '=' token", N_("C has no default values. Each call must give $3.")},
    {"needless-struct", "struct|enum $type", "storage size|incomplete|undefined type|conflicting|incompatible",
     N_("The header has given this type the name $2. Write that alone, without $1.")},
    {"type-on-member", "^ $type $name ->|. $name", NULL, N_("$2$3$4 exists already. A type before a name makes a new variable, so leave $1 out.")},
    {"keyword-as-name", "^ $type int|long|short|double|float|char|bool|signed|true|false =|;", NULL, N_("$2 is a word of C itself, so it cannot be a variable's name. Choose another.")},
    {"keyword-as-name", "^ $type $keyword =|;", NULL, N_("$2 is a word of C itself, so it cannot be a variable's name. Choose another.")},
    {"name-taken", "$type $NAME =|;", "expected identifier|redeclared|redefinition", N_("$2 is a constant already, from a header or a #define. Use that one, or choose another name.")},
    {"bad-name", "^ $type $name $name =|;", "expected", N_("A name is one word, so $2 $3 cannot be one. Join the two.")},
    {"bad-name", "^ $type $name - $name =|;", NULL, N_("A name cannot have a - in it, which C reads as a minus. Join $2 and $3.")},
    {"bad-name", "^ $type $number =|;", NULL, N_("A name cannot begin with a digit, as $2 does.")},
    {"decimal-comma", "^ double|float ... $number , $number", NULL, N_("C writes a decimal point, not a comma: $2.$3")},
    {"case-colon", "^ case $any ;|{", NULL, N_("After case $1 comes a colon.")},
    {"function-semicolon", "^ $type ... $name $group ; {", NULL, N_("The semicolon after the brackets of $2 ends it before its body. Take that one out.")},
    {"missing-bracket", "^ $type main {", NULL, N_("A function's name is followed by round brackets: int main(void) {")},
};
// clang-format on

static bool adviseOnCharacters(const Complaint *complaint) {
    static const struct {
        const char *kind, *characters[5], *advice;
    } PASTED[] = {{"curly-quotes",
                   {"“", "”", "‘", "’", "„"},
                   N_("This line has curly quotes, as web pages and word processors make them. "
                      "Delete them and type straight ones: \" or '.")},
                  {"invisible-character",
                   {"\xC2\xA0", "\xE2\x80\x8B", "\xEF\xBB\xBF", "\xE2\x80\xAF"},
                   N_("This line has a special space that C cannot read, probably pasted from a "
                      "web page. Delete the line and type it again.")},
                  {"long-dash",
                   {"–", "—", "−"},
                   N_("This line has a long dash, probably pasted from a web page. Type a plain "
                      "minus instead.")},
                  {"maths-sign",
                   {"≥", "≤", "≠", "×", "²"},
                   N_("C has only the signs of a keyboard. It writes >=, <=, != and *.")},
                  {"wrong-quotes",
                   {"`", "´"},
                   N_("That is an accent, not a quote. A character stands between two ', and a "
                      "string between two \".")}};
    for (const char *next = skipBlanks(complaint->line); next < skipLine(complaint->line);
         next = skipToken(next)) {
        for (int i = 0; i < COUNT_OF(PASTED); i++) {
            for (int j = 0; j < COUNT_OF(PASTED[i].characters) && PASTED[i].characters[j] != NULL;
                 j++) {
                if (startsWith(next, PASTED[i].characters[j])) {
                    return advise(complaint, PASTED[i].kind, "%s",
                                  makePlainMessage(PASTED[i].advice).packed);
                }
            }
        }
        if (iscntrl((unsigned char)*next)) {
            return advise(complaint, "control-character",
                          "This line has a hidden control character, from a key or from text "
                          "copied out of a terminal. Delete the line and type it again.");
        }
        if (startsWith(next, "'\\'") && next[3] != '\'') {
            return advise(complaint, "lone-backslash",
                          "A backslash changes the character after it, so this ' does not close. "
                          "The backslash itself is written '\\\\'.");
        }
        if ((*next == '"' || *next == '\'') && measureToken(next) == 1) {
            return advise(complaint, "open-quote",
                          "A %c in this line has no partner. A string or a character ends on its "
                          "own line, with the same kind of quote.",
                          *next);
        }
    }
    return false;
}

/** These spoil other lines than their own. */
static bool adviseOnWholeFile(const Complaint *complaint) {
    for (const char *line = complaint->source; *line != '\0'; line = skipLine(line)) {
        Match match;
        const char *start = line + strspn(line, " \t");
        if (startsWith(start, "<<<<<<<") || startsWith(start, ">>>>>>>")) {
            moveRemark(complaint, line);
            return advise(complaint, "conflict-marker",
                          "git has put two versions of your code here. Keep one, and delete the "
                          "lines with <<<<<<<, ======= and >>>>>>>.");
        }
        bool isFaulty = matchLine(line, "^ # define $name =", &match) ||
                        matchLine(line, "^ # define $name ... ; $end", &match);
        if (isFaulty && line <= complaint->line &&
            hasWord(complaint->line, skipLine(complaint->line), match.parts[0].text)) {
            moveRemark(complaint, line);
            return advise(complaint, "define-punctuation",
                          "All that follows %s in this #define is put in wherever it is used. So "
                          "it must have no = and no semicolon.",
                          match.parts[0].text);
        }
    }
    return false;
}

bool adviseOnHabit(const Complaint *complaint) {
    if (adviseOnWholeFile(complaint) || adviseOnCharacters(complaint)) {
        return true;
    }
    if (!applyRules(complaint, HABITS, COUNT_OF(HABITS))) {
        return false;
    }
    // The compiler's suggestion is for another mistake. This header has and, or and not.
    bool isLogic = strcmp(complaint->remark->kind, "python-words") == 0 &&
                   !contains(complaint->source, "iso646");
    complaint->remark->fix =
        isLogic ? replaceAt(complaint->source, complaint->source, 0, "#include <iso646.h>\n")
                : (Fix){0};
    return true;
}
