/**
 * @file
 * Text, and the names of files. Nothing here knows about the course.
 */
#ifndef TEXT_H
#define TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define LIKE_PRINTF(form, first) __attribute__((format(printf, form, first)))

/** Like snprintf into an array, where cutting the text short is fine. */
#define SET_TEXT(array, ...) formatText(array, sizeof(array), __VA_ARGS__)
void formatText(char *text, size_t size, const char *form, ...) LIKE_PRINTF(3, 4);

bool startsWith(const char *text, const char *start);

/** Takes no notice of capitals, since it is meant for file names. */
bool endsWith(const char *text, const char *end);
bool contains(const char *text, const char *part);
bool isSameButForSpacing(const char *first, const char *second);

/** Gives the start of the line after this one, or the end of the text. */
const char *skipLine(const char *text);

/** Gives the start of a line, counted from 1, or the end of the text. */
const char *skipToLine(const char *text, int number);
int measureLine(const char *text);
int countLines(const char *text);

/** Gives the length of a line's indentation and the `- ` or `1. ` after it, or 0 without those. */
int measureListMarker(const char *line);

/** Tells whether a text is a number in that range, and nothing else. */
bool readWholeNumber(const char *text, long least, long most, long *number);

/** Likewise from 0 to `most`, for `7.5`, `7,5` or `50 %`. */
bool readAmount(const char *text, double most, double *amount);

/** Gives the length of the UTF-8 character at `text`, or 0 if it is malformed. */
int measureCharacter(const char *text);

/** Counts the UTF-8 characters in some bytes. */
int countCharacters(const char *text, int bytes);

/** Tells whether a character is one that steers a terminal, or that XML forbids. A newline is not.
 */
bool isUnprintable(const char *character);

/** Turns malformed UTF-8, and control characters other than newlines, into harmless ones. */
void makePrintable(char *text);

uint64_t hashBytes(uint64_t hash, const void *bytes, size_t size);

/** A text that can be returned by value, so that nobody has to free it. */
typedef struct {
    char text[4096];
} Text;

Text makeText(const char *form, ...) LIKE_PRINTF(1, 2);

/** Fills a text up as `%*s` would, but counts characters and not bytes. */
Text padText(const char *text, int width);

/** Likewise for the name of a file or a folder. */
typedef struct {
    char text[4096];
} Path;

Path makePath(const char *form, ...) LIKE_PRINTF(1, 2);
Path findParent(const char *path);
const char *findBaseName(const char *path);

#endif
