#include "display.h"

#include <langinfo.h>
#include <locale.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base.h"

static bool isUnicode;

/** A locale that is not installed still tells by its name what the terminal can show. */
static void chooseLocale(void) {
    static const char *const VARIABLES[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    const char *name = "";
    for (int i = 0; i < COUNT_OF(VARIABLES) && *name == '\0'; i++) {
        const char *value = getenv(VARIABLES[i]);
        name = value != NULL ? value : "";
    }
    if (setlocale(LC_CTYPE, "") == NULL &&
        (strcasestr(name, "utf-8") != NULL || strcasestr(name, "utf8") != NULL) &&
        setlocale(LC_CTYPE, "C.UTF-8") == NULL) {
        setlocale(LC_CTYPE, "UTF-8"); // As macOS calls it.
    }
}

bool openDisplay(FILE *terminal, FILE *keys, bool *hasColour, bool *hasUnicode) {
    chooseLocale();
    *hasUnicode = isUnicode = NCURSES_WIDECHAR && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    if (newterm(NULL, terminal, keys) == NULL || tigetstr("cup") == NULL) {
        endwin();
        return false;
    }
    cbreak();
    noecho();
    curs_set(0);
    keypad(stdscr, true);
    *hasColour =
        has_colors() && !isColourRefused() && start_color() == OK && use_default_colors() == OK;
    return true;
}

/** Gives a letter without its accent, or a plain dash or quotation mark, or else `?`. */
static char simplify(const char *character) {
    static const char LETTERS[] =
        "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYTsaaaaaaaceeeeiiiidnooooo/ouuuuyty";
    static const char MARKS[] = "------|_''''\"\"\"\"";
    const unsigned char *bytes = (const unsigned char *)character;
    if (bytes[0] == 0xC3) {
        return LETTERS[bytes[1] - 0x80];
    }
    if (startsWith(character, "\xE2\x80") && bytes[2] >= 0x90 && bytes[2] <= 0x9F) {
        return MARKS[bytes[2] - 0x90];
    }
    return '?';
}

int drawText(int y, int x, attr_t style, const char *form, ...) {
    char text[512];
    va_list values;
    va_start(values, form);
    vsnprintf(text, sizeof text, translate(form), values);
    va_end(values);
    makePrintable(text);
    attrset(style);
    bool isInside = move(y, x) != ERR;
    for (const char *next = text; isInside && *next != '\0' && x < COLS;
         next += measureCharacter(next), x++) {
        if (measureCharacter(next) == 1 || isUnicode) {
            addnstr(next, measureCharacter(next));
        } else {
            addch((chtype)simplify(next));
        }
    }
    return x;
}
