/**
 * @file
 * What is to be said, before it is put into words: an id and its arguments.
 *
 * As in gettext, the id is the English form, such as `Your file has no function %s.` A message is
 * packed into a string, so it travels in a report and can be the `%s` of another one. Several in a
 * row, and plain text between them, are a message too. Only a view unpacks them.
 */
#ifndef MESSAGE_H
#define MESSAGE_H

#include <stdarg.h>
#include <stddef.h>

enum { MESSAGE_SIZE = 800 };

/** Marks an id for xgettext, where it is kept in a table or a variable and translated later. */
#define N_(id) id

typedef struct {
    char packed[MESSAGE_SIZE];
} Message;

/** Takes the arguments as printf would, and keeps each one apart from the id. */
Message makeMessage(const char *id, ...) __attribute__((format(printf, 1, 2)));
void packMessage(char *packed, size_t size, const char *id, va_list values);

/** For an id that has no arguments, and in which a `%` is just that. */
Message makePlainMessage(const char *id);

/** Writes what a gap stands for. `name` has no `$`. */
typedef void (*GapFiller)(char *text, size_t size, const char *name, const void *source);

/** Likewise for an id with gaps such as `$1` or `$depth`, which a translation may put anywhere. */
Message fillGaps(const char *id, GapFiller fill, const void *source);

/** For words that are not ours, such as a compiler's or a program's. They stay as they are. */
void packVerbatim(char *packed, size_t size, const char *text);

/** Gives the form to use for an id, in which `%2$s` stands for the second argument. */
typedef const char *(*Translator)(const char *id);

/**
 * Puts a packed message into words. Without a translator, these are English. A message in a `%-8s`
 * is filled up to the width that the translated form names.
 */
void unpackMessage(char *words, size_t size, const char *packed, Translator translate);

#endif
