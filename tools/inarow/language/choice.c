#include <stdlib.h>
#include <string.h>

#include "language.h"

static Language spoken = {ENGLISH};
static bool knowsTexts;

static Path findCatalogue(const char *root, const char *code, const char *name) {
    return makePath("%s/po/%s/%s.po", root, code, name);
}

bool hasLanguage(const char *root, const char *code) {
    return strcmp(code, ENGLISH) == 0 ||
           (strlen(code) < sizeof spoken.code && strpbrk(code, "/.") == NULL &&
            isFile(findCatalogue(root, code, "messages").text));
}

/** tools/make/words.sh chooses alike. */
Language findUsersLanguage(const char *root) {
    static const char *const VARIABLES[] = {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"};
    // The file is read properly later. This is for what is said before, and about it.
    char *settings = readTextFile(makePath("%s/course.ini", root).text);
    Language set = {""};
    for (const char *line = settings; line != NULL && *line != '\0'; line = skipLine(line)) {
        sscanf(line, " language = %15[a-zA-Z_]", set.code);
    }
    free(settings);
    const char *wish = set.code;
    for (int i = 0; i < COUNT_OF(VARIABLES) && *wish == '\0'; i++) {
        const char *value = getenv(VARIABLES[i]);
        wish = value != NULL ? value : "";
    }
    // Of de_AT.UTF-8:es, it tries de_AT, de and es.
    for (; *wish != '\0'; wish += strcspn(wish, ":"), wish += *wish == ':') {
        for (int i = 0; i < 2; i++) {
            Language language;
            SET_TEXT(language.code, "%.*s", (int)strcspn(wish, i == 0 ? ":.@" : ":.@_-"), wish);
            if (hasLanguage(root, language.code)) {
                return language;
            }
        }
    }
    return (Language){ENGLISH};
}

void speak(const char *root, const char *code) {
    Language language;
    SET_TEXT(language.code, "%s", code);
    spoken = language;
    knowsTexts = false;
    forgetTranslations();
    Path messages = findCatalogue(root, spoken.code, "messages");
    setenv(CATALOGUE_VARIABLE, readCatalogue(messages.text) ? resolvePath(messages.text).text : "",
           1);
}

const char *getLanguage(void) {
    return spoken.code;
}

bool learnTexts(const char *root) {
    if (!knowsTexts) {
        knowsTexts = readCatalogue(findCatalogue(root, spoken.code, "texts").text);
        readCatalogue(knowsTexts ? findCatalogue(root, spoken.code, "solutions").text : NULL);
    }
    return knowsTexts;
}
