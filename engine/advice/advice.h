/**
 * @file
 * Finds the cause behind a compiler's message. The wording of a message differs from compiler to
 * compiler, and its place is often after the cause. So the advice goes by the student's code first,
 * and takes from the message only what the code cannot tell, such as types. Where neither shows the
 * cause, there is no advice.
 */
#ifndef ADVICE_H
#define ADVICE_H

#include "code.h"
#include "verdict.h"

/** One message of the compiler's, and the code that it is about. */
typedef struct {
    const Course *course;
    const Lesson *lesson;
    const char *source;
    const Outline *outline;
    const char *message;
    const char *notes; /**< the log's lines between this message and the next */
    const char *line, *place;
    const Definition *function; /**< that the place is in, or NULL */
    Remark *remark;
} Complaint;

/** Each of these gives the remark its kind and advice, if it can tell the cause. */
bool adviseOnHabit(const Complaint *complaint);
bool adviseOnPunctuation(const Complaint *complaint);
bool adviseOnName(const Complaint *complaint);
bool adviseOnMember(const Complaint *complaint);
bool adviseOnHeader(const Complaint *complaint);
bool adviseOnDefinition(const Complaint *complaint);
bool adviseOnType(const Complaint *complaint);
bool adviseOnOperation(const Complaint *complaint);
bool adviseOnWarning(const Complaint *complaint);

/** Gives the next mistake in code that compiles, and moves `place` past it (suspicions.c). */
bool findSuspicion(const char *source, const char **place, Remark *remark);

/** @name What they share (matching.c, declarations.c) @{ */

enum { MOST_PARTS = 5, NAME_SIZE = 64 };

typedef struct {
    char text[NAME_SIZE];
} Name;

typedef struct {
    const char *start, *end;
    int count;
    Name parts[MOST_PARTS];
} Match;

/**
 * Looks for a pattern that starts in a line. Its words stand for themselves, but for these:
 *
 * | `^`, `$end` | the start and the end of the line |
 * |---|---|
 * | `...` | any tokens of the line |
 * | `a|b` | one of these; it is a part of the match, as is each of the following |
 * | `$name`, `$type`, `$keyword`, `$NAME` | such a word; the last is a constant in capitals |
 * | `$number`, `$string`, `$char`, `$any` | such a token |
 * | `$value` | a name or a number, with all its members, indexes and arguments |
 * | `$group`, `$index` | round or square brackets, and all that is in them |
 */
bool matchLine(const char *line, const char *pattern, Match *match);

/** Likewise, but it must start at this token. */
bool matchAt(const char *token, const char *pattern, Match *match);

/** The advice has `$1` for the match's first part, and so on. */
typedef struct {
    const char *kind;
    const char *pattern; /**< NULL for any line */
    const char *signs;   /**< in the message, as `says` takes them; NULL for any */
    const char *advice;
} Rule;

bool applyRules(const Complaint *complaint, const Rule *rules, int count);
Message fillAdvice(const char *advice, const Match *match);

/** Sets the kind and the advice. Returns true, so that a caller can return it. */
bool advise(const Complaint *complaint, const char *kind, const char *form, ...) LIKE_PRINTF(3, 4);

/** Tells whether the message has one of some signs, with `|` between them. */
bool says(const Complaint *complaint, const char *signs);

/** Gives the text in a pair of quotes, counted from 0. What the compiler adds as "aka" is skipped.
 */
Name readQuoted(const char *message, int index);
Name copyName(const char *start, const char *end);
int countLinesUpTo(const char *source, const char *place);

/** Makes a remark about the line of `place`, where the cause lies. */
void moveRemark(const Complaint *complaint, const char *place);

/** Gives the change that puts `text` in the place of some bytes. */
Fix replaceAt(const char *source, const char *place, size_t length, const char *text);

/** Gives the start of the last token before `place`, or NULL. */
const char *findTokenBefore(const char *source, const char *place);

/** Gives the value, such as `field->last`, that ends just before `place`. */
Name findValueBefore(const Complaint *complaint, const char *place);

/** Gives what follows the bracket that closes the one at `open`, or NULL. */
const char *skipGroup(const char *open);
bool isTypeWord(const char *text);
bool isNameWord(const char *text);

typedef struct {
    Name name, type;
    bool isPointer, isArray, hasValue;
    const char *place; /**< NULL if there is none */
} Declaration;

/** Gives the first variable or parameter that is made between two places. */
Declaration findNextDeclaration(const char *start, const char *end);

/** Gives the last one with this name. */
Declaration findDeclaration(const char *start, const char *end, const char *name);

/** Likewise before the complaint's place: in its function, or else outside any. */
Declaration findVisible(const Complaint *complaint, const char *name);

/** Gives the way from a struct of the course to a member, such as `field.rows`; or nothing. */
Name findMemberPath(const Course *course, const char *type, const char *member);

/** Gives the names of such a struct's members, with commas between them; or nothing. */
Text listMembers(const Course *course, const char *type);

/** Counts the slips of the fingers that make `other` a `word`. Gives -1 if it is too far, or equal.
 */
int measureSlip(const char *word, const char *other);

/** @} */

#endif
