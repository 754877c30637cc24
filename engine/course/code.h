/**
 * @file
 * Goes through C as text, token by token. The code need not compile.
 */
#ifndef CODE_H
#define CODE_H

#include "text.h"

/** Gives the length of the comment, string or character at `text`, or 0. */
size_t measureNonCode(const char *text);
size_t measureWord(const char *text);

/** Gives the length of the word, string or other sign at `text`. */
size_t measureToken(const char *text);

/** Skips comments too. */
const char *skipBlanks(const char *text);

/** Gives the start of the next token. */
const char *skipToken(const char *text);
bool isWord(const char *text, const char *word);

/** `words` has a space before and after each. */
bool isOneOfWords(const char *text, const char *words);

/** Tells whether some code has a word, outside its comments and strings. */
bool hasWord(const char *start, const char *end, const char *word);

enum { MOST_DEFINITIONS = 200 };

/** A function, as places in a file's text. */
typedef struct {
    char name[48];
    const char *start, *parameters, *body, *end;
    bool isOpen; /**< it lacks a closing brace, and so ends where the next one starts */
} Definition;

typedef struct {
    int count;
    Definition definitions[MOST_DEFINITIONS];
} Outline;

/** Finds a file's functions, even if it does not compile. */
void outlineSource(const char *source, Outline *outline);
const Definition *findDefinition(const Outline *outline, const char *name);

#endif
