// Mistakes that are good C, so that some compilers, or all, say nothing of them.
#include <string.h>

#include "advice.h"

/** A rule's `signs` stand in for the compiler's message. */
// clang-format off
static const Rule SUSPICIONS[] = {
    // Translators: $1, $2 and so on stand for pieces of code, and may change places.
    {"empty-body", "if|while|for $group ; {", N_("A semicolon follows the brackets"), N_("It ends the $1 there, so the block after it is not part of it. Take it out.")},
    {"empty-body", "^ if $group ;", N_("A semicolon follows the brackets"), N_("It ends the if there, so what follows is not part of it. Take it out.")},
    {"chained-comparison", "$value <|<=|>|>= $value <|<=|>|>= $value", N_("Two comparisons are chained"),
     N_("C works out $1 $2 $3 first, and compares its true or false with $5. Ask two questions, in two ifs or joined by &&.")},
    {"chained-comparison", "$value ==|!= $value ==|!= $value", N_("Two comparisons are chained"),
     N_("C works out $1 $2 $3 first, and compares its true or false with $5. Ask two questions, in two ifs or joined by &&.")},
    {"half-condition", "== $NAME || $NAME )|;", N_("One side of || compares nothing"), N_("$2 alone is true unless it is 0. Each side needs its own ==.")},
    {"half-condition", "== $char || $char )|;", N_("One side of || compares nothing"), N_("$2 alone is always true. Each side needs its own ==.")},
    {"python-swap", "^ $value , $value = ... , ... ;", N_("C cannot store two values at once"),
     N_("This line stores only in $2. Give each variable a line of its own, and keep an old value in a third.")},
    {"python-pair", "=|return|{|, ( $any , ... )", N_("C has no pairs in round brackets"), N_("It throws the first value away. A struct's values stand in curly braces.")},
    {"bad-index", "$name [ $value , $value ]", N_("There is a comma between two indexes"), N_("Each index has square brackets of its own: $1[$2][$3]")},
    {"symbol-for-cell", "cells $index $index =|==|!= $char", N_("A cell holds no character"), N_("$4 is only how a cell is drawn. It holds EMPTY, PLAYER_1 or PLAYER_2.")},
    {"quoted-truth", "return \"true\"|\"false\"|\"True\"|\"False\"", N_("This returns a text"), N_("Any text counts as true, even $1. true and false have no quotes.")},
    {"reversed-operator", "^ $value = + $value ;", N_("=+ is not +="), N_("This stores $2 in $1, and adds nothing. The + comes first: +=")},
    {"logical-for-bitwise", "&=|& ! ( 1|1u|1U <<", N_("! is used on a mask"), N_("! makes the whole mask 0. The sign that flips each bit is ~.")},
    {"logical-for-bitwise", "PORTB|PORTD|DDRB|DDRD &= !", N_("! is used on a mask"), N_("! makes the whole mask 0. The sign that flips each bit is ~.")},
    {"logical-for-bitwise", "PORTB|PORTD|DDRB|DDRD|PIND &&", N_("&& is used on a register"), N_("&& asks only whether both sides are not 0. A single & works bit by bit.")},
    {"pin-for-bit", "PORTB|DDRB ... << 8|9|10|11|12|13", N_("A register has no bit with that number"),
     N_("$1 has bits 0 to 7, and $2 is the number of a pin. Which bit of port B is that pin?")},
    {"not-for-opponent", "=|return ! ... turn|player|starter ;", N_("! does not give the other player"),
     N_("! makes 0 of any number but 0, and that is EMPTY. Which number has the other player?")},
    {"changes-afterwards", "$name ( ... , $name --|++ ,|)", N_("An argument is changed in the call"),
     N_("$2$3 hands $1 the old value, and then changes your own $2. Work the new value out, with + 1 or - 1.")},
    {"divides-first", "$value / 255|256|100 * $value ;|)", N_("This divides before it multiplies"),
     N_("Whole numbers lose their remainder, so $1 / $2 is nearly always 0. Which should come first?")},
    {"caret-for-power", "$value ^ 2 +|-|<|<=|)|;", N_("^ is no power in C"), N_("It works on bits. The square of $1 is $1 * $1.")},
};
// clang-format on

/** Finds a loop that makes one variable, and then tests or moves another in its place. */
static bool suspectLoop(const char *source, const char *line, Remark *remark) {
    Match match;
    if (!matchLine(line, "for ( $type $name = ... ; $name <|<=|>|>= ... ; $name ++|-- )", &match)) {
        return false;
    }
    const char *own = match.parts[1].text;
    bool movesOther = strcmp(own, match.parts[4].text) != 0;
    const char *outer = strstr(source, makeText("(int %s =", match.parts[2].text).text);
    if (!movesOther && (strcmp(own, match.parts[2].text) == 0 || outer == NULL || outer > line)) {
        return false;
    }
    *remark = makeRemark("wrong-loop-variable", N_("This loop mixes two variables"), "");
    remark->advice =
        makeMessage(movesOther ? N_("It makes %s, but its last part changes %s.")
                               : N_("It makes and changes %s, but its condition asks about %s."),
                    own, match.parts[movesOther ? 4 : 2].text);
    return true;
}

static bool suspectRange(const char *line, Remark *remark) {
    Match match;
    if (!matchLine(line, "$value < 0|1 && $value >|>= $value", &match) ||
        strcmp(match.parts[0].text, match.parts[2].text) != 0 || *match.parts[4].text == '-') {
        return false;
    }
    *remark =
        makeRemark("impossible-condition", N_("No number is too small and too big at once"), "");
    remark->advice = makeMessage(
        "&& asks for both. Should one of the two be enough to rule %s out?", match.parts[0].text);
    return true;
}

static bool suspectReturn(const char *source, const char *line, Remark *remark) {
    Match match;
    if (!matchLine(line, "^ return ... ; $end", &match)) {
        return false;
    }
    const char *next = skipBlanks(match.end);
    const char *before = findTokenBefore(source, line);
    *remark = makeRemark("early-return", N_("No line after this return can ever run"),
                         N_("A return ends the function at once. Is this one left from the stub, "
                            "or in the wrong block?"));
    return before != NULL && strchr("{};", *before) != NULL && measureWord(next) > 0 &&
           *skipToken(next) != ':' && !isOneOfWords(next, " case else ");
}

/** These need to know what a name is. */
static bool suspectVariable(const char *source, const char *line, Remark *remark) {
    Match match;
    if (matchLine(line, "^ $type $name = ... ;", &match)) {
        const char *name = match.parts[1].text;
        *remark = makeRemark("no-start-value", N_("A variable is used in its own start value"), "");
        remark->advice = makeMessage(
            "%s has no value yet on the right of the =. Which other value do you mean there?",
            name);
        if (matchLine(line, makeText("(|,|=|+|- %s ,|)|;|+|-|.", name).text, &(Match){0}) &&
            !contains(makeText("%.*s", measureLine(line), line).text, "sizeof")) {
            return true;
        }
    }
    if (matchLine(line, "^ $name = & $name ; $end", &match) && *skipBlanks(match.end) == '}') {
        Declaration own = findDeclaration(source, line, match.parts[0].text);
        *remark = makeRemark("moves-the-pointer", N_("This changes only the pointer"), "");
        remark->advice = makeMessage("%s now points elsewhere, and the caller's variable is as it "
                                     "was. How do you store into what it points to?",
                                     own.name.text);
        return own.place != NULL && strchr(",)", *skipToken(own.place)) != NULL;
    }
    if (matchLine(line, "$type $name = $name [ 0 ] ;|-", &match) &&
        strcmp(match.parts[0].text, "char") != 0 && !matchLine(line, "$char", &(Match){0})) {
        *remark = makeRemark("text-as-number", N_("A character is taken for a number"), "");
        remark->advice = makeMessage("%s[0] is the code of a character, and that of '4' is 52. "
                                     "strtol reads the number that was typed.",
                                     match.parts[2].text);
        return strcmp(findDeclaration(source, line, match.parts[2].text).type.text, "char") == 0 &&
               !matchLine(line, "- 48|49", &match);
    }
    return false;
}

static bool suspectLine(const char *source, const char *line, Remark *remark) {
    Match match;
    bool endsLoop =
        matchLine(line, "^ while|for $group ; $end", &match) && *skipBlanks(match.end) == '{';
    for (const Rule *rule = SUSPICIONS; rule < SUSPICIONS + COUNT_OF(SUSPICIONS); rule++) {
        if (endsLoop || matchLine(line, rule->pattern, &match)) {
            *remark = makeRemark(rule->kind, rule->signs, "");
            remark->advice = fillAdvice(rule->advice, &match);
            return true;
        }
    }
    return suspectLoop(source, line, remark) || suspectRange(line, remark) ||
           suspectReturn(source, line, remark) || suspectVariable(source, line, remark);
}

bool findSuspicion(const char *source, const char **place, Remark *remark) {
    // Some of the searches start from the top for each line, and no lesson is nearly so long.
    enum { LONGEST_FILE = 30000 };
    while (**place != '\0' && *place - source < LONGEST_FILE) {
        // Going by tokens keeps out of comments that have several lines.
        const char *line = skipBlanks(*place);
        for (*place = line; **place != '\0' && *place < skipLine(line);) {
            *place = skipToken(*place);
        }
        if (suspectLine(source, line, remark)) {
            remark->isCause = true;
            quoteLine(remark, source, countLinesUpTo(source, line));
            return true;
        }
    }
    return false;
}

bool findRefusal(const char *source, Remark *problem) {
    for (const char *next = skipBlanks(source); *next != '\0'; next = skipToken(next)) {
        Match match;
        if (isOneOfWords(next, " printf puts ") &&
            (matchAt(next, "$name ( $string + $value", &match) ||
             matchAt(next, "$name ( $value + $string", &match))) {
            *problem = makeRemark(
                "adds-strings",
                N_("+ does not join a string and a value. In C it skips letters of the string."),
                // xgettext:no-c-format
                N_("Put %d, %c or %s where the value belongs, and the value after the string, with "
                   "a comma between them."));
            problem->isWarning = true;
            quoteLine(problem, source, countLinesUpTo(source, next));
            return true;
        }
    }
    return false;
}
