// A verdict holds no finished sentence, so it is shown in each language without another run.
#include <glob.h>
#include <stdlib.h>

#include "language.h"
#include "review.h"
#include "view.h"

/** A teacher's own lessons need no translation. */
static bool isTranslated(const Review *review) {
    char *list = readTextFile(makePath("%s/po/lessons.txt", review->course->root.text).text);
    bool isListed = list != NULL && contains(makeText("\n%s", list).text,
                                             makeText("\n%s\n", review->lesson->folder).text);
    free(list);
    return isListed;
}

static int findWidest(const char *text, int width) {
    for (; *text != '\0'; text = skipLine(text)) {
        int length = countCharacters(text, measureLine(text));
        width = length > width ? length : width;
    }
    return width;
}

void reviewLanguages(Review *review, const char *file, const Verdict *verdict) {
    const char *root = review->course->root.text;
    Text before = makeText("%s", getLanguage());
    // What overflows in English too is no fault of a translation.
    speak(root, ENGLISH);
    char *text = writeVerdict(review, verdict);
    int width = findWidest(text, SCREEN_COLUMNS);
    int height = countLines(text) > SCREEN_LINES - 2 ? countLines(text) : SCREEN_LINES - 2;
    free(text);
    glob_t catalogues = {0};
    glob(makePath("%s/po/*/messages.po", root).text, 0, NULL, &catalogues);
    for (size_t i = 0; i < catalogues.gl_pathc; i++) {
        Path folder = findParent(catalogues.gl_pathv[i]);
        const char *code = findBaseName(folder.text);
        speak(root, code);
        text = writeVerdict(review, verdict);
        const char *english = takeUntranslated();
        speak(root, ENGLISH);
        if (getenv("SHOW") != NULL) {
            printf("--- %s\n%s", code, text);
            fflush(stdout);
        }
        demand(review, findWidest(text, width) == width && countLines(text) <= height, file,
               "In the language %s, its verdict overflows the screen:\n%s", code, text);
        demand(review, english == NULL || !isTranslated(review), file,
               "po/%s/messages.po has no translation of this:\n%s", code,
               english != NULL ? english : "");
        free(text);
    }
    globfree(&catalogues);
    speak(root, before.text);
}
