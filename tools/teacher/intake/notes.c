#include <stdarg.h>
#include <string.h>

#include "intake.h"
#include "view.h"

static void append(char **text, const char *more) {
    size_t length = *text != NULL ? strlen(*text) : 0;
    if (more != NULL && *more != '\0') {
        *text = resize(*text, length + strlen(more) + 1, 1);
        memcpy(*text + length, more, strlen(more) + 1);
    }
}

void addLine(char **lines, const char *line) {
    append(lines, line);
    append(lines, "\n");
}

static Text putIntoLanguage(const char *packed, bool isEnglish) {
    bool wasPaused = pauseTranslations(isEnglish);
    Text words = putIntoWords(packed);
    pauseTranslations(wasPaused);
    return words;
}

void addNote(Notes *notes, const char *id, ...) {
    char packed[3000];
    va_list values;
    va_start(values, id);
    packMessage(packed, sizeof packed, id, values);
    va_end(values);
    addLine(&notes->english, putIntoLanguage(packed, true).text);
    addLine(&notes->translated, putIntoLanguage(packed, false).text);
}

void appendNotes(Notes *notes, const char *english, const char *translated) {
    append(&notes->english, english);
    append(&notes->translated, translated);
}

bool hasNote(const Notes *notes, Message words) {
    return notes->english != NULL &&
           contains(notes->english, putIntoLanguage(words.packed, true).text);
}

const char *getNotes(const Notes *notes) {
    bool isPaused = pauseTranslations(true);
    pauseTranslations(isPaused);
    const char *lines = isPaused ? notes->english : notes->translated;
    return lines != NULL ? lines : "";
}
