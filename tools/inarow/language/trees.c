#include <fnmatch.h>
#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "course.h"
#include "language.h"

/** Those after the first `READ_ONLY` are the student's to change, or become so. */
static const char *const PATTERNS[] = {"README.md",
                                       "docs/*.md",
                                       "docs/*.txt",
                                       "docs/site/*.md",
                                       "docs/images/*.svg",
                                       "lessons/README.md",
                                       "lessons/*/README.md",
                                       "lessons/*/hints.md",
                                       "lessons/*/*.h",
                                       "solutions/*/*.md",
                                       "solutions/*/*.c",
                                       "firmware/gadget/*.h",
                                       "firmware/programs/2*/main.c",
                                       (TEMPLATES "/*.c"),
                                       (TEMPLATES "/*/*.[ch]"),
                                       "tests/lessons/*/stub.c",
                                       "lessons/*/*.c"};
enum { READ_ONLY = COUNT_OF(PATTERNS) - 2 };

bool isText(const char *path) {
    bool isFound = false;
    for (int i = 0; i < COUNT_OF(PATTERNS); i++) {
        isFound |= fnmatch(PATTERNS[i], path, FNM_PATHNAME) == 0;
    }
    return isFound;
}

static glob_t listTexts(const char *folder, int patternCount) {
    Path escaped = {""};
    for (const char *next = folder; *next != '\0'; next++) {
        escaped = makePath("%s%s%c", escaped.text, strchr("*?[\\", *next) ? "\\" : "", *next);
    }
    glob_t found = {0};
    for (int i = 0; i < patternCount; i++) {
        glob(makePath("%s/%s", escaped.text, PATTERNS[i]).text, i > 0 ? GLOB_APPEND : 0, NULL,
             &found);
    }
    return found;
}

static bool translateAll(const char *root, const glob_t *files, const char *from, const char *to) {
    bool isWritten = true;
    for (size_t i = 0; i < files->gl_pathc && isWritten; i++) {
        const char *path = files->gl_pathv[i] + strlen(from) + 1;
        char *text = readTextFile(files->gl_pathv[i]);
        char *words = text != NULL ? translateDocument(root, path, text) : NULL;
        isWritten = words == NULL || writeText(makePath("%s/%s", to, path).text, words);
        free(words);
        free(text);
    }
    return isWritten;
}

bool translateCopy(const char *root, const char *copy) {
    glob_t files = listTexts(copy, COUNT_OF(PATTERNS));
    bool isWritten = !learnTexts(root) || translateAll(root, &files, copy, copy);
    if (!isWritten) {
        complain("The texts in %s could not be written.", copy);
    }
    globfree(&files);
    return isWritten;
}

void mirrorTexts(const char *root, const char *build) {
    Path catalogues = makePath("%s/po/%s", root, getLanguage());
    if (!isFile(makePath("%s/texts.po", catalogues.text).text)) {
        return;
    }
    glob_t files = listTexts(root, READ_ONLY);
    uint64_t sum = hashFile(0, makePath("%s/kit/checksums", build).text);
    static const char *const NAMES[] = {"messages.po", "texts.po", "solutions.po"};
    for (size_t i = 0; i < files.gl_pathc + COUNT_OF(NAMES); i++) {
        struct stat status = {0};
        stat(i < files.gl_pathc
                 ? files.gl_pathv[i]
                 : makePath("%s/%s", catalogues.text, NAMES[i - files.gl_pathc]).text,
             &status);
        const long long facts[] = {status.st_size, status.st_mtime, (long long)status.st_ino};
        sum = hashBytes(sum, facts, sizeof facts);
    }
    Path mirror = makePath("%s/%s", build, getLanguage());
    Path stamp = makePath("%s/.stamp", mirror.text);
    uint64_t known = 0;
    if ((readStruct(stamp.text, &known, sizeof known) && known == sum) ||
        (learnTexts(root) && translateAll(root, &files, root, mirror.text) &&
         writeFile(stamp.text, &sum, sizeof sum))) {
        placeTexts(makePath("%s/%s/", findBaseName(build), getLanguage()).text);
    }
    globfree(&files);
}
