/**
 * @file
 * The course in other languages. docs/translating.md describes the folder `po`.
 */
#ifndef LANGUAGE_H
#define LANGUAGE_H

#include "base.h"

#define ENGLISH "en"

/** Such as `de` or `pt_BR`. */
typedef struct {
    char code[16];
} Language;

/** @name Choosing one (choice.c) @{ */

/** Tells whether the course at `root` has a language. */
bool hasLanguage(const char *root, const char *code);

/** Gives the first of the course's languages that course.ini, `LANGUAGE` or the locale asks for. */
Language findUsersLanguage(const char *root);

/** From now on, messages are in that language, also those of the programs that we start. */
void speak(const char *root, const char *code);
const char *getLanguage(void);

/** Adds the paragraphs of the texts to the messages. Returns false if this copy has none. */
bool learnTexts(const char *root);

/** @} @name Texts (phrases.c, documents.c) @{ */

/**
 * Hands each paragraph, heading and comment of a file to `lookUp`, and puts its answers in their
 * places. The caller frees the result.
 *
 * @param path from the course's root; its ending tells Markdown, C, SVG and plain text apart. In
 *             any other file, the phrases are those that stand in `[[` and `]]`.
 */
char *replacePhrases(const char *path, const char *text, Translator lookUp);

/** Gives the name by which a link leads to a heading, as on a git host. */
Text makeAnchor(const char *heading);

/** Translates a file of the course at `root`, and its links to headings. The caller frees it. */
char *translateDocument(const char *root, const char *path, const char *text);

/** @} @name Folders (trees.c) @{ */

/** Tells whether a path from the course's root is one of the texts that translateCopy takes. */
bool isText(const char *path);

/** Translates each text of a fresh copy of the course in its place. Complains on failure. */
bool translateCopy(const char *root, const char *copy);

/** Keeps translations of the texts up to date under `build`, and has nameText point to them. */
void mirrorTexts(const char *root, const char *build);

/** @} */

#endif
