/**
 * @file
 * Translations, from gettext's PO files.
 *
 * The C library's gettext is of no use here. It wants compiled files and an installed locale, and
 * macOS and the browser have none.
 */
#ifndef CATALOGUE_H
#define CATALOGUE_H

#include "message.h"
#include "text.h"

/** Holds the PO file of the language that the tool speaks, for the programs that it starts. */
#define CATALOGUE_VARIABLE "INAROW_CATALOGUE"

/** Adds the entries of a PO file's text, apart from the fuzzy and the empty ones. */
void addTranslations(const char *po);
void forgetTranslations(void);

/** While they are paused, all is English. Returns whether they were before. */
bool pauseTranslations(bool arePaused);

/** Gives `id` itself if it has no translation. */
const char *translate(const char *id) __attribute__((format_arg(1)));
const char *translatePlural(const char *one, const char *many, long count)
    __attribute__((format_arg(1), format_arg(2)));

/** Gives the id of which `words` are the translation, even in a pause; or else `words`. */
const char *findOriginal(const char *words);

/** For the kit's tests: gives the latest words that had no translation, once, or else NULL. */
const char *takeUntranslated(void);

/** Says in which folder the translated texts are, such as `build/de/`, if not in their places. */
void placeTexts(const char *folder);

/** Gives the name under which a text such as `docs/commands.md` is to be read. */
Path nameText(const char *path);

#endif
