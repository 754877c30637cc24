#include <glob.h>
#include <string.h>

#include "site.h"

static void addTranslation(Site *site, const char *code) {
    bool isFirst = site->translationCount == 0;
    if (site->translationCount == MAX_LANGUAGES ||
        (!isFirst && strcmp(code, site->translations[0].language.code) == 0)) {
        return;
    }
    Translation *added = &site->translations[site->translationCount++];
    SET_TEXT(added->language.code, "%s", code);
    SET_TEXT(added->suffix, "%s", isFirst ? "" : makeText(".%s", code).text);
    speak(".", code);
    // Translators: name YOUR language here. It is the link that leads to it from the others.
    const char *id = N_("In English");
    bool isNamed = translate(id) != id || strcmp(code, ENGLISH) == 0;
    SET_TEXT(added->label, "%s", isNamed ? translate(id) : code);
}

void listTranslations(Site *site, Language primary) {
    const char *code = primary.code[0] != '\0' ? primary.code : ENGLISH;
    addTranslation(site, code);
    // A handout's texts have been translated in their places, and so it has no other language.
    if (strcmp(code, ENGLISH) != 0 && !isFile(makePath("po/%s/texts.po", code).text)) {
        return;
    }
    addTranslation(site, ENGLISH);
    glob_t found = {0};
    glob("po/*/texts.po", 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        Path folder = findParent(found.gl_pathv[i]);
        if (hasLanguage(".", findBaseName(folder.text))) {
            addTranslation(site, findBaseName(folder.text));
        }
    }
    globfree(&found);
}

void enterTranslation(Site *site, const Translation *translation) {
    site->current = translation;
    speak(".", translation->language.code);
    learnTexts(".");
}

Language nameForBrowser(Language language) {
    for (char *mark = NULL; (mark = strchr(language.code, '_')) != NULL;) {
        *mark = '-';
    }
    return language;
}

void printSwitch(FILE *out, const Site *site, const Page *page) {
    if (site->translationCount == 1) {
        return;
    }
    fputs("<p id=\"languages\">\n", out);
    for (int i = 0; i < site->translationCount; i++) {
        const Translation *other = &site->translations[i];
        if (other != site->current) {
            fprintf(out, "<a href=\"%.*s%s.html\" lang=\"%s\">", (int)strcspn(page->name, "."),
                    page->name, other->suffix, nameForBrowser(other->language).code);
            printEscaped(out, other->label);
            fputs("</a>\n", out);
        }
    }
    fputs("</p>\n", out);
}
