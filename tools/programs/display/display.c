#include "display.h"

#include <langinfo.h>
#include <locale.h>
#include <string.h>

#include "base.h"

bool openDisplay(FILE *terminal, FILE *keys, bool *hasColour, bool *hasUnicode) {
    setlocale(LC_CTYPE, "");
    *hasUnicode = NCURSES_WIDECHAR && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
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
